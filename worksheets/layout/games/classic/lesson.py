"""The classic game's own slides show where ships may lie."""

from collections.abc import Iterator, Sequence
from functools import partial

from worksheets.games.classic import ships as classic
from worksheets.games.classic.game import ClassicGame
from worksheets.games.facts import Boards, Square
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.games.classic.pictures import draw_patch_of_sea
from worksheets.layout.games.slide import legality_slides, make_slide
from worksheets.layout.sea import draw_sea_ships
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording
from worksheets.wording.results import player_names

_ROWS, _COLUMNS = 4, 5
_CRUISER = classic.line_from(Square(1, 1), 3, down=False)
_BENT = (Square(1, 1), Square(1, 2), Square(2, 2))


def building_slides(style: Style, game: ClassicGame) -> Iterator[Page]:
    """Yield the rules for a fleet, and then a few ships to judge."""
    words = style.words
    each_kind = [
        classic.line_from(Square(0, 0), 3, down=False),
        classic.line_from(Square(1, 4), 2, down=True),
        classic.line_from(Square(2, 1), 1, down=False),
    ]
    lines = [words("rules.classic.0", fleet=words("rules.classic_fleet")), words("rules.classic.1")]
    model = partial(_draw_ships, style, each_kind)
    yield make_slide(style, game, words("lesson.build"), model, lines)

    touching = [_CRUISER, classic.line_from(Square(2, 2), 2, down=True)]
    crossing = [_CRUISER, classic.line_from(Square(1, 2), 2, down=True)]
    for name, draw, is_legal in (
        ("bent", partial(_draw_bent_ship, style), False),
        ("touching", partial(_draw_ships, style, touching), True),
        ("crossing", partial(_draw_ships, style, crossing), False),
    ):
        yield from legality_slides(style, game, draw, is_legal, words(f"lesson.classic.{name}"))


def _draw_ships(style: Style, ships: Sequence[classic.SeaShip], page: Drawing, box: Box) -> None:
    draw_sea_ships(page, style, draw_patch_of_sea(page, box, _ROWS, _COLUMNS), ships)


def _draw_bent_ship(style: Style, page: Drawing, box: Box) -> None:
    grid = draw_patch_of_sea(page, box, _ROWS, _COLUMNS)
    margin = 0.13 * grid.cell_width
    bow, corner, stern = (grid.cell(*square).inset(margin, margin) for square in _BENT)
    outline = [
        (bow.x, bow.middle),
        (bow.centre, bow.y),
        (corner.right, corner.y),
        (stern.right, stern.bottom),
        (stern.x, stern.bottom),
        (corner.x, corner.bottom),
        (bow.centre, bow.bottom),
    ]
    page.polygon(outline, style.shade, weight=1.1)


def start_answer(
    words: Wording, game: ClassicGame, boards: Boards
) -> tuple[str, list[tuple[int, Square]]]:
    """Name the squares of each player's longest ships, and return those squares."""
    lines = []
    squares = []
    for seat, name in enumerate(player_names(words, ())):
        longest = [ship for ship in classic.ships_on(boards[seat]) if len(ship) == game.fleet[0]]
        named = [", ".join(words.sea_square(*square) for square in ship) for ship in longest]
        lines.append(words("key.labelled", label=name, text=words.join_list(named)))
        squares += [(seat, square) for ship in longest for square in ship]
    return "\n".join(lines), squares

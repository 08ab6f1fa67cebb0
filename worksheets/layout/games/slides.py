"""Slides show how to build a ship, and then a battle. Each question is answered on the next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from worksheets.games.demonstration import Demonstration
from worksheets.games.facts import Square
from worksheets.games.game import Game, Outcome
from worksheets.games.match import Match
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.games import layout_of
from worksheets.layout.games.slide import make_slide
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.commentary import commentary, new_digits_text
from worksheets.wording.results import player_names, result_text

_Framed = Sequence[tuple[int, Square]]  # the squares that stand out, each after its board's seat


def make_slides(style: Style, game: Game, demonstration: Demonstration) -> Iterator[Page]:
    """Yield the slides on legal ships, on the start, on each opening move and on the result."""
    yield from layout_of(game).building_slides(style, game)
    yield from _start_slides(style, demonstration.opening[0])
    for before, after in pairwise(demonstration.opening):
        yield from _move_slides(style, before, after)
    yield from _result_slides(style, demonstration.end)


def _start_slides(style: Style, match: Match) -> Iterator[Page]:
    words = style.words
    game = match.game
    slide = partial(_boards_slide, style, game, words("lesson.start"), match.outcome)
    yield slide([words(f"lesson.{game.name}.start")])
    answer, framed = layout_of(game).start_answer(words, game, match.boards)
    yield slide([answer], framed)


def _move_slides(style: Style, before: Match, after: Match) -> Iterator[Page]:
    """Yield a call or a rewrite before its marks are made, and then with them."""
    words = style.words
    game = after.game
    names = [words("lesson.player", n=n) for n in (1, 2)]
    call, *told = commentary(words, names, before, after)
    caller, square = after.shots[-1]
    # A duel is on both boards, and a shot only on the other player's.
    is_duel = game.place_at(square.column) is not None
    framed = [(seat, square) for seat in (0, 1) if is_duel or seat != caller]
    if before.tied_square:
        question = [new_digits_text(words, after), words("lesson.ask_new_digits")]
    else:
        question = [words(f"lesson.{game.name}.ask")]
    if is_duel and len(after.shots) >= len(game.lessons):  # no ship can sink any sooner
        question.append(words("lesson.ask_sinks"))
    is_circled = not is_duel and after.outcome.ships_lost != before.outcome.ships_lost
    if is_circled:
        told.append(words("lesson.classic.circle"))

    slide = partial(_boards_slide, style, game, words("key.move", n=len(after.shots)))
    yield slide(replace(after.outcome, marks=before.outcome.marks), [call, *question], framed)
    yield slide(after.outcome, [call, *told], () if is_circled else framed)


def _result_slides(style: Style, match: Match) -> Iterator[Page]:
    words = style.words
    names = player_names(words, ())
    outcome = match.outcome
    slide = partial(_boards_slide, style, match.game, words("key.result"), outcome)
    yield slide([words("lesson.ask_winner"), words("lesson.end"), words("lesson.ask_losses")])
    losses = [
        words("key.labelled", label=name, text=words("key.lost", n=ships_lost))
        for name, ships_lost in zip(names, outcome.ships_lost, strict=True)
    ]
    yield slide([result_text(words, names, outcome), " · ".join(losses)])


def _boards_slide(
    style: Style,
    game: Game,
    subtitle: str,
    outcome: Outcome,
    lines: Sequence[str],
    framed: _Framed = (),
) -> Page:
    def draw_boards(page: Drawing, room: Box) -> None:
        width = room.width / 2 - style.gap
        top = room.y + style.bold.line_height
        grids = []
        for seat, name in enumerate(player_names(style.words, ())):
            box = Box(seat * (room.width - width), top, width, room.bottom - top)
            grid = layout_of(game).slide_board(page, style, box, game, outcome, seat)
            label = Box(grid.x, room.y - 1, grid.box.width, style.bold.line_height)
            page.fit(style.bold, label, name)
            grids.append(grid)
        highlights = Drawing()
        for seat, square in framed:
            highlights.rectangle(grids[seat].cell(*square), weight=5)
        page.place(highlights)

    return make_slide(style, game, subtitle, draw_boards, lines)

"""The numbers game's own slides show what makes a number a ship."""

from collections.abc import Iterator
from functools import partial

from worksheets.games.facts import Boards, Square
from worksheets.games.numbers.game import NumbersGame
from worksheets.games.numbers.legality import faults
from worksheets.games.numbers.ships import digit_squares
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.games.slide import legality_slides, make_slide
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording
from worksheets.wording.commentary import spoken_square
from worksheets.wording.faults import explain_fault

_REMINDERS = 4
_MODEL = "710452863"  # legal however much of it is taken, from three digits on
# By their length. Each breaks one rule at most.
_CANDIDATES = {
    3: ("416", "901", "015"),
    4: ("4165", "7100", "9109", "0158"),
    5: ("41652", "71007", "91093", "10555"),
}


def building_slides(style: Style, game: NumbersGame) -> Iterator[Page]:
    """Yield the rules for a ship, and then a few numbers to judge."""
    words = style.words
    headline = words("lesson.numbers.build", fleet=words.join_list(game.fleet))
    rules = [words(f"rules.reminder.{index}") for index in range(_REMINDERS)]
    model = partial(_draw_ship, style, _MODEL[: game.digits])
    yield make_slide(style, game, words("lesson.build"), model, [headline, *rules])
    for number in _CANDIDATES[min(game.digits, max(_CANDIDATES))]:
        reasons = [explain_fault(words, fault, number, game) for fault in faults(number)]
        reason = " ".join(reasons) or words("lesson.numbers.two_alike")
        draw = partial(_draw_ship, style, number)
        yield from legality_slides(style, game, draw, not reasons, reason)


def _draw_ship(style: Style, number: str, page: Drawing, box: Box) -> None:
    ship = ShipShape(len(number), side=0.36 * box.height).fitted_to(box.inset(0.13 * box.width))
    grid = ship.draw(page, style, box.centre - ship.width / 2, box.middle - ship.height / 2)
    figures.write_digits(page, style.bold.at_size(2 * ship.side), grid, [number])


def start_answer(
    words: Wording, game: NumbersGame, boards: Boards
) -> tuple[str, list[tuple[int, Square]]]:
    """Say which digit is worth the most, and return every square where one is worth as much."""
    values = {
        (seat, square): int(board[square.row][square.column]) * 10 ** game.place_at(square.column)
        for seat, board in enumerate(boards)
        for square in digit_squares(board)
    }
    most = max(values.values())
    best = [where for where, value in values.items() if value == most]
    _, square = best[0]
    answer = words(
        "lesson.numbers.start_answer",
        digit=str(most)[0],
        square=spoken_square(words, game, square),
        value=words.format_number(most),
    )
    return answer, best

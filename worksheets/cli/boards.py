"""A game's boards and marks, drawn with characters."""

from collections.abc import Iterator, Sequence

from worksheets.cli.terminal import Terminal
from worksheets.games.battle import Outcome
from worksheets.games.catalogue import Setup
from worksheets.games.classic import referee as classic_referee
from worksheets.games.facts import EMPTY, Square
from worksheets.games.numbers.ships import Level

_CELL = 4


def draw_game(
    terminal: Terminal, setup: Setup, names: Sequence[str], outcome: Outcome, played: bool = True
) -> Iterator[str]:
    words = terminal.words
    labels = [str(column + 1) for column in range(setup.columns)]
    if isinstance(setup, Level):
        labels = [words.place(place) for place in reversed(range(setup.columns))]
    for seat, name in enumerate(names):
        lost = words("key.lost", n=outcome.ships_lost[seat])
        yield words("key.labelled", label=name, text=lost) if played else name
        yield " " * _CELL + "".join(label.ljust(_CELL) for label in labels).rstrip()
        for row in range(setup.rows):
            cells = (_cell(terminal, outcome, seat, Square(row, c)) for c in range(setup.columns))
            line = words.row(row).ljust(_CELL) + "".join(cells)
            yield (line + _fate(terminal, outcome, seat, row)).rstrip()
        yield ""


def _cell(terminal: Terminal, outcome: Outcome, seat: int, square: Square) -> str:
    content = outcome.boards[seat][square.row][square.column]
    if isinstance(outcome, classic_referee.Outcome):
        shot = square in outcome.shots[seat]
        if shot and content == EMPTY:
            return "•".ljust(_CELL)
        won = False if shot else None
    else:
        won = outcome.marks[seat].get(square)
    return content.ljust(_CELL) if won is None else terminal.mark(won, content) + " " * (_CELL - 2)


def _fate(terminal: Terminal, outcome: Outcome, seat: int, row: int) -> str:
    if isinstance(outcome, classic_referee.Outcome):
        return ""
    sunk = any(fate.sunk for fate in outcome.fates[seat] if fate.ship.row == row)
    return terminal.words("key.sunk") if sunk else ""

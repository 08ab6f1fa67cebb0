"""A game's boards and marks, drawn with characters."""

from collections.abc import Iterator, Sequence

from worksheets.cli.terminal import Terminal
from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game, Outcome
from worksheets.wording.faults import column_names

_CELL = 4


def draw_game(
    terminal: Terminal, game: Game, names: Sequence[str], outcome: Outcome, played: bool = True
) -> Iterator[str]:
    words = terminal.words
    labels = column_names(words, game)
    for seat, name in enumerate(names):
        lost = words("key.lost", n=outcome.ships_lost[seat])
        yield words("key.labelled", label=name, text=lost) if played else name
        yield " " * _CELL + "".join(label.ljust(_CELL) for label in labels).rstrip()
        for row in range(game.rows):
            cells = (_cell(terminal, outcome, seat, Square(row, c)) for c in range(game.columns))
            line = words.row(row).ljust(_CELL) + "".join(cells)
            yield (line + (words("key.sunk") if row in outcome.sunk_rows(seat) else "")).rstrip()
        yield ""


def _cell(terminal: Terminal, outcome: Outcome, seat: int, square: Square) -> str:
    content = outcome.boards[seat][square.row][square.column]
    won = outcome.marks[seat].get(square)
    if won is None or content == EMPTY:
        return (content if won is None else "•").ljust(_CELL)
    return terminal.mark(won, content) + " " * (_CELL - 2)

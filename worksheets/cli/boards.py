"""Draw a game's boards and marks with characters."""

from collections.abc import Iterator, Sequence

from worksheets.cli.terminal import Terminal
from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game, Outcome
from worksheets.wording.faults import column_names

_CELL_WIDTH = 4


def draw_game(
    terminal: Terminal, game: Game, names: Sequence[str], outcome: Outcome, is_played: bool = True
) -> Iterator[str]:
    """Yield the lines that show each player's board."""
    words = terminal.words
    column_labels = "".join(label.ljust(_CELL_WIDTH) for label in column_names(words, game))
    for seat, name in enumerate(names):
        ships_lost = words("key.lost", n=outcome.ships_lost[seat])
        yield words("key.labelled", label=name, text=ships_lost) if is_played else name
        yield " " * _CELL_WIDTH + column_labels.rstrip()
        for row in range(game.rows):
            line = words.row(row).ljust(_CELL_WIDTH)
            for column in range(game.columns):
                line += _draw_square(terminal, outcome, seat, Square(row, column))
            if row in outcome.sunk_rows(seat):
                line += words("key.sunk")
            yield line.rstrip()
        yield ""


def _draw_square(terminal: Terminal, outcome: Outcome, seat: int, square: Square) -> str:
    content = outcome.boards[seat][square.row][square.column]
    has_won = outcome.marks[seat].get(square)
    if has_won is None:
        return content.ljust(_CELL_WIDTH)
    if content == EMPTY:
        return "•".ljust(_CELL_WIDTH)
    # `ljust` would count the codes of the colour.
    return terminal.tick_or_cross(has_won, content) + " " * (_CELL_WIDTH - 2)

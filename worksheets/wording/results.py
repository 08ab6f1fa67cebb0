"""How a game stands, in words."""

from collections.abc import Sequence

from worksheets.games.game import Outcome
from worksheets.games.table import GameTable
from worksheets.wording.phrases import Wording


def player_names(words: Wording, names: Sequence[str | None]) -> list[str]:
    """Both seats' names, with `Player 2` for one that has none."""
    seats = enumerate((*names, None, None)[:2], 1)
    return [name or words("play.player", n=seat) for seat, name in seats]


def table_text(table: GameTable) -> str:
    """`3. Léa – Noé (Inès)`: the players, and who supervises."""
    supervisors = f" ({', '.join(table.supervisors)})" if table.supervisors else ""
    return f"{table.label}. {' – '.join(table.players)}{supervisors}"


def verdict_of(words: Wording, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.fouls:
        return words("key.foul")
    if not outcome.finished:
        return words("key.unfinished")
    if outcome.winner is None:
        return words("key.draw")
    return words("key.wins", name=names[outcome.winner])

"""How a game stands, in words."""

from collections.abc import Sequence

from worksheets.games.game import Outcome
from worksheets.games.table import GameTable
from worksheets.wording.phrases import Wording


def player_names(words: Wording, names: Sequence[str | None]) -> list[str]:
    """Return both seats' names, with `Player 2` for one that has none."""
    name_by_seat = dict(enumerate(names, 1))
    return [name_by_seat.get(seat) or words("play.player", n=seat) for seat in (1, 2)]


def table_text(table: GameTable) -> str:
    """Return a table's players and who supervises them: `3. Léa – Noé (Inès)`."""
    supervisors = f" ({', '.join(table.supervisors)})" if table.supervisors else ""
    return f"{table.label}. {' – '.join(table.players)}{supervisors}"


def result_text(words: Wording, names: Sequence[str], outcome: Outcome) -> str:
    """Say who won a game, or why nobody did and who wins the tie-break."""
    if outcome.fouls:
        return words("key.foul")
    if not outcome.finished:
        return words("key.unfinished")
    if outcome.tie_break is not None and outcome.squares_won:
        fewest, most = sorted(outcome.squares_won)
        name = names[outcome.tie_break]
        return words("key.tie_break", draw=words("key.draw"), name=name, most=most, fewest=fewest)
    if outcome.winner is None:
        return words("key.draw")
    return words("key.wins", name=names[outcome.winner])

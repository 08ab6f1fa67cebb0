"""One table of a game: who sits at it, and what they were dealt."""

from typing import Any, NamedTuple

from worksheets.games.battle import Battle


class GameTable(NamedTuple):
    """Unnamed pupils go by their numbers, which are not printed."""

    label: str  # "3", or "3 (Δ1)" when a file holds several classes
    players: tuple[str, ...]
    supervisors: tuple[str, ...]
    named: bool
    battle: Battle | None = None
    code: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, as far as they are known."""
        return self.players if self.named else ()

    def dealt(self, battle: Battle, language: str) -> "GameTable":
        return self._replace(battle=battle, code=battle.code(language))

    def as_json(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"players": [*self.players], "supervisors": [*self.supervisors]}
        if self.battle:
            seat = self.battle.outcome.winner
            # A pupil who is alone in their class plays somebody we have no name for.
            winner = None if seat is None else (*self.players, "2")[seat]
            boards = [list(board) for board in self.battle.boards]
            facts |= {"code": self.code, "boards": boards, "winner": winner}
        return facts


def master_table(supervised: bool) -> GameTable:
    """The table of a master for the photocopier."""
    return GameTable("", ("1", "2"), ("3",) * supervised, named=False)

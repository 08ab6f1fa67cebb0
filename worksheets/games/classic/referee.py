"""Playing out a classic game."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto

from worksheets.games.classic.ships import SeaShip, ships_on
from worksheets.games.facts import Boards, Fault, Foul, Rule, Square
from worksheets.games.game import Outcome


class Reply(StrEnum):
    MISS = auto()
    HIT = auto()
    SUNK = auto()


class ClassicOutcome(Outcome):
    """Every shot that fell on a board is a ✗ there."""

    def sunk(self, seat: int) -> list[SeaShip]:
        return [ship for ship in ships_on(self.boards[seat]) if self.marks[seat].keys() >= {*ship}]

    @property
    def ships_lost(self) -> tuple[int, int]:
        return len(self.sunk(0)), len(self.sunk(1))

    @property
    def winner(self) -> int | None:
        beaten = [s for s in (0, 1) if self.ships_lost[s] == len(ships_on(self.boards[s]))]
        return 1 - beaten[0] if beaten and not self.fouls else None

    @property
    def finished(self) -> bool:
        return self.winner is not None


def reply(ships: Sequence[SeaShip], earlier: Collection[tuple[int, int]], shot: Square) -> Reply:
    """What the defender says to a shot."""
    for ship in ships:
        if shot in ship:
            return (
                Reply.SUNK if all(part == shot or part in earlier for part in ship) else Reply.HIT
            )
    return Reply.MISS


def referee(boards: Boards, moves: Sequence[Square] = ()) -> ClassicOutcome:
    """Follow the moves up to the first foul."""
    fleets = [ships_on(board) for board in boards]
    shots: list[set[tuple[int, int]]] = [set(), set()]
    results: list[Reply] = []
    fouls = []
    over = False
    for index, square in enumerate(moves):
        seat, target = index % 2, 1 - index % 2
        if over or square in shots[target]:
            fault = Fault(Rule.GAME_OVER if over else Rule.CALLED_TWICE, square=square)
            fouls.append(Foul(fault, seat, move=index + 1))
            break
        results.append(reply(fleets[target], shots[target], square))
        shots[target].add(square)
        over = all(map(shots[target].issuperset, fleets[target]))
    first, second = (dict.fromkeys(own, False) for own in shots)
    return ClassicOutcome(boards, (first, second), tuple(results), fouls=tuple(fouls))

"""The referee of the classic game: shots, replies and the result."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto

from worksheets.games.classic.ships import SeaShip, ships_on
from worksheets.games.facts import Boards, Fault, Foul, Rule, Square
from worksheets.games.game import Outcome


class Reply(StrEnum):
    """A reply is what the defender says to a shot."""

    MISS = auto()
    HIT = auto()
    SUNK = auto()


class ClassicOutcome(Outcome):
    """In the outcome of a classic game, a board's marks are the shots that fell on it, in order."""

    def sunk_ships(self, seat: int) -> list[SeaShip]:
        """Return the ships that a player has lost."""
        shots = self.marks[seat].keys()
        return [ship for ship in ships_on(self.boards[seat]) if shots >= set(ship)]

    def sinking_shots(self, seat: int) -> list[Square]:
        """Return the last square that was hit of each ship that a player has lost."""
        shots = list(self.marks[seat])
        return [max(ship, key=shots.index) for ship in self.sunk_ships(seat)]

    @property
    def ships_lost(self) -> tuple[int, int]:
        return len(self.sunk_ships(0)), len(self.sunk_ships(1))

    @property
    def winner(self) -> int | None:
        if self.fouls:
            return None
        for seat, lost in enumerate(self.ships_lost):
            if lost == len(ships_on(self.boards[seat])):
                return 1 - seat
        return None

    @property
    def finished(self) -> bool:
        return self.winner is not None


def reply_to_shot(
    ships: Sequence[SeaShip], earlier: Collection[tuple[int, int]], shot: Square
) -> Reply:
    """Return what the defender says to a shot that follows the `earlier` ones."""
    for ship in ships:
        if shot in ship:
            is_sunk = all(square == shot or square in earlier for square in ship)
            return Reply.SUNK if is_sunk else Reply.HIT
    return Reply.MISS


def referee(boards: Boards, moves: Sequence[Square] = ()) -> ClassicOutcome:
    """Follow the moves up to the first foul."""
    fleets = [ships_on(board) for board in boards]
    shots: list[dict[tuple[int, int], bool]] = [{}, {}]  # that fell on each board
    results: list[Reply] = []
    fouls = []
    is_over = False
    for index, square in enumerate(moves):
        attacker = index % 2
        defender = 1 - attacker
        if is_over or square in shots[defender]:
            fault = Fault(Rule.GAME_OVER if is_over else Rule.CALLED_TWICE, square=square)
            fouls.append(Foul(fault, attacker, move=index + 1))
            break
        results.append(reply_to_shot(fleets[defender], shots[defender], square))
        shots[defender][square] = False
        is_over = all(shots[defender].keys() >= set(ship) for ship in fleets[defender])
    return ClassicOutcome(boards, (shots[0], shots[1]), tuple(results), fouls=tuple(fouls))

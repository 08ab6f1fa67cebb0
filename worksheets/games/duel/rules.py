"""How a fleet fills up in a round of the duel, and which of two fleets wins."""

from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Square


class Goal(StrEnum):
    """A ship's flag says which number wins there."""

    LARGEST = auto()
    SMALLEST = auto()


GOALS = (Goal.LARGEST, Goal.SMALLEST, Goal.LARGEST)

# A fleet is three ships of one length, in the order of `GOALS`. A square's row is its ship.
Fleet = tuple[str, ...]


class Comparison(NamedTuple):
    """Two ships that fly the same flag are compared, the first player's on the left."""

    sign: str  # <, > or =
    winner: int | None  # the seat whose ship sinks the other


class RoundResult(NamedTuple):
    """This is how two full fleets compare, ship by ship."""

    comparisons: tuple[Comparison, ...]

    def ships_left(self, seat: int) -> int:
        return sum(comparison.winner in (seat, None) for comparison in self.comparisons)

    @property
    def winner(self) -> int | None:
        """Return the seat that has more ships left, or None for a draw."""
        first, second = self.ships_left(0), self.ships_left(1)
        if first == second:
            return None
        return 0 if first > second else 1


def empty_fleet(length: int) -> Fleet:
    return (EMPTY * length,) * len(GOALS)


def free_squares(fleet: Fleet) -> list[Square]:
    return [
        Square(row, column)
        for row, ship in enumerate(fleet)
        for column, cell in enumerate(ship)
        if cell == EMPTY
    ]


def write_digit(fleet: Fleet, square: Square, digit: int) -> Fleet:
    """Return the fleet with a digit in a square, which has to be free."""
    if square not in free_squares(fleet):
        raise ValueError(f"{square} is not free")
    ships = list(fleet)
    ship = ships[square.row]
    ships[square.row] = f"{ship[: square.column]}{digit}{ship[square.column + 1 :]}"
    return tuple(ships)


def compare_fleets(first: Fleet, second: Fleet) -> RoundResult:
    """Compare two full fleets of the same variant."""
    return RoundResult(tuple(map(_compare_ships, GOALS, first, second)))


def _compare_ships(goal: Goal, first: str, second: str) -> Comparison:
    # Both have the same places, so a decimal mark would change nothing.
    if int(first) == int(second):
        return Comparison("=", None)
    is_larger = int(first) > int(second)
    first_wins = is_larger == (goal == Goal.LARGEST)
    return Comparison(">" if is_larger else "<", 0 if first_wins else 1)

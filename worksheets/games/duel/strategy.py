"""Where digits are best written: with hindsight, and without."""

from collections.abc import Callable, Iterable, Sequence

from worksheets.games.duel.rules import GOALS, Fleet, Goal, empty_fleet, free_squares, write_digit
from worksheets.games.facts import Square

# A strategy is given its own fleet so far and the digit that was just called, and nothing else.
Strategy = Callable[[Fleet, int], Square]


def ranked_squares(fleet: Fleet) -> list[Square]:
    """Return the free squares, from where a large digit hurts most to where it helps most."""

    def gain(square: Square) -> tuple[int, int]:
        rank = len(fleet[square.row]) - square.column
        return (rank if GOALS[square.row] == Goal.LARGEST else -rank), -square.row

    return sorted(free_squares(fleet), key=gain)


def sensible_square(fleet: Fleet, digit: int) -> Square:
    """Put a digit as far up the free squares as it stands among the ten digits."""
    squares = ranked_squares(fleet)
    return squares[(2 * digit + 1) * len(squares) // 20]


def play(strategy: Strategy, length: int, calls: Iterable[int]) -> Fleet:
    """Return a strategy's fleet after these calls, which it is told one at a time."""
    fleet = empty_fleet(length)
    for digit in calls:
        fleet = write_digit(fleet, strategy(fleet, digit), digit)
    return fleet


def best_fleet(calls: Sequence[int]) -> Fleet:
    """Return the best fleet that a round's calls allowed, had they all been known.

    No fleet has a smaller `smallest` ship, and none has a greater sum of its two `largest`.
    Where that leaves a choice, the first ship has the larger digit.
    """
    fleet = empty_fleet(len(calls) // len(GOALS))
    for square, digit in zip(ranked_squares(fleet), sorted(calls), strict=True):
        fleet = write_digit(fleet, square, digit)
    return fleet

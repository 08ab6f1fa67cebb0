"""Who sits with whom."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError
from worksheets.classroom.pupil_group import PupilId

# Any number of repeated opponents is better than one pair that had to be kept apart.
_FORBIDDEN = 1_000_000
_UNEVEN = 100  # for each rank between two players
_TRIES_A_SEAT = 12


class Table(NamedTuple):
    players: tuple[PupilId, ...]
    supervisors: tuple[PupilId, ...]


def table_sizes(count: int, supervised: bool) -> list[int]:
    """How many sit at each table. Two play; any others supervise."""
    size = 3 if supervised else 2
    full, left = divmod(count, size)
    if left == 1 and full:
        return [size] * (full - 1) + [size + 1]
    return [size] * full + [left] * bool(left)


def supervisor_count(count: int, supervised: bool) -> int:
    return sum(max(0, size - 2) for size in table_sizes(count, supervised))


class Seating:
    """A class at its tables, improved by swapping seats."""

    def __init__(
        self,
        order: Sequence[PupilId],
        supervised: bool,
        apart: Iterable[tuple[PupilId, PupilId]],
        dislike: Callable[[PupilId, PupilId], int] = lambda _one, _other: 0,
        ranks: Mapping[PupilId, int] | None = None,
    ) -> None:
        """Seat `order` table by table. `dislike` is the cost of two pupils playing each other.

        With `ranks`, those who are seated to play meet their like.
        """
        waiting = iter(order)
        sizes = table_sizes(len(order), supervised)
        self._tables = [[next(waiting) for _ in range(size)] for size in sizes]
        self._seats = [(table, seat) for table in self._tables for seat in range(len(table))]
        self._apart = {pair for one, other in apart for pair in ((one, other), (other, one))}
        self._dislike, self._ranks = dislike, ranks
        if ranks:
            playing = [(table, seat) for table, seat in self._seats if seat < 2]
            players = sorted((table[seat] for table, seat in playing), key=ranks.__getitem__)
            for (table, seat), player in zip(playing, players, strict=True):
                table[seat] = player

    @property
    def tables(self) -> list[Table]:
        return [Table(tuple(table[:2]), tuple(table[2:])) for table in self._tables]

    @property
    def cost(self) -> int:
        """Apart from uneven matches, which the class may leave no way around."""
        return sum(self._cost(table) - self._unevenness(table) for table in self._tables)

    def improve(self, dice: Dice, may_trade_roles: Callable[[PupilId, PupilId], bool]) -> None:
        """Swap pupils away from costly tables, taking equal swaps too so as not to get stuck."""
        costly = [table for table in self._tables if self._cost(table)]
        for _ in range(_TRIES_A_SEAT * len(self._seats)):
            if not costly:
                return
            table = costly.pop(dice.below(len(costly)))
            seat = dice.below(len(table))
            other, other_seat = dice.pick(self._seats)
            if (seat < 2) == (other_seat < 2) or may_trade_roles(table[seat], other[other_seat]):
                before = self._cost(table) + self._cost(other)
                table[seat], other[other_seat] = other[other_seat], table[seat]
                if self._cost(table) + self._cost(other) > before:
                    table[seat], other[other_seat] = other[other_seat], table[seat]
            costly += [t for t in {id(t): t for t in (table, other)}.values() if self._cost(t)]

    def keep_apart(self, dice: Dice) -> None:
        """Part the forbidden pairs whatever else it costs, or say that it cannot be done."""
        for _ in range(50):
            if self.cost < _FORBIDDEN:
                return
            self.improve(dice, lambda _one, _other: True)
        if self.cost >= _FORBIDDEN:
            raise InputError("error.apart_impossible", count=len(self._seats))

    def _unevenness(self, table: list[PupilId]) -> int:
        if not self._ranks or len(table) < 2:
            return 0
        return _UNEVEN * abs(self._ranks[table[0]] - self._ranks[table[1]])

    def _cost(self, table: list[PupilId]) -> int:
        cost = self._dislike(table[0], table[1]) + self._unevenness(table) if len(table) > 1 else 0
        if self._apart:
            cost += _FORBIDDEN * sum(pair in self._apart for pair in combinations(table, 2))
        return cost

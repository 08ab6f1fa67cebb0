"""Decide who sits with whom.

A plan stores no tables, so the draws here may never change.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError
from worksheets.classroom.pupil_group import PupilId

PLAYERS = 2  # at a table, in its first seats

# Any number of repeated opponents is better than one pair that had to be kept apart.
_FORBIDDEN_COST = 1_000_000
_UNEVEN_COST = 100  # for each rank between two players
_SWAPS_PER_SEAT = 12
_TRIES_TO_KEEP_APART = 50

Pair = tuple[PupilId, PupilId]


class Table(NamedTuple):
    """A table seats the players of one game, and those who supervise them."""

    players: tuple[PupilId, ...]
    supervisors: tuple[PupilId, ...]


def usual_table_size(supervised: bool) -> int:
    return PLAYERS + 1 if supervised else PLAYERS


def table_sizes(count: int, supervised: bool) -> list[int]:
    """Return how many sit at each table. Two play, and any others supervise."""
    size = usual_table_size(supervised)
    full_tables, left_over = divmod(count, size)
    sizes = [size] * full_tables
    if left_over == 1 and sizes:
        sizes[-1] += 1
    elif left_over:
        sizes.append(left_over)
    return sizes


def supervisor_count(count: int, supervised: bool) -> int:
    """Return how many of `count` pupils supervise."""
    return sum(max(0, size - PLAYERS) for size in table_sizes(count, supervised))


def both_ways(pairs: Iterable[Pair]) -> set[Pair]:
    """Return each pair in both of its orders."""
    return {pair for first, second in pairs for pair in ((first, second), (second, first))}


class Seating:
    """A seating is a class at its tables, which is improved by swapping seats."""

    def __init__(
        self,
        order: Sequence[PupilId],
        supervised: bool,
        apart: Iterable[Pair],
        dislike: Callable[[PupilId, PupilId], int] = lambda _first, _second: 0,
        ranks: Mapping[PupilId, int] | None = None,
    ) -> None:
        """Seat `order` table by table. `dislike` is the cost of two pupils playing each other.

        With `ranks`, those who are seated to play meet their like.
        """
        waiting = iter(order)
        sizes = table_sizes(len(order), supervised)
        self._tables = [[next(waiting) for _ in range(size)] for size in sizes]
        self._seats = [(table, seat) for table in self._tables for seat in range(len(table))]
        self._apart = both_ways(apart)
        self._dislike = dislike
        self._ranks = ranks
        if ranks:
            self._sort_players(ranks)

    def _sort_players(self, ranks: Mapping[PupilId, int]) -> None:
        seats = [(table, seat) for table, seat in self._seats if seat < PLAYERS]
        players = sorted((table[seat] for table, seat in seats), key=lambda pupil: ranks[pupil])
        for (table, seat), player in zip(seats, players, strict=True):
            table[seat] = player

    @property
    def tables(self) -> list[Table]:
        return [Table(tuple(table[:PLAYERS]), tuple(table[PLAYERS:])) for table in self._tables]

    @property
    def cost(self) -> int:
        """Return the total cost but for uneven matches, which the class may leave no way around."""
        return sum(self._cost(table) - self._unevenness(table) for table in self._tables)

    def improve(self, dice: Dice, may_trade_roles: Callable[[PupilId, PupilId], bool]) -> None:
        """Swap pupils away from costly tables, taking equal swaps too so as not to get stuck."""
        costly = [table for table in self._tables if self._cost(table)]
        for _ in range(_SWAPS_PER_SEAT * len(self._seats)):
            if not costly:
                return
            table = costly.pop(dice.below(len(costly)))
            seat = dice.below(len(table))
            other, other_seat = dice.pick(self._seats)
            is_same_role = (seat < PLAYERS) == (other_seat < PLAYERS)
            if is_same_role or may_trade_roles(table[seat], other[other_seat]):
                cost_before = self._cost(table) + self._cost(other)
                table[seat], other[other_seat] = other[other_seat], table[seat]
                if self._cost(table) + self._cost(other) > cost_before:  # swap them back
                    table[seat], other[other_seat] = other[other_seat], table[seat]
            if self._cost(table):
                costly.append(table)
            if other is not table and self._cost(other):
                costly.append(other)

    def keep_apart(self, dice: Dice) -> None:
        """Part the forbidden pairs whatever else it costs, or say that it cannot be done."""
        for _ in range(_TRIES_TO_KEEP_APART):
            if self.cost < _FORBIDDEN_COST:
                return
            self.improve(dice, may_trade_roles=lambda _first, _second: True)
        if self.cost >= _FORBIDDEN_COST:
            raise InputError("error.apart_impossible", count=len(self._seats))

    def _unevenness(self, table: list[PupilId]) -> int:
        """Return the cost of the gap between the ranks of a table's players."""
        if not self._ranks or len(table) < PLAYERS:
            return 0
        return _UNEVEN_COST * abs(self._ranks[table[0]] - self._ranks[table[1]])

    def _cost(self, table: list[PupilId]) -> int:
        if len(table) < PLAYERS:
            return 0
        cost = self._dislike(table[0], table[1]) + self._unevenness(table)
        if self._apart:
            cost += _FORBIDDEN_COST * sum(pair in self._apart for pair in combinations(table, 2))
        return cost

"""This module solves a solitaire as a pupil would, without guessing.

Each step allows more kinds of deduction. Every deduction is sound, so a puzzle that they finish has
exactly one solution. A set of squares is an integer with a bit for each, because a puzzle is solved
many times while it is made.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_, or_
from typing import NamedTuple

from worksheets.exercises.type_helpers.sea import SEA
from worksheets.games.classic.ships import FLEET, SeaShip, line_from
from worksheets.games.facts import Square

_STRIDE = SEA.columns + 1  # bits to a row; a spare column keeps shifts from wrapping round
_SIDE_SHIFTS = (1, _STRIDE)
_CORNER_SHIFTS = (_STRIDE - 1, _STRIDE + 1)
_FEW_BERTHS = 5  # that a pupil can hold in mind


def square_bits(squares: Iterable[tuple[int, int]]) -> int:
    """Return squares as an integer with a bit for each."""
    return sum(1 << (row * _STRIDE + column) for row, column in squares)


SQUARES = [Square(row, column) for row in range(SEA.rows) for column in range(SEA.columns)]
_WHOLE_SEA = square_bits(SQUARES)
_ROWS = [square_bits(square for square in SQUARES if square.row == row) for row in range(SEA.rows)]
_COLUMNS = [
    square_bits(square for square in SQUARES if square.column == column)
    for column in range(SEA.columns)
]
LINES = _ROWS + _COLUMNS


def _neighbours(squares: int, shifts: Iterable[int]) -> int:
    """Return the squares that lie one of the shifts away, in either direction."""
    neighbours = 0
    for shift in shifts:
        neighbours |= squares << shift | squares >> shift
    return neighbours & _WHOLE_SEA


class Berth(NamedTuple):
    """A berth is where a ship could lie."""

    ship: SeaShip
    squares: int
    around: int  # the squares that touch it, even at a corner


def _make_berth(ship: SeaShip) -> Berth:
    squares = square_bits(ship)
    around = _neighbours(squares, _SIDE_SHIFTS + _CORNER_SHIFTS) & ~squares
    return Berth(ship, squares, around)


def _list_berths() -> list[Berth]:
    ships = {
        line_from(start, length, down)
        for start, length, down in product(SQUARES, set(FLEET), (False, True))
    }
    return [_make_berth(ship) for ship in sorted(ships) if ship[-1] in SQUARES]


BERTHS = _list_berths()


class KnownSquares(NamedTuple):
    """These are the squares that are known to be ships, and those known to be water."""

    ships: int = 0
    water: int = 0

    @property
    def open(self) -> int:
        """Return the squares that are still unknown."""
        return _WHOLE_SEA & ~(self.ships | self.water)

    def with_squares(self, ships: int = 0, water: int = 0) -> "KnownSquares":
        return KnownSquares(self.ships | ships, self.water | water)


def deduce_all(known: KnownSquares, counts: Sequence[int], step: int) -> KnownSquares:
    """Return all that follows at a step. `counts` are the rows', then the columns'."""
    while known.open:
        more = _deduce_once(known, counts, step)
        if more == known:
            break
        known = more
    return known


def _deduce_once(known: KnownSquares, counts: Sequence[int], step: int) -> KnownSquares:
    """Apply the simplest of the step's deductions that finds something."""
    for deduce in _DEDUCTIONS[:step]:
        more = deduce(known, counts)
        if more != known:
            return more
    return known


def _deduce_from_counts(known: KnownSquares, counts: Sequence[int]) -> KnownSquares:
    """Fill each line that needs none of its open squares, or all. A ship's corners are water."""
    for line, count in zip(LINES, counts, strict=True):
        unknown = line & known.open
        missing = count - (line & known.ships).bit_count()
        if not missing:
            known = known.with_squares(water=unknown)
        elif missing == unknown.bit_count():
            known = known.with_squares(ships=unknown)
    return known.with_squares(water=_neighbours(known.ships, _CORNER_SHIFTS))


def _deduce_from_lengths(known: KnownSquares, _counts: Sequence[int]) -> KnownSquares:
    """Put water round each ship as long as the longest missing one, and in gaps that suit none."""
    missing, berths = _missing_ships(known)
    longest = max(missing, default=0)
    usable = 0
    around_finished = 0
    for berth in berths:
        usable |= berth.squares
        if len(berth.ship) == longest and not berth.squares & ~known.ships:
            around_finished |= berth.around
    return known.with_squares(water=around_finished | (known.open & ~usable))


def _deduce_from_room(known: KnownSquares, counts: Sequence[int]) -> KnownSquares:
    """Where the longest missing ships have few berths, add what all ways to place them share."""
    missing, berths = _missing_ships(known)
    longest = max(missing)
    berths = [
        berth for berth in berths if len(berth.ship) == longest and _fits([berth], known, counts)
    ]
    if len(berths) > _FEW_BERTHS:
        return known
    ways = [way for way in combinations(berths, missing[longest]) if _fits(way, known, counts)]
    ships_by_way = [_union(berth.squares for berth in way) for way in ways]
    water_by_way = [_union(berth.around for berth in way) for way in ways]
    return known.with_squares(ships=reduce(and_, ships_by_way), water=reduce(and_, water_by_way))


def _union(square_sets: Iterable[int]) -> int:
    return reduce(or_, square_sets, 0)


def _fits(berths: Sequence[Berth], known: KnownSquares, counts: Sequence[int]) -> bool:
    """Return whether ships in these berths would keep apart, and overfill no line."""
    for berth, other in combinations(berths, 2):
        if berth.squares & (other.squares | other.around):
            return False
    ships = known.ships | _union(berth.squares for berth in berths)
    return all(
        (ships & line).bit_count() <= count for line, count in zip(LINES, counts, strict=True)
    )


def _missing_ships(known: KnownSquares) -> tuple[Counter[int], list[Berth]]:
    """Return the lengths that are missing, and where such ships could still lie."""
    ships, water = known
    unknown = known.open
    finished_lengths = []
    unsure = []
    for berth in BERTHS:
        if berth.squares & water or berth.around & ships:
            continue
        if (berth.squares | berth.around) & unknown:
            unsure.append(berth)
        else:
            finished_lengths.append(len(berth.ship))
    missing = Counter(FLEET) - Counter(finished_lengths)
    return missing, [berth for berth in unsure if len(berth.ship) in missing]


_DEDUCTIONS = (_deduce_from_counts, _deduce_from_lengths, _deduce_from_room)

"""Solving a solitaire as a pupil would, without guessing. Each step allows more kinds of reasoning.

Every deduction is sound, so a puzzle that they finish has exactly one solution. A set of squares
is an integer with a bit for each, because a puzzle is solved many times while it is made.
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

_STRIDE = SEA.columns + 1  # a spare column keeps shifts from wrapping round
_FEW_BERTHS = 5  # that a pupil can hold in mind


def bits(squares: Iterable[tuple[int, int]]) -> int:
    return sum(1 << (row * _STRIDE + column) for row, column in squares)


SQUARES = [Square(*at) for at in product(range(SEA.rows), range(SEA.columns))]
_ALL = bits(SQUARES)
LINES = [
    *(bits(square for square in SQUARES if square.row == row) for row in range(SEA.rows)),
    *(bits(square for square in SQUARES if square.column == at) for at in range(SEA.columns)),
]


def _shifted(squares: int, steps: Iterable[int]) -> int:
    return reduce(or_, (squares << step | squares >> step for step in steps)) & _ALL


class Berth(NamedTuple):
    """Where a ship could lie."""

    ship: SeaShip
    squares: int
    around: int


def _berth(ship: SeaShip) -> Berth:
    squares = bits(ship)
    return Berth(ship, squares, _shifted(squares, (1, *range(_STRIDE - 1, _STRIDE + 2))) & ~squares)


BERTHS = [
    _berth(ship)
    for ship in sorted({line_from(*way) for way in product(SQUARES, set(FLEET), (False, True))})
    if ship[-1] in SQUARES
]


class Known(NamedTuple):
    ships: int = 0
    water: int = 0

    @property
    def open(self) -> int:
        return _ALL & ~(self.ships | self.water)

    def adding(self, ships: int = 0, water: int = 0) -> "Known":
        return Known(self.ships | ships, self.water | water)


def deduced(known: Known, counts: Sequence[int], step: int) -> Known:
    """All that follows at a step. `counts` are the rows', then the columns'."""
    while known.open:
        finds = (reason(known, counts) for reason in _REASONS[:step])
        if (more := next((found for found in finds if found != known), None)) is None:
            break
        known = more
    return known


def _by_counts(known: Known, counts: Sequence[int]) -> Known:
    """A line may need none of its open squares, or all. A ship's corners are water."""
    for line, count in zip(LINES, counts, strict=True):
        unknown, missing = line & known.open, count - (line & known.ships).bit_count()
        if not missing:
            known = known.adding(water=unknown)
        elif missing == unknown.bit_count():
            known = known.adding(ships=unknown)
    return known.adding(water=_shifted(known.ships, (_STRIDE - 1, _STRIDE + 1)))


def _by_lengths(known: Known, _counts: Sequence[int]) -> Known:
    """No ship grows past the longest that is missing, and a gap that suits none is water."""
    missing, berths = _still_to_find(known)
    whole = (b for b in berths if len(b.ship) == max(missing) and not b.squares & ~known.ships)
    usable = reduce(or_, (berth.squares for berth in berths), 0)
    return known.adding(water=reduce(or_, (berth.around for berth in whole), known.open & ~usable))


def _by_room(known: Known, counts: Sequence[int]) -> Known:
    """Where the longest missing ships have few berths, what all the ways share is certain."""
    missing, berths = _still_to_find(known)
    length = max(missing)

    def fit(way: Sequence[Berth]) -> bool:
        ships = reduce(or_, (berth.squares for berth in way), known.ships)
        apart = not any(a.squares & (b.squares | b.around) for a, b in combinations(way, 2))
        return apart and all(
            (ships & line).bit_count() <= n for line, n in zip(LINES, counts, strict=True)
        )

    berths = [berth for berth in berths if len(berth.ship) == length and fit([berth])]
    if len(berths) > _FEW_BERTHS:
        return known
    ways = list(filter(fit, combinations(berths, missing[length])))
    ships = reduce(and_, (sum(berth.squares for berth in way) for way in ways))
    water = reduce(and_, (reduce(or_, (berth.around for berth in way)) for way in ways))
    return known.adding(ships, water)


def _still_to_find(known: Known) -> tuple[Counter[int], list[Berth]]:
    """The lengths that are missing, and where such ships could still lie."""
    free = [b for b in BERTHS if not (b.squares & known.water or b.around & known.ships)]
    unsure = [berth for berth in free if (berth.squares | berth.around) & known.open]
    missing = Counter(FLEET) - Counter(len(b.ship) for b in set(free).difference(unsure))
    return missing, [berth for berth in unsure if len(berth.ship) in missing]


_REASONS = _by_counts, _by_lengths, _by_room

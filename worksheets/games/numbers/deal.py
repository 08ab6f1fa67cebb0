"""Dealing numbers battles that have one exact key. Printed codes freeze every draw here."""

from collections.abc import Sequence
from operator import lt, ne

from worksheets.basics.dice import Dice
from worksheets.games.facts import EMPTY, Boards
from worksheets.games.numbers.legality import is_legal
from worksheets.games.numbers.ships import Level, hits_to_sink

# The columns that each player's ship covers in one row; an empty range where there is none.
Berths = tuple[range, range]


def random_ship(dice: Dice, length: int) -> str:
    """A legal number, with its 0 and its 1 anywhere."""
    others = 10 ** (length - 2)
    while True:
        rest = str(dice.below(others)).zfill(length - 2)
        one_at, zero_at = dice.below(length - 1), dice.between(1, length - 1)
        rest = f"{rest[:one_at]}1{rest[one_at:]}"
        number = f"{rest[:zero_at]}0{rest[zero_at:]}"
        if is_legal(number):
            return number


def random_berths(dice: Dice, fleet: Sequence[int], rows: int, columns: int) -> list[range]:
    """Where one player's ships lie, row by row, when they may lie anywhere."""
    lengths = dice.shuffled([*fleet, *[0] * (rows - len(fleet))])
    starts = [dice.below(columns - length + 1) for length in lengths]
    return [range(start, start + length) for start, length in zip(starts, lengths, strict=True)]


def aligned_berths(fleet: Sequence[int], columns: int) -> list[Berths]:
    return [(range(columns - length, columns),) * 2 for length in fleet]


def deal_row(dice: Dice, berths: Berths, columns: int) -> tuple[str, str]:
    """The same row of both boards, with no tied square."""
    one, other = berths
    while True:
        first, second = _row(dice, one, columns), _row(dice, other, columns)
        if all(map(ne, first[one.start : one.stop], second[one.start :])):
            return first, second


def _row(dice: Dice, berth: range, columns: int) -> str:
    ship = random_ship(dice, len(berth)) if berth else ""
    return (EMPTY * berth.start + ship).ljust(columns, EMPTY)


def boards_of(rows: Sequence[tuple[str, str]]) -> Boards:
    return tuple(row[0] for row in rows), tuple(row[1] for row in rows)


def deal(level: Level, dice: Dice) -> Boards:
    """Two boards that mostly meet, never tie, and differ by one lost ship.

    Few random boards do, so single rows are dealt again until the count is right. Both seats
    are treated alike, and so win equally often.
    """
    while True:
        berths = _meeting_berths(level, dice)
        rows = [deal_row(dice, pair, level.columns) for pair in berths]
        leads = [_lead(*row) for row in rows]
        for _ in range(4 * level.rows):
            if abs(sum(leads)) == 1 and _no_twin_ships(rows):
                return boards_of(rows)
            again = dice.below(level.rows)
            rows[again] = deal_row(dice, berths[again], level.columns)
            leads[again] = _lead(*rows[again])


def deal_any(level: Level, dice: Dice) -> Boards:
    """Whatever the result. Three short ships that differ by one loss never face an empty square."""
    return boards_of([deal_row(dice, pair, level.columns) for pair in _meeting_berths(level, dice)])


def _meeting_berths(level: Level, dice: Dice) -> list[Berths]:
    """Berths in which at least two thirds of the digits face a digit."""
    if level.aligned:
        return aligned_berths(level.fleet, level.columns)
    while True:
        first, second = (random_berths(dice, level.fleet, level.rows, level.columns) for _ in "12")
        berths = list(zip(first, second, strict=True))
        duels = sum(max(0, min(a.stop, b.stop) - max(a.start, b.start)) for a, b in berths)
        if 3 * duels >= 2 * sum(level.fleet):
            return berths


def _lead(first: str, second: str) -> int:
    """How many more ships the second player loses in a row than the first."""
    return _sinks(second, first) - _sinks(first, second)


def _sinks(own: str, other: str) -> bool:
    ship = own.strip(EMPTY)
    facing = other[own.index(ship) :][: len(ship)]
    return facing.count(EMPTY) + sum(map(lt, ship, facing)) >= hits_to_sink(len(ship))


def _no_twin_ships(rows: Sequence[tuple[str, str]]) -> bool:
    ships = [ship for row in rows for line in row if (ship := line.strip(EMPTY))]
    return len(set(ships)) == len(ships)

"""The dealing of numbers battles that have one exact key. Printed codes freeze every draw here."""

from collections.abc import Sequence
from operator import lt, ne

from worksheets.basics.dice import Dice
from worksheets.games.facts import EMPTY, Boards
from worksheets.games.numbers.legality import is_legal
from worksheets.games.numbers.ships import NumbersVariant, hits_to_sink

# The columns that each player's ship covers in one row; an empty range where there is none.
Berths = tuple[range, range]

_REDEALS_PER_ROW = 4  # before the berths are given up


def random_ship(dice: Dice, length: int) -> str:
    """Return a legal number, with its 0 and its 1 anywhere."""
    bound = 10 ** (length - 2)
    while True:
        digits = str(dice.below(bound)).zfill(length - 2)
        index_of_one = dice.below(length - 1)
        index_of_zero = dice.between(1, length - 1)
        digits = f"{digits[:index_of_one]}1{digits[index_of_one:]}"
        number = f"{digits[:index_of_zero]}0{digits[index_of_zero:]}"
        if is_legal(number):
            return number


def random_berths(dice: Dice, fleet: Sequence[int], rows: int, columns: int) -> list[range]:
    """Return where one player's ships lie, row by row, when they may lie anywhere."""
    empty_rows = [0] * (rows - len(fleet))
    lengths = dice.shuffled([*fleet, *empty_rows])
    starts = [dice.below(columns - length + 1) for length in lengths]
    return [range(start, start + length) for start, length in zip(starts, lengths, strict=True)]


def aligned_berths(fleet: Sequence[int], columns: int) -> list[Berths]:
    """Return where both players' ships lie, row by row, when they all end in the last column."""
    berths = [range(columns - length, columns) for length in fleet]
    return [(berth, berth) for berth in berths]


def deal_row(dice: Dice, berths: Berths, columns: int) -> tuple[str, str]:
    """Deal the same row of both boards, with no tied square."""
    first_berth, second_berth = berths
    first_ship = slice(first_berth.start, first_berth.stop)
    while True:
        first = _random_row(dice, first_berth, columns)
        second = _random_row(dice, second_berth, columns)
        if all(map(ne, first[first_ship], second[first_ship])):
            return first, second


def _random_row(dice: Dice, berth: range, columns: int) -> str:
    ship = random_ship(dice, len(berth)) if berth else ""
    return (EMPTY * berth.start + ship).ljust(columns, EMPTY)


def boards_of(rows: Sequence[tuple[str, str]]) -> Boards:
    """Split pairs of facing rows into the two players' boards."""
    return tuple(first for first, _ in rows), tuple(second for _, second in rows)


def deal(variant: NumbersVariant, dice: Dice) -> Boards:
    """Deal two boards that mostly meet, never tie, and differ by one lost ship.

    Few random boards do, so single rows are dealt again until the count is right. Both seats
    are treated alike, and so win equally often.
    """
    while True:
        berths = _meeting_berths(variant, dice)
        rows = [deal_row(dice, pair, variant.columns) for pair in berths]
        leads = [_lead(*pair) for pair in rows]
        for _ in range(_REDEALS_PER_ROW * variant.rows):
            if abs(sum(leads)) == 1 and _all_ships_differ(rows):
                return boards_of(rows)
            row = dice.below(variant.rows)
            rows[row] = deal_row(dice, berths[row], variant.columns)
            leads[row] = _lead(*rows[row])


def deal_any(variant: NumbersVariant, dice: Dice) -> Boards:
    """Deal two boards that mostly meet and never tie, whatever their result.

    The smallest variant needs this: three short ships that differ by one loss never face an
    empty square.
    """
    berths = _meeting_berths(variant, dice)
    return boards_of([deal_row(dice, pair, variant.columns) for pair in berths])


def _meeting_berths(variant: NumbersVariant, dice: Dice) -> list[Berths]:
    """Return berths in which at least two thirds of the digits face a digit."""
    if variant.aligned:
        return aligned_berths(variant.fleet, variant.columns)
    while True:
        first = random_berths(dice, variant.fleet, variant.rows, variant.columns)
        second = random_berths(dice, variant.fleet, variant.rows, variant.columns)
        duels = sum(map(_overlap, first, second))
        if 3 * duels >= 2 * sum(variant.fleet):
            return list(zip(first, second, strict=True))


def _overlap(first: range, second: range) -> int:
    return max(0, min(first.stop, second.stop) - max(first.start, second.start))


def _lead(first: str, second: str) -> int:
    """Return how many more ships the second player loses in a row than the first."""
    return _ships_lost(second, first) - _ships_lost(first, second)


def _ships_lost(row: str, facing_row: str) -> int:
    """Return 1 if the ship of a row sinks, or else 0. A digit that faces nothing is lost too."""
    ship = row.strip(EMPTY)
    start = row.index(ship)
    facing = facing_row[start : start + len(ship)]
    hits = facing.count(EMPTY) + sum(map(lt, ship, facing))
    return 1 if hits >= hits_to_sink(len(ship)) else 0


def _all_ships_differ(rows: Sequence[tuple[str, str]]) -> bool:
    contents = [row.strip(EMPTY) for pair in rows for row in pair]
    ships = [ship for ship in contents if ship]
    return len(set(ships)) == len(ships)

"""The classic game: its board, its fleet, and a legal set-up."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError
from worksheets.games.facts import EMPTY, Board, Fault, Rule, Square

FLEET = (3, 3, 2, 2, 2, 1, 1, 1)
SIDES = range(7, 11)

SeaShip = tuple[Square, ...]


@dataclass(frozen=True)
class Sea:
    """A sea is the size of a board."""

    rows: int = SIDES[0]
    columns: int = SIDES[0]

    def __post_init__(self) -> None:
        if self.rows not in SIDES or self.columns not in SIDES:
            raise InputError("error.board", value=f"{self.rows}x{self.columns}")


def ships_on(board: Board) -> list[SeaShip]:
    """Return the squares of each letter as a ship, longest first."""
    ships = defaultdict(list)
    for row, line in enumerate(board):
        for column, letter in enumerate(line):
            if letter != EMPTY:
                ships[letter].append(Square(row, column))
    return sorted(map(tuple, ships.values()), key=lambda ship: -len(ship))


def board_of(ships: Sequence[SeaShip], sea: Sea) -> Board:
    """Return the board on which these ships are lettered a, b, c and so on."""
    rows = [[EMPTY] * sea.columns for _ in range(sea.rows)]
    for index, ship in enumerate(ships):
        for row, column in ship:
            rows[row][column] = chr(ord("a") + index)
    return tuple(map("".join, rows))


def line_from(start: Square, length: int, down: bool) -> SeaShip:
    """Return the straight ship that runs down, or else to the right, from a square."""
    row, column = start
    if down:
        return tuple(Square(row + offset, column) for offset in range(length))
    return tuple(Square(row, column + offset) for offset in range(length))


def _both_lines_from(start: Square, length: int) -> tuple[SeaShip, SeaShip]:
    """Return the ship that runs to the right from a square, and the one that runs down."""
    return line_from(start, length, down=False), line_from(start, length, down=True)


def setup_faults(board: Board) -> list[Fault]:
    """Return a fault for each ship that is bent, missing or extra."""
    ships = ships_on(board)
    faults = [
        Fault(Rule.BENT_SHIP, square=ship[0])
        for ship in ships
        if ship not in _both_lines_from(ship[0], len(ship))
    ]
    placed = Counter(map(len, ships))
    needed = Counter(FLEET)
    faults += [Fault(Rule.MISSING_SHIP, length=length) for length in (needed - placed).elements()]
    faults += [Fault(Rule.EXTRA_SHIP, length=length) for length in (placed - needed).elements()]
    return faults


def fleet_among(
    squares: Collection[Square], lengths: Sequence[int] = FLEET
) -> list[SeaShip] | None:
    """Find a fleet that covers exactly these squares, for a board marked with crosses alone."""
    if len(squares) != sum(lengths):
        return None
    if not squares:
        return []
    for length in sorted(set(lengths), reverse=True):
        other_lengths = list(lengths)
        other_lengths.remove(length)
        for ship in sorted(set(_both_lines_from(min(squares), length))):
            # Squares outside the set leave too many behind, which the first test catches.
            others = fleet_among(set(squares) - set(ship), other_lengths)
            if others is not None:
                return [ship, *others]
    return None


def runs_among(squares: Collection[Square]) -> list[SeaShip]:
    """Read crosses that make no fleet as straight ships, so that the fault can be named."""
    remaining = set(squares)
    ships = []
    while remaining:
        ship = _first_run(remaining)
        ships.append(ship)
        remaining -= set(ship)
    return ships


def _first_run(squares: set[Square]) -> SeaShip:
    """Return the longest ship among these squares that starts at the first of them."""
    start = min(squares)
    for length in (3, 2):
        for line in _both_lines_from(start, length):
            if squares.issuperset(line):
                return line
    return (start,)


def random_fleet(dice: Dice, sea: Sea, lengths: Iterable[int] = FLEET) -> list[SeaShip]:
    """Return random ships that do not overlap. Printed codes freeze every draw here."""
    ships: list[SeaShip] = []
    taken: set[Square] = set()
    for length in lengths:
        while True:
            down = bool(dice.below(2))
            height, width = (length, 1) if down else (1, length)
            row = dice.below(sea.rows - height + 1)
            column = dice.below(sea.columns - width + 1)
            ship = line_from(Square(row, column), length, down)
            if taken.isdisjoint(ship):
                break
        ships.append(ship)
        taken.update(ship)
    return ships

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
    rows: int = SIDES[0]
    columns: int = SIDES[0]

    def __post_init__(self) -> None:
        if self.rows not in SIDES or self.columns not in SIDES:
            raise InputError("error.board", value=f"{self.rows}x{self.columns}")


def ships_on(board: Board) -> list[SeaShip]:
    """The squares of each letter, longest ship first."""
    ships = defaultdict(list)
    for row, line in enumerate(board):
        for column, letter in enumerate(line):
            if letter != EMPTY:
                ships[letter].append(Square(row, column))
    return sorted(map(tuple, ships.values()), key=lambda ship: -len(ship))


def board_of(ships: Sequence[SeaShip], sea: Sea) -> Board:
    rows = [[EMPTY] * sea.columns for _ in range(sea.rows)]
    for index, ship in enumerate(ships):
        for row, column in ship:
            rows[row][column] = chr(ord("a") + index)
    return tuple(map("".join, rows))


def line_from(start: Square, length: int, down: bool) -> SeaShip:
    row, column = start
    return tuple(Square(row + step * down, column + step * (not down)) for step in range(length))


def setup_faults(board: Board) -> list[Fault]:
    ships = ships_on(board)
    found = [
        Fault(Rule.BENT_SHIP, square=ship[0])
        for ship in ships
        if ship not in (line_from(ship[0], len(ship), down) for down in (False, True))
    ]
    have, need = Counter(map(len, ships)), Counter(FLEET)
    found += [Fault(Rule.MISSING_SHIP, length=length) for length in (need - have).elements()]
    return found + [Fault(Rule.EXTRA_SHIP, length=length) for length in (have - need).elements()]


def fleet_among(
    squares: Collection[Square], lengths: Sequence[int] = FLEET
) -> list[SeaShip] | None:
    """A fleet that covers exactly these squares, for a board marked with crosses alone."""
    if len(squares) != sum(lengths):
        return None
    if not squares:
        return []
    for length in sorted(set(lengths), reverse=True):
        rest = list(lengths)
        rest.remove(length)
        for ship in sorted({line_from(min(squares), length, down) for down in (False, True)}):
            # Squares outside the set leave too many behind, which the first test catches.
            others = fleet_among(set(squares) - set(ship), rest)
            if others is not None:
                return [ship, *others]
    return None


def runs_among(squares: Collection[Square]) -> list[SeaShip]:
    """Crosses that make no fleet, read as straight ships so that the fault can be named."""
    left, ships = set(squares), []
    while left:
        lines = (line_from(min(left), n, down) for n in (3, 2, 1) for down in (False, True))
        ships.append(next(line for line in lines if left.issuperset(line)))
        left -= set(ships[-1])
    return ships


def random_fleet(dice: Dice, sea: Sea, lengths: Iterable[int] = FLEET) -> list[SeaShip]:
    """Ships that do not overlap. Printed codes freeze every draw here."""
    ships: list[SeaShip] = []
    taken: set[Square] = set()
    for length in lengths:
        while True:
            down = bool(dice.below(2))
            row = dice.below(sea.rows - (length - 1) * down)
            column = dice.below(sea.columns - (length - 1) * (not down))
            ship = line_from(Square(row, column), length, down)
            if taken.isdisjoint(ship):
                break
        ships.append(ship)
        taken.update(ship)
    return ships

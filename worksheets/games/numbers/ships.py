"""The numbers game: its variants, its ships, and a legal set-up."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Attempt, Board, Fault, Rule, Square, Verdict, faults_alone
from worksheets.games.numbers.fleet import judge_fleet

# The lengths of the ships, by the length of the longest.
FLEETS = {
    3: (3, 3, 3),
    4: (4, 4, 3, 3),
    5: (5, 4, 4, 3),
    6: (6, 5, 4, 3),
    7: (7, 6, 5, 4, 3),
    8: (8, 7, 6, 5, 4),
    9: (9, 8, 7, 6, 5),
}
USUAL_DIGITS = 7

_DIGIT_RUN = re.compile("[0-9]+")


@dataclass(frozen=True)
class NumbersVariant:
    """A variant is the length of the longest ship, and whether all ships end in the ones."""

    digits: int = USUAL_DIGITS
    aligned: bool = False

    @property
    def fleet(self) -> tuple[int, ...]:
        return FLEETS[self.digits]

    @property
    def rows(self) -> int:
        """Return the number of rows: one for each ship, and a spare one for a free fleet."""
        return len(self.fleet) if self.aligned else len(self.fleet) + 1

    @property
    def columns(self) -> int:
        return self.digits

    @property
    def longest_game(self) -> int:
        """Return the most moves that a game can take.

        Each square that holds a digit takes one, and two free fleets can cover the board.
        """
        return sum(self.fleet) if self.aligned else self.rows * self.columns


class NumberShip(NamedTuple):
    """A ship is a number, and the square of its first digit."""

    row: int
    column: int
    digits: str

    @property
    def columns(self) -> range:
        return range(self.column, self.column + len(self.digits))


def ships_on(board: Board) -> list[NumberShip]:
    """Return each run of digits as a ship, from the top."""
    return [
        NumberShip(row, run.start(), run.group())
        for row, line in enumerate(board)
        for run in _DIGIT_RUN.finditer(line)
    ]


def digit_squares(board: Board) -> list[Square]:
    """Return the squares that hold a digit, in reading order."""
    return [Square(ship.row, column) for ship in ships_on(board) for column in ship.columns]


def with_digit(board: Board, square: Square, digit: str) -> Board:
    """Return a board with one square changed."""
    row, column = square
    line = board[row][:column] + digit + board[row][column + 1 :]
    return (*board[:row], line, *board[row + 1 :])


def ships_longest_first(board: Board) -> list[NumberShip]:
    """Return the ships on a board, longest first."""
    return sorted(ships_on(board), key=lambda ship: -len(ship.digits))


def hits_to_sink(length: int) -> int:
    """Return how many hits sink a ship: more than half of its digits, so an even split floats."""
    return length // 2 + 1


def placement_faults(board: Board, variant: NumbersVariant) -> list[Fault]:
    """Return what is wrong with where the ships lie."""
    ships = ships_on(board)
    shared_rows = [row for row, count in Counter(ship.row for ship in ships).items() if count > 1]
    faults = [Fault(Rule.SHARED_ROW, row=row) for row in shared_rows]
    if variant.aligned:
        faults += [
            Fault(Rule.NOT_ALIGNED, row=ship.row)
            for ship in ships
            if ship.row not in shared_rows
            and (len(ship.digits) != variant.fleet[ship.row] or board[ship.row].endswith(EMPTY))
        ]
    return faults


def judge_board(board: Board, variant: NumbersVariant) -> list[Verdict]:
    """Judge the ships on a board as a fleet, then where they lie."""
    attempts = [Attempt(ship.digits, ship.digits) for ship in ships_on(board)]
    return judge_fleet(attempts, variant.fleet) + faults_alone(placement_faults(board, variant))


def judge_sheet(
    boxes: Sequence[Attempt], board: Board, spoiled: Sequence[Square], variant: NumbersVariant
) -> list[Verdict]:
    """Judge a play sheet: the ship boxes, the board, and whether they agree.

    `spoiled` are the squares that hold something other than digits.
    """
    bad_squares = faults_alone([Fault(Rule.BAD_SQUARE, square=square) for square in spoiled])
    if not boxes:
        return judge_board(board, variant) + bad_squares
    unclaimed = ships_on(board)
    verdicts = []
    for verdict in judge_fleet(boxes, variant.fleet):
        placed = next((ship for ship in unclaimed if ship.digits == verdict.number), None)
        if placed:
            unclaimed.remove(placed)
        elif verdict.number and verdict.number.isdigit():
            verdict = verdict._replace(faults=(*verdict.faults, Fault(Rule.NOT_ON_BOARD)))
        verdicts.append(verdict)
    verdicts += [
        Verdict(ship.digits, ship.digits, (Fault(Rule.NOT_IN_BOXES, row=ship.row),))
        for ship in unclaimed
    ]
    return verdicts + faults_alone(placement_faults(board, variant)) + bad_squares

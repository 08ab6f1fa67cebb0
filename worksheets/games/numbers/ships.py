"""The numbers game: its levels, its ships, and a legal set-up."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Attempt, Board, Fault, Rule, Square, Verdict, faults_alone
from worksheets.games.numbers.fleet import judge_fleet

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

_RUN = re.compile("[0-9]+")


@dataclass(frozen=True)
class Level:
    digits: int = USUAL_DIGITS
    aligned: bool = False

    @property
    def fleet(self) -> tuple[int, ...]:
        return FLEETS[self.digits]

    @property
    def rows(self) -> int:
        return len(self.fleet) + (not self.aligned)

    @property
    def columns(self) -> int:
        return self.digits

    @property
    def longest_game(self) -> int:
        """One move for each square that holds a digit; two free fleets can cover the board."""
        return sum(self.fleet) if self.aligned else self.rows * self.columns


class NumberShip(NamedTuple):
    row: int
    column: int
    digits: str

    @property
    def columns(self) -> range:
        return range(self.column, self.column + len(self.digits))


def ships_on(board: Board) -> list[NumberShip]:
    """The runs of digits, from the top."""
    return [
        NumberShip(row, run.start(), run[0])
        for row, line in enumerate(board)
        for run in _RUN.finditer(line)
    ]


def with_digit(board: Board, square: Square, digit: str) -> Board:
    row, column = square
    return (*board[:row], board[row][:column] + digit + board[row][column + 1 :], *board[row + 1 :])


def longest_first(board: Board) -> list[NumberShip]:
    return sorted(ships_on(board), key=lambda ship: -len(ship.digits))


def hits_to_sink(length: int) -> int:
    """More than half of its digits; an even split floats."""
    return length // 2 + 1


def placement_faults(board: Board, level: Level) -> list[Fault]:
    ships = ships_on(board)
    crowded = [row for row, count in Counter(ship.row for ship in ships).items() if count > 1]
    found = [Fault(Rule.SHARED_ROW, row=row) for row in crowded]
    if level.aligned:
        found += [
            Fault(Rule.NOT_ALIGNED, row=ship.row)
            for ship in ships
            if ship.row not in crowded
            and (len(ship.digits) != level.fleet[ship.row] or board[ship.row].endswith(EMPTY))
        ]
    return found


def judge_board(board: Board, level: Level) -> list[Verdict]:
    """The ships on a board as a fleet, then where they lie."""
    attempts = [Attempt(ship.digits, ship.digits) for ship in ships_on(board)]
    return judge_fleet(attempts, level.fleet) + faults_alone(placement_faults(board, level))


def judge_sheet(
    boxes: Sequence[Attempt], board: Board, spoiled: Sequence[Square], level: Level
) -> list[Verdict]:
    """A play sheet: the ship boxes, the board, and whether they agree.

    `spoiled` are the squares that hold something other than digits.
    """
    stray = faults_alone([Fault(Rule.BAD_SQUARE, square=square) for square in spoiled])
    if not boxes:
        return judge_board(board, level) + stray
    unclaimed = ships_on(board)
    verdicts = []
    for verdict in judge_fleet(boxes, level.fleet):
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
    return verdicts + faults_alone(placement_faults(board, level)) + stray

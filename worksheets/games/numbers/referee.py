"""Playing out a numbers game: duels, ties, turns and the result."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Boards, Fault, Foul, Marks, Rule, Square, Ties, winner_of
from worksheets.games.game import Outcome
from worksheets.games.numbers.legality import bans
from worksheets.games.numbers.ships import NumberShip, hits_to_sink, ships_on

MOST_REWRITES = 2


class Duel(StrEnum):
    """How a move ends for the attacker."""

    WON = auto()
    LOST = auto()
    EMPTY = auto()
    BOTH = auto()


class Fate(NamedTuple):
    ship: NumberShip
    won: int
    lost: int

    @property
    def sunk(self) -> bool:
        return self.lost >= hits_to_sink(len(self.ship.digits))


class NumbersOutcome(Outcome):
    """Its `boards` hold the digits after any rewrites."""

    @cached_property
    def fates(self) -> list[list[Fate]]:
        def fate(ship: NumberShip, marks: Marks) -> Fate:
            taken = [marks.get((ship.row, column)) for column in ship.columns]
            return Fate(ship, taken.count(True), taken.count(False))

        return [
            [fate(ship, marks) for ship in ships_on(board)]
            for board, marks in zip(self.boards, self.marks, strict=True)
        ]

    @cached_property
    def ships_lost(self) -> tuple[int, int]:
        first, second = (sum(fate.sunk for fate in fates) for fates in self.fates)
        return first, second

    @property
    def squares_won(self) -> tuple[int, int]:
        return sum(self.marks[0].values()), sum(self.marks[1].values())

    def sunk_rows(self, seat: int) -> list[int]:
        return [fate.ship.row for fate in self.fates[seat] if fate.sunk]

    @cached_property
    def finished(self) -> bool:
        unmarked = (len(f.ship.digits) - f.won - f.lost for fates in self.fates for f in fates)
        return not self.fouls and not any(unmarked)

    @property
    def winner(self) -> int | None:
        return winner_of(self.ships_lost) if self.finished else None


def referee(
    boards: Boards, ties: Ties | None = None, moves: Sequence[Square | None] = ()
) -> NumbersOutcome:
    """Follow the moves (None is a pass) up to the first foul, or settle every square without."""
    match = _Match(boards, ties or {})
    try:
        if moves:
            match.follow(moves)
        else:
            match.settle_all()
    except _FoulError as error:
        return match.outcome(error.foul._replace(move=match.move))
    return match.outcome()


def workable_order(boards: Boards, ties: Ties) -> Ties:
    """The ties in an order in which every rewrite is allowed, if there is one.

    A filled sheet does not say which tie came first, and one rewrite may make room for another.
    """
    order: list[Square] = []
    for row in sorted({square.row for square in ties}):
        squares = [square for square in ties if square.row == row]
        reached: dict[frozenset[Square], list[Square]] = {frozenset(): []}
        for _ in squares:
            reached = {
                done | {square}: [*path, square]
                for done, path in reached.items()
                for square in squares
                if square not in done and _allowed(boards, ties, [*path, square])
            }
        order += reached.get(frozenset(squares), squares)
    return {square: ties[square] for square in order}


def _allowed(boards: Boards, ties: Ties, order: Sequence[Square]) -> bool:
    return not referee(boards, {square: ties[square] for square in order}).fouls


class _FoulError(Exception):
    def __init__(self, fault: Fault, seat: int | None = None, number: str | None = None) -> None:
        self.foul = Foul(fault, seat, number)


class _Match:
    def __init__(self, boards: Boards, ties: Ties) -> None:
        self.rows = [list(board) for board in boards]
        self.ties = ties
        self.marks: tuple[Marks, Marks] = ({}, {})
        self.results: list[Duel | None] = []
        self.open_squares: list[Square] = []
        self.move: int | None = None

    def outcome(self, *fouls: Foul) -> NumbersOutcome:
        boards = tuple(self.rows[0]), tuple(self.rows[1])
        return NumbersOutcome(
            boards, self.marks, tuple(self.results), tuple(self.open_squares), fouls
        )

    def settle_all(self) -> None:
        for square in self.ties:
            self._rewrite(square)
        for row, line in enumerate(self.rows[0]):
            for column in range(len(line)):
                self._duel(row, column)

    def follow(self, moves: Sequence[Square | None]) -> None:
        own = [
            {Square(ship.row, column) for ship in ships_on(tuple(rows)) for column in ship.columns}
            for rows in self.rows
        ]
        played: set[Square] = set()
        seat = 0
        for self.move, square in enumerate(moves, 1):
            if not (own[0] | own[1]) - played:
                raise _FoulError(Fault(Rule.GAME_OVER, square=square))
            if own[seat] <= played:
                seat = 1 - seat  # a pass need not be written down
                if square is None:
                    continue
            if square is None:
                raise _FoulError(Fault(Rule.NEEDLESS_PASS), seat)
            if square not in own[seat]:
                raise _FoulError(Fault(Rule.NO_DIGIT_THERE, square=square), seat)
            if square in played:
                raise _FoulError(Fault(Rule.ALREADY_MARKED, square=square), seat)
            self._rewrite(square)
            self._duel(*square)
            played.add(square)
            self.results.append(self._result(seat, square))
            seat = 1 - seat
        self.move = None
        for square in self.ties.keys() - played:
            if self.ties[square] and not self._is_tied(square):
                raise _FoulError(Fault(Rule.NEEDLESS_REWRITE, square=square))

    def _result(self, seat: int, square: Square) -> Duel | None:
        mine, theirs = self.marks[seat].get(square), self.marks[1 - seat].get(square)
        if mine is None:
            return None
        if theirs is None:
            return Duel.EMPTY
        return Duel.BOTH if mine and theirs else Duel.WON if mine else Duel.LOST

    def _is_tied(self, square: Square) -> bool:
        first, second = (rows[square.row][square.column] for rows in self.rows)
        return first == second != EMPTY

    def _duel(self, row: int, column: int) -> None:
        square = row, column
        first, second = self.rows[0][row][column], self.rows[1][row][column]
        if first == EMPTY or second == EMPTY:
            if first != second:
                self.marks[first == EMPTY][square] = False
        elif first != second:
            self.marks[0][square], self.marks[1][square] = first > second, second > first
        elif len(self.ties.get(Square(row, column), ())) == MOST_REWRITES:
            self.marks[0][square] = self.marks[1][square] = True
        else:
            self.open_squares.append(Square(row, column))

    def _rewrite(self, square: Square) -> None:
        row, column = square
        tried = set()
        for count, digits in enumerate(self.ties.get(square, ())):
            if not self._is_tied(square):
                raise _FoulError(Fault(Rule.NEEDLESS_REWRITE, square=square))
            if count == MOST_REWRITES:
                raise _FoulError(Fault(Rule.TOO_MANY_REWRITES, square=square))
            tried.add(self.rows[0][row][column])
            lines = []
            for seat, digit in enumerate(digits):
                if digit in tried:
                    raise _FoulError(Fault(Rule.DIGIT_TRIED, digit, square=square), seat)
                old = self.rows[seat][row]
                lines.append(old[:column] + digit + old[column + 1 :])
                number = lines[-1].strip(EMPTY)
                if banned := bans(number):
                    raise _FoulError(banned[0]._replace(square=square), seat, number)
            self.rows[0][row], self.rows[1][row] = lines

"""The referee of the numbers game: duels, ties, turns and the result."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Boards, Fault, Foul, Marks, Rule, Square, Ties, winner_of
from worksheets.games.game import Outcome
from worksheets.games.numbers.legality import bans
from worksheets.games.numbers.ships import NumberShip, digit_squares, hits_to_sink, ships_on

MOST_REWRITES = 2


class Duel(StrEnum):
    """A duel's result is how a move ends for the attacker."""

    WON = auto()
    LOST = auto()
    EMPTY = auto()
    BOTH = auto()


class Fate(NamedTuple):
    """A ship's fate is how many of its squares were won, and how many lost."""

    ship: NumberShip
    won: int
    lost: int

    @property
    def sunk(self) -> bool:
        return self.lost >= hits_to_sink(len(self.ship.digits))

    @property
    def is_settled(self) -> bool:
        """Tell whether every square of the ship is marked."""
        return self.won + self.lost == len(self.ship.digits)


def _fate_of(ship: NumberShip, marks: Marks) -> Fate:
    ship_marks = [marks.get((ship.row, column)) for column in ship.columns]
    return Fate(ship, won=ship_marks.count(True), lost=ship_marks.count(False))


class NumbersOutcome(Outcome):
    """In the outcome of a numbers game, the `boards` hold the digits after any rewrites."""

    @cached_property
    def fates(self) -> list[list[Fate]]:
        """Return the fate of each ship, seat by seat."""
        return [
            [_fate_of(ship, marks) for ship in ships_on(board)]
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
        return not self.fouls and all(fate.is_settled for fates in self.fates for fate in fates)

    @property
    def winner(self) -> int | None:
        return winner_of(self.ships_lost) if self.finished else None


def referee(
    boards: Boards, ties: Ties | None = None, moves: Sequence[Square | None] = ()
) -> NumbersOutcome:
    """Follow the moves up to the first foul. None is a pass. With no moves, settle every square."""
    play = _Play(boards, ties or {})
    try:
        if moves:
            play.follow(moves)
        else:
            play.settle_all()
    except _FoulError as error:
        return play.outcome(error.foul._replace(move=play.move))
    return play.outcome()


def workable_order(boards: Boards, ties: Ties) -> Ties:
    """Return the ties in an order in which every rewrite is allowed, if there is one.

    A filled sheet does not say which tie came first, and one rewrite may make room for another.
    """
    order: list[Square] = []
    for row in sorted({square.row for square in ties}):
        squares = [square for square in ties if square.row == row]
        order += _workable_row_order(boards, ties, squares)
    return {square: ties[square] for square in order}


def _workable_row_order(boards: Boards, ties: Ties, squares: list[Square]) -> list[Square]:
    """Order the tied squares of one row, or leave them as they are if no order works."""
    # One order is kept for each set of squares that can be rewritten, and the sets grow by one.
    orders: dict[frozenset[Square], list[Square]] = {frozenset(): []}
    for _ in squares:
        orders = {
            done | {square}: [*order, square]
            for done, order in orders.items()
            for square in squares
            if square not in done and _is_allowed(boards, ties, [*order, square])
        }
    return orders.get(frozenset(squares), squares)


def _is_allowed(boards: Boards, ties: Ties, order: Sequence[Square]) -> bool:
    return not referee(boards, {square: ties[square] for square in order}).fouls


class _FoulError(Exception):
    """This error stops play at the first foul."""

    def __init__(self, fault: Fault, seat: int | None = None, number: str | None = None) -> None:
        self.foul = Foul(fault, seat, number)


class _Play:
    """A play is the state of a game while the referee goes through it."""

    def __init__(self, boards: Boards, ties: Ties) -> None:
        self.rows = [list(board) for board in boards]  # by seat
        self.ties = ties
        self.marks: tuple[Marks, Marks] = ({}, {})
        self.results: list[Duel | None] = []
        self.open_squares: list[Square] = []
        self.move: int | None = None  # the number of the move under way, from 1

    def outcome(self, *fouls: Foul) -> NumbersOutcome:
        return NumbersOutcome(
            boards=(tuple(self.rows[0]), tuple(self.rows[1])),
            marks=self.marks,
            results=tuple(self.results),
            open_squares=tuple(self.open_squares),
            fouls=fouls,
        )

    def settle_all(self) -> None:
        """Make every rewrite and mark every square, as if all of them had been called."""
        for square in self.ties:
            self._rewrite(square)
        for row, line in enumerate(self.rows[0]):
            for column in range(len(line)):
                self._duel(row, column)

    def follow(self, moves: Sequence[Square | None]) -> None:
        """Play the moves in turn, and raise at the first one that breaks a rule."""
        squares_by_seat = [set(digit_squares(tuple(rows))) for rows in self.rows]
        all_squares = squares_by_seat[0] | squares_by_seat[1]
        played: set[Square] = set()
        seat = 0
        for move, square in enumerate(moves, 1):
            self.move = move
            if all_squares <= played:
                raise _FoulError(Fault(Rule.GAME_OVER, square=square))
            if squares_by_seat[seat] <= played:
                seat = 1 - seat  # a pass need not be written down
                if square is None:
                    continue
            if square is None:
                raise _FoulError(Fault(Rule.NEEDLESS_PASS), seat)
            if square not in squares_by_seat[seat]:
                raise _FoulError(Fault(Rule.NO_DIGIT_THERE, square=square), seat)
            if square in played:
                raise _FoulError(Fault(Rule.ALREADY_MARKED, square=square), seat)
            self._rewrite(square)
            self._duel(square.row, square.column)
            played.add(square)
            self.results.append(self._result(seat, square))
            seat = 1 - seat
        self.move = None
        for square in self.ties.keys() - played:
            if self.ties[square] and not self._is_tied(square):
                raise _FoulError(Fault(Rule.NEEDLESS_REWRITE, square=square))

    def _result(self, attacker: int, square: Square) -> Duel | None:
        """Return how a call ended, or None while its square is still tied."""
        attacker_won = self.marks[attacker].get(square)
        defender_won = self.marks[1 - attacker].get(square)
        if attacker_won is None:
            return None
        if defender_won is None:
            return Duel.EMPTY
        if attacker_won and defender_won:
            return Duel.BOTH
        return Duel.WON if attacker_won else Duel.LOST

    def _is_tied(self, square: Square) -> bool:
        first, second = (rows[square.row][square.column] for rows in self.rows)
        return first == second and first != EMPTY

    def _duel(self, row: int, column: int) -> None:
        """Mark a square on each board that has a digit there, or leave it open if it is tied."""
        square = row, column
        first, second = self.rows[0][row][column], self.rows[1][row][column]
        first_marks, second_marks = self.marks
        if first == EMPTY:
            if second != EMPTY:
                second_marks[square] = False
        elif second == EMPTY:
            first_marks[square] = False
        elif first != second:
            first_marks[square] = first > second
            second_marks[square] = second > first
        elif len(self.ties.get(Square(row, column), ())) == MOST_REWRITES:
            first_marks[square] = second_marks[square] = True
        else:
            self.open_squares.append(Square(row, column))

    def _rewrite(self, square: Square) -> None:
        """Write each pair of new digits on a tied square, and raise at any that is not allowed."""
        row, column = square
        tried = set()
        for rewrites_made, digits in enumerate(self.ties.get(square, ())):
            if not self._is_tied(square):
                raise _FoulError(Fault(Rule.NEEDLESS_REWRITE, square=square))
            if rewrites_made == MOST_REWRITES:
                raise _FoulError(Fault(Rule.TOO_MANY_REWRITES, square=square))
            tried.add(self.rows[0][row][column])
            new_lines = []
            for seat, digit in enumerate(digits):
                if digit in tried:
                    raise _FoulError(Fault(Rule.DIGIT_TRIED, digit, square=square), seat)
                old_line = self.rows[seat][row]
                new_line = old_line[:column] + digit + old_line[column + 1 :]
                number = new_line.strip(EMPTY)
                if faults := bans(number):
                    raise _FoulError(faults[0]._replace(square=square), seat, number)
                new_lines.append(new_line)
            self.rows[0][row], self.rows[1][row] = new_lines

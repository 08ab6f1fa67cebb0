"""The numbers game behind the interface of all games."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.basics.errors import Message
from worksheets.games.facts import (
    EMPTY,
    TIE,
    Attempt,
    Board,
    Boards,
    Filled,
    Foul,
    Square,
    Ties,
    Verdict,
    board_from,
)
from worksheets.games.game import Game
from worksheets.games.numbers.deal import deal, deal_any
from worksheets.games.numbers.legality import DIGITS, bans, is_legal
from worksheets.games.numbers.referee import Duel, NumbersOutcome, referee, workable_order
from worksheets.games.numbers.ships import (
    FLEETS,
    USUAL_DIGITS,
    Level,
    judge_board,
    judge_sheet,
    ships_on,
    with_digit,
)


class NumbersGame(Level, Game):
    name = "numbers"
    options = ("aligned", "digits")
    supervised = deal_decides = has_ties = True
    lessons = (Duel.WON, Duel.EMPTY, TIE)
    square_pattern = "0-9"

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(digits, aligned) for digits in FLEETS for aligned in (False, True)]

    @classmethod
    def chosen(cls, options: Mapping[str, object]) -> Self:
        return cls(int(str(options.get("digits", USUAL_DIGITS))), bool(options.get("aligned")))

    @property
    def choices(self) -> Mapping[str, object]:
        return {"digits": self.digits, "aligned": self.aligned}

    @property
    def variant(self) -> str:
        return f"{'aligned' if self.aligned else 'free'} {self.digits}"

    def deal(self, dice: Dice) -> Boards:
        return deal(self, dice)

    def fleet_on(self, board: Board) -> Hashable:
        return " ".join(sorted(ship.digits for ship in ships_on(board)))

    def judge(self, board: Board) -> list[Verdict]:
        return judge_board(board, self)

    def read_sheet(self, boxes: Sequence[Attempt], squares: Mapping[Square, str]) -> Filled:
        """A square holds its digit, and then up to two rewrites."""
        digits = {square: text for square, text in squares.items() if re.match("[0-9]{1,3}$", text)}
        board = board_from(digits, self.rows, self.columns)
        rewrites = {square: text[1:] for square, text in digits.items() if text[1:]}
        spoiled = [square for square in squares if square not in digits]
        verdicts = judge_sheet(boxes, board, spoiled, self)
        return Filled(board, rewrites, verdicts, not (boxes or squares))

    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> NumbersOutcome:
        if fouls:
            return NumbersOutcome(boards, ({}, {}), fouls=tuple(fouls))
        return referee(boards, ties, moves)

    def calls_left(
        self, own: Board, mine: Collection[Square], theirs: Collection[Square]
    ) -> list[Square]:
        digits = (Square(ship.row, column) for ship in ships_on(own) for column in ship.columns)
        return [square for square in digits if square not in mine and square not in theirs]

    def new_digits(self, own: Board, square: Square) -> list[str]:
        return [d for d in DIGITS if not bans(with_digit(own, square, d)[square.row].strip(EMPTY))]

    def deal_for_practice(self, dice: Dice) -> Boards:
        while True:
            first, second = deal_any(self, dice) if self.digits == min(FLEETS) else self.deal(dice)
            for row, column in dice.shuffled(self.calls_left(second, (), ())):
                tied = with_digit(second, Square(row, column), first[row][column])
                if first[row][column] != EMPTY and is_legal(tied[row].strip(EMPTY)):
                    return first, tied

    def for_demonstration(self) -> Self:
        return type(self)(self.digits, aligned=False)

    def in_workable_order(self, boards: Boards, ties: Ties) -> Ties:
        return workable_order(boards, ties)

    def place_at(self, column: int) -> int:
        return self.columns - 1 - column

    def details(self) -> list[Message]:
        placing = Message("year.aligned" if self.aligned else "year.free")
        return [placing, Message("play.digits", n=self.digits)]

    def at_step(self, step: int) -> Self:
        if step == 1:
            return type(self)(max(min(FLEETS), self.digits - self.aligned), aligned=True)
        return type(self)(self.digits, self.aligned and step == 2)

    def for_beginners(self) -> Self:
        return type(self)(self.digits, aligned=True)

"""The numbers game behind the interface of all games."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Self

from worksheets.basics import limits
from worksheets.basics.dice import Dice
from worksheets.basics.errors import Message, Option
from worksheets.games.facts import (
    EMPTY,
    TIE,
    Attempt,
    Board,
    Boards,
    FilledPlaySheet,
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
    NumbersVariant,
    digit_squares,
    judge_board,
    judge_sheet,
    ships_on,
    with_digit,
)


class NumbersGame(NumbersVariant, Game):
    """Each ship is a number, and the higher of two facing digits wins their square."""

    name = "numbers"
    options = ("aligned", "digits")
    supervised = True
    deal_decides = True
    has_ties = True
    lessons = (Duel.WON, Duel.EMPTY, TIE)
    square_pattern = "0-9"

    @classmethod
    def variants(cls) -> list[Self]:
        return [cls(digits, aligned) for digits in FLEETS for aligned in (False, True)]

    @classmethod
    def from_options(cls, options: Mapping[str, object]) -> Self:
        digits = int(str(options.get("digits", USUAL_DIGITS)))
        limits.validate_range(Option("digits"), digits, min(FLEETS), max(FLEETS))
        return cls(digits, aligned=bool(options.get("aligned")))

    @property
    def option_values(self) -> Mapping[str, object]:
        return {"digits": self.digits, "aligned": self.aligned}

    @property
    def variant(self) -> str:
        placement = "aligned" if self.aligned else "free"
        return f"{placement} {self.digits}"

    def deal(self, dice: Dice) -> Boards:
        return deal(self, dice)

    def fleet_on(self, board: Board) -> Hashable:
        return " ".join(sorted(ship.digits for ship in ships_on(board)))

    def judge(self, board: Board) -> list[Verdict]:
        return judge_board(board, self)

    def read_sheet(
        self, boxes: Sequence[Attempt], squares: Mapping[Square, str]
    ) -> FilledPlaySheet:
        """Read a play sheet, on which a square holds its digit, and then up to two rewrites."""
        digits = {square: text for square, text in squares.items() if re.match("[0-9]{1,3}$", text)}
        board = board_from(digits, self.rows, self.columns)
        rewrites = {square: text[1:] for square, text in digits.items() if len(text) > 1}
        spoiled = [square for square in squares if square not in digits]
        verdicts = judge_sheet(boxes, board, spoiled, self)
        return FilledPlaySheet(board, rewrites, verdicts, is_blank=not boxes and not squares)

    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> NumbersOutcome:
        if fouls:
            return NumbersOutcome(boards, marks=({}, {}), fouls=tuple(fouls))
        return referee(boards, ties, moves)

    def calls_left(
        self, board: Board, my_calls: Collection[Square], their_calls: Collection[Square]
    ) -> list[Square]:
        return [
            square
            for square in digit_squares(board)
            if square not in my_calls and square not in their_calls
        ]

    def new_digits(self, board: Board, square: Square) -> list[str]:
        return [digit for digit in DIGITS if not bans(_ship_with_digit(board, square, digit))]

    def deal_for_practice(self, dice: Dice) -> Boards:
        """Deal two boards, and copy a digit from the first to the second to make one tie."""
        while True:
            first, second = deal_any(self, dice) if self.digits == min(FLEETS) else self.deal(dice)
            for square in dice.shuffled(digit_squares(second)):
                digit = first[square.row][square.column]
                if digit != EMPTY and is_legal(_ship_with_digit(second, square, digit)):
                    return first, with_digit(second, square, digit)

    def lessons_to_show(self) -> Sequence[str]:
        """Aligned ships meet no empty square, so there each player wins a square instead."""
        return (Duel.WON, Duel.WON, TIE) if self.aligned else self.lessons

    def in_workable_order(self, boards: Boards, ties: Ties) -> Ties:
        return workable_order(boards, ties)

    def place_at(self, column: int) -> int:
        return self.columns - 1 - column

    def details(self) -> list[Message]:
        placement = Message("year.aligned" if self.aligned else "year.free")
        return [placement, Message("play.digits", n=self.digits)]

    def at_step(self, step: int) -> Self:
        """Align the ships for step 1, or shorten them if they are aligned. Free them for step 3."""
        if step == 1:
            digits = self.digits - 1 if self.aligned else self.digits
            return type(self)(max(min(FLEETS), digits), aligned=True)
        if step == 2:
            return self
        return type(self)(self.digits, aligned=False)

    def for_beginners(self) -> Self:
        return type(self)(self.digits, aligned=True)


def _ship_with_digit(board: Board, square: Square, digit: str) -> str:
    """Return the number that a square's row would hold with this digit on the square."""
    return with_digit(board, square, digit)[square.row].strip(EMPTY)

"""`digit-value` asks what one digit of a number is worth."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, digit_at, format_plain, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import digit_positions
from worksheets.exercises.views import Chart, ChartHead, Text, View
from worksheets.wording import Wording


class DigitValue(Question[Number]):
    """The digit is underlined. At step 1, the number stands in a place-value chart."""

    skill = Skill.DIGIT_VALUE
    usual = (4, 6, 6)
    shown_by = PLAIN_FORMS | {Form.FRACTION, Form.PRODUCT}
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    number: Number
    place: int

    @property
    def _digit(self) -> int:
        return digit_at(self.number, self.place)

    @property
    def _digits(self) -> str:
        """Return the number without its decimal mark."""
        return format_plain(self.number).replace(".", "")

    @property
    def _position(self) -> int:
        """Return where the digit stands, counted from the last one."""
        return self.place + self.spec.decimals

    @property
    def answer(self) -> Number:
        return worth(self._digit, self.place)

    @mistake
    def ignores_place(self) -> int:
        return self._digit

    @mistake
    def mirrors_place(self) -> Number | None:
        return worth(self._digit, -self.place) if self.place < 0 else None

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return (self._digits,)

    @property
    def identity(self) -> Hashable:
        return self.number, self.place

    @classmethod
    def _from_digits(cls, spec: QuestionSpec, digits: str, position: int) -> Self:
        """Make the question about one of some drawn digits, counted from the last."""
        return cls(spec, spec.to_number(digits), position - spec.decimals)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """One question asks about a 0, and most others about the digit before a 0.

        At step 3, pairs of questions ask about a repeated digit.
        """
        spec = draw.spec
        paired_in_six = 4 if spec.length > 2 else 2
        if spec.step == 3 and draw.index % 6 < paired_in_six:
            return cls._ask_about_twin(draw) or cls._draw_repeated_digit(draw)
        position = draw.in_turn(range(spec.length))
        zero_is_due = draw.index > 0 and all(other.answer != 0 for other in draw.earlier)
        if zero_is_due and (position < spec.length - 1 or spec.step == 3):
            position = min(position, spec.length - 2)  # the first digit cannot be 0
            zeros = [position]
        elif position > 0 and draw.shape_dice.below(3) > 0:
            zeros = [position - 1]
        else:
            zeros = []
        digits = draw.number(spec.length, zeros)
        return cls._from_digits(spec, digits, position) if draw.is_free(digits) else None

    @classmethod
    def _ask_about_twin(cls, draw: Draw[Self]) -> Self | None:
        """Make the second question of a pair: the same number, and its digit's other place."""
        if draw.index % 2 == 0 or not draw.earlier:
            return None
        previous = draw.earlier[-1]
        from_last = previous._digits[::-1]
        for position, digit in enumerate(from_last):
            if position != previous._position and digit == from_last[previous._position]:
                return cls._from_digits(draw.spec, previous._digits, position)
        return None

    @classmethod
    def _draw_repeated_digit(cls, draw: Draw[Self]) -> Self | None:
        """Draw the first question of a pair, about a digit that stands in just two places."""
        length = draw.spec.length
        asked = draw.in_turn(range(length), every=2)
        twin = draw.shape_dice.pick([position for position in range(length) if position != asked])
        others = [position for position in range(length - 1) if position not in (asked, twin)]
        zeros = draw.shape_dice.shuffled(others)[:1] if length > 3 else []
        digit_list = list(draw.number(length, zeros))
        repeated = digit_list[-1 - max(asked, twin)]
        digit_list[-1 - min(asked, twin)] = repeated
        digits = "".join(digit_list)
        if digits.count(repeated) == 2 and draw.is_free(digits):
            return cls._from_digits(draw.spec, digits, asked)
        return None

    @property
    def printed(self) -> tuple[Number, ...]:
        return self.number, self._digit

    def show(self, words: Wording) -> View:
        digits = self._digits
        column = len(digits) - 1 - self._position
        blank = self.blank(self.answer, words)
        if self.spec.step == 1:
            decimals = self.spec.decimals
            chart = Chart(digits, underline=column, decimals=decimals)
            return View([[chart, blank]], head=[ChartHead(len(digits), decimals), Text("")])
        shown = words.format_number(self.number)
        return View([[Text(shown, figures=True, underline=digit_positions(shown)[column]), blank]])

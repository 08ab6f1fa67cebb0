"""`line-estimate` asks for a mark about where a number lies on a line without ticks."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple, Self

from worksheets.basics.numbers import Number, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar.forms import Quantity
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.number_line import MARK_FORMS, line_labels, parts_before
from worksheets.exercises.views import NumberLine, Text, View
from worksheets.wording import Wording

# These are in hundredths of the line.
_LEEWAY = 5  # to either side
_NEAR_START = 35


class _Line(NamedTuple):
    """This is a line to estimate on."""

    start: int
    end: int
    grain: int  # a number's percentage of the line is a multiple of it


class LineEstimate(Question[int]):
    """An answer is how far along the line the mark stands, in hundredths of it."""

    skill = Skill.NUMBER_LINE
    usual = (3, 3, 3)
    shown_by = MARK_FORMS
    form = AnswerForm.MARK
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_LINE

    number: Number
    start: Number
    end: Number

    @property
    def answer(self) -> int:
        return int((self.number - self.start) * 100 // (self.end - self.start))

    @mistake
    def spreads_small_numbers(self) -> int | None:
        return isqrt(100 * self.answer) if self.start == 0 and self.answer < _NEAR_START else None

    @mistake
    def misjudges_scale(self) -> int | None:
        """The mark stands as if the number were ten times smaller."""
        return self.answer // 10 if self.start == 0 else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """No number lies at the middle or at an end, and many lie near the start."""
        start, end, grain = _draw_line(draw)
        percents = [
            percent
            for percent in range(10, 95)
            if percent % grain == 0 and abs(percent - 50) > _LEEWAY
        ]
        if draw.shape_dice.below(3) == 0:
            percents = [percent for percent in percents if percent < _NEAR_START]
        return cls(draw.spec, _number_at(start, end, draw.dice.pick(percents)), start, end)

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        yield parts_before(quantity, self.start, self.end, parts=100)

    def is_alike(self, meaning: Number, answer: int) -> bool:
        return -_LEEWAY <= meaning - answer <= _LEEWAY

    def show(self, words: Wording) -> View:
        labels = line_labels(self.start, self.end, self.spec.step, words)
        line = NumberLine(labels, intervals=1, mark=self.answer / 100, leeway=_LEEWAY / 100)
        return View([[Text(words.format_number(self.number), figures=True), line]])

    def format_wrong_answer(self, wrong: int, words: Wording) -> str:
        number = _number_at(self.start, self.end, wrong)
        return words("exercises.marked_near", n=words.format_number(number))


def _number_at(start: Number, end: Number, percent: int) -> Number:
    return exact(start + worth((end - start) * percent, -2))


def _draw_line(draw: Draw[Q]) -> _Line:
    """Draw a line that starts at 0, or at step 3 further on."""
    spec = draw.spec
    decimal_span = 10 if spec.decimals == 1 else 1
    if spec.step < 3:
        end = decimal_span if spec.decimals else spec.limit
        return _Line(0, end, grain=5 if spec.step == 1 else 1)
    if spec.decimals:
        start = decimal_span * draw.dice.between(1, 9)
        return _Line(start, start + decimal_span, grain=1)
    if spec.digits == 2:
        start = 10 * draw.dice.between(1, 5)
        return _Line(start, start + 50, grain=2)
    unit = 10 ** (spec.digits - 1)
    start = unit * draw.dice.between(1, spec.top_digit)
    return _Line(start, start + unit, grain=1)

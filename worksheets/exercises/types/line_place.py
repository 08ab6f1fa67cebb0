"""`line-place` asks for a number to be marked on a graduated line."""

from collections.abc import Iterator
from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.grammar.forms import Quantity
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.number_line import (
    INTERVALS,
    MARK_FORMS,
    draw_graduated_line,
    line_labels,
    number_at_tick,
    parts_before,
)
from worksheets.exercises.views import NumberLine, Text, View
from worksheets.wording import Wording

_LEEWAY = 3  # tenths of an interval, to either side


class LinePlace(Question[int]):
    """An answer is a count of ticks from the start."""

    skill = Skill.NUMBER_LINE
    usual = (3, 3, 3)
    shown_by = MARK_FORMS
    form = AnswerForm.MARK
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_LINE

    number: Number
    start: Number
    end: Number
    intervals: int

    @property
    def answer(self) -> int:
        return int((self.number - self.start) * self.intervals // (self.end - self.start))

    @mistake
    def counts_starting_tick(self) -> int:
        return self.answer - 1

    @mistake
    def starts_right(self) -> int:
        return self.intervals - self.answer

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        start, end, tick = draw_graduated_line(draw, [item.answer for item in draw.earlier])
        number = number_at_tick(start, end, tick)
        return cls(draw.spec, number, start, end, INTERVALS) if number < draw.spec.limit else None

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        yield parts_before(quantity, self.start, self.end, self.intervals)

    def is_alike(self, meaning: Number, answer: int) -> bool:
        return -_LEEWAY <= 10 * (meaning - answer) <= _LEEWAY

    def show(self, words: Wording) -> View:
        labels = line_labels(self.start, self.end, self.spec.step, words)
        line = NumberLine(labels, self.intervals, mark=self.answer / self.intervals)
        return View([[Text(words.format_number(self.number), figures=True), line]])

    def format_wrong_answer(self, wrong: int, words: Wording) -> str:
        number = number_at_tick(self.start, self.end, wrong)
        return words("exercises.marked_at", n=words.format_number(number))

"""`line-read` asks for the number that an arrow points to on a graduated line."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.number_line import (
    INTERVALS,
    draw_graduated_line,
    line_labels,
    number_at_tick,
)
from worksheets.exercises.views import NumberLine, View
from worksheets.wording import Wording


class LineRead(Question[Number]):
    """The arrow points to a tick that has no label."""

    skill = Skill.NUMBER_LINE
    usual = (3, 3, 3)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_LINE

    start: Number
    end: Number
    intervals: int
    at: int  # the arrow's tick, counted from the start

    @property
    def answer(self) -> Number:
        return number_at_tick(self.start, self.end, self.at)

    @mistake
    def counts_ones(self) -> Number | None:
        return self.start + self.at if self.end - self.start >= 1 else None

    @mistake
    def counts_tenths(self) -> Number | None:
        return exact(self.start + worth(self.at, -1)) if self.spec.decimals else None

    @mistake
    def counts_starting_tick(self) -> Number:
        return number_at_tick(self.start, self.end, self.at + 1)

    @property
    def identity(self) -> Hashable:
        return self.answer

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        start, end, tick = draw_graduated_line(draw, [item.at for item in draw.earlier])
        question = cls(draw.spec, start, end, INTERVALS, tick)
        return question if question.answer < draw.spec.limit else None

    def show(self, words: Wording) -> View:
        labels = line_labels(self.start, self.end, self.spec.step, words)
        line = NumberLine(labels, self.intervals, arrow=self.at / self.intervals)
        return View([[line, self.blank(self.answer, words)]])

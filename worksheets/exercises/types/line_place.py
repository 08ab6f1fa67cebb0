"""`line-place`: marking a number on a graduated line."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.responses import number_meant
from worksheets.exercises.type_helpers.number_line import (
    INTERVALS,
    at_tick,
    graduated,
    line_labels,
    shares_meant,
)
from worksheets.exercises.views import NumberLine, Text, View
from worksheets.wording import Wording

_LEEWAY = 3  # tenths of an interval, to either side


class LinePlace(Question[int]):
    """An answer is a count of ticks from the start."""

    skill = Skill.NUMBER_LINE
    usual = (3, 3, 3)
    form = AnswerForm.MARK
    takes_decimals, decimal_skill = True, Skill.DECIMALS_LINE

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
        start, end, at = graduated(draw)
        number = at_tick(start, end, at)
        return cls(draw.spec, number, start, end, INTERVALS) if number < draw.spec.limit else None

    def meanings(self, text: str, words: Wording) -> list[Number]:
        """In ticks. A bare count of them is one meaning too."""
        shares = shares_meant(text, self.start, self.end, self.spec)
        return [*(share * self.intervals for share in shares), *number_meant(text, self.spec)]

    def is_alike(self, meaning: Number, answer: int) -> bool:
        return -_LEEWAY <= 10 * (meaning - answer) <= _LEEWAY

    def show(self, words: Wording) -> View:
        labels = line_labels(self.start, self.end, self.spec.step, words)
        line = NumberLine(labels, self.intervals, mark=self.answer / self.intervals)
        return View([[Text(words.grouped(self.number), figures=True), line]])

    def slip(self, wrong: int, words: Wording) -> str:
        return words("exercises.marked_at", n=words.grouped(at_tick(self.start, self.end, wrong)))

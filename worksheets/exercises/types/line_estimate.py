"""`line-estimate`: marking about where a number lies on a line without ticks."""

from math import isqrt
from typing import Self

from worksheets.basics.numbers import Number, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.number_line import line_labels, shares_meant
from worksheets.exercises.views import NumberLine, Text, View
from worksheets.wording import Wording

LEEWAY = 5  # hundredths of the line, to either side


class LineEstimate(Question[int]):
    """An answer is how far along the line the mark stands, in hundredths of it."""

    skill = Skill.NUMBER_LINE
    usual = (3, 3, 3)
    form = AnswerForm.MARK
    takes_decimals, decimal_skill = True, Skill.DECIMALS_LINE

    number: Number
    start: Number
    end: Number

    @property
    def answer(self) -> int:
        return int((self.number - self.start) * 100 // (self.end - self.start))

    @mistake
    def spreads_small_numbers(self) -> int | None:
        return isqrt(100 * self.answer) if self.answer < 35 and not self.start else None

    @mistake
    def misjudges_scale(self) -> int | None:
        """As if the number were ten times smaller."""
        return None if self.start else self.answer // 10

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec, dice = draw.spec, draw.dice
        end = 10 if spec.decimals == 1 else 1 if spec.decimals else spec.limit
        start, grain = 0, 5 if spec.step == 1 else 1
        if spec.step == 3 and spec.decimals:
            start = end * dice.between(1, 9)
            end += start
        elif spec.step == 3 and spec.digits == 2:
            start, grain = 10 * dice.between(1, 5), 2
            end = start + 50
        elif spec.step == 3:
            unit = 10 ** (spec.digits - 1)
            start = unit * dice.between(1, spec.top_digit)
            end = start + unit
        shares = [n for n in range(10, 95) if n % grain == 0 and abs(n - 50) > LEEWAY]
        near_start = [n for n in shares if n < 35]
        share = dice.pick(shares if draw.shape.below(3) else near_start)
        return cls(spec, exact(start + worth((end - start) * share, -2)), start, end)

    def meanings(self, text: str, words: Wording) -> list[Number]:
        shares = shares_meant(text, self.start, self.end, self.spec)
        is_bare = text == str(self.answer)
        return [*(100 * share for share in shares), *[self.answer] * is_bare]

    def is_alike(self, meaning: Number, answer: int) -> bool:
        return -LEEWAY <= meaning - answer <= LEEWAY

    def show(self, words: Wording) -> View:
        labels = line_labels(self.start, self.end, self.spec.step, words)
        line = NumberLine(labels, 1, mark=self.answer / 100, leeway=LEEWAY / 100)
        return View([[Text(words.grouped(self.number), figures=True), line]])

    def slip(self, wrong: int, words: Wording) -> str:
        number = exact(self.start + worth((self.end - self.start) * wrong, -2))
        return words("exercises.marked_near", n=words.grouped(number))

"""`decimal-fraction`: writing a decimal fraction with a decimal mark."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import read_back
from worksheets.exercises.views import Fraction, Text, View
from worksheets.wording import Wording


class DecimalFraction(Question[Number]):
    skill = Skill.DECIMALS_FRACTIONS
    usual = (5, 6, 6)
    in_assessment = 6
    takes_decimals = True

    numerator: int
    denominator: int

    @property
    def answer(self) -> Number:
        return worth(self.numerator, 1 - len(str(self.denominator)))

    @mistake
    def bar_as_mark(self) -> Number:
        return read_back(f"{self.numerator}.{self.denominator}")

    @mistake
    def ignores_denominator(self) -> Number:
        return read_back(f"0.{self.numerator}")

    @property
    def identity(self) -> Hashable:
        return self.numerator, self.denominator

    @classmethod
    def fitted(cls, spec: QuestionSpec) -> QuestionSpec:
        """It needs decimals, and long whole parts would add nothing."""
        return spec._replace(digits=2, ceiling=None, decimals=spec.decimals or 2)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 stays below 1 where it can, step 2 passes it, and step 3 has zeros within."""
        spec, shape = draw.spec, draw.shape
        places = draw.turn([*range(1, spec.decimals + 1), spec.decimals])
        longest = places + (spec.step - 1 or spec.decimals == 1)
        length = shape.between(1 + (spec.step == 3 and draw.index % 3 > 0), longest)
        zeros = draw.some_places(length, int(spec.step == 3))
        question = cls(spec, int(draw.number(length, zeros)), 10**places)
        return question if decimals_of(question.answer) else None

    def show(self, words: Wording) -> View:
        fraction = Fraction(words.grouped(self.numerator), words.grouped(self.denominator))
        return View([[fraction, Text("=", figures=True), self.blank(self.answer, words)]])

"""`decimal-fraction` asks for a decimal fraction to be written with a decimal mark."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import parse_dotted
from worksheets.exercises.views import Fraction, Text, View
from worksheets.wording import Wording


class DecimalFraction(Question[Number]):
    """The denominator is 10, 100 or 1000, and the answer is never a whole number."""

    skill = Skill.DECIMALS_FRACTIONS
    usual = (5, 6, 6)
    shown_by = frozenset({Form.FIGURES})
    assessment_items = 6
    takes_decimals = True

    numerator: int
    denominator: int

    @property
    def answer(self) -> Number:
        decimals = len(str(self.denominator)) - 1
        return worth(self.numerator, -decimals)

    @mistake
    def bar_as_mark(self) -> Number:
        return parse_dotted(f"{self.numerator}.{self.denominator}")

    @mistake
    def ignores_denominator(self) -> Number:
        return parse_dotted(f"0.{self.numerator}")

    @property
    def identity(self) -> Hashable:
        return self.numerator, self.denominator

    @classmethod
    def adapt_spec(cls, spec: QuestionSpec) -> QuestionSpec:
        """Give it the decimals that it needs. Long whole parts would add nothing."""
        return spec._replace(digits=2, ceiling=None, decimals=spec.decimals or 2)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 stays below 1 where it can, step 2 passes it, and step 3 has zeros within."""
        spec = draw.spec
        decimals = draw.in_turn([*range(1, spec.decimals + 1), spec.decimals])
        # Tenths alone give too few fractions below 1.
        most_whole_digits = 1 if spec.step == 1 and spec.decimals == 1 else spec.step - 1
        shortest = 2 if spec.step == 3 and draw.index % 3 > 0 else 1
        length = draw.shape_dice.between(shortest, most_whole_digits + decimals)
        zeros = draw.zero_places(length, count=1 if spec.step == 3 else 0)
        question = cls(spec, int(draw.number(length, zeros)), 10**decimals)
        return question if decimals_of(question.answer) else None

    def show(self, words: Wording) -> View:
        fraction = Fraction(
            words.format_number(self.numerator), words.format_number(self.denominator)
        )
        return View([[fraction, Text("=", figures=True), self.blank(self.answer, words)]])

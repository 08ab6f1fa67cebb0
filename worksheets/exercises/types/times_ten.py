"""`times-ten`: multiplying and dividing by 10, 100 and 1000."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import MOST_DECIMALS, Number, decimals_of, dotted, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import decimals_alike, read_back
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class TimesTen(Question[Number]):
    skill = Skill.TIMES_TEN
    usual = (6, 6, 6)
    in_assessment = 6
    takes_decimals = True

    number: Number
    power: int  # negative divides

    @property
    def answer(self) -> Number:
        return worth(self.number, self.power)

    @mistake
    def appends_zero(self) -> Number | None:
        is_due = self.power > 0 and decimals_of(self.number)
        return read_back(dotted(self.number) + "0" * self.power) if is_due else None

    @mistake
    def multiplies_both_parts(self) -> Number | None:
        zeros, decimals = "0" * self.power, decimals_of(self.number)
        is_due = zeros and decimals and self.number > 1
        return read_back(f"{int(self.number)}{zeros}.{decimals}{zeros}") if is_due else None

    @mistake
    def miscounts_places(self) -> Number | None:
        fewer = self.power - 1 if self.power > 0 else self.power + 1
        return worth(self.number, fewer) if fewer else None

    @mistake
    def goes_the_wrong_way(self) -> Number | None:
        return worth(self.number, -self.power) if self.power < 0 else None

    @property
    def identity(self) -> Hashable:
        return self.number, self.power

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 multiplies by 10 and 100, step 2 by 1000 too. Step 3 divides as well."""
        spec = draw.spec
        power = draw.turn(range(1, min(spec.digits + (spec.decimals > 0), 3 + (spec.step > 1))))
        if spec.decimals:
            (small,) = decimals_alike(draw, [draw.shape.between(1, spec.decimals)])
        else:
            length = spec.digits - power
            zeros = draw.some_places(length, draw.shape.below(2) + length // 4)
            small = int(draw.number(length, zeros))
        large = worth(small, power)
        if not spec.decimals and large >= spec.limit:
            return None
        divides = spec.step == 3 and draw.index % 3 != 0
        return cls(spec, large, -power) if divides else cls(spec, small, power)

    @classmethod
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        if spec.length > 2:
            return None
        products = [cls(spec, number, 1) for number in range(1, 10)]
        return products + [cls(spec, one.answer, -1) for one in products if spec.step == 3]

    def show(self, words: Wording) -> View:
        sign = "×" if self.power > 0 else words("board.divided")
        shown = f"{words.grouped(self.number)} {sign} {words.grouped(10 ** abs(self.power))} ="
        spare = MOST_DECIMALS * bool(self.spec.decimals)
        return View([[Text(shown, figures=True), self.blank(self.answer, words, spare)]])

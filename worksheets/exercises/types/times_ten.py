"""`times-ten` asks for a number to be multiplied or divided by 10, 100 or 1000."""

from collections.abc import Hashable, Iterable
from typing import Any, Self

from worksheets.basics.numbers import MOST_DECIMALS, Number, decimals_of, format_plain, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar.forms import Form, Series
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import draw_similar_decimals, parse_dotted
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording

_AGE_OF_THOUSANDS = 9  # younger pupils multiply by 10 and 100 only


class TimesTen(Question[Number]):
    """The number is multiplied by a power of ten. Without decimals, every answer is whole."""

    skill = Skill.TIMES_TEN
    usual = (6, 6, 6)
    shown_by = frozenset({Form.FIGURES, Form.SPOKEN})
    assessment_items = 6
    takes_decimals = True

    number: Number
    power: int  # negative divides

    @property
    def answer(self) -> Number:
        return worth(self.number, self.power)

    @property
    def _multiplies_a_decimal(self) -> bool:
        return self.power > 0 and bool(decimals_of(self.number))

    @mistake
    def appends_zero(self) -> Number | None:
        if not self._multiplies_a_decimal:
            return None
        return parse_dotted(format_plain(self.number) + "0" * self.power)

    @mistake
    def multiplies_both_parts(self) -> Number | None:
        if not self._multiplies_a_decimal or self.number <= 1:
            return None
        zeros = "0" * self.power
        return parse_dotted(f"{int(self.number)}{zeros}.{decimals_of(self.number)}{zeros}")

    @mistake
    def miscounts_places(self) -> Number | None:
        smaller_power = self.power - 1 if self.power > 0 else self.power + 1
        return worth(self.number, smaller_power) if smaller_power else None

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
        is_young = spec.age is not None and spec.age < _AGE_OF_THOUSANDS
        step_power = 2 if spec.step == 1 or is_young else 3
        fitting_power = spec.digits if spec.decimals else spec.digits - 1
        power = draw.in_turn(range(1, min(step_power, fitting_power) + 1))
        if spec.decimals:
            (small,) = draw_similar_decimals(draw, [draw.shape_dice.between(1, spec.decimals)])
        else:
            length = spec.digits - power
            zero_count = draw.shape_dice.below(2) + length // 4
            small = int(draw.number(length, draw.zero_places(length, zero_count)))
        large = worth(small, power)
        if not spec.decimals and large >= spec.limit:
            return None
        divides = spec.step == 3 and not spec.is_youngest and draw.index % 3 != 0
        return cls(spec, large, -power) if divides else cls(spec, small, power)

    @classmethod
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        """Return every question about numbers of two digits. Longer ones are plenty."""
        if spec.length > 2:
            return None
        pool = [cls(spec, digit, power=1) for digit in range(1, 10)]
        if spec.step == 3 and not spec.is_youngest:
            pool += [cls(spec, 10 * digit, power=-1) for digit in range(1, 10)]
        return pool

    def read(self, series: Series) -> Iterable[Any]:
        """Here `:` divides, so `10,000 : 100` is the question and not its answer."""
        return () if ":" in series.signs else super().read(series)

    def show(self, words: Wording) -> View:
        sign = "×" if self.power > 0 else words("board.divided")
        factor = words.format_number(10 ** abs(self.power))
        shown = f"{words.format_number(self.number)} {sign} {factor} ="
        spare_digits = MOST_DECIMALS if self.spec.decimals else 0
        return View([[Text(shown, figures=True), self.blank(self.answer, words, spare_digits)]])

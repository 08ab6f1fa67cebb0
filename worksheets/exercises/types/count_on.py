"""`count-on`: the next number of a count in ones, tens, hundreds or tenths."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, digits_by_place, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import with_digit
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class CountOn(Question[Number]):
    skill = Skill.NEIGHBOURS
    usual = (4, 4, 4)
    takes_decimals = True

    numbers: tuple[Number, ...]

    @property
    def _stride(self) -> Number:
        return self.numbers[1] - self.numbers[0]

    @property
    def _place(self) -> int:
        return digits_by_place(max(self._stride, -self._stride))[0][1]

    @property
    def _crosses(self) -> bool:
        return digit_at(self.numbers[-1], self._place) == (9 if self._stride > 0 else 0)

    @property
    def answer(self) -> Number:
        return exact(self.numbers[-1] + self._stride)

    @mistake
    def no_carry(self) -> Number | None:
        is_due = self._crosses and self._stride > 0
        return with_digit(self.numbers[-1], self._place, "10") if is_due else None

    @mistake
    def jumps_to_round(self) -> Number | None:
        is_due = self._crosses and self._stride > 0
        return worth(count_at(self.answer, self._place), self._place) if is_due else None

    @mistake
    def no_borrow(self) -> Number | None:
        is_due = self._crosses and self._stride < 0
        return with_digit(self.numbers[-1], self._place, "9") if is_due else None

    @property
    def identity(self) -> Hashable:
        return self.numbers

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Most cross into the next place. Step 2 counts in larger places, and step 3 down too."""
        spec = draw.spec
        places = range(-spec.decimals, 0) or range(max(2, spec.digits - 1))
        place = draw.turn(places[:2] if spec.step == 1 else places[-3:])
        sign = -1 if spec.step == 3 and draw.index % 2 else 1
        last = spec.value(draw.number(spec.length))
        if draw.shape.below(4) and place < spec.digits - 1:
            last = with_digit(last, place, "9" if sign > 0 else "0")
        run = [exact(last + sign * worth(n, place)) for n in range(-2, 2)]
        return cls(spec, tuple(run[:-1])) if min(run) > 0 and max(run) < spec.limit else None

    def show(self, words: Wording) -> View:
        shown = "".join(f"{words.grouped(number)}\u00a0→ " for number in self.numbers)
        return View([[Text(shown.rstrip(), figures=True), self.blank(self.answer, words)]])

"""`count-on` asks for the next number of a count in ones, tens, hundreds or tenths."""

from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, digits_by_place, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import replace_digit
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class CountOn(Question[Number]):
    """The pupil sees three numbers of a count, up or down, and writes the fourth."""

    skill = Skill.NEIGHBOURS
    usual = (4, 4, 4)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True

    numbers: tuple[Number, ...]

    @property
    def _stride(self) -> Number:
        return self.numbers[1] - self.numbers[0]

    @property
    def _place(self) -> int:
        """Return the place that it counts in."""
        _, place = digits_by_place(max(self._stride, -self._stride))[0]
        return place

    @property
    def _needs_carry(self) -> bool:
        return self._stride > 0 and digit_at(self.numbers[-1], self._place) == 9

    @property
    def _needs_borrow(self) -> bool:
        return self._stride < 0 and digit_at(self.numbers[-1], self._place) == 0

    @property
    def answer(self) -> Number:
        return exact(self.numbers[-1] + self._stride)

    @mistake
    def no_carry(self) -> Number | None:
        return replace_digit(self.numbers[-1], self._place, "10") if self._needs_carry else None

    @mistake
    def jumps_to_round(self) -> Number | None:
        return worth(count_at(self.answer, self._place), self._place) if self._needs_carry else None

    @mistake
    def no_borrow(self) -> Number | None:
        return replace_digit(self.numbers[-1], self._place, "9") if self._needs_borrow else None

    @property
    def identity(self) -> Hashable:
        return self.numbers

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Most cross into the next place. Step 2 counts in larger places, and step 3 down too."""
        spec = draw.spec
        places = range(-spec.decimals, 0) if spec.decimals else range(max(2, spec.digits - 1))
        place = draw.in_turn(places[:2] if spec.step == 1 else places[-3:])
        counts_down = spec.step == 3 and draw.index % 2 == 1
        last_shown = spec.to_number(draw.number(spec.length))
        crosses = draw.shape_dice.below(4) > 0
        if crosses and place < spec.digits - 1:
            last_shown = replace_digit(last_shown, place, "0" if counts_down else "9")
        stride = worth(-1 if counts_down else 1, place)
        shown = tuple(exact(last_shown - strides_back * stride) for strides_back in (2, 1, 0))
        answer = last_shown + stride
        if all(0 < number < spec.limit for number in (*shown, answer)):
            return cls(spec, shown)
        return None

    @property
    def printed(self) -> tuple[Number, ...]:
        return self.numbers

    def show(self, words: Wording) -> View:
        shown = " ".join(f"{words.format_number(number)}\u00a0→" for number in self.numbers)
        return View([[Text(shown, figures=True), self.blank(self.answer, words)]])

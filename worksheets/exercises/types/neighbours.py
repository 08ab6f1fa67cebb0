"""`neighbours` asks for the whole numbers just before and just after a number."""

from collections.abc import Iterator
from typing import Any, Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar.forms import Series
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import rising_values, without_middle
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Neighbours(Question[tuple[int, int]]):
    """The number is printed between two blanks."""

    skill = Skill.NEIGHBOURS
    usual = (4, 6, 6)

    number: int

    def _count_trailing(self, digit: str) -> int:
        """Return how many times a digit stands at the end of the number."""
        digits = str(self.number)
        return len(digits) - len(digits.rstrip(digit))

    @property
    def answer(self) -> tuple[int, int]:
        return self.number - 1, self.number + 1

    @mistake
    def overcarries(self) -> tuple[int, int] | None:
        """The carry goes one place too far, so 3000 follows 2399."""
        nines = self._count_trailing("9")
        if nines == 0 or nines + 1 >= len(str(self.number)):
            return None
        unit = 10 ** (nines + 1)
        return self.number - 1, (self.number // unit + 1) * unit

    @mistake
    def no_carry(self) -> tuple[int, int] | None:
        nines = self._count_trailing("9")
        if nines == 0:
            return None
        return self.number - 1, int(f"{self.number // 10**nines}{10**nines}")

    @mistake
    def no_borrow(self) -> tuple[int, int] | None:
        zeros = self._count_trailing("0")
        if zeros == 0:
            return None
        return self.number + 10**zeros - 1, self.number + 1

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Most end in nines or in zeros: one at step 1, two at step 2, and then more."""
        length = draw.spec.digits
        ending = _choose_ending(draw)
        number = int(draw.number(length)[: length - len(ending)] + ending)
        return cls(draw.spec, number) if number + 1 < draw.spec.limit else None

    def read(self, series: Series) -> Iterator[Any]:
        """Read the two neighbours. The number itself may stand between them."""
        yield without_middle(rising_values(series, self.shown_by), self.number)

    def show(self, words: Wording) -> View:
        before, after = (self.blank(number, words) for number in self.answer)
        return View(
            [[before, Text(f"< {words.format_number(self.number)} <", figures=True), after]]
        )


def _choose_ending(draw: Draw[Q]) -> str:
    """Choose a number's last digits, like `99`, `00` or `01`. "" leaves them to chance."""
    spec = draw.spec
    length = spec.step if spec.step < 3 else draw.shape_dice.between(2, max(3, spec.digits - 2))
    length = min(length, spec.digits - 1)
    nines = "9" * length
    zeros = "0" * length
    if spec.step == 1:
        return draw.in_turn([nines, zeros, nines, ""])
    return draw.in_turn([nines, zeros, nines, zeros, "1".zfill(length), ""])

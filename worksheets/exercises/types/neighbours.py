"""`neighbours`: the whole numbers just before and just after a number."""

from collections.abc import Iterator
from typing import Any, Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import numbers_meant
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Neighbours(Question[tuple[int, int]]):
    skill = Skill.NEIGHBOURS
    usual = (4, 6, 6)

    number: int

    def _run_of(self, digit: str) -> int:
        return len(str(self.number)) - len(str(self.number).rstrip(digit))

    @property
    def answer(self) -> tuple[int, int]:
        return self.number - 1, self.number + 1

    @mistake
    def overcarries(self) -> tuple[int, int] | None:
        place = self._run_of("9") + 1
        if not 1 < place < len(str(self.number)):
            return None
        return self.number - 1, (self.number // 10**place + 1) * 10**place

    @mistake
    def no_carry(self) -> tuple[int, int] | None:
        nines = self._run_of("9")
        return (self.number - 1, int(f"{self.number // 10**nines}{10**nines}")) if nines else None

    @mistake
    def no_borrow(self) -> tuple[int, int] | None:
        zeros = self._run_of("0")
        return (self.number + 10**zeros - 1, self.number + 1) if zeros else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Most end in nines or in zeros: one at step 1, two at step 2, and then more."""
        length, step = draw.spec.digits, draw.spec.step
        ending = draw.turn(("9", "0", "9", "0", "1", "") if step > 1 else ("9", "0", "9", ""))
        run = min(length - 1, step if step < 3 else draw.shape.between(2, max(3, length - 2)))
        ending = (ending * run if ending != "1" else "1".rjust(run, "0")) if ending else ""
        number = draw.number(length)[: length - len(ending)] + ending
        return cls(draw.spec, int(number)) if int(number) + 1 < draw.spec.limit else None

    def meanings(self, text: str, words: Wording) -> Iterator[Any]:
        """The number itself may stand between the two."""
        for numbers in numbers_meant(text, self.spec):
            yield numbers[::2] if numbers[1:-1] == (self.number,) else numbers

    def show(self, words: Wording) -> View:
        before, after = (self.blank(number, words) for number in self.answer)
        return View([[before, Text(f"< {words.grouped(self.number)} <", figures=True), after]])

"""`round`: rounding to a given place. A half rounds up."""

from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import about_place, with_digit
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Round(Question[Number]):
    skill = Skill.ROUND
    usual = (4, 6, 6)
    takes_decimals = True

    number: Number
    place: int

    @property
    def _goes_up(self) -> bool:
        return digit_at(self.number, self.place - 1) >= 5

    @property
    def answer(self) -> Number:
        return worth(count_at(self.number, self.place) + self._goes_up, self.place)

    @mistake
    def truncates(self) -> Number:
        return worth(count_at(self.number, self.place), self.place)

    @mistake
    def no_carry(self) -> Number | None:
        carries = self._goes_up and digit_at(self.number, self.place) == 9
        return with_digit(self.truncates(), self.place, "10") if carries else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 underlines the place. Step 2 has a 9 to carry from, and step 3 halves too."""
        spec, shape = draw.spec, draw.shape
        places = range(1 - spec.decimals, 1) or range(1, spec.digits)
        place = draw.turn(places[-2:] if spec.step == 1 else places)
        at = spec.digits - 1 - place
        digits = list(draw.number(spec.length))
        goes_up = draw.index % 3 != 1
        digits[at + 1] = str(draw.dice.between(*((5, 9) if goes_up else (1, 4))))
        if spec.step > 1 and at and draw.index % 3 == 0:
            nines = min(at, spec.step - 1)
            digits[at + 1 - nines : at + 1] = "9" * nines
        elif spec.step == 3 and goes_up and shape.below(3):
            digits[at + 1 :] = "5".ljust(len(digits) - at - 1, "0")
        return cls(spec, exact(spec.value("".join(digits))), place)

    def show(self, words: Wording) -> View:
        shown = words.grouped(self.number)
        figures = [index for index, character in enumerate(shown) if character.isdigit()]
        underline = figures[self.spec.digits - 1 - self.place] if self.spec.step == 1 else None
        row = Text(shown, True, underline), Text(about_place("round.to", self.place, words))
        return View([[*row, self.blank(self.answer, words)]])

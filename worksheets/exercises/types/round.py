"""`round` asks for a number to be rounded to a given place."""

from decimal import Decimal
from typing import Self

from worksheets.basics.numbers import Number, count_at, decimals_of, digit_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import (
    digit_positions,
    place_phrase,
    replace_digit,
    rounding_places,
)
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Round(Question[Number]):
    """A half rounds up."""

    skill = Skill.ROUND
    usual = (4, 6, 6)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True

    number: Number
    place: int

    @property
    def _rounds_up(self) -> bool:
        return digit_at(self.number, self.place - 1) >= 5

    @property
    def answer(self) -> Number:
        count = count_at(self.number, self.place)
        return worth(count + 1 if self._rounds_up else count, self.place)

    @mistake
    def truncates(self) -> Number:
        return worth(count_at(self.number, self.place), self.place)

    @mistake
    def no_carry(self) -> Number | None:
        needs_carry = self._rounds_up and digit_at(self.number, self.place) == 9
        return replace_digit(self.truncates(), self.place, "10") if needs_carry else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 underlines the place. Step 2 has a 9 to carry from, and step 3 halves too."""
        spec = draw.spec
        places = rounding_places(spec)
        place = draw.in_turn(places[-2:] if spec.step == 1 else places)
        digits = draw.number(spec.length)
        kept = digits[: spec.digits - place]
        rounds_up = draw.index % 3 != 1
        deciding_digit = draw.dice.between(5, 9) if rounds_up else draw.dice.between(1, 4)
        dropped = str(deciding_digit) + digits[len(kept) + 1 :]
        if spec.step > 1 and len(kept) > 1 and draw.index % 3 == 0:
            nines = min(len(kept) - 1, spec.step - 1)
            kept = kept[:-nines] + "9" * nines
        elif spec.step == 3 and rounds_up and draw.shape_dice.below(3) > 0:
            dropped = "5".ljust(len(dropped), "0")
        return cls(spec, exact(spec.to_number(kept + dropped)), place)

    def show(self, words: Wording) -> View:
        shown = words.format_number(self.number)
        underline = None
        if self.spec.step == 1:
            underline = digit_positions(shown)[self.spec.digits - 1 - self.place]
        number = Text(shown, figures=True, underline=underline)
        question = Text(place_phrase("round.to", self.place, words))
        also = None
        if len(decimals_of(self.answer)) < -self.place:  # 39.957 to the tenth is 40.0 as well
            also = words.format_number(f"{Decimal(self.answer):.{-self.place}f}")
        return View([[number, question, self.blank(self.answer, words)]], also=also)

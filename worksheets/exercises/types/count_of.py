"""`count-of` asks how many tens or hundreds a number has altogether, or which digit is there."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, QuestionSpec
from worksheets.exercises.grammar.forms import Form, Quantity
from worksheets.exercises.question import Question, mistake, to_json_value
from worksheets.exercises.type_helpers.numerals import place_phrase
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Wanted(StrEnum):
    """This is what a question asks about a place: 4372 has 43 hundreds, and the digit 3 there."""

    COUNT = auto()
    DIGIT = auto()


class CountOf(Question[int]):
    """The count and the digit of a place are each the usual mistake for the other."""

    skill = Skill.COUNT_OF
    usual = (4, 4, 4)
    takes_working = True
    takes_decimals = True

    number: Number
    place: int
    wanted: Wanted

    @property
    def given(self) -> dict[str, object]:
        return {"number": to_json_value(self.number), "place": self.place, "ask": str(self.wanted)}

    @property
    def answer(self) -> int:
        return self.gives_count() if self.wanted == Wanted.COUNT else self.gives_digit()

    @mistake
    def gives_digit(self) -> int:
        return digit_at(self.number, self.place)

    @mistake
    def gives_count(self) -> int:
        return count_at(self.number, self.place)

    @mistake
    def gives_value(self) -> Number:
        return worth(self.gives_digit(), self.place)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 has counts of two digits, step 2 any, and step 3 more zeros.

        Every other item asks for a digit, or one trick would answer them all. The first two
        generators do so only at step 3.
        """
        spec = draw.spec
        places = _askable_places(spec)
        place = places[-1] if spec.step == 1 and spec.digits > 2 else draw.in_turn(places)
        zero_count = spec.length // 4 if spec.step > 1 else 0
        always_mixes = spec.generator > SECOND_GENERATOR
        if always_mixes and spec.step == 3 and spec.length > 2:
            zero_count += 1
        digits = draw.number(spec.length, draw.zero_places(spec.length, zero_count))
        asks_digit = (always_mixes or spec.step == 3) and draw.index % 2 == 1
        wanted = Wanted.DIGIT if asks_digit else Wanted.COUNT
        return cls(spec, exact(spec.to_number(digits)), place, wanted)

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        """Read `43`, or `43 hundreds` where hundreds are asked for."""
        if quantity.place is not None:
            yield worth(quantity.value, -self.place)
        if quantity.form != Form.UNITS and (quantity.place is None or quantity.place > 0):
            yield quantity.value

    def show(self, words: Wording) -> View:
        shown = words.format_number(self.number)
        question = Text(place_phrase(f"count-of.{self.wanted}", self.place, words, n=shown))
        return View([[question, self.blank(self.answer, words)]])


def _askable_places(spec: QuestionSpec) -> range:
    """Return the places to ask about, from the smallest."""
    if spec.decimals:
        return range(-spec.decimals, 0)
    if spec.digits == 2:
        return range(2)
    return range(1, spec.digits - 1)

"""`count-of`: how many tens or hundreds a number has altogether, and which digit stands there."""

from enum import StrEnum, auto
from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake, plain
from worksheets.exercises.responses import number_among_words
from worksheets.exercises.type_helpers.numerals import about_place
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Wanted(StrEnum):
    COUNT = auto()
    DIGIT = auto()


class CountOf(Question[int]):
    skill = Skill.COUNT_OF
    usual = (4, 4, 4)
    takes_decimals = True

    number: Number
    place: int
    wanted: Wanted

    @property
    def given(self) -> dict[str, object]:
        return {"number": plain(self.number), "place": self.place, "ask": str(self.wanted)}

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
        """Step 1 has answers of two digits, step 2 any, and step 3 asks for digits as well."""
        spec = draw.spec
        places = range(-spec.decimals, 0) or range(spec.digits > 2, max(2, spec.digits - 1))
        place = places[-1] if spec.step == 1 and spec.digits > 2 else draw.turn(places)
        zeros = draw.some_places(spec.length, spec.length // 4 * (spec.step > 1))
        wanted = Wanted.DIGIT if spec.step == 3 and draw.index % 2 else Wanted.COUNT
        return cls(spec, exact(spec.value(draw.number(spec.length, zeros))), place, wanted)

    def meanings(self, text: str, words: Wording) -> list[Number]:
        return number_among_words(text, self.spec)

    def show(self, words: Wording) -> View:
        shown = words.grouped(self.number)
        question = Text(about_place(f"count-of.{self.wanted}", self.place, words, n=shown))
        return View([[question, self.blank(self.answer, words)]])

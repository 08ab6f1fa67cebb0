"""`decimal-picture` asks how much of some strips or hundred squares is shaded."""

from math import ceil
from typing import Self

from worksheets.basics.numbers import Number
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.tenths import (
    PLACES,
    TENTHS,
    AmountQuestion,
    Asked,
    choose_parts,
    draw_part_count,
)
from worksheets.exercises.views import Part, Text, View, Wholes
from worksheets.wording import Wording


class DecimalPicture(AmountQuestion):
    """A strip shows tenths, and a hundred square shows hundredths."""

    usual = (2, 3, 3)

    shaded: int

    @property
    def part_count(self) -> int:
        return self.shaded

    @mistake
    def counts_unshaded(self) -> Number | None:
        return self.as_asked(self.parts - self.shaded) if self.shaded < self.parts else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 asks for a count of parts. Steps 2 and 3 ask for a decimal."""
        parts = choose_parts(draw)
        shaded = draw_part_count(draw, parts, most_wholes=3 if parts == TENTHS else 1)
        return cls(draw.spec, cls.asked_at(draw.spec), parts, shaded)

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        decimals = cls.adapt_spec(spec).decimals
        task = "count" if cls.asked_at(spec) == Asked.COUNT else "task"
        return [
            words(f"exercises.decimal-picture.{task}", decimals=decimals),
            words("exercises.decimal-picture.whole", decimals=decimals),
        ]

    def show(self, words: Wording) -> View:
        picture = Wholes(self.parts, ceil(self.shaded / self.parts), self.shaded)
        answer: list[Part] = [self.answer_blank(words)]
        if self.ask == Asked.COUNT:
            answer.append(Text(words.place_name(PLACES[self.parts])))
        return View([[picture], answer])

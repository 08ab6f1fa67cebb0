"""`bracket`: the round numbers on both sides of a number, or a number between two."""

from collections.abc import Hashable, Iterator
from typing import Any, Self

from worksheets.basics.numbers import Number, count_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import numbers_meant
from worksheets.exercises.type_helpers.numerals import about_place
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Bracket(Question[tuple[Number, Number] | Number]):
    """Given `between`, any number that fits is right, and the answer is one example."""

    skill = Skill.BRACKET
    usual = (3, 4, 4)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_COMPARE

    number: Number | None = None
    place: int | None = None
    between: tuple[Number, Number] | None = None

    def _around(self, number: Number) -> tuple[Number, Number]:
        place = self.place or 0
        count = count_at(number, place)
        return worth(count, place), worth(count + 1, place)

    @property
    def answer(self) -> tuple[Number, Number] | Number:
        if self.between:
            decimals = self.spec.decimals
            return worth(count_at(sum(self.between), -decimals) // 2, -decimals)
        return self._around(self.number or 0)

    @mistake
    def gives_neighbours(self) -> tuple[Number, Number] | None:
        unit = worth(1, -self.spec.decimals)
        return (exact(self.number - unit), exact(self.number + unit)) if self.number else None

    @mistake
    def drops_leading_digits(self) -> tuple[Number, Number] | None:
        return self._around(self.number % worth(10, self.place or 0)) if self.number else None

    @mistake
    def repeats_bound(self) -> Number | None:
        return self.between[1] if self.between else None

    @property
    def identity(self) -> Hashable:
        return self.between or self.number

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec, dice = draw.spec, draw.dice
        number = spec.value(draw.number(spec.length))
        places = range(1 - spec.decimals, 1) or range(1, spec.digits)
        # Under a low ceiling, the largest place would give most items one answer.
        largest = places[-1] - (spec.top_digit < 5 and not spec.decimals)
        place = largest if spec.step == 1 else draw.turn(places[-3:])
        if spec.step < 3:
            return cls(spec, number, place)
        if spec.decimals:  # no room between them, until one more decimal is thought of
            low = worth(count_at(number, 1 - spec.decimals), 1 - spec.decimals)
            return cls(spec, between=(low, exact(low + worth(1, 1 - spec.decimals))))
        edge = worth(count_at(number, place), place)
        return cls(spec, between=(edge - dice.between(1, 3), edge + dice.between(1, 3)))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        return [words(f"exercises.bracket.{'insert' if spec.step == 3 else 'task'}")]

    def meanings(self, text: str, words: Wording) -> Iterator[Any]:
        """What was printed may be written with it."""
        for numbers in numbers_meant(text, self.spec):
            if self.between:
                yield from (
                    numbers[1:2] if numbers[::2] == self.between else numbers * (len(numbers) == 1)
                )
            else:
                yield numbers[::2] if numbers[1:-1] == (self.number,) else numbers

    def accepts(self, meaning: Any) -> bool:
        if self.between:
            return bool(self.between[0] < meaning < self.between[1])
        return super().accepts(meaning)

    def show(self, words: Wording) -> View:
        if isinstance(answer := self.answer, tuple):
            below, above = (self.blank(number, words) for number in answer)
            number = Text(f"< {words.grouped(self.number or 0)} <", figures=True)
            question = Text(about_place("bracket.to", self.place or 0, words))
            return View([[question], [below, number, above]])
        low, high = map(words.grouped, self.between or ())
        row = Text(f"{low} <", True), self.blank(answer, words), Text(f"< {high}", True)
        return View([row], also=words("exercises.bracket.any"))

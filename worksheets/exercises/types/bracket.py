"""`bracket` asks for the round numbers on both sides of a number, or for a number between two."""

from collections.abc import Hashable, Iterator
from typing import Any, Self

from worksheets.basics.numbers import Number, count_at, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q, QuestionSpec
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form, Series
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import (
    place_phrase,
    rising_values,
    rounding_places,
    without_middle,
)
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording

Bounds = tuple[Number, Number]


class Bracket(Question[Bounds | Number]):
    """Either a `number` and a `place` are given, or the two numbers to go `between`.

    Given `between`, any number that fits is right, and the answer is one example.
    """

    skill = Skill.BRACKET
    usual = (3, 4, 4)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_COMPARE

    number: Number | None = None
    place: int | None = None
    between: Bounds | None = None

    def _round_numbers_around(self, number: Number) -> Bounds:
        place = self.place or 0
        count = count_at(number, place)
        return worth(count, place), worth(count + 1, place)

    @property
    def answer(self) -> Bounds | Number:
        if self.between:
            last_place = -self.spec.decimals
            halfway = count_at(sum(self.between), last_place) // 2
            return worth(halfway, last_place)
        return self._round_numbers_around(self.number or 0)

    @mistake
    def gives_neighbours(self) -> Bounds | None:
        if not self.number:
            return None
        unit = worth(1, -self.spec.decimals)
        return exact(self.number - unit), exact(self.number + unit)

    @mistake
    def drops_leading_digits(self) -> Bounds | None:
        if not self.number:
            return None
        return self._round_numbers_around(self.number % worth(10, self.place or 0))

    @mistake
    def repeats_bound(self) -> Number | None:
        return max(self.between) if self.between else None

    @property
    def identity(self) -> Hashable:
        return self.between or self.number

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Steps 1 and 2 give a number to bracket, and step 3 gives two to go between."""
        spec = draw.spec
        number = spec.to_number(draw.number(spec.length))
        place = _choose_place(draw)
        if spec.step < 3:
            return cls(spec, number, place)
        if spec.decimals:  # no room between them, until one more decimal is thought of
            second_last_place = 1 - spec.decimals
            low = worth(count_at(number, second_last_place), second_last_place)
            high = exact(low + worth(1, second_last_place))
        else:
            low, high = _draw_bounds(draw, worth(count_at(number, place), place), place)
            if high >= spec.limit and spec.generator > SECOND_GENERATOR:
                return None
        return cls(spec, between=(low, high))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        if spec.step == 3:
            return [words("exercises.bracket.insert")]
        return [
            words("exercises.bracket.task_decimals" if spec.decimals else "exercises.bracket.task")
        ]

    def read(self, series: Series) -> Iterator[Any]:
        """Read the answer, which may be written with the numbers that were printed."""
        numbers = rising_values(series, self.shown_by)
        if not self.between:
            yield without_middle(numbers, self.number)
        elif len(numbers) == 1:
            yield numbers[0]
        elif len(numbers) == 3 and (numbers[0], numbers[2]) == self.between:
            yield numbers[1]

    def accepts(self, meaning: Any) -> bool:
        if self.between:
            low, high = self.between
            return bool(low < meaning < high)
        return super().accepts(meaning)

    def show(self, words: Wording) -> View:
        answer = self.answer
        if isinstance(answer, tuple):
            below, above = (self.blank(bound, words) for bound in answer)
            number = Text(f"< {words.format_number(self.number or 0)} <", figures=True)
            question = Text(place_phrase("bracket.to", self.place or 0, words))
            return View([[question], [below, number, above]])
        low, high = map(words.format_number, self.between or ())
        row = (
            Text(f"{low} <", figures=True),
            self.blank(answer, words),
            Text(f"< {high}", figures=True),
        )
        return View([row], also=words("exercises.bracket.any"))


def _draw_bounds(draw: Draw[Q], round_number: Number, place: int) -> Bounds:
    """Draw bounds like 4298 and 4301, then 4300 and 4400, and then 4280 and 4310."""
    turn = draw.index % 3 if draw.spec.generator > SECOND_GENERATOR else 0
    if turn == 1:
        return round_number, round_number + worth(1, place)
    unit = worth(1, place - 1) if turn == 2 else 1
    low = round_number - unit * draw.dice.between(1, 3)
    return low, round_number + unit * draw.dice.between(1, 3)


def _choose_place(draw: Draw[Q]) -> int:
    """Choose the largest place at step 1, and else each of the three largest in turn."""
    spec = draw.spec
    places = rounding_places(spec)
    if spec.step > 1:
        return draw.in_turn(places[-3:])
    # Under a low ceiling, the largest place would give most items one answer.
    if spec.top_digit < 5 and not spec.decimals:
        return places[-1] - 1
    return places[-1]

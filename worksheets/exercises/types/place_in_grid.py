"""`place-in-grid`: writing a number into a place-value chart."""

import re
from collections.abc import Sequence
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, digits_by_place, exact
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import number_meant
from worksheets.exercises.type_helpers.numerals import read_back
from worksheets.exercises.views import Chart, ChartHead, Part, Text, View
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording


class PlaceInGrid(Question[str]):
    skill = Skill.DIGIT_VALUE
    usual = (3, 4, 4)
    share = (0, 4)
    example_index = None
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    number: Number
    columns: int
    places: tuple[tuple[int, int], ...] | None = None  # (digit, place), shown for the number
    example: Number | None = None
    decimals: int | None = None  # of the columns

    def _row(self, number: Number) -> str:
        decimals = decimals_of(number).ljust(self.spec.decimals, EMPTY)
        return f"{int(number)}{decimals}".rjust(self.columns, EMPTY)

    @property
    def answer(self) -> str:
        return self._row(self.number)

    @mistake
    def starts_left(self) -> str:
        return self.answer.strip(EMPTY).ljust(self.columns, EMPTY)

    @mistake
    def ends_right(self) -> str:
        return self.answer.strip(EMPTY).rjust(self.columns, EMPTY)

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(str(number) for number in (self.number, self.example) if number)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        if (number := cls._decimal(draw) if spec.decimals else cls._whole(draw)) is None:
            return None
        places = example = None
        if spec.step == 3:
            rising = digits_by_place(number)[::-1]
            mixed = draw.dice.shuffled(rising)
            places = tuple(rising if mixed == rising[::-1] else mixed)
        elif spec.step == 1 and draw.index == 0:
            # Nearly all questions have a zero, so an example without one answers none.
            example = spec.value(draw.number(max(2, spec.length - 1)))
        if example == number:
            return None
        return cls(spec, number, spec.length, places, example, spec.decimals or None)

    @classmethod
    def _whole(cls, draw: Draw[Self]) -> int | None:
        columns = draw.spec.digits
        if columns == 2:
            return int(draw.number(*draw.turn([(2, []), (2, [0]), (1, []), (2, [])])))
        length = draw.turn(range(max(2, columns - 2), columns + 1))
        zero = 0 if draw.index % 2 or length == 2 else draw.shape.between(1, length - 2)
        more = draw.some_places(length, length // 3) if length > 4 else []
        number = draw.number(length, [zero, *more])
        return int(number) if draw.wants(number) else None

    @classmethod
    def _decimal(cls, draw: Draw[Self]) -> Number:
        """It need fill the chart on neither side."""
        spec = draw.spec
        length, places = spec.digits - draw.index % 2, draw.turn(range(1, spec.decimals + 1))
        whole = draw.number(spec.length)[:length]
        return read_back(
            f"{whole}.{draw.number(places, [places - 1] * (draw.index % 3 == 1 < places))}"
        )

    def meanings(self, text: str, words: Wording) -> list[str]:
        """The row with a sign for each empty square, or a number that stands in its place."""
        row = re.sub("[□_]", EMPTY, text)
        return [row, *(self._row(exact(number)) for number in number_meant(text, self.spec))]

    def is_alike(self, meaning: str, answer: str) -> bool:
        """A 0 after the last decimal changes nothing."""
        cut = self.columns - self.spec.decimals
        rows = [(row[:cut], row[cut:].rstrip(f"0{EMPTY}"), len(row)) for row in (meaning, answer)]
        return rows[0] == rows[1]

    def from_slots(self, held: Sequence[str], words: Wording) -> str:
        return held[0].ljust(self.columns).replace(" ", "□") if held[0].strip() else ""

    def show(self, words: Wording) -> View:
        label, decimals = Text(words.grouped(self.number), figures=True), self.spec.decimals
        if self.places:
            lists = {n: "terms_one" if n == 1 else "terms" for n, _ in self.places}
            terms = (f"{n} {words.place(place, lists[n])}" for n, place in self.places)
            label = Text(", ".join(term.replace(" ", "\u00a0") for term in terms))
        example: list[Part] = []
        if done := self.example:
            example = [Text(words.grouped(done), True), Chart(self._row(done), decimals=decimals)]
        return View(
            [[label, Chart(self.answer, secret=True, decimals=decimals)]],
            head=[Text(""), ChartHead(self.columns, decimals)],
            example=example,
        )

    def slip(self, wrong: str, words: Wording) -> str:
        return wrong.replace(EMPTY, "□")

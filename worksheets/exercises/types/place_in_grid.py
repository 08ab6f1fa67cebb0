"""`place-in-grid`: writing a number into a place-value chart."""

from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Chart, ChartHead, Part, Text, View
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording


class PlaceInGrid(Question[str]):
    skill = Skill.DIGIT_VALUE
    usual = (3, 4, 4)
    share = (0, 4)
    example_index = None

    number: int
    columns: int
    places: tuple[tuple[int, int], ...] | None = None  # (digit, place), shown for the number
    example: int | None = None

    @property
    def answer(self) -> str:
        return str(self.number).rjust(self.columns, EMPTY)

    @mistake
    def starts_left(self) -> str:
        return str(self.number).ljust(self.columns, EMPTY)

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(str(number) for number in (self.number, self.example) if number)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        columns = draw.ask.digits
        length = draw.turn(range(max(2, columns - 2), columns + 1))
        zero = 0 if draw.index % 2 or length == 2 else draw.shape.between(1, length - 2)
        more = draw.some_places(length, length // 3) if length > 4 else []
        number = draw.number(length, [zero, *more])
        if not draw.wants(number):
            return None
        places = example = None
        if draw.ask.step == 3:
            rising = [(int(d), place) for place, d in enumerate(reversed(number)) if d != "0"]
            mixed = draw.dice.shuffled(rising)
            places = tuple(rising if mixed == rising[::-1] else mixed)
        elif draw.ask.step == 1 and draw.index == 0:
            # No question of the same length is without a zero, so the example answers none.
            example = int(draw.number(columns - 1))
        return cls(draw.ask, int(number), columns, places, example)

    def show(self, words: Wording) -> View:
        label = Text(words.grouped(self.number), figures=True)
        if self.places:
            keys = {n: "terms_one" if n == 1 else "terms" for n, _ in self.places}
            terms = (f"{n} {words(f'board.{keys[n]}.{place}')}" for n, place in self.places)
            label = Text(", ".join(term.replace(" ", "\u00a0") for term in terms))
        example: list[Part] = []
        if done := self.example:
            example = [
                Text(words.grouped(done), figures=True),
                Chart(str(done).rjust(self.columns, EMPTY)),
            ]
        return View(
            [[label, Chart(self.answer, secret=True)]],
            self.wrong and self.wrong.replace(EMPTY, "□"),
            head=[Text(""), ChartHead(self.columns)],
            example=example,
        )

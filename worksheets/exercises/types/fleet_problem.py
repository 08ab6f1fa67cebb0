"""`fleet-problem`: word problems about the fleet, which place value solves."""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import Self

from worksheets.basics.numbers import Number, count_at, digit_at, dotted, exact, with_point, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import number_among_words
from worksheets.exercises.type_helpers.numerals import read_back
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Story(StrEnum):
    TOTAL = auto()  # `number` full holders of `size` things, and some `loose`
    FULL = auto()  # how many holders `number` things fill
    LEFT = auto()  # and how many things are then left over
    NEEDED = auto()  # how many holders all the things need
    MISSING = auto()  # how many more things would fill the last
    MANY = auto()  # `size` times the measure `number`
    SHARED = auto()  # the measure `number` in `size` equal parts


_WHOLE = (
    (Story.TOTAL, Story.FULL),
    (Story.NEEDED, Story.TOTAL, Story.LEFT),
    (Story.NEEDED, Story.MISSING, Story.TOTAL),
)
_MEASURES = ((Story.MANY,), (Story.MANY, Story.SHARED), (Story.SHARED, Story.MANY, Story.SHARED))
_SETTINGS = ("coins", "biscuits", "sailors")
_MOST_SAILORS = 4  # digits


class FleetProblem(Question[Number]):
    """No count in a story is 1 or a round million, which would need another grammar."""

    skill = Skill.PROBLEMS
    usual = (2, 3, 3)
    in_assessment = 2
    lengths = range(2, 8)
    takes_decimals = True

    story: Story
    setting: str
    number: Number
    size: int
    loose: int | None = None

    @property
    def answer(self) -> Number:
        number, size = self.number, self.size
        full, left = int(number // size), number % size
        return {
            Story.TOTAL: number * size + (self.loose or 0),
            Story.FULL: full,
            Story.LEFT: left,
            Story.NEEDED: full + 1,
            Story.MISSING: size - left,
            Story.MANY: exact(number * size),
            Story.SHARED: worth(number, -self._place),
        }[self.story]

    @property
    def _place(self) -> int:
        return len(str(self.size)) - 1

    @mistake
    def ignores_remainder(self) -> int | None:
        return count_at(self.number, self._place) if self.story == Story.NEEDED else None

    @mistake
    def gives_digit(self) -> int | None:
        counts = self.story in (Story.NEEDED, Story.FULL)
        return digit_at(self.number, self._place) if counts else None

    @mistake
    def juxtaposes(self) -> int | None:
        return int(f"{self.number}{self.loose}") if self.story == Story.TOTAL else None

    @mistake
    def answers_another_question(self) -> Number | None:
        full, left = count_at(self.number, self._place), self.number % self.size
        return {Story.LEFT: full, Story.MISSING: left}.get(self.story)

    @mistake
    def appends_zero(self) -> Number | None:
        zeros = "0" * self._place
        return read_back(dotted(self.number) + zeros) if self.story == Story.MANY else None

    @mistake
    def goes_the_wrong_way(self) -> Number | None:
        return exact(self.number * self.size) if self.story == Story.SHARED else None

    @property
    def identity(self) -> Hashable:
        return self.story, self.number, self.loose

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec, dice = draw.spec, draw.dice
        if spec.decimals:
            story, size = (
                draw.turn(_MEASURES[spec.step - 1]),
                draw.shape.pick((10, 100)[: spec.step]),
            )
            places = min(2, spec.decimals)
            each = with_point(draw.number(1) + draw.number(places), places)
            number = each if story == Story.MANY else exact(each * size)
            return cls(
                spec, story, ("rope", "oil")[(draw.index + draw.index // 2) % 2], number, size
            )
        story = draw.turn(_WHOLE[spec.step - 1])
        setting = dice.pick(_SETTINGS[: 2 + (spec.digits <= _MOST_SAILORS)])
        if any(other.setting == setting for other in draw.earlier[-1:]):
            return None
        place = draw.shape.pick(range(1, max(2, min(4, spec.digits - 1)))[-2:])
        size, number = 10**place, int(draw.number(spec.digits, [place - 1] * (place > 1)))
        full, left = divmod(number, size)
        if story != Story.TOTAL:
            return cls(spec, story, setting, number, size)
        if spec.step == 3:
            full, left = full - 1, left + size
        return cls(spec, story, setting, full, size, left) if min(full, left) > 1 else None

    def meanings(self, text: str, words: Wording) -> list[Number]:
        return number_among_words(text, self.spec)

    def show(self, words: Wording) -> View:
        facts = {"n": self.number, "size": self.size, "loose": self.loose or 0}
        values = {name: words.grouped(number) for name, number in facts.items()}
        text = words(f"exercises.fleet-problem.{self.setting}_{self.story}", **values)
        return View([[Text(text), self.blank(self.answer, words, spare=bool(self.spec.decimals))]])

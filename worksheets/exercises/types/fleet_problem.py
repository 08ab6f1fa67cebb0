"""`fleet-problem` sets word problems about the fleet, which place value solves."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum, auto
from typing import Self

from worksheets.basics.numbers import (
    Number,
    count_at,
    digit_at,
    exact,
    format_plain,
    insert_point,
    worth,
)
from worksheets.basics.text import fold
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.grammar.forms import Form, Quantity
from worksheets.exercises.grammar.lexicon import own_words
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import parse_dotted
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Story(StrEnum):
    """A story says what a problem gives and what it asks."""

    TOTAL = auto()  # `number` full holders of `size` things, and some `loose`
    FULL = auto()  # how many holders `number` things fill
    LEFT = auto()  # and how many things are then left over
    NEEDED = auto()  # how many holders all the things need
    MISSING = auto()  # how many more things would fill the last
    MANY = auto()  # `size` times the measure `number`
    SHARED = auto()  # the measure `number` in `size` equal parts


# The stories of each step: whole numbers count things, and decimals measure them.
_COUNTING_STORIES = {
    1: (Story.TOTAL, Story.FULL),
    2: (Story.NEEDED, Story.TOTAL, Story.LEFT),
    3: (Story.NEEDED, Story.MISSING, Story.TOTAL),
}
_MEASURING_STORIES = {
    1: (Story.MANY,),
    2: (Story.MANY, Story.SHARED),
    3: (Story.SHARED, Story.MANY, Story.SHARED),
}
_MEASURING_SETTINGS = ("rope", "oil", "oil", "rope")  # so that each meets each of two stories
_MOST_SAILOR_DIGITS = 4


class FleetProblem(Question[Number]):
    """No count in a story is 1 or a round million, which would need another grammar."""

    skill = Skill.PROBLEMS
    usual = (2, 3, 3)
    takes_working = True
    assessment_items = 2
    lengths = range(2, 8)
    takes_decimals = True

    story: Story
    setting: str
    number: Number
    size: int
    loose: int | None = None

    @property
    def _size_place(self) -> int:
        """Return the place whose unit is `size`: 2 for holders of 100."""
        return len(str(self.size)) - 1

    @property
    def _full_holders(self) -> int:
        return count_at(self.number, self._size_place)

    @property
    def _left_over(self) -> Number:
        return self.number % self.size

    @property
    def answer(self) -> Number:
        match self.story:
            case Story.TOTAL:
                return self.number * self.size + (self.loose or 0)
            case Story.FULL:
                return self._full_holders
            case Story.LEFT:
                return self._left_over
            case Story.NEEDED:
                return self._full_holders + 1
            case Story.MISSING:
                return self.size - self._left_over
            case Story.MANY:
                return exact(self.number * self.size)
            case Story.SHARED:
                return worth(self.number, -self._size_place)

    @mistake
    def ignores_remainder(self) -> int | None:
        return self._full_holders if self.story == Story.NEEDED else None

    @mistake
    def gives_digit(self) -> int | None:
        counts_holders = self.story in (Story.NEEDED, Story.FULL)
        return digit_at(self.number, self._size_place) if counts_holders else None

    @mistake
    def juxtaposes(self) -> int | None:
        return int(f"{self.number}{self.loose}") if self.story == Story.TOTAL else None

    @mistake
    def answers_another_question(self) -> Number | None:
        if self.story == Story.LEFT:
            return self._full_holders
        if self.story == Story.MISSING:
            return self._left_over
        return None

    @mistake
    def appends_zero(self) -> Number | None:
        zeros = "0" * self._size_place
        return parse_dotted(format_plain(self.number) + zeros) if self.story == Story.MANY else None

    @mistake
    def goes_the_wrong_way(self) -> Number | None:
        return exact(self.number * self.size) if self.story == Story.SHARED else None

    @property
    def identity(self) -> Hashable:
        return self.story, self.number, self.loose

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        return cls._draw_measuring(draw) if draw.spec.decimals else cls._draw_counting(draw)

    @classmethod
    def _draw_measuring(cls, draw: Draw[Self]) -> Self:
        spec = draw.spec
        story = draw.in_turn(_MEASURING_STORIES[spec.step])
        setting = _MEASURING_SETTINGS[draw.index % len(_MEASURING_SETTINGS)]
        size = draw.shape_dice.pick([10] if spec.step == 1 else [10, 100])
        decimals = min(2, spec.decimals)
        portion = insert_point(draw.number(1) + draw.number(decimals), decimals)
        number = portion if story == Story.MANY else exact(portion * size)
        return cls(spec, story, setting, number, size)

    @classmethod
    def _draw_counting(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        story = draw.in_turn(_COUNTING_STORIES[spec.step])
        settings = ["coins", "biscuits"]
        if spec.digits <= _MOST_SAILOR_DIGITS:
            settings.append("sailors")
        setting = draw.dice.pick(settings)
        if draw.earlier and draw.earlier[-1].setting == setting:
            return None
        # A holder takes 10, 100 or 1000 things: one of the two largest that suit the numbers.
        places = [place for place in (1, 2, 3) if place < spec.digits - 1] or [1]
        place = draw.shape_dice.pick(places[-2:])
        size = 10**place
        zeros = [place - 1] if place > 1 else []
        number = int(draw.number(spec.digits, zeros))
        if story != Story.TOTAL:
            return cls(spec, story, setting, number, size)
        full, loose = divmod(number, size)
        if spec.step == 3:  # the loose things would fill one more holder
            full -= 1
            loose += size
        return cls(spec, story, setting, full, size, loose) if min(full, loose) > 1 else None

    def takes_label(self, label: Sequence[str], words: Wording) -> bool:
        """Any things may be counted, but a measure must be the story's own."""
        measures = own_words(self.spec.language, "measures")
        own = measures & set(fold(self._text(words)).split())
        return set(label) & measures <= own | {measure[0] for measure in own}

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        if quantity.form == Form.FIGURES or not self.spec.decimals:  # `1 m 57` is no 1,057
            yield quantity.value

    def _text(self, words: Wording) -> str:
        return words(
            f"exercises.fleet-problem.{self.setting}_{self.story}",
            n=words.format_number(self.number),
            size=words.format_number(self.size),
            loose=words.format_number(self.loose or 0),
        )

    def show(self, words: Wording) -> View:
        spare_digits = 1 if self.spec.decimals else 0
        return View([[Text(self._text(words)), self.blank(self.answer, words, spare_digits)]])

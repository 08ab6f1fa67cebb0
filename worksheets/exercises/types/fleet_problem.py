"""`fleet-problem` sets word problems about a child's life and the sea, which place value solves."""

from collections.abc import Hashable, Iterator, Sequence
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
from worksheets.exercises.draw import SECOND_GENERATOR, Draw
from worksheets.exercises.grammar.forms import Form, Quantity
from worksheets.exercises.grammar.lexicon import own_words
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import parse_dotted
from worksheets.exercises.type_helpers.stories import SETTINGS_BY_NAME, Story, draw_problem
from worksheets.exercises.views import Part, Text, View
from worksheets.wording import Wording

# The stories of each step in the first two generators, whose settings are all about the fleet.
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
_PRODUCT = "{count} × {size} = {product}"
_GROUPING = "{n} = {full} × {size} + {rest}"
_WORKINGS = {
    Story.TOTAL: (_PRODUCT, "{product} + {other} = {answer}"),
    Story.FULL: (_GROUPING,),
    Story.LEFT: (_GROUPING,),
    Story.NEEDED: (_GROUPING, "{full} + 1 = {answer}"),
    Story.MISSING: (_GROUPING, "{size} − {rest} = {answer}"),
    Story.MANY: (_PRODUCT,),
    Story.SHARED: ("{n} {divided} {size} = {answer}",),
    Story.MORE: (_PRODUCT, "{other} + {product} = {answer}"),
    Story.LESS: (_PRODUCT, "{other} − {product} = {answer}"),
    Story.MIXED: (_PRODUCT, "{product} + {loose} × {small} = {answer}"),
    Story.JOINED: ("{loose}/{size} = {parts}", "{n} + {parts} = {answer}"),
    Story.REMAINS: (_PRODUCT, "{other} − {product} = {answer}"),
}
_MOST_REPEATED_TERMS = 5
_BLANK = "\0"  # stands for the blank while a sentence is cut in two


class FleetProblem(Question[Number]):
    """No count in a story is 1 or a round million, which would need another grammar."""

    skill = Skill.PROBLEMS
    usual = (2, 3, 3)
    takes_working = True
    is_word_problem = True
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
    def _product(self) -> Number:
        """Return what the equal groups of a story make together."""
        counts_loose = self.story in (Story.MORE, Story.LESS)
        return exact(((self.loose or 0) if counts_loose else self.number) * self.size)

    @property
    def _other_term(self) -> Number:
        """Return what a story of two steps adds to the product, or takes the product from."""
        loose = self.loose or 0
        match self.story:
            case Story.MORE | Story.LESS:
                return self.number
            case Story.MIXED:
                return loose * self.size // 10
            case _:
                return loose

    @property
    def answer(self) -> Number:
        match self.story:
            case Story.TOTAL | Story.MORE | Story.MIXED:
                return self._product + self._other_term
            case Story.LESS | Story.REMAINS:
                return exact(self._other_term - self._product)
            case Story.JOINED:
                return self.number + worth(self.loose or 0, -self._size_place)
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
    def juxtaposes(self) -> Number | None:
        if self.story == Story.JOINED:
            return parse_dotted(f"{self.number}.{self.loose}")
        gives_two_counts = self.story in (Story.TOTAL, Story.MIXED)
        return int(f"{self.number}{self.loose}") if gives_two_counts else None

    @mistake
    def answers_another_question(self) -> Number | None:
        if self.story == Story.LEFT:
            return self._full_holders
        if self.story == Story.MISSING:
            return self._left_over
        return self._product if self.story in (Story.MORE, Story.LESS, Story.REMAINS) else None

    @mistake
    def appends_zero(self) -> Number | None:
        zeros = "0" * self._size_place
        return parse_dotted(format_plain(self.number) + zeros) if self.story == Story.MANY else None

    @mistake
    def goes_the_wrong_way(self) -> Number | None:
        return exact(self.number * self.size) if self.story == Story.SHARED else None

    @mistake
    def ignores_size(self) -> Number | None:
        loose = self.loose or 0
        if self.story in (Story.MORE, Story.MIXED):
            return self.number + loose
        if self.story == Story.LESS:
            return self.number - loose
        return loose - self.number if self.story == Story.REMAINS else None

    @property
    def identity(self) -> Hashable:
        return self.story, self.number, self.loose

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        if draw.spec.generator > SECOND_GENERATOR:
            problem = draw_problem(draw, [item.setting for item in draw.earlier])
            return cls(draw.spec, *problem) if problem else None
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
        own = measures & set(fold(self._asking_text(words)).split())
        return set(label) & measures <= own | {measure[0] for measure in own}

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        if quantity.form == Form.FIGURES or not self.spec.decimals:  # `1 m 57` is no 1,057
            yield quantity.value

    def _format(self, number: Number, words: Wording) -> str:
        """Write a number. Where hundredths are known, a price has both of its decimals."""
        setting = SETTINGS_BY_NAME.get(self.setting)
        has_cents = setting and setting.is_money and self.spec.decimals > 1
        return words.format_number(f"{number:.2f}" if has_cents and number % 1 else number)

    def _text(self, words: Wording) -> str:
        if self.setting in SETTINGS_BY_NAME:
            phrase = f"problems.{self.setting}.{self.story}"
        else:
            phrase = f"exercises.fleet-problem.{self.setting}_{self.story}"
        return words(
            phrase,
            n=self._format(self.number, words),
            size=words.format_number(self.size),
            small=words.format_number(self.size // 10),
            loose=words.format_number(self.loose or 0),
            boy=self._child("boys", words),
            girl=self._child("girls", words),
        )

    def _child(self, kind: str, words: Wording) -> str:
        """Return a name, which changes with the numbers."""
        names = words(f"exercises.fleet-problem.{kind}").split() or [""]
        return names[(int(self.number * 100) + (self.loose or 0)) % len(names)]

    def _answer_sentence(self, words: Wording) -> tuple[str, str]:
        """Return the words before the answer and after it."""
        sentence = words(f"problems.{self.setting}.{self.story}_answer", answer=_BLANK)
        before, _, after = sentence.partition(_BLANK)
        return before.strip(), after.replace(_BLANK, "").strip()

    def _asking_text(self, words: Wording) -> str:
        """Return the words that name the answer's unit. What is given may be in another."""
        text = self._text(words)
        if self.setting not in SETTINGS_BY_NAME:
            return text
        return " ".join([text.rpartition(". ")[2], *self._answer_sentence(words)])

    def working(self, words: Wording) -> list[str]:
        """Return the one or two calculations that solve the problem."""
        loose = self.loose or 0
        count = loose if self.story in (Story.MORE, Story.LESS) else self.number
        adds_groups = self.story in (Story.TOTAL, Story.MORE, Story.LESS, Story.MIXED)
        if self.spec.is_youngest and adds_groups:
            return self._working_without_products(int(count), words)
        values = {
            "n": self.number,
            "size": self.size,
            "loose": loose,
            "count": count,
            "product": self._product,
            "other": self._other_term,
            "full": self._full_holders,
            "rest": self._left_over,
            "small": self.size // 10,
            "parts": worth(loose, -self._size_place),
            "answer": self.answer,
        }
        texts = {name: self._format(value, words) for name, value in values.items()}
        divided = words("board.divided")
        return [line.format(**texts, divided=divided) for line in _WORKINGS[self.story]]

    def _working_without_products(self, count: int, words: Wording) -> list[str]:
        groups = _add_groups(count, self._size_place, words)
        if self.story == Story.MIXED:
            smaller = _add_groups(self.loose or 0, self._size_place - 1, words)
            groups = words("working.then", first=groups, second=smaller)
        terms = [self._product, self._other_term]
        if self.story in (Story.MORE, Story.LESS):
            terms.reverse()
        sign = " − " if self.story == Story.LESS else " + "
        total = sign.join(map(words.format_number, terms))
        return [groups, f"{total} = {words.format_number(self.answer)}"]

    def show(self, words: Wording) -> View:
        text = Text(self._text(words))
        spare_digits = 1 if self.spec.decimals else 0
        blank = self.blank(self.answer, words, spare_digits)
        if self.setting not in SETTINGS_BY_NAME:
            return View([[text, blank]])
        before, after = self._answer_sentence(words)
        blank = blank._replace(answer=self._format(self.answer, words))
        sentence: list[Part] = [Text(before), blank, Text(after)]
        return View([[text], [part for part in sentence if part != Text("")]])


def _add_groups(count: int, place: int, words: Wording) -> str:
    """Return `10 + 10 + 10 = 30`, or `8 tens = 80` where the sum would be long."""
    if count <= _MOST_REPEATED_TERMS:
        groups = " + ".join([words.format_number(worth(1, place))] * count)
    else:
        groups = words.count_of_place(count, place)
    return f"{groups} = {words.format_number(worth(count, place))}"

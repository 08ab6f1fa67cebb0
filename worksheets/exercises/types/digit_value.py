"""`digit-value`: what one digit of a number is worth."""

import re
from collections.abc import Hashable
from typing import Self

from worksheets.basics.numbers import Number, digit_at, dotted, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import named_in, number_among_words, numbers_meant
from worksheets.exercises.views import Chart, ChartHead, Text, View
from worksheets.wording import Wording


class DigitValue(Question[Number]):
    skill = Skill.DIGIT_VALUE
    usual = (4, 6, 6)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    number: Number
    place: int

    @property
    def digit(self) -> int:
        return digit_at(self.number, self.place)

    @property
    def answer(self) -> Number:
        return worth(self.digit, self.place)

    @mistake
    def ignores_place(self) -> int:
        return self.digit

    @mistake
    def mirrors_place(self) -> Number | None:
        return worth(self.digit, -self.place) if self.place < 0 else None

    @property
    def used(self) -> tuple[str, ...]:
        return (dotted(self.number).replace(".", ""),)

    @classmethod
    def _about(cls, spec: QuestionSpec, digits: str, position: int) -> Self:
        return cls(spec, spec.value(digits), position - spec.decimals)

    @property
    def identity(self) -> Hashable:
        return self.number, self.place

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.spec.length
        if draw.spec.step == 3 and draw.index % 6 < (4 if length > 2 else 2):
            return cls._repeated_digit(draw)
        place = draw.turn(range(length))
        zero_is_due = draw.index > 0 and all(other.answer for other in draw.earlier)
        if zero_is_due and (place < length - 1 or draw.spec.step == 3):
            place = min(place, length - 2)
            zeros = [place]
        else:
            zeros = [place - 1] if place and draw.shape.below(3) else []
        number = draw.number(length, zeros)
        return cls._about(draw.spec, number, place) if draw.wants(number) else None

    @classmethod
    def _repeated_digit(cls, draw: Draw[Self]) -> Self | None:
        """Two questions about one number, whose digit stands in two places."""
        length = draw.spec.length
        if draw.index % 2 and draw.earlier:
            number, asked = draw.earlier[-1].used[0], draw.earlier[-1].place + draw.spec.decimals
            twins = (
                p for p in range(length) if p != asked and number[-1 - p] == number[-1 - asked]
            )
            if (twin := next(twins, None)) is not None:
                return cls._about(draw.spec, number, twin)
        first, second = draw.turn(range(length), every=2), draw.shape.below(length - 1)
        second += second >= first
        free = [place for place in range(length - 1) if place not in (first, second)]
        digits = list(draw.number(length, draw.shape.shuffled(free)[: length > 3]))
        digits[-1 - min(first, second)] = digit = digits[-1 - max(first, second)]
        number = "".join(digits)
        return (
            cls._about(draw.spec, number, first)
            if number.count(digit) == 2 and draw.wants(number)
            else None
        )

    def meanings(self, text: str, words: Wording) -> list[Number]:
        """`300`, `3 × 100` or `3 hundreds`."""
        places = range(-self.spec.decimals, self.spec.digits)
        names = {words.place_name(place, n): str(place) for place in places for n in (1, 2)}
        names |= {words.place(self.place): str(self.place)}
        if named := named_in(re.sub("(?<=[0-9])(?=[^0-9])", " ", text), names):
            return [worth(n, int(named[0])) for n in number_among_words(text, self.spec)]
        return [numbers[0] for numbers in numbers_meant(text, self.spec) if len(numbers) == 1]

    def show(self, words: Wording) -> View:
        digits, decimals = self.used[0], self.spec.decimals
        at, blank = len(digits) - 1 - self.place - decimals, self.blank(self.answer, words)
        if self.spec.step == 1:
            chart = Chart(digits, underline=at, decimals=decimals)
            return View([[chart, blank]], head=[ChartHead(len(digits), decimals), Text("")])
        shown = words.grouped(self.number)
        position = [index for index, character in enumerate(shown) if character.isdigit()][at]
        return View([[Text(shown, figures=True, underline=position), blank]])

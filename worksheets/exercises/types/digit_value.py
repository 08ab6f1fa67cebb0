"""`digit-value`: what one digit of a number is worth."""

from collections.abc import Hashable
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import room_for
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Blank, Chart, ChartHead, Text, View
from worksheets.wording import Wording


class DigitValue(Question[int]):
    skill = Skill.DIGIT_VALUE
    usual = (4, 6, 6)

    number: int
    place: int

    @property
    def digit(self) -> int:
        return int(str(self.number)[-1 - self.place])

    @property
    def answer(self) -> int:
        return int(self.digit * 10**self.place)

    @mistake
    def ignores_place(self) -> int:
        return self.digit

    @property
    def identity(self) -> Hashable:
        return self.number, self.place

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.ask.digits
        if draw.ask.step == 3 and draw.index % 6 < 4:
            return cls._repeated_digit(draw)
        place = draw.turn(range(length))
        zero_is_due = draw.index > 0 and all(other.answer for other in draw.earlier)
        if zero_is_due and (place < length - 1 or draw.ask.step == 3):
            place = min(place, length - 2)
            zeros = [place]
        else:
            zeros = [place - 1] if place and draw.shape.below(3) else []
        number = draw.number(length, zeros)
        return cls(draw.ask, int(number), place) if draw.wants(number) else None

    @classmethod
    def _repeated_digit(cls, draw: Draw[Self]) -> Self | None:
        """Two questions about one number, whose digit stands in two places."""
        length = draw.ask.digits
        if draw.index % 2:
            number, asked = str(draw.earlier[-1].number), draw.earlier[-1].place
            twins = (
                p for p in range(length) if p != asked and number[-1 - p] == number[-1 - asked]
            )
            return cls(draw.ask, int(number), next(twins))
        first, second = draw.turn(range(length), every=2), draw.shape.below(length - 1)
        second += second >= first
        free = [place for place in range(length - 1) if place not in (first, second)]
        digits = list(draw.number(length, draw.shape.shuffled(free)[: length > 3]))
        digits[-1 - min(first, second)] = digit = digits[-1 - max(first, second)]
        number = "".join(digits)
        return (
            cls(draw.ask, int(number), first)
            if number.count(digit) == 2 and draw.wants(number)
            else None
        )

    def show(self, words: Wording) -> View:
        digits, place = str(self.number), self.place
        blank = Blank(words.grouped(self.answer), room_for(self.ask.digits))
        wrong = None if self.wrong is None else str(self.wrong)
        if self.ask.step == 1:
            chart = Chart(digits, underline=len(digits) - 1 - place)
            return View([[chart, blank]], wrong, head=[ChartHead(len(digits)), Text("")])
        shown = words.grouped(digits)
        position = [index for index, character in enumerate(shown) if character.isdigit()][
            -1 - place
        ]
        return View([[Text(shown, figures=True, underline=position), blank]], wrong)

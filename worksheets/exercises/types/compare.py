"""`compare`: which of two numbers is the larger."""

from enum import StrEnum
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import terms_of
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Sign, Text, View
from worksheets.wording import Wording

# Of six pairs: two with a shorter number that starts higher, three of one length, one equal.
_PAIRS = ("shorter<", "alike>", "alike<", "shorter>", "equal=", "alike?")


class Relation(StrEnum):
    LESS = "<"
    EQUAL = "="
    GREATER = ">"


def _relation(less: bool, equal: bool) -> Relation:
    return Relation.EQUAL if equal else Relation.LESS if less else Relation.GREATER


class Compare(Question[Relation]):
    skill = Skill.COMPARE
    usual = (6, 6, 6)
    shuffled = True

    numbers: tuple[int, int]
    as_sum: int | None = None  # the side that is shown as a sum

    @property
    def answer(self) -> Relation:
        left, right = self.numbers
        return _relation(left < right, left == right)

    @mistake
    def compares_first_digits(self) -> Relation:
        left, right = map(str, self.numbers)
        return _relation(left < right, left == right)

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(map(str, sorted(self.numbers, reverse=True)))

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length, step = draw.ask.digits, draw.ask.step
        kind, sign = _PAIRS[draw.index % 6][:-1], _PAIRS[draw.index % 6][-1]
        # A sum of more than three terms would crowd its line.
        zeros = draw.some_places(length, max(length - 3, 1) if step == 3 else (length - 1) // 3)
        first = second = draw.number(length, zeros)
        if kind == "shorter":
            second = draw.number(length - 1, [place - 1 for place in zeros if place])
            if second[0] <= first[0]:
                return None
        elif kind == "alike" and step == 1:
            second = draw.number(length, zeros)
            if second == first or (second[0] == first[0] and draw.ask.top_digit > 1):
                return None
        elif kind == "alike":
            places = [p for p in range(1, length - 1) if not {p, p - 1} <= set(zeros)] or [1]
            at = length - 1 - draw.shape.pick(places)
            second = first[:at] + first[at + 1] + first[at] + first[at + 2 :]
            if second == first:
                return None
        if not draw.wants(first):
            return None
        pair = sorted((int(first), int(second)))
        if sign == ">" or (sign == "?" and draw.shape.below(2)):
            pair.reverse()
        return cls(draw.ask, (pair[0], pair[1]), draw.shape.below(2) if step == 3 else None)

    def show(self, words: Wording) -> View:
        sides = [words.grouped(number) for number in self.numbers]
        if (side := self.as_sum) is not None:
            sides[side] = " +\u00a0".join(map(words.grouped, terms_of(self.numbers[side])))
        return View([[Text(sides[0], True), Sign(self.answer), Text(sides[1], True)]], self.wrong)

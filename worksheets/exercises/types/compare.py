"""`compare`: which of two numbers is the larger."""

import re
import unicodedata
from enum import StrEnum
from math import ceil
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import decimals_alike, read_back, terms_of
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
    takes_decimals, decimal_skill = True, Skill.DECIMALS_COMPARE

    numbers: tuple[Number, Number]
    as_sum: int | None = None  # the side that is shown as a sum

    @property
    def answer(self) -> Relation:
        left, right = self.numbers
        return _relation(left < right, left == right)

    @mistake
    def compares_first_digits(self) -> Relation | None:
        left, right = (str(int(number)) for number in self.numbers)
        return _relation(left < right, False) if left != right else None

    @mistake
    def longer_is_larger(self) -> Relation | None:
        return self._by_length(1)

    @mistake
    def shorter_is_larger(self) -> Relation | None:
        return self._by_length(-1)

    def _by_length(self, direction: int) -> Relation | None:
        left, right = (direction * len(decimals_of(number)) for number in self.numbers)
        is_due = int(self.numbers[0]) == int(self.numbers[1]) and self.as_sum is None
        return _relation(left < right, False) if is_due and left != right else None

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(str(exact(number)) for number in sorted(self.numbers, reverse=True))

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length, step = draw.spec.digits, draw.spec.step
        kind, sign = _PAIRS[draw.index % 6][:-1], _PAIRS[draw.index % 6][-1]
        if draw.spec.decimals:
            low, high = sorted(_decimal_pair(draw, kind))
            is_usable = low > 0 and (low == high) == (kind == "equal")
            return cls._arranged(draw, [low, high], sign) if is_usable else None
        # A sum of more than three terms would crowd its line.
        zeros = draw.some_places(length, max(length - 3, 1) if step == 3 else (length - 1) // 3)
        zeros = zeros if length > 2 else []
        first = second = draw.number(length, zeros)
        if kind == "shorter":
            second = draw.number(length - 1, [place - 1 for place in zeros if place])
            if second[0] <= first[0]:
                return None
        elif kind == "alike" and step == 1:
            second = draw.number(length, zeros)
            if second == first or (second[0] == first[0] and draw.spec.top_digit > 1):
                return None
        elif kind == "alike":
            places = [p for p in range(1, length - 1) if not {p, p - 1} <= set(zeros)] or [1]
            at = length - 1 - draw.shape.pick(places)
            second = first[:at] + first[at + 1] + first[at] + first[at + 2 :]
            if second == first:
                return None
        if not draw.wants(first):
            return None
        return cls._arranged(draw, sorted((int(first), int(second))), sign)

    @classmethod
    def _arranged(cls, draw: Draw[Self], pair: list[Number], sign: str) -> Self:
        if sign == ">" or (sign == "?" and draw.shape.below(2)):
            pair.reverse()
        return cls(
            draw.spec, (pair[0], pair[1]), draw.shape.below(2) if draw.spec.step == 3 else None
        )

    def meanings(self, text: str, words: Wording) -> list[str]:
        """The sign alone, or with its numbers."""
        signs = re.findall("[<>=]", unicodedata.normalize("NFKC", text))
        return signs if len(signs) == 1 else []

    def show(self, words: Wording) -> View:
        sides = [words.grouped(number) for number in self.numbers]
        if (side := self.as_sum) is not None:
            sides[side] = " +\u00a0".join(map(words.grouped, terms_of(self.numbers[side])))
        return View([[Text(sides[0], True), Sign(self.answer), Text(sides[1], True)]])

    def slip(self, wrong: Relation, words: Wording) -> str:
        return wrong


def _decimal_pair(draw: Draw[Q], kind: str) -> list[Number]:
    """Mostly of one whole part, with more decimals in one than in the other."""
    most = draw.spec.decimals
    if kind == "equal":
        (number,) = decimals_alike(draw, [most - 1])
        return draw.dice.shuffled([number, read_back(f"{int(number)}.{decimals_of(number)}0")])
    if kind == "alike" and draw.index % 6 == 1:
        return decimals_alike(draw, [most, most])
    short, long = decimals_alike(draw, [draw.shape.between(min(1, most - 1), most - 1), most])
    if kind == "shorter" and short < long:  # the trap is a longer number that is smaller
        return [exact(short + worth(ceil(worth(long - short, most - 1)), 1 - most)), long]
    return [short, long]

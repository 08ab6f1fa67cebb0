"""`compare` asks which of two numbers is the larger."""

import re
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from math import ceil
from typing import NamedTuple, Self, TypeVar

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import Number, decimals_of, exact, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar import read_sides, with_plain_signs
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import draw_similar_decimals, parse_dotted, terms_of
from worksheets.exercises.views import Sign, Text, View
from worksheets.wording import Wording

_Comparable = TypeVar("_Comparable", Number, str)


class Relation(StrEnum):
    """A relation is the sign that stands between two numbers."""

    LESS = "<"
    EQUAL = "="
    GREATER = ">"


class _PairKind(Enum):
    """A pair's kind says how its two numbers differ."""

    SHORTER = auto()  # one is shorter, but starts higher
    ALIKE = auto()  # both have one length
    EQUAL = auto()


class _PairPlan(NamedTuple):
    """A plan says what the pair at one index of an exercise should be."""

    kind: _PairKind
    relation: Relation | None  # None leaves it to chance


_PAIR_PLANS = (
    _PairPlan(_PairKind.SHORTER, Relation.LESS),
    _PairPlan(_PairKind.ALIKE, Relation.GREATER),
    _PairPlan(_PairKind.ALIKE, Relation.LESS),
    _PairPlan(_PairKind.SHORTER, Relation.GREATER),
    _PairPlan(_PairKind.EQUAL, Relation.EQUAL),
    _PairPlan(_PairKind.ALIKE, None),
)


def _relation(left: _Comparable, right: _Comparable) -> Relation:
    if left == right:
        return Relation.EQUAL
    return Relation.LESS if left < right else Relation.GREATER


class Compare(Question[Relation]):
    """The pupil writes a sign between two numbers. At step 3, one of them is shown as a sum."""

    skill = Skill.COMPARE
    usual = (6, 6, 6)
    is_shuffled = True
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_COMPARE

    numbers: tuple[Number, Number]
    as_sum: int | None = None  # the side that is shown as a sum

    @property
    def answer(self) -> Relation:
        left, right = self.numbers
        return _relation(left, right)

    @mistake
    def compares_first_digits(self) -> Relation | None:
        left, right = (str(int(number)) for number in self.numbers)
        return _relation(left, right) if left != right else None

    @mistake
    def longer_is_larger(self) -> Relation | None:
        return self._compare_decimal_counts(longer_wins=True)

    @mistake
    def shorter_is_larger(self) -> Relation | None:
        return self._compare_decimal_counts(longer_wins=False)

    def _compare_decimal_counts(self, longer_wins: bool) -> Relation | None:
        """Compare two numbers with the same whole part by how many decimals they have."""
        left, right = self.numbers
        if int(left) != int(right) or self.as_sum is not None:
            return None
        left_count = len(decimals_of(left))
        right_count = len(decimals_of(right))
        if left_count == right_count:
            return None
        if longer_wins:
            return _relation(left_count, right_count)
        return _relation(right_count, left_count)

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return tuple(str(exact(number)) for number in sorted(self.numbers, reverse=True))

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        plan = _PAIR_PLANS[draw.index % len(_PAIR_PLANS)]
        pair = _draw_decimal_pair(draw, plan) if spec.decimals else _draw_whole_pair(draw, plan)
        if pair is None:
            return None
        low, high = sorted(pair)
        if plan.relation is None:
            is_high_first = draw.shape_dice.below(2) == 1
        else:
            is_high_first = plan.relation == Relation.GREATER
        as_sum = draw.shape_dice.below(2) if spec.step == 3 else None
        return cls(spec, (high, low) if is_high_first else (low, high), as_sum)

    def meanings(self, text: str, words: Wording) -> list[str] | None:
        """Read the sign, whether it stands alone or with its numbers, in either order."""
        parts = re.split("([<>=])", with_plain_signs(text))
        if len(parts) != 3:
            return None
        before, sign, after = parts
        left, right = self.numbers
        if left != right and self._is_written(right, before) and self._is_written(left, after):
            return [sign.translate(str.maketrans("<>", "><"))]
        return [sign]

    def _is_written(self, number: Number, text: str) -> bool:
        sides = read_sides(text, self.spec)
        return any(series.values == (number,) for side in sides for series in side)

    def show(self, words: Wording) -> View:
        sides = [words.format_number(number) for number in self.numbers]
        if self.as_sum is not None:
            terms = terms_of(self.numbers[self.as_sum])
            sides[self.as_sum] = " +\u00a0".join(map(words.format_number, terms))
        left, right = sides
        return View([[Text(left, figures=True), Sign(self.answer), Text(right, figures=True)]])

    def format_wrong_answer(self, wrong: Relation, words: Wording) -> str:
        return wrong


def _draw_whole_pair(draw: Draw[Q], plan: _PairPlan) -> list[Number] | None:
    """Draw two whole numbers of the planned kind, or return None if this try fails."""
    spec = draw.spec
    length = spec.digits
    # A sum of more than three terms would crowd its line.
    zero_count = max(length - 3, 1) if spec.step == 3 else (length - 1) // 3
    zeros = draw.zero_places(length, zero_count) if length > 2 else []
    first = draw.number(length, zeros)
    if plan.kind == _PairKind.EQUAL:
        second = first
        is_usable = True
    elif plan.kind == _PairKind.SHORTER:
        second = draw.number(length - 1, [place - 1 for place in zeros if place > 0])
        is_usable = second[0] > first[0]
    elif spec.step == 1:
        second = draw.number(length, zeros)
        # The first digit decides, unless the ceiling allows only a 1 there.
        is_usable = second[0] != first[0] if spec.top_digit > 1 else second != first
    else:
        second = _swap_two_digits(draw.shape_dice, first, zeros)
        is_usable = second != first
    if is_usable and draw.is_free(first):
        return [int(first), int(second)]
    return None


def _swap_two_digits(dice: Dice, number: str, zeros: Sequence[int]) -> str:
    """Swap two neighbouring digits. If it can, it spares the first digit and a pair of zeros."""
    length = len(number)
    places = [place for place in range(1, length - 1) if not {place, place - 1} <= set(zeros)]
    left = length - 1 - dice.pick(places or [1])
    digits = list(number)
    digits[left], digits[left + 1] = digits[left + 1], digits[left]
    return "".join(digits)


def _draw_decimal_pair(draw: Draw[Q], plan: _PairPlan) -> list[Number] | None:
    """Draw two decimals of the planned kind, or return None if this try fails.

    Most have one whole part, with more decimals in one number than in the other.
    """
    most = draw.spec.decimals
    if plan.kind == _PairKind.EQUAL:
        (number,) = draw_similar_decimals(draw, [most - 1])
        with_final_zero = parse_dotted(f"{int(number)}.{decimals_of(number)}0")
        pair = draw.dice.shuffled([number, with_final_zero])
    elif plan.kind == _PairKind.ALIKE and plan.relation == Relation.GREATER:
        pair = draw_similar_decimals(draw, [most, most])
    else:
        fewer = draw.shape_dice.between(min(1, most - 1), most - 1)
        short, long = draw_similar_decimals(draw, [fewer, most])
        # The trap is a longer number that is smaller, so the short one is raised past it.
        if plan.kind == _PairKind.SHORTER and short < long:
            units_behind = ceil(worth(long - short, most - 1))
            short = exact(short + worth(units_behind, 1 - most))
        pair = [short, long]
    low, high = sorted(pair)
    should_be_equal = plan.kind == _PairKind.EQUAL
    return pair if low > 0 and (low == high) == should_be_equal else None

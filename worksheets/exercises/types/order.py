"""`order` asks for some numbers to be put in order."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from worksheets.basics.numbers import Number, decimals_of, format_plain
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q, QuestionSpec
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form, Series
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import draw_similar_decimals, without_final_zeros
from worksheets.exercises.views import Part, Text, View
from worksheets.wording import Wording


class Order(Question[tuple[Number, ...]]):
    """The order is from the smallest, unless it is `falling`. Each step adds one number."""

    skill = Skill.ORDER
    usual = (2, 2, 2)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_COMPARE

    numbers: tuple[Number, ...]
    falling: bool | None = None  # None and not False, which keeps it out of the JSON

    @property
    def answer(self) -> tuple[Number, ...]:
        return self._sorted_by(lambda number: number)

    @mistake
    def sorts_as_words(self) -> tuple[Number, ...]:
        return self._sorted_by(format_plain)

    @mistake
    def longer_is_larger(self) -> tuple[Number, ...]:
        return self._sorted_by(lambda number: (int(number), len(decimals_of(number)), number))

    @mistake
    def wrong_way_round(self) -> tuple[Number, ...] | None:
        return self.answer[::-1] if self.falling else None

    def _sorted_by(self, key: Callable[[Number], Any]) -> tuple[Number, ...]:
        return tuple(sorted(self.numbers, key=key, reverse=bool(self.falling)))

    @property
    def used_numbers(self) -> tuple[str, ...]:
        _smallest, *others = sorted(self.numbers)
        return tuple(map(str, others))

    @property
    def identity(self) -> Hashable:
        return tuple(sorted(self.numbers)[:2])

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        numbers: Sequence[Number] | None
        if spec.decimals:
            decimal_counts = [1 + index % spec.decimals for index in range(spec.step + 2)]
            numbers = draw_similar_decimals(draw, decimal_counts)
        else:
            numbers = _draw_whole_numbers(draw)
        if numbers is None:
            return None
        shown = draw.dice.shuffled(numbers)
        is_in_order = shown in (sorted(shown), sorted(shown, reverse=True))
        if is_in_order or _has_repeats(shown):
            return None
        return cls(spec, tuple(shown), falling=spec.falling or None)

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        if spec.falling:
            return [words("exercises.order.falling")]
        return super().instructions(spec, words)

    def read(self, series: Series) -> Iterator[tuple[Number, ...]]:
        """Read a list, whose signs must point the way that was asked."""
        wrong_sign = "<" if self.falling else ">"
        if series.forms <= self.shown_by and wrong_sign not in series.signs:
            yield series.values

    def show(self, words: Wording) -> View:
        sign = Text(">" if self.falling else "<", figures=True)
        first, *others = self.answer
        chain: list[Part] = [self.blank(first, words)]
        for number in others:
            chain += [sign, self.blank(number, words)]
        shown = words.series(
            map(words.format_number, self.numbers), decimals=bool(self.spec.decimals)
        )
        return View([[Text(shown, figures=True)], chain])

    def format_wrong_answer(self, wrong: tuple[Number, ...], words: Wording) -> str:
        sign = " > " if self.falling else " < "
        return sign.join(map(words.format_number, wrong))


def _has_repeats(numbers: Sequence[Hashable]) -> bool:
    return len(set(numbers)) < len(numbers)


def _draw_whole_numbers(draw: Draw[Q]) -> list[int] | None:
    """Draw whole numbers. Very long ones end in zeros, and there are at most four of them."""
    draw, scale = without_final_zeros(draw)
    if scale > 1:
        draw = replace(draw, spec=draw.spec._replace(step=min(draw.spec.step, 2)))
    spec = draw.spec
    numbers = _draw_short_numbers(draw) if spec.digits == 2 else _draw_long_numbers(draw)
    if numbers is None:
        return None
    if spec.generator > SECOND_GENERATOR and draw.index % 2 == 1:
        numbers[-1] = int(draw.number(spec.digits))  # or a shorter one would always come first
    return [number * scale for number in numbers]


def _draw_short_numbers(draw: Draw[Q]) -> list[int]:
    """Draw numbers of two digits that are easy to mix up, and a high one of one digit."""
    tens, ones = list(draw.number(2))
    candidates = [tens + ones, ones + tens, tens + draw.number(1), ones + "0"]
    numbers = [int(number) for number in candidates[: draw.spec.step + 1]]
    return [*numbers, draw.dice.between(7, 9)]


def _draw_long_numbers(draw: Draw[Q]) -> list[int] | None:
    """Draw the same digits rearranged, and one shorter number that starts higher than all."""
    numbers = _draw_rearrangements(draw)
    if numbers is None or _has_repeats(numbers):
        return None
    if not all(number[0] != "0" and draw.spec.allows(number) for number in numbers):
        return None
    highest_start = max(int(number[0]) for number in numbers)
    if highest_start == 9 or not draw.is_free(min(numbers)):
        return None
    shorter_start = draw.dice.between(max(7, highest_start + 1), 9)
    shorter = str(shorter_start) + draw.number(draw.spec.digits - 1)[1:]
    return [int(number) for number in (*numbers, shorter)]


def _draw_rearrangements(draw: Draw[Q]) -> list[str] | None:
    """Draw a number, and as many others with its digits as the step says."""
    spec = draw.spec
    length = spec.digits

    def shuffle(digits: str) -> str:
        return "".join(draw.dice.shuffled(digits))

    zero_count = 1 if length > 3 or spec.step < 3 else 0
    base = draw.number(length, draw.zero_places(length, zero_count))
    all_mixed = shuffle(base)
    same_start = base[0] + shuffle(base[1:])
    if spec.step < 3 or length == 3:
        candidates = [base, same_start, all_mixed, shuffle(base)]
        return candidates[: spec.step + 1]
    # One differs from the base at its first digit, one at its second, and one only at its end.
    if same_start[1] == base[1] or (all_mixed[0] == base[0] and spec.top_digit > 1):
        return None
    last_two_swapped = base[:-2] + base[-1] + base[-2]
    return [base, last_two_swapped, all_mixed, same_start]

"""`match` asks for boats to be joined to the ports that write their numbers another way."""

import re
from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum, auto
from itertools import combinations
from typing import Any, Self

from worksheets.basics.numbers import Number, digits_by_place, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar import with_plain_signs
from worksheets.exercises.place_words import counts_text
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import Count, places_from_left, total_of
from worksheets.exercises.views import Harbour, View
from worksheets.wording import Wording

Pairing = tuple[int, ...]  # the port of each boat, from 1

_PORT_NUMBERS = re.compile(r"[0-9 ,.;·/|→-]+")
_LONG = 5  # digits, from which three of them are not 0


class Notation(StrEnum):
    """A notation is the way in which the ports write their numbers."""

    SUM = auto()  # 400 + 7
    UNITS = auto()  # 4 hundreds and 7 ones


class Match(Question[Pairing]):
    """The numbers look alike, since they have the same digits in other places."""

    skill = Skill.DECOMPOSE
    usual = (1, 1, 1)
    assessment_items = 2
    reminder = "exercises.match.flags"
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    numbers: tuple[Number, ...]  # on the boats
    ports: tuple[tuple[Count, ...], ...]
    notation: Notation

    @property
    def answer(self) -> Pairing:
        totals = [total_of(port) for port in self.ports]
        return tuple(totals.index(number) + 1 for number in self.numbers)

    @mistake
    def overlooks_zeros(self) -> Pairing | None:
        """407 is taken for 470."""
        return self._swap_first(lambda first, second: _digits(first) == _digits(second))

    @mistake
    def swaps_digits(self) -> Pairing | None:
        """407 is taken for 704."""

        def are_swapped(first: Number, second: Number) -> bool:
            has_same_digits = sorted(_digits(first)) == sorted(_digits(second))
            return has_same_digits and _places(first) == _places(second)

        return self._swap_first(are_swapped)

    def _swap_first(self, are_confused: Callable[[Number, Number], bool]) -> Pairing | None:
        """Return the answer, but for the first two boats that are confused with each other."""
        ports = list(self.answer)
        for first, second in combinations(range(len(ports)), 2):
            if are_confused(self.numbers[first], self.numbers[second]):
                ports[first], ports[second] = ports[second], ports[first]
                return tuple(ports)
        return None

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return tuple(map(str, self.numbers))

    @property
    def identity(self) -> Hashable:
        return frozenset(self.numbers)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 has three sums. Step 2 has four counts of places, which step 3 mixes up."""
        spec = draw.spec
        look_alikes = _draw_look_alikes(draw)[: 3 if spec.step == 1 else 4]
        numbers = tuple(map(total_of, draw.dice.shuffled(look_alikes)))
        if len(set(numbers)) < len(numbers) or max(numbers) >= spec.limit:
            return None
        ports = draw.dice.shuffled(look_alikes)
        if spec.step == 3:
            ports[::2] = [port[::-1] for port in ports[::2]]
        notation = Notation.SUM if spec.step == 1 else Notation.UNITS
        question = cls(spec, numbers, tuple(ports), notation)
        facing_their_port = sum(port == boat for boat, port in enumerate(question.answer, 1))
        return question if facing_their_port <= 1 else None

    def meanings(self, text: str, words: Wording) -> Sequence[Any] | None:
        """Read the number of each boat's port, in the order of the boats."""
        text = with_plain_signs(text)
        ports = tuple(int(digit) for digit in re.findall("[0-9]", text))
        is_a_list = _PORT_NUMBERS.fullmatch(text) and 0 < len(ports) <= len(self.numbers)
        return [ports] if is_a_list else None

    def format_wrong_answer(self, wrong: Pairing, words: Wording) -> str:
        return " · ".join(map(str, wrong))

    def _port_text(self, port: Sequence[Count], words: Wording) -> str:
        if self.notation == Notation.UNITS:
            return counts_text(port, words)
        return " +\u00a0".join(words.format_number(worth(*count)) for count in port)

    def show(self, words: Wording) -> View:
        boats = [words.format_number(number) for number in self.numbers]
        ports = [self._port_text(port, words) for port in self.ports]
        return View([[Harbour(boats, ports, self.answer)]])


def _digits(number: Number) -> list[int]:
    return [digit for digit, _ in digits_by_place(number)]


def _places(number: Number) -> list[int]:
    return [place for _, place in digits_by_place(number)]


def _draw_look_alikes(draw: Draw[Q]) -> list[tuple[Count, ...]]:
    """Draw the digits and places of four numbers like 407, 470, 704 and 47."""
    spec = draw.spec
    # With decimals, the trap is around the mark, and a long whole part would hide it.
    top, *lower = places_from_left(spec)[-spec.decimals - 2 if spec.decimals else 0 :]
    first = draw.dice.between(1, spec.top_digit if top == spec.digits - 1 else 9)
    second, third, *_ = draw.dice.shuffled(digit for digit in range(1, 10) if digit != first)
    if len(lower) == 1:  # there is no room for a 0
        pairs = [(first, second), (second, first), (first, first), (second, second)]
        return [((tens, 1), (ones, 0)) for tens, ones in pairs]
    digits = [first, second, third] if len(lower) + 1 >= _LONG else [first, second]
    # The last two digits change places, since another first digit might pass the ceiling.
    swapped = [*digits[:-2], digits[-1], digits[-2]]
    *earlier, last = lower
    *middle, other = draw.shape_dice.shuffled(earlier)[: len(digits) - 1]
    usual = sorted([top, *middle, last], reverse=True)
    moved = sorted([top, *middle, other], reverse=True)
    shorter = sorted([other, *middle, last], reverse=True)
    layouts = [(digits, usual), (digits, moved), (swapped, usual), (digits, shorter)]
    if len(digits) == 2 and second > spec.top_digit:
        layouts[2] = (swapped, shorter)
    return [tuple(zip(figures, places, strict=True)) for figures, places in layouts]

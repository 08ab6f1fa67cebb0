"""This is the working of the types that show numbers in pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worksheets.basics.numbers import worth
from worksheets.exercises.type_helpers.tenths import PLACES, AmountQuestion, Asked
from worksheets.exercises.working.phrasing import addition, counted
from worksheets.wording import Wording

if TYPE_CHECKING:  # a sheet loads only its own types
    from worksheets.exercises.types.decimal_shade import DecimalShade
    from worksheets.exercises.types.match import Match


def match(question: Match, words: Wording) -> list[str]:
    """Work out the first boat's port."""
    port = question.ports[question.answer[0] - 1]
    terms = addition(words, (worth(count, place) for count, place in port))
    return [f"{terms} = {words.format_number(question.numbers[0])}"]


def read_amount(question: AmountQuestion, words: Wording) -> list[str]:
    steps = _places_and_parts(question.part_count, question.parts, words)
    if question.ask == Asked.DECIMAL:
        return [f"{steps[0]} = {words.format_number(question.answer)}"]
    return [" = ".join(steps)]


def shade(question: DecimalShade, words: Wording) -> list[str]:
    return [" = ".join(reversed(_places_and_parts(question.answer, question.parts, words)))]


def _places_and_parts(count: int, parts: int, words: Wording) -> list[str]:
    """Return an amount place by place, and then as parts: `1 one + 3 tenths`, `13 tenths`.

    An amount of a single digit is given as a fraction instead.
    """
    last_place = PLACES[parts]
    digits = str(count)
    places = range(last_place + len(digits) - 1, last_place - 1, -1)
    by_place = " + ".join(
        counted(words, int(digit), place)
        for digit, place in zip(digits, places, strict=True)
        if digit != "0"
    )
    return [by_place, counted(words, count, last_place) if count > 9 else f"{count}/{parts}"]

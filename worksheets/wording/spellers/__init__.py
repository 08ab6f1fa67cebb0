"""Numbers in words, up to twelve digits and three decimals: one module a language."""

import re
from decimal import Decimal
from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.numbers import MOST_DECIMALS, MOST_DIGITS, Number, decimals_of, exact
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold

Groups = tuple[int, int, int, int]  # a whole number's milliards, millions, thousands and ones


class Spelling(StrEnum):
    """Of French numbers."""

    REFORMED = "1990"
    TRADITIONAL = "traditional"


class Speller(Protocol):
    """What such a module offers.

    Exercises choose their numbers by the two tests, so printed codes freeze them.
    """

    POINT: str  # the decimal mark, as it is read out
    # Patterns over words without accents, and what makes each of them uniform.
    UNIFORM: tuple[tuple[str, str], ...]

    def spell(self, classes: Groups, traditional: bool) -> str: ...

    def with_decimals(self, whole: str | None, part: str, count: int, places: int) -> str:
        """`part` is `count` in words: so many tenths if `places` is 1, hundredths if it is 2."""

    def other_spelling(self, words: str) -> str:
        """As many people say it, where that differs by more than hyphens."""

    def hard_to_hear(self, classes: Groups) -> bool: ...

    def hard_to_spell(self, classes: Groups) -> bool: ...


@cache
def speller(language: str) -> Speller:
    limits.one_of(Option("lang"), language, LANGUAGES)
    return cast(Speller, import_module(f"{__name__}.{language}"))


def classes_of(number: int) -> Groups:
    limits.within("number", number, 0, 10**MOST_DIGITS - 1)
    return number // 10**9, number // 10**6 % 1000, number // 1000 % 1000, number % 1000


def is_traditional(spelling: str) -> bool:
    return limits.one_of(Option("spelling"), spelling, Spelling) == Spelling.TRADITIONAL


def in_words(number: Number, language: str, traditional: bool) -> str:
    own, decimals = speller(language), decimals_of(exact(number))
    whole = own.spell(classes_of(int(number)), traditional)
    if not decimals:
        return whole
    part = own.spell(classes_of(int(decimals)), traditional)
    return own.with_decimals(whole if number >= 1 else None, part, int(decimals), len(decimals))


def also_accepted(number: Number, language: str, traditional: bool) -> str:
    """Another right spelling, or the same one."""
    return speller(language).other_spelling(in_words(number, language, not traditional))


def ways_to_read(number: Number, language: str) -> list[str]:
    """With its places, or with the mark read out and its decimals as one number or one by one."""
    decimals, whole = decimals_of(exact(number)), in_words(int(number), language, False)
    ways = [in_words(number, language, False)]
    if decimals:
        own, count = speller(language), int(str(int(number)) + decimals)
        zeros = "0" * (len(decimals) - len(decimals.lstrip("0")))
        for parts in (decimals, [*zeros, decimals.lstrip("0")]):
            said = (in_words(int(part), language, False) for part in parts)
            ways.append(" ".join((whole, own.POINT, *said)))
        part = in_words(int(decimals), language, False)
        ways.append(own.with_decimals(whole, part, int(decimals), len(decimals)))
        if count < 10**MOST_DIGITS:
            ways.append(
                own.with_decimals(None, in_words(count, language, False), count, len(decimals))
            )
    return ways


def bare_words(words: str, language: str) -> str:
    """The same for all right spellings, whatever their case, accents, hyphens and spaces."""
    text = fold(words)
    for pattern, uniform in speller(language).UNIFORM:
        text = re.sub(pattern, uniform, text)
    return text.replace(" ", "")


def spell(number: Number | str, lang: str = "en", spelling: str = "1990") -> str:
    """A number in words. A decimal may be text with a dot. `spelling` matters in French alone."""
    if not isinstance(number, int):
        if not re.fullmatch(rf"[0-9]{{1,20}}(\.[0-9]{{1,{MOST_DECIMALS}}})?", str(number)):
            raise InputError("error.not_spelled", value=str(number)[:40], most=MOST_DECIMALS)
        number = Decimal(number)
    return in_words(number, lang, is_traditional(spelling))

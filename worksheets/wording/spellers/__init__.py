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
    """French numbers can be spelled in two ways."""

    REFORMED = "1990"
    TRADITIONAL = "traditional"


class Speller(Protocol):
    """A speller is the module of one language.

    Exercises choose their numbers by the two `hard_to` tests, so printed codes freeze them.
    """

    POINT: str  # the decimal mark, as it is read out
    # Patterns over words without accents, and what makes each of them uniform.
    UNIFORM: tuple[tuple[str, str], ...]

    def spell(self, classes: Groups, traditional: bool) -> str:
        """Return a whole number in words."""

    def spell_wholes(self, classes: Groups, traditional: bool) -> str:
        """Return a whole part for `with_decimals`, in words that cannot run into the decimals."""

    def with_decimals(self, whole: str | None, part: str, count: int, places: int) -> str:
        """Join the words for a whole part and for its decimals.

        `part` is `count` in words: so many tenths if `places` is 1, hundredths if it is 2.
        """

    def other_spelling(self, words: str) -> str:
        """Return the words as many people say them, where that differs by more than hyphens."""

    def hard_to_hear(self, classes: Groups) -> bool:
        """Tell whether a number's words are apt to suggest the wrong digits."""

    def hard_to_spell(self, classes: Groups) -> bool:
        """Tell whether a number's words hold one of the language's spelling traps."""


@cache
def speller(language: str) -> Speller:
    """Return the module that spells numbers in a language."""
    limits.validate_choice(Option("lang"), language, LANGUAGES)
    return cast(Speller, import_module(f"{__name__}.{language}"))


def classes_of(number: int) -> Groups:
    """Split a whole number into its four groups of three digits."""
    limits.validate_range("number", number, 0, 10**MOST_DIGITS - 1)
    return number // 10**9, number // 10**6 % 1000, number // 1000 % 1000, number % 1000


def is_traditional(spelling: str) -> bool:
    return limits.validate_choice(Option("spelling"), spelling, Spelling) == Spelling.TRADITIONAL


def in_words(number: Number, language: str, traditional: bool, names_wholes: bool = False) -> str:
    """Return a number in words, with its decimals as tenths, hundredths or thousandths.

    `names_wholes` names them even in a language whose everyday reading does not.
    """
    module = speller(language)
    decimals = decimals_of(exact(number))
    spell_whole = module.spell_wholes if decimals and names_wholes else module.spell
    whole = spell_whole(classes_of(int(number)), traditional)
    if not decimals:
        return whole
    part = module.spell(classes_of(int(decimals)), traditional)
    return module.with_decimals(whole if number >= 1 else None, part, int(decimals), len(decimals))


def alternative_spelling(
    number: Number, language: str, traditional: bool, names_wholes: bool = False
) -> str:
    """Return another right spelling of a number, or the same one if there is no other."""
    return speller(language).other_spelling(
        in_words(number, language, not traditional, names_wholes)
    )


def ways_to_read(number: Number, language: str) -> list[str]:
    """Return the ways in which a number may be read out.

    Decimals are read with their place, or after the mark: as one number, or one by one.
    """

    def say(value: Number) -> str:
        return in_words(value, language, traditional=False)

    decimals = decimals_of(exact(number))
    whole = say(int(number))
    ways = [say(number)]
    if not decimals:
        return ways
    ways.append(in_words(number, language, traditional=False, names_wholes=True))
    module = speller(language)
    digit_by_digit = [say(int(digit)) for digit in decimals]
    ways.append(" ".join([whole, module.POINT, *digit_by_digit]))

    part = say(int(decimals))
    leading_zeros = [say(0)] * (len(decimals) - len(decimals.lstrip("0")))
    ways.append(" ".join([whole, module.POINT, *leading_zeros, part]))
    ways.append(module.with_decimals(whole, part, int(decimals), len(decimals)))

    count = int(f"{int(number)}{decimals}")  # 3.25 is also 325 hundredths
    if count < 10**MOST_DIGITS:
        ways.append(module.with_decimals(None, say(count), count, len(decimals)))
    return ways


def normalise_words(words: str, language: str) -> str:
    """Reduce all right spellings to one text, whatever their case, accents, hyphens and spaces."""
    text = fold(words)
    for pattern, uniform in speller(language).UNIFORM:
        text = re.sub(pattern, uniform, text)
    return text.replace(" ", "")


def spell(number: Number | str, lang: str = "en", spelling: str = "1990") -> str:
    """Return a number in words.

    A decimal may be text with a dot. `spelling` matters in French alone.
    """
    if not isinstance(number, int):
        if not re.fullmatch(rf"[0-9]{{1,20}}(\.[0-9]{{1,{MOST_DECIMALS}}})?", str(number)):
            raise InputError("error.not_spelled", value=str(number)[:40], most=MOST_DECIMALS)
        number = Decimal(number)
    return in_words(number, lang, is_traditional(spelling))

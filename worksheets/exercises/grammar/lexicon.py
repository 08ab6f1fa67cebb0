"""The words in which a language counts, taken from its speller and from the names on its sheets."""

from functools import cache
from typing import NamedTuple

from worksheets.basics.numbers import MOST_DECIMALS, MOST_DIGITS
from worksheets.basics.text import fold
from worksheets.wording import Wording
from worksheets.wording.catalogue import INPUT_SECTION, stock_phrase
from worksheets.wording.spellers import in_words, normalise_words

THOUSAND = 1000

_PLACE_BY_CLASS = {"thousands": 3, "millions": 6, "milliards": 9}
_GREEK_FOR_LATIN = str.maketrans("MEX", "ΜΕΧ")  # they look the same


class Unit(NamedTuple):
    """A unit is a place, as one word names it."""

    place: int
    is_class: bool = False  # thousands, millions or milliards, as a number is said
    is_short: bool = False  # such as `ΔΧ`, which could as well be some other word


@cache
def own_words(language: str, key: str) -> frozenset[str]:
    """Return one language's input words, since `cents` are hundreds in French alone."""
    return frozenset(map(fold, stock_phrase(language, f"{INPUT_SECTION}.{key}").split("|")))


def find_unit(word: str, language: str, has_decimals: bool) -> Unit | None:
    """Return the unit that a word names. Among decimals, `Δ` are tens and `δ` are tenths."""
    words = _wording(language)
    for place in range(-MOST_DECIMALS if has_decimals else 0, 0):
        if words.place(place) in (word, word.removesuffix(".")):
            return Unit(place, is_short=True)
    units = _units(language)
    return units.get(fold(word)) or units.get(fold(word.translate(_GREEK_FOR_LATIN)))


def find_count(spelt: str, language: str) -> int | None:
    """Return the number up to a thousand that some words spell."""
    return _counts(language).get(normalise_words(spelt, language))


@cache
def _wording(language: str) -> Wording:
    return Wording(language)


@cache
def _units(language: str) -> dict[str, Unit]:
    """Return the units by their folded names. Longer names are made of these."""
    words = _wording(language)
    units = {
        fold(words.place_name(place, count)): Unit(place)
        for place in range(-MOST_DECIMALS, 3)
        for count in (1, 2)
    }
    units |= dict.fromkeys(own_words(language, "ones"), Unit(0))
    units |= dict.fromkeys(own_words(language, "hundreds"), Unit(2))
    for key, place in _PLACE_BY_CLASS.items():
        for name in own_words(language, key):
            units[name] = Unit(place, is_class=True, is_short=len(name) == 1)
    for place in range(MOST_DIGITS):
        units[fold(words.place(place))] = Unit(place, is_short=True)
    return units


@cache
def _counts(language: str) -> dict[str, int]:
    spellings = {
        in_words(count, language, traditional=True): count for count in range(THOUSAND + 1)
    }
    for count in range(2, THOUSAND):  # before thousands, some are spelt otherwise
        before_thousands, _ = in_words(count * THOUSAND, language, traditional=True).rsplit(" ", 1)
        spellings[before_thousands] = count
    spellings |= dict.fromkeys(own_words(language, "one"), 1)
    return {normalise_words(spelt, language): count for spelt, count in spellings.items()}

"""Numbers in words, from 0 to 999,999,999: one module a language, named by its code."""

from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.basics.resources import LANGUAGES


class Spelling(StrEnum):
    """Of French numbers."""

    REFORMED = "1990"
    TRADITIONAL = "traditional"


class Speller(Protocol):
    """What such a module offers. A number comes as its millions, thousands and ones.

    Exercises choose their numbers by the two tests, so printed codes freeze them.
    """

    def spell(self, classes: tuple[int, int, int], traditional: bool) -> str: ...

    def also_accepted(self, classes: tuple[int, int, int], traditional: bool) -> str:
        """Another right spelling, or the same one."""

    def hard_to_hear(self, classes: tuple[int, int, int]) -> bool: ...

    def hard_to_spell(self, classes: tuple[int, int, int]) -> bool: ...


@cache
def speller(language: str) -> Speller:
    limits.one_of(Option("lang"), language, LANGUAGES)
    return cast(Speller, import_module(f"{__name__}.{language}"))


def classes_of(number: int) -> tuple[int, int, int]:
    limits.within("number", number, 0, 999_999_999)
    return number // 1_000_000, number // 1000 % 1000, number % 1000


def is_traditional(spelling: str) -> bool:
    return limits.one_of(Option("spelling"), spelling, Spelling) == Spelling.TRADITIONAL


def spell(number: int, lang: str = "en", spelling: str = "1990") -> str:
    """A number in words. `spelling` matters in French alone."""
    return speller(lang).spell(classes_of(number), is_traditional(spelling))

"""The words by which users' files are understood, from every language's `input.toml`."""

from functools import cache

from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold
from worksheets.wording.catalogue import INPUT_SECTION, stock


def input_words(key: str) -> list[str]:
    """The ways in which users write one thing, in all our languages."""
    lists = (stock(language, f"{INPUT_SECTION}.{key}") for language in LANGUAGES)
    return [word.strip() for words in lists for word in words.split("|")]


@cache
def vocabulary(key: str) -> frozenset[str]:
    return frozenset(map(fold, input_words(key)))


def mentions(text: str, key: str) -> bool:
    return not vocabulary(key).isdisjoint(fold(text).split())

"""The words by which users' files are understood, from every language's `input.toml`."""

from collections.abc import Iterable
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
    """Whether one of the key's words or phrases stands anywhere in the text."""
    padded = f" {fold(text)} "
    return any(f" {phrase} " in padded for phrase in vocabulary(key))


def meant(typed: str, ids: Iterable[str], phrase: str) -> str | None:
    """The id that was typed, as itself or by the name that `phrase` gives it in any language."""
    known = list(ids)
    bare = {fold(one): one for one in known}
    return bare.get(fold(typed)) or _names(known, phrase).get(fold(typed))


def likely(typed: str, ids: Iterable[str], phrase: str) -> str | None:
    """What a mistyped name was meant to be, in the language of that name, if any comes close."""
    from difflib import get_close_matches

    shown = [name for one in ids for name in (one, *_printed(one, phrase))]
    folded = {fold(name): name for name in shown}
    wanted = fold(typed[:100])
    close = get_close_matches(wanted, folded, n=1, cutoff=0.7)
    close = close or [name for name in folded if len(wanted) > 3 and wanted in name]
    return folded[close[0]] if close else None


def _names(ids: Iterable[str], phrase: str) -> dict[str, str]:
    return {fold(name): one for one in ids for name in _printed(one, phrase)}


def _printed(one: str, phrase: str) -> list[str]:
    return [stock(language, phrase.format(one)) for language in LANGUAGES]

"""The words by which users' files are understood, from every language's `input.toml`."""

from collections.abc import Iterable
from functools import cache

from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold
from worksheets.wording.catalogue import INPUT_SECTION, stock_phrase

_LONGEST_TYPED = 100  # characters that are compared with the names
_LEAST_LIKENESS = 0.7
_SHORTEST_FRAGMENT = 4  # characters that may stand for a name that holds them


def input_words(key: str) -> list[str]:
    """Return the ways in which users write one thing, in all our languages."""
    lists = (stock_phrase(language, f"{INPUT_SECTION}.{key}") for language in LANGUAGES)
    return [word.strip() for words in lists for word in words.split("|")]


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Return a key's input words, folded for comparing."""
    return frozenset(map(fold, input_words(key)))


def mentions(text: str, key: str) -> bool:
    """Tell whether one of the key's words or phrases stands anywhere in the text."""
    padded = f" {fold(text)} "
    return any(f" {phrase} " in padded for phrase in vocabulary(key))


def find_id(typed: str, ids: Iterable[str], phrase: str) -> str | None:
    """Return the id that was typed, as itself or as `phrase` names it in any language."""
    known_ids = list(ids)
    by_spelling = {fold(known_id): known_id for known_id in known_ids}
    folded = fold(typed)
    return by_spelling.get(folded) or _ids_by_name(known_ids, phrase).get(folded)


def suggest_name(typed: str, ids: Iterable[str], phrase: str) -> str | None:
    """Guess what a mistyped name was meant to be, in its own language, if any name comes close."""
    from difflib import get_close_matches

    names = [name for known_id in ids for name in (known_id, *_printed_names(known_id, phrase))]
    names_by_folded = {fold(name): name for name in names}
    folded = fold(typed[:_LONGEST_TYPED])
    matches = get_close_matches(folded, names_by_folded, n=1, cutoff=_LEAST_LIKENESS)
    if not matches and len(folded) >= _SHORTEST_FRAGMENT:
        matches = [name for name in names_by_folded if folded in name]
    return names_by_folded[matches[0]] if matches else None


def _ids_by_name(ids: Iterable[str], phrase: str) -> dict[str, str]:
    return {fold(name): known_id for known_id in ids for name in _printed_names(known_id, phrase)}


def _printed_names(known_id: str, phrase: str) -> list[str]:
    """Return an id's name in each language. `phrase` is a phrase id with `{}` where the id goes."""
    return [stock_phrase(language, phrase.format(known_id)) for language in LANGUAGES]

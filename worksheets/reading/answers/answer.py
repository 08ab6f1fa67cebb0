"""One row of answers, and the words that may stand in its place."""

from collections.abc import Iterable
from typing import NamedTuple

from worksheets.basics.text import fold
from worksheets.games.facts import Attempt
from worksheets.wording.vocabulary import vocabulary


class Answer(NamedTuple):
    """An answer is what one row holds. Rows of a single number join up into their pupil's fleet."""

    pupil: str | None
    attempts: list[Attempt]
    is_whole_fleet: bool  # a fleet by itself, even if another row bears the same name
    group: str = ""  # tells namesakes in two classes apart


def says_absent(texts: Iterable[str]) -> bool:
    """Return whether there are texts, and each is a word for "absent"."""
    words = [fold(text) for text in texts]
    return bool(words) and all(word in vocabulary("absent") for word in words)

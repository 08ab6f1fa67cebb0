"""What a heading says that its column holds, in any of our languages."""

import re
from enum import StrEnum, auto
from functools import lru_cache

from worksheets.basics.text import fold
from worksheets.wording.vocabulary import mentions, vocabulary

_LENGTH = re.compile(r"(?<!\d)([3-9])(?!\d)")


class Role(StrEnum):
    """Each has the list of its name in `input.toml`."""

    OTHER = auto()  # known, and of no use to us
    FIRST = auto()
    LAST = auto()
    USUAL_FIRST = auto()
    USUAL_LAST = auto()
    NAME = auto()
    CLASS = auto()
    SECTION = auto()
    GRADE = auto()
    MAYBE_GRADE = auto()  # or a mark, or a calendar year
    STEP = auto()
    LARGE = auto()
    STATUS = auto()
    LEFT = auto()
    NUMBER = auto()
    LENGTH = auto()
    SHIP = auto()


NAME_ROLES = (Role.FIRST, Role.LAST, Role.NAME, Role.USUAL_FIRST, Role.USUAL_LAST)
SHIP_ROLES = (Role.SHIP, Role.NUMBER)
CLASS_ROLES = (Role.CLASS, Role.SECTION)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    """`Όνομα μαθητή` is a first name; `Όνομα πατέρα` is nothing of ours."""
    if len(heading) > 400:
        return None
    words = _words(heading)
    for candidate in (" ".join(words), _without_filler(heading)):
        for role in Role:
            if candidate in vocabulary(role):
                return role
    if mentions(heading, "other_words") and not ship_length(heading):
        return Role.OTHER
    if mentions(heading, "ship") or ship_length(heading):
        return Role.SHIP
    if len(words) == 2 and words[0] in vocabulary("number") and words[1].isdigit():
        return Role.NUMBER
    return None


def hinted_role(heading: str) -> Role | None:
    """A longer heading that speaks of first names or surnames, for want of a plain one."""
    first, last = mentions(heading, "first_words"), mentions(heading, "last_words")
    return None if first == last else Role.FIRST if first else Role.LAST


def is_half_name(heading: str) -> bool:
    """`Nom` alone is a whole name, but beside a surname or a first name it is the other half."""
    return _without_filler(heading) in vocabulary("half_name")


def _words(heading: str) -> list[str]:
    return fold(re.sub(r"\(.*?\)", "", heading[:200])).split()


def _without_filler(heading: str) -> str:
    return " ".join(word for word in _words(heading) if word not in vocabulary("filler"))


def ship_length(heading: str) -> int | None:
    """The 7 of `Πλοίο με 7 ψηφία`, `7-digit ship` or `επταψήφιο`."""
    folded = fold(heading)
    for length in range(3, 10):
        if any(word in folded for word in vocabulary(f"long_{length}")):
            return length
    for word in vocabulary("digit_stems"):
        if found := re.search(f"{_LENGTH.pattern} ?{word}", folded):
            return int(found[1])
    return None

"""Tell from a heading, in any of our languages, what its column holds."""

import re
from enum import StrEnum, auto
from functools import lru_cache

from worksheets.basics.text import fold
from worksheets.wording.vocabulary import mentions, vocabulary

_LONGEST_HEADING = 400  # characters
_SHIP_LENGTH = r"(?<!\d)([3-9])(?!\d)"


class Role(StrEnum):
    """A role is what a column holds. `input.toml` lists the headings for each, under its name."""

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
    """Return a heading's role. `Όνομα μαθητή` is a first name; `Όνομα πατέρα` is none of ours."""
    if len(heading) > _LONGEST_HEADING:
        return None
    words = _heading_words(heading)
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
    """Return the half of a name that a longer heading speaks of, for want of a plain heading."""
    mentions_first = mentions(heading, "first_words")
    mentions_last = mentions(heading, "last_words")
    if mentions_first == mentions_last:
        return None
    return Role.FIRST if mentions_first else Role.LAST


def is_half_name(heading: str) -> bool:
    """Return whether a heading is like `Nom`.

    Alone that is a whole name, but beside a surname or a first name it is the other half.
    """
    return _without_filler(heading) in vocabulary("half_name")


def _heading_words(heading: str) -> list[str]:
    """Return the folded words at the start of a heading, but for those in brackets."""
    return fold(re.sub(r"\(.*?\)", "", heading[:200])).split()


def _without_filler(heading: str) -> str:
    return " ".join(word for word in _heading_words(heading) if word not in vocabulary("filler"))


def ship_length(heading: str) -> int | None:
    """Return the 7 of `Πλοίο με 7 ψηφία`, `7-digit ship` or `επταψήφιο`."""
    folded = fold(heading)
    for length in range(3, 10):
        if any(word in folded for word in vocabulary(f"long_{length}")):
            return length
    for stem in vocabulary("digit_stems"):
        if match := re.search(f"{_SHIP_LENGTH} ?{stem}", folded):
            return int(match[1])
    return None

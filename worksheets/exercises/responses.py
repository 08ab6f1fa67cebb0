"""A response gets a mark. Where it is a choice among names, this module finds them in it."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.basics.text import fold


class Mark(StrEnum):
    """A mark says how one item was answered."""

    RIGHT = auto()
    WRONG = auto()
    BLANK = auto()
    DOUBT = auto()


class Judgement(NamedTuple):
    """A judgement is a mark, with the id of the mistake that a wrong answer shows."""

    mark: Mark
    misconception: str | None = None


LONGEST_ANSWER = 300  # characters


def find_names(written: str, ids_by_name: dict[str, str]) -> list[str]:
    """Return the ids of the names that stand in a text, in order."""
    folded_ids = {fold(name): name_id for name, name_id in ids_by_name.items()}
    longest_first = "|".join(sorted(map(re.escape, folded_ids), key=len, reverse=True))
    ids: list[str] = []
    for part in re.split("[,;·]", written):  # "No, 0 first" does not say "no 0"
        ids += [folded_ids[name] for name in re.findall(rf"\b(?:{longest_first})\b", fold(part))]
    return ids

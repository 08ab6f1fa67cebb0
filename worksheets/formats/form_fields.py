"""The names of a fillable sheet's fields, and the hidden one that says what the sheet is."""

import json
import re
from typing import NamedTuple

from worksheets.basics.errors import InputError

FORMAT = 1
NAME = "name"
ABOUT = "about"
EXERCISES = "exercises"  # in place of that, on a sheet of exercises
# In place of a game: a page that has nothing to read, and is no mistake in a folder of sheets.
SCORE_SHEET = "score"

_FULL_NAME = re.compile(
    r"(.*?)-?(name|about|exercises|item-\d+-\d+(?:-\d+)?|ship-\d+|square-\d+-\d+)"
)


class About(NamedTuple):
    """All that is needed to read a sheet, even one split out of its file."""

    game: str
    rows: int
    columns: int
    pupil: str | None

    @property
    def field(self) -> str:
        return ABOUT


class AboutExercises(NamedTuple):
    code: str
    pupil: str | None

    @property
    def field(self) -> str:
        return EXERCISES


def written(about: About | AboutExercises) -> str:
    return json.dumps({"worksheets": FORMAT, **about._asdict()})


def read_about(text: str) -> About | AboutExercises | None:
    """What `written` wrote, or None for a field of some other form."""
    try:
        facts = json.loads(text)
        if facts["worksheets"] > FORMAT:
            raise InputError("error.newer_file")
        pupil = facts["pupil"] and str(facts["pupil"])
        if "code" in facts:
            return AboutExercises(str(facts["code"]), pupil)
        return About(str(facts["game"]), int(facts["rows"]), int(facts["columns"]), pupil)
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return None


def item(index: int, slot: int, cell: int | None = None) -> str:
    return "-".join(("item", *(str(n + 1) for n in (index, slot, cell) if n is not None)))


def ship(index: int) -> str:
    return f"ship-{index + 1}"


def square(row: int, column: int) -> str:
    return f"square-{row + 1}-{column + 1}"


def full_name(sheet: str, field: str) -> str:
    """Fields of one name share one value, so each sheet of a file has its own prefix."""
    return f"{sheet}-{field}"


def split_name(name: str) -> tuple[str, str] | None:
    """The sheet and the field in a full name."""
    match = _FULL_NAME.fullmatch(name)
    return (match[1], match[2]) if match else None

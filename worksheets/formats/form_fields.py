"""Name a fillable sheet's fields, and read and write the hidden one that says what it is."""

import json
import re
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.classroom.paper_names import NO_PAPER_NAME, PaperName

FORMAT = 1
NAME = "name"
ABOUT = "about"  # the hidden field of a game's sheet
EXERCISES = "exercises"  # the hidden field of a sheet of exercises
# In place of a game: a page that has nothing to read, and is no mistake in a folder of sheets.
SCORE_SHEET = "score"

_FULL_NAME = re.compile(
    r"(.*?)-?(name|about|exercises|item-\d+-\d+(?:-\d+)?|ship-\d+|square-\d+-\d+)"
)


class AboutGame(NamedTuple):
    """This is all that is needed to read a game's sheet, even one split out of its file."""

    game: str
    rows: int
    columns: int
    pupil: str | None

    @property
    def field(self) -> str:
        return ABOUT


class AboutExercises(NamedTuple):
    """This is all that is needed to read a sheet of exercises."""

    code: str
    pupil: str | None
    paper_name: PaperName = NO_PAPER_NAME

    @property
    def field(self) -> str:
        return EXERCISES


def write_about(about: AboutGame | AboutExercises) -> str:
    """Return the text of a sheet's hidden field."""
    facts = about._asdict()
    paper_name = facts.pop("paper_name", NO_PAPER_NAME)
    facts |= {key: value for key, value in paper_name._asdict().items() if value}
    return json.dumps({"worksheets": FORMAT, **facts})


def read_about(text: str) -> AboutGame | AboutExercises | None:
    """Read the text of a hidden field. Return None for a field of some other form."""
    try:
        facts = json.loads(text)
        if facts["worksheets"] > FORMAT:
            raise InputError("error.newer_file")
        pupil = str(facts["pupil"]) if facts["pupil"] else facts["pupil"]
        if "code" in facts:
            paper_name = PaperName.read(str(facts.get(key) or "") for key in PaperName._fields)
            return AboutExercises(str(facts["code"]), pupil, paper_name)
        return AboutGame(str(facts["game"]), int(facts["rows"]), int(facts["columns"]), pupil)
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return None


def item_field(index: int, slot: int, cell: int | None = None) -> str:
    """Name the field of an item's slot, or of one cell in that slot."""
    name = f"item-{index + 1}-{slot + 1}"
    return name if cell is None else f"{name}-{cell + 1}"


def ship_field(index: int) -> str:
    return f"ship-{index + 1}"


def square_field(row: int, column: int) -> str:
    return f"square-{row + 1}-{column + 1}"


def full_name(sheet: str, field: str) -> str:
    """Prefix a field's name with its sheet, since fields of one name share one value."""
    return f"{sheet}-{field}"


def split_name(name: str) -> tuple[str, str] | None:
    """Return the sheet and the field in a full name."""
    match = _FULL_NAME.fullmatch(name)
    return (match[1], match[2]) if match else None

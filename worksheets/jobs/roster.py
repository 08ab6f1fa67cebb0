"""A class list, and one line that says what was understood of it."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.basics.errors import File, InputError
from worksheets.basics.text import shorten
from worksheets.classroom.pupils import Roster, by_class, only_class
from worksheets.reading.roster import read_roster
from worksheets.reading.table import Hints
from worksheets.wording import Wording


def read_class_list(
    path: File,
    *,
    class_name: str | None = None,
    encoding: str | None = None,
    columns: Sequence[str] = (),
    skip_rows: int = 0,
) -> Roster:
    """The pupils in a school system's export, a spreadsheet or a typed list."""
    roster = read_roster(path, Hints(encoding, tuple(columns), skip_rows))
    if class_name is None:
        return roster
    try:
        return replace(roster, pupils=only_class(roster.pupils, class_name))
    except InputError as error:
        raise error.at(path) from None


def understood(roster: Roster, words: Wording) -> str:
    parts = [words("cli.roster_pupils", n=len(roster.pupils))]
    columns = ", ".join(roster.columns)
    parts.append(
        words("cli.roster_columns", names=columns) if columns else words("cli.roster_typed")
    )
    classes = [f"{name} ({len(own)})" for name, own in by_class(roster.pupils).items() if name]
    if classes:
        parts.append(words("cli.roster_classes", names=shorten(", ".join(classes), 200)))
    return " · ".join(parts)

"""This job reads a class list, and says in one line how it was understood."""

from dataclasses import dataclass
from typing import Any

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.basics.text import shorten
from worksheets.classroom.pupils import Roster, positions_by_class, select_class
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.common import TableOptions
from worksheets.jobs.requests.listings import RosterRequest
from worksheets.wording import Wording


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ClassList(Bundle):
    """This bundle holds a class list that was read, and has no files."""

    roster: Roster

    def as_json(self) -> dict[str, Any]:
        return {
            "pupils": [
                {"first": first, "last": last, "class": group, **level._asdict()}
                for (first, last, group), level in self.roster.enrolled
            ]
        }


def run(request: RosterRequest, progress: Progress | None = None) -> ClassList:
    return load_class_list(request.roster, request, request.class_name, request.words)


def load_class_list(
    source: Source, options: TableOptions, class_name: str | None, words: Wording
) -> ClassList:
    """Read a class list. With `class_name`, keep only the pupils of that class."""
    from worksheets.reading.rosters import read_roster

    roster = read_roster(source, options.hints(words.language))
    if class_name is not None:
        try:
            roster = select_class(roster, class_name)
        except InputError as error:
            raise error.with_location(source.name) from None
    note = Message("cli.quoted", file=source.name, text=_summary(roster, words))
    return ClassList(roster=roster, notes=[note], warnings=roster.warnings)


def _summary(roster: Roster, words: Wording) -> str:
    """Say in one line how a class list was understood."""
    parts = [words("cli.roster_pupils", n=len(roster.pupils))]
    if columns := ", ".join(roster.columns):
        parts.append(words("cli.roster_columns", names=columns))
    else:
        parts.append(words("cli.roster_typed"))
    classes = [
        f"{name} ({len(pupils)})"
        for name, pupils in positions_by_class(roster.pupils).items()
        if name
    ]
    if classes:
        parts.append(words("cli.roster_classes", names=shorten(", ".join(classes), 200)))
    if roster.code_page:
        parts.append(words("cli.roster_encoding", name=roster.code_page))
    return " · ".join(parts)

"""The request to read a class list."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.jobs.requests.common import ReadingTables, Request
from worksheets.jobs.requests.fields import FromDoor

if TYPE_CHECKING:
    from worksheets.jobs.roster import ClassList  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class RosterRequest(ReadingTables, Request["ClassList"]):
    job = "roster"

    roster: Annotated[Source, FromDoor]
    class_name: str | None = None

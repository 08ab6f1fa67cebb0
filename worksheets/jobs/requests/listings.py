"""The requests that only show something: a class list, or the phrases."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.jobs.requests.common import ReadingTables, Request
from worksheets.jobs.requests.fields import FromDoor

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.roster import ClassList  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class RosterRequest(ReadingTables, Request["ClassList"]):
    job = "roster"
    module = "roster"

    roster: Annotated[Source, FromDoor]
    class_name: str | None = None


@dataclass(frozen=True, kw_only=True)
class WordingRequest(Request["Bundle"]):
    job = "wording"
    module = "wording"

    wording: Annotated[None, FromDoor] = None

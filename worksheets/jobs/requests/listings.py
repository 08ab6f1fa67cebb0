"""These requests only show something: a class list, or the phrases."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.jobs.requests.common import Request, TableOptions
from worksheets.jobs.requests.fields import NotAnOption

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.roster import ClassList  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class RosterRequest(TableOptions, Request["ClassList"]):
    """Read a class list, and say how it was understood."""

    job = "roster"
    module = ".roster"

    roster: Annotated[Source, NotAnOption]
    class_name: str | None = None


@dataclass(frozen=True, kw_only=True)
class WordingRequest(Request["Bundle"]):
    """Copy the phrases of one language, for a teacher to edit."""

    job = "wording"
    module = ".wording"

    wording: Annotated[None, NotAnOption] = None

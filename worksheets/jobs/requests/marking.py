"""These requests are about work that comes back: marking it, the class book, and progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import Who
from worksheets.jobs.requests.common import PrintOptions, Request, TableOptions
from worksheets.jobs.requests.fields import NotAnOption

if TYPE_CHECKING:
    from worksheets.classroom.pupils import Enrolled
    from worksheets.jobs.marking.book import BookState  # noqa: F401
    from worksheets.jobs.marking.mark import MarkResult  # noqa: F401
    from worksheets.jobs.marking.progress import ClassProgress  # noqa: F401
    from worksheets.jobs.shared.enrolment import PossibleRename
    from worksheets.marking.marks import Response


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SubmissionOptions:
    """These options say whose work may be among the files."""

    roster: Source | None = None
    book: Source | None = None
    class_name: str | None = None
    code: Sequence[str] = ()  # typed for pages whose own is stained: `CODE`, or `PAGE=CODE`
    pupils: Annotated[Who, NotAnOption] = None
    # The possible renames that the teacher confirmed. With None, a warning names each one.
    renamed: Annotated[Sequence["PossibleRename"] | None, NotAnOption] = None


@dataclass(frozen=True, kw_only=True)
class MarkRequest(SubmissionOptions, PrintOptions, Request["MarkResult"]):
    """Mark entry tables, filled forms and scans. A bad file stops no other."""

    job = "mark"
    module = ".marking.mark"

    inputs: Annotated[Iterable["Source | Response"], NotAnOption] = ()
    date: str | None = None
    encoding: str | None = None
    handout: int | None = None  # whose every sheet is wanted, as the book has it
    slides: bool = False


@dataclass(frozen=True, kw_only=True)
class ProgressRequest(PrintOptions, Request["ClassProgress"]):
    """Report how the pupils of a class book stand in each skill."""

    job = "progress"
    module = ".marking.progress"

    book: Annotated[Source, NotAnOption]
    class_name: str | None = None
    pupil: str | None = None  # for a parent, who must see nobody else's


@dataclass(frozen=True, kw_only=True)
class BookRequest(TableOptions, Request["BookState"]):
    """List who is in a book after these changes. The files hold the whole book as a table."""

    job = "book"
    module = ".marking.book"

    book: Annotated[Source, NotAnOption]
    roster: Source | None = None
    class_name: str | None = None
    add: Sequence[str] = ()
    grade: str | None = None  # of those who are added
    leave: Sequence[str] = ()
    rename: Sequence[Sequence[str]] = ()
    erase: Sequence[str] = ()
    merge: Sequence[Sequence[str]] = ()
    together: Sequence[Sequence[str]] = ()
    unmark: Sequence[Sequence[str]] = ()  # a handout's id, and perhaps a name
    withdraw: Sequence[str] = ()
    # The possible renames that the teacher confirmed. With None, a warning names each one.
    renamed: Annotated[Sequence["PossibleRename"] | None, NotAnOption] = None
    # An edit has three parts: the pupil's id, or None for a newcomer; their new name and level,
    # or None to erase them; and whether they have left.
    edits: Annotated[Sequence[tuple[int | None, "Enrolled | None", bool]], NotAnOption] = ()

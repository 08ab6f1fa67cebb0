"""These are the requests for a school year, and for its next lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics.source import Folder, Source
from worksheets.jobs.requests.common import Request, TableOptions
from worksheets.jobs.requests.fields import Between, NotAnOption, OneOf
from worksheets.jobs.requests.handouts import HandoutOptions, PupilOptions
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.shared.enrolment import PossibleRename
    from worksheets.jobs.year.week import WeekResult  # noqa: F401
    from worksheets.jobs.year.week_files import Year  # noqa: F401
    from worksheets.year.lesson_changes import LessonChange


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class YearOptions(HandoutOptions):
    """These options plan a year, or change a plan."""

    grade: str | None = None
    calendar: str | Source | None = None
    year: int | str | None = None
    weekday: str | None = None
    closed: Sequence[str] = ()
    apart: Sequence[Sequence[str]] = ()
    pairs: bool | None = None
    dealt: bool | None = None
    versions: Annotated[int | Literal["each"] | None, OneOf(["1", "each"])] = None
    spelling: Annotated[str | None, OneOf(Spelling)] = None
    booklets: bool | None = None
    slides: bool = False  # for this run only
    plan: Source | None = None
    postpone: Sequence[str] = ()
    week: Annotated[int | None, Between(1, 60)] = None
    changes: Annotated[Sequence["LessonChange"], NotAnOption] = ()


@dataclass(frozen=True, kw_only=True)
class YearRequest(YearOptions, PupilOptions, Request["Year"]):
    """Print a new year for a grade, or a stored plan with whatever is given here changed."""

    job = "year"
    module = ".year.files"

    start: date | str | None = None
    # This holds the `plan.toml` and `plan.ics` of an earlier run, where the year is to be saved.
    earlier: Annotated[Folder | None, NotAnOption] = None


@dataclass(frozen=True, kw_only=True)
class WeekRequest(YearOptions, TableOptions, Request["WeekResult"]):
    """Print the next lesson of a book's class. The first call plans the year that it keeps."""

    job = "week"
    module = ".year.week"

    book: Annotated[Source, NotAnOption]
    on: date | str | None = None
    absent: Sequence[str] = ()
    class_name: str | None = None
    roster: Source | None = None  # which brings the book up to date first
    replan: bool = False
    seed: int | None = None
    levels: bool = False  # accepted as for a year, though a book's levels always apply
    # The possible renames that the teacher confirmed. With None, a warning names each one.
    renamed: Annotated[Sequence["PossibleRename"] | None, NotAnOption] = None

"""This is the request for a school year."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics.source import Folder, Source
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import Between, NotAnOption, OneOf
from worksheets.jobs.requests.handouts import HandoutOptions, PupilOptions
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.year.files import Year  # noqa: F401
    from worksheets.year.lesson_changes import LessonChange


@dataclass(frozen=True, kw_only=True)
class YearRequest(PupilOptions, HandoutOptions, Request["Year"]):
    """Print a new year for a grade, or a stored plan with whatever is given here changed."""

    job = "year"
    module = ".year.files"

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
    plan: Source | None = None
    postpone: Sequence[str] = ()
    start: date | str | None = None
    week: Annotated[int | None, Between(1, 60)] = None
    changes: Annotated[Sequence["LessonChange"], NotAnOption] = ()
    # This holds the `plan.toml` and `plan.ics` of an earlier run, where the year is to be saved.
    earlier: Annotated[Folder | None, NotAnOption] = None

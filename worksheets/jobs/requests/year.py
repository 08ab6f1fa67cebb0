"""The request for a school year."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics.resources import PLAN_FILE
from worksheets.basics.source import Folder, Source
from worksheets.classroom.grades import Grade, find_grades
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import Between, NotAnOption, OneOf
from worksheets.jobs.requests.handouts import HandoutOptions, PupilOptions
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.year.files import Year  # noqa: F401
    from worksheets.year.lesson_changes import LessonChange
    from worksheets.year.plan import Plan


@dataclass(frozen=True, kw_only=True)
class YearRequest(PupilOptions, HandoutOptions, Request["Year"]):
    """A new year for a grade, or a plan with whatever is given here changed."""

    job = "year"
    module = "year.files"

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
    # The `plan.toml` and `plan.ics` of an earlier run, where the year is to be saved.
    earlier: Annotated[Folder | None, NotAnOption] = None

    @property
    def opened(self) -> Source | None:
        """The rest of a year follows on from its earlier plan, or its rota would be unfair."""
        return self.plan or (
            self.earlier.files.get(PLAN_FILE)
            if (self.start or self.week) and self.earlier
            else None
        )

    @cached_property
    def stored(self) -> "Plan | None":
        from worksheets.formats.plan.parse import read_plan

        return read_plan(self.opened) if self.opened else None

    @cached_property
    def grades(self) -> list[Grade]:
        """Those of its plan, or those asked for, or else those of its pupils."""
        from worksheets.jobs.roster import audience_of

        if self.stored or self.grade is not None:
            return self.stored.grades if self.stored else find_grades(self.grade or "")
        members = audience_of(self, Wording(), levels=True).pupil_group.members
        listed = ",".join({member.level.grade or "" for member in members} - {""})
        return find_grades(listed) if listed else []

    def own_language(self) -> str | None:
        from worksheets.formats.plan.parse import plan_language

        if self.opened and (language := plan_language(self.opened)):
            return language
        if self.stored:
            return self.stored.language
        return self.grades[0].language if self.grades else None

    @cached_property
    def words(self) -> Wording:
        """Only a plan that lies on this disk may bring a wording folder from it."""
        folder, named = self.wording, self.stored and self.stored.wording
        if named and not folder and self.opened and self.opened.path:
            folder = Folder.read(named)
        words = Wording(self.language, folder)
        return words.for_country(self.grades[0].country) if self.grades else words

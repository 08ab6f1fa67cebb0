"""The request for a school year."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics.resources import PLAN_FILE
from worksheets.basics.source import Folder, Source
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import Between, FromDoor, OneOf
from worksheets.jobs.requests.handouts import ForPupils, Handout
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.year import Year  # noqa: F401
    from worksheets.year.lesson_changes import LessonChange
    from worksheets.year.plan import Plan


@dataclass(frozen=True, kw_only=True)
class YearRequest(ForPupils, Handout, Request["Year"]):
    """A new year for a grade, or a plan with whatever is given here changed."""

    job = "year"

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
    plan: Source | None = None
    start: date | str | None = None
    week: Annotated[int | None, Between(1, 60)] = None
    changes: Annotated[Sequence["LessonChange"], FromDoor] = ()
    # The `plan.toml` and `plan.ics` of an earlier run, where the year is to be saved.
    earlier: Annotated[Folder | None, FromDoor] = None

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

    def own_language(self) -> str | None:
        from worksheets.formats.plan.parse import plan_language
        from worksheets.year.grades import find_grade

        if self.opened and (language := plan_language(self.opened)):
            return language
        if self.stored:
            return self.stored.language
        return None if self.grade is None else find_grade(self.grade).language

    @cached_property
    def words(self) -> Wording:
        """Only a plan that lies on this disk may bring a wording folder from it."""
        from worksheets.year.grades import find_grade

        folder, named = self.wording, self.stored and self.stored.wording
        if named and not folder and self.opened and self.opened.path:
            folder = Folder.read(named)
        words = Wording(self.language, folder)
        grade = self.stored.grade if self.stored else self.grade
        return words.for_country(find_grade(grade).country) if grade else words

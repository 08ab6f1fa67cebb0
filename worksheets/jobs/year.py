"""Printing a planned year into its folder."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any

from worksheets.basics import limits
from worksheets.basics.errors import File
from worksheets.classroom.company import Company
from worksheets.formats.plan.write import plan_toml
from worksheets.formats.year_lists import plan_csv, plan_ics
from worksheets.jobs.done import Done, Progress, tracked
from worksheets.jobs.save.batch import file_stem, free_path, writing
from worksheets.jobs.year_folder import LIST, YearFolder
from worksheets.jobs.year_lessons import Week, WeekPages, weeks_of
from worksheets.jobs.year_plan import Planned
from worksheets.layout.drawing import Page
from worksheets.layout.style import Style
from worksheets.layout.year_plan import plan_pages
from worksheets.pdf.document import Document, make_pdf
from worksheets.wording import Wording
from worksheets.year.describe import period_text
from worksheets.year.plan import Lesson, Plan

PLAN_FILE = "plan.toml"


@dataclass(frozen=True, kw_only=True)
class Year(Done):
    folder: Path
    lessons: Sequence[Week]
    pages: int  # of year.pdf
    key_pages: int

    def as_json(self) -> dict[str, Any]:
        lessons = [week.as_json() for week in self.lessons]
        counts = {"pages": self.pages, "key_pages": self.key_pages}
        return super().as_json() | counts | {"lessons": lessons}


def write_year(
    planned: Planned,
    output: File | None = None,
    *,
    force: bool = False,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Year:
    """Every sheet and key of the year, and its plan. A dry run only counts the pages."""
    plan = planned.plan
    style = Style(Wording(plan.language, plan.wording), plan.printing)
    company = Company(plan.pupils, plan.named)
    folder = Path(output) if output else free_path(f"{file_stem(plan.grade)}-{plan.school_year}")
    sheets = sum(m.attends(lesson.day) for lesson in plan.to_print for m in plan.members)
    limits.check_pages(sheets * (1 + plan.printing.duplex) // plan.printing.per_page)
    books = _Books(plan, style, list(weeks_of(plan, company)), progress)
    files = []
    if dry_run:
        pages, key_pages = books.count()
    else:
        with writing(force, planned.sources) as batch:
            into = YearFolder(batch, folder, force)
            into.claim("year.pdf", "keys.pdf", "plan.pdf", "plan.ics", "plan.csv")
            pages, key_pages = books.write(into, company)
            if _is_same_file(planned.unchanged_from, folder / PLAN_FILE):
                into.adopt(PLAN_FILE)  # with the teacher's own comments
            else:
                into.add(PLAN_FILE, plan_toml(plan, style.words).encode())
            # Weekly files start with their date, and those before `--from` were not made again.
            into.close(keep=lambda name: plan.start is not None and name < str(plan.start))
        files = [file for file in batch.written if file.path.name != LIST]
    return Year(
        files=files,
        seed=plan.seed,
        warnings=[*planned.warnings, *company.warnings()],
        folder=folder,
        lessons=books.weeks,
        pages=pages,
        key_pages=key_pages,
    )


def _is_same_file(one: File | None, other: Path) -> bool:
    return one is not None and os.path.lexists(other) and other.samefile(one)


class _Books:
    def __init__(
        self, plan: Plan, style: Style, weeks: Sequence[Week], progress: Progress | None
    ) -> None:
        self.weeks = weeks
        self._plan, self._style, self._progress = plan, style, progress
        self._pages = WeekPages(style)

    def _drawn(self) -> Iterator[tuple[Lesson, list[Page], list[Page]]]:
        for week in tracked(self.weeks, self._progress):
            yield week.lesson, self._pages.for_pupils(week), self._pages.for_teacher(week)

    def count(self) -> tuple[int, int]:
        per_page = self._plan.printing.per_page
        counts = [(ceil(len(sheets) / per_page), len(key)) for _, sheets, key in self._drawn()]
        return sum(count[0] for count in counts), sum(count[1] for count in counts)

    def write(self, folder: YearFolder, company: Company) -> tuple[int, int]:
        plan, style, teacher = self._plan, self._style, self._pages.teacher
        words, name = style.words, f"{plan.grade} {plan.school_year}"
        year, keys = _Book(style, name), _Book(teacher, f"{name} · {words('key.title')}")
        for lesson, sheets, key in self._drawn():
            title = self._pages.title(lesson)
            file_name = f"{lesson.day}-{lesson.kind}.pdf"
            folder.add(file_name, *make_pdf(sheets, style, f"{plan.grade} · {title}"))
            year.add_week(period_text(words, lesson), title, sheets)
            keys.add_week(period_text(words, lesson), title, key)
        year_pdf = year.finish()
        folder.add("year.pdf", *year_pdf)
        key_pages = 0
        if keys.periods:
            folder.add("keys.pdf", *(key_pdf := keys.finish()))
            key_pages = key_pdf.pages
        games = [(week.lesson, week.seated) for week in self.weeks if week.lesson.setup]
        present = [n for n, m in zip(company.names, plan.members, strict=True) if not m.left]
        overview = plan_pages(teacher, plan, games, present)
        folder.add("plan.pdf", *make_pdf(overview, teacher, f"{words('year.title')} · {name}"))
        folder.add("plan.ics", plan_ics(plan, self.weeks, words))
        folder.add("plan.csv", plan_csv(self.weeks, words))
        return year_pdf.pages, key_pages


class _Book(Document):
    """A document that is bookmarked by period and week alone."""

    def __init__(self, style: Style, title: str) -> None:
        super().__init__(style, title)
        self.periods: list[str] = []

    def add_week(self, period: str, title: str, pages: Sequence[Page]) -> None:
        if not pages:
            return
        marks = [(1, title)]
        if [period] != self.periods[-1:]:
            self.periods.append(period)
            marks.insert(0, (0, period))
        self.add(p._replace(bookmarks=() if n else tuple(marks)) for n, p in enumerate(pages))

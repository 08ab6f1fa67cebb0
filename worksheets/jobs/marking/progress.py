"""How each pupil of a class book stands in each skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from worksheets.basics.errors import blaming
from worksheets.classroom.skills import Skill
from worksheets.formats.book import opened_book
from worksheets.formats.spreadsheet import TextRows
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout
from worksheets.jobs.requests.marking import ProgressRequest
from worksheets.jobs.shared.audience import group_in_book
from worksheets.jobs.shared.name_index import Register
from worksheets.jobs.shared.tables import names_in_tables, table_files
from worksheets.marking.mastery import mastery_of
from worksheets.marking.pupil_progress import PupilProgress, groups_of
from worksheets.wording import Wording

_STEM = "progress"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ClassProgress(Bundle):
    pupils: Sequence[PupilProgress]

    def as_json(self) -> dict[str, Any]:
        groups = groups_of(self.pupils).items()
        return {
            "pupils": [one.as_json() for one in self.pupils],
            "groups": [{"skill": s, "pupils": [one.name for one in own]} for s, own in groups],
        }


def run(request: ProgressRequest, progress: Progress | None = None) -> ClassProgress:
    pupil_group, words = group_in_book(request.book, request.class_name), request.words
    members = pupil_group.members
    with opened_book(request.book) as book:
        results, names = book.results(), names_in_tables(members)
    if request.pupil is not None:
        with blaming("pupil"):
            members = [Register(pupil_group).find(request.pupil)]
    pupils = [
        PupilProgress(m, names[m], results[m.number], mastery_of(results[m.number]))
        for m in members
    ]

    def report() -> Printout:
        from worksheets.layout.reports.progress import progress_pages, pupil_pages
        from worksheets.layout.style import Style

        style = Style(words, request.printing()).for_teacher()
        pages = pupil_pages(style, pupils[0]) if request.pupil else progress_pages(style, pupils)
        return Printout(style, words("mark.progress"), pages)

    return ClassProgress(
        stem=_STEM,
        files=[
            PdfOutput(_STEM, ".pdf", report),
            *table_files(_STEM, partial(_table, pupils, words)),
        ],
        either=True,
        sources=[request.book.path],
        pupils=pupils,
    )


def _table(pupils: Sequence[PupilProgress], words: Wording) -> dict[str, TextRows]:
    skills = [skill for skill in Skill if any(skill in one.skills for one in pupils)]
    names = {skill: words(f"skills.{skill}.name") for skill in skills}
    levels = [
        [one.name, *(one.skills[s].rating or "" if s in one.skills else "" for s in skills)]
        for one in pupils
    ]
    counts = [
        [one.name, names[skill], own.right, own.of, own.rating or ""]
        for one in pupils
        for skill, own in one.skills.items()
    ]
    headings = [words(f"mark.column_{key}") for key in ("pupil", "skill", "right", "of", "level")]
    return {
        words("mark.progress"): [[headings[0], *names.values()], *levels],
        words("mark.marks"): [headings, *counts],
    }

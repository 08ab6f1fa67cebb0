"""Exercise sheets for a class, and their key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from worksheets.basics import limits
from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.exercises.differentiation import each_sheet_once
from worksheets.exercises.sheets import Copy, Versions
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout, tracked
from worksheets.jobs.exercises.recipes import Recipes
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.jobs.shared.audience import audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.jobs.shared.tables import exercise_entry
from worksheets.layout.exercises.answer_slots import FILLABLE
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.frame import joined, unprintable
from worksheets.layout.style import Style
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.exercises.next_sheets import NextSheets


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ExerciseSet(Bundle):
    sheets: Sequence[Copy]
    words: Wording
    handed_out: PdfOutput

    def as_json(self) -> dict[str, Any]:
        return {
            "sheets": [copy.as_json() | why(copy, self.words) for copy in self.sheets]
        } | self.handed_out.layout_json()


def why(copy: Copy, words: Wording) -> dict[str, str]:
    return {"why": copy.remarked(words)} if copy.remarks else {}


def run(request: ExercisesRequest, progress: Progress | None = None) -> ExerciseSet:
    style = Style(request.words, request.printing())
    if request.fillable and style.scannable:
        raise InputError("error.conflict", option=Option("fillable"), other=Option("scannable"))
    pupil_group, notes, warnings, sources = audience_of(request, request.words)
    if request.versions == "each" and not pupil_group:
        raise InputError("error.needs_pupils", option=Option("versions", "each"))
    count = len(pupil_group) if request.versions == "each" else request.versions
    count = min(count, len(pupil_group) or count)
    seed = seed_or_fresh(request.seed)

    following = _following(request, style) if request.next else None
    if following and not GradePeriod.of(request, pupil_group):
        request = following.with_latest_numbers(request)
    pages, drawn = ExercisePages(style, fillable=request.fillable), Versions()
    recipes = Recipes(request, pupil_group, count, seed)
    limits.within_page_limit(
        pages.sides(drawn.sheet(recipes.usual[0], 0), len(pupil_group) or count)
    )
    copies, keyed = _copies(request, pupil_group, recipes, drawn, count)
    if following:
        copies = keyed = list(map(following.instead_of, copies))
    drawn_on = {
        e.kind.name for c in keyed for e in c.sheet.exercises if e.kind.form not in FILLABLE
    }
    if request.fillable and drawn_on:
        warnings = [*warnings, Message("error.not_fillable", names=sorted(drawn_on))]

    def handed_out() -> Printout:
        own = pages.handed_out(tracked(copies, progress), versioned=count > 1)
        return Printout(style, style.words("exercises.title"), own)

    stem = f"exercises-{request.language}"
    key = partial(exercise_key, style, keyed, count > 1)
    for_pupils = PdfOutput(stem, ".pdf", handed_out)
    files: list[Output] = [for_pupils, PdfOutput(stem, "-key.pdf", key)]
    if request.entry:
        files.append(exercise_entry(stem, request.entry, copies, style.words))
    return ExerciseSet(
        stem=stem,
        files=files,
        words=style.words,
        handed_out=for_pupils,
        seed=seed,
        period=recipes.season.number if recipes.season else None,
        notes=notes,
        warnings=[*warnings, *unprintable(member.name for member in pupil_group.members)],
        sources=sources,
        sheets=copies,
    )


def _following(request: ExercisesRequest, style: Style) -> "NextSheets":
    from worksheets.jobs.exercises.next_sheets import NextSheets

    if request.book is None:
        raise InputError("error.needs_option", option=Option("next"), other=Option("book"))
    return NextSheets(request.book, style.words, style.printing.scannable)


def _copies(
    request: ExercisesRequest,
    pupil_group: PupilGroup,
    recipes: Recipes,
    drawn: Versions,
    count: int,
) -> tuple[list[Copy], list[Copy]]:
    """What is handed out, and what the key shows. Absences change nobody else's version."""
    cycle = limits.PUPILS if request.versions == "each" else count
    copies = [
        Copy(drawn.sheet(recipes.of(member.level), (member.number - 1) % cycle), member)
        for member in pupil_group.present(request.absent)
    ]
    if pupil_group.has_levels:
        return copies, each_sheet_once(copies)
    if count == len(pupil_group) and len({copy.sheet for copy in copies}) == len(copies):
        return copies, copies
    masters = [Copy(drawn.sheet(recipe, n)) for recipe in recipes.usual for n in range(count)]
    return copies or masters, masters


def exercise_key(style: Style, versions: Sequence[Copy], versioned: bool) -> Printout:
    style = style.for_teacher()
    title = joined(style.words("exercises.title"), style.words("key.title"))
    return Printout(style, title, ExercisePages(style, key=True).keys(versions, versioned))

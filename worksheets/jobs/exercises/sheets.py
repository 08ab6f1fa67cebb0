"""This job prints exercise sheets for a class, and their key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from worksheets.basics import limits
from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.exercises.differentiation import distinct_copies
from worksheets.exercises.sheets import Copy, VersionCache
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout, track_progress
from worksheets.jobs.exercises.recipes import Recipes
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.jobs.shared.audience import audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.jobs.shared.tables import exercise_entry_file
from worksheets.layout.exercises.answer_slots import FILLABLE_FORMS
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.frame import join_labels, unprintable_warnings
from worksheets.layout.style import Style
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.exercises.next_sheets import NextSheets


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ExerciseSet(Bundle):
    """This bundle holds the copies that pupils are handed, and their key."""

    sheets: Sequence[Copy]
    words: Wording
    handout: PdfOutput

    def as_json(self) -> dict[str, Any]:
        sheets = [self._copy_json(copy) for copy in self.sheets]
        return {"sheets": sheets, **self.handout.layout_json()}

    def _copy_json(self, copy: Copy) -> dict[str, Any]:
        if copy.remarks:
            return {**copy.as_json(), "why": copy.remarks_text(self.words)}
        return copy.as_json()


def run(request: ExercisesRequest, progress: Progress | None = None) -> ExerciseSet:
    style = Style(request.words, request.printing())
    if request.fillable and style.scannable:
        raise InputError("error.conflict", option=Option("fillable"), other=Option("scannable"))
    audience = audience_of(request, request.words)
    pupil_group = audience.pupil_group
    version_count = _count_versions(request, pupil_group)
    versioned = version_count > 1
    seed = seed_or_fresh(request.seed)

    next_sheets = _open_next_sheets(request, style) if request.next else None
    if next_sheets and not GradePeriod.of(request, pupil_group):
        request = next_sheets.with_latest_numbers(request)
    pages = ExercisePages(style, fillable=request.fillable)
    versions = VersionCache()
    recipes = Recipes(request, pupil_group, version_count, seed)
    first_sheet = versions.sheet(recipes.masters[0], 0)
    limits.validate_page_count(pages.count_sides(first_sheet, len(pupil_group) or version_count))
    copies, key_copies = _make_copies(request, pupil_group, recipes, versions, version_count)
    if next_sheets:
        copies = key_copies = [next_sheets.personalise(copy) for copy in copies]

    def lay_out_handout() -> Printout:
        handout_pages = pages.pupil_pages(track_progress(copies, progress), versioned=versioned)
        return Printout(style, style.words("exercises.title"), handout_pages)

    stem = f"exercises-{request.language}"
    handout = PdfOutput(stem, ".pdf", lay_out_handout)
    key = PdfOutput(stem, "-key.pdf", partial(exercise_key, style, key_copies, versioned))
    files: list[Output] = [handout, key]
    if request.entry:
        files.append(exercise_entry_file(stem, request.entry, copies, style.words))

    warnings = list(audience.warnings)
    if request.fillable:
        warnings += _unfillable_warnings(key_copies)
    warnings += unprintable_warnings(member.name for member in pupil_group.members)
    return ExerciseSet(
        stem=stem,
        files=files,
        words=style.words,
        handout=handout,
        seed=seed,
        period=recipes.grade_period.number if recipes.grade_period else None,
        notes=audience.notes,
        warnings=warnings,
        sources=audience.sources,
        sheets=copies,
    )


def _count_versions(request: ExercisesRequest, pupil_group: PupilGroup) -> int:
    """Return how many versions there are, which is never more than there are pupils."""
    if request.versions == "each":
        if not pupil_group:
            raise InputError("error.needs_pupils", option=Option("versions", "each"))
        return len(pupil_group)
    return min(request.versions, len(pupil_group)) if pupil_group else request.versions


def _open_next_sheets(request: ExercisesRequest, style: Style) -> "NextSheets":
    from worksheets.jobs.exercises.next_sheets import NextSheets

    if request.book is None:
        raise InputError("error.needs_option", option=Option("next"), other=Option("book"))
    return NextSheets(request.book, style.words, style.printing.scannable)


def _make_copies(
    request: ExercisesRequest,
    pupil_group: PupilGroup,
    recipes: Recipes,
    versions: VersionCache,
    version_count: int,
) -> tuple[list[Copy], list[Copy]]:
    """Return the copies that are handed out, and those that the key shows.

    A pupil's version follows from their number, so absences change nobody else's.
    """
    cycle = limits.PUPILS if request.versions == "each" else version_count
    copies = []
    for member in pupil_group.present(request.absent):
        version = (member.number - 1) % cycle
        copies.append(Copy(versions.sheet(recipes.for_level(member.level), version), member))
    if pupil_group.has_levels:
        return copies, distinct_copies(copies)
    if version_count == len(pupil_group) and len({copy.sheet for copy in copies}) == len(copies):
        return copies, copies  # no two pupils share a sheet, so the key can name them
    masters = [
        Copy(versions.sheet(recipe, version))
        for recipe in recipes.masters
        for version in range(version_count)
    ]
    return copies or masters, masters


def _unfillable_warnings(copies: Sequence[Copy]) -> list[Message]:
    """Warn of the exercise types whose answers are drawn, and so cannot be typed into a form."""
    names = {
        exercise.exercise_type.name
        for copy in copies
        for exercise in copy.sheet.exercises
        if exercise.exercise_type.form not in FILLABLE_FORMS
    }
    return [Message("error.not_fillable", names=sorted(names))] if names else []


def exercise_key(style: Style, copies: Sequence[Copy], versioned: bool) -> Printout:
    """Lay out the key to these copies."""
    style = style.for_teacher()
    title = join_labels(style.words("exercises.title"), style.words("key.title"))
    return Printout(style, title, ExercisePages(style, key=True).key_pages(copies, versioned))

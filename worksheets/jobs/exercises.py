"""Exercise sheets for a class, and their key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Any

from worksheets.basics import limits
from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError, Option, blaming
from worksheets.basics.frozen import SEEDS
from worksheets.exercises.catalogue import USUAL_MIX, find_type
from worksheets.exercises.draw import Ask
from worksheets.exercises.recipe import Recipe, digits_and_ceiling
from worksheets.exercises.sheets import Copy, task_for, versions_of
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout, tracked
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.jobs.roster import audience_of
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.frame import joined, unprintable
from worksheets.layout.style import Style
from worksheets.wording.spellers import is_traditional


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ExerciseSet(Bundle):
    sheets: Sequence[Copy]

    def as_json(self) -> dict[str, Any]:
        return {"sheets": [copy.as_json() for copy in self.sheets]}


def run(request: ExercisesRequest, progress: Progress | None = None) -> ExerciseSet:
    style = Style(request.words, request.printing())
    company, notes, warnings, sources = audience_of(request, request.words)
    if request.versions == "each" and not company:
        raise InputError("error.needs_pupils", option=Option("versions", "each"))
    count = len(company) if request.versions == "each" else request.versions
    count = min(count, len(company) or count)
    seed = seed_or_fresh(request.seed)

    pages = ExercisePages(style)
    drawn = versions_of(_recipe(request, count, seed))
    sheets = [next(drawn)]
    limits.check_pages(pages.sides(sheets[0], len(company) or count))
    sheets += islice(drawn, count - 1)
    masters = [Copy(sheet) for sheet in sheets]
    present = set(company.present(request.absent))  # the others keep their versions
    copies = [c for c in map(Copy, cycle(sheets), company.members) if c.owner in present] or masters

    def handed_out() -> Printout:
        own = pages.handed_out(tracked(copies, progress), versioned=count > 1)
        return Printout(style, style.words("exercises.title"), own)

    stem = f"exercises-{request.language}"
    key = partial(exercise_key, style, copies if count == len(company) else masters, count > 1)
    return ExerciseSet(
        stem=stem,
        files=[PdfOutput(stem, ".pdf", handed_out), PdfOutput(stem, "-key.pdf", key)],
        seed=seed,
        notes=notes,
        warnings=[*warnings, *unprintable(member.name for member in company.members)],
        sources=sources,
        sheets=copies,
    )


def exercise_key(style: Style, versions: Sequence[Copy], versioned: bool) -> Printout:
    style = style.for_teacher()
    title = joined(style.words("exercises.title"), style.words("key.title"))
    return Printout(style, title, ExercisePages(style, key=True).keys(versions, versioned))


def _recipe(request: ExercisesRequest, versions: int, seed: int) -> Recipe:
    digits, ceiling = digits_and_ceiling(request.digits, request.up_to)
    traditional = is_traditional(request.spelling)
    ask = Ask(digits, request.step, ceiling, request.language, traditional)
    with blaming("types"):
        kinds = dict.fromkeys(map(find_type, request.types or USUAL_MIX))
    items = request.items
    tasks = tuple(
        task_for(kind, ask, items or kind.usual[ask.step - 1], versions, exact=bool(items))
        for kind in kinds
    )
    own_seed = Dice("exercises", seed).below(SEEDS)
    return Recipe(ask.language, ask.digits, tasks, own_seed, 0, ask.ceiling, ask.traditional)

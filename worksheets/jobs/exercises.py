"""Exercise sheets for a class, and their key."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from worksheets.basics import limits
from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import File, InputError
from worksheets.basics.frozen import SEEDS
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.classroom.company import Who, company_of
from worksheets.exercises.catalogue import USUAL_MIX, find_type
from worksheets.exercises.draw import STEPS, Ask
from worksheets.exercises.recipe import Recipe, check_ceiling
from worksheets.exercises.sheets import Copy, task_for, versions_of
from worksheets.games.numbers.legality import LONGEST, SHORTEST
from worksheets.jobs.done import Done, Progress, tracked
from worksheets.jobs.save.batch import key_path, pdf_path, writing
from worksheets.layout.exercises.pages import ExercisePages, key_pdf
from worksheets.layout.style import Style
from worksheets.pdf.document import make_pdf
from worksheets.wording import Wording
from worksheets.wording.spellers import is_traditional


@dataclass(frozen=True, kw_only=True)
class ExerciseSet(Done):
    sheets: Sequence[Copy]

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"sheets": [copy.as_json() for copy in self.sheets]}


def write_exercises(
    output: File | None = None,
    *,
    lang: str = "en",
    types: Iterable[str] = (),
    digits: int = 6,
    step: int = 1,
    items: int | None = None,
    up_to: int | None = None,
    versions: int | Literal["each"] = 1,
    spelling: str = "1990",
    pupils: Who = None,
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> ExerciseSet:
    """A master of each version or, with `pupils`, a copy for each of them. Then the key."""
    style = Style(Wording(lang, wording), printing)
    company = company_of(pupils)
    size = len(company.pupils)
    if versions == "each" and not size:
        raise InputError("error.needs_pupils", option="--versions each")
    count = (
        size if versions == "each" else limits.within("--versions", versions, 1, limits.VERSIONS)
    )
    count = min(count, size or count)
    limits.within("--digits", digits, SHORTEST, LONGEST)
    limits.within("--step", step, 1, STEPS)
    check_ceiling(up_to, digits)
    seed = seed_or_fresh(seed)
    ask = Ask(digits, step, up_to, lang, is_traditional(spelling))
    recipe = _recipe(ask, types, items, count, seed)

    path = pdf_path(output, f"exercises-{lang}")
    with writing(force, company.sources) as batch:
        batch.claim(path, key_path(path))
        pages = ExercisePages(style)
        drawn = versions_of(recipe)
        sheets = [next(drawn)]
        limits.check_pages(pages.sides(sheets[0], size or count))
        sheets += islice(drawn, count - 1)
        copies = [Copy(sheet) for sheet in sheets]
        if size:
            names = enumerate(company.names)
            copies = [Copy(sheets[index % count], name, company.named) for index, name in names]
        handed_out = pages.handed_out(tracked(copies, progress), versioned=count > 1)
        batch.add(path, *make_pdf(handed_out, style, style.words("exercises.title")))
        keys = copies if count == size else [Copy(sheet) for sheet in sheets]
        batch.add(key_path(path), *key_pdf(style, keys, versioned=count > 1))
    return ExerciseSet(files=batch.written, seed=seed, warnings=company.warnings(), sheets=copies)


def _recipe(ask: Ask, types: Iterable[str], items: int | None, versions: int, seed: int) -> Recipe:
    kinds = dict.fromkeys(map(find_type, list(types) or USUAL_MIX))
    exact = items is not None
    tasks = tuple(
        task_for(kind, ask, kind.usual[ask.step - 1] if items is None else items, versions, exact)
        for kind in kinds
    )
    own_seed = Dice("exercises", seed).below(SEEDS)
    return Recipe(ask.language, ask.digits, tasks, own_seed, 0, ask.ceiling, ask.traditional)

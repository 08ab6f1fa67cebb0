"""These library functions take paths. Each builds a request, runs it, and perhaps saves it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from worksheets.basics.errors import File
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.source import Folder, Source
from worksheets.classroom.pupil_group import Who
from worksheets.classroom.pupils import Roster
from worksheets.games.numbers.ships import USUAL_DIGITS
from worksheets.jobs import Progress, run, validate_options
from worksheets.jobs.check.checker import check_inputs
from worksheets.jobs.check.findings import CheckResult, Entry
from worksheets.jobs.requests.check import CheckRequest
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.games import ScoreRequest, SheetsRequest
from worksheets.jobs.requests.handouts import ExercisesRequest, KeyRequest
from worksheets.jobs.requests.listings import RosterRequest
from worksheets.jobs.requests.materials import MaterialsRequest
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.save import Saved, save
from worksheets.jobs.shared.input_files import read_earlier_year, read_sources, text_or_file

if TYPE_CHECKING:
    from worksheets.jobs.exercises.materials import Materials
    from worksheets.jobs.exercises.sheets import ExerciseSet
    from worksheets.jobs.games.class_set import ClassSet
    from worksheets.jobs.games.score import ScoreResult
    from worksheets.jobs.key import KeyResult
    from worksheets.jobs.year.planning import PlannedYear
    from worksheets.jobs.year.week_files import Year

R = TypeVar("R", bound=Request[object])

# These arguments say how to run and save a job, and are no fields of its request.
_NOT_FIELDS = ("output", "force", "progress")

# These arguments are converted to the type of their field.
_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "book": Source.read,
    "entry": str,
    "wording": Folder.read,
    "calendar": text_or_file,
    "types": tuple,
    "skills": tuple,
    "kinds": tuple,
    "apart": tuple,
    "closed": tuple,
    "postpone": tuple,
}


def _build_request(request_class: type[R], arguments: dict[str, Any]) -> R:
    """Build a request from a function's arguments, which are named as its fields are."""
    fields = {name: value for name, value in arguments.items() if name not in _NOT_FIELDS}
    if printing := fields.pop("printing", None):
        # In a request, None would leave a plan's title as it is, and "" clears it.
        fields |= asdict(printing) | {"title": printing.title or ""}
    for name, convert in _CONVERTERS.items():
        if fields.get(name) is not None:
            fields[name] = convert(fields[name])
    request = request_class(**fields)
    validate_options(request)
    return request


def _plan_from_arguments(arguments: dict[str, Any]) -> "PlannedYear":
    from worksheets.jobs.year.inputs import read_inputs
    from worksheets.jobs.year.planning import make_plan

    return make_plan(read_inputs(_build_request(YearRequest, arguments)))


def check_number(number: str | int, *, lang: str = "en") -> Entry:
    """Check one number, as a pupil wrote it."""
    return run(CheckRequest(inputs=[[str(number)]], lang=lang)).entries[0]


def check_fleet(
    numbers: Iterable[str | int], *, digits: int = USUAL_DIGITS, lang: str = "en"
) -> CheckResult:
    """Check numbers that have to be exactly the ships of one fleet."""
    return run(CheckRequest(inputs=[list(map(str, numbers))], fleet=True, digits=digits, lang=lang))


def check_files(
    paths: Iterable[File], *, digits: int | None = None, lang: str = "en"
) -> CheckResult:
    """Check lists of answers, filled sheets, or folders of them. A bad file stops no other."""
    inputs = chain.from_iterable(map(read_sources, paths))
    fields = {"inputs": inputs, "digits": digits, "lang": lang}
    return check_inputs(_build_request(CheckRequest, fields))


def read_class_list(
    path: File,
    *,
    class_name: str | None = None,
    encoding: str | None = None,
    columns: Sequence[str] = (),
    skip_rows: int = 0,
) -> Roster:
    """Read the pupils in a school system's export, a spreadsheet or a typed list."""
    hints = {"class_name": class_name, "encoding": encoding, "skip_rows": skip_rows}
    fields = {"roster": Source.read(path), "columns": tuple(columns), **hints}
    return run(_build_request(RosterRequest, fields)).roster


def write_sheets(
    output: File | None = None,
    *,
    lang: str | None = None,
    game: str | None = None,
    grade: str | None = None,
    period: int | None = None,
    levels: bool = False,
    digits: int | None = None,
    decimals: int | None = None,
    aligned: bool = False,
    board: str | None = None,
    pupils: Who = None,
    pairs: bool = False,
    apart: Iterable[Sequence[str]] = (),
    dealt: bool = False,
    fillable: bool = False,
    split: bool = False,
    lesson: bool = False,
    book: File | None = None,
    entry: File | None = None,
    absent: Iterable[str] = (),
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> "Saved[ClassSet]":
    """Write a game: one master for the photocopier or, with `pupils`, a page for each of them."""
    return save(run(_build_request(SheetsRequest, locals()), progress), output, force=force)


def write_exercises(
    output: File | None = None,
    *,
    lang: str | None = None,
    types: Iterable[str] = (),
    skills: Iterable[str] = (),
    grade: str | None = None,
    period: int | None = None,
    levels: bool = False,
    digits: int | None = None,
    decimals: int | None = None,
    falling: bool = False,
    assessment: bool = False,
    crab: bool = False,
    fillable: bool = False,
    book: File | None = None,
    next: bool = False,
    slides: bool = False,
    entry: File | None = None,
    step: int | None = None,
    items: int | None = None,
    up_to: int | None = None,
    versions: int | Literal["each"] = 1,
    spelling: str = "1990",
    pupils: Who = None,
    absent: Iterable[str] = (),
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> "Saved[ExerciseSet]":
    """Write a master of each version or, with `pupils`, a copy for each of them. Add the key."""
    return save(run(_build_request(ExercisesRequest, locals()), progress), output, force=force)


def write_materials(
    output: File | None = None,
    *,
    lang: str | None = None,
    kinds: Iterable[str] = (),
    digits: int | None = None,
    decimals: int | None = None,
    grade: str | None = None,
    pupils: int | None = None,
    paper: str = "a4",
    large: bool = False,
    colour: bool = False,
    title: str | None = None,
    wording: File | None = None,
    force: bool = False,
) -> "Saved[Materials]":
    """Write things to cut out: one master of each kind or, with `pupils`, so many sets."""
    return save(run(_build_request(MaterialsRequest, locals())), output, force=force)


def score_game(
    *paths: File, lang: str = "en", wording: File | None = None, encoding: str | None = None
) -> "ScoreResult":
    """Referee a game from one record, or from the filled sheets of both players."""
    files = list(map(Source.read, paths))
    fields = {"files": files, "lang": lang, "wording": wording, "encoding": encoding}
    return run(_build_request(ScoreRequest, fields))


def recover(code: str) -> "KeyResult":
    """Return the dealt battle, the duel or the exercise sheet that a printed code stands for."""
    return run(KeyRequest(code=code))


def plan_year(
    grade: str | None = None,
    *,
    levels: bool = False,
    booklets: bool = False,
    postpone: Iterable[str] = (),
    calendar: File | None = None,
    year: int | str | None = None,
    weekday: str = "Tuesday",
    closed: Iterable[str] = (),
    pupils: Who = None,
    apart: Iterable[Sequence[str]] = (),
    start: date | str | None = None,
    versions: int | str = 1,
    dealt: bool = False,
    pairs: bool = False,
    spelling: str = "1990",
    lang: str | None = None,
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
) -> "PlannedYear":
    """Plan a lesson for every school week of a grade. `write_year` prints it."""
    return _plan_from_arguments(locals())


def open_plan(
    path: File,
    *,
    levels: bool = False,
    booklets: bool | None = None,
    postpone: Iterable[str] = (),
    closed: Iterable[str] = (),
    pupils: Who = None,
    apart: Iterable[Sequence[str]] = (),
    start: date | str | None = None,
    versions: int | str | None = None,
    dealt: bool | None = None,
    pairs: bool | None = None,
    spelling: str | None = None,
    lang: str | None = None,
    seed: int | None = None,
    printing: Printing | None = None,
    wording: File | None = None,
) -> "PlannedYear":
    """Open a `plan.toml`, and change in it whatever is given here.

    `pupils` is the class from `start` on.
    """
    arguments = dict(locals())
    arguments["plan"] = Source.read(arguments.pop("path"))
    return _plan_from_arguments(arguments)


def write_year(
    planned: "PlannedYear",
    output: File | None = None,
    *,
    slides: bool = False,
    force: bool = False,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> "Saved[Year]":
    """Write every sheet and key of the year, and its plan. A dry run only counts the pages."""
    from worksheets.jobs.year.files import make_year

    earlier = read_earlier_year(output, planned.inputs.request.plan)
    year = make_year(planned, earlier, progress, slides)
    return save(year, output, force=force, dry_run=dry_run)

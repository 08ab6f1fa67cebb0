"""This job turns a planned year into a folder of files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import CALENDAR_FILE, PLAN_FILE
from worksheets.basics.source import Folder, Source
from worksheets.basics.text import file_stem
from worksheets.formats.plan.write import plan_toml
from worksheets.formats.year_lists import plan_csv, plan_ics
from worksheets.games.game import Game
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, FileContent, Output, PdfOutput, Printout
from worksheets.jobs.exercises.next_sheets import NextSheets
from worksheets.jobs.games.first_lesson import FirstLesson
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.shared.tables import exercise_entry_file, game_entry_files
from worksheets.jobs.year.documents import YearDocuments
from worksheets.jobs.year.earlier_run import follow_earlier_plan, has_extra_comments
from worksheets.jobs.year.inputs import YearInputs, read_inputs
from worksheets.jobs.year.page_limit import validate_size
from worksheets.jobs.year.planning import PlannedYear, make_plan
from worksheets.layout.frame import join_labels, unprintable_warnings
from worksheets.layout.games import PlaySetup
from worksheets.layout.style import Style
from worksheets.layout.year.overview import plan_pages
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import Week, make_single_week, make_weeks


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Year(Bundle):
    """This bundle holds the files of a school year, or of one week of it."""

    plan: Plan
    lessons: Sequence[Week]
    documents: YearDocuments
    words: Wording
    booklets: Mapping[int, PdfOutput] = field(default_factory=dict)  # by period

    @property
    def pages(self) -> int:
        return self.documents.count_pages()

    @property
    def key_pages(self) -> int:
        return self.documents.count_key_pages()

    def as_json(self) -> dict[str, Any]:
        lessons = [week.as_json(self.plan, self.words) for week in self.lessons]
        booklets = []
        for period, file in self.booklets.items():
            page_count = file.count_pages()
            booklets.append({"period": period, "pages": page_count, "sheets": page_count // 2})
        facts = {"pages": self.pages, "key_pages": self.key_pages, "lessons": lessons}
        if booklets:
            facts["booklets"] = booklets
        return facts


class _GameIntroduction(NamedTuple):
    """This is a lesson that brings in a game, with its card and its slides."""

    game: Game
    lesson: Lesson
    material: FirstLesson

    def files_named_by_game(self, stem: str) -> list[PdfOutput]:
        return self.material.files(stem, f"/{self.game.name}")

    def files_named_by_lesson(self, stem: str) -> list[PdfOutput]:
        return self.material.files(stem, f"/{self.lesson.file_stem}")


def run(request: YearRequest, progress: Progress | None = None) -> Year:
    return make_year(make_plan(read_inputs(request)), request.earlier, progress)


def make_year(planned: PlannedYear, earlier: Folder | None, progress: Progress | None) -> Year:
    """Return the files of a planned year. `earlier` is what an earlier run left in its folder."""
    inputs = planned.inputs
    request = inputs.request
    earlier_files = earlier.files if earlier else {}
    plan, earlier_holds_more = follow_earlier_plan(
        planned.plan, inputs, earlier_files.get(PLAN_FILE)
    )
    style = Style(inputs.words, plan.printing)
    if request.week:
        return _make_one_week(planned, plan, request.week, style)
    if request.absent:
        raise InputError("error.needs_week")
    if request.entry:
        raise InputError("error.needs_option", option=Option("entry"), other=Option("week"))
    validate_size(plan, style)
    weeks = list(make_weeks(plan))
    documents = YearDocuments(plan, style, weeks, progress)

    stem = f"{file_stem(plan.grade)}-{plan.school_year}"
    booklets = _booklet_files(stem, documents) if plan.booklets else {}
    files = [*_lesson_files(stem, documents, plan, weeks), *booklets.values()]
    extras = list(_week_key_files(stem, documents, weeks))
    for introduction in _game_introductions(plan, style, weeks):
        files += introduction.files_named_by_game(stem)
        extras += introduction.files_named_by_lesson(stem)
    files += _overview_files(stem, plan, style, weeks, earlier_files.get(CALENDAR_FILE))
    files.append(_plan_file(stem, plan, inputs, earlier_files.get(PLAN_FILE), earlier_holds_more))

    audience = planned.audience
    names = (person.name for person in plan.pupil_group.people)
    calendar_path = request.calendar.path if isinstance(request.calendar, Source) else None
    return Year(
        stem=stem,
        files=files,
        extras=extras,
        booklets=booklets,
        seed=plan.seed,
        is_seed_stored=request.plan is not None,
        notes=audience.notes,
        warnings=[*audience.warnings, *planned.warnings, *unprintable_warnings(names)],
        sources=[*audience.sources, calendar_path],
        # Weekly files start with their date, and those before the start were not made again.
        keeps_earlier_file=lambda name: plan.start is not None and name < str(plan.start),
        plan=plan,
        lessons=weeks,
        documents=documents,
        words=style.words,
    )


def _make_one_week(planned: PlannedYear, plan: Plan, number: int, style: Style) -> Year:
    """Return one week's sheets and its key. The rest of the year's folder is left alone."""
    request = planned.inputs.request
    weeks = make_single_week(plan, number, request.absent)
    if request.book:
        next_sheets = NextSheets(request.book, style.words, plan.printing.scannable)
        weeks = [_personalise_week(week, next_sheets) for week in weeks]
    documents = YearDocuments(plan, style, weeks, progress=None)
    stem = f"{file_stem(plan.grade)}-{plan.school_year}-{number}"
    files: list[Output] = [
        PdfOutput(stem, f"/{week.lesson.file_stem}.pdf", partial(documents.lay_out_week, index))
        for index, week in enumerate(weeks)
    ]
    files += _week_key_files(stem, documents, weeks)
    for introduction in _game_introductions(plan, style, weeks):
        files += introduction.files_named_by_lesson(stem)
    if request.entry:
        if game := weeks[0].lesson.game:
            files += game_entry_files(stem, request.entry, weeks[0].tables, game, style.words)
        else:
            copies = [copy for week in weeks for copy in week.copies]
            files.append(exercise_entry_file(stem, request.entry, copies, style.words))
    audience = planned.audience
    names = (person.name for person in plan.pupil_group.people)
    return Year(
        stem=stem,
        files=files,
        seed=plan.seed,
        is_seed_stored=request.plan is not None,
        notes=audience.notes,
        warnings=[*audience.warnings, *unprintable_warnings(names)],
        sources=audience.sources,
        plan=plan,
        lessons=weeks,
        documents=documents,
        words=style.words,
    )


def _personalise_week(week: Week, next_sheets: NextSheets) -> Week:
    """Give each pupil their own practice sheet. An assessment stays the same for all."""
    if week.lesson.kind != LessonKind.PRACTICE:
        return week
    copies = [next_sheets.personalise(copy, is_lesson=True) for copy in week.copies]
    return Week(week.lesson, copies=copies, versions=copies)


def _lesson_files(
    stem: str, documents: YearDocuments, plan: Plan, weeks: Sequence[Week]
) -> Iterator[Output]:
    """Yield a file for each lesson, one of the whole year, and one of all keys if there are any."""
    for index, lesson in enumerate(plan.lessons_to_print):
        yield PdfOutput(
            stem,
            f"/{lesson.file_stem}.pdf",
            lay_out=partial(documents.lay_out_week, index),
            make=partial(documents.make_week_file, index),
        )
    yield Output(stem, "/year.pdf", documents.make_year_file)
    if any(week.codes for week in weeks):
        yield Output(stem, "/keys.pdf", documents.make_keys_file)


def _booklet_files(stem: str, documents: YearDocuments) -> dict[int, PdfOutput]:
    """Return the file of each period's booklets, by the number of the period."""
    files = {}
    for period in documents.booklet_periods:
        lay_out = partial(documents.lay_out_booklets, period)
        files[period] = PdfOutput(stem, f"/booklets-{period}.pdf", lay_out)
    return files


def _week_key_files(
    stem: str, documents: YearDocuments, weeks: Sequence[Week]
) -> Iterator[PdfOutput]:
    for index, week in enumerate(weeks):
        if week.codes:
            lay_out = partial(documents.lay_out_key, index)
            yield PdfOutput(stem, f"/{week.lesson.file_stem}-key.pdf", lay_out)


def _game_introductions(
    plan: Plan, style: Style, weeks: Sequence[Week]
) -> Iterator[_GameIntroduction]:
    """Yield the introduction of each game that these weeks bring in."""
    for week in weeks:
        game = week.lesson.game
        if game and week.lesson in plan.first_games:
            material = FirstLesson(style, game, PlaySetup.for_tables(week.tables, plan.pairs))
            yield _GameIntroduction(game, week.lesson, material)


def _overview_files(
    stem: str, plan: Plan, style: Style, weeks: Sequence[Week], earlier_calendar: Source | None
) -> list[Output]:
    """Return the list of the year's lessons as a PDF, as a calendar and as a table."""

    def make_calendar() -> FileContent:
        earlier_data = b""
        if earlier_calendar:
            with suppress(InputError):
                earlier_data = earlier_calendar.data
        return FileContent(plan_ics(plan, weeks, style.words, earlier_data))

    return [
        PdfOutput(stem, "/plan.pdf", partial(_lay_out_overview, plan, style.for_teacher(), weeks)),
        Output(stem, f"/{CALENDAR_FILE}", make_calendar),
        Output(stem, "/plan.csv", lambda: FileContent(plan_csv(weeks, style.words))),
    ]


def _plan_file(
    stem: str, plan: Plan, inputs: YearInputs, earlier: Source | None, earlier_holds_more: bool
) -> Output:
    """Return `plan.toml`. The earlier one is backed up if it holds anything that this one lacks."""
    text = plan_toml(plan, inputs.words)
    same_as = inputs.plan_file if plan == inputs.stored_plan else None
    file = Output(stem, f"/{PLAN_FILE}", lambda: FileContent(text.encode()), same_as)
    file.needs_backup = earlier_holds_more or has_extra_comments(earlier, text)
    return file


def _lay_out_overview(plan: Plan, style: Style, weeks: Sequence[Week]) -> Printout:
    games = [(week.lesson, week.seated_tables) for week in weeks if week.lesson.game]
    staying = [
        classmate
        for classmate, member in zip(plan.pupil_group.members, plan.members, strict=True)
        if not member.left
    ]
    title = join_labels(style.words("year.title"), plan.name)
    return Printout(style, title, plan_pages(style, plan, games, staying))

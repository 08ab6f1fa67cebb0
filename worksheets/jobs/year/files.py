"""A planned year as a folder of files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import CALENDAR_FILE, PLAN_FILE
from worksheets.basics.source import Folder, Source
from worksheets.basics.text import file_stem
from worksheets.formats.plan.write import plan_toml
from worksheets.formats.year_lists import plan_csv, plan_ics
from worksheets.games.game import Game
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Made, Output, PdfOutput, Printout
from worksheets.jobs.exercises.next_sheets import NextSheets
from worksheets.jobs.games.first_lesson import Teaching
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.shared.tables import exercise_entry, game_entries
from worksheets.jobs.year.documents import YearDocuments
from worksheets.jobs.year.earlier_run import following_on, has_own_comments
from worksheets.jobs.year.inputs import read_inputs
from worksheets.jobs.year.page_limit import validate_size
from worksheets.jobs.year.planning import PlannedYear, planned_for
from worksheets.layout.frame import joined, unprintable
from worksheets.layout.games import Desk
from worksheets.layout.style import Style
from worksheets.layout.year.overview import plan_pages
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import Week, lessons_of, weeks_of


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Year(Bundle):
    plan: Plan
    lessons: Sequence[Week]
    books: YearDocuments
    words: Wording
    booklets: Mapping[int, PdfOutput] = field(default_factory=dict)  # by period

    @property
    def pages(self) -> int:
        return self.books.pages()

    @property
    def key_pages(self) -> int:
        return self.books.key_pages()

    def as_json(self) -> dict[str, Any]:
        lessons = [week.as_json(self.plan, self.words) for week in self.lessons]
        counts = {period: file.count() for period, file in self.booklets.items()}
        booklets = [{"period": n, "pages": own, "sheets": own // 2} for n, own in counts.items()]
        facts = {"pages": self.pages, "key_pages": self.key_pages, "lessons": lessons}
        return facts | ({"booklets": booklets} if booklets else {})


def run(request: YearRequest, progress: Progress | None = None) -> Year:
    return year_of(planned_for(read_inputs(request)), request.earlier, progress)


def year_of(planned: PlannedYear, earlier: Folder | None, progress: Progress | None) -> Year:
    inputs = planned.inputs
    request, audience, found = inputs.request, planned.audience, earlier.files if earlier else {}
    plan, is_spared = following_on(planned.plan, inputs, found.get(PLAN_FILE))
    words = inputs.words
    style = Style(words, plan.printing)
    if request.week:
        return _one_week(planned, plan, request.week, style)
    if request.absent:
        raise InputError("error.needs_week")
    if request.entry:
        raise InputError("error.needs_option", option=Option("entry"), other=Option("week"))
    validate_size(plan, style)
    weeks = list(weeks_of(plan))
    books = YearDocuments(plan, style, weeks, progress)

    stem = f"{file_stem(plan.grade)}-{plan.school_year}"
    files: list[Output] = [
        PdfOutput(stem, f"/{n.file_stem}.pdf", partial(books.week, i), partial(books.week_file, i))
        for i, n in enumerate(plan.to_print)
    ]
    files.append(Output(stem, "/year.pdf", books.year_file))
    if any(week.codes for week in weeks):
        files.append(Output(stem, "/keys.pdf", books.keys_file))
    periods = books.periods if plan.booklets else ()
    booklets = {
        n: PdfOutput(stem, f"/booklets-{n}.pdf", partial(books.booklets, n)) for n in periods
    }
    teachings = list(_teachings(plan, style, weeks))
    files += booklets.values()
    files += (f for game, _, own in teachings for f in own.files(stem, f"/{game.name}"))

    def calendar() -> Made:
        imported = b""
        with suppress(InputError):
            imported = found[CALENDAR_FILE].data if CALENDAR_FILE in found else b""
        return Made(plan_ics(plan, weeks, words, imported))

    text = plan_toml(plan, words)
    unchanged = inputs.plan_file if plan == inputs.stored_plan else None
    files += [
        PdfOutput(stem, "/plan.pdf", partial(_overview, plan, style.for_teacher(), weeks)),
        Output(stem, f"/{CALENDAR_FILE}", calendar),
        Output(stem, "/plan.csv", lambda: Made(plan_csv(weeks, words))),
        Output(stem, f"/{PLAN_FILE}", lambda: Made(text.encode()), unchanged),
    ]
    files[-1].spares_earlier = is_spared or has_own_comments(found.get(PLAN_FILE), text)
    names = (person.name for person in plan.pupil_group.people)
    holidays = request.calendar.path if isinstance(request.calendar, Source) else None
    return Year(
        stem=stem,
        files=files,
        extras=[
            *_week_keys(stem, books, weeks),
            *(f for _, n, own in teachings for f in own.files(stem, f"/{n.file_stem}")),
        ],
        booklets=booklets,
        seed=plan.seed,
        is_seed_stored=request.plan is not None,
        notes=audience.notes,
        warnings=[*audience.warnings, *planned.warnings, *unprintable(names)],
        sources=[*audience.sources, holidays],
        # Weekly files start with their date, and those before the start were not made again.
        keeps=lambda name: plan.start is not None and name < str(plan.start),
        plan=plan,
        lessons=weeks,
        books=books,
        words=style.words,
    )


def _one_week(planned: PlannedYear, plan: Plan, number: int, style: Style) -> Year:
    """Its sheets and its key. The rest of the year's folder is left alone."""
    request = planned.inputs.request
    weeks = lessons_of(plan, number, request.absent)
    if request.book:
        following = NextSheets(request.book, style.words, plan.printing.scannable)
        weeks = [_personal(week, following) for week in weeks]
    books = YearDocuments(plan, style, weeks, None)
    stem = f"{file_stem(plan.grade)}-{plan.school_year}-{number}"
    files: list[Output] = [
        PdfOutput(stem, f"/{week.lesson.file_stem}.pdf", partial(books.week, index))
        for index, week in enumerate(weeks)
    ]
    files += _week_keys(stem, books, weeks)
    for _, lesson, teaching in _teachings(plan, style, weeks):
        files += teaching.files(stem, f"/{lesson.file_stem}")
    if request.entry and (game := weeks[0].lesson.game):
        files += game_entries(stem, request.entry, weeks[0].tables, game, style.words)
    elif request.entry:
        copies = [copy for week in weeks for copy in week.copies]
        files.append(exercise_entry(stem, request.entry, copies, style.words))
    audience = planned.audience
    return Year(
        stem=stem,
        files=files,
        seed=plan.seed,
        is_seed_stored=request.plan is not None,
        notes=audience.notes,
        warnings=[*audience.warnings, *unprintable(one.name for one in plan.pupil_group.people)],
        sources=audience.sources,
        plan=plan,
        lessons=weeks,
        books=books,
        words=style.words,
    )


def _personal(week: Week, following: NextSheets) -> Week:
    """A check stays the same for all."""
    if week.lesson.kind != LessonKind.PRACTICE:
        return week
    copies = [following.instead_of(copy, is_lesson=True) for copy in week.copies]
    return Week(week.lesson, copies, copies)


def _week_keys(stem: str, books: YearDocuments, weeks: Sequence[Week]) -> Iterator[PdfOutput]:
    for index, week in enumerate(weeks):
        if week.codes:
            yield PdfOutput(
                stem, f"/{week.lesson.file_stem}-key.pdf", partial(books.week_key, index)
            )


def _teachings(
    plan: Plan, style: Style, weeks: Sequence[Week]
) -> Iterator[tuple[Game, Lesson, Teaching]]:
    """The lesson card and the slides of each game that these weeks bring in."""
    for week in weeks:
        if (game := week.lesson.game) and week.lesson in plan.first_games:
            yield game, week.lesson, Teaching(style, game, Desk.of(week.tables, plan.pairs))


def _overview(plan: Plan, style: Style, weeks: Sequence[Week]) -> Printout:
    games = [(week.lesson, week.seated) for week in weeks if week.lesson.game]
    both = zip(plan.pupil_group.members, plan.members, strict=True)
    staying = [classmate for classmate, member in both if not member.left]
    title = joined(style.words("year.title"), plan.name)
    return Printout(style, title, plan_pages(style, plan, games, staying))

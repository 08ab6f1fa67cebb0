"""This job marks what comes back, however it comes, and keeps the marks in a class book."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from worksheets.basics import clock
from worksheets.basics.errors import InputError, Message, Option, blame_option
from worksheets.classroom.paper_names import PaperName
from worksheets.exercises.sheets import Sheet
from worksheets.formats.book import open_book
from worksheets.formats.entry_table import EntryRow, entry_table
from worksheets.formats.spreadsheet import TextRows
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout
from worksheets.jobs.marking.recording import RecordedMarks, record_marks
from worksheets.jobs.marking.submissions import Submissions
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.book_change import BookChange
from worksheets.jobs.shared.enrolment import ListReport
from worksheets.jobs.shared.handouts import find_handout
from worksheets.jobs.shared.tables import table_files, tabs_with_help
from worksheets.marking.handouts import Handout, SheetState
from worksheets.marking.marks import MarkedSheet
from worksheets.year.dates import read_any_date, school_year_of

_STEM = "marks"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class MarkResult(Bundle):
    sheets: Sequence[MarkedSheet]
    waiting: Sequence[tuple[str, Sheet]]  # rows that have no marks, those of absent pupils too
    absent: Sequence[str]
    missing: Sequence[str]
    unread: Sequence[InputError]
    handouts: Sequence[int] = ()

    def as_json(self) -> dict[str, Any]:
        """A front end adds `unread`, since it words the messages."""
        return {
            "sheets": [sheet.as_json() for sheet in self.sheets],
            "missing": [*self.missing],
            "absent": [*self.absent],
            "handouts": [*self.handouts],
        }


def run(request: MarkRequest, progress: Progress | None = None) -> MarkResult:
    day = _day_of_work(request)
    if request.handout is not None and request.book is None:
        raise InputError("error.needs_option", option=Option("handout"), other=Option("book"))
    submissions = Submissions(request, progress)
    for submission in request.inputs:
        submissions.add(submission)
    submissions.finish()
    if not (submissions.sheets or submissions.unread or request.handout is not None):
        errors = (warning for warning in submissions.warnings if isinstance(warning, InputError))
        raise next(errors, InputError("error.nothing_to_mark"))

    change = None
    recorded = RecordedMarks(ListReport())
    if request.book and submissions.sheets:
        change = BookChange(request.book, partial(record_marks, submissions, day, request.words))
        recorded = change.outcome
        submissions.marked |= recorded.sheets
        if unnamed := sum(sheet.owner is None for sheet in submissions.marked.values()):
            submissions.warnings.append(Message("error.unnamed_sheets", n=unnamed))
    handouts = recorded.handouts
    if request.book and request.handout is not None:
        with open_book(change.changed_book() if change else request.book) as book:
            handouts = [find_handout(book, request.handout, "handout")]
            if handouts[0].seats:
                raise InputError("error.handout_of_game", n=request.handout)
            submissions.add_handout(handouts[0], book)

    sheets = list(submissions.marked.values())
    missing = _missing(submissions, handouts)
    unmarked = [*submissions.absent.values(), *submissions.waiting.values()]
    known = submissions.known
    return MarkResult(
        stem=_STEM,
        files=_files(request, submissions, missing) if submissions.sheets else [],
        extras=[change.output(_STEM)] if change else (),
        is_choice_of_formats=True,
        book_change=change,
        notes=[*known.notes, *recorded.enrolment.notes],
        warnings=[
            *known.warnings,
            *recorded.enrolment.warnings,
            *submissions.warnings,
            *recorded.warnings,
        ],
        sources=[*known.sources, *submissions.sources],
        sheets=sheets,
        waiting=[(sheet.pupil or "", sheet.sheet) for sheet in unmarked],
        absent=list(dict.fromkeys(sheet.label for sheet in submissions.absent.values())),
        missing=missing,
        unread=[*submissions.unread, *_pages_still_missing(submissions)],
        handouts=[handout.id for handout in handouts],
    )


def _day_of_work(request: MarkRequest) -> date | None:
    if not request.date:
        return None
    with blame_option("date"):
        return read_any_date(request.date, school_year_of(clock.today()))


def _pages_still_missing(submissions: Submissions) -> list[InputError]:
    """A page is not missing if its answers came another way, or in an earlier run."""
    return [
        error
        for key, error in submissions.missing_pages.items()
        if not all(item.is_seen for item in submissions.marked[key].items)
    ]


def _missing(submissions: Submissions, handouts: Sequence[Handout]) -> list[str]:
    """Return the names of those who should have a marked sheet, and are not known to be away."""
    known = submissions.known
    sheets = [sheet for handout in handouts for sheet in handout.sheets]
    if handouts and all(handout.is_printed for handout in handouts):
        holders = {sheet.pupil for sheet in sheets}
        expected = [record for record in known.records if record.id in holders]
    else:
        owners = [sheet.owner for sheet in submissions.sheets if sheet.owner]
        classes = {owner.pupil.group for owner in owners}
        expected = [
            record for record in known.expected if not handouts or record.pupil.group in classes
        ]
        expected += owners
    settled: set[int | None] = {sheet.pupil for sheet in sheets if sheet.state != SheetState.OUT}
    for sheet in (*submissions.marked.values(), *submissions.absent.values()):
        if sheet.owner:
            settled.add(sheet.owner.id)
    return list(
        dict.fromkeys(known.name_of(record) for record in expected if record.id not in settled)
    )


def _files(request: MarkRequest, submissions: Submissions, missing: Sequence[str]) -> list[Output]:
    words = request.words
    sheets = list(submissions.marked.values())

    def report() -> Printout:
        from worksheets.layout.reports.marks import marks_pages
        from worksheets.layout.style import Style

        style = Style(words, request.printing()).for_teacher()
        return Printout(style, words("mark.title"), marks_pages(style, sheets, missing))

    def table() -> dict[str, TextRows]:
        rows = [_row(sheet, request) for sheet in sheets]
        rows += [
            _row(sheet, request)._replace(is_absent=True) for sheet in submissions.absent.values()
        ]
        rows += [_row(sheet, request) for sheet in submissions.waiting.values()]
        return tabs_with_help(entry_table(rows, words), words)

    files = [PdfOutput(_STEM, ".pdf", report), *table_files(_STEM, table)]
    return [*files, _correction_file(request, submissions)] if request.slides else files


def _correction_file(request: MarkRequest, submissions: Submissions) -> Output:
    """Return the slides that correct the sheets, in the language in which those were printed."""
    from worksheets.jobs.shared.slides import SLIDES_ENDING, SlidesOutput, slides_of_sheets
    from worksheets.layout.style import Style

    marked = list(submissions.marked.values())
    handed_out = [*marked, *submissions.waiting.values()] or submissions.absent.values()
    sheets = [sheet.sheet for sheet in handed_out]
    style = Style(submissions.cache.words(sheets[0]), request.printing())
    name = request.title or style.words("exercises.title")
    return SlidesOutput(
        _STEM, SLIDES_ENDING, style, partial(slides_of_sheets, style, name, sheets, marked)
    )


def _row(sheet: MarkedSheet, request: MarkRequest) -> EntryRow:
    paper_name = sheet.paper_name
    if sheet.owner:
        paper_name = PaperName.of(sheet.owner)
    if not request.book:  # so our ids last for this run alone, and the paper's own passes through
        paper_name = paper_name._replace(paper_id=sheet.paper_name.paper_id)
    if not sheet.items:
        return EntryRow(sheet.pupil or "", sheet.sheet, None, paper_name)
    return EntryRow(sheet.label, sheet.sheet, [item.cell for item in sheet.items], paper_name)

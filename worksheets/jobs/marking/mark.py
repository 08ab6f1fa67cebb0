"""Marking what comes back, however it comes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worksheets.basics.errors import InputError, Message, blame_option
from worksheets.basics.source import FoundSource, Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.pupil_group import tidy_pupil
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import Sheet
from worksheets.formats.book import ClassBook
from worksheets.formats.entry_table import entry_table
from worksheets.formats.spreadsheet import TextRows
from worksheets.jobs import Progress
from worksheets.jobs.bundle import BookChange, Bundle, PdfOutput, Printout
from worksheets.jobs.check.report import is_our_output
from worksheets.jobs.marking.book import enrol, register_of
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.known_pupils import KnownPupils, Sheets
from worksheets.jobs.shared.tables import table_files, tabs_with_help
from worksheets.marking.marks import BLANK, DOUBT, RIGHT, MarkedSheet, Response, mark_item
from worksheets.reading.entries import read_entries
from worksheets.reading.file_kinds import FileKind, detect_file_kind
from worksheets.reading.notes import Notes
from worksheets.reading.table import TableHints
from worksheets.year.dates import current_year, read_date

if TYPE_CHECKING:
    from worksheets.jobs.marking.scanned_exercises import ScannedExercises

_STEM = "marks"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class MarkResult(Bundle):
    sheets: Sequence[MarkedSheet]
    waiting: Sequence[tuple[str, Sheet]]  # rows that are not ticked
    missing: Sequence[str]
    unread: Sequence[InputError]

    def as_json(self) -> dict[str, Any]:
        """A door adds `unread`, since it words the messages."""
        return {"sheets": [sheet.as_json() for sheet in self.sheets], "missing": [*self.missing]}


def run(request: MarkRequest, progress: Progress | None = None) -> MarkResult:
    with blame_option("date"):
        day = read_date(request.date, current_year(date.today())) if request.date else None
    marker = _Marker(request, progress)
    for given in request.inputs:
        marker.add(given)
    marker.add_scans()
    if not (marker.marked or marker.waiting or marker.unread):
        unwritten = (own for own in marker.warnings if isinstance(own, InputError))
        raise next(unwritten, InputError("error.nothing_to_mark"))
    sheets, known = list(marker.marked.values()), marker.known
    done = {sheet.pupil for sheet in sheets}
    waiting = [(name, sheet) for name, sheet in marker.waiting if name not in done or not name]
    everybody = dict.fromkeys([*(known.names[one] for one in known.expected), *marker.seen])
    change = None
    if request.book and (sheets or waiting):
        change = BookChange(request.book, partial(_record, marker, day))
        if unnamed := sum(sheet.pupil is None for sheet in sheets):
            marker.warnings.append(Message("error.unnamed_sheets", n=unnamed))

    def report() -> Printout:
        from worksheets.layout.reports.marks import marks_pages
        from worksheets.layout.style import Style

        style = Style(request.words, request.printing()).for_teacher()
        pages = marks_pages(style, sheets, marked.missing)
        return Printout(style, request.words("mark.title"), pages)

    def table() -> dict[str, TextRows]:
        rows = [(own.label, own.sheet, [item.cell for item in own.items]) for own in sheets]
        unmarked = [(name, sheet, None) for name, sheet in waiting]
        return tabs_with_help(entry_table([*rows, *unmarked], request.words), request.words)

    marked: MarkResult = MarkResult(
        stem=_STEM,
        files=[PdfOutput(_STEM, ".pdf", report), *table_files(_STEM, table)]
        * bool(sheets or waiting),
        extras=[change.output(_STEM)] if change else (),
        is_choice_of_formats=True,
        book_change=change,
        notes=known.notes,
        warnings=[*known.warnings, *marker.warnings],
        sources=[*known.sources, *marker.sources],
        sheets=sheets,
        waiting=waiting,
        missing=[name for name in everybody if name not in done],
        unread=marker.unread,
    )
    return marked


def _record(marker: "_Marker", day: date | None, book: ClassBook) -> None:
    """A new book begins with every pupil of the list or the tables, marked or not."""
    enrol(book, marker.known.listed)
    if not marker.known.is_closed:
        register = register_of(book)
        for name in (name for name in marker.seen if not register.matching(name)):
            book.add(tidy_pupil(name))
    register = register_of(book)
    for sheet in marker.marked.values():
        if sheet.pupil is not None:
            book.record(register.find(sheet.pupil).number, sheet, day)


class _Marker:
    """Gathers the marks of one input after another."""

    def __init__(self, request: MarkRequest, progress: Progress | None) -> None:
        self._request, self._progress = request, progress
        self.known = KnownPupils(request, request.words, may_create=True)
        self.marked: dict[object, MarkedSheet] = {}
        self.waiting: list[tuple[str, Sheet]] = []
        self.seen: dict[str, None] = {}
        self.unread: list[InputError] = []
        self.warnings: list[Message] = []
        self.sources: list[Path | None] = []
        self._sheets = Sheets(request.words)
        self._scans: ScannedExercises | None = None

    def add(self, given: Source | Response) -> None:
        """A file counts whole, or not at all."""
        try:
            responses = [given] if isinstance(given, Response) else list(self._read(given))
            judged = [(response, self._judged(response)) for response in responses]
        except InputError as error:
            if isinstance(given, Response) or "option" in error.values:
                raise
            self.unread.append(error.with_location(given.name))
            return
        for response, sheet in judged:
            self.seen |= dict.fromkeys(filter(None, [sheet.pupil]))
            if response.is_marked:
                self._keep(sheet)
                continue
            self.waiting.append((sheet.pupil or "", sheet.sheet))
            if any(response.cells) and response.file:
                self.warnings.append(
                    Message("error.not_ticked", file=response.file, line=response.line)
                )

    def add_scans(self) -> None:
        if self._scans:
            for sheet in self._scans.sheets():
                self.seen |= dict.fromkeys(filter(None, [sheet.pupil]))
                self._keep(sheet)
            self._scans.batch.move_messages_to(self.unread, self.warnings)

    def _keep(self, sheet: MarkedSheet) -> None:
        """Of a sheet that comes twice, the later counts wherever it is in no doubt."""
        key = (sheet.pupil, sheet.sheet.code) if sheet.pupil else len(self.marked)
        if earlier := self.marked.get(key):
            pairs = list(zip(earlier.items, sheet.items, strict=True))
            if any(
                Mark.DOUBT not in (old.mark, new.mark) and old.mark != new.mark
                for old, new in pairs
            ):
                self.warnings.append(Message("error.marked_twice", name=sheet.label))
            items = [old if new.mark == Mark.DOUBT and old.is_seen else new for old, new in pairs]
            sheet = replace(sheet, items=items, pictures={**earlier.pictures, **sheet.pictures})
        self.marked[key] = sheet

    def _read(self, source: Source) -> Iterable[Response]:
        kind = detect_file_kind(source)
        is_book = source.path in self.known.sources or source.first_bytes.startswith(
            b"SQLite format"
        )
        is_report = kind == FileKind.SCAN and is_our_output(source, self._request.words)
        if isinstance(source, FoundSource) and (is_book or is_report):
            return ()
        self.sources.append(source.path)
        if kind == FileKind.FORM:
            return self._forms(source)
        if kind == FileKind.SCAN:
            pile = self._scans.batch if self._scans else self.known.pile(self._progress)
            from worksheets.jobs.marking.scanned_exercises import ScannedExercises

            self._scans = self._scans or ScannedExercises(pile, self._sheets, self._request.words)
            self._scans.add(source)
            return ()
        notes = Notes(source.name)
        responses = read_entries(
            source, TableHints(self._request.language, self._request.encoding), notes
        )
        self.warnings += notes.messages()
        return responses

    def _forms(self, source: Source) -> Iterator[Response]:
        from worksheets.reading.forms import read_exercise_forms

        for code, pupil, page, slots in read_exercise_forms(source):
            sheet = self._sheets.of(code)
            words = self._sheets.words(sheet)
            cells = [
                item.join_slots(slots[index], words) or BLANK if index in slots else None
                for index, item in enumerate(sheet.items)
            ]
            is_filled = any(cell not in (BLANK, None) for cell in cells)
            if not (is_filled or pupil):
                self.warnings.append(Message("error.blank_page", file=source.name, n=page))
            # What a pupil types is their answer, and never a teacher's sign for "right".
            cells = [DOUBT if cell in ("✓", "✔") else cell for cell in cells]
            yield Response(pupil, code, cells if is_filled else (), is_filled, source.name)

    def _judged(self, response: Response) -> MarkedSheet:
        try:
            sheet, name = self._sheets.of(response.code), response.pupil
            if name and self.known.is_closed:
                name = self.known.names[self.known.register.find(name)]
        except InputError as error:
            raise error.with_location(response.file, response.line) from None
        words, cells = self._sheets.words(sheet), chain(response.cells, repeat(RIGHT))
        items = [mark_item(item, next(cells), words) for item in sheet.items]
        origin = tidy(Path(response.file or "").name) + (
            f", {response.line}" if response.line else ""
        )
        return MarkedSheet(name and shorten(name, 100), sheet, items, origin, response.pictures)

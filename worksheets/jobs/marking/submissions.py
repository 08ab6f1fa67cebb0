"""Tables, forms and scans are read here, one after another, and each sheet gets its marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import FoundSource, Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook
from worksheets.jobs import Progress
from worksheets.jobs.check.report import is_our_output
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.known_pupils import KnownPupils
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.marking.handouts import Handout
from worksheets.marking.marks import (
    BLANK,
    DOUBT,
    RIGHT,
    MarkedSheet,
    MarkSource,
    Response,
    mark_item,
)
from worksheets.marking.merging import count_differences, merge_readings
from worksheets.reading.archives import unpack_archive
from worksheets.reading.entries import read_entries
from worksheets.reading.file_kinds import FileKind, detect_file_kind
from worksheets.reading.notes import Notes
from worksheets.reading.table import TableHints

if TYPE_CHECKING:
    from worksheets.jobs.marking.scanned_exercises import ScannedExercises

SheetKey = tuple[int | None, str] | int  # a pupil's id and a code, or a count for one without name


class Submissions:
    """All that came back in one run. A sheet that is absent or not marked yet has no items."""

    def __init__(self, request: MarkRequest, progress: Progress | None) -> None:
        self.known = KnownPupils(request, request.words, may_create=True)
        self.cache = SheetCache(request.words)
        self.marked: dict[SheetKey, MarkedSheet] = {}
        self.absent: dict[SheetKey, MarkedSheet] = {}
        self.waiting: dict[SheetKey, MarkedSheet] = {}
        self.missing_pages: dict[SheetKey, InputError] = {}
        self.unread: list[InputError] = []
        self.warnings: list[Message] = []
        self.sources: list[Path | None] = []
        self._request = request
        self._progress = progress
        self._scans: ScannedExercises | None = None

    @property
    def sheets(self) -> list[MarkedSheet]:
        return [*self.marked.values(), *self.absent.values(), *self.waiting.values()]

    def add(self, submission: Source | Response) -> None:
        """Take in a file or a row. A file counts whole, or not at all."""
        try:
            responses = [submission] if isinstance(submission, Response) else self._read(submission)
            responses = self._without_erased(responses)
            sheets = [self._mark(response) for response in responses]
        except InputError as error:
            if isinstance(submission, Response) or "option" in error.values:
                raise
            self.unread.append(error.with_location(submission.name))
            return
        for response, sheet in zip(responses, sheets, strict=True):
            if response.is_absent:
                self.absent[_key(sheet, self.absent)] = sheet
            elif response.is_marked:
                self._keep(sheet)
            else:
                self.waiting[_key(sheet, self.waiting)] = sheet
            if not sheet.items and any(response.cells) and response.file:
                phrase = "error.absent_with_answers" if response.is_absent else "error.not_ticked"
                self.warnings.append(Message(phrase, file=response.file, line=response.line))

    def finish(self) -> None:
        """Put the scanned pages together, and leave each sheet in its furthest state alone."""
        if self._scans:
            for sheet, missing_pages in self._scans.sheets():
                key = self._keep(sheet)
                if missing_pages:
                    self.missing_pages[key] = missing_pages
            self._scans.batch.move_messages_to(self.unread, self.warnings)
        for key in [*self.marked, *self.absent]:
            if isinstance(key, tuple):
                self.waiting.pop(key, None)
        for key in self.marked:
            if isinstance(key, tuple):
                self.absent.pop(key, None)

    def add_handout(self, handout: Handout, book: ClassBook) -> None:
        """Take in every sheet of a handout, as far as the book has it marked."""
        records = {record.id: record for record in self.known.records}
        for entry in handout.sheets:
            owner = records[entry.pupil]
            sheet = self.cache.sheet(entry.code)
            marked = book.answers.read(entry.pupil, sheet) or MarkedSheet(None, sheet, [])
            marked = replace(marked, pupil=self.known.name_of(owner), owner=owner)
            key = (owner.id, entry.code)
            for sheets in (self.marked, self.absent, self.waiting):
                sheets.pop(key, None)
            if marked.items:
                self.marked[key] = marked
            elif entry.is_absent:
                self.absent[key] = marked
            else:
                self.waiting[key] = marked

    def _keep(self, sheet: MarkedSheet) -> SheetKey:
        key = _key(sheet, self.marked)
        if earlier := self.marked.get(key):
            merged = merge_readings(earlier, sheet)
            if count_differences(earlier, merged):
                self.warnings.append(Message("error.marked_twice", name=sheet.label))
            sheet = merged
        self.marked[key] = sheet
        return key

    def _read(self, source: Source) -> list[Response]:
        """Return the rows of a table or the sheets of a form. Scans wait for their other pages."""
        kind = detect_file_kind(source)
        is_book = source.path in self.known.sources or source.first_bytes.startswith(
            b"SQLite format"
        )
        is_report = kind == FileKind.SCAN and is_our_output(source, self._request.words)
        if isinstance(source, FoundSource) and (is_book or is_report):
            return []
        self.sources.append(source.path)
        if kind == FileKind.ARCHIVE:
            for member in unpack_archive(source):
                self.add(member)
            return []
        if kind == FileKind.FORM:
            return list(self._read_forms(source))
        if kind == FileKind.SCAN:
            self._read_scan(source)
            return []
        notes = Notes(source.name)
        hints = TableHints(self._request.language, self._request.encoding)
        responses = read_entries(source, hints, notes)
        self.warnings += notes.messages()
        return responses

    def _read_scan(self, source: Source) -> None:
        if self._scans is None:
            batch = self.known.scan_batch(self._progress)  # which says if scans cannot be read
            from worksheets.jobs.marking.scanned_exercises import ScannedExercises

            self._scans = ScannedExercises(batch, self.cache, self._request.words)
        self._scans.add(source)

    def _read_forms(self, source: Source) -> Iterator[Response]:
        from worksheets.reading.forms import read_exercise_forms

        for form in read_exercise_forms(source):
            sheet = self.cache.sheet(form.code)
            words = self.cache.words(sheet)
            cells: list[str | None] = [None] * len(sheet.items)
            for index, item in enumerate(sheet.items):
                if index in form.slots:
                    cells[index] = item.join_slots(form.slots[index], words) or BLANK
            is_filled = any(cell not in (BLANK, None) for cell in cells)
            if not (is_filled or form.pupil):
                self.warnings.append(Message("error.blank_page", file=source.name, n=form.page))
            yield Response(
                form.pupil,
                form.code,
                cells if is_filled else (),
                is_marked=is_filled,
                file=source.name,
                paper_name=form.paper_name,
                source=MarkSource.FORM,
            )

    def _without_erased(self, responses: Sequence[Response]) -> list[Response]:
        """Leave out a row whose id is unknown among rows that this book printed.

        Its pupil has been erased, and their name might now lead to another child.
        """
        if not any(self.known.knows_id(response.paper_name.paper_id) for response in responses):
            return list(responses)
        kept = []
        for response in responses:
            paper_id = response.paper_name.paper_id
            if paper_id and not self.known.knows_id(paper_id):
                name = shorten(response.pupil or DOUBT)
                self.warnings.append(
                    Message("error.id_unknown", file=response.file, line=response.line, name=name)
                )
            else:
                kept.append(response)
        return kept

    def _mark(self, response: Response) -> MarkedSheet:
        try:
            sheet = self.cache.sheet(response.code)
            owner = self._owner(response, sheet.code)
        except InputError as error:
            raise error.with_location(response.file, response.line) from None
        items = []
        if response.is_marked and not response.is_absent:
            words = self.cache.words(sheet)
            cells = chain(response.cells, repeat(RIGHT))
            for index, (question, cell) in enumerate(zip(sheet.items, cells, strict=False)):
                if cell and index in response.decimal_cells and question.spec.decimals:
                    cell = cell.replace(".", words("board.decimal_mark"))
                items.append(mark_item(question, cell, words, response.source))
            self._warn_of_extra_cells(response, len(items))
        origin = tidy(Path(response.file or "").name)
        if response.line:
            origin += f", {response.line}"
        marked = MarkedSheet(
            None, sheet, items, origin, response.pictures, None, response.paper_name
        )
        return replace(marked, pupil=self.known.name_of(owner), owner=owner) if owner else marked

    def _warn_of_extra_cells(self, response: Response, item_count: int) -> None:
        if response.file and any(cell not in (RIGHT, None) for cell in response.cells[item_count:]):
            self.warnings.append(
                Message("error.extra_cells", file=response.file, line=response.line, n=item_count)
            )

    def _owner(self, response: Response, code: str) -> PupilRecord | None:
        if response.has_shown_name and (record := self.known.shown_as(response.pupil or "")):
            return record
        record = self.known.identify(code, response.pupil, response.paper_name)
        if record and response.is_marked and self.known.has_present_namesake(record):
            name = record.pupil.full_name
            self.warnings.append(
                Message("error.leaver_marked", file=response.file, line=response.line, name=name)
            )
        return record


def _key(sheet: MarkedSheet, others: dict[SheetKey, MarkedSheet]) -> SheetKey:
    return (sheet.owner.id, sheet.sheet.code) if sheet.owner else len(others)

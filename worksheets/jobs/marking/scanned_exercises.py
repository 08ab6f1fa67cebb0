"""This module marks exercise sheets from their scanned pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.source import Source
from worksheets.classroom.paper_names import PaperName
from worksheets.classroom.records import PupilRecord
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import Sheet
from worksheets.jobs.shared.scan_batch import BatchPage, ScanBatch, page_error
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.marking.doubt import FOR_A_MARK, Verdict, read_slots
from worksheets.marking.marks import MarkedItem, MarkedSheet, MarkSource
from worksheets.scans.slots import side_by_side
from worksheets.scans.writing import SlotReading
from worksheets.wording import Wording


@dataclass
class _PartialSheet:
    """This is what has come of one pupil's sheet so far. Its pixels are not kept."""

    sheet: Sheet
    owner: PupilRecord | None
    pupil: str | None
    paper_name: PaperName
    place: str
    make_error: Callable[..., InputError]  # that points to its first page
    missing_pages: set[int]
    items: dict[int, MarkedItem] = field(default_factory=dict)
    pictures: dict[int | None, Picture] = field(default_factory=dict)  # None is the name line
    has_writing: bool = False

    def to_marked_sheet(self) -> MarkedSheet:
        """Return the whole sheet. An item on a page that did not come is in doubt."""
        items = [
            self.items.get(index) or MarkedItem(question, None, Mark.DOUBT, is_seen=False)
            for index, question in enumerate(self.sheet.items)
        ]
        return MarkedSheet(
            self.pupil, self.sheet, items, self.place, self.pictures, self.owner, self.paper_name
        )


class ScannedExercises:
    """This marks pages as they are read, in any order, and gathers them into sheets."""

    def __init__(self, batch: ScanBatch, sheets: SheetCache, words: Wording) -> None:
        self.batch = batch
        self._sheets = sheets
        self._words = words
        self._partial_sheets: dict[object, _PartialSheet] = {}

    def add(self, source: Source) -> None:
        """Mark every page of a file. One that cannot be marked stops no other."""
        for page in self.batch.pages(source, of_exercises=True):
            try:
                self._add_page(page)
            except InputError as error:
                error.values["at_page"] = page.number
                self.batch.unread.append(error.with_location(page.file))

    def sheets(self) -> list[tuple[MarkedSheet, InputError | None]]:
        """Return each marked sheet, with an error if it lacks a page.

        A sheet that nobody wrote on is left out: it is an absent pupil's, and not all blank.
        """
        marked_sheets = []
        for sheet in self._partial_sheets.values():
            if not sheet.has_writing:
                self.batch.warnings.append(sheet.make_error("error.page_unwritten"))
                continue
            error = None
            if sheet.missing_pages:
                name = sheet.pupil or sheet.place
                pages = sorted(sheet.missing_pages)
                error = sheet.make_error("error.page_missing", name=name, pages=pages)
            marked_sheets.append((sheet.to_marked_sheet(), error))
        return marked_sheets

    def _add_page(self, page: BatchPage) -> None:
        code = page.reading.code
        sheet = self._sheets.sheet(code.content)
        if code.places[-1].owner >= len(sheet.items):
            raise InputError("error.page_foreign")
        partial_sheet = self._partial_sheet_for(page, sheet)
        partial_sheet.missing_pages.discard(code.page)
        if page.pupil is None:
            partial_sheet.pictures[None] = page.name_picture
        for index, group in groupby(page.answer_slots, lambda slot: slot.image.place.owner):
            slots = list(group)
            item = _mark_item(sheet.items[index], slots, self._sheets.words(sheet))
            if any(slot.is_written for slot in slots):
                partial_sheet.has_writing = True
            if page.is_one_bit:
                item = item._replace(mark=Mark.DOUBT, misconception=None)
            partial_sheet.items[index] = item._replace(source=MarkSource.SCAN)
            partial_sheet.pictures.pop(index, None)  # of a poorer picture of this page
            if item.mark != Mark.RIGHT:
                partial_sheet.pictures[index] = side_by_side([slot.image for slot in slots])

    def _partial_sheet_for(self, page: BatchPage, sheet: Sheet) -> _PartialSheet:
        """Return the sheet that a page belongs to, and start it if this is its first page."""
        code = page.reading.code
        identity: object
        if code.tag:
            identity = (code.tag, code.content)
            expected_pages = set(range(1, code.pages + 1))
        else:
            # Nothing says that two pages of a master are one pupil's, so each stands alone.
            identity = len(self._partial_sheets)
            expected_pages = set()
        if identity not in self._partial_sheets:
            self._partial_sheets[identity] = _PartialSheet(
                sheet=sheet,
                owner=page.owner,
                pupil=page.pupil,
                paper_name=PaperName(paper_id=code.tag.paper_id if code.tag else None),
                place=page.place(self._words),
                make_error=partial(page_error, page.file, page.number),
                missing_pages=expected_pages,
            )
        return self._partial_sheets[identity]


def _mark_item(question: AnyQuestion, slots: Sequence[SlotReading], words: Wording) -> MarkedItem:
    """Mark what a question's slots hold, or leave it in doubt if the reading is not sure enough."""
    if not all(slot.cells for slot in slots):
        return MarkedItem(question, None, Mark.DOUBT)
    decimal_mark = words("board.decimal_mark")

    def answer_of(texts: Sequence[str]) -> str:
        local_texts = [text.replace(",", decimal_mark) if text.strip() else "" for text in texts]
        return question.join_slots(local_texts, words)

    def judge(texts: Sequence[str]) -> Verdict:
        mark, misconception = question.mark(answer_of(texts), words)
        return Verdict(mark == Mark.RIGHT, mark, is_usual_mistake=misconception is not None)

    texts, is_doubtful = read_slots([slot.cells for slot in slots], judge, FOR_A_MARK)
    answer = answer_of(texts)
    judgement = question.mark(answer, words)
    lacks_decimal_mark = question.spec.decimals and len(texts) == 1 and "," not in texts[0]
    if judgement.mark == Mark.WRONG and lacks_decimal_mark:
        # A decimal mark on the line between two boxes is in neither.
        digits = texts[0].strip()
        decimals = (f"{digits[:cut]},{digits[cut:]}" for cut in range(1, len(digits)))
        if any(judge([decimal]).is_good for decimal in decimals):
            is_doubtful = True
    if is_doubtful:
        return MarkedItem(question, answer or None, Mark.DOUBT)
    return MarkedItem(question, answer or None, judgement.mark, judgement.misconception)

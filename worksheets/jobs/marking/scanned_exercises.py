"""Exercise sheets from their scanned pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.source import Source
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import Sheet
from worksheets.jobs.shared.known_pupils import Sheets
from worksheets.jobs.shared.scan_batch import BatchPage, ScanBatch, at_page
from worksheets.marking.doubt import FOR_A_MARK, read_slots
from worksheets.marking.marks import MarkedItem, MarkedSheet
from worksheets.scans.reader import SlotReading
from worksheets.scans.slots import side_by_side
from worksheets.wording import Wording


@dataclass
class _Gathered:
    """What has come of one pupil's sheet so far. Its pixels are not kept."""

    sheet: Sheet
    pupil: str | None
    place: str
    says: Callable[..., InputError]  # a message that points to its first page
    missing: set[int]
    items: dict[int, MarkedItem] = field(default_factory=dict)
    pictures: dict[int | None, Picture] = field(default_factory=dict)
    has_writing: bool = False


class ScannedExercises:
    def __init__(self, pile: ScanBatch, sheets: Sheets, words: Wording) -> None:
        self.pile, self._sheets, self._words = pile, sheets, words
        self._gathered: dict[object, _Gathered] = {}

    def add(self, source: Source) -> None:
        for page in self.pile.pages(source, of_exercises=True):
            try:
                self._add_page(page)
            except InputError as error:
                error.values["at_page"] = page.number
                self.pile.unread.append(error.at(page.file))

    def _add_page(self, page: BatchPage) -> None:
        code = page.read.code
        sheet = self._sheets.of(code.content)
        if code.places[-1].owner >= len(sheet.items):
            raise InputError("error.page_foreign")
        # Nothing says that two pages of a master are one pupil's.
        missing = set(range(1, code.pages + 1)) if code.tag else set()
        fresh = _Gathered(
            sheet,
            page.pupil,
            page.place(self._words),
            partial(at_page, page.file, page.number),
            missing,
        )
        own = self._gathered.setdefault(
            (code.tag, code.content) if code.tag else len(self._gathered), fresh
        )
        own.missing.discard(code.page)
        if page.pupil is None:
            own.pictures[None] = page.name_picture
        for index, group in groupby(page.read.slots[1:], lambda held: held.cut.place.owner):
            slots = list(group)
            item = _marked(sheet.items[index], slots, self._sheets.words(sheet))
            own.has_writing |= bool(item.written) or any(held.cut.is_written_on for held in slots)
            own.items[index] = (
                item._replace(mark=Mark.DOUBT, misconception=None) if page.is_one_bit else item
            )
            if own.items[index].mark != Mark.RIGHT:
                own.pictures[index] = side_by_side([held.cut for held in slots])

    def sheets(self) -> list[MarkedSheet]:
        """A sheet that nobody wrote on is an absent pupil's, and not all blank."""
        found = []
        for own in self._gathered.values():
            if not own.has_writing:
                self.pile.warnings.append(own.says("error.page_unwritten"))
                continue
            if own.missing:
                name, pages = own.pupil or own.place, sorted(own.missing)
                self.pile.unread.append(own.says("error.page_missing", name=name, pages=pages))
            unseen = [MarkedItem(item, None, Mark.DOUBT, is_seen=False) for item in own.sheet.items]
            items = [own.items.get(index, item) for index, item in enumerate(unseen)]
            found.append(MarkedSheet(own.pupil, own.sheet, items, own.place, own.pictures))
        return found


def _marked(question: AnyQuestion, slots: Sequence[SlotReading], words: Wording) -> MarkedItem:
    if not all(held.cells for held in slots):
        return MarkedItem(question, None, Mark.DOUBT)
    point = words("board.decimal_mark")

    def written(held: Sequence[str]) -> str:
        return question.from_slots(
            [text.replace(",", point) if text.strip() else "" for text in held], words
        )

    def verdict(held: Sequence[str]) -> Mark:
        return question.mark(written(held), words).mark

    held, is_doubtful = read_slots([slot.cells for slot in slots], verdict, FOR_A_MARK)
    judged = question.mark(written(held), words)
    if (
        question.spec.decimals
        and judged.mark == Mark.WRONG
        and len(held) == 1
        and "," not in held[0]
    ):
        # A decimal mark on the line between two boxes is in neither.
        digits = held[0].strip()
        is_doubtful |= any(
            verdict([f"{digits[:n]},{digits[n:]}"]) == Mark.RIGHT for n in range(1, len(digits))
        )
    text = written(held) or None
    return (
        MarkedItem(question, text, Mark.DOUBT)
        if is_doubtful
        else MarkedItem(question, text, *judged)
    )

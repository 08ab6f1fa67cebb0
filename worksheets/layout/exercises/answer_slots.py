"""These functions prepare exercise pages that come back: filled in on a screen, or scanned."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from worksheets.classroom.paper_names import NO_PAPER_NAME, PaperName
from worksheets.exercises.question import AnswerForm
from worksheets.exercises.sheets import Copy
from worksheets.formats.form_fields import AboutExercises
from worksheets.formats.page_code import PageCode, Paper, PupilTag
from worksheets.layout.drawing import Form, Page
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind

if TYPE_CHECKING:
    from worksheets.layout.scannable import ScanMarks

FILLABLE_FORMS = (AnswerForm.FIGURES, AnswerForm.WORDS)
_READ_FROM_SCANS = (AnswerForm.FIGURES, AnswerForm.MARK)


def make_fillable(pages: Sequence[Page], copy: Copy, number: int, name_line: Box) -> Iterator[Page]:
    """Yield a copy's pages as forms. `number` counts a set's sheets, to keep their fields apart."""
    name = copy.pupil if copy.owner and copy.owner.named else None

    def list_slots(page: Page) -> Iterator[Slot]:
        if page is pages[0] and not name:
            yield Slot(SlotKind.NAME, name_line)
        for slot in page.slots:
            if slot.item is not None and copy.sheet.items[slot.item].form in FILLABLE_FORMS:
                yield slot

    paper_name = (
        PaperName.of(copy.owner.record) if copy.owner and copy.owner.named else NO_PAPER_NAME
    )
    form = Form(number, AboutExercises(copy.sheet.code, name, paper_name))
    for page in pages:
        yield page._replace(form=form, list_slots=partial(list_slots, page))


def make_scannable(
    pages: Sequence[Page], copy: Copy, scan_marks: "ScanMarks", paper: Paper, name_line: Box
) -> Iterator[Page]:
    """Yield a copy's pages, each with a code that says where its slots are."""
    sheet = copy.sheet
    tag = PupilTag.for_page(copy.owner, sheet.code)
    printed_pages = [page for page in pages if page.drawing.placed]  # all but a blank back
    for number, page in enumerate(printed_pages, 1):
        slots = [Slot(SlotKind.NAME, name_line)]
        for item, item_slots in groupby(page.slots, lambda slot: slot.item or 0):
            if sheet.items[item].form in _READ_FROM_SCANS:
                slots += item_slots
            else:  # words and boards are only shown to the teacher
                slots.append(_merge_slots(list(item_slots)))
        code = PageCode(paper, sheet.code, number, len(printed_pages), tag)
        yield scan_marks.add_to(page, code, slots, copy.pupil)
    yield from pages[len(printed_pages) :]


def _merge_slots(slots: Sequence[Slot]) -> Slot:
    """Return one text slot around all the slots of an item."""
    left = min(slot.box.x for slot in slots)
    top = min(slot.box.y for slot in slots)
    right = max(slot.box.right for slot in slots)
    bottom = max(slot.box.bottom for slot in slots)
    box = Box(left, top, right - left, bottom - top)
    answer = " ".join(slot.answer for slot in slots if slot.kind == SlotKind.TEXT).strip()
    return Slot(SlotKind.TEXT, box, answer, item=slots[0].item)

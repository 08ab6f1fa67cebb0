"""Exercise pages that come back: filled in on a screen, or scanned."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from worksheets.exercises.question import AnswerForm
from worksheets.exercises.sheets import Copy
from worksheets.formats.form_fields import AboutExercises
from worksheets.formats.page_code import PageCode, Paper, Tag
from worksheets.layout.drawing import Form, Page
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind

if TYPE_CHECKING:
    from worksheets.layout.scannable import Marker

FILLABLE = (AnswerForm.FIGURES, AnswerForm.WORDS)


def as_forms(pages: Sequence[Page], copy: Copy, number: int, name_line: Box) -> Iterator[Page]:
    """`number` counts the sheets of a set, to keep their fields apart."""
    name = copy.pupil if copy.owner and copy.owner.named else None

    def slots(page: Page, is_first: bool) -> Iterator[Slot]:
        if is_first and not name:
            yield Slot(SlotKind.NAME, name_line)
        for slot in page.slots:
            if slot.item is not None and copy.sheet.items[slot.item].form in FILLABLE:
                yield slot

    form = Form(number, AboutExercises(copy.sheet.code, name))
    for page in pages:
        yield page._replace(form=form, list_slots=partial(slots, page, page is pages[0]))


def for_scanning(
    pages: Sequence[Page], copy: Copy, marker: "Marker", paper: Paper, name_line: Box
) -> Iterator[Page]:
    sheet = copy.sheet
    tag = Tag.for_page(copy.owner, sheet.code)
    written = [page for page in pages if page.drawing.placed]  # not a blank back
    for number, page in enumerate(written, 1):
        slots = [Slot(SlotKind.NAME, name_line)]
        for item, group in groupby(page.slots, lambda slot: slot.item or 0):
            own = list(group)
            is_read = sheet.items[item].form in (AnswerForm.FIGURES, AnswerForm.MARK)
            slots += own if is_read else [_as_one(own)]
        code = PageCode(paper, sheet.code, number, len(written), tag)
        yield marker.marked(page, code, slots, copy.pupil)
    yield from pages[len(written) :]


def _as_one(slots: Sequence[Slot]) -> Slot:
    """Words and boards are only shown to the teacher, so one box around them will do."""
    boxes = [slot.box for slot in slots]
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    around = Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
    answer = " ".join(slot.answer for slot in slots if slot.kind == SlotKind.TEXT).strip()
    return Slot(SlotKind.TEXT, around, answer, item=slots[0].item)

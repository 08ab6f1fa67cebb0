"""A page that is to be scanned gets corner marks, a square code, and a hint on how to correct."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import segno

from worksheets.formats.page_code import MARK_SIDE, PageCode, SlotPlace, page_digits
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Leaf, Page, group_into_sides
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box, Modules
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

_SHORT_CODE_DIGITS = 250  # a code of up to so many has room for more error correction
_NO_OWNER = -1  # of a place that belongs to no item and no ship


class ScanMarks:
    """These are the marks that make the pages of one style readable from a scan.

    `hint` is the phrase that says how to correct a digit, if the page has any to write.
    """

    def __init__(self, style: Style, hint: str | None) -> None:
        self._style = style
        self._hint = hint

    def add_to(self, page: Page, code: PageCode, slots: Sequence[Slot], pupil: str | None) -> Page:
        """Return the page with its marks.

        `slots` start with the name line, unless there is nothing to read.
        """
        margin_x, margin_y = self._style.leaf.margins
        code = code._replace(places=tuple(_place_of(slot, margin_x, margin_y) for slot in slots))
        x, y, side = code.paper.code_box
        drawing = self._style.page()
        drawing.place(_draw_square_code(code, side), x - margin_x, y - margin_y)
        drawing.place(self._corners, -margin_x, -margin_y)
        drawing.place(page.drawing)
        return page._replace(drawing=drawing, code=code, pupil=pupil, list_slots=lambda: slots)

    @cached_property
    def _corners(self) -> Drawing:
        """Return a drawing of the whole paper, with its corner marks and the hint."""
        paper = self._style.paper
        drawing = Drawing(paper.width, paper.height, shared=True)
        for x, y in paper.marks:
            drawing.rectangle(Box(x, y, 0, 0).square(MARK_SIDE), weight=0, fill=BLACK)
        if self._hint is not None:
            _draw_hint(drawing, self._style, self._hint)
        return drawing


def _draw_hint(drawing: Drawing, style: Style, hint: str) -> None:
    """Draw a crossed-out digit and the phrase that explains it, between the lower corner marks."""
    *_, bottom_left_mark = style.paper.marks
    left, middle = bottom_left_mark
    side = 0.55 * style.box_side
    sample = Grid(left + 9, middle - side / 2 + 1, side, side, rows=1, columns=3)
    figures.draw_grid(drawing, sample, outline=0.6)
    figures.write_digits(drawing, style.small, sample, ["472"])
    wrong = sample.cell(0, 1).inset(0.3, 0.3)
    drawing.line(wrong.x, wrong.y, wrong.right, wrong.bottom, weight=0.9)
    drawing.line(wrong.x, wrong.bottom, wrong.right, wrong.y, weight=0.9)
    start = sample.box.right + 2
    room = Box(start, middle - 2.5, style.paper.width - left - 8 - start, 7)
    drawing.squeeze(style.small, room, style.words(hint))


# Pages without a name all have the same code.
@lru_cache(maxsize=16)
def _draw_square_code(code: PageCode, side: float) -> Drawing:
    digits = page_digits(code)
    correction = "M" if len(digits) <= _SHORT_CODE_DIGITS else "L"
    # The mask is fixed, because choosing the best takes longer than the rest of the page.
    square = segno.make_qr(digits, error=correction, mask=2)
    drawing = Drawing(side, side, shared=True)
    drawing.shapes.append(Modules(Box(0, 0, side, side), square.matrix))
    return drawing


def _place_of(slot: Slot, margin_x: float, margin_y: float) -> SlotPlace:
    """Return a slot as a page's code holds it: rounded, and measured from the paper's edge."""
    owner = slot.ship if slot.item is None else slot.item
    return SlotPlace(
        kind=slot.kind,
        x=round(margin_x + slot.box.x),
        y=round(margin_y + slot.box.y),
        width=round(slot.box.width / slot.cells, 1),
        height=round(slot.box.height, 1),
        cells=slot.cells,
        owner=_NO_OWNER if owner is None else owner,
    )


def layout_json(pages: Iterable[Page], usual: Leaf) -> list[dict[str, Any]]:
    """List every box that is read, page by page, in mm from the top left of the paper."""
    return [
        {"page": number, "pupil": page.pupil, "slots": list(_boxes_json(page, leaf, position))}
        for number, (leaf, side) in enumerate(group_into_sides(pages, usual), 1)
        for position, page in enumerate(side)
        if page.code and page.code.places
    ]


def _boxes_json(page: Page, leaf: Leaf, position: int) -> Iterator[dict[str, Any]]:
    """Yield the boxes of one page. Its `position` is 1 on the right half of a side, or else 0."""
    paper_width, _ = leaf.size
    margin_x, top = leaf.margins
    left = margin_x + position * paper_width / 2
    for slot in page.slots:
        if slot.kind == SlotKind.NAME and page.code and page.code.tag:
            continue
        for box, answer in _answers_by_box(slot):
            measures = (left + box.x, top + box.y, box.width, box.height)
            yield {
                "kind": SlotKind.TEXT if slot.kind == SlotKind.NAME else slot.kind,
                "box": [round(measure, 2) for measure in measures],
                "item": slot.item,
                "ship": slot.ship,
                "answer": answer,
            }


def _answers_by_box(slot: Slot) -> list[tuple[Box, str]]:
    """Pair each box of a slot with what belongs in it. Only digits have a box each."""
    if slot.kind != SlotKind.DIGIT:
        return [(slot.box, slot.answer)]
    answer = slot.answer.replace(".", " ") if slot.is_chart else slot.answer
    digits = [character.strip() for character in answer.ljust(slot.cells)]
    return list(zip(slot.boxes, digits, strict=True))

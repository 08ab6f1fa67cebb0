"""What makes a page readable from a scan: corner marks, a square code, and how to correct."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import segno

from worksheets.formats.page_code import MARK, PageCode, Place, page_digits
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Leaf, Page, sides_of
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box, Modules
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

_MOST_WITH_SPARE = 250  # digits of a code that has room for more error correction


class Marker:
    """`hint` is the phrase that says how to correct a digit, if the page has any to write."""

    def __init__(self, style: Style, hint: str | None) -> None:
        self._style, self._hint = style, hint

    def marked(self, page: Page, code: PageCode, slots: Sequence[Slot], pupil: str | None) -> Page:
        """`slots` start with the name line, unless there is nothing to read."""
        across, down = self._style.leaf.margins
        code = code._replace(places=tuple(_place(slot, across, down) for slot in slots))
        x, y, side = code.paper.code
        drawing = self._style.page()
        drawing.place(_square(code, side), x - across, y - down)
        drawing.place(self._corners, -across, -down)
        drawing.place(page.drawing)
        return page._replace(drawing=drawing, code=code, pupil=pupil, list_slots=lambda: slots)

    @cached_property
    def _corners(self) -> Drawing:
        style, paper = self._style, self._style.paper
        drawing = Drawing(*paper, shared=True)
        for x, y in paper.marks:
            drawing.rectangle(Box(x, y, 0, 0).square(MARK), 0, BLACK)
        if self._hint is None:
            return drawing
        (left, middle), side = paper.marks[3], 0.55 * style.box
        sample = Grid(left + 9, middle - side / 2 + 1, side, side, 1, 3)
        figures.ruled(drawing, sample, 0.6)
        figures.write_digits(drawing, style.small, sample, ["472"])
        wrong = sample.cell(0, 1).inset(0.3, 0.3)
        drawing.line(wrong.x, wrong.y, wrong.right, wrong.bottom, 0.9)
        drawing.line(wrong.x, wrong.bottom, wrong.right, wrong.y, 0.9)
        start = sample.box.right + 2
        room = Box(start, middle - 2.5, paper.width - left - 8 - start, 7)
        drawing.name(style.small, room, style.words(self._hint))
        return drawing


@lru_cache(maxsize=16)
def _square(code: PageCode, side: float) -> Drawing:
    """Pages without a name all have the same one."""
    digits = page_digits(code)
    # A fixed mask: choosing the best takes longer than the rest of the page.
    square = segno.make_qr(digits, error="M" if len(digits) <= _MOST_WITH_SPARE else "L", mask=2)
    drawing = Drawing(side, side, shared=True)
    drawing.shapes.append(Modules(Box(0, 0, side, side), square.matrix))
    return drawing


def _place(slot: Slot, across: float, down: float) -> Place:
    box, index = slot.box, slot.ship if slot.item is None else slot.item
    size = round(box.width / slot.cells, 1), round(box.height, 1)
    at = round(across + box.x), round(down + box.y)
    return Place(slot.kind, *at, *size, slot.cells, -1 if index is None else index)


def layout_json(pages: Iterable[Page], usual: Leaf) -> list[dict[str, Any]]:
    """Every box that is read, in mm from the top left of the paper."""
    return [
        {"page": number, "pupil": page.pupil, "slots": [*_boxes(page, leaf, half)]}
        for number, (leaf, side) in enumerate(sides_of(pages, usual), 1)
        for half, page in enumerate(side)
        if page.code and page.code.places
    ]


def _boxes(page: Page, leaf: Leaf, half: int) -> Iterator[dict[str, Any]]:
    left, top = leaf.margins[0] + half * leaf.size[0] / 2, leaf.margins[1]
    for slot in page.slots:
        if slot.kind == SlotKind.NAME and page.code and page.code.tag:
            continue
        cells = [(slot.box, slot.answer)]
        if slot.kind == SlotKind.DIGIT:
            held = slot.answer.replace(".", " ") if slot.is_chart else slot.answer
            cells = list(zip(slot.boxes, map(str.strip, held.ljust(slot.cells)), strict=True))
        for box, answer in cells:
            yield {
                "kind": SlotKind.TEXT if slot.kind == SlotKind.NAME else slot.kind,
                "box": [round(n, 2) for n in (left + box.x, top + box.y, box.width, box.height)],
                "item": slot.item,
                "ship": slot.ship,
                "answer": answer,
            }

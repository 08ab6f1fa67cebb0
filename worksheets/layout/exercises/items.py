"""An item is one question of an exercise, or its worked example, ready to be laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.exercises.views import View
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.bubbles import draw_work
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.style import Style

SPACE = 2.0  # mm between the parts of a row
TOLERANCE = 0.01  # mm, so that a rounding error does not wrap what fits exactly
_LEAST_WORK_ROOM = 0.22  # of the page's width, for work that has to wrap


class Item(NamedTuple):
    """An item holds what to show, and the drawer that shows it with or without its answer."""

    view: View
    label: str
    number: int | None  # among the sheet's questions; None for a worked example
    drawer: PartDrawer
    work: Sequence[str] = ()  # that an example shows
    # Only a key has these:
    other_answer: str | None = None  # that is right too
    wrong_answers: str = ""  # that its mistakes lead to

    @property
    def is_example(self) -> bool:
        return self.number is None

    def claim_slots(self, drawing: Drawing) -> None:
        """Make the drawing's slots this item's. Nobody answers in an example."""
        drawing.item = self.number
        drawing.is_example = self.is_example


def add_key_notes(drawing: Drawing, style: Style, item: Item, x: float, width: float) -> None:
    """Write under an item what else to accept, and what mistakes to look for."""
    notes = (("exercises.also", item.other_answer), ("exercises.wrong", item.wrong_answers))
    for phrase, text in notes:
        if text:
            note = style.words(phrase, text=text)
            drawing.height = drawing.paragraph(style.note, x, drawing.height, width, note)


def add_work(row: Drawing, style: Style, item: Item, indent: float, right: float) -> None:
    """Write an example's work beside its row, which ends at `right`, or else under it."""
    if not item.work:
        return
    left = right + 2 * SPACE
    work = draw_work(style, item.work, style.width - indent)
    room = style.width - left
    if work.width > room >= _LEAST_WORK_ROOM * style.width:
        wrapped = draw_work(style, item.work, room)
        if wrapped.height <= max(row.height, 2 * style.body.line_height):
            work = wrapped
    if work.width <= room:
        row.place(work, left, max(0, (row.height - work.height) / 2))
        row.height = max(row.height, work.height)
    else:
        row.stack(work, gap=0.4, x=indent)
        row.height += 1

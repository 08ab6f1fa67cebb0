"""These functions wrap an item's parts into a cell, and put cells in a row with their labels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.exercises import views
from worksheets.exercises.views import Part
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.items import SPACE, TOLERANCE, Item, add_key_notes
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.style import Style

_NARROW_ROOM = 90  # mm, which is about half a page
_SIGNS = ("+", "<", ">")  # which never end a line

Line = list[Drawing]  # the parts that stand side by side


class Cell(NamedTuple):
    """A cell is an item that is drawn, but not yet placed in its row."""

    item: Item
    drawing: Drawing
    label_y: float


def draw_item(style: Style, item: Item, room: float) -> Drawing:
    """Draw one item on its own, without its label."""
    return draw_cell(style, item, wrap_item(item, room)).drawing


def wrap_item(item: Item, room: float) -> list[Line]:
    return [line for row in item.view.rows for line in wrap_row(item.drawer, row, room)]


def wrap_row(drawer: PartDrawer, row: Sequence[Part], room: float) -> Iterator[Line]:
    """Draw a row's parts, and yield them in lines that fit the room."""
    drawings = _draw_parts(drawer, row, room)
    line: Line = []
    used = 0.0
    for index, (part, drawing) in enumerate(zip(row, drawings, strict=True)):
        needed = drawing.width
        if isinstance(part, views.Text) and part.text in _SIGNS:
            needed += SPACE + drawings[index + 1].width
        if line and used + needed > room + TOLERANCE:
            yield line
            line = []
            used = 0.0
        line.append(drawing)
        used += drawing.width + SPACE
    yield line


def _draw_parts(drawer: PartDrawer, row: Sequence[Part], room: float) -> list[Drawing]:
    """Draw a row's parts. In a pair, words or a line give way so that both stay side by side."""
    drawings = [drawer.draw(part, room) for part in row]
    if len(row) != 2:
        return drawings
    left_part, right_part = row
    left, right = drawings
    if isinstance(left_part, views.Text) and right.width < 0.6 * room:
        if left_part.figures and room < _NARROW_ROOM:
            return drawings  # a sum that is broken in so little room is hard to read
        left = drawer.narrow(left, left_part, room - right.width - SPACE)
    elif isinstance(right_part, views.Blank) and not right_part.boxes and left.width < 0.4 * room:
        right = drawer.narrow(right, right_part, room - left.width - SPACE)
    return [left, right]


def draw_cell(style: Style, item: Item, lines: Sequence[Line]) -> Cell:
    """Stack an item's lines, with each part centred on the height of its line."""
    drawing = Drawing()
    for line in lines:
        height = max(part.height for part in line)
        top = drawing.height + 0.6 if drawing.height else 0
        x = 0.0
        for part in line:
            drawing.place(part, x, top + (height - part.height) / 2)
            x += part.width + SPACE
        drawing.width = max(drawing.width, x - SPACE)
        drawing.height = top + height
    return Cell(item, drawing, _label_y(style, lines[0]))


def _label_y(style: Style, line: Line) -> float:
    """Return a y in line with the first words or digits, or else in the middle of the line."""
    height = max(part.height for part in line)
    first = line[0]
    is_figure = len(first.shapes) > 1
    is_board = len(first.slots) > 1
    if is_figure or is_board or not first.texts:
        return height / 2
    return (height - first.height) / 2 + min(first.height, style.body.line_height) / 2


def draw_row(style: Style, cells: Sequence[Cell], columns: int, indent: float) -> Drawing:
    row = style.block()
    pitch = (style.width + style.gap) / columns
    for column, (item, drawing, label_y) in enumerate(cells):
        item.claim_slots(drawing)
        row.text(style.small, column * pitch, label_y, item.label)
        add_key_notes(drawing, style, item, x=0, width=pitch - indent - style.gap)
        row.place(drawing, column * pitch + indent)
        row.height = max(row.height, drawing.height)
    return row

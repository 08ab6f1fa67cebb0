"""These functions set the items of an exercise side by side, in up to three columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.exercises import views
from worksheets.exercises.views import Part
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.bubbles import draw_work
from worksheets.layout.exercises.items import SPACE, TOLERANCE, Item, add_key_notes, add_work
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_MOST_COLUMNS = 3
_WORKING_SHARE = 0.38  # of the page's width, beside a problem
_NARROW_ROOM = 90  # mm, which is about half a page
_SIGNS = ("+", "<", ">")  # which never end a line

_Line = list[Drawing]  # the parts that stand side by side


class _Cell(NamedTuple):
    """A cell is an item that is drawn, but not yet placed in its row."""

    item: Item
    drawing: Drawing
    label_y: float


def column_blocks(
    style: Style, items: Sequence[Item], indent: float, continued_heading: Drawing, may_fold: bool
) -> Iterator[Block]:
    """Yield rows of as many items as fit side by side.

    An example stands alone if it shows its work, and so does the wide one of a dictation. With
    `may_fold`, answers go under their questions where that makes room for a second column.
    """

    def row_block(row: Drawing, is_example: bool) -> Block:
        return Block(row, gap=0.8, keep_with_next=is_example, head=continued_heading, stretch=6)

    room = style.width - indent
    first = items[0]
    if first.is_example and (first.work or isinstance(first.view.rows[0][0], views.Spoken)):
        (cell,) = _draw_cells(style, [first], room)
        row = _draw_row(style, [cell], 1, indent)
        add_work(row, style, first, indent, right=indent + cell.drawing.width)
        yield row_block(row, is_example=True)
        items = items[1:]
    cells = _draw_cells(style, items, room)
    columns = _count_columns(style, cells, indent)
    if may_fold and columns == 1 and (folded := _fold(style, cells, indent)):
        cells, columns = folded, 2
    for start in range(0, len(cells), columns):
        row = _draw_row(style, cells[start : start + columns], columns, indent)
        yield row_block(row, is_example=columns == 1 and cells[start].item.is_example)


def problem_blocks(
    style: Style, items: Sequence[Item], indent: float, continued_heading: Drawing
) -> Iterator[Block]:
    """Yield each problem with a box to work in at its right. An example's box holds its work."""
    left = style.width * (1 - _WORKING_SHARE)
    room = left - indent - 2 * style.gap
    for item in items:
        story, *answer = item.view.rows[0]
        rows = [row for row in ([story], answer, *item.view.rows[1:]) if row]
        lines = [line for row in rows for line in _wrap_row(item.drawer, row, room)]
        row = _draw_row(style, [_draw_cell(style, item, lines)], 1, indent)
        box = Box(left, 0, style.width - left, max(row.height, 1.9 * style.box_side))
        if item.work:
            work = draw_work(style, item.work, box.width - 2 * SPACE)
            box = box._replace(height=max(row.height, work.height + SPACE))
            row.place(work, left + SPACE, (box.height - work.height) / 2)
        else:
            row.paragraph(style.small, left + SPACE, 0.6, box.width, style.words("sheet.working"))
        row.rounded_box(box, radius=2, weight=0.4)
        row.height = box.height
        yield Block(row, gap=1.8, keep_with_next=item.is_example, head=continued_heading, stretch=4)


def draw_item(style: Style, item: Item, room: float) -> Drawing:
    """Draw one item on its own, without its label."""
    return _draw_cell(style, item, _wrap_item(item, room)).drawing


def _draw_cells(style: Style, items: Sequence[Item], room: float) -> list[_Cell]:
    lines_by_item = [_wrap_item(item, room) for item in items]
    _line_up(lines_by_item, room)
    return [
        _draw_cell(style, item, lines) for item, lines in zip(items, lines_by_item, strict=True)
    ]


def _fold(style: Style, cells: Sequence[_Cell], indent: float) -> list[_Cell] | None:
    """Return the items at half the width, if only words have to give way and that saves room."""
    room = (style.width - style.gap) / 2 - indent - SPACE
    for cell in cells:
        *question, _answer = parts = [part for part, _x, _y in cell.drawing.placed]
        figures = [part for part in parts if part.shapes or part.placed]
        # A picture would shrink before it filled its room.
        is_wide = any(part.width > (1 if part.slots else 0.8) * room for part in figures)
        if is_wide or any(part.slots for part in question):
            return None
    items = [cell.item for cell in cells]
    if any(len(_wrap_item(item, room)) > len(item.view.rows) for item in items):
        items = [_with_answer_below(item) for item in items]  # all alike, or the eye has to search
    folded = _draw_cells(style, items, room)
    is_narrow = all(cell.drawing.width <= room + TOLERANCE for cell in folded)
    tallest = max(cell.drawing.height for cell in folded)
    saves_room = tallest < 1.8 * max(cell.drawing.height for cell in cells)
    return folded if len(cells) > 1 and is_narrow and saves_room else None


def _with_answer_below(item: Item) -> Item:
    *rows, (*question, answer) = item.view.rows
    rows += [question, [answer]] if question else [[answer]]
    return item._replace(view=replace(item.view, rows=rows))


def _count_columns(style: Style, cells: Sequence[_Cell], indent: float) -> int:
    widest = max(cell.drawing.width for cell in cells) + indent + style.gap
    room_for = int((style.width + style.gap) / widest)
    columns = max(1, min(_MOST_COLUMNS, len(cells), room_for))
    if columns == 3 and len(cells) == 4:  # two and two, rather than three and one
        return 2
    return columns


def _wrap_item(item: Item, room: float) -> list[_Line]:
    return [line for row in item.view.rows for line in _wrap_row(item.drawer, row, room)]


def _wrap_row(drawer: PartDrawer, row: Sequence[Part], room: float) -> Iterator[_Line]:
    """Draw a row's parts, and yield them in lines that fit the room."""
    drawings = _draw_parts(drawer, row, room)
    line: _Line = []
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


def _line_up(lines_by_item: Sequence[Sequence[_Line]], room: float) -> None:
    """Widen the parts of like one-line items, so that their answers stand under each other."""
    if any(len(lines) > 1 for lines in lines_by_item):
        return
    only_lines = [lines[0] for lines in lines_by_item]
    if len({len(line) for line in only_lines}) > 1:
        return
    columns = list(zip(*only_lines, strict=True))
    widths = [max(part.width for part in column) for column in columns]
    if sum(widths) + SPACE * (len(widths) - 1) <= room + TOLERANCE:
        for column, width in zip(columns, widths, strict=True):
            for part in column:
                part.width = width


def _draw_cell(style: Style, item: Item, lines: Sequence[_Line]) -> _Cell:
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
    return _Cell(item, drawing, _label_y(style, lines[0]))


def _label_y(style: Style, line: _Line) -> float:
    """Return a y in line with the first words or digits, or else in the middle of the line."""
    height = max(part.height for part in line)
    first = line[0]
    is_figure = len(first.shapes) > 1
    is_board = len(first.slots) > 1
    if is_figure or is_board or not first.texts:
        return height / 2
    return (height - first.height) / 2 + min(first.height, style.body.line_height) / 2


def _draw_row(style: Style, cells: Sequence[_Cell], columns: int, indent: float) -> Drawing:
    row = style.block()
    pitch = (style.width + style.gap) / columns
    for column, (item, drawing, label_y) in enumerate(cells):
        item.claim_slots(drawing)
        row.text(style.small, column * pitch, label_y, item.label)
        add_key_notes(drawing, style, item, x=0, width=pitch - indent - style.gap)
        row.place(drawing, column * pitch + indent)
        row.height = max(row.height, drawing.height)
    return row

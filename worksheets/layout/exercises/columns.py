"""These functions set the items of an exercise side by side, in up to three columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.cells import Cell, Line, draw_cell, draw_row, wrap_item
from worksheets.layout.exercises.items import SPACE, TOLERANCE, Item, add_work
from worksheets.layout.flow import Block
from worksheets.layout.style import Style

_MOST_COLUMNS = 3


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
        row = draw_row(style, [cell], 1, indent)
        add_work(row, style, first, indent, right=indent + cell.drawing.width)
        yield row_block(row, is_example=True)
        items = items[1:]
    cells = _draw_cells(style, items, room)
    columns = _count_columns(style, cells, indent)
    if may_fold and columns == 1 and (folded := _fold(style, cells, indent)):
        cells, columns = folded, 2
    for start in range(0, len(cells), columns):
        row = draw_row(style, cells[start : start + columns], columns, indent)
        yield row_block(row, is_example=columns == 1 and cells[start].item.is_example)


def _draw_cells(style: Style, items: Sequence[Item], room: float) -> list[Cell]:
    lines_by_item = [wrap_item(item, room) for item in items]
    _line_up(lines_by_item, room)
    return [draw_cell(style, item, lines) for item, lines in zip(items, lines_by_item, strict=True)]


def _fold(style: Style, cells: Sequence[Cell], indent: float) -> list[Cell] | None:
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
    if any(len(wrap_item(item, room)) > len(item.view.rows) for item in items):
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


def _count_columns(style: Style, cells: Sequence[Cell], indent: float) -> int:
    widest = max(cell.drawing.width for cell in cells) + indent + style.gap
    room_for = int((style.width + style.gap) / widest)
    columns = max(1, min(_MOST_COLUMNS, len(cells), room_for))
    if columns == 3 and len(cells) == 4:  # two and two, rather than three and one
        return 2
    return columns


def _line_up(lines_by_item: Sequence[Sequence[Line]], room: float) -> None:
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

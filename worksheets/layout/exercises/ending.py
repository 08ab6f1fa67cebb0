"""An ending on paper is a table of numbers and letters, and a box for each letter of the word."""

from collections.abc import Sequence

from worksheets.exercises.ending import Ending
from worksheets.layout import figures
from worksheets.layout.crew import Emoji, draw_emoji
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_PADDING = 2.2
_CELL_MARGIN = 2.6


def ending_block(style: Style, ending: Ending) -> Block:
    """Draw the boxes beside the table where both fit, and else beside the title."""
    words = style.words
    drawing = style.block()
    left = _PADDING + 1
    if style.has_sea_pictures:
        island = draw_emoji(Emoji.ISLAND)
        drawing.place(island, _PADDING, _PADDING)
        left += island.width + 1
    boxes = _draw_letter_boxes(style, ending.labels)
    boxes_left = style.width - _PADDING - boxes.width
    drawing.place(boxes, boxes_left, _PADDING)

    room = boxes_left - left - style.gap
    top = drawing.paragraph(style.bold, left, _PADDING - 0.8, room, words("sheet.ending.title"))
    top = drawing.paragraph(style.small, left, top - 0.4, room, words("sheet.ending.task")) + 0.6
    cells = [(words.format_number(number), letter) for number, letter in ending.letters]
    if sum(_cell_widths(style, cells)) > room:
        left = _PADDING + 1
        room = style.width - 2 * left
        top = max(top, _PADDING + boxes.height + 0.4)
    table = _draw_table(style, cells, room)
    drawing.place(table, left, top)
    drawing.height = max(top + table.height, _PADDING + boxes.height) + _PADDING
    drawing.rounded_box(Box(0, 0, style.width, drawing.height).inset(0.2), radius=3, weight=1.1)
    return Block(drawing, gap=2.5, stretch=12)


def _draw_letter_boxes(style: Style, labels: Sequence[str]) -> Drawing:
    side = min(style.box_side, 11)
    pitch = side + 1
    face = style.small
    drawing = Drawing(len(labels) * pitch - 1, side + face.line_height)
    for index, label in enumerate(labels):
        box = Box(index * pitch, 0, side, side)
        drawing.rounded_box(box, radius=1.2)
        drawing.text(face, box.centre, side + face.line_height / 2 + 0.2, label, "centre")
    return drawing


def _cell_widths(style: Style, cells: Sequence[tuple[str, str]]) -> list[float]:
    return [max(style.body.width(number) + _CELL_MARGIN, 7) for number, _ in cells]


def _draw_table(style: Style, cells: Sequence[tuple[str, str]], room: float) -> Drawing:
    """Draw each number over its letter, and go on below where the room ends."""
    row_height = style.body.line_height + 0.2
    table = Drawing(room, 2 * row_height)
    x = 0.0
    for (number, letter), width in zip(cells, _cell_widths(style, cells), strict=True):
        if x + width > room:
            x = 0
            table.height += 2 * row_height + 1
        grid = Grid(x, table.height - 2 * row_height, width, row_height, rows=2, columns=1)
        figures.draw_grid(table, grid, outline=0.6)
        table.text(style.body, grid.box.centre, grid.cell(0, 0).middle, number, "centre")
        table.text(style.bold, grid.box.centre, grid.cell(1, 0).middle, letter, "centre")
        x += width
    return table

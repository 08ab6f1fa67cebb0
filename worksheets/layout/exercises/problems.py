"""A word problem stands on a row of its own, beside a box to work in."""

from collections.abc import Iterator, Sequence

from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.bubbles import draw_work
from worksheets.layout.exercises.cells import draw_cell, draw_row, wrap_row
from worksheets.layout.exercises.items import SPACE, Item
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_WORKING_SHARE = 0.38  # of the page's width, beside a problem


def problem_blocks(
    style: Style, items: Sequence[Item], indent: float, continued_heading: Drawing
) -> Iterator[Block]:
    """Yield each problem with a box to work in at its right. An example's box holds its work."""
    left = style.width * (1 - _WORKING_SHARE)
    room = left - indent - 2 * style.gap
    for item in items:
        story, *answer = item.view.rows[0]
        rows = [row for row in ([story], answer, *item.view.rows[1:]) if row]
        lines = [line for row in rows for line in wrap_row(item.drawer, row, room)]
        row = draw_row(style, [draw_cell(style, item, lines)], 1, indent)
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

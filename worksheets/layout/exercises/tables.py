"""An exercise whose view has column headings is set as a table, with a row for each item."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from worksheets.exercises import views
from worksheets.exercises.views import Part, View
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.items import SPACE, TOLERANCE, Item, add_key_notes, add_work
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class TableLayout:
    """A table layout sets items as rows under one head, which every version of a sheet shares."""

    def __init__(self, style: Style, drawer: PartDrawer, may_pair: bool) -> None:
        self._may_pair = may_pair  # two narrow tables may stand side by side
        self._style = style
        self._drawer = drawer
        self._head = lru_cache(maxsize=16)(self._draw_head)

    def is_too_wide(self, view: View, indent: float) -> bool:
        """Return whether a chart leaves too little room for what stands beside it."""
        row = view.rows[0]
        if not _has_chart(row):
            return False
        room = self._style.width - indent
        widths = [self._drawer.draw(part, room).width for part in row]
        if isinstance(row[0], views.Text) and not row[0].figures:
            widths[0] = min(widths[0], 0.25 * room)  # words may wrap
        return sum(widths) + 2 * SPACE > room

    def blocks(
        self, items: Sequence[Item], indent: float, continued_heading: Drawing
    ) -> Iterator[Block]:
        """Yield the head and then the rows. Those of a chart stand close, with no gap."""
        style = self._style
        first = items[0].view
        room = style.width - indent
        cells_by_item = [
            [item.drawer.draw(part, room) for part in item.view.rows[0]] for item in items
        ]
        widths = self._widen_for_headings(first, _column_widths(first.rows[0], cells_by_item, room))
        right = indent + sum(widths)
        head = self._head(tuple(first.head), tuple(widths), indent)
        rows = [
            self._draw_item(item, cells, widths, indent)
            for item, cells in zip(items, cells_by_item, strict=True)
        ]
        add_work(rows[0], style, items[0], indent, right)
        is_chart = _has_chart(first.rows[0])
        if self._may_pair and len(items) > 2 and 2 * right <= style.width:
            if items[0].work:  # it needs the room at its right
                yield Block(head, gap=1, keep_with_next=True, stretch=1.5)
                yield Block(rows.pop(0), keep_with_next=True)
            head = self._side_by_side([head, head])
            rows = [self._side_by_side(rows[at : at + 2]) for at in range(0, len(rows), 2)]
        yield Block(head, gap=1.5, keep_with_next=True, stretch=1.5)

        continued_head = style.block()
        continued_head.stack(continued_heading)
        continued_head.stack(head, gap=1)
        for row in rows:
            yield Block(
                row,
                gap=0 if is_chart else 0.5,
                keep_with_next=row.is_example,
                head=continued_head,
                stretch=0 if is_chart else 2.5,
            )

    def _widen_for_headings(self, view: View, widths: Sequence[float]) -> list[float]:
        """Share the room of the ticks by their headings, if one has a word that is too wide."""
        face = self._style.small
        needs = {
            column: max(map(face.width, face.wrap(heading.text, 0))) + 1.1
            for column, (heading, part) in enumerate(zip(view.head, view.rows[0], strict=True))
            if isinstance(heading, views.Text) and isinstance(part, views.Tick)
        }
        spare = sum(widths[column] - need for column, need in needs.items())
        if spare < 0 or all(need <= widths[column] for column, need in needs.items()):
            return list(widths)
        return [
            needs[column] + spare / len(needs) if column in needs else width
            for column, width in enumerate(widths)
        ]

    def _side_by_side(self, drawings: Sequence[Drawing]) -> Drawing:
        row = self._style.block(max(drawing.height for drawing in drawings))
        for column, drawing in enumerate(drawings):
            row.place(drawing, column * (self._style.width + self._style.gap) / 2)
        return row

    def _draw_item(
        self, item: Item, wide_cells: Sequence[Drawing], widths: Sequence[float], indent: float
    ) -> Drawing:
        """Draw an item's row, from cells that may be wider than their columns."""
        parts = item.view.rows[0]
        cells = [
            item.drawer.narrow(cell, part, width - SPACE + TOLERANCE)
            for cell, part, width in zip(wide_cells, parts, widths, strict=True)
        ]
        row = self._draw_row(parts, cells, widths, indent, down=0.5)
        item.claim_slots(row)
        row.text(self._style.small, 0, row.height / 2, item.label)
        if item.wrong_answers:
            self._add_notes(row, item, left=indent, right=indent + sum(widths))
        return row

    def _add_notes(self, row: Drawing, item: Item, left: float, right: float) -> None:
        """Write wrong answers beside a row if there is room, which keeps a chart in one piece."""
        style = self._style
        note = style.words("exercises.wrong", text=item.wrong_answers)
        beside = Box(right + 1, 0, style.width - right - 1, row.height)
        if not row.fit_if_room(style.note, beside, note):
            add_key_notes(row, style, item, left, style.width - left)

    def _draw_head(self, parts: Sequence[Part], widths: Sequence[float], indent: float) -> Drawing:
        cells = list(map(self._draw_head_cell, parts, widths))
        return self._draw_row(parts, cells, widths, indent, down=1)

    def _draw_head_cell(self, part: Part, width: float) -> Drawing:
        if not isinstance(part, views.Text):
            return self._drawer.draw(part, width - SPACE + TOLERANCE)
        face = self._style.small
        cell = Drawing(width, len(face.wrap(part.text, width - 1)) * face.line_height)
        cell.squeeze(face, Box(0, 0, width, cell.height).inset(0.4), part.text, "centre")
        return cell

    def _draw_row(
        self,
        parts: Sequence[Part],
        cells: Sequence[Drawing],
        widths: Sequence[float],
        indent: float,
        down: float,
    ) -> Drawing:
        """Place cells in their columns, with lower ones `down` of the way from the top.

        Ticks are centred in their columns.
        """
        row = self._style.block(max(cell.height for cell in cells))
        x = indent
        for part, cell, width in zip(parts, cells, widths, strict=True):
            shift = (width - cell.width) / 2 if isinstance(part, views.Tick) else 0
            row.place(cell, x + shift, (row.height - cell.height) * down)
            x += width
        return row


def as_list_item(view: View) -> View:
    """Turn a row of a table into an item of its own, with its parts under their headings."""
    columns = zip(view.head, view.rows[0], strict=True)
    parts = [part for column in columns for part in column if part != views.Text("")]
    return View([[part] for part in parts], view.also)


def _has_chart(row: Sequence[Part]) -> bool:
    return any(isinstance(part, views.Chart) for part in row)


def _column_widths(
    row: Sequence[Part], cells_by_item: Sequence[Sequence[Drawing]], room: float
) -> list[float]:
    """Return each column's width. Columns of words and ticks share what the figures leave."""
    columns = zip(*cells_by_item, strict=True)
    natural_widths = [max(cell.width for cell in column) + SPACE for column in columns]
    figure_widths = [
        width
        for part, width in zip(row, natural_widths, strict=True)
        if not isinstance(part, views.Text | views.Tick)
    ]
    sharing_columns = len(row) - len(figure_widths)
    if sharing_columns == 0:
        return natural_widths
    share = (room - sum(figure_widths)) / sharing_columns
    widths = []
    for part, width in zip(row, natural_widths, strict=True):
        if isinstance(part, views.Tick):
            widths.append(share)
        elif isinstance(part, views.Text):
            widths.append(min(share, width + 4))
        else:
            widths.append(width)
    return widths

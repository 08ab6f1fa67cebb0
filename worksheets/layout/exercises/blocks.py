"""Exercises as blocks: each with its heading, then its items in columns or as a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from worksheets.exercises import views
from worksheets.exercises.answers import item_label
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.exercises.views import Part, View
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.framing import closing, opening
from worksheets.layout.exercises.parts import Parts
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording

_SPACE = 2.0  # mm between the parts of a row

_SIGNS = ("+", "<", ">")

Line = list[Drawing]


class _Item(NamedTuple):
    view: View
    label: str
    number: int | None  # among the sheet's questions; None for a worked example
    parts: Parts
    wrong: str = ""  # the answers that its mistakes lead to, for the key

    def claim(self, drawing: Drawing) -> None:
        """Make the drawing's slots this item's. Nobody answers in an example."""
        drawing.item, drawing.is_solved = self.number, self.number is None


def _line_up(items: Sequence[Sequence[Line]], room: float) -> None:
    """Widen the parts of one-line items so that their answers stand under each other."""
    if len({(len(lines), len(lines[0])) for lines in items}) > 1 or len(items[0]) > 1:
        return
    columns = list(zip(*(lines[0] for lines in items), strict=True))
    widths = [max(part.width for part in column) for column in columns]
    if sum(widths) + _SPACE * (len(widths) - 1) <= room + 0.01:
        for column, width in zip(columns, widths, strict=True):
            for part in column:
                part.width = width


def _lines(parts: Parts, row: Sequence[Part], room: float) -> Iterator[Line]:
    """A row's parts, wrapped. Words give way so that their answer can stay beside them."""
    drawn = [parts.draw(part, room) for part in row]
    if len(row) == 2 and isinstance(row[0], views.Text) and drawn[1].width < 0.6 * room:
        drawn[0] = parts.narrowed(drawn[0], row[0], room - drawn[1].width - _SPACE)
    elif (
        len(row) == 2
        and isinstance(row[1], views.Blank)
        and not row[1].boxes
        and drawn[0].width < 0.4 * room
    ):
        drawn[1] = parts.narrowed(drawn[1], row[1], room - drawn[0].width - _SPACE)
    line: Line = []
    used = 0.0
    for index, (part, drawing) in enumerate(zip(row, drawn, strict=True)):
        is_sign = isinstance(part, views.Text) and part.text in _SIGNS  # it never ends a line
        need = drawing.width + (_SPACE + drawn[index + 1].width if is_sign else 0)
        if line and used + need > room + 0.01:
            yield line
            line, used = [], 0.0
        line.append(drawing)
        used += drawing.width + _SPACE
    yield line


def _stacked(view: View) -> View:
    """A row of a table as an item of its own, with its parts under each other."""
    columns = zip(view.head, view.rows[0], strict=True)
    parts = [part for pair in columns for part in pair if part != views.Text("")]
    return View([[part] for part in parts], view.also)


def _mistakes(exercise: Exercise, words: Wording) -> tuple[list[str], str]:
    """Each item's wrong answers, and their causes. Numbers pair them where there are several."""
    kind, items = exercise.kind, exercise.items
    shown = [name for name in kind.mistake_ids if any(name in item.mistakes for item in items)]
    marks = {name: f"({n})\u00a0" * (len(shown) > 1) for n, name in enumerate(shown, 1)}
    slips = [
        "   ".join(marks[name] + item.slip(wrong, words) for name, wrong in item.mistakes.items())
        for item in items
    ]
    return slips, " ".join(marks[name] + kind.cause(name, words) for name in shown)


class ExerciseLayout:
    def __init__(self, style: Style, key: bool) -> None:
        self._style, self._key = style, key
        self._parts = Parts(style, key)
        self._solved = Parts(style, key=True)
        # Every version of a sheet has the same headings.
        self._heading = lru_cache(maxsize=64)(self._new_heading)
        self._table_head = lru_cache(maxsize=16)(self._new_table_head)

    def blocks(self, sheet: Sheet) -> Iterator[Block]:
        yield from () if self._key else opening(self._style, sheet)
        first = 0  # of each exercise's questions, among the sheet's
        for number, exercise in enumerate(sheet.exercises, 1):
            yield from self.exercise(number, exercise, first, sheet.recipe.is_assessment)
            first += len(exercise.items)
        yield from () if self._key else closing(self._style, sheet)

    def exercise(
        self, number: int, exercise: Exercise, first: int, scored: bool
    ) -> Iterator[Block]:
        style, words, kind = self._style, self._style.words, exercise.kind
        slips, causes = _mistakes(exercise, words) if self._key else (repeat(""), "")
        items = [
            _Item(item.show(words), f"{item_label(words, n)})", first + n, self._parts, slip)
            for (n, item), slip in zip(enumerate(exercise.items), slips, strict=False)
        ]
        if exercise.example:
            items.insert(0, self._example(exercise.example.show(words)))
        elif (own := items[0].view.example) and not scored:
            items.insert(0, self._example(replace(items[0].view, rows=[own])))

        task, *notes = kind.instructions(exercise.spec, words)
        heading = self._heading(number, task, f"____ / {len(exercise.items)}" * scored, *notes)
        again = self._heading(number, f"{task} {words('exercises.continued')}", "", *notes)
        yield Block(heading, 2, True, stretch=7)
        if causes:
            yield text_block(style, style.note, words("exercises.cause", text=causes), keep=True)
        indent = max(style.small.width(label) for label in ("m)", *(i.label for i in items))) + 1.5
        if self._is_too_wide(items[0].view, indent):
            items = [item._replace(view=_stacked(item.view)) for item in items]
        yield from (self._table if items[0].view.head else self._columns)(items, indent, again)

    def _is_too_wide(self, view: View, indent: float) -> bool:
        """Whether a chart leaves too little room for what stands beside it."""
        row, room = view.rows[0], self._style.width - indent
        if not (view.head and any(isinstance(part, views.Chart) for part in row)):
            return False
        widths = [self._parts.draw(part, room).width for part in row]
        if isinstance(row[0], views.Text) and not row[0].figures:
            widths[0] = min(widths[0], 0.25 * room)  # words may wrap
        return sum(widths) + 2 * _SPACE > room

    def _example(self, view: View) -> _Item:
        view = replace(view, also=None)
        return _Item(view, self._style.words("exercises.example"), None, self._solved)

    def _new_heading(self, number: int, task: str, points: str, *notes: str) -> Drawing:
        style = self._style
        drawing = style.block()
        step(drawing, style, Box(0, 0, style.width, step_height(style)), number, "")
        top = (step_height(style) - style.bold.line) / 2 - 0.3
        left = style.heading.line + 2.4
        room = style.width - left - (style.body.width(points) + style.gap if points else 0)
        bottom = drawing.paragraph(style.bold, left, top, room, task)
        drawing.text(style.body, style.width, top + style.bold.line / 2, points, "right")
        drawing.height = max(bottom, step_height(style) - 0.8)
        if notes:
            drawing.stack(text_block(style, style.small, " ".join(notes)).drawing)
        return drawing

    def _columns(self, shown: Sequence[_Item], indent: float, again: Drawing) -> Iterator[Block]:
        """As many items side by side as fit without wrapping. A wide example stands alone."""
        style = self._style
        whole = style.width - indent
        lines = [
            [line for row in own.view.rows for line in _lines(own.parts, row, whole)]
            for own in shown
        ]
        apart = int(shown[0].number is None and isinstance(shown[0].view.rows[0][0], views.Spoken))
        _line_up(lines[apart:], whole)
        items = list(zip(shown, map(self._item, lines), strict=True))
        widest = max(drawing.width for _, drawing in items[apart:]) + indent + style.gap
        cells = len(items) - apart
        count = max(1, min(3, cells, int((style.width + style.gap) / widest)))
        count = 2 if (count, cells) == (3, 4) else count
        for start, across in [(0, 1)] * apart + [
            (n, count) for n in range(apart, len(items), count)
        ]:
            row = self._row(items[start : start + across], across, indent)
            is_example = across == 1 and shown[start].number is None
            yield Block(row, 0.8, keep=is_example, head=again, stretch=4)

    def _row(self, items: Sequence[tuple[_Item, Drawing]], across: int, indent: float) -> Drawing:
        style = self._style
        row, pitch = style.block(), (style.width + style.gap) / across
        for column, (item, drawing) in enumerate(items):
            item.claim(drawing)
            row.text(style.small, column * pitch, drawing.texts[0][2], item.label)
            self._notes(drawing, item, 0, pitch - indent - style.gap)
            row.place(drawing, column * pitch + indent)
            row.height = max(row.height, drawing.height)
        return row

    def _notes(self, drawing: Drawing, item: _Item, x: float, width: float) -> None:
        """On a key, what else to accept and what mistake to look for."""
        style = self._style
        for phrase, text in (("exercises.also", item.view.also), ("exercises.wrong", item.wrong)):
            if self._key and text:
                note = style.words(phrase, text=text)
                drawing.height = drawing.paragraph(style.note, x, drawing.height, width, note)

    def _row_notes(self, drawing: Drawing, item: _Item, left: float, right: float) -> None:
        """Beside a row of a table if there is room, which keeps a chart in one piece."""
        if not item.wrong:
            return
        style = self._style
        note = style.words("exercises.wrong", text=item.wrong)
        beside = Box(right + 1, 0, style.width - right - 1, drawing.height)
        if not drawing.fit_if_room(style.note, beside, note):
            self._notes(drawing, item, left, style.width - left)

    def _item(self, lines: Sequence[Line]) -> Drawing:
        item = Drawing()
        for line in lines:
            height = max(part.height for part in line)
            if not item.height:
                # An empty text marks the height at which the item's label goes.
                item.text(self._style.body, 0, self._label_height(line[0], height), "")
            x, top = 0.0, item.height + (0.6 if item.height else 0)
            for part in line:
                item.place(part, x, top + (height - part.height) / 2)
                x += part.width + _SPACE
            item.width, item.height = max(item.width, x - _SPACE), top + height
        return item

    def _label_height(self, first: Drawing, height: float) -> float:
        """Level with the first line of words or digits, or else in the middle of the line."""
        is_figure, is_board = len(first.shapes) > 1, len(first.slots) > 1
        if is_figure or is_board or not first.texts:
            return height / 2
        return (height - first.height) / 2 + min(first.height, self._style.body.line) / 2

    def _table(self, shown: Sequence[_Item], indent: float, again: Drawing) -> Iterator[Block]:
        """Items as rows under one heading. Columns of words share what the figures leave."""
        style, top = self._style, shown[0].view
        rows = [item.view.rows[0] for item in shown]
        room = style.width - indent
        loose = [isinstance(part, views.Text | views.Tick) for part in rows[0]]
        drawn = [[item.parts.draw(part, room) for part in item.view.rows[0]] for item in shown]
        widths = [max(cell.width for cell in own) + _SPACE for own in zip(*drawn, strict=True)]
        if any(loose):
            spare = (
                room - sum(w for w, free in zip(widths, loose, strict=True) if not free)
            ) / sum(loose)
            widths = [
                (spare if isinstance(part, views.Tick) else min(spare, width + 4))
                if free
                else width
                for part, width, free in zip(rows[0], widths, loose, strict=True)
            ]
        head = self._table_head(tuple(top.head), tuple(widths), indent)
        yield Block(head, 1, keep=True, stretch=1.5)
        with_head = style.block()
        with_head.stack(again)
        with_head.stack(head, 1)
        joined = any(isinstance(part, views.Chart) for part in rows[0])
        for item, row, wide in zip(shown, rows, drawn, strict=True):
            fitting = zip(wide, row, widths, strict=True)
            cells = [
                item.parts.narrowed(cell, part, w - _SPACE + 0.01) for cell, part, w in fitting
            ]
            drawing = self._table_row(row, cells, widths, indent, down=0.5)
            item.claim(drawing)
            drawing.text(style.small, 0, drawing.height / 2, item.label)
            self._row_notes(drawing, item, indent, indent + sum(widths))
            gap, stretch = (0, 0) if joined else (0.5, 2.5)
            yield Block(drawing, gap, keep=item.number is None, head=with_head, stretch=stretch)

    def _new_table_head(self, head: Sequence[Part], widths: Sequence[float], x: float) -> Drawing:
        face = self._style.small

        def cell(part: Part, width: float) -> Drawing:
            if not isinstance(part, views.Text):
                return self._parts.draw(part, width - _SPACE + 0.01)
            drawing = Drawing(width, len(face.wrap(part.text, width - 1)) * face.line)
            drawing.name(face, Box(0, 0, width, drawing.height).inset(0.4), part.text, "centre")
            return drawing

        return self._table_row(head, list(map(cell, head, widths)), widths, x, down=1)

    def _table_row(
        self, row: Sequence[Part], cells: Line, widths: Sequence[float], x: float, down: float
    ) -> Drawing:
        """Lower cells stand `down` of the way from the top. Ticks are centred in their columns."""
        drawing = self._style.block(max(cell.height for cell in cells))
        for part, cell, width in zip(row, cells, widths, strict=True):
            indent = (width - cell.width) / 2 if isinstance(part, views.Tick) else 0
            drawing.place(cell, x + indent, (drawing.height - cell.height) * down)
            x += width
        return drawing

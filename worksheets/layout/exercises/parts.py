"""The parts of an exercise item as small drawings, with their answers on a key."""

from collections.abc import Callable
from functools import cache
from math import ceil

from worksheets.exercises import views
from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises import pictures
from worksheets.layout.exercises.puzzle import puzzle
from worksheets.layout.faces import POINT, Face
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class Parts:
    """Draws parts for a pupil's sheet, which gets no trace of an answer, or for its key."""

    def __init__(self, style: Style, key: bool) -> None:
        self._style, self._key = style, key
        self.figures = style.body.sized(style.body.size + 1.5)
        self._letter = 0.33 * style.box  # a child's handwritten character
        self._blanks: dict[object, Drawing] = {}
        self._blank_board = cache(self._new_blank_board)
        self._written = self.figures._replace(font=style.bold.font)  # answers in boxes

    def draw(self, part: views.Part, room: float) -> Drawing:
        """The part at its natural size, or wrapped or shrunk to `room`."""
        match part:
            case views.Text():
                return self._text(part, room)
            case views.Blank() if part.boxes and self._style.scannable:
                separator = self._style.words("board.group_separator")
                return self._scanned_boxes(part.answer.replace(separator, ""), part.boxes, room)
            case views.Blank():
                return self._blank(part, room)
            case views.Sign():
                return self._sign(part)
            case views.Tick():
                return self._tick(part)
            case views.ShipBoxes():
                return self._ship(part, room)
            case views.DigitBoxes() if self._style.scannable:
                return self._scanned_boxes(part.digits, len(part.digits) + 1, room)
            case views.DigitBoxes():
                return self._boxes(part.digits)
            case views.Puzzle():
                return puzzle(self._style, part, self._key)
            case views.Chart():
                return self._chart(part)
            case views.ChartHead():
                return self._chart_head(part)
            case views.Classes():
                return self._classes(part)
            case views.Spoken():
                return self._text(views.Text(part.text), room) if self._key else Drawing()
            case views.Fraction():
                return pictures.fraction(self.figures, part)
            case views.NumberLine():
                return pictures.number_line(self._style, part, room, self._key)
            case views.BaseTen():
                return pictures.base_ten(self._style, part)
            case views.Rods():
                return pictures.abacus(self._style, part.beads)
            case views.NumbersBoard():
                return self._numbers_board(part, room)
            case views.SeaBoard():
                return self._sea_board(part, room)

    def narrowed(self, drawn: Drawing, part: views.Part, room: float) -> Drawing:
        """A part that was drawn with more room, drawn again only if it needed that."""
        return drawn if drawn.width <= room else self.draw(part, room)

    def _over(
        self, key: object, width: float, height: float, paint: Callable[[Drawing], object]
    ) -> Drawing:
        """A new drawing on top of a figure that is painted once and shared."""
        if key not in self._blanks:
            paint(self._blanks.setdefault(key, Drawing(width, height, shared=True)))
        drawing = Drawing(width, height)
        drawing.place(self._blanks[key])
        return drawing

    def _answer(self, drawing: Drawing, slot: Slot, box: Box) -> None:
        """A slot, and on a key its answer in `box`: bold on grey, which survives a photocopier."""
        drawing.slots += (slot,)
        if self._key and slot.answer:
            drawing.rectangle(box, 0, self._style.shade)
            drawing.name(self._style.bold, box.inset(0.5), slot.answer, "centre")

    def _text(self, part: views.Text, room: float) -> Drawing:
        face = self.figures if part.figures else self._style.body
        drawing = Drawing()
        drawing.height = drawing.paragraph(face, 0, 0, room, part.text)
        drawing.width = max(face.width(line) for face, *_, line in drawing.texts)
        if part.underline is not None:
            left = face.width(part.text[: part.underline])
            _underline(drawing, face, left + face.width("0") / 2, drawing.height / 2)
        return drawing

    def _blank(self, part: views.Blank, room: float) -> Drawing:
        style = self._style
        length = 4 + part.room * self._letter
        count = ceil(length / room)
        drawing = Drawing(min(length, room), count * style.line)
        lines = style.bold.wrap(part.answer, drawing.width - 2) if count > 1 else [part.answer]
        lines[count - 1 :] = [" ".join(lines[count - 1 :])]
        for index in range(count):
            y = (index + 1) * style.line - 0.8
            text, height = "".join(lines[index : index + 1]), style.bold.line + 0.4
            width = min(drawing.width, style.bold.width(text) + 3)
            slot = Slot(SlotKind.TEXT, Box(0, index * style.line, drawing.width, style.line), text)
            self._answer(drawing, slot, Box(0, y - height - 0.2, width, height))
            drawing.line(0, y, drawing.width, y)
        return drawing

    def _sign(self, part: views.Sign) -> Drawing:
        side = self._style.box
        drawing = Drawing(side, side)
        box = Box(0, 0, side, side)
        self._answer(drawing, Slot(SlotKind.SIGN, box, part.answer), box.inset(0.8, 0.8))
        drawing.rounded(box, 1.2)
        return drawing

    def _tick(self, part: views.Tick) -> Drawing:
        style, ticked = self._style, self._key and part.ticked
        side = 0.64 * style.box
        box = Box(0, 0, side, side)
        drawing = self._over(ticked, side, side, lambda d: figures.tick_box(d, style, box, ticked))
        drawing.slots = (_tick_slot(box.square(figures.tick_side(style)), part.ticked),)
        if part.label:
            drawing.text(style.body, side + 0.8, side / 2, part.label)
            drawing.width += style.body.width(part.label) + 3
        return drawing

    def _ship(self, part: views.ShipBoxes, room: float) -> Drawing:
        """Squares to write in are full size; those that are only read are smaller."""
        style, length = self._style, len(part.digits)
        side = style.box * (1 if part.secret else 0.62 if style.large else 0.56)
        side = min(side, room / figures.ship_width(length, 1))
        drawing = self._over(
            ("ship", length, side),
            figures.ship_width(length, side),
            side * (1 + figures.HULL),
            lambda blank: figures.ship(blank, style, 0, 0, length, side),
        )
        self._digits(drawing, Grid(figures.BOW * side, 0, side, side, 1, length), *part)
        return drawing

    def _boxes(self, digits: str) -> Drawing:
        grid = Grid(0, 0, self._style.box, self._style.box, 1, len(digits))
        drawing = self._over(grid, *grid.box[2:], lambda blank: figures.place_rows(blank, grid))
        self._digits(drawing, grid, digits, secret=True)
        return drawing

    def _scanned_boxes(self, answer: str, count: int, room: float) -> Drawing:
        """All alike, since the pupil may start in any."""
        count, side = max(count, len(answer)), self._style.box
        grid = Grid(0, 0.4, min(side, room / count), side, 1, count)
        size = grid.box.width, side + 0.8
        drawing = self._over(grid, *size, lambda blank: figures.ruled(blank, grid, 0.6))
        drawing.slots = (Slot(SlotKind.DIGIT, grid.box, answer, count),)
        for box, character in zip(drawing.slots[0].boxes, answer * self._key, strict=False):
            drawing.text(self._written, box.centre, box.middle, character, "centre")
        return drawing

    def _digits(
        self, drawing: Drawing, grid: Grid, digits: str, secret: bool, is_chart: bool = False
    ) -> None:
        if secret:
            drawing.slots = (
                Slot(SlotKind.DIGIT, grid.box, digits, grid.columns, is_chart=is_chart),
            )
        if secret and self._key:
            start = len(digits) - len(digits.lstrip(EMPTY))
            drawing.rectangle(grid.cell(0, start, len(digits.strip(EMPTY))), 0, self._style.shade)
        if self._key or not secret:
            figures.write_digits(drawing, self._written if secret else self.figures, grid, [digits])

    def _chart_side(self, columns: int) -> float:
        share = 0.66 if columns > 9 else 0.6 if self._style.large else 0.57
        return min(1.3 * self._style.box, share * self._style.width / columns)

    def _place_rows(self, drawing: Drawing, grid: Grid, decimals: int) -> None:
        figures.place_rows(drawing, grid, decimals)
        if decimals and not self._style.scannable:  # a reader would take it for writing
            edge = grid.cell(0, grid.columns - decimals)
            pictures.decimal_mark(drawing, self._style, edge.x + 1.2, edge.middle + 1.2)

    def _chart(self, part: views.Chart) -> Drawing:
        columns = len(part.digits)
        height = self._style.box if part.secret else self._style.line
        grid = Grid(0, 0, self._chart_side(columns), height, 1, columns)
        drawing = self._over(
            (grid, part.decimals),
            grid.box.width,
            height,
            lambda d: self._place_rows(d, grid, part.decimals),
        )
        self._digits(drawing, grid, part.digits, part.secret, is_chart=True)
        if part.underline is not None:
            _underline(drawing, self.figures, grid.cell(0, part.underline).centre, height / 2)
        return drawing

    def _chart_head(self, part: views.ChartHead) -> Drawing:
        style, (columns, decimals) = self._style, part
        box = Box(0, 0, columns * self._chart_side(columns), figures.board_heading_height(style))
        labels = [style.words.place(n - decimals, "chart") for n in range(columns)]
        return self._over(
            ("head", part),
            *box[2:],
            lambda d: figures.place_heading(d, style, box, labels, decimals),
        )

    def _classes(self, part: views.Classes) -> Drawing:
        style, columns, decimals = self._style, len(part.digits), part.decimals
        head = Box(0, 0, 0.8 * style.box * columns, style.small.line)
        grid = Grid(0, head.bottom, 0.8 * style.box, 0.65 * style.box, 1, columns)

        def paint(blank: Drawing) -> None:
            figures.place_heading(blank, style, head, [""] * columns, decimals)
            self._place_rows(blank, grid, decimals)

        drawing = self._over(("classes", columns, decimals), head.width, grid.box.bottom, paint)
        figures.write_digits(drawing, self.figures, grid, [part.digits])
        return drawing

    def _numbers_board(self, part: views.NumbersBoard, room: float) -> Drawing:
        """A board with room for a mark beside each digit, and a box for each ship that sinks."""
        style, rows, columns = self._style, len(part.board), len(part.board[0])
        label = style.words("exercises.sinks")
        column = style.small.width(label) + 2
        # Two boards share a line where their squares stay wide enough.
        half = (room - 2 * style.gap) / 2
        widest = (
            half
            if (half - column - 7) / columns >= (1.1 if style.large else 0.9) * style.box
            else room
        )
        width = min(widest - column, 9 + columns * 1.3 * style.box)
        head = figures.board_heading_height(style)
        drawing = Drawing(width + column, style.small.line + head + rows * 0.85 * style.box)
        box = Box(0, style.small.line, width, drawing.height - style.small.line)
        blank, grid = self._blank_board(box, rows, columns)
        drawing.place(blank)
        drawing.text(style.small_bold, grid.x, style.small.line / 2 - 0.3, part.title)
        drawing.text(style.small, drawing.width, grid.y - style.small.line / 2, label, "right")
        figures.write_marked(drawing, style, grid, part.board, part.marks if self._key else {})
        for row, line in enumerate(part.board):
            if line.strip(EMPTY):
                cell = grid.cell(row, 0)._replace(x=width, width=column)
                box = figures.tick_box(drawing, style, cell, self._key and row in part.sunk)
                for at in (at for at in range(columns) if line[at] != EMPTY):
                    mark = "✓" if part.marks[row, at] else "✗"
                    drawing.slots += (Slot(SlotKind.SIGN, grid.cell(row, at), mark),)
                drawing.slots += (_tick_slot(box, row in part.sunk),)
        return drawing

    def _new_blank_board(self, box: Box, rows: int, columns: int) -> tuple[Drawing, Grid]:
        blank = Drawing(box.right, box.bottom, shared=True)
        return blank, figures.place_board(blank, self._style, box, range(rows), columns)

    def _sea_board(self, part: views.SeaBoard, room: float) -> Drawing:
        style = self._style
        size = (6.6 if style.large else 5.4 if style.half else 4.5) * style.box
        drawing = Drawing(room, size)
        grid = figures.sea(drawing, style, Box(0, 0, size + 1, size), classic.Sea())
        figures.sea_ships(drawing, style, grid, part.ships)
        for number, ship in enumerate(part.ships if part.numbered else (), 1):
            first, last = grid.cell(*ship[0]), grid.cell(*ship[-1])
            x, y = (first.centre + last.centre) / 2, (first.middle + last.middle) / 2
            drawing.text(style.small_bold, x, y, str(number), "centre")
        left = grid.box.right + 2 * style.gap
        indent = max(style.body.width(label) for label, _ in part.lines) + 2
        need = indent + part.lines[0][1].room * self._letter + 4 + style.gap
        columns = 2 if room - left >= 2 * need else 1
        rows = ceil(len(part.lines) / columns)
        for index, (label, blank) in enumerate(part.lines):
            column, row = divmod(index, rows)
            x, y = left + column * (room - left) / columns, row * style.line
            drawing.text(style.body, x, y + style.line - 0.8 - style.body.line / 2, label)
            letters = min(blank.room, int((room - x - indent - 4) / self._letter))
            drawing.place(self._blank(blank._replace(room=letters), room), x + indent, y)
        drawing.height = max(size + 0.8, rows * style.line)
        return drawing


def _tick_slot(box: Box, ticked: bool) -> Slot:
    return Slot(SlotKind.TICK, box, "✓" * ticked)


def _underline(drawing: Drawing, face: Face, centre: float, middle: float) -> None:
    half, y = 0.55 * face.width("0"), middle + 0.5 * face.size * POINT
    drawing.line(centre - half, y, centre + half, y, 1.5)

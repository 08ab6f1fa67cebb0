"""This module draws boats and ports to be joined, across the page or else down it."""

from typing import NamedTuple

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid, draw_grid
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

_Point = tuple[float, float]

_DOT = 2.4  # mm across
_MAST = 1.6  # mm between a hull and its flag
_MOST_LINES = 2  # of a port's text, where the ports stand side by side


class _Dots(NamedTuple):
    """These are the points between which the pupil draws."""

    boats: list[_Point]
    ports: list[_Point]


class HarbourDrawer:
    """A boat's flag is a box for its port's number, since no scan or form can read a line."""

    def __init__(self, style: Style, part: views.Harbour, show_answers: bool) -> None:
        self._style = style
        self._part = part
        self._show_answers = show_answers
        self._face = style.bold.at_size(style.bold.size + 1.5)
        height = self._face.line_height + 1.5
        width = max(map(self._face.width, part.boats)) + 1.6 * height
        self._hull = Box(0, 0, max(width, 2.4 * style.box_side), height)
        self._ring = style.small_bold.line_height + 1  # around a port's number

    def draw(self, room: float) -> Drawing:
        drawing = Drawing(room)
        pitch = room / len(self._part.boats)
        dots = self._draw_across(drawing) if self._fits_across(pitch) else self._draw_down(drawing)
        if self._show_answers:
            for boat, port in zip(dots.boats, self._part.pairs, strict=True):
                drawing.line(*boat, *dots.ports[port - 1], weight=1.4)
        for x, y in dots.boats:
            drawing.rounded_box(Box(x, y, 0, 0).square(_DOT), _DOT / 2, weight=0, fill=BLACK)
        for number, (x, y) in enumerate(dots.ports, 1):
            drawing.rounded_box(Box(x, y, 0, 0).square(self._ring), self._ring / 2, 1.1, WHITE)
            drawing.text(self._style.small_bold, x, y, str(number), "centre")
        return drawing

    def _fits_across(self, pitch: float) -> bool:
        body = self._style.body
        room = pitch - self._style.gap
        wrapped = [body.wrap(port, room) for port in self._part.ports]
        return self._hull.width <= room and all(
            len(lines) <= _MOST_LINES and max(map(body.width, lines)) <= room for lines in wrapped
        )

    def _draw_across(self, drawing: Drawing) -> _Dots:
        """Draw a row of boats above a row of ports."""
        style = self._style
        dots = _Dots([], [])
        for index, column in enumerate(Box(0, 0, drawing.width, 0).columns(len(self._part.boats))):
            flag = self._draw_flag(index)
            mast = column.centre - flag.width / 2 if style.scannable else column.centre - 3
            hull = self._hull._replace(
                x=column.centre - self._hull.width / 2, y=flag.height + _MAST
            )
            drawing.place(flag, mast, 0)
            drawing.line(mast, flag.height, mast, hull.y, weight=1.1)
            self._draw_hull(drawing, hull, index)
            dots.boats.append((column.centre, hull.bottom + _DOT))
            y = hull.bottom + _DOT + style.box_side
            dots.ports.append((column.centre, y))
            lines = style.body.wrap(self._part.ports[index], column.width - style.gap)
            top = y + self._ring / 2 + 0.5
            quay = column._replace(y=top, height=len(lines) * style.body.line_height)
            drawing.text_lines(style.body, quay, lines, "centre")
            drawing.height = max(drawing.height, quay.bottom + 1)
        return dots

    def _draw_down(self, drawing: Drawing) -> _Dots:
        """Draw a column of boats beside a column of ports, whose texts then have more room."""
        dots = _Dots([], [])
        for index, port in enumerate(self._part.ports):
            flag = self._draw_flag(index)
            hull_x = flag.width + _MAST
            boat_x = hull_x + self._hull.width + _DOT
            port_x = boat_x + 0.12 * drawing.width
            text_x = port_x + self._ring / 2 + 2
            text = Drawing()
            text.height = text.paragraph(self._style.body, 0, 0, drawing.width - text_x, port)
            height = max(flag.height, text.height) + _MAST
            y = drawing.height + height / 2
            drawing.place(flag, 0, y - flag.height / 2)
            hull = self._hull._replace(x=hull_x, y=y - self._hull.height / 2)
            self._draw_hull(drawing, hull, index)
            drawing.place(text, text_x, y - text.height / 2)
            dots.boats.append((boat_x, y))
            dots.ports.append((port_x, y))
            drawing.height += height
        return dots

    def _draw_hull(self, drawing: Drawing, hull: Box, index: int) -> None:
        keel = hull.inset(hull.height / 2)
        deck = [(hull.x, hull.y), (hull.right, hull.y)]
        drawing.polygon([*deck, (keel.right, keel.bottom), (keel.x, keel.bottom)], weight=1.1)
        drawing.text(self._face, hull.centre, hull.middle, self._part.boats[index], "centre")

    def _draw_flag(self, index: int) -> Drawing:
        """Draw a flag. One that is scanned is two plain boxes, so that a slip can be mended."""
        style = self._style
        side = style.box_side
        grid = Grid(0, 0, side, side, rows=1, columns=2 if style.scannable else 1)
        drawing = Drawing(grid.box.width, side)
        if style.scannable:
            draw_grid(drawing, grid, outline=0.6)
        else:
            drawing.width = tip = 1.3 * side
            drawing.polygon([(0, 0), (tip, 0), (side, side / 2), (tip, side), (0, side)])
        answer = str(self._part.pairs[index])
        drawing.slots = (Slot(SlotKind.DIGIT, grid.box, answer, grid.columns),)
        if self._show_answers:
            drawing.text(self._face, side / 2, side / 2, answer, "centre")
        return drawing

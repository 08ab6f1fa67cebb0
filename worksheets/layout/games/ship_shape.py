"""A ship carries a row of digit boxes on its deck, between a bow with a flag and a stern."""

from typing import NamedTuple

from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

# How far a ship reaches beyond its boxes, as shares of one box.
_BOW = 0.85
_STERN = 0.35
_HULL = 0.34
_SHALLOW_HULL = 0.26  # which makes up for a clearance

_CLASS_DIGITS = 3
_BREAK_WEIGHT = 2  # points
_SMALLEST_WITH_PORTHOLES = 6  # mm, the side of a box


class ShipShape(NamedTuple):
    """This is the shape of a ship of `length` boxes, each `side` wide. Its bow is at the left."""

    length: int
    side: float
    decimals: int = 0  # how many of the boxes come after the decimal mark
    clearance: float = 0  # blank paper around the boxes, by which a scan's reader finds them
    flag_width: float = 0  # added at the left, for a flag that has words on it
    has_classes: bool = True  # whether its boxes hold a number, which is read in threes

    @property
    def bow_width(self) -> float:
        """Return how far from the ship's left its boxes start."""
        return self.flag_width + _BOW * self.side + self.clearance

    @property
    def width(self) -> float:
        return self.bow_width + (self.length + _STERN) * self.side

    @property
    def height(self) -> float:
        return self.side + self.clearance + self._hull_depth

    @property
    def _hull_depth(self) -> float:
        return (_SHALLOW_HULL if self.clearance else _HULL) * self.side

    def fitted_to(self, box: Box) -> "ShipShape":
        """Return this ship with the largest boxes, up to its own, that keep it within `box`."""
        across = (box.width - self.flag_width - self.clearance) / (_BOW + self.length + _STERN)
        down = (box.height - self.clearance) / (1 + _HULL)
        return self._replace(side=min(self.side, across, down))

    def draw(self, drawing: Drawing, style: Style, x: float, y: float, flag: str = "") -> Grid:
        """Draw the ship with its top left at `x`, `y`, and return its boxes."""
        grid = Grid(x + self.bow_width, y, self.side, self.side, rows=1, columns=self.length)
        self.draw_around(drawing, style, grid, flag)
        figures.draw_grid(drawing, grid, outline=0.6 if self.clearance else 0.9)
        self._draw_breaks(drawing, style, grid)
        return grid

    def draw_around(self, drawing: Drawing, style: Style, grid: Grid, flag: str = "") -> None:
        """Draw only the flag and the hull, around a row of boxes of any size."""
        self._draw_flag(drawing, style, grid, grid.x - self.bow_width, flag)
        self._draw_hull(drawing, style, grid)

    def _draw_hull(self, drawing: Drawing, style: Style, grid: Grid) -> None:
        side = self.side
        front = grid.x - self.clearance
        back = grid.box.right + _STERN * side
        deck = grid.box.bottom + self.clearance
        keel = deck + self._hull_depth
        outline = [
            (front - _BOW * side + 0.2, deck - 0.3 * side),
            (front - 0.2 * side, deck - 0.22 * side),
            (front, deck),
            (back, deck),
            (back - 0.08 * side, keel - 0.12 * side),
            (back - 0.28 * side, keel),
            (front - 0.2 * side, keel),
            (front - 0.5 * side, keel - 0.14 * side),
        ]
        drawing.polygon(outline, style.shade, weight=1.1 if side > 5 else 0.7)
        if side < _SMALLEST_WITH_PORTHOLES:
            return
        for cell in grid.box._replace(y=deck, height=keel - deck).columns(self.length):
            drawing.rounded_box(cell.square(0.16 * side), radius=0.08 * side, fill=WHITE)

    def _draw_flag(self, drawing: Drawing, style: Style, grid: Grid, x: float, text: str) -> None:
        side = self.side
        mast = grid.x - self.clearance - 0.28 * side
        top = grid.y + 0.1
        drawing.line(mast, top, mast, grid.box.bottom + self.clearance - 0.2 * side, weight=1)
        if not self.flag_width:
            pennant = [(mast, top), (x + 0.1 * side, top + 0.2 * side), (mast, top + 0.4 * side)]
            drawing.polygon(pennant, style.accent)
            return
        cloth = Box(x + 0.2, top, mast - x - 0.2, 0.62 * side + self.clearance)
        notch = (cloth.x + 0.15 * side, cloth.middle)
        corners = [(cloth.x, top), (mast, top), (mast, cloth.bottom), (cloth.x, cloth.bottom)]
        drawing.polygon([*corners, notch], WHITE, weight=0.9)
        room = cloth._replace(x=notch[0] + 0.3, width=mast - notch[0] - 0.7)
        drawing.squeeze(style.small_bold, room, text, "centre")

    def _draw_breaks(self, drawing: Drawing, style: Style, grid: Grid) -> None:
        """Part the classes by a heavy line, which stays in the hull if the boxes must be plain."""
        if not self.has_classes:
            return
        whole_digits = self.length - self.decimals
        deck = grid.box.bottom + self.clearance
        for column in range(whole_digits - _CLASS_DIGITS, 0, -_CLASS_DIGITS):
            x = grid.cell(0, column).x
            keel = deck + self._hull_depth
            if self.clearance:
                wedge = [(x, deck), (x + 0.16 * self.side, keel), (x - 0.16 * self.side, keel)]
                drawing.polygon(wedge, BLACK)
            else:
                drawing.line(x, grid.y, x, keel, _BREAK_WEIGHT)
        if self.decimals:
            x = grid.cell(0, whole_digits).x
            width = 0.26 * self.side
            gap = Box(x - width / 2, grid.y + 0.52 * self.side, width, 0.44 * self.side)
            drawing.rectangle(gap, weight=0, fill=WHITE)
            face = figures.digit_face(style, grid)
            face = face.at_size(1.3 * face.size)
            mark = style.words("board.decimal_mark")
            drawing.text(face, x, grid.y + 0.5 * self.side, mark, "centre")

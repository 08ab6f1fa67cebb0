"""A picture as plain data: shapes, text, and other drawings placed in it.

Lengths are millimetres from the top left, and a text's y is the middle of its capitals.
A drawing belongs to no document, so one can go into several.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from worksheets.layout.faces import BLACK, POINT, Face, too_long

Align = Literal["left", "centre", "right"]

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
# How far a Bézier handle reaches to make a quarter circle.
_ARC = 0.5523


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def square(self, side: float) -> "Box":
        """A square in the middle of this box."""
        return Box(self.centre - side / 2, self.middle - side / 2, side, side)


class Field(NamedTuple):
    """A place to type in. One without a box is hidden and read-only."""

    name: str
    box: Box | None
    value: str = ""
    most: int | None = None  # characters
    comb: bool = False  # one character a square


class Drawing:
    """Shapes are painted first, then placed drawings, then text."""

    def __init__(self, width: float = 0, height: float = 0, shared: bool = False) -> None:
        self.width = width
        self.height = height
        self.shared = shared  # stored once in a file, however often it is placed
        self.shapes: list[str] = []  # PDF operators, in mm
        self.placed: list[tuple[Drawing, float, float]] = []
        self.texts: list[tuple[Face, float, float, str]] = []

    def place(self, other: "Drawing", x: float = 0, y: float = 0) -> None:
        self.placed.append((other, x, y))

    def stack(self, other: "Drawing", gap: float = 0, x: float = 0) -> None:
        """Place a drawing below everything so far, and grow to hold it."""
        self.place(other, x, self.height + gap)
        self.height += gap + other.height

    def text(self, face: Face, x: float, y: float, text: str, align: Align = "left") -> None:
        if align != "left":
            x -= face.width(text) * _SHIFT[align]
        self.texts.append((face, x, y, text))

    def lines(self, face: Face, box: Box, lines: list[str], align: Align = "left") -> None:
        """Lines of text, centred on the box's height."""
        top = box.middle - (len(lines) - 1) * face.line / 2
        x = box.x + box.width * _SHIFT[align]
        for index, line in enumerate(lines):
            self.text(face, x, top + index * face.line, line, align)

    def fit(self, face: Face, box: Box, text: str, align: Align = "left") -> None:
        """Text that shrinks or wraps to stay inside its box."""
        if not self.fit_if_room(face, box, text, align):
            raise too_long(text)

    def fit_if_room(self, face: Face, box: Box, text: str, align: Align = "left") -> bool:
        found = face.fitted(text, box.width, box.height)
        if found:
            self.lines(found[0], box, found[1], align)
        return bool(found)

    def name(self, face: Face, box: Box, text: str, align: Align = "left") -> None:
        """Users' text, which has to fit however long it is."""
        if text:
            face, lines = face.squeezed(text, box.width, box.height)
            self.lines(face, box, lines, align)

    def paragraph(self, face: Face, x: float, y: float, width: float, text: str) -> float:
        """Wrapped text from `y` down. Returns where it ends."""
        lines = face.wrap(text, width)
        if any(face.width(line) > width for line in lines):
            face, lines = face.squeezed(text, width, float("inf"))
        box = Box(x, y, width, len(lines) * face.line)
        self.lines(face, box, lines)
        return box.bottom

    def line(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.5, ink: str = BLACK
    ) -> None:
        self._paint(f"{x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l", weight, None, ink)

    def dashes(self, x1: float, y1: float, x2: float, y2: float, ink: str = BLACK) -> None:
        self.shapes.append("[2 1.5] 0 d")
        self.line(x1, y1, x2, y2, ink=ink)
        self.shapes.append("[] 0 d")

    def rectangle(self, box: Box, weight: float = 0.5, fill: str | None = None) -> None:
        self._paint(_outline(box), weight, fill, BLACK)

    def shade_under(self, boxes: Iterable[Box], fill: str) -> None:
        """Fill boxes beneath everything so far, so that their lines stay whole."""
        if paths := " ".join(map(_outline, boxes)):
            self.shapes.insert(0, f"{fill} rg {paths} f")

    def polygon(self, points: list[tuple[float, float]], fill: str | None = None) -> None:
        start, *rest = (f"{x:.2f} {y:.2f}" for x, y in points)
        self._paint(f"{start} m {' l '.join(rest)} l h", 0.6, fill, BLACK)

    def rounded(
        self,
        box: Box,
        radius: float,
        weight: float = 0.6,
        fill: str | None = None,
        ink: str = BLACK,
    ) -> None:
        """A box with round corners: a circle or a capsule if the radius is half its height."""
        x, y, right, bottom = box.x, box.y, box.right, box.bottom
        r, h = radius, radius * (1 - _ARC)
        path = f"{x + r:.2f} {y:.2f} m"
        for corner in (
            (right - r, y, right - h, y, right, y + h, right, y + r),
            (right, bottom - r, right, bottom - h, right - h, bottom, right - r, bottom),
            (x + r, bottom, x + h, bottom, x, bottom - h, x, bottom - r),
            (x, y + r, x, y + h, x + h, y, x + r, y),
        ):
            path += " {:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*corner)
        self._paint(f"{path} h", weight, fill, ink)

    def _paint(self, path: str, weight: float, fill: str | None, ink: str) -> None:
        """`weight` is the outline in points; 0 leaves it out."""
        state = f"{weight * POINT:.2f} w {ink} RG " if weight else ""
        state += f"{fill} rg " if fill else ""
        self.shapes.append(f"{state}{path} {'B' if weight and fill else 'f' if fill else 'S'}")


def _outline(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


class Page(NamedTuple):
    """A whole page, or half of one with `--per-page 2`."""

    drawing: Drawing
    bookmarks: tuple[tuple[int, str], ...] = ()  # (depth, title)
    fields: tuple[Field, ...] = ()

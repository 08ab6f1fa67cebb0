"""Boxes, and the few shapes that every figure is made of. Lengths are mm from the top left."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.picture import Picture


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


class Pen(NamedTuple):
    weight: float  # of the outline, in points; 0 leaves it out
    fill: str | None
    ink: str


class Stroke(NamedTuple):
    ends: tuple[float, float, float, float]
    pen: Pen
    dashed: bool = False


class Rectangles(NamedTuple):
    boxes: tuple[Box, ...]
    pen: Pen


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    pen: Pen


class Rounded(NamedTuple):
    box: Box
    radius: float
    pen: Pen


class Pasted(NamedTuple):
    box: Box
    picture: Picture


class Modules(NamedTuple):
    """The black squares of a code, by rows of 0 and 1."""

    box: Box
    rows: Sequence[bytearray]


Outline = Stroke | Rectangles | Polygon | Rounded
Shape = Outline | Pasted | Modules

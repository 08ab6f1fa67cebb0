"""Every figure is made of these few shapes. Lengths are in mm from the top left."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.picture import Picture


class Box(NamedTuple):
    """A box is an upright rectangle. Its `centre` is an x, and its `middle` is a y."""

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
        """Return this box less `across` at each side, and less `down` at its top and bottom."""
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def square(self, side: float) -> "Box":
        """Return a square in the middle of this box."""
        return Box(self.centre - side / 2, self.middle - side / 2, side, side)

    def columns(self, count: int) -> "list[Box]":
        """Divide this box into so many columns of equal width."""
        width = self.width / count
        return [self._replace(x=self.x + index * width, width=width) for index in range(count)]


class Pen(NamedTuple):
    """A pen says how a shape is outlined and filled."""

    weight: float  # of the outline, in points; 0 leaves it out
    fill: str | None
    ink: str


class Stroke(NamedTuple):
    """A stroke is a straight line."""

    ends: tuple[float, float, float, float]  # x1, y1, x2, y2
    pen: Pen
    dashed: bool = False


class Rectangles(NamedTuple):
    """These are boxes that are painted together, with one pen."""

    boxes: tuple[Box, ...]
    pen: Pen


class Polygon(NamedTuple):
    """A polygon is a closed path through its points."""

    points: tuple[tuple[float, float], ...]
    pen: Pen


class Rounded(NamedTuple):
    """This is a box with round corners."""

    box: Box
    radius: float
    pen: Pen


class Pasted(NamedTuple):
    """This is a picture that fills a box."""

    box: Box
    picture: Picture


class Modules(NamedTuple):
    """Modules are the black squares of a QR code, given as rows of 0 and 1."""

    box: Box
    rows: Sequence[bytearray]


Outline = Stroke | Rectangles | Polygon | Rounded
Shape = Outline | Pasted | Modules

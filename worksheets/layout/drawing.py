"""A drawing is a picture as plain data: shapes, text, and other drawings placed in it.

Lengths are millimetres from the top left, and a text's y is the middle of its capitals.
A drawing belongs to no document, so it can go into several.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from math import inf
from typing import Literal, NamedTuple

from worksheets.formats.form_fields import AboutExercises, AboutGame
from worksheets.formats.page_code import PageCode
from worksheets.layout.faces import BLACK, Face, no_room_error
from worksheets.layout.shapes import Box, Pen, Polygon, Rectangles, Rounded, Shape, Stroke
from worksheets.layout.slots import Slot

Align = Literal["left", "centre", "right"]
# A face, an x, a y and a text. It is a plain tuple because pages are made of so many.
PlacedText = tuple[Face, float, float, str]

# The share of a text's width that lies to the left of the point that it is aligned on.
_SHARE_TO_THE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


# The same tasks and notes come again on sheet after sheet.
@lru_cache(maxsize=2048, typed=True)
def _wrap_paragraph(face: Face, text: str, width: float) -> tuple[Face, list[str]]:
    """Return a paragraph's face and lines. The face shrinks only if a single word is too wide."""
    lines = face.wrap(text, width)
    if any(face.width(line) > width for line in lines):
        return face.squeeze(text, width, height=inf)
    return face, lines


class Drawing:
    """A drawing collects what is to be painted: first shapes, then placed drawings, then text.

    The `weight` of a line or an outline is in points.
    """

    def __init__(self, width: float = 0, height: float = 0, shared: bool = False) -> None:
        self.width = width
        self.height = height
        self.shared = shared  # stored once in a file, however often it is placed
        self.shapes: list[Shape] = []
        self.slots: tuple[Slot, ...] = ()
        self.item: int | None = None  # the question that the slots within belong to
        self.is_example = False  # a worked example, whose slots are nobody's to fill
        self.placed: list[tuple[Drawing, float, float]] = []
        self.texts: list[PlacedText] = []

    def place(self, other: "Drawing", x: float = 0, y: float = 0) -> None:
        self.placed.append((other, x, y))

    def stack(self, other: "Drawing", gap: float = 0, x: float = 0) -> None:
        """Place a drawing below everything so far, and grow to hold it."""
        self.place(other, x, self.height + gap)
        self.height += gap + other.height

    def text(self, face: Face, x: float, y: float, text: str, align: Align = "left") -> None:
        """Write one line of text, however wide it is."""
        if align != "left":
            x -= face.width(text) * _SHARE_TO_THE_LEFT[align]
        self.texts.append((face, x, y, text))

    def text_lines(self, face: Face, box: Box, lines: list[str], align: Align = "left") -> None:
        """Write lines of text, centred on the box's height."""
        top = box.middle - (len(lines) - 1) * face.line_height / 2
        x = box.x + box.width * _SHARE_TO_THE_LEFT[align]
        for index, line in enumerate(lines):
            self.text(face, x, top + index * face.line_height, line, align)

    def fit(self, face: Face, box: Box, text: str, align: Align = "left") -> None:
        """Write text that shrinks or wraps to stay inside its box, and raise if it cannot."""
        if self.fit_if_room(face, box, text, align):
            return
        if not self.fit_if_room(face.with_phrase_floor(), box, text, align):
            raise no_room_error(text)

    def fit_if_room(self, face: Face, box: Box, text: str, align: Align = "left") -> bool:
        """Write text if it can shrink or wrap to fit its box, and return whether it could."""
        fitted = face.fit(text, box.width, box.height)
        if fitted is None:
            return False
        fitted_face, lines = fitted
        self.text_lines(fitted_face, box, lines, align)
        return True

    def squeeze(self, face: Face, box: Box, text: str, align: Align = "left") -> None:
        """Write text that has to fit its box however long it is, such as a pupil's name."""
        if text:
            face, lines = face.squeeze(text, box.width, box.height)
            self.text_lines(face, box, lines, align)

    def paragraph(self, face: Face, x: float, y: float, width: float, text: str) -> float:
        """Write wrapped text from `y` down, and return the y at which it ends."""
        face, lines = _wrap_paragraph(face, text, width)
        line_height = face.line_height
        for index, line in enumerate(lines):
            self.texts.append((face, x, y + (index + 0.5) * line_height, line))
        return y + len(lines) * line_height

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.5) -> None:
        """Draw a line. Every line is black, since a photocopier loses grey."""
        self.shapes.append(Stroke((x1, y1, x2, y2), Pen(weight, None, BLACK)))

    def dashes(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.shapes.append(Stroke((x1, y1, x2, y2), Pen(0.5, None, BLACK), dashed=True))

    def rectangle(self, box: Box, weight: float = 0.5, fill: str | None = None) -> None:
        self.shapes.append(Rectangles((box,), Pen(weight, fill, BLACK)))

    def shade_under(self, boxes: Iterable[Box], fill: str) -> None:
        """Fill boxes beneath everything so far, so that their lines stay whole."""
        if shaded := tuple(boxes):
            self.shapes.insert(0, Rectangles(shaded, Pen(0, fill, BLACK)))

    def polygon(
        self, points: list[tuple[float, float]], fill: str | None = None, weight: float = 0.6
    ) -> None:
        self.shapes.append(Polygon(tuple(points), Pen(weight, fill, BLACK)))

    def rounded_box(
        self, box: Box, radius: float, weight: float = 0.6, fill: str | None = None
    ) -> None:
        """Draw a box with round corners: a circle or a capsule if the radius is half its height."""
        self.shapes.append(Rounded(box, radius, Pen(weight, fill, BLACK)))

    def all_slots(self, x: float = 0, y: float = 0, item: int | None = None) -> Iterator[Slot]:
        """Yield its slots and those of all that is placed in it, with its top left at `x`, `y`."""
        if self.is_example:
            return
        if self.item is not None:
            item = self.item
        for slot in self.slots:
            box = slot.box._replace(x=x + slot.box.x, y=y + slot.box.y)
            yield slot._replace(box=box, item=item)
        for inner, left, top in self.placed:
            yield from inner.all_slots(x + left, y + top, item)


class Form(NamedTuple):
    """A form makes a page fillable on a screen."""

    number: int  # which no other sheet of the set has
    about: AboutGame | AboutExercises


class Leaf(NamedTuple):
    """A leaf says how pages lie on a side of paper."""

    size: tuple[float, float]  # width and height
    margins: tuple[float, float]  # at the sides, and at the top and bottom
    per_page: int  # how many pages share a side


class Page(NamedTuple):
    """A page fills a side of paper, or half of it where two share a side."""

    drawing: Drawing
    bookmarks: tuple[tuple[int, str], ...] = ()  # (depth, title)
    form: Form | None = None
    # In place of the drawing's slots. Most pages are only printed, so they are listed on demand.
    list_slots: Callable[[], Iterable[Slot]] | None = None
    code: PageCode | None = None  # if it is to be scanned
    pupil: str | None = None  # whose it is, if it is to be scanned
    leaf: Leaf | None = None  # if it differs from that of its file

    @property
    def slots(self) -> list[Slot]:
        """Return the page's slots in reading order."""
        if self.list_slots:
            return list(self.list_slots())
        return list(self.drawing.all_slots())


def group_into_sides(pages: Iterable[Page], usual: Leaf) -> Iterator[tuple[Leaf, list[Page]]]:
    """Yield the pages that share each side of paper, with the leaf that they lie on."""
    for leaf, run in groupby(pages, lambda page: page.leaf or usual):
        while side := list(islice(run, leaf.per_page)):
            yield leaf, side

"""A picture as plain data: shapes, text, and other drawings placed in it.

Lengths are millimetres from the top left, and a text's y is the middle of its capitals.
A drawing belongs to no document, so one can go into several.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from typing import Literal, NamedTuple

from worksheets.formats.form_fields import About, AboutExercises
from worksheets.formats.page_code import PageCode
from worksheets.layout.faces import BLACK, Face, too_long
from worksheets.layout.shapes import Box, Pen, Polygon, Rectangles, Rounded, Shape, Stroke
from worksheets.layout.slots import Slot

Align = Literal["left", "centre", "right"]
Lettering = tuple[Face, float, float, str]  # a text at its x and y

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


@lru_cache(maxsize=2048, typed=True)
def _wrapped(face: Face, text: str, width: float) -> tuple[Face, list[str]]:
    """Tasks and notes come again on sheet after sheet."""
    lines = face.wrap(text, width)
    if any(face.width(line) > width for line in lines):
        return face.squeezed(text, width, float("inf"))
    return face, lines


class Drawing:
    """Shapes are painted first, then placed drawings, then text."""

    def __init__(self, width: float = 0, height: float = 0, shared: bool = False) -> None:
        self.width = width
        self.height = height
        self.shared = shared  # stored once in a file, however often it is placed
        self.shapes: list[Shape] = []
        self.slots: tuple[Slot, ...] = ()
        self.item: int | None = None  # the question that the slots within belong to
        self.is_solved = False  # a worked example, whose slots are nobody's to fill
        self.placed: list[tuple[Drawing, float, float]] = []
        self.texts: list[Lettering] = []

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
        if not any(self.fit_if_room(own, box, text, align) for own in (face, face.lowered())):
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
        face, lines = _wrapped(face, text, width)
        line = face.line
        self.texts += [(face, x, y + (n + 0.5) * line, own) for n, own in enumerate(lines)]
        return y + len(lines) * line

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.5) -> None:
        """Every line is black, since a photocopier loses grey."""
        self.shapes.append(Stroke((x1, y1, x2, y2), Pen(weight, None, BLACK)))

    def dashes(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.shapes.append(Stroke((x1, y1, x2, y2), Pen(0.5, None, BLACK), dashed=True))

    def rectangle(self, box: Box, weight: float = 0.5, fill: str | None = None) -> None:
        self.shapes.append(Rectangles((box,), Pen(weight, fill, BLACK)))

    def shade_under(self, boxes: Iterable[Box], fill: str) -> None:
        """Fill boxes beneath everything so far, so that their lines stay whole."""
        if shaded := tuple(boxes):
            self.shapes.insert(0, Rectangles(shaded, Pen(0, fill, BLACK)))

    def polygon(self, points: list[tuple[float, float]], fill: str | None = None) -> None:
        self.shapes.append(Polygon(tuple(points), Pen(0.6, fill, BLACK)))

    def rounded(
        self, box: Box, radius: float, weight: float = 0.6, fill: str | None = None
    ) -> None:
        """A box with round corners: a circle or a capsule if the radius is half its height."""
        self.shapes.append(Rounded(box, radius, Pen(weight, fill, BLACK)))

    def all_slots(self, x: float = 0, y: float = 0, item: int | None = None) -> Iterator[Slot]:
        """Its own slots and those of all that is placed in it, measured from its top left."""
        if self.is_solved:
            return
        item = item if self.item is None else self.item
        for slot in self.slots:
            yield slot._replace(
                box=slot.box._replace(x=x + slot.box.x, y=y + slot.box.y), item=item
            )
        for inner, left, top in self.placed:
            yield from inner.all_slots(x + left, y + top, item)


class Form(NamedTuple):
    """What makes a page fillable on a screen."""

    number: int  # which no other sheet of the set has
    about: About | AboutExercises


class Leaf(NamedTuple):
    """How pages lie on a side of paper."""

    size: tuple[float, float]
    margins: tuple[float, float]
    per_page: int


class Page(NamedTuple):
    """A whole page, or half of one where two share a side of paper."""

    drawing: Drawing
    bookmarks: tuple[tuple[int, str], ...] = ()  # (depth, title)
    form: Form | None = None
    # In place of the drawing's slots. Most pages are only printed, so they are listed on demand.
    list_slots: Callable[[], Iterable[Slot]] | None = None
    code: PageCode | None = None  # if it is to be scanned
    pupil: str | None = None  # and then whose it is
    leaf: Leaf | None = None  # where it is not its file's

    @property
    def slots(self) -> list[Slot]:
        """In reading order."""
        return list((self.list_slots or self.drawing.all_slots)())


def sides_of(pages: Iterable[Page], usual: Leaf) -> Iterator[tuple[Leaf, list[Page]]]:
    """The pages that share each side of paper."""
    for leaf, run in groupby(pages, lambda page: page.leaf or usual):
        while side := list(islice(run, leaf.per_page)):
            yield leaf, side

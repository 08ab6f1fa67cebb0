"""The room on a page and the type to fill it with, for one set of printing options."""

from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from worksheets.basics.printing import PAPERS, Printing
from worksheets.formats.page_code import Paper
from worksheets.layout.drawing import Drawing, Leaf
from worksheets.layout.faces import BLACK, BOLD, REGULAR, TITLE, Face
from worksheets.wording import Wording

WHITE = "1 1 1"


class _Scale(NamedTuple):
    title: float  # type sizes, in points
    heading: float
    body: float
    small: float
    floor: float
    least: float  # the floor for a teacher's own phrases
    box: float  # mm: a square to write in
    line: float  # mm: a line to write on


_FULL = _Scale(25, 13, 11, 9, 9, 7, box=10, line=8.5)
_TEACHERS = _FULL._replace(floor=8)
_SLIDES = _Scale(28, 22, 20, 16, 12, 12, box=14, line=12)
_HALF = _Scale(17, 10.5, 9, 7.5, 6.5, 6.5, box=7.2, line=7)
_LARGE = _Scale(24, 16, 14, 14, 14, 14, box=10, line=11.2)


class Use(Enum):
    PUPILS = auto()
    TEACHER = auto()
    SLIDES = auto()


class Style:
    """Everything is drawn within `width` by `height`, which the document puts on the paper."""

    def __init__(
        self, words: Wording, printing: Printing, tight: bool = False, use: Use = Use.PUPILS
    ) -> None:
        """`tight` has smaller squares and lines, for a page that would otherwise spill over."""
        self.words = words
        self.printing = printing
        self.use = use
        self.large = printing.large
        self.scannable = printing.scannable
        self.half = printing.per_page == 2

        short, long = PAPERS[printing.paper]
        size = (long, short) if self.half or use == Use.SLIDES else (short, long)
        margins = (11.0, 11.0) if self.half else (13.0, 11.0)
        if printing.scannable:  # the corner marks stand above and below all else
            margins = (margins[0], 19.0 if self.half else 20.0)
        self.leaf = Leaf(size, margins, printing.per_page)
        self.width = size[0] / printing.per_page - 2 * margins[0]
        self.height = size[1] - 2 * margins[1]

        usual = {Use.PUPILS: _FULL, Use.TEACHER: _TEACHERS, Use.SLIDES: _SLIDES}[use]
        scale = _LARGE if self.large else _HALF if self.half else usual
        shrink = (0.88 if self.half else 0.76) if tight else 1
        self.box, self.line = shrink * scale.box, shrink * scale.line
        self.gap = 0.3 * scale.box
        self.air = 0.6 if self.half else 2.4  # between the parts of a page

        spacing, leading = (0.25, 1.36) if self.large else (0, 1.28)
        self.body = Face(REGULAR, scale.body, scale.floor, BLACK, spacing, leading, scale.least)
        self.bold = self.body._replace(font=BOLD)
        self.small = self.body.sized(scale.small)
        self.small_bold = self.bold.sized(scale.small)
        self.note = self.small.sized(scale.small - 1.5)
        self.heading = self.bold.sized(scale.heading)
        self.title = self.body._replace(font=TITLE, size=scale.title)

        colour = printing.colour
        self.shade = ".8 .89 .97" if colour else ".87 .87 .87"
        self.tint = ".93 .96 1" if colour else ".95 .95 .95"
        self.accent = ".08 .3 .58" if colour else BLACK
        self.mark_inks = {True: "0 .47 .2", False: ".78 .08 .08"} if colour else {}

    @property
    def paper(self) -> Paper:
        """One page of it, though that be half a side."""
        width, height = self.leaf.size
        return Paper(width / self.leaf.per_page, height)

    def for_teacher(self) -> "Style":
        return Style(self.words, self.printing.for_teacher(), use=Use.TEACHER)

    def for_slides(self) -> "Style":
        printing = replace(self.printing.for_teacher(), large=False)
        return Style(self.words, printing, use=Use.SLIDES)

    def enlarged(self) -> "Style":
        """For one pupil who needs large print, and so a whole page."""
        return Style(self.words, replace(self.printing, large=True, per_page=1))

    def with_closer_lines(self) -> "Style":
        """For a sheet that would spill just a little. Its squares keep their size."""
        closer = copy(self)
        closer.line *= 0.84
        return closer

    def tightened(self) -> "Style":
        return Style(self.words, self.printing, True, self.use)

    def page(self, shared: bool = False) -> Drawing:
        return Drawing(self.width, self.height, shared)

    def block(self, height: float = 0) -> Drawing:
        return Drawing(self.width, height)

    def mark(self, won: bool, size: float) -> tuple[Face, str]:
        """✓ or ✗, and the face to set it in."""
        face = self.bold.sized(size)
        if won in self.mark_inks:
            face = face._replace(ink=self.mark_inks[won])
        return face, "✓" if won else "✗"

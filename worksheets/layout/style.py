"""A style gives the room on a page and the type to fill it with, for a set of printing options."""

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
_GREEN = "0 .47 .2"
_RED = ".78 .08 .08"


class _Scale(NamedTuple):
    """A scale holds the sizes of type, in points, and of places to write, in mm."""

    title: float
    heading: float
    body: float
    small: float
    floor: float
    phrase_floor: float  # the floor for a teacher's own phrases
    box_side: float  # of a square to write in
    line_height: float  # of a line to write on


# fmt: off
#                      title  heading  body  small  floor  phrase_floor  box_side  line_height
_PUPILS =       _Scale(25,    13,      11,   9,     9,     7,            10,       8.5)
_AGE_7 =        _Scale(26,    15,      14,   14,    10,    9,            12,       13)
_AGE_8 =        _Scale(25,    13.5,    12.5, 10.5,  9,     8,            11,       10.5)
_AGE_9 =        _Scale(25,    13,      12,   10,    9,     8,            10,       9.5)
_TEACHER =      _Scale(25,    13,      11,   9,     8,     7,            10,       8.5)
_SLIDES =       _Scale(28,    22,      20,   16,    12,    12,           14,       12)
_HALF_PAGE =    _Scale(17,    10.5,    9,    7.5,   6.5,   6.5,          7.2,      7)
_LARGE_PRINT =  _Scale(24,    16,      14,   14,    14,    14,           10,       11.2)
_LARGE_AGE_7 =  _Scale(26,    18,      17,   16,    14,    14,           10,       11.2)
# fmt: on
_SCALES_BY_AGE = {7: _AGE_7, 8: _AGE_8, 9: _AGE_9}
# The width of a handwritten digit as a share of a square's side, by age and for all who are older.
_DIGIT_WIDTHS = {7: 0.58, 8: 0.52, 9: 0.47}
_OLDER_DIGIT_WIDTH = 0.42
_LETTER_WIDTH = 0.33
_MORE_ROOM_IN_LARGE_PRINT = 1.3
_RULED_UNTIL = 7  # the age up to which a pupil writes in ruled boxes
_SEA_PICTURES_UNTIL = 10


class Use(Enum):
    """A style's use says whom or what its pages are for."""

    PUPILS = auto()
    TEACHER = auto()
    SLIDES = auto()


class Style:
    """A style holds the measures, faces and colours that pages are drawn with.

    Everything is drawn within `width` by `height`, which the document puts on the paper.
    A `tight` style has smaller squares and lines, for a page that would otherwise spill over.
    """

    def __init__(
        self,
        words: Wording,
        printing: Printing,
        tight: bool = False,
        use: Use = Use.PUPILS,
        age: int | None = None,
    ) -> None:
        self.words = words
        self.printing = printing
        self.use = use
        self.age = age  # of the pupils, where the type follows it
        self.large = printing.large
        self.scannable = printing.scannable
        self.is_half_page = printing.per_page == 2

        self.leaf = self._make_leaf()
        paper_width, paper_height = self.leaf.size
        margin_x, margin_y = self.leaf.margins
        self.width = paper_width / printing.per_page - 2 * margin_x
        self.height = paper_height - 2 * margin_y

        scale = self._choose_scale()
        shrink: float = 1
        if tight:
            shrink = 0.88 if self.is_half_page else 0.76
        self.box_side = shrink * scale.box_side  # of a square to write in
        self.line_height = shrink * scale.line_height  # of a line to write on
        self.letter_width = _LETTER_WIDTH * self.box_side  # in a child's handwriting
        self.digit_width = self.letter_width
        self.is_ruled = age is not None and age <= _RULED_UNTIL
        self.has_sea_pictures = not self.is_half_page and (age or 0) <= _SEA_PICTURES_UNTIL
        self.gap = 0.3 * scale.box_side
        self.section_gap = 0.6 if self.is_half_page else 2.4  # between the parts of a page

        self.body = Face(REGULAR, scale.body, scale.floor, phrase_floor=scale.phrase_floor)
        if self.large:
            self.body = self.body._replace(spacing=0.25, leading=1.36)
        self.bold = self.body._replace(font=BOLD)
        self.small = self.body.at_size(scale.small)
        self.small_bold = self.bold.at_size(scale.small)
        self.note = self.small.at_size(scale.small - 1.5)
        self.heading = self.bold.at_size(scale.heading)
        self.title = self.body._replace(font=TITLE, size=scale.title)

        self.shade = ".8 .89 .97" if printing.colour else ".87 .87 .87"
        self.tint = ".93 .96 1" if printing.colour else ".95 .95 .95"
        self.accent = ".08 .3 .58" if printing.colour else BLACK

    def _make_leaf(self) -> Leaf:
        short, long = PAPERS[self.printing.paper]
        is_landscape = self.is_half_page or self.use == Use.SLIDES
        size = (long, short) if is_landscape else (short, long)
        margin_x = 11.0 if self.is_half_page else 13.0
        margin_y = 11.0
        if self.scannable:  # the corner marks stand above and below all else
            margin_y = 19.0 if self.is_half_page else 20.0
        return Leaf(size, (margin_x, margin_y), self.printing.per_page)

    def _choose_scale(self) -> _Scale:
        if self.large:
            return _LARGE_AGE_7 if self.age == 7 else _LARGE_PRINT
        if self.is_half_page:
            return _HALF_PAGE
        if self.use == Use.PUPILS and self.age in _SCALES_BY_AGE:
            return _SCALES_BY_AGE[self.age]
        return {Use.PUPILS: _PUPILS, Use.TEACHER: _TEACHER, Use.SLIDES: _SLIDES}[self.use]

    @property
    def paper(self) -> Paper:
        """Return the paper of one page, which may be half a side."""
        width, height = self.leaf.size
        return Paper(width / self.leaf.per_page, height)

    def for_teacher(self) -> "Style":
        return Style(self.words, self.printing.for_teacher(), use=Use.TEACHER)

    def for_age(self, age: int | None) -> "Style":
        """Return the style of exercises, whose type and room to write suit a pupil's age."""
        style = Style(self.words, self.printing, use=self.use, age=age)
        if self.large:
            style.box_side *= _MORE_ROOM_IN_LARGE_PRINT
            style.line_height *= _MORE_ROOM_IN_LARGE_PRINT
            style.letter_width *= _MORE_ROOM_IN_LARGE_PRINT
        style.digit_width = _DIGIT_WIDTHS.get(age or 0, _OLDER_DIGIT_WIDTH) * style.box_side
        return style

    def for_slides(self) -> "Style":
        printing = replace(self.printing.for_teacher(), large=False)
        return Style(self.words, printing, use=Use.SLIDES)

    def in_large_print(self) -> "Style":
        """Return the style for a pupil who needs large print, and so a whole page."""
        return Style(self.words, replace(self.printing, large=True, per_page=1))

    def with_closer_lines(self) -> "Style":
        """Return the style for a sheet that would spill a little. Its squares keep their size."""
        closer = copy(self)
        closer.line_height *= 0.88 if self.is_ruled else 0.84
        return closer

    def with_tight_spacing(self) -> "Style":
        return Style(self.words, self.printing, tight=True, use=self.use, age=self.age)

    def page(self, shared: bool = False) -> Drawing:
        """Return an empty drawing that is as large as the room on a page."""
        return Drawing(self.width, self.height, shared)

    def block(self, height: float = 0) -> Drawing:
        """Return an empty drawing that is as wide as the room on a page."""
        return Drawing(self.width, height)

    def mark(self, won: bool, size: float) -> tuple[Face, str]:
        """Return the face to set a mark in, and the mark: ✓ or ✗."""
        face = self.bold.at_size(size)
        if self.printing.colour:
            face = face._replace(ink=_GREEN if won else _RED)
        return face, "✓" if won else "✗"

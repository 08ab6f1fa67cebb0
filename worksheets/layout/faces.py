"""Fonts at a size: measuring, wrapping and fitting text before it is drawn."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from worksheets.basics.errors import InputError
from worksheets.basics.resources import FONTS
from worksheets.basics.text import OwnPhrase, shorten

POINT = 25.4 / 72  # in mm

REGULAR = "SourceSans3-Regular"
BOLD = "SourceSans3-Bold"
TITLE = "PlaypenSans-Bold"
FONT_NAMES = (REGULAR, BOLD, TITLE)

BLACK = "0 0 0"

# A line may end after a space or a hyphen. No-break spaces keep numbers whole.
_PIECES = re.compile(r"[^ -]*-+ *|[^ -]+ *| +")


@cache
def font(name: str) -> TTFont:
    loaded = TTFont(name, str(FONTS / f"{name}.ttf"), asciiReadable=False)
    # French parts its digit groups with this space, which a child must be able to see.
    loaded.face.charWidths[ord("\u202f")] = 240
    pdfmetrics.registerFont(loaded)
    return loaded


def lacking(name: str, text: str) -> str:
    """The characters that a font has no glyph for. reportlab would print them as blanks."""
    if _glyphs(name).issuperset(text):
        return ""
    return "".join(dict.fromkeys(c for c in text if c not in _glyphs(name)))


@cache
def _glyphs(name: str) -> frozenset[str]:
    return frozenset(map(chr, font(name).face.charToGlyph))


@cache
def _widths(name: str) -> dict[str, float]:
    return defaultdict(lambda: 500, {chr(c): own for c, own in font(name).face.charWidths.items()})


@lru_cache(maxsize=8192)
def _ems(name: str, text: str) -> float:
    return sum(map(_widths(name).__getitem__, text)) / 1000


class Face(NamedTuple):
    """How a text is set. Sizes are in points, and all that is measured in mm."""

    font: str
    size: float
    floor: float  # the smallest size that it may shrink to
    ink: str = BLACK
    spacing: float = 0  # added after each letter
    leading: float = 1.28
    least: float = 0  # the floor for a teacher's own phrase, if that is lower
    pitch: float = 0  # in mm from each letter to the next, where they stand in squares

    @property
    def line(self) -> float:
        return self.size * self.leading * POINT

    def width(self, text: str) -> float:
        return (_ems(self.font, text) * self.size + self.spacing * len(text)) * POINT

    @lru_cache(maxsize=512)  # noqa: B019  (a face is a small value, and there are few)
    def sized(self, size: float) -> "Face":
        return self._replace(size=max(round(size, 1), self.floor))

    def lowered(self) -> "Face":
        return self._replace(floor=self.least or self.floor)

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines no wider than `width`, unless a single word is."""
        if self.width(text) <= width and "\n" not in text:
            return [text]
        lines = []
        for paragraph in text.split("\n"):
            line, used = "", 0.0
            for piece in _PIECES.findall(paragraph):
                if line and used + self.width(piece.rstrip(" ")) > width:
                    lines.append(line.rstrip(" "))
                    line, used = "", 0.0
                line += piece
                used += self.width(piece)
            lines.append(line.rstrip(" "))
        return lines

    def fitted(self, text: str, width: float, height: float) -> "tuple[Face, list[str]] | None":
        """The largest size down to the floor at which the text fits, wrapped if there is room."""
        face = self.lowered() if isinstance(text, OwnPhrase) else self
        while True:
            lines = face.wrap(text, width)
            if len(lines) > 1:
                face = face._replace(leading=min(face.leading, 1.12))
            low_enough = len(lines) == 1 or len(lines) * face.line <= height
            if low_enough and all(face.width(line) <= width for line in lines):
                return face, lines
            if face.size <= face.floor:
                return None
            face = face.sized(face.size - 0.5)

    def squeezed(self, text: str, width: float, height: float) -> "tuple[Face, list[str]]":
        """As `fitted`, for a name: it shrinks further, breaks words, and last is cut short."""
        if self.width(text) <= width and len(text) <= 100 and "\n" not in text:
            return self, [text]
        for floor, chunk in ((self.floor, 100), (6, 100), (4, 6)):
            broken = re.sub(f"([^ -]{{{chunk}}})(?=[^ -])", "\\1 ", text)
            if found := self._replace(floor=floor).fitted(broken, width, height):
                return found
        if len(text) < 4:
            raise too_long(text)
        return self.squeezed(shorten(text, len(text) * 3 // 4), width, height)


def too_long(text: str) -> InputError:
    return InputError("error.no_room", text=shorten(" ".join(text.split())))

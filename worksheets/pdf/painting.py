"""A drawing as a stream of PDF operators, which belongs to no file."""

import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy
from worksheets.layout import faces
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import POINT, Face
from worksheets.pdf.letters import distinct, selecting, shown
from worksheets.pdf.operators import painted

# Half the height of a capital, as a share of the type size.
_HALF_CAPITAL = 0.33
_SCALE = 1 / POINT
_EFFORT = 3  # of zlib, whose usual 6 takes half as long again to save a tenth
# Formatting a float is slow, and page after page has its things in the same places.
_tenths = lru_cache(maxsize=4096)("{:.1f}".format)
_hundredths = lru_cache(maxsize=4096)("{:.2f}".format)


@dataclass(eq=False, slots=True)
class Painting:
    stream: bytes  # compressed, so that ten thousand pages wait for the end in little memory
    letters: dict[str, str]  # that it shows, by font
    forms: tuple["Painting", ...]  # of its shared drawings, which it calls X0, X1 and so on
    width: float  # in points
    height: float


_SHARED: WeakKeyDictionary[Drawing, Painting] = WeakKeyDictionary()


def paint(drawing: Drawing, top: float = 0) -> Painting:
    """A drawing whose top is `top` mm up the page."""
    brush = _Brush()
    brush.add(drawing, 0, top)
    operators = "\n".join([*brush.shapes, "BT", *brush.texts, "ET"])
    return Painting(
        zlib.compress(operators.encode(), _EFFORT),
        {font: _letters(font, texts) for font, texts in brush.said.items()},
        tuple(map(_shared, brush.forms)),
        drawing.width * _SCALE,
        drawing.height * _SCALE,
    )


def _shared(drawing: Drawing) -> Painting:
    if drawing not in _SHARED:
        _SHARED[drawing] = paint(drawing)
    return _SHARED[drawing]


def _letters(font: str, texts: list[str]) -> str:
    letters = distinct("".join(texts))
    if faces.lacking(font, letters):
        text, missing = next((t, own) for t in texts if (own := faces.lacking(font, t)))
        named = ", ".join(f"{tidy(c)} (U+{ord(c):04X})".strip() for c in missing[:3])
        raise InputError("error.glyph", text=shorten(tidy(text)), characters=named)
    return letters


class _Brush:
    """Gathers all shapes, and apart from them all text, which goes on top."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.texts: list[str] = []
        self.said: dict[str, list[str]] = defaultdict(list)  # by font
        self.forms: dict[Drawing, int] = {}
        self._face: Face | None = None
        self._said: list[str] = []  # in its font

    def add(self, part: Drawing, left: float, top: float) -> None:
        if part.shapes:
            shapes = " ".join(map(painted, part.shapes))
            self.shapes.append(f"q 2.83465 0 0 -2.83465 {_origin(left, top)} cm {shapes} Q")
        for inner, x, y in part.placed:
            if inner.shared:
                number = self.forms.setdefault(inner, len(self.forms))
                self.shapes.append(f"q 1 0 0 1 {_origin(left + x, top - y)} cm /X{number} Do Q")
            else:
                self.add(inner, left + x, top - y)
        for face, x, y, text in part.texts:
            if not text:
                continue
            if face is not self._face and face != self._face:
                self._face, self._said = face, self.said[face.font]
                self.texts.append(selecting(face))
            self._said.append(text)
            across = _tenths((left + x) * _SCALE)
            baseline = _tenths((top - y) * _SCALE - _HALF_CAPITAL * face.size)
            self.texts.append(f"1 0 0 1 {across} {baseline} Tm {shown(face, text)}")


def _origin(left: float, top: float) -> str:
    return f"{_hundredths(left * _SCALE)} {_hundredths(top * _SCALE)}"

"""Letters as the codes that show them, and the subsets of the fonts that a file embeds.

A letter has the same code in every file, so a page that is painted once can go into several.
"""

import codecs
import string
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any
from zlib import crc32

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import SUBSETN, makeToUnicodeCMap

from worksheets.layout import faces
from worksheets.layout.faces import Face

# Subset 0, which nearly all text stays in. It has room for 256, and the first is for no letter.
_USUAL = (
    f"\0 \u00a0\u202f{string.digits}{string.ascii_letters}{string.punctuation}"
    "·«»°×÷–‘’“”•…→□●✓✗ÀÂÇÈÉÊËÎÏÔŒàâçèéêëîïôùûüœ"
    "΄ΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫάέήίόύώαβγδεζηθικλμνξοπρςστυφχψωϊϋΐΰ"
)
_ENCODING = codecs.charmap_build(_USUAL)
_ALL_CODES = bytes(range(len(_USUAL)))
_BLOCK = 128  # code points that share each other subset


def _position(letter: str) -> tuple[int, int]:
    """Its subset, and its code there."""
    if letter in _USUAL:
        return 0, _USUAL.index(letter)
    block, code = divmod(ord(letter), _BLOCK)
    return block + 1, code + 1


def _resource(font: str, subset: int) -> str:
    return f"F{faces.FONT_NAMES.index(font)}+{subset}"


@lru_cache(maxsize=256)
def selecting(face: Face) -> str:
    """The operators after which text is shown in this face."""
    return f"{face.ink} rg {_changing_to(face, 0)} {face.spacing:g} Tc"


def _changing_to(face: Face, subset: int) -> str:
    return f"/{_resource(face.font, subset)} {face.size:g} Tf"


def shown(face: Face, text: str) -> str:
    try:
        codes, _ = codecs.charmap_encode(text, "strict", _ENCODING)
    except UnicodeEncodeError:
        runs = groupby(map(_position, text), lambda position: position[0])
        parts = [f"{_changing_to(face, n)} <{bytes(c for _, c in run).hex()}>Tj" for n, run in runs]
        return " ".join([*parts, _changing_to(face, 0)])
    if face.pitch:  # each on its own, or they would be read as one number
        return f"<{codes.hex(' ').replace(' ', _step(face.pitch))}>Tj"
    return f"<{codes.hex()}>Tj"


@lru_cache(maxsize=64)
def _step(pitch: float) -> str:
    return f">Tj {pitch / faces.POINT:.2f} 0 Td <"


def distinct(text: str) -> str:
    """Its letters, once each. Deleting bytes is many times as quick as making a set."""
    try:
        codes, _ = codecs.charmap_encode(text, "strict", _ENCODING)
    except UnicodeEncodeError:
        return "".join(set(text))
    unused = _ALL_CODES.translate(None, codes)
    return codecs.charmap_decode(_ALL_CODES.translate(None, unused), "strict", _USUAL)[0]


def embedded(pdf: Any, font: str, letters: Iterable[str]) -> dict[str, object]:
    """A font's subsets with just these letters, by the names that select them."""
    subsets: dict[int, dict[int, int]] = defaultdict(dict, {0: {0: 0}})
    for letter in letters:
        subset, code = _position(letter)
        subsets[subset][code] = ord(letter.replace("\u00a0", " "))
    return {
        _resource(font, subset): _subset(pdf, font, [own.get(n, 0) for n in range(max(own) + 1)])
        for subset, own in sorted(subsets.items())
    }


def _subset(pdf: Any, font: str, points: list[int]) -> object:
    face: Any = faces.font(font).face
    # A program that joins files may take two subsets of the same name for one.
    name = f"{SUBSETN(crc32(repr(points).encode()) % 10**6).decode()}+{font}"
    widths = " ".join(f"{face.getCharWidth(point):g}" for point in points)
    meanings = pdfdoc.PDFStream(None, makeToUnicodeCMap(name, points), [pdfdoc.PDFZCompress])
    entries = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": f"/{name}",
        "FirstChar": 0,
        "LastChar": len(points) - 1,
        "Widths": f"[{widths}]",
        "ToUnicode": pdf.Reference(meanings),
        "FontDescriptor": face.addSubsetObjects(pdf, name, points),
    }
    return pdf.Reference(pdfdoc.PDFDictionary(entries))

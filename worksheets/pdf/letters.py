"""Letters as the codes that show them, and the subsets of the fonts that a file embeds.

A letter has the same code in every file, so a page that is painted once can go into several.
"""

import codecs
import re
import string
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import SUBSETN, makeToUnicodeCMap

from worksheets.layout import faces
from worksheets.layout.faces import Face

# Subset 0, which nearly all text stays in. It has room for 256, and the first is for no letter.
_USUAL_LETTERS = (
    f"\0 \u00a0\u202f{string.digits}{string.ascii_letters}{string.punctuation}"
    "·«»°×÷–‘’“”•…→□●✓✗ÀÂÇÈÉÊËÎÏÔŒàâçèéêëîïôùûüœ"
    "΄ΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫάέήίόύώαβγδεζηθικλμνξοπρςστυφχψωϊϋΐΰ"
)
_ENCODING = codecs.charmap_build(_USUAL_LETTERS)
_ALL_CODES = bytes(range(len(_USUAL_LETTERS)))
_BLOCK_SIZE = 128  # code points that share each other subset


class _Position(NamedTuple):
    """A letter's position is its subset, and its code there."""

    subset: int
    code: int


def _position_of(letter: str) -> _Position:
    if letter in _USUAL_LETTERS:
        return _Position(0, _USUAL_LETTERS.index(letter))
    block, offset = divmod(ord(letter), _BLOCK_SIZE)
    return _Position(block + 1, offset + 1)


def _resource_name(font: str, subset: int) -> str:
    return f"F{faces.FONT_NAMES.index(font)}+{subset}"


@lru_cache(maxsize=256)
def select_face(face: Face) -> str:
    """Return the operators after which text is shown in this face."""
    return f"{face.ink} rg {_select_subset(face, 0)} {face.spacing:g} Tc"


def _select_subset(face: Face, subset: int) -> str:
    return f"/{_resource_name(face.font, subset)} {face.size:g} Tf"


def show_text(face: Face, text: str) -> str:
    """Return the operators that show a text, once its face is selected."""
    try:
        codes, _ = codecs.charmap_encode(text, "strict", _ENCODING)
    except UnicodeEncodeError:
        return _show_unusual_text(face, text)
    if face.pitch:  # each on its own, or they would be read as one number
        return f"<{codes.hex(' ').replace(' ', _between_letters(face.pitch))}>Tj"
    return f"<{codes.hex()}>Tj"


def _show_unusual_text(face: Face, text: str) -> str:
    """Return the operators that change subset for each run of letters, and end in subset 0."""
    operators = []
    for subset, run in groupby(map(_position_of, text), key=lambda position: position.subset):
        codes = bytes(position.code for position in run)
        operators.append(f"{_select_subset(face, subset)} <{codes.hex()}>Tj")
    operators.append(_select_subset(face, 0))
    return " ".join(operators)


@lru_cache(maxsize=64)
def _between_letters(pitch: float) -> str:
    """Return what ends one letter, moves on by `pitch` mm, and starts the next."""
    return f">Tj {pitch / faces.POINT:.2f} 0 Td <"


def distinct_letters(text: str) -> str:
    """Return the letters of a text, once each."""
    try:
        codes, _ = codecs.charmap_encode(text, "strict", _ENCODING)
    except UnicodeEncodeError:
        return "".join(set(text))
    # Deleting bytes is many times as quick as making a set.
    unused_codes = _ALL_CODES.translate(None, delete=codes)
    used_codes = _ALL_CODES.translate(None, delete=unused_codes)
    letters, _ = codecs.charmap_decode(used_codes, "strict", _USUAL_LETTERS)
    return letters


def embed_font(pdf: Any, font: str, letters: Iterable[str]) -> dict[str, object]:
    """Embed a font's subsets with just these letters, and return them by their resource names."""
    code_points_by_subset: dict[int, dict[int, int]] = defaultdict(dict, {0: {0: 0}})
    for letter in letters:
        subset, code = _position_of(letter)
        code_points_by_subset[subset][code] = ord(letter.replace("\u00a0", " "))
    resources = {}
    for subset, by_code in sorted(code_points_by_subset.items()):
        code_points = [by_code.get(code, 0) for code in range(max(by_code) + 1)]
        resources[_resource_name(font, subset)] = _embed_subset(pdf, font, code_points)
    return resources


def _embed_subset(pdf: Any, font: str, code_points: list[int]) -> object:
    """Embed a subset in which each code shows the code point at that index."""
    face: Any = faces.load_font(font).face
    # A program that joins files may take two subsets of the same name for one.
    tag = SUBSETN(crc32(repr(code_points).encode()) % 10**6).decode()
    name = f"{tag}+{font}"
    widths = " ".join(f"{face.getCharWidth(code_point):g}" for code_point in code_points)
    to_unicode = pdfdoc.PDFStream(
        content=_to_unicode_map(name, code_points), filters=[pdfdoc.PDFZCompress]
    )
    entries = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": f"/{name}",
        "FirstChar": 0,
        "LastChar": len(code_points) - 1,
        "Widths": f"[{widths}]",
        "ToUnicode": pdf.Reference(to_unicode),
        "FontDescriptor": face.addSubsetObjects(pdf, name, code_points),
    }
    return pdf.Reference(pdfdoc.PDFDictionary(entries))


def _to_unicode_map(name: str, code_points: list[int]) -> str:
    """Return the map by which text is read back. reportlab omits UTF-16's surrogate pairs."""

    def in_utf16(match: re.Match[str]) -> str:
        return f"<{chr(int(match[1], 16)).encode('utf-16-be').hex()}>"

    return re.sub("<([0-9A-F]{5})>", in_utf16, makeToUnicodeCMap(name, code_points))

"""The square codes (QR codes) in a picture."""

import json
import sys
from typing import NamedTuple

import numpy as np

from worksheets.scans.network import Floats
from worksheets.scans.pages import Grey

# A code's text and corners, as the library gives them.
_RawCode = tuple[str, list[tuple[int, int]]]


class SquareCode(NamedTuple):
    """A square code has a text, and a place in its picture."""

    text: str
    corners: Floats  # clockwise from its own top left


def find_square_codes(grey: Grey) -> list[SquareCode]:
    """Return every square code that can be read in a picture."""
    grey = np.ascontiguousarray(grey)
    raw_codes = _find_in_browser(grey) if sys.platform == "emscripten" else _find_natively(grey)
    return [SquareCode(text, np.array(corners, np.float32)) for text, corners in raw_codes]


def _find_natively(grey: Grey) -> list[_RawCode]:
    import zxingcpp

    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    raw_codes = []
    for code in zxingcpp.read_barcodes(grey, formats=formats, try_invert=False):
        outline = code.position
        corners = (outline.top_left, outline.top_right, outline.bottom_right, outline.bottom_left)
        raw_codes.append((code.text, [(corner.x, corner.y) for corner in corners]))
    return raw_codes


def _find_in_browser(grey: Grey) -> list[_RawCode]:
    """Find codes with the same library, which the app's worker has loaded as WebAssembly."""
    from js import findCodes
    from pyodide.ffi import to_js

    height, width = grey.shape
    return list(json.loads(findCodes(to_js(grey.tobytes()), width, height)))

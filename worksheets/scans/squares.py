"""Finding square codes in a picture."""

import json
import sys
from typing import NamedTuple

import numpy as np

from worksheets.scans.network import Floats
from worksheets.scans.pages import Grey


class SquareCode(NamedTuple):
    text: str
    corners: Floats  # clockwise from its own top left


def codes_in(grey: Grey) -> list[SquareCode]:
    grey = np.ascontiguousarray(grey)
    found = _in_a_browser(grey) if sys.platform == "emscripten" else _natively(grey)
    return [SquareCode(text, np.array(corners, np.float32)) for text, corners in found]


def _natively(grey: Grey) -> list[tuple[str, list[tuple[int, int]]]]:
    import zxingcpp

    square = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    codes = zxingcpp.read_barcodes(grey, formats=square, try_invert=False)
    places = ((code.text, code.position) for code in codes)
    return [
        (text, [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)])
        for text, at in places
    ]


def _in_a_browser(grey: Grey) -> list[tuple[str, list[tuple[int, int]]]]:
    """The same library, which the app's worker has loaded as WebAssembly."""
    from js import findCodes
    from pyodide.ffi import to_js

    return list(json.loads(findCodes(to_js(grey.tobytes()), grey.shape[1], grey.shape[0])))

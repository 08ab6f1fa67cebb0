"""Tell two pictures of one name line from the name lines of two copies."""

import zlib

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM, Picture
from worksheets.scans.network import Floats

_LETTER = 2 * PIXELS_PER_MM
_BLUR = 3  # the side of the square over which ink is spread
_FAINTEST_INK = 0.12
_LEAST_WRITING = 4 * PIXELS_PER_MM**2  # pixels of ink
_REACH = 3 * PIXELS_PER_MM  # how far two pictures of a bowed page may lie apart
# A child's sheet that is taken for another's is lost, while one that is doubled is only discarded.
_SAME_HANDWRITING = 0.8
_SAME_PRINT = 0.97  # since "Léa (1)" and "Léa (2)" are much alike
_TALLEST_PRINT = 4.5 * PIXELS_PER_MM
_ABOVE_THE_LINE = 0.74  # of a picture's height


def is_same_writing(first: Picture, second: Picture) -> bool:
    """Tell whether two name lines hold the very same strokes. Two empty ones never do."""
    one, other = _writing(first), _writing(second)
    if one is None or other is None or one.shape != other.shape:
        return False
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(other, _REACH), one.shape)
    overlaps = np.einsum("ijkl,kl->ij", windows, one)
    down, across = np.unravel_index(overlaps.argmax(), overlaps.shape)
    may_be_print = (one.max(axis=1) > one.max() / 3).sum() < _TALLEST_PRINT
    enough = _SAME_PRINT if may_be_print else _SAME_HANDWRITING
    return _least_likeness(one, windows[down, across]) > enough


def _least_likeness(one: Floats, other: Floats) -> float:
    """Compare two pictures letter by letter, since two names may differ in just one."""

    def by_letter(product: Floats) -> Floats:
        sums: Floats = np.convolve(product.sum(axis=0), np.ones(_LETTER, np.float32))
        return sums

    one, other = (ink / max(float(np.linalg.norm(ink)), 1e-6) for ink in (one, other))
    shared, total = by_letter(2 * one * other), by_letter(one**2 + other**2)
    has_ink = total > 0.15 * total.max()
    return float((shared[has_ink] / total[has_ink]).min())


def _writing(picture: Picture) -> Floats | None:
    """Return a picture's ink above its printed line, or None if there is hardly any."""
    size = picture.height * (picture.width + 1)
    try:
        rows = zlib.decompressobj().decompress(picture.packed, size)
    except zlib.error:
        return None
    if len(rows) != size or min(picture.width, picture.height) < _LETTER:
        return None
    grey = np.frombuffer(rows, np.uint8).reshape(picture.height, -1)[:, 1:]
    ink = 1 - grey[: round(_ABOVE_THE_LINE * picture.height)] / np.float32(255)
    is_inked = ink > _FAINTEST_INK
    if is_inked.sum() < _LEAST_WRITING:
        return None
    squares = np.lib.stride_tricks.sliding_window_view(ink * is_inked, (_BLUR, _BLUR))
    spread: Floats = squares.mean(axis=(2, 3))
    return spread

"""A pupil may write an answer beside its boxes, and leave them empty."""

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM
from worksheets.scans.ink import read_ink
from worksheets.scans.placing import CutPage
from worksheets.scans.scanned_page import ScannedPage
from worksheets.scans.slots import AROUND, SlotImage, area_of

# All are in mm.
_CLEAR_OF_LINES = 1.5
_FARTHEST = 45
_PAGE_MARGIN = 6
_TALLEST_PRINT = 4.6
_LOWEST_WRITING = 2
_STRIP = 4


def with_writing_beside(
    page: ScannedPage, cut: CutPage, image: SlotImage, pencil: float
) -> SlotImage | None:
    """Return a slot's image widened to the right, if something may be written there.

    Between two slots stands print, so there only what is taller than print counts.
    """
    x, y, width, height = area_of(image.place)
    right = x + width
    neighbours = [
        place.x
        for place in cut.code.places
        if place.x > x and place.y < y + height and y < place.y + place.height
    ]
    end = min(right + _FARTHEST, cut.code.paper.width - _PAGE_MARGIN, *neighbours)
    if end - right < _STRIP + 2 * _CLEAR_OF_LINES:
        return None
    margin = AROUND / PIXELS_PER_MM
    area = (x - margin, y - margin, end - x + 2 * margin, height + 2 * margin)
    ink = read_ink(page, cut.warp.around(area), area, AROUND)
    clear = round(_CLEAR_OF_LINES * PIXELS_PER_MM)
    left = AROUND + round(width * PIXELS_PER_MM) + clear
    is_inked = ink.uncorrected[AROUND:-AROUND, left : -AROUND - clear] > 0.55 * pencil
    least = _TALLEST_PRINT if neighbours else _LOWEST_WRITING
    if _tallest_run(is_inked) < least * PIXELS_PER_MM:
        return None
    return image._replace(ink=ink)


def _tallest_run(is_inked: np.ndarray) -> int:
    """Return the most rows in a run that have ink, in any narrow strip.

    A run from the top to the bottom is a frame, or the edge of the paper.
    """
    height, width = is_inked.shape
    strip = _STRIP * PIXELS_PER_MM
    tallest = 0
    for start in range(0, width, strip // 2):
        clear_rows = np.flatnonzero(~is_inked[:, start : start + strip].any(axis=1))
        if clear_rows.size:
            tallest = max(tallest, int(np.diff(np.r_[-1, clear_rows, height]).max()) - 1)
    return tallest

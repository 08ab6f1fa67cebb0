"""The readings that need no network: whether a box is ticked, and where a line is marked."""

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM
from worksheets.marking.doubt import EMPTY, STRUCK, Choices
from worksheets.scans.handwriting import darkness_of, odds_of_writing
from worksheets.scans.network import SIDE, Floats
from worksheets.scans.slots import AROUND, SlotImage

TICK = "✓"
_INSIDE = slice(SIDE // 4, -SIDE // 4)  # of a small box, clear of its lines
_INK = 0.13
# Shares of a box's inside that are inked.
_SHADED_SHARE = 0.72
_TICKED_SHARE = 0.05
_UNCERTAINTY = 0.6  # of a mark's position, in per cent of its line
_LINE_PIECES = 6  # in each of which a line is taken to be level


def inside_of_tick(box: Floats) -> Floats:
    return box[_INSIDE, _INSIDE]


def read_tick(box: Floats, pencil: float) -> Choices:
    """Return whether a box is ticked, empty, or perhaps either. One shaded in is taken back."""
    inside = inside_of_tick(box)
    odds = odds_of_writing(darkness_of(inside), pencil, is_quick_stroke=True)
    darkest = inside.max()
    inked_share = float((inside > max(_INK, 0.5 * darkest)).mean())
    if inked_share > _SHADED_SHARE:
        return [(STRUCK, 1)]
    if darkest < 0.7 * _INK or odds < 0.01:
        return [(EMPTY, 1)]
    if inked_share > _TICKED_SHARE and darkest > 1.4 * _INK and odds > 10:
        return [(TICK, 1)]
    return [(EMPTY, 1), (TICK, 1)]


def read_line_mark(image: SlotImage) -> Choices:
    """Return where a line is marked, such as `37%`, give or take what a scan can tell.

    The mark may be anywhere unless exactly one is seen.
    """
    length = image.place.width * PIXELS_PER_MM
    half_height = image.place.height * PIXELS_PER_MM / 2
    band = _band_along_line(image.ink.uncorrected, round(half_height))
    # How far each row of the band is from the line, as a share of the way to the slot's edge.
    distance = np.abs(np.arange(len(band)) - round(half_height)) / half_height
    ticks = _smooth_profile(band[(distance > 0.12) & (distance < 0.26)].mean(axis=0))
    start = _peak_near(ticks, AROUND)
    end = _peak_near(ticks, AROUND + length)
    # Beyond the printed ticks, anything is the pupil's.
    beyond_ticks = np.maximum(band - 0.04, 0)[(distance > 0.42) & (distance < 0.95)]
    writing = _smooth_profile(beyond_ticks.mean(axis=0))[: round(end) + PIXELS_PER_MM]
    centre = _centre_of_only_mark(writing)
    if centre is None or ticks[round(start)] < 0.04:
        return [(STRUCK, 1)]
    percent = 100 * (centre - start) / (end - start)
    return [(f"{max(0, percent + error):.1f}%", 1) for error in (0, -_UNCERTAINTY, _UNCERTAINTY)]


def _centre_of_only_mark(writing: Floats) -> float | None:
    """Return where a profile has its one mark, or None if it has none or several."""
    peak = int(writing.argmax())
    if writing[peak] < 0.02:
        return None
    columns = np.arange(len(writing))
    is_near = np.abs(columns - peak) <= 3 * PIXELS_PER_MM
    if writing[~is_near].max(initial=0) > 0.45 * writing[peak]:
        return None
    weights = np.where(is_near & (writing > 0.25 * writing[peak]), writing, 0)
    return float((weights * (columns + 0.5)).sum() / weights.sum())


def _band_along_line(ink: Floats, reach: int) -> Floats:
    """Return `reach` rows to either side of the printed line, which may slope or bend."""
    height, width = ink.shape
    pieces = np.array_split(ink[:, AROUND:-AROUND], _LINE_PIECES, axis=1)
    edge = height // 2 - AROUND + 1
    darkest_rows = [edge + np.median(piece, axis=1)[edge:-edge].argmax() for piece in pieces]
    middles = AROUND + (np.arange(_LINE_PIECES) + 0.5) / _LINE_PIECES * (width - 2 * AROUND)
    line = np.interp(np.arange(width), middles, darkest_rows).round().astype(int)
    rows = np.clip(line + np.arange(-reach, reach + 1)[:, None], 0, height - 1)
    return np.take_along_axis(ink, rows, axis=0)


def _smooth_profile(profile: Floats) -> Floats:
    return np.convolve(profile, np.ones(3) / 3, "same").astype(np.float32)


def _peak_near(profile: Floats, position: float) -> float:
    """Return the darkest position within 2 mm of this one."""
    start = max(0, round(position) - 2 * PIXELS_PER_MM)
    return start + float(profile[start : start + 4 * PIXELS_PER_MM].argmax()) + 0.5

"""What needs no network: whether a box is ticked, and where a line is marked."""

import numpy as np

from worksheets.basics.picture import PIXELS_A_MM
from worksheets.marking.doubt import EMPTY, STRUCK, Choices
from worksheets.scans.network import SIDE, Floats
from worksheets.scans.slots import AROUND, SlotImage

TICK = "✓"
_WITHIN = slice(SIDE // 4, -SIDE // 4)  # of a small box, clear of its lines
_INK = 0.13


def tick_in(box: Floats) -> Choices:
    """A box that is shaded in has been taken back."""
    inside = box[_WITHIN, _WITHIN]
    inked = float((inside > max(_INK, 0.5 * inside.max())).mean())
    if inked > 0.72:
        return [(STRUCK, 1)]
    if inside.max() < 0.7 * _INK:
        return [(EMPTY, 1)]
    return [(TICK, 1)] if inked > 0.05 and inside.max() > 1.4 * _INK else [(EMPTY, 1), (TICK, 1)]


def mark_on(cut: SlotImage) -> Choices:
    """As `37%`, give or take what a scan can tell. It may be anywhere unless just one is seen."""
    ink, length = cut.ink, cut.place.width * PIXELS_A_MM
    half = cut.place.height * PIXELS_A_MM / 2
    band = _along_the_line(ink, round(half))
    distance = np.abs(np.arange(len(band)) - round(half)) / half
    ticks = _smoothed(band[(distance > 0.12) & (distance < 0.26)].mean(0))
    start, end = (_peak(ticks, at) for at in (AROUND, AROUND + length))
    # Beyond the printed ticks, anything is the pupil's.
    beyond = np.maximum(band - 0.04, 0)[(distance > 0.42) & (distance < 0.95)]
    stray = _smoothed(beyond.mean(0))[: round(end) + PIXELS_A_MM]
    at = int(stray.argmax())
    if stray[at] < 0.02 or ticks[round(start)] < 0.04:
        return [(STRUCK, 1)]
    near = np.abs(np.arange(len(stray)) - at) <= 3 * PIXELS_A_MM
    if stray[~near].max(initial=0) > 0.45 * stray[at]:
        return [(STRUCK, 1)]
    weights = np.where(near & (stray > 0.25 * stray[at]), stray, 0)
    centre = float((weights * (np.arange(len(stray)) + 0.5)).sum() / weights.sum())
    share = 100 * (centre - start) / (end - start)
    return [(f"{max(0, share + off):.1f}%", 1) for off in (0, -0.6, 0.6)]


def _along_the_line(ink: Floats, reach: int) -> Floats:
    """So many rows to either side of the printed line, which may slope or bend."""
    pieces = np.array_split(ink[:, AROUND:-AROUND], 6, axis=1)
    edge = len(ink) // 2 - AROUND + 1
    heights = [edge + np.median(piece, axis=1)[edge:-edge].argmax() for piece in pieces]
    width = ink.shape[1]
    middles = AROUND + (np.arange(6) + 0.5) / 6 * (width - 2 * AROUND)
    line = np.interp(np.arange(width), middles, heights).round().astype(int)
    rows = np.clip(line + np.arange(-reach, reach + 1)[:, None], 0, len(ink) - 1)
    return np.take_along_axis(ink, rows, 0)


def _smoothed(profile: Floats) -> Floats:
    return np.convolve(profile, np.ones(3) / 3, "same").astype(np.float32)


def _peak(profile: Floats, near: float) -> float:
    start = max(0, round(near) - 2 * PIXELS_A_MM)
    return start + float(profile[start : start + 4 * PIXELS_A_MM].argmax()) + 0.5

"""Dust in a feeder draws thin lines from one edge of a scan to the other."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from worksheets.scans.ink import fill_in_lines
from worksheets.scans.network import Floats
from worksheets.scans.scanned_page import Grey

_WIDEST = 13  # pixels
_FAINTEST = 0.04
_STEEPEST = 0.04  # a scanner that straightens the page tilts its streaks
_SAMPLE_ROWS = 40
_FEWEST_ROWS = 35  # of those that a streak must be seen in


def without_streaks(grey: Grey) -> Grey:
    """Return a picture without the streaks that run down it or across it."""
    return np.ascontiguousarray(_without_upright_streaks(_without_upright_streaks(grey).T).T)


def _without_upright_streaks(grey: Grey) -> Grey:
    height, width = grey.shape
    heights = np.linspace(0.03, 0.97, _SAMPLE_ROWS)
    rows = grey[(heights * height).astype(int)].astype(np.float32)
    ink = 1 - (rows + 1) / (fill_in_lines(rows, _WIDEST, axes=(1,)) + 1)
    reach = int(_STEEPEST * height)
    drifts = np.arange(-reach, reach + 1)
    is_dark = np.maximum(ink, np.roll(ink, 1, axis=1)) > _FAINTEST
    lines = _along_drifts(is_dark, heights, drifts[::2])
    # No printed line reaches into both margins.
    crossings = (lines.sum(axis=1, dtype=np.uint8) * (lines[:, 0] & lines[:, -1])).max(axis=1)
    if crossings.max() < _FEWEST_ROWS:
        return grey
    likely = drifts[np.abs(drifts - drifts[::2][crossings.argmax()]) <= 8]
    # A streak is as dark as it is on clear paper, which most rows are.
    profiles: Floats = np.sort(_along_drifts(ink, heights, likely), axis=1)[:, _SAMPLE_ROWS // 5]
    best = (profiles.max(axis=1) - 0.001 * np.abs(likely)).argmax()
    drift, streak = likely[best], profiles[best]
    if drift:  # then it falls between pixels
        streak = np.maximum(1.1 * streak, np.maximum(np.roll(streak, 1), np.roll(streak, -1)))

    columns = np.flatnonzero(streak > _FAINTEST)
    y = np.arange(height)[:, None]
    x = (columns + np.round(drift * (y / height - 0.5)).astype(int)).clip(0, width - 1)
    left, right = (grey[y, (x + step).clip(0, width - 1)] for step in (-_WIDEST // 2, _WIDEST // 2))
    brightest = np.maximum(grey[y, x], np.maximum(left, right))
    cleaned = grey.copy(order="K")
    cleaned[y, x] = np.minimum(grey[y, x] / np.maximum(1 - streak[columns], 0.05), brightest)
    return cleaned


def _along_drifts(
    rows: np.ndarray, heights: NDArray[np.floating], drifts: np.ndarray
) -> np.ndarray:
    """Return the rows for each drift, shifted so that a line with that drift stands upright."""
    reach = int(np.abs(drifts).max())
    windows = sliding_window_view(np.pad(rows, ((0, 0), (reach, reach))), rows.shape[1], axis=1)
    shifts = np.round(drifts[:, None] * (heights - 0.5)).astype(int)
    return np.asarray(windows[np.arange(len(rows)), reach + shifts])

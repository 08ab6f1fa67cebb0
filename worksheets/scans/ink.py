"""Tell the ink on a page from its paper, whatever the light, the scanner or a teacher has added."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM
from worksheets.scans.geometry import Projection, straighten_box
from worksheets.scans.network import Floats
from worksheets.scans.scanned_page import ScannedPage

_WIDEST_STROKE = 3 * PIXELS_PER_MM  # anything wider is a shadow, or is shaded in
_SHADED = 0.66  # of the paper's brightness; a highlighter leaves more
_COLOUR_NOISE = 0.03
_INK_FOR_COLOUR = 2.6  # more than a pen has, since JPEG spreads a stroke's colour thin


class Ink(NamedTuple):
    """The ink in an upright area of a page is 0 for the paper, and 1 for black."""

    whole: Floats
    uncorrected: Floats  # without what is red or green


def read_ink(page: ScannedPage, projection: Projection, area: Sequence[float], margin: int) -> Ink:
    """Return the ink in an area, whose top and bottom `margin` pixels are around its subject."""
    grey = straighten_box(page.grey, projection, area, PIXELS_PER_MM)
    paper = np.maximum(_find_paper(grey, margin), 1)
    darkness = 1 - grey / paper
    grain = np.median(darkness[::3, ::3])  # since the paper was taken at its brightest
    ink = np.clip(darkness - grain, 0, 1).astype(np.float32)
    if page.corrections is None:
        return Ink(ink, ink)
    halved = projection.scaled(page.corrections.shape[0] / page.grey.shape[0])
    colour = straighten_box(page.corrections, halved, area, PIXELS_PER_MM)
    colour /= paper
    # Colour that is wider than a pen's stroke is a highlighter's, or the paper's own.
    wide_colour = -fill_in_lines(-_smooth(colour), _WIDEST_STROKE, axes=(0, 1))
    colour = np.maximum(colour - 1.5 * wide_colour - _COLOUR_NOISE, 0)
    return Ink(ink, np.maximum(ink - _INK_FOR_COLOUR * colour, 0))


def _find_paper(grey: Floats, margin: int) -> Floats:
    """Return the picture without its strokes. The edge of a shadow stays as sharp as it was."""
    paper = fill_in_lines(_smooth(grey), _WIDEST_STROKE, axes=(0, 1))
    # What is darker than the paper both above and below it has been shaded in.
    around = np.minimum(paper[margin // 2], paper[-margin // 2])
    is_shaded = paper < _SHADED * around
    is_shaded[: margin // 2] = is_shaded[-margin // 2 :] = False
    if not is_shaded.any():
        return paper
    # The rounded end of a shadow leaves a sliver that is neither above nor below.
    is_shaded = fill_in_lines(1 - is_shaded.astype(np.float32), _WIDEST_STROKE, axes=(1,)) == 0
    return np.where(is_shaded, around, paper)


def _smooth(picture: Floats) -> Floats:
    padded = np.pad(picture, 1, "edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    smooth: Floats = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
    return smooth


def fill_in_lines(values: Floats, size: int, axes: Sequence[int]) -> Floats:
    """Fill in every dark feature that is narrower than `size`, which is odd."""
    padding = [(size - 1,) * 2 if axis in axes else (0, 0) for axis in range(values.ndim)]
    closed = np.pad(values, padding, "edge")
    for extreme in (np.maximum, np.minimum):
        for axis in axes:
            closed = _extreme_in_windows(closed.swapaxes(0, axis), size, extreme).swapaxes(0, axis)
    return closed


def _extreme_in_windows(values: Floats, size: int, extreme: np.ufunc) -> Floats:
    """Return the extreme of each `size` rows in turn, from windows that double in length."""
    length = 1
    while length < size:
        step = min(length, size - length)
        values = extreme(values[:-step], values[step:])
        length += step
    return values

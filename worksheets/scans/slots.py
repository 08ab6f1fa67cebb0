"""Cutting a slot out of a page. Its own printed lines say where it really is."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from worksheets.basics.picture import PIXELS_A_MM, Picture
from worksheets.formats.page_code import Place
from worksheets.scans.geometry import Projection, sampled, straightened
from worksheets.scans.network import MARGIN, SIDE, Floats
from worksheets.scans.pages import Grey

BOXED = ("digit", "sign", "tick")
AROUND = 4 * PIXELS_A_MM  # how far a bowed page may have moved a slot
_NUDGE = PIXELS_A_MM  # and how far one box may then lie from its row
_WRITING = 0.15
_CLEAR_LINE, _FAINT_LINE = 0.045, 0.012  # ink above that of the paper beside it


class SlotImage(NamedTuple):
    place: Place
    ink: Floats  # of the slot and all `AROUND` it
    boxes: list[Floats]  # each as the network takes it
    is_found: bool

    @property
    def picture(self) -> Picture:
        return side_by_side([self])

    @property
    def is_written_on(self) -> bool:
        """Free text may be, unless it is lines with nothing between them."""
        inside = self.ink[AROUND:-AROUND, AROUND:-AROUND]
        inked = (inside > _WRITING).mean(1)
        return self.place.kind == "text" and bool((inked[inked < 0.5] > 0.004).mean() > 0.2)


def side_by_side(cuts: Sequence[SlotImage]) -> Picture:
    """The slots of one item, for the teacher to see."""
    trim = AROUND // 2
    parts = [cut.ink[trim:-trim, trim:-trim] for cut in cuts]
    height = max(map(len, parts))
    ink = np.hstack([np.pad(part, ((0, height - len(part)), (0, 2))) for part in parts])
    shades = (15.6 - 15 * np.minimum(1.3 * ink, 1)).astype(np.uint8) * 17  # which pack well
    return Picture.of(shades.tobytes(), shades.shape[1], shades.shape[1])


def cut_out(grey: Grey, projection: Projection, place: Place) -> SlotImage:
    margin = AROUND / PIXELS_A_MM
    size = place.width * place.cells + 2 * margin, place.height + 2 * margin
    box = (place.x - margin, place.y - margin, *size)
    ink = _ink(straightened(grey, projection, box, PIXELS_A_MM))
    if place.kind not in BOXED:
        return SlotImage(place, ink, [], True)
    width, height = place.width * PIXELS_A_MM, place.height * PIXELS_A_MM
    reach = min(AROUND - _NUDGE, int(0.45 * min(width, height)))
    top = _best(ink[:, AROUND:-AROUND].mean(1), AROUND, [0, height], reach)
    rows = slice(round(top + 0.15 * height), round(top + 0.85 * height))
    columns = ink[rows].mean(0)
    left = _best(columns, AROUND, [n * width for n in range(place.cells + 1)], reach)
    shares = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN
    boxes, is_found = [], True
    for cell in range(place.cells):
        x = _best(columns, left + cell * width, [0, width], _NUDGE // 2)
        lines = ink[:, round(x + 0.15 * width) : round(x + 0.85 * width)].mean(1)
        y = _best(lines, top, [0, height], _NUDGE)
        sides = sorted([*_strengths(columns, x, width), *_strengths(lines, y, height)])
        is_found &= sides[0] > _FAINT_LINE and sides[1] > _CLEAR_LINE
        boxes.append(sampled(ink, *np.meshgrid(x + shares * width, y + shares * height)))
    return SlotImage(place, ink, boxes, is_found)


def _ink(grey: Floats) -> Floats:
    """0 for the paper, however a shadow falls along it, and 1 for black."""
    width = grey.shape[1]
    edges = np.linspace(0, width, max(2, 1 + width // (12 * PIXELS_A_MM))).astype(int)
    levels = [np.percentile(grey[::2, start:end:2], 65) for start, end in pairwise(edges)]
    paper = np.interp(np.arange(width), (edges[1:] + edges[:-1]) / 2, levels).astype(np.float32)
    ink: Floats = np.clip(1 - grey / np.maximum(paper, 1), 0, 1)
    return ink


def _at(profile: Floats, positions: np.ndarray) -> np.ndarray:
    return np.asarray(np.interp(positions, np.arange(len(profile)) + 0.5, profile))


def _best(profile: Floats, start: float, lines: list[float], reach: int) -> float:
    """Where the first of these lines lies, if all of them are to meet ink."""
    shifts = np.arange(-reach, reach + 0.1, 0.5)
    met = np.sqrt(_at(profile, start + shifts[:, None] + np.array(lines)))
    return float(start + shifts[(met.mean(1) + met.min(1) - 0.002 * np.abs(shifts)).argmax()])


def _strengths(profile: Floats, start: float, length: float) -> list[float]:
    """How much darker each of two lines is than the lighter of its sides."""
    near = _at(profile, np.array([[start], [start + length]]) + np.array([-4, -0.7, 0, 0.7, 4]))
    return list(near[:, 1:4].max(1) - near[:, ::4].min(1))

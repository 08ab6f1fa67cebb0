"""The image of a slot, cut out of a page. Its own printed lines say where it really is."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM, Picture
from worksheets.formats.page_code import SlotPlace
from worksheets.scans.geometry import Projection, sample_picture, straighten_box
from worksheets.scans.network import MARGIN, SIDE, Floats
from worksheets.scans.pages import Grey

BOXED_KINDS = ("digit", "sign", "tick")
AROUND = 4 * PIXELS_PER_MM  # how far a bowed page may have moved a slot
_NUDGE = PIXELS_PER_MM  # and how far one box may then lie from its row
_WRITING_INK = 0.15
# How much more ink a printed line has than the paper beside it.
_CLEAR_LINE = 0.045
_FAINT_LINE = 0.012


class SlotImage(NamedTuple):
    """A slot's image is the ink in and around it, upright, and that of each of its boxes."""

    place: SlotPlace
    ink: Floats  # of the slot and all `AROUND` it
    boxes: list[Floats]  # each as the network takes it
    is_found: bool  # whether the printed lines of all its boxes were seen

    @property
    def picture(self) -> Picture:
        return side_by_side([self])

    @property
    def is_written_on(self) -> bool:
        """Tell whether a slot for free text holds more than its lines with nothing between them."""
        if self.place.kind != "text":
            return False
        inside = self.ink[AROUND:-AROUND, AROUND:-AROUND]
        inked_share_by_row = (inside > _WRITING_INK).mean(axis=1)
        between_lines = inked_share_by_row[inked_share_by_row < 0.5]
        return bool((between_lines > 0.004).mean() > 0.2)


def side_by_side(images: Sequence[SlotImage]) -> Picture:
    """Join the slots of one item into a picture for the teacher to see."""
    trim = AROUND // 2
    parts = [image.ink[trim:-trim, trim:-trim] for image in images]
    height = max(map(len, parts))
    ink = np.hstack([np.pad(part, ((0, height - len(part)), (0, 2))) for part in parts])
    # There are only sixteen shades of grey, so that the picture packs well.
    shades = (15.6 - 15 * np.minimum(1.3 * ink, 1)).astype(np.uint8) * 17
    _, width = shades.shape
    return Picture.from_pixels(shades.tobytes(), width, width)


def cut_out_slot(grey: Grey, projection: Projection, place: SlotPlace) -> SlotImage:
    """Cut a slot out of a picture, and then each of its boxes."""
    margin = AROUND / PIXELS_PER_MM
    width = place.width * place.cells + 2 * margin
    height = place.height + 2 * margin
    area = (place.x - margin, place.y - margin, width, height)
    ink = _ink_of(straighten_box(grey, projection, area, PIXELS_PER_MM))
    if place.kind not in BOXED_KINDS:
        return SlotImage(place, ink, boxes=[], is_found=True)
    return _cut_out_boxes(place, ink)


def _cut_out_boxes(place: SlotPlace, ink: Floats) -> SlotImage:
    """Find a slot's whole row of boxes by its printed lines, and then each box by its own."""
    width, height = place.width * PIXELS_PER_MM, place.height * PIXELS_PER_MM
    reach = min(AROUND - _NUDGE, int(0.45 * min(width, height)))
    top = _locate_lines(ink[:, AROUND:-AROUND].mean(axis=1), AROUND, [0, height], reach)
    ink_by_column = ink[_middle_of(top, height)].mean(axis=0)
    dividers = [cell * width for cell in range(place.cells + 1)]
    left = _locate_lines(ink_by_column, AROUND, dividers, reach)

    # Where the pixels of the network's picture lie, in shares of a box.
    shares = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN
    boxes = []
    is_found = True
    for cell in range(place.cells):
        x = _locate_lines(ink_by_column, left + cell * width, [0, width], _NUDGE // 2)
        ink_by_row = ink[:, _middle_of(x, width)].mean(axis=1)
        y = _locate_lines(ink_by_row, top, [0, height], _NUDGE)
        sides = _line_strengths(ink_by_column, x, width) + _line_strengths(ink_by_row, y, height)
        faintest, second_faintest, _, _ = sorted(sides)
        is_found &= faintest > _FAINT_LINE and second_faintest > _CLEAR_LINE
        boxes.append(sample_picture(ink, *np.meshgrid(x + shares * width, y + shares * height)))
    return SlotImage(place, ink, boxes, is_found)


def _middle_of(start: float, length: float) -> slice:
    """Return the pixels along a box's side that are clear of the lines at its ends."""
    return slice(round(start + 0.15 * length), round(start + 0.85 * length))


def _ink_of(grey: Floats) -> Floats:
    """Return 0 for the paper, however a shadow falls along it, and 1 for black."""
    _, width = grey.shape
    strip_count = max(1, width // (12 * PIXELS_PER_MM))
    edges = np.linspace(0, width, strip_count + 1).astype(int)
    middles = (edges[1:] + edges[:-1]) / 2
    brightness = [np.percentile(grey[::2, start:end:2], 65) for start, end in pairwise(edges)]
    paper = np.interp(np.arange(width), middles, brightness).astype(np.float32)
    ink: Floats = np.clip(1 - grey / np.maximum(paper, 1), 0, 1)
    return ink


def _sample_profile(profile: Floats, positions: np.ndarray) -> np.ndarray:
    """Interpolate in a profile, which is the mean ink of each row or of each column."""
    return np.asarray(np.interp(positions, np.arange(len(profile)) + 0.5, profile))


def _locate_lines(profile: Floats, start: float, offsets: list[float], reach: int) -> float:
    """Return where the first of some parallel lines lies, if all of them are to meet ink.

    It is within `reach` of `start`, and the lines lie at these `offsets` from it.
    """
    shifts = np.arange(-reach, reach + 0.1, 0.5)
    ink_met = np.sqrt(_sample_profile(profile, start + shifts[:, None] + np.array(offsets)))
    scores = ink_met.mean(axis=1) + ink_met.min(axis=1) - 0.002 * np.abs(shifts)
    return float(start + shifts[scores.argmax()])


def _line_strengths(profile: Floats, start: float, length: float) -> list[float]:
    """Return how much darker each of two lines is than the lighter of its sides."""
    lines = np.array([[start], [start + length]])
    on_line = _sample_profile(profile, lines + np.array([-0.7, 0, 0.7]))
    beside_line = _sample_profile(profile, lines + np.array([-4, 4]))
    return list(on_line.max(axis=1) - beside_line.min(axis=1))

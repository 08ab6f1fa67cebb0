"""The image of a slot, cut out of a page. Its own printed lines say where it really is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from worksheets.basics.picture import PIXELS_PER_MM, Picture
from worksheets.formats.page_code import SlotPlace
from worksheets.scans.geometry import Points, Projection, sample_picture
from worksheets.scans.ink import Ink, read_ink
from worksheets.scans.network import MARGIN, SIDE, Floats
from worksheets.scans.scanned_page import ScannedPage

BOXED_KINDS = ("digit", "sign", "tick")
AROUND = 4 * PIXELS_PER_MM  # how far a slot may be from where it is expected
_NUDGE = PIXELS_PER_MM  # and how far one box may then lie from its row
_STRETCH = 0.05  # the share by which a row of boxes may be longer or shorter
_WRITING_INK = 0.15
# How much more ink a printed line has than the paper beside it.
_CLEAR_LINE = 0.045
_FAINT_LINE = 0.012
# Where the pixels of the network's picture lie, in shares of a box.
_SHARES = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN


class Box(NamedTuple):
    """A box lies between its printed lines, in pixels of its slot's ink."""

    left: float
    top: float
    right: float
    bottom: float
    line_ink: float  # how dark its lines are, which a blur makes less

    def cut_from(self, ink: Floats) -> Floats:
        """Return its picture as the network takes it."""
        x = self.left + _SHARES * (self.right - self.left)
        y = self.top + _SHARES * (self.bottom - self.top)
        return sample_picture(ink, *np.meshgrid(x, y))


class SlotImage(NamedTuple):
    """A slot's image is the ink in it and all `AROUND` it, upright, and where its boxes are."""

    place: SlotPlace
    projection: Projection
    ink: Ink
    boxes: Sequence[Box] = ()
    is_found: bool = True  # whether the printed lines of all its boxes were seen

    @property
    def picture(self) -> Picture:
        return side_by_side([self])

    @property
    def is_written_on(self) -> bool:
        """Tell whether a slot for free text holds more than its lines with nothing between them."""
        if self.place.kind != "text":
            return False
        inside = self.ink.uncorrected[AROUND:-AROUND, AROUND:-AROUND]
        inked_share_by_row = (inside > _WRITING_INK).mean(axis=1)
        between_lines = inked_share_by_row[inked_share_by_row < 0.5]
        return bool((between_lines > 0.004).mean() > 0.2)

    def landmarks(self) -> tuple[Points, Points]:
        """Return the corners of its row of boxes: on the page, and where the picture has them."""
        x, y, width, height = area_of(self.place)
        first, last = self.boxes[0], self.boxes[-1]
        on_page = [(x, y), (x, y + height), (x + width, y), (x + width, y + height)]
        seen = [(first.left, first.top), (first.left, first.bottom)]
        seen += [(last.right, last.top), (last.right, last.bottom)]
        seen_on_page = (np.array(seen) - AROUND) / PIXELS_PER_MM + (x, y)
        return np.array(on_page), self.projection.project_points(seen_on_page)


def area_of(place: SlotPlace, margin: float = 0) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of a slot, in mm."""
    width = place.width * place.cells
    return place.x - margin, place.y - margin, width + 2 * margin, place.height + 2 * margin


def side_by_side(images: Sequence[SlotImage]) -> Picture:
    """Join the slots of one item into a picture for the teacher to see."""
    trim = AROUND // 2
    parts = [image.ink.whole[trim:-trim, trim:-trim] for image in images]
    height = max(map(len, parts))
    ink = np.hstack([np.pad(part, ((0, height - len(part)), (0, 2))) for part in parts])
    # There are only sixteen shades of grey, so that the picture packs well.
    shades = (15.6 - 15 * np.minimum(1.3 * ink, 1)).astype(np.uint8) * 17
    _, width = shades.shape
    return Picture.from_pixels(shades.tobytes(), width, width)


def cut_out_slot(page: ScannedPage, projection: Projection, place: SlotPlace) -> SlotImage:
    """Cut a slot out of a page, and find each of its boxes."""
    ink = read_ink(page, projection, area_of(place, AROUND / PIXELS_PER_MM), AROUND)
    if place.kind not in BOXED_KINDS:
        return SlotImage(place, projection, ink)
    return SlotImage(place, projection, ink, *_find_boxes(place, ink.whole))


def _find_boxes(place: SlotPlace, ink: Floats) -> tuple[list[Box], bool]:
    """Find a slot's whole row of boxes by its printed lines, and then each box by its own."""
    width, height = place.width * PIXELS_PER_MM, place.height * PIXELS_PER_MM
    reach = min(AROUND - _NUDGE, int(0.45 * min(width, height)))
    ink_by_row = ink[:, AROUND:-AROUND].mean(axis=1)
    rows = _locate_lines(ink_by_row, AROUND + np.array([0, height]), reach, stretch=0.08)
    ink_by_column = ink[_middle_of(*rows)].mean(axis=0)
    dividers = AROUND + width * np.arange(place.cells + 1)
    dividers = _locate_lines(ink_by_column, dividers, reach, _STRETCH)

    boxes = []
    is_found = True
    for cell in range(place.cells):
        left, right = _locate_lines(ink_by_column, dividers[cell : cell + 2], _NUDGE // 2)
        ink_by_row = ink[:, _middle_of(left, right)].mean(axis=1)
        top, bottom = _locate_lines(ink_by_row, rows, _NUDGE)
        sides = _line_strengths(ink_by_column, left, right)
        sides += _line_strengths(ink_by_row, top, bottom)
        faintest, second, third, _ = sorted(sides)
        is_found &= faintest > _FAINT_LINE and second > _CLEAR_LINE
        boxes.append(Box(left, top, right, bottom, line_ink=(second + third) / 2))
    return boxes, is_found


def _middle_of(start: float, end: float) -> slice:
    """Return the pixels along a box's side that are clear of the lines at its ends."""
    clear = 0.15 * (end - start)
    return slice(max(0, round(start + clear)), round(end - clear))


def _sample_profile(profile: Floats, positions: Points) -> Points:
    """Interpolate in a profile, which is the mean ink of each row or of each column."""
    return np.asarray(np.interp(positions, np.arange(len(profile)) + 0.5, profile))


def _locate_lines(profile: Floats, expected: Points, reach: int, stretch: float = 0) -> Points:
    """Return where some parallel lines lie, if all of them are to meet ink.

    Together they may shift by up to `reach`, and spread or close up by the share `stretch`.
    """
    half_length = (expected[-1] - expected[0]) / 2
    outwards = (expected - expected.mean()) / half_length
    most_spread = min(int(stretch * half_length), 2 * _NUDGE)
    spreads = np.arange(-most_spread, most_spread + 1)[:, None, None]
    shifts = np.arange(-reach, reach + 0.1, 0.5)[:, None]
    moves = (shifts + spreads * outwards).reshape(-1, len(expected))
    ink_met = np.sqrt(_sample_profile(profile, expected + moves))
    scores = ink_met.mean(axis=1) + ink_met.min(axis=1) - 0.002 * np.abs(moves).max(axis=1)
    lines: Points = expected + moves[scores.argmax()]
    return lines


def _line_strengths(profile: Floats, first: float, second: float) -> list[float]:
    """Return how much darker each of two lines is than the lighter of its sides."""
    lines = np.array([[first], [second]])
    on_line = _sample_profile(profile, lines + np.array([-0.7, 0, 0.7]))
    beside_line = _sample_profile(profile, lines + np.array([-4, 4]))
    return list(on_line.max(axis=1) - beside_line.min(axis=1))

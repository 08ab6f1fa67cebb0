"""The reader, which takes a picture of a page and says what each of its slots may hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from worksheets.basics.errors import InputError
from worksheets.formats.page_code import PAPERS, PageCode, read_page_code
from worksheets.scans import corners, network
from worksheets.scans.corners import Pose
from worksheets.scans.geometry import Points, Projection, straighten_box
from worksheets.scans.placing import SURELY_PLACED, CutPage, Guess, cut_by_best_guess
from worksheets.scans.scanned_page import Grey, ScannedPage
from worksheets.scans.slots import area_of
from worksheets.scans.squares import find_square_codes
from worksheets.scans.streaks import without_streaks
from worksheets.scans.writing import SlotReading, read_writing

_SHORTEST_SIDE = 200  # pixels
_DARK_PAPER = 45  # its brightness
_BLANK_SHARE = 0.001  # of a page that is ink
_LEAST_SCALE = 3.5  # pixels a mm, under which a square code cannot be read
_CODE_INK = 0.22  # the least that a square code darkens its place


class PageReading(NamedTuple):
    """A page's reading is its code, and the reading of each slot that the code lists."""

    code: PageCode
    slots: Sequence[SlotReading]
    is_cut_off: bool

    @property
    def quality(self) -> float:
        """Say how much of the pupil's work was seen, from 0 to 1. The key has no part in it."""
        return sum(slot.quality for slot in self.slots[1:]) / max(1, len(self.slots) - 1)


class _LocatedCode(NamedTuple):
    """A located code is one of our page codes, and where it is in the picture."""

    code: PageCode
    corners: network.Floats  # clockwise from its own top left

    @property
    def left(self) -> float:
        return float(self.corners[0, 0])


def read_picture(
    page: ScannedPage, typed: Iterable[PageCode] = ()
) -> list[PageReading | InputError]:
    """Read the pages in a picture: none if it is blank, and two if half pages share it.

    One that cannot be read gives its reason. `typed` says which pages the picture may show, should
    its code be stained.
    """
    if min(page.grey.shape) < _SHORTEST_SIDE:
        return [InputError("error.page_foreign")]
    page = page._replace(grey=without_streaks(page.grey))
    if located_codes := _find_page_codes(page.grey):
        return _read_around_codes(page, located_codes)
    if _is_blank(page.grey):
        return []
    return [_read_from_marks(page, typed)]


def _find_page_codes(grey: Grey) -> list[_LocatedCode]:
    """Return those of a picture's square codes that are ours, from left to right."""
    located_codes = []
    for square in find_square_codes(grey):
        if code := read_page_code(square.text):
            located_codes.append(_LocatedCode(code, square.corners))
    return sorted(located_codes, key=lambda located: located.left)


def _is_blank(grey: Grey) -> bool:
    """Tell whether a page has no ink.

    What shows through from the other side is no ink, and nor is the desk around a page.
    """
    height, width = grey.shape
    middle = grey[height // 6 : -height // 6 : 2, width // 6 : -width // 6 : 2].astype(np.float32)
    # Each pixel is compared with the brighter of those three rows above and three rows below.
    paper = np.maximum(middle[:-6], middle[6:])
    inked = middle[3:-3] < 0.72 * paper
    return bool(np.median(middle) > _DARK_PAPER and inked.mean() < _BLANK_SHARE)


def _read_around_codes(
    page: ScannedPage, located_codes: Sequence[_LocatedCode]
) -> list[PageReading | InputError]:
    """Read each page that lies open. In a pile, the heads of others show beside the top one."""
    readings: list[PageReading | InputError] = []
    for located in located_codes:
        code = located.code
        if any(_lies_on(other, located) for other in located_codes if other is not located):
            continue
        poses = corners.poses_from_code(page.grey, code.paper, located.corners)
        readings.append(_read_known_page(page, code, poses))
    return readings or [InputError("error.page_cut")]


def _lies_on(upper: _LocatedCode, lower: _LocatedCode) -> bool:
    """Tell whether a page hides another's answers: its code is seen where the other page lies."""

    def on_page_of(located: _LocatedCode, in_picture: Points) -> np.ndarray:
        paper = located.code.paper
        points = Projection.between(located.corners, paper.code_corners, perspective=False)
        x, y = points.project_points(in_picture).T
        return np.asarray((x > 0) & (x < paper.width) & (y > 0) & (y < paper.height))

    areas = map(area_of, lower.code.places)
    middles = [(x + width / 2, y + height / 2) for x, y, width, height in areas]
    if not middles or not on_page_of(lower, upper.corners).all():
        return False
    rough = Projection.between(lower.code.paper.code_corners, lower.corners, perspective=False)
    return bool(on_page_of(upper, rough.project_points(middles)).mean() > 0.25)


def _read_from_marks(page: ScannedPage, typed: Iterable[PageCode]) -> PageReading | InputError:
    """Read a page whose code was not found, starting from its corner marks."""
    orientations = corners.outer_marks(page.grey)
    for marks in orientations:
        if code := _read_straightened_code(page.grey, marks):
            return _read_known_page(page, code, [Pose.of_marks(code.paper, marks)])
    if orientations:
        guesses = [
            Guess(code, Pose.of_marks(code.paper, marks))
            for code in typed
            for marks in orientations
        ]
        if guesses:
            return _read_typed_page(page, guesses)
    if np.percentile(page.grey[::8, ::8], 80) < 2 * _DARK_PAPER:
        return InputError("error.page_dark")
    ours = [marks for marks in orientations if _has_code_in_place(page.grey, marks)]
    if not ours:
        return InputError("error.page_foreign")
    scale = np.linalg.norm(ours[0][2] - ours[0][1]) / PAPERS[0].height
    return InputError("error.page_small" if scale < _LEAST_SCALE else "error.page_stained")


def _has_code_in_place(grey: Grey, marks: Points) -> bool:
    """Tell whether it is dark where our square code would be. Other sheets have marks too."""
    for paper in PAPERS[::2]:
        x, y, side = paper.code_box
        projection = Projection.between(paper.marks, marks)
        patch = straighten_box(grey, projection, (x - 3, y, side + 6, side), scale=2)
        if patch[:, 6:-6].mean() < (1 - _CODE_INK) * np.percentile(patch, 95):
            return True
    return False


def _read_straightened_code(grey: Grey, marks: Points) -> PageCode | None:
    """Read a code that is too slanted or too small to be found, by setting it upright first."""
    for paper in PAPERS[::2]:  # a whole page and a half page
        x, y, side = paper.code_box
        box = (x - 4, y - 4, side + 8, side + 8)
        patch = straighten_box(grey, Projection.between(paper.marks, marks), box, scale=10)
        blurred = sum(np.roll(patch, shift, axis) for shift in (-3, 3) for axis in (0, 1)) / 4
        sharpened = 3 * patch - 2 * blurred
        for version in (patch, sharpened):
            stretched = (version - patch.min()) * 255 / max(1, float(np.ptp(patch)))
            if located_codes := _find_page_codes(stretched.clip(0, 255).astype(np.uint8)):
                return located_codes[0].code
    return None


def _read_known_page(
    page: ScannedPage, code: PageCode, poses: Sequence[Pose]
) -> PageReading | InputError:
    """Read a page whose code is in the picture."""
    if not code.places:
        return PageReading(code, slots=(), is_cut_off=False)
    cut = cut_by_best_guess(page, (Guess(code, pose) for pose in poses))
    return _reading_of(page, cut) if cut else InputError("error.page_cut")


def _read_typed_page(page: ScannedPage, guesses: Sequence[Guess]) -> PageReading | InputError:
    """Read a page by a code that was typed. Nearly all of its boxes must be in their places."""
    cuts = (cut_by_best_guess(page, [guess]) for guess in guesses)
    with_boxes = [cut for cut in cuts if cut and any(image.boxes for image in cut.images)]
    best = max(with_boxes, key=lambda cut: cut.placed_share, default=None)
    if best is None or best.placed_share < SURELY_PLACED:
        return InputError("error.page_other_code")
    return _reading_of(page, best)


def _reading_of(page: ScannedPage, cut: CutPage) -> PageReading:
    return PageReading(cut.code, read_writing(page, cut), cut.placed_share < SURELY_PLACED)

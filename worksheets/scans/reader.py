"""The reader, which takes a picture of a page and says what each of its slots may hold."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from worksheets.basics.errors import InputError
from worksheets.formats.page_code import PAPERS, PageCode, read_page_code
from worksheets.marking.doubt import EMPTY, STRUCK, Choices
from worksheets.scans import corners, network, strokes
from worksheets.scans.geometry import Points, Projection, straighten_box
from worksheets.scans.pages import Grey
from worksheets.scans.slots import BOXED_KINDS, SlotImage, cut_out_slot
from worksheets.scans.squares import find_square_codes

# Shares of a page's boxes that are found in their places.
_SURELY_PLACED = 0.9
_TOO_FEW_PLACED = 0.5

_SHORTEST_SIDE = 200  # pixels
_NO_INK = 0.08
_LEAST_ODDS = 1e-4
_DARK_PAPER = 45  # its brightness
_BLANK_SHARE = 0.001  # of a page that is ink


class SlotReading(NamedTuple):
    """A slot's reading is its image, and what each of its cells may hold."""

    image: SlotImage
    cells: Sequence[Choices]  # none for what is only shown to the teacher


class PageReading(NamedTuple):
    """A page's reading is its code, and the reading of each slot that the code lists."""

    code: PageCode
    slots: Sequence[SlotReading]
    is_cut_off: bool


class _LocatedCode(NamedTuple):
    """A located code is one of our page codes, and where it is in the picture."""

    code: PageCode
    corners: network.Floats  # clockwise from its own top left

    @property
    def left(self) -> float:
        return float(self.corners[0, 0])


class _Guess(NamedTuple):
    """A guess says which page a picture may show, and how that may lie in it."""

    code: PageCode
    projection: Projection


class _CutPage(NamedTuple):
    """A cut page holds the slots that were cut out under one guess."""

    code: PageCode
    images: list[SlotImage]
    placed_share: float  # of its boxes that were found in their places


def read_picture(grey: Grey, typed: Iterable[PageCode] = ()) -> list[PageReading]:
    """Read the pages in a picture: none if it is blank, and two if half pages share it.

    `typed` says which pages it may show, should its code be stained.
    """
    if min(grey.shape) < _SHORTEST_SIDE:
        raise InputError("error.page_foreign")
    if located_codes := _find_page_codes(grey):
        return [_read_around_code(grey, located) for located in located_codes]
    if _is_blank(grey):
        return []
    return [_read_from_marks(grey, typed)]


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


def _read_around_code(grey: Grey, located: _LocatedCode) -> PageReading:
    code = located.code
    projections = corners.projections_from_code(grey, code.paper, located.corners)
    return _read_known_page(grey, code, list(projections))


def _read_from_marks(grey: Grey, typed: Iterable[PageCode]) -> PageReading:
    """Read a page whose code was not found, starting from its corner marks."""
    orientations = corners.outer_marks(grey)
    for marks in orientations:
        if code := _read_straightened_code(grey, marks):
            return _read_known_page(grey, code, [Projection.between(code.paper.marks, marks)])
    if orientations:
        guesses = [
            _Guess(code, Projection.between(code.paper.marks, marks))
            for code in typed
            for marks in orientations
        ]
        if guesses:
            return _read_typed_page(grey, guesses)
    if np.percentile(grey[::8, ::8], 80) < 2 * _DARK_PAPER:
        raise InputError("error.page_dark")
    raise InputError("error.page_stained" if orientations else "error.page_foreign")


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


def _read_known_page(grey: Grey, code: PageCode, projections: Sequence[Projection]) -> PageReading:
    """Read a page whose code is in the picture. Half of its boxes must be in their places."""
    if not code.places:
        return PageReading(code, slots=(), is_cut_off=False)
    guesses = [_Guess(code, projection) for projection in projections]
    page = _cut_by_best_guess(grey, guesses, enough=_SURELY_PLACED, if_no_boxes=_SURELY_PLACED)
    if page is None or page.placed_share < _TOO_FEW_PLACED:
        raise InputError("error.page_cut")
    is_cut_off = page.placed_share < _SURELY_PLACED
    return PageReading(page.code, _read_slots(page.images), is_cut_off)


def _read_typed_page(grey: Grey, guesses: Sequence[_Guess]) -> PageReading:
    """Read a page by a code that was typed. Nearly all of its boxes must be in their places."""
    page = _cut_by_best_guess(grey, guesses, enough=1, if_no_boxes=0)
    if page is None or page.placed_share < _SURELY_PLACED:
        raise InputError("error.page_other_code")
    return PageReading(page.code, _read_slots(page.images), is_cut_off=False)


def _cut_by_best_guess(
    grey: Grey, guesses: Sequence[_Guess], enough: float, if_no_boxes: float
) -> _CutPage | None:
    """Cut out the slots by the guess under which the largest share of boxes is in place.

    The search ends at a share that is `enough`. A page without boxes has the share `if_no_boxes`.
    """
    best = None
    for code, projection in guesses:
        images = [cut_out_slot(grey, projection, place) for place in code.places]
        are_found = [image.is_found for image in images if image.place.kind in BOXED_KINDS]
        share = sum(are_found) / len(are_found) if are_found else if_no_boxes
        if best is None or share > best.placed_share:
            best = _CutPage(code, images, share)
        if share >= enough:
            break
    return best


def _read_slots(images: Sequence[SlotImage]) -> list[SlotReading]:
    """Read every slot of a page."""
    chances = _classify_written_boxes(images)
    readings = []
    for image in images:
        cells: list[Choices] = []
        if not image.is_found:
            cells = [[(STRUCK, 1)]]
        elif image.place.kind == "tick":
            cells = [strokes.read_tick(box) for box in image.boxes]
        elif image.place.kind == "line":
            cells = [strokes.read_line_mark(image)]
        elif image.place.kind in BOXED_KINDS:
            for box in image.boxes:
                cells.append(_likely_classes(next(chances)) if _has_ink(box) else [(EMPTY, 1)])
        readings.append(SlotReading(image, cells))
    return readings


def _classify_written_boxes(images: Sequence[SlotImage]) -> Iterator[network.Floats]:
    """Run the network once on all inked boxes for digits and signs, and yield their chances."""
    boxes = []
    is_sign = []
    for image in images:
        if not image.is_found or image.place.kind == "tick":
            continue
        for box in image.boxes:
            if _has_ink(box):
                boxes.append(box)
                is_sign.append(image.place.kind == "sign")
    if boxes:
        yield from network.classify_boxes(np.array(boxes), np.array(is_sign))


def _has_ink(box: network.Floats) -> bool:
    return bool(box[network.INSIDE, network.INSIDE].max() > _NO_INK)


def _likely_classes(chances: network.Floats) -> Choices:
    """Return what a box may hold, likeliest first, each with its odds against the likeliest."""
    odds_by_class = dict(zip(network.CLASSES, (chances / chances.max()).tolist(), strict=True))
    likely = [name for name, odds in odds_by_class.items() if odds > _LEAST_ODDS]
    likely.sort(key=lambda name: -odds_by_class[name])
    return [(name or EMPTY, odds_by_class[name]) for name in likely]

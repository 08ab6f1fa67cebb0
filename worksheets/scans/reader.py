"""A picture of a page, to what each of its slots may hold."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from worksheets.basics.errors import InputError
from worksheets.formats.page_code import PAPERS, PageCode, read_page_code
from worksheets.marking.doubt import EMPTY, STRUCK, Choices
from worksheets.scans import corners, network, strokes
from worksheets.scans.geometry import Points, Projection, straightened
from worksheets.scans.pages import Grey
from worksheets.scans.slots import BOXED, SlotImage, cut_out
from worksheets.scans.squares import SquareCode, codes_in

_SURELY_PLACED, _TOO_FEW_PLACED = 0.9, 0.5  # shares of a page's boxes
_NO_INK = 0.08
_LEAST_ODDS = 1e-4
_DARK, _BLANK = 45, 0.001  # the paper's brightness; the share of a page that is ink


class SlotReading(NamedTuple):
    cut: SlotImage
    cells: Sequence[Choices]  # none for what is only shown to the teacher


class ReadPage(NamedTuple):
    code: PageCode
    slots: Sequence[SlotReading]
    is_cut_off: bool


def read_picture(grey: Grey, typed: Iterable[PageCode] = ()) -> list[ReadPage]:
    """Two half pages may share one. `typed` is what it may be, should its code be stained."""
    if min(grey.shape) < 200:
        raise InputError("error.page_foreign")
    if found := _ours(codes_in(grey)):
        return [
            _read(grey, [(code, p) for p in corners.around_code(grey, code.paper, at)], code)
            for code, at in found
        ]
    if _is_blank(grey):
        return []
    turns = corners.without_code(grey)
    for marks in turns:
        if code := _straightened_code(grey, marks):
            return [_read(grey, [(code, Projection.between(code.paper.marks, marks))], code)]
    guesses = [
        (c, Projection.between(c.paper.marks, marks))
        for c in (typed if turns else ())
        for marks in turns
    ]
    if guesses:
        return [_read(grey, guesses, None)]
    is_dark = np.percentile(grey[::8, ::8], 80) < 2 * _DARK
    raise InputError(
        "error.page_dark" if is_dark else "error.page_stained" if turns else "error.page_foreign"
    )


def _ours(found: Iterable[SquareCode]) -> list[tuple[PageCode, network.Floats]]:
    read = ((read_page_code(text), at) for text, at in found)
    return sorted(((code, at) for code, at in read if code), key=lambda own: own[1][0, 0])


def _is_blank(grey: Grey) -> bool:
    """What shows through from the other side is no ink, and nor is the desk around a page."""
    height, width = grey.shape
    middle = grey[height // 6 : -height // 6 : 2, width // 6 : -width // 6 : 2].astype(np.float32)
    paper = np.maximum(middle[:-6], middle[6:])
    inked = middle[3:-3] < 0.72 * paper
    return bool(np.median(middle) > _DARK and inked.mean() < _BLANK)


def _straightened_code(grey: Grey, marks: Points) -> PageCode | None:
    """A code that is too slanted or too small to be found may be read once it is upright."""
    for paper in PAPERS[::2]:
        x, y, side = paper.code
        box = (x - 4, y - 4, side + 8, side + 8)
        patch = straightened(grey, Projection.between(paper.marks, marks), box, 10)
        around = sum(np.roll(patch, shift, axis) for shift in (-3, 3) for axis in (0, 1)) / 4
        for own in (patch, 3 * patch - 2 * around):
            stretched = (own - patch.min()) * 255 / max(1, float(np.ptp(patch)))
            for code, _ in _ours(codes_in(stretched.clip(0, 255).astype(np.uint8))):
                return code
    return None


def _read(
    grey: Grey, guesses: Sequence[tuple[PageCode, Projection]], known: PageCode | None
) -> ReadPage:
    """By the guess under which most boxes are in their places. A typed code needs nearly all."""
    if known and not known.places:
        return ReadPage(known, (), False)
    best: tuple[float, PageCode, list[SlotImage]] | None = None
    for code, projection in guesses:
        cuts = [cut_out(grey, projection, place) for place in code.places]
        boxed = [cut.is_found for cut in cuts if cut.place.kind in BOXED]
        share = sum(boxed) / len(boxed) if boxed else _SURELY_PLACED * bool(known)
        if best is None or share > best[0]:
            best = share, code, cuts
        if share >= (_SURELY_PLACED if known else 1):
            break
    if best is None or best[0] < (_TOO_FEW_PLACED if known else _SURELY_PLACED):
        raise InputError("error.page_cut" if known else "error.page_other_code")
    share, code, cuts = best
    return ReadPage(code, list(_held(cuts)), share < _SURELY_PLACED)


def _held(cuts: Sequence[SlotImage]) -> Iterator[SlotReading]:
    written = [
        (box, cut.place.kind == "sign")
        for cut in cuts
        for box in cut.boxes
        if cut.is_found and cut.place.kind != "tick" and _has_ink(box)
    ]
    chances = iter(network.chances(*map(np.array, zip(*written, strict=True))) if written else ())
    for cut in cuts:
        cells: list[Choices] = []
        if not cut.is_found:
            cells = [[(STRUCK, 1)]]
        elif cut.place.kind == "tick":
            cells = list(map(strokes.tick_in, cut.boxes))
        elif cut.place.kind == "line":
            cells = [strokes.mark_on(cut)]
        elif cut.place.kind in BOXED:
            cells = [choices_of(next(chances)) if _has_ink(b) else [(EMPTY, 1)] for b in cut.boxes]
        yield SlotReading(cut, cells)


def _has_ink(box: network.Floats) -> bool:
    return bool(box[network.INSIDE, network.INSIDE].max() > _NO_INK)


def choices_of(chances: network.Floats) -> Choices:
    odds = zip(network.CLASSES, (chances / chances.max()).tolist(), strict=True)
    likely = ((name or EMPTY, own) for name, own in odds if own > _LEAST_ODDS)
    return sorted(likely, key=lambda choice: -choice[1])

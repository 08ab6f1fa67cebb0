"""Batches of boxes as the reader sees them, with writing bent towards children's hands."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training import dirt, hands
from training.chance import smooth_noise, sometimes, uniform
from worksheets.scans.network import CLASSES, MARGIN, SIDE, SIGNS, stretch_contrast

_COMMA = CLASSES.index(",")
_EMPTY = CLASSES.index("")
_STRUCK = CLASSES.index("?")
_FIRST_SIGN = CLASSES.index(SIGNS[0])
# How many boxes in a hundred hold each kind of writing. Signs come last in a batch.
_SHARES = {"digit": 80, "comma": 2, "empty": 4, "crossed": 5, "overwritten": 4, "sign": 5}
_SAMPLES_OF_A_SIGN = 1500
_SAMPLES_OF_CROSSINGS = 12_000
_SMALL_SHARE = 0.22  # of digits, which may be a third as high as their box


def _thicken(ink: Tensor) -> Tensor:
    """Widen each stroke by a pixel on every side."""
    for axis in (2, 3):
        ink = ink.maximum(ink.roll(1, axis)).maximum(ink.roll(-1, axis))
    return ink


def _place_in_box(
    ink: Tensor, boxes_across: float = 0, wildness: float = 1, small_share: float = 0
) -> Tensor:
    """Make writing shaky, slanted, of any size, off centre, and now and then over the line.

    With `boxes_across` of -1 or 1, it stands in the next box to the left or to the right.
    """
    count = len(ink)
    is_small = sometimes(small_share, count)
    usual_size = uniform(1 - 0.32 * wildness, 1 + 0.28 * wildness, count)
    size = torch.lerp(usual_size, uniform(0.38, 0.7, count), is_small).flatten()
    ink = torch.lerp(ink, _thicken(ink), is_small)  # a small digit is written with the same pencil
    angle, slant, squeeze = torch.randn(3, count) * torch.tensor([[0.11], [0.14], [0.13]])
    slant *= 1 + 1.2 * sometimes(0.25, count).flatten()
    shift_x, shift_y = torch.randn(2, count) * 0.13 * wildness / size.clamp(max=1) ** 1.3
    scale_y = (1 + 2 * MARGIN) / size
    scale_x = scale_y * squeeze.exp()
    shift_x = shift_x - 2 * boxes_across / size
    first_row = [scale_x * angle.cos(), scale_y * (slant - angle.sin()), shift_x]
    second_row = [scale_x * angle.sin(), scale_y * angle.cos(), shift_y]
    matrices = torch.stack(first_row + second_row, dim=1).view(-1, 2, 3)
    grid = functional.affine_grid(matrices, [count, 1, SIDE, SIDE], align_corners=False)
    bend = smooth_noise(count, cells=4, channels=2) * uniform(0, 0.08, count)
    bend += smooth_noise(count, cells=12, channels=2) * uniform(0, 0.02, count)
    return functional.grid_sample(ink, grid + bend.permute(0, 2, 3, 1), align_corners=False)


def _printed_lines(count: int) -> Tensor:
    """Return the lines of boxes, a little out of place. Some run on, to other boxes."""
    positions = ((torch.arange(SIDE) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN).view(1, 1, 1, -1)
    usual_width = uniform(0.014, 0.032, count)
    darkness = uniform(0.35, 1.2, count)
    x = positions + uniform(-0.04, 0.04, count)
    y = positions.mT + uniform(-0.04, 0.04, count)
    lines = torch.zeros(count, 1, SIDE, SIDE)
    for along, across in ((x, y), (y, x)):
        run_before = sometimes(0.6, count)
        run_after = sometimes(0.6, count)
        extent = (along > -run_before) & (along < 1 + run_after)
        for edge in (0, 1):
            width = usual_width * (1 + sometimes(0.15, count))
            lines = lines.maximum(torch.exp(-(((across - edge) / width) ** 2)) * extent)
    # Now and then something else is printed just below a box.
    below = sometimes(0.1, count).where(y > 1.05, 0)
    print_below = below.where(smooth_noise(count, cells=14) > 0.6, 0)
    return (lines * darkness).maximum(print_below * 0.7).clamp(0, 1)


def _degrade(page: Tensor) -> Tensor:
    """Add what a scan or a photo does: blur, grain, uneven light and specks."""
    count = len(page)
    blurred = functional.avg_pool2d(page, 3, stride=1, padding=1)
    page = torch.lerp(page, blurred, uniform(0, 1, count))
    page += torch.randn_like(page) * uniform(0, 0.03, count)
    page += smooth_noise(count, cells=3) * uniform(0, 0.025, count)
    specks = (torch.rand_like(page) < 0.002).float()
    page += specks * sometimes(0.2, count) * uniform(0.1, 0.5, count)
    return page


def _as_tensor(pictures: np.ndarray) -> Tensor:
    """Return pictures as torch takes them, with an axis for their one channel."""
    return torch.from_numpy(pictures)[:, None]


class Boxes:
    """This class makes random boxes, choosing among the given digits by their weights."""

    def __init__(self, digits: hands.Pictures, labels: np.ndarray, weights: np.ndarray) -> None:
        rng = np.random.default_rng(1)
        peaks = digits.max(axis=(1, 2), keepdims=True).clip(0.2)
        self._digits = _as_tensor((255 * digits / peaks).astype(np.uint8))
        self._labels = torch.from_numpy(labels)
        self._cumulative_weights = torch.from_numpy(weights).cumsum(0)
        self._drawings = {}  # by the name of their class
        for name in (*SIGNS, ","):
            signs = [hands.draw_sign(name, rng) for _ in range(_SAMPLES_OF_A_SIGN)]
            self._drawings[name] = _as_tensor(np.array(signs))
        crossings = [hands.draw_crossing_out(rng) for _ in range(_SAMPLES_OF_CROSSINGS)]
        self._drawings["?"] = _as_tensor(np.array(crossings))

    def batch(self, hundreds: int) -> tuple[Tensor, Tensor, Tensor]:
        """Return pictures, their classes, and whether each stands where a sign is asked for."""
        parts = [self._write(kind, share * hundreds) for kind, share in _SHARES.items()]
        ink = torch.cat([part_ink for part_ink, _ in parts])
        labels = torch.cat([part_labels for _, part_labels in parts])
        count = len(ink)
        lines = _printed_lines(count)
        page = _degrade(self._as_on_paper(ink, lines, is_empty=labels == _EMPTY).maximum(lines))
        pictures = _as_tensor(stretch_contrast(page[:, 0].clamp(0, 1).numpy()))
        is_sign = torch.arange(count) >= count - _SHARES["sign"] * hundreds
        return pictures, labels, is_sign

    def _as_on_paper(self, ink: Tensor, lines: Tensor, is_empty: Tensor) -> Tensor:
        """Vary the pen or pencil, and add dirt, half-erased writing and the next boxes' digits."""
        count = len(ink)
        pencil_grain = sometimes(0.4, count) * 0.25 * (1 + smooth_noise(count, cells=10))
        strength = 0.17 + 0.83 * uniform(0, 1, count) ** 1.3
        others = ink[torch.randperm(count)]
        ink = ink * (1 - pencil_grain).clamp(0.2, 1) * strength
        # Alone in a box, these two are told from writing by the pencil of the rest of the page.
        traces = torch.lerp(others, dirt.show_through(others, lines), sometimes(0.4, count))
        faintness = uniform(0.05, 0.35, count) * strength
        faintness = faintness.where(~is_empty.view(-1, 1, 1, 1), faintness.clamp(max=0.05))
        ink = ink.maximum(traces * sometimes(0.2, count) * faintness)
        for kind in (dirt.streaks, dirt.shadow_edges, dirt.smudges):
            is_dirty = torch.rand(count) < torch.where(is_empty, 0.4, 0.06)
            ink = 1 - (1 - ink) * (1 - kind(count) * is_dirty.view(-1, 1, 1, 1))
        for boxes_across in (-1, 1):
            digits, _ = self._sample_digits(count // 4)
            neighbours = _place_in_box(digits, boxes_across).repeat(4, 1, 1, 1)
            ink = ink.maximum(neighbours * strength * sometimes(0.6, count))
        return ink

    def _sample_drawings(self, name: str, count: int) -> Tensor:
        drawings = self._drawings[name]
        return drawings[torch.randint(len(drawings), (count,))]

    def _sample_digits(self, count: int) -> tuple[Tensor, Tensor]:
        """Return random digits, with thicker or thinner strokes, and their classes."""
        draws = torch.rand(count).double() * self._cumulative_weights[-1]
        chosen = torch.searchsorted(self._cumulative_weights, draws)
        ink = self._digits[chosen].float() / 255
        for share in (0.25, 0.06):
            ink = torch.lerp(ink, _thicken(ink), sometimes(share, count) * uniform(0.3, 1, count))
        return ink ** uniform(0.7, 1.8, count), self._labels[chosen]

    def _write(self, kind: str, count: int) -> tuple[Tensor, Tensor]:
        """Return the ink and the classes of boxes with one of the kinds of writing in `_SHARES`."""
        digits, labels = self._sample_digits(count)
        if kind == "digit":
            return _place_in_box(digits, small_share=_SMALL_SHARE), labels
        if kind == "comma":
            commas = self._sample_drawings(",", count)
            return _place_in_box(commas, wildness=0.5), torch.full((count,), _COMMA)
        if kind == "empty":
            return torch.zeros(count, 1, SIDE, SIDE), torch.full((count,), _EMPTY)
        if kind == "crossed":
            crossed = digits.maximum(self._sample_drawings("?", count))
            ink = _place_in_box(crossed, wildness=0.7, small_share=0.05)
            return ink, torch.full((count,), _STRUCK)
        if kind == "overwritten":
            return self._write_over_others(digits, labels)
        return self._write_signs(count)

    def _write_over_others(self, digits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Write digits over other digits, which counts as striking both out."""
        count = len(digits)
        others, other_labels = self._sample_digits(count)
        under = _place_in_box(others, wildness=0.4) * uniform(0.65, 1, count)
        # A 1 may hide in another digit's stroke, and an 8 hides most others.
        shows = (labels != other_labels) & (other_labels != 1) & (labels != 8)
        under = under.where(shows.view(-1, 1, 1, 1), 0)
        ink = _place_in_box(digits, wildness=0.4).maximum(under)
        return ink, labels.masked_fill(shows, _STRUCK)

    def _write_signs(self, count: int) -> tuple[Tensor, Tensor]:
        """Write signs, of which some are overwritten or crossed out, and some left out."""
        chosen = torch.randint(len(SIGNS), (count,))
        signs = torch.stack([self._sample_drawings(name, count) for name in SIGNS])
        ink = signs[chosen, range(count)]
        other_signs = signs[(chosen + 1) % len(SIGNS), range(count)]
        spoiled = sometimes(0.15, count)
        left_out = sometimes(0.1, count)
        crossings = self._sample_drawings("?", count)
        ink = ink.maximum(spoiled * torch.lerp(other_signs, crossings, sometimes(0.7, count)))
        labels = chosen + _FIRST_SIGN
        labels = labels.masked_fill(spoiled.flatten() == 1, _STRUCK)
        labels = labels.masked_fill(left_out.flatten() == 1, _EMPTY)
        return _place_in_box(ink, small_share=_SMALL_SHARE) * (1 - left_out), labels

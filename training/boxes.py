"""Batches of boxes as the reader sees them, with writing bent towards children's hands."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training import hands
from worksheets.scans.network import CLASSES, MARGIN, SIDE, SIGNS, stretch_contrast

_COMMA = CLASSES.index(",")
_EMPTY = CLASSES.index("")
_STRUCK = CLASSES.index("?")
_FIRST_SIGN = CLASSES.index(SIGNS[0])
# How many boxes in a hundred hold each kind of writing. Signs come last in a batch.
_SHARES = {"digit": 79, "comma": 2, "empty": 3, "crossed": 5, "overwritten": 5, "sign": 6}
_SAMPLES_OF_A_SIGN = 1500
_SAMPLES_OF_CROSSINGS = 5000


def _uniform(low: float, high: float, count: int) -> Tensor:
    """Return a random number for each of `count` pictures."""
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def _sometimes(share: float, count: int) -> Tensor:
    """Return a mask for `count` pictures: 1 for about this share of them, and 0 for the rest."""
    return (torch.rand(count, 1, 1, 1) < share).float()


def _smooth_noise(count: int, cells: int, channels: int = 1) -> Tensor:
    """Return pictures of noise that is interpolated between `cells` values on each side."""
    rough = torch.randn(count, channels, cells, cells)
    return functional.interpolate(rough, size=SIDE, mode="bilinear", align_corners=True)


def _place_in_box(ink: Tensor, boxes_across: float = 0, wildness: float = 1) -> Tensor:
    """Make writing shaky, slanted, of any size, off centre, and now and then over the line.

    With `boxes_across` of -1 or 1, it stands in the next box to the left or to the right.
    """
    count = len(ink)
    size = _uniform(1 - 0.32 * wildness, 1 + 0.25 * wildness, count).flatten()
    angle, slant, squeeze = torch.randn(3, count) * torch.tensor([[0.11], [0.14], [0.11]])
    shift_x, shift_y = torch.randn(2, count) * 0.13 * wildness
    scale_y = (1 + 2 * MARGIN) / size
    scale_x = scale_y * squeeze.exp()
    shift_x = shift_x - 2 * boxes_across / size
    first_row = [scale_x * angle.cos(), scale_y * (slant - angle.sin()), shift_x]
    second_row = [scale_x * angle.sin(), scale_y * angle.cos(), shift_y]
    matrices = torch.stack(first_row + second_row, dim=1).view(-1, 2, 3)
    grid = functional.affine_grid(matrices, [count, 1, SIDE, SIDE], align_corners=False)
    bend = _smooth_noise(count, cells=4, channels=2) * _uniform(0, 0.08, count)
    bend += _smooth_noise(count, cells=12, channels=2) * _uniform(0, 0.02, count)
    return functional.grid_sample(ink, grid + bend.permute(0, 2, 3, 1), align_corners=False)


def _printed_lines(count: int) -> Tensor:
    """Return the lines of boxes, a little out of place. Some run on, to other boxes."""
    positions = ((torch.arange(SIDE) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN).view(1, 1, 1, -1)
    usual_width = _uniform(0.014, 0.032, count)
    darkness = _uniform(0.35, 1.2, count)
    x = positions + _uniform(-0.04, 0.04, count)
    y = positions.mT + _uniform(-0.04, 0.04, count)
    lines = torch.zeros(count, 1, SIDE, SIDE)
    for along, across in ((x, y), (y, x)):
        run_before = _sometimes(0.6, count)
        run_after = _sometimes(0.6, count)
        extent = (along > -run_before) & (along < 1 + run_after)
        for edge in (0, 1):
            width = usual_width * (1 + _sometimes(0.15, count))
            lines = lines.maximum(torch.exp(-(((across - edge) / width) ** 2)) * extent)
    # Now and then something else is printed just below a box.
    below = _sometimes(0.1, count).where(y > 1.05, 0)
    print_below = below.where(_smooth_noise(count, cells=14) > 0.6, 0)
    return (lines * darkness).maximum(print_below * 0.7).clamp(0, 1)


def _degrade(page: Tensor) -> Tensor:
    """Add what a scan or a photo does: blur, grain, uneven light and specks."""
    count = len(page)
    blurred = functional.avg_pool2d(page, 3, stride=1, padding=1)
    page = torch.lerp(page, blurred, _uniform(0, 1, count))
    page += torch.randn_like(page) * _uniform(0, 0.03, count)
    page += _smooth_noise(count, cells=3) * _uniform(0, 0.025, count)
    specks = (torch.rand_like(page) < 0.002).float()
    page += specks * _sometimes(0.2, count) * _uniform(0.1, 0.5, count)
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
        page = _degrade(self._as_on_paper(ink).maximum(_printed_lines(count)))
        pictures = _as_tensor(stretch_contrast(page[:, 0].clamp(0, 1).numpy()))
        is_sign = torch.arange(count) >= count - _SHARES["sign"] * hundreds
        return pictures, labels, is_sign

    def _as_on_paper(self, ink: Tensor) -> Tensor:
        """Vary the pen or pencil, and add half-erased writing and digits in the next boxes."""
        count = len(ink)
        pencil_grain = _sometimes(0.4, count) * 0.25 * (1 + _smooth_noise(count, cells=10))
        strength = _uniform(0.25, 1, count)
        ink = ink * (1 - pencil_grain).clamp(0.2, 1) * strength
        others = ink[torch.randperm(count)]
        half_erased = others * _sometimes(0.15, count) * _uniform(0.05, 0.25, count) * strength
        ink = ink.maximum(half_erased)
        for boxes_across in (-1, 1):
            digits, _ = self._sample_digits(count // 4)
            neighbours = _place_in_box(digits, boxes_across).repeat(4, 1, 1, 1)
            ink = ink.maximum(neighbours * strength * _sometimes(0.6, count))
        return ink

    def _sample_drawings(self, name: str, count: int) -> Tensor:
        drawings = self._drawings[name]
        return drawings[torch.randint(len(drawings), (count,))]

    def _sample_digits(self, count: int) -> tuple[Tensor, Tensor]:
        """Return random digits, with thicker or thinner strokes, and their classes."""
        draws = torch.rand(count).double() * self._cumulative_weights[-1]
        chosen = torch.searchsorted(self._cumulative_weights, draws)
        ink = self._digits[chosen].float() / 255
        thick = functional.max_pool2d(ink, 3, stride=1, padding=1)
        ink = torch.lerp(ink, thick, _sometimes(0.25, count) * _uniform(0.3, 1, count))
        return ink ** _uniform(0.7, 1.8, count), self._labels[chosen]

    def _write(self, kind: str, count: int) -> tuple[Tensor, Tensor]:
        """Return the ink and the classes of boxes with one of the kinds of writing in `_SHARES`."""
        digits, labels = self._sample_digits(count)
        if kind == "digit":
            return _place_in_box(digits), labels
        if kind == "comma":
            commas = self._sample_drawings(",", count)
            return _place_in_box(commas, wildness=0.5), torch.full((count,), _COMMA)
        if kind == "empty":
            return torch.zeros(count, 1, SIDE, SIDE), torch.full((count,), _EMPTY)
        if kind == "crossed":
            crossed = digits.maximum(self._sample_drawings("?", count))
            return _place_in_box(crossed, wildness=0.7), torch.full((count,), _STRUCK)
        if kind == "overwritten":
            return self._write_over_others(digits, labels)
        return self._write_signs(count)

    def _write_over_others(self, digits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Write digits over other digits, which counts as striking both out."""
        count = len(digits)
        others, other_labels = self._sample_digits(count)
        under = _place_in_box(others, wildness=0.4) * _uniform(0.65, 1, count)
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
        spoiled = _sometimes(0.15, count)
        left_out = _sometimes(0.1, count)
        crossings = self._sample_drawings("?", count)
        ink = ink.maximum(spoiled * torch.lerp(other_signs, crossings, _sometimes(0.7, count)))
        labels = chosen + _FIRST_SIGN
        labels = labels.masked_fill(spoiled.flatten() == 1, _STRUCK)
        labels = labels.masked_fill(left_out.flatten() == 1, _EMPTY)
        return _place_in_box(ink) * (1 - left_out), labels

"""Batches of boxes as the reader sees them, with writing bent towards children's hands."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training import hands
from worksheets.scans.network import CLASSES, MARGIN, SIDE, SIGNS, for_network

_COMMA, _EMPTY, _STRUCK = (CLASSES.index(name) for name in (",", "", "?"))
_KINDS = {"digit": 79, "comma": 2, "empty": 3, "crossed": 5, "overwritten": 5, "sign": 6}


def _between(low: float, high: float, count: int) -> Tensor:
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def _sometimes(share: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1, 1) < share).float()


def _smooth(count: int, cells: int, channels: int = 1) -> Tensor:
    rough = torch.randn(count, channels, cells, cells)
    return functional.interpolate(rough, size=SIDE, mode="bilinear", align_corners=True)


def placed(ink: Tensor, across: float = 0, wildness: float = 1) -> Tensor:
    """Shaky, slanted, of any size, off centre, and now and then over the line."""
    count = len(ink)
    size = _between(1 - 0.32 * wildness, 1 + 0.25 * wildness, count).flatten()
    angle, slant, squeeze = torch.randn(3, count) * torch.tensor([[0.11], [0.14], [0.11]])
    shift = torch.randn(2, count) * 0.13 * wildness
    reach = (1 + 2 * MARGIN) / size
    wide, high = reach * squeeze.exp(), reach
    rows = [wide * angle.cos(), high * (slant - angle.sin()), shift[0] - 2 * across / size]
    rows += [wide * angle.sin(), high * angle.cos(), shift[1]]
    grid = functional.affine_grid(
        torch.stack(rows, 1).view(-1, 2, 3), [count, 1, SIDE, SIDE], False
    )
    bend = _smooth(count, 4, 2) * _between(0, 0.08, count)
    bend += _smooth(count, 12, 2) * _between(0, 0.02, count)
    return functional.grid_sample(ink, grid + bend.permute(0, 2, 3, 1), align_corners=False)


def _outline(count: int) -> Tensor:
    """The box's printed lines, a little out of place. Some run on, to other boxes."""
    at = ((torch.arange(SIDE) + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN).view(1, 1, 1, -1)
    width, darkness = _between(0.014, 0.032, count), _between(0.35, 1.2, count)
    lines = torch.zeros(count, 1, SIDE, SIDE)
    x, y = at + _between(-0.04, 0.04, count), at.mT + _between(-0.04, 0.04, count)
    for along, across in ((x, y), (y, x)):
        before, after = _sometimes(0.6, count), _sometimes(0.6, count)
        within = (along > -before) & (along < 1 + after)
        for edge in (0, 1):
            own = width * (1 + _sometimes(0.15, count))
            lines = lines.maximum(torch.exp(-(((across - edge) / own) ** 2)) * within)
    beyond = ((y > 1.05) * _sometimes(0.1, count)) * (_smooth(count, 14) > 0.6)
    return (lines * darkness).maximum(beyond * 0.7).clamp(0, 1)


class Boxes:
    def __init__(self, digits: hands.Pictures, labels: np.ndarray, weights: np.ndarray) -> None:
        chance = np.random.default_rng(1)
        peaks = digits.max(axis=(1, 2), keepdims=True).clip(0.2)
        self._digits = torch.from_numpy((255 * digits / peaks).astype(np.uint8))[:, None]
        self._labels, self._weights = torch.from_numpy(labels), torch.from_numpy(weights).cumsum(0)
        self._drawn = {
            name: torch.from_numpy(np.array([hands.sign(name, chance) for _ in range(1500)]))[
                :, None
            ]
            for name in (*SIGNS, ",")
        }
        crossings = [hands.crossing_out(chance) for _ in range(5000)]
        self._drawn["?"] = torch.from_numpy(np.array(crossings))[:, None]

    def _some(self, name: str, count: int) -> Tensor:
        return self._drawn[name][torch.randint(len(self._drawn[name]), (count,))]

    def _some_digits(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.searchsorted(self._weights, torch.rand(count).double() * self._weights[-1])
        ink = self._digits[chosen].float() / 255
        thick = functional.max_pool2d(ink, 3, 1, 1)
        ink = torch.lerp(ink, thick, _sometimes(0.25, count) * _between(0.3, 1, count))
        return ink ** _between(0.7, 1.8, count), self._labels[chosen]

    def _writing(self, kind: str, count: int) -> tuple[Tensor, Tensor]:
        digits, labels = self._some_digits(count)
        struck = torch.full((count,), _STRUCK)
        if kind == "digit":
            return placed(digits), labels
        if kind == "comma":
            return placed(self._some(",", count), wildness=0.5), torch.full((count,), _COMMA)
        if kind == "empty":
            return torch.zeros(count, 1, SIDE, SIDE), torch.full((count,), _EMPTY)
        if kind == "crossed":
            return placed(digits.maximum(self._some("?", count)), wildness=0.7), struck
        if kind == "overwritten":
            others, other_labels = self._some_digits(count)
            under = placed(others, wildness=0.4) * _between(0.65, 1, count)
            # A 1 may hide in another digit's stroke, and an 8 hides most others.
            differs = (labels != other_labels) & (other_labels != 1) & (labels != 8)
            under *= differs.view(-1, 1, 1, 1)
            return placed(digits, wildness=0.4).maximum(under), struck.where(differs, labels)
        which = torch.randint(len(SIGNS), (count,))
        signs = torch.stack([self._some(name, count) for name in SIGNS])
        ink, other = signs[which, range(count)], signs[(which + 1) % len(SIGNS), range(count)]
        spoiled, gone = _sometimes(0.15, count), _sometimes(0.1, count)
        ink = ink.maximum(
            spoiled * torch.lerp(other, self._some("?", count), _sometimes(0.7, count))
        )
        labels = (which + CLASSES.index(SIGNS[0])).where(spoiled.flatten() == 0, struck)
        return placed(ink) * (1 - gone), labels.where(gone.flatten() == 0, _EMPTY)

    def batch(self, hundreds: int) -> tuple[Tensor, Tensor, Tensor]:
        """Pictures, their classes, and whether each stands where a sign is asked for."""
        parts = [self._writing(kind, share * hundreds) for kind, share in _KINDS.items()]
        ink, labels = (torch.cat(side) for side in zip(*parts, strict=True))
        count = len(ink)
        pencil = (1 - _sometimes(0.4, count) * 0.25 * (1 + _smooth(count, 10))).clamp(0.2, 1)
        strength = _between(0.25, 1, count)
        ink = ink * pencil * strength
        others = ink[torch.randperm(count)]
        half_erased = others * _sometimes(0.15, count) * _between(0.05, 0.25, count) * strength
        ink = ink.maximum(half_erased)
        for across in (-1, 1):
            neighbour = placed(self._some_digits(count // 4)[0], across).repeat(4, 1, 1, 1)
            ink = ink.maximum(neighbour * strength * _sometimes(0.6, count))
        page = ink.maximum(_outline(count))
        page = torch.lerp(page, functional.avg_pool2d(page, 3, 1, 1), _between(0, 1, count))
        page += torch.randn_like(page) * _between(0, 0.03, count)
        page += _smooth(count, 3) * _between(0, 0.025, count)
        page += (torch.rand_like(page) < 0.002) * _sometimes(0.2, count) * _between(0.1, 0.5, count)
        pictures = torch.from_numpy(for_network(page[:, 0].clamp(0, 1).numpy()))[:, None]
        return pictures, labels, torch.arange(count) >= count - _KINDS["sign"] * hundreds

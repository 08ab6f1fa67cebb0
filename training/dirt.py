"""What lies on paper besides the writing. A box that holds nothing else is empty."""

import torch
from torch import Tensor
from torch.nn import functional

from training.chance import smooth_noise, sometimes, uniform
from worksheets.scans.network import SIDE


def _distance_from_line(count: int, angle: Tensor) -> Tensor:
    """Return each pixel's signed distance from a line across its picture. 0 is upright."""
    positions = (torch.arange(SIDE) - SIDE / 2).view(1, 1, 1, -1)
    offset = uniform(-0.42 * SIDE, 0.42 * SIDE, count)
    return positions * angle.cos() + positions.mT * angle.sin() - offset


def streaks(count: int) -> Tensor:
    """Return the thin lines that dust in a feeder draws, and the folds of a sheet."""
    angle = uniform(-0.06, 0.06, count) + sometimes(0.3, count) * torch.pi / 2
    line = torch.exp(-((_distance_from_line(count, angle) / uniform(0.4, 1.3, count)) ** 2))
    return line * uniform(0.05, 0.5, count)


def shadow_edges(count: int) -> Tensor:
    """Return what is left of a shadow's edge once the light has been evened out."""
    distance = _distance_from_line(count, uniform(0, 2 * torch.pi, count))
    band = torch.sigmoid(distance / uniform(0.5, 2, count)) * torch.exp(
        -distance.clamp(min=0) / uniform(2, 20, count)
    )
    return band * uniform(0.03, 0.2, count)


def smudges(count: int) -> Tensor:
    """Return the grey clouds that a rubber or a hand leaves."""
    return (smooth_noise(count, cells=5) - 0.5).clamp(0, 1) * uniform(0.02, 0.15, count)


def show_through(ink: Tensor, lines: Tensor) -> Tensor:
    """Return writing and printed lines as they look from behind, at full strength."""
    shift = tuple(torch.randint(SIDE, (2,)).tolist())
    back = ink.maximum(lines * sometimes(0.5, len(ink))).flip(-1).roll(shift, dims=(2, 3))
    return functional.avg_pool2d(back, 3, stride=1, padding=1)

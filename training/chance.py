"""Random values for a batch of pictures."""

import torch
from torch import Tensor
from torch.nn import functional

from worksheets.scans.network import SIDE


def uniform(low: float, high: float, count: int) -> Tensor:
    """Return a random number for each of `count` pictures."""
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def sometimes(share: float, count: int) -> Tensor:
    """Return a mask for `count` pictures: 1 for about this share of them, and 0 for the rest."""
    return (torch.rand(count, 1, 1, 1) < share).float()


def smooth_noise(count: int, cells: int, channels: int = 1) -> Tensor:
    """Return pictures of noise that is interpolated between `cells` values on each side."""
    rough = torch.randn(count, channels, cells, cells)
    return functional.interpolate(rough, size=SIDE, mode="bilinear", align_corners=True)

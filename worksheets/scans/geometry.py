"""From millimetres of a page to pixels of its picture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from worksheets.scans.network import Floats

Points = NDArray[np.floating]


class Projection:
    """The one that best takes these points to those. Three give one without perspective."""

    def __init__(self, matrix: Points) -> None:
        self.matrix = matrix

    @classmethod
    def between(cls, page: ArrayLike, picture: ArrayLike, flat: bool = False) -> "Projection":
        source, target = np.asarray(page, float), np.asarray(picture, float)
        ones, zeros = np.c_[source, np.ones(len(source))], np.zeros((len(source), 3))
        rows = np.r_[
            np.c_[ones, zeros, -source * target[:, :1]], np.c_[zeros, ones, -source * target[:, 1:]]
        ]
        rows[:, 6:] *= not flat
        solved = np.linalg.lstsq(rows, target.T.ravel(), rcond=None)[0]
        return cls(np.append(solved, 1).reshape(3, 3))

    def at(self, x: ArrayLike, y: ArrayLike) -> tuple[Points, Points]:
        across, down, depth = (
            a * np.asarray(x) + b * np.asarray(y) + c for a, b, c in self.matrix.tolist()
        )
        depth = np.where(np.abs(depth) < 1e-6, 1e-6, depth)
        return across / depth, down / depth

    def of(self, points: Sequence[Sequence[float]]) -> Points:
        return np.stack(self.at(*np.asarray(points).T), axis=1)


def sampled(picture: NDArray[np.generic], x: Points, y: Points) -> Floats:
    """Between its pixels, whose centres lie at halves. Its edges go on for ever."""
    height, width = picture.shape
    x = np.clip(x - 0.5, 0, width - 1.001).astype(np.float32)
    y = np.clip(y - 0.5, 0, height - 1.001).astype(np.float32)
    left, top = x.astype(np.intp), y.astype(np.intp)
    across, down = x - left.astype(np.float32), y - top.astype(np.float32)
    flat, at = picture.ravel(), top * width + left
    a, b, c, d = (
        flat.take(at + n, mode="clip").astype(np.float32) for n in (0, 1, width, width + 1)
    )
    upper, lower = a + (b - a) * across, c + (d - c) * across
    values: Floats = upper + (lower - upper) * down
    return values


def straightened(
    picture: NDArray[np.generic], projection: Projection, box: Sequence[float], scale: float
) -> Floats:
    """A box of the page, at so many pixels to the millimetre."""
    left, top, width, height = box
    x = left + (np.arange(round(width * scale), dtype=np.float32) + 0.5) / scale
    y = top + (np.arange(round(height * scale), dtype=np.float32) + 0.5) / scale
    return sampled(picture, *projection.at(x[None, :], y[:, None]))

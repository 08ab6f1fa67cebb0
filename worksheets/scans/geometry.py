"""The geometry that takes millimetres of a page to pixels of its picture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from worksheets.scans.network import Floats

Points = NDArray[np.floating]

_LEAST_DEPTH = 1e-6  # so that nothing is divided by 0


class Projection:
    """A projection takes the points of one plane to another, in perspective."""

    def __init__(self, matrix: Points) -> None:
        self.matrix = matrix

    @classmethod
    def between(cls, page: ArrayLike, picture: ArrayLike, perspective: bool = True) -> "Projection":
        """Return the projection that best takes the points on a page to those in a picture.

        Three points give one without perspective.
        """
        source, target = np.asarray(page, float), np.asarray(picture, float)
        homogeneous = np.c_[source, np.ones(len(source))]
        zeros = np.zeros((len(source), 3))
        equations_for_x = np.c_[homogeneous, zeros, -source * target[:, :1]]
        equations_for_y = np.c_[zeros, homogeneous, -source * target[:, 1:]]
        equations = np.r_[equations_for_x, equations_for_y]
        if not perspective:
            equations[:, 6:] *= 0
        solution, *_ = np.linalg.lstsq(equations, target.T.ravel(), rcond=None)
        return cls(np.append(solution, 1).reshape(3, 3))

    def inverse(self) -> "Projection":
        return Projection(np.linalg.pinv(self.matrix))

    def scaled(self, factor: float) -> "Projection":
        """Return the projection into the same picture at another size."""
        return Projection(self.matrix * [[factor], [factor], [1]])

    def project(self, x: ArrayLike, y: ArrayLike) -> tuple[Points, Points]:
        """Return the x and y in the picture for arrays of x and y on the page."""
        across, down, depth = (
            per_x * np.asarray(x) + per_y * np.asarray(y) + offset
            for per_x, per_y, offset in self.matrix.tolist()
        )
        depth = np.where(np.abs(depth) < _LEAST_DEPTH, _LEAST_DEPTH, depth)
        return across / depth, down / depth

    def project_points(self, points: ArrayLike) -> Points:
        """Return the point in the picture for each point on the page."""
        x, y = np.asarray(points).T
        return np.stack(self.project(x, y), axis=1)


def sample_picture(picture: NDArray[np.generic], x: Points, y: Points) -> Floats:
    """Interpolate between a picture's pixels, whose centres lie at halves.

    Its edges go on for ever.
    """
    height, width = picture.shape
    x = np.clip(x - 0.5, 0, width - 1.001).astype(np.float32)
    y = np.clip(y - 0.5, 0, height - 1.001).astype(np.float32)
    left, top = x.astype(np.intp), y.astype(np.intp)
    across, down = x - left.astype(np.float32), y - top.astype(np.float32)
    pixels = picture.ravel()
    index = top * width + left
    top_left, top_right, bottom_left, bottom_right = (
        pixels.take(index + offset, mode="clip").astype(np.float32)
        for offset in (0, 1, width, width + 1)
    )
    upper = top_left + (top_right - top_left) * across
    lower = bottom_left + (bottom_right - bottom_left) * across
    values: Floats = upper + (lower - upper) * down
    return values


def straighten_box(
    picture: NDArray[np.generic], projection: Projection, box: Sequence[float], scale: float
) -> Floats:
    """Return an upright picture of a box of the page, at `scale` pixels to the millimetre."""
    left, top, width, height = box
    x = left + (np.arange(round(width * scale), dtype=np.float32) + 0.5) / scale
    y = top + (np.arange(round(height * scale), dtype=np.float32) + 0.5) / scale
    return sample_picture(picture, *projection.project(x[None, :], y[:, None]))

"""Where a page lies in a picture, from its corner marks."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from worksheets.formats.page_code import MARK_SIDE, Paper
from worksheets.scans.geometry import Points, Projection
from worksheets.scans.network import Floats
from worksheets.scans.scanned_page import Grey

_MOST_MARKS = 24
_MOST_FOR_A_CORNER = 3
_MOST_POSES = 4  # with three marks or four
_FAINTEST_MARK = 0.45  # of the paper's brightness that it lacks
_LARGEST_MISS = 4  # mm between where a projection puts the code and where it was seen
_USUAL_LENGTH = 320  # mm that a picture is taken to span, if no code gives its scale
_SMALLEST_PAGE = 0.15  # as a share of the picture


class _Marks(NamedTuple):
    """The marks of a picture are the spots that may be corner marks, darkest first."""

    centres: Points
    darkness: Points


class Pose(NamedTuple):
    """A pose is a way in which a page may lie in a picture, and the points that say so."""

    projection: Projection
    on_page: Points
    in_picture: Points
    marks: int  # how many of those points are corner marks
    penalty: float = 0  # which is lower the likelier it is

    @classmethod
    def of_marks(cls, paper: Paper, marks: Points) -> "Pose":
        return cls(Projection.between(paper.marks, marks), np.array(paper.marks), marks, len(marks))


def poses_from_code(grey: Grey, paper: Paper, code_corners: Floats) -> list[Pose]:
    """Return the ways in which a page may lie around its square code, the likeliest first.

    The code's corners only point the way to the marks: they are too close together. Marks may be
    cut off or folded over, so the last poses do with few.
    """
    _, _, code_side = paper.code_box
    code_sides = np.linalg.norm(code_corners - np.roll(code_corners, 1, axis=0), axis=1)
    scale = float(code_sides.mean()) / code_side
    marks = _find_marks(grey, scale)
    # In a mirrored picture, the code's corners may come in the other order.
    orders = (code_corners, code_corners[[0, 3, 2, 1]])
    poses = [pose for corners in orders for pose in _fit_poses(paper, marks, corners, scale)]
    poses.sort(key=lambda pose: pose.penalty)
    likeliest = [pose for pose in poses if pose.marks >= 3][:_MOST_POSES]
    for count in (2, 1):
        likeliest += [pose for pose in poses if pose.marks == count][:count]
    return likeliest + [pose for pose in poses if pose.marks == 0]


def _fit_poses(paper: Paper, marks: _Marks, code_corners: Floats, scale: float) -> list[Pose]:
    rough = Projection.between(paper.code_corners, code_corners, perspective=False)
    candidates = []
    for expected in rough.project_points(paper.marks):
        reach = 0.4 * np.linalg.norm(expected - code_corners.mean(axis=0)) + 3 * scale
        distances = np.linalg.norm(marks.centres - expected, axis=1) / reach
        ranked = np.argsort(0.3 * distances - marks.darkness)
        within_reach = ranked[distances[ranked] < 1]
        candidates.append([*within_reach[:_MOST_FOR_A_CORNER], None])
    poses = (
        _fit_marks(paper, marks, chosen, code_corners, scale) for chosen in product(*candidates)
    )
    return [pose for pose in poses if pose]


def _fit_marks(
    paper: Paper, marks: _Marks, chosen: Sequence[int | None], code_corners: Floats, scale: float
) -> Pose | None:
    """Fit the page to the mark that is chosen for each corner, unless they cannot be its marks."""
    indices = [index for index in chosen if index is not None]
    count = len(indices)
    if len(set(indices)) < count:
        return None
    corners = [mark for mark, index in zip(paper.marks, chosen, strict=True) if index is not None]
    on_page = np.array([*corners, *paper.code_corners])
    in_picture = np.r_[marks.centres[indices], code_corners]
    if count == 4:
        projection = Projection.between(on_page[:4], in_picture[:4])
    else:  # the code has to stand in for the others
        projection = Projection.between(on_page, in_picture, perspective=count == 3)
    miss = np.linalg.norm(projection.project_points(on_page) - in_picture, axis=1).max() / scale
    if miss > _LARGEST_MISS:
        return None
    faintest = marks.darkness[indices].min(initial=1)
    penalty = miss + 4 * (1 - faintest) + 3 * (4 - count)
    return Pose(projection, on_page, in_picture, count, penalty)


def outer_marks(grey: Grey) -> list[Points]:
    """Return the four outermost marks, clockwise, starting from each that could be the top left."""
    centres, darkness = _find_marks(grey, max(grey.shape) / _USUAL_LENGTH)
    nearly_darkest = darkness > 0.85 * darkness[:4].min(initial=1)
    candidates = centres[nearly_darkest][:12]
    quadrilaterals = (_clockwise(np.array(four)) for four in combinations(candidates, 4))
    outer = max(quadrilaterals, key=_area, default=None)
    if outer is None or _area(outer) < _SMALLEST_PAGE * grey.size:
        return []
    rotations = (np.roll(outer, -turn, axis=0) for turn in range(4))
    return [corners for corners in rotations if _may_be_upright(corners)]


def _clockwise(points: Points) -> Points:
    x, y = (points - points.mean(axis=0)).T
    return points[np.argsort(np.arctan2(y, x))]


def _area(corners: Points) -> float:
    """Return the area of a quadrilateral: half the cross product of its diagonals."""
    top_left, top_right, bottom_right, bottom_left = corners
    x1, y1 = bottom_right - top_left
    x2, y2 = bottom_left - top_right
    return float(x1 * y2 - y1 * x2) / 2


def _may_be_upright(corners: Points) -> bool:
    """Tell whether a page with these corners would be hardly wider than it is high."""
    top_left, top_right, bottom_right, _ = corners
    width = np.linalg.norm(top_right - top_left)
    height = np.linalg.norm(bottom_right - top_right)
    return bool(width < 1.1 * height)


def _find_marks(grey: Grey, scale: float) -> _Marks:
    """Find solid squares on clear paper. `scale` is in pixels a mm."""
    factor = max(1, int(scale / 1.8))
    small = _shrink(grey, factor)
    # A mark covers all within `inner` of its centre. From `near` to `far` there is only paper.
    mark_side = scale / factor * MARK_SIDE
    inner, near, far = (max(1, int(mark_side * share)) for share in (0.27, 0.75, 1.05))
    far = max(far, near + 1)
    darkness, paper = _darkness_and_paper(small, inner, near, far)

    centres: list[tuple[float, float]] = []
    scores = []
    while len(centres) < _MOST_MARKS and darkness.size and darkness.max() > _FAINTEST_MARK:
        y, x = np.unravel_index(darkness.argmax(), darkness.shape)
        top, left = max(0, int(y) - near), max(0, int(x) - near)
        window = small[top : y + near + 1, left : x + near + 1]
        ink: Floats = np.clip((1 - window / paper[y, x]) / darkness[y, x] - 0.3, 0, 0.5)
        ink_y, ink_x = (np.indices(window.shape) * ink).sum(axis=(1, 2)) / ink.sum()
        centres.append((left + ink_x + 0.5, top + ink_y + 0.5))
        scores.append(darkness[y, x])
        darkness[max(0, y - far) : y + far + 1, max(0, x - far) : x + far + 1] = 0
    return _Marks(np.array(centres).reshape(-1, 2) * factor, np.array(scores))


def _shrink(grey: Grey, factor: int) -> Floats:
    """Return a smaller picture, whose every pixel is the sum of a square of pixels."""
    height, width = (side // factor for side in grey.shape)
    total = sum(
        grey[y::factor, x::factor][:height, :width].astype(np.float32)
        for y, x in np.ndindex(factor, factor)
    )
    return np.asarray(total)


def _darkness_and_paper(picture: Floats, inner: int, near: int, far: int) -> tuple[Points, Points]:
    """Return how dark a mark centred on each pixel would be, and how bright the paper around it."""
    height, width = picture.shape
    padded = np.pad(picture, ((far + 1, far), (far + 1, far)), "edge")
    running_sums = padded.cumsum(axis=0, dtype=float).cumsum(axis=1)

    def sum_within(reach: int) -> Points:
        low, high = far - reach, far + reach + 1
        rows = running_sums[high : high + height] - running_sums[low : low + height]
        sums: Points = rows[:, high : high + width] - rows[:, low : low + width]
        return sums

    def pixels_within(reach: int) -> int:
        return (2 * reach + 1) ** 2

    ring = (sum_within(far) - sum_within(near)) / (pixels_within(far) - pixels_within(near))
    paper = np.maximum(ring, 1)
    darkness = 1 - sum_within(inner) / pixels_within(inner) / paper
    darkness[paper < 0.3 * np.median(picture[::8, ::8])] = 0  # the desk around a photographed page
    return darkness, paper

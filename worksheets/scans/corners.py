"""Where a page lies in a picture, from its corner marks."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from worksheets.formats.page_code import MARK, Paper
from worksheets.scans.geometry import Points, Projection
from worksheets.scans.network import Floats
from worksheets.scans.pages import Grey

_MOST_MARKS, _FOR_A_CORNER, _MOST_TRIES = 24, 3, 4
_FAINTEST_MARK = 0.45  # of the paper's brightness that it lacks


def marks_in(grey: Grey, scale: float) -> tuple[Points, Points]:
    """The centres of solid squares on clear paper, and their darkness. `scale` is pixels a mm."""
    step = max(1, int(scale / 1.8))
    height, width = (side // step for side in grey.shape)
    small = sum(
        grey[y::step, x::step][:height, :width].astype(np.float32)
        for y, x in np.ndindex(step, step)
    )
    small, scale = np.asarray(small), scale / step
    inner, near, far = (max(1, int(scale * MARK * share)) for share in (0.27, 0.75, 1.05))
    far = max(far, near + 1)
    totals = np.pad(small, ((far + 1, far), (far + 1, far)), "edge").cumsum(0, float).cumsum(1)

    def around(reach: int) -> tuple[Points, int]:
        low, high = far - reach, far + reach + 1
        rows = totals[high : high + height] - totals[low : low + height]
        return rows[:, high : high + width] - rows[:, low : low + width], (2 * reach + 1) ** 2

    (core, count), (hole, holes), (ring, rings) = map(around, (inner, near, far))
    paper = np.maximum((ring - hole) / (rings - holes), 1)
    darkness = 1 - core / count / paper
    darkness[paper < 0.3 * np.median(small[::8, ::8])] = 0  # the desk around a photographed page
    centres: list[tuple[float, float]] = []
    scores = []
    while len(centres) < _MOST_MARKS and darkness.size and darkness.max() > _FAINTEST_MARK:
        y, x = np.unravel_index(darkness.argmax(), darkness.shape)
        top, left = max(0, int(y) - near), max(0, int(x) - near)
        window = small[top : y + near + 1, left : x + near + 1]
        ink: Floats = np.clip((1 - window / paper[y, x]) / darkness[y, x] - 0.3, 0, 0.5)
        down, across = (np.indices(window.shape) * ink).sum(axis=(1, 2)) / ink.sum()
        centres.append((left + across + 0.5, top + down + 0.5))
        scores.append(darkness[y, x])
        darkness[max(0, y - far) : y + far + 1, max(0, x - far) : x + far + 1] = 0
    return np.array(centres).reshape(-1, 2) * step, np.array(scores)


def around_code(grey: Grey, paper: Paper, corners: Floats) -> Iterator[Projection]:
    """The likeliest first. The code's corners only point the way: they are too close together."""
    rough = Projection.between(paper.code_corners, corners, flat=True)
    scale = float(np.linalg.norm(corners - np.roll(corners, 1, 0), axis=1).mean()) / paper.code[2]
    centres, scores = marks_in(grey, scale)
    choices = []
    for expected in rough.of(paper.marks):
        reach = 0.4 * np.linalg.norm(expected - corners.mean(0)) + 3 * scale
        off = np.linalg.norm(centres - expected, axis=1) / reach
        ranked = np.argsort(0.3 * off - scores)
        choices.append([*ranked[off[ranked] < 1][:_FOR_A_CORNER], None])

    tries = []
    for chosen in product(*choices):
        found = [(mark, at) for mark, at in zip(paper.marks, chosen, strict=True) if at is not None]
        if len({at for _, at in found}) < max(3, len(found)):
            continue
        page, picture = [mark for mark, _ in found], [centres[at] for _, at in found]
        if len(found) == 3:  # one is cut off or covered, and the code has to stand in
            page, picture = [*page, *paper.code_corners], [*picture, *corners]
        projection = Projection.between(page, picture)
        miss = np.linalg.norm(projection.of(paper.code_corners) - corners, axis=1).max() / scale
        faintest = min(scores[at] for _, at in found)
        if miss < 3:
            tries.append((miss + 4 * (1 - faintest) + 3 * (len(found) == 3), projection))
    return (projection for _, projection in sorted(tries, key=lambda own: own[0])[:_MOST_TRIES])


def without_code(grey: Grey) -> list[Points]:
    """The four outermost marks, clockwise, starting from each that could be the top left."""
    centres, scores = marks_in(grey, max(grey.shape) / 320)
    centres = centres[scores > 0.85 * scores[:4].min(initial=1)][:12]

    def clockwise(points: Points) -> Points:
        off = points - points.mean(0)
        return points[np.argsort(np.arctan2(off[:, 1], off[:, 0]))]

    def area(points: Points) -> float:
        (a, b), (c, d) = points[2] - points[0], points[3] - points[1]
        return float(a * d - b * c) / 2

    outer = max(
        (clockwise(np.array(four)) for four in combinations(centres, 4)), key=area, default=None
    )
    if outer is None or area(outer) < 0.15 * grey.size:
        return []
    turns = (np.roll(outer, -turn, 0) for turn in range(4))
    return [t for t in turns if np.linalg.norm(t[1] - t[0]) < 1.1 * np.linalg.norm(t[2] - t[1])]

"""Digits as schools teach them and as hands wear them down, for the shapes that the data lacks."""

import numpy as np

from training import hands

# The points of each curve, as x and y from 0 to 9. A bar starts another curve.
_SHAPES = {
    0: ("50 11 08 59 97 91 40", "60 11 07 49 97 82 62", "50 12 18 59 97 91 40 21"),
    1: ("50 59", "04 70|70 79", "32 60|60 69", "07 50|50 89", "13 60|60 69|29 99"),
    2: ("12 30 80 84 09|09 99", "11 50 92 57 19 07 36 69 98", "10 80|80 19|19 99"),
    3: ("11 50 91 83 44|44 95 98 59 08", "10 80|80 34|34 95 88 49 08", "20 90 44|44 96 29"),
    4: (
        "50 06|06 96|64 69",
        "20 05|05 85|80 79",
        "70 06|06 96|70 79",
        "50 13 06 46 95|74 59",
        "30 03 15 55 73|72 59",
        "60 06|06 86|86 64|64 69",
    ),
    5: ("90 20|20 14|14 63 96 69 08", "90 30 13 44 85 78 19", "20 24|24 84 88 19|30 90"),
    6: (
        "80 30 05 19 69 97 64 16",
        "60 23 07 39 88 85 45 28",
        "80 31 05 19 79 96 45",
        "70 24 18 59 77 56 27",
    ),
    7: ("00 90|90 39|25 85", "00 90|90 49", "02 00|00 80|80 59|35 95", "01 31 80|80 65 59|25 94"),
    8: (
        "81 50 11 23 76 88 49 08 16 73 81",
        "50 11 23 54 83 81 50|54 16 08 59 98 86 54",
        "60 20 13 66 78 39 17 44 91",
        "40 21 33 86 88 49 18 16 43 71 40",
        "30 70 73 26 18 59 87 44 21",
    ),
    9: (
        "81 50 11 04 45 83|80 86 69 18",
        "81 40 02 14 64 81|81 79",
        "81 50 21 23 53 81|81 39",
        "70 20 03 35 73 81|81 97 69 09",
        "60 11 14 54 72|72 87 59 27",
    ),
}


def draw_digit(digit: int, rng: np.random.Generator) -> hands.Pictures:
    """Draw a digit in one of its shapes, with a random size and every point a little astray."""
    shape = _SHAPES[digit][rng.integers(len(_SHAPES[digit]))]
    size = rng.uniform(0.45, 0.72) * np.array([rng.uniform(0.45, 0.9), 1])
    # A point that comes twice strays alike both times, so that curves still meet.
    offsets = {point: rng.normal(0, 0.5, 2) for point in shape.replace("|", " ").split()}
    strokes = []
    for curve in shape.split("|"):
        points = np.array([offsets[point] + _coordinates(point) for point in curve.split()])
        if len(points) > 2:
            points = _cut_corners(_cut_corners(points))
        strokes.append([tuple(point) for point in 0.5 + (points / 9 - 0.5) * size])
    return hands.draw_strokes(strokes, rng, width=rng.uniform(0.025, 0.055), tremor=0.3)


def _coordinates(point: str) -> tuple[int, int]:
    x, y = point
    return int(x), int(y)


def _cut_corners(points: np.ndarray) -> np.ndarray:
    """Round a curve by cutting off each of its corners. Its two ends stay where they are."""
    starts, ends = points[:-1], points[1:]
    quarter_points = np.stack([3 * starts + ends, starts + 3 * ends], axis=1) / 4
    return np.r_[points[:1], quarter_points.reshape(-1, 2), points[-1:]]

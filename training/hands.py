"""Handwriting to learn from: real digits by writer, and drawn signs, commas and crossings-out.

Every picture is the inside of one box, 56 pixels square, with ink from 0 to 1.
"""

import csv
from collections.abc import Iterable
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Pictures = NDArray[np.float32]
Stroke = list[tuple[float, float]]  # in shares of the box

SIDE = 56
_DIGITS_PER_ROW = 30  # on a sheet of the "Numbers" collection
_MNIST_SIDE = 28
_BHMSDS_SIDE = 28
_BHMSDS_IN_A_BOX = 42  # its digits fill their cells, so they get a margin
_OVERSAMPLING = 3  # strokes are drawn so many times too large, to give them soft edges
_CROSSINGS_OUT = ("slash", "cross", "lines", "scribble", "shading")

# No writer is in two of the three groups. The rest of them are trained on.
FOR_THRESHOLDS = ("0002", "0010", "0016")
FOR_THE_BENCHMARK = ("0005", "0011", "0014", "0019")


def load_written_digits(folder: Path) -> tuple[Pictures, NDArray[np.int64], NDArray[np.str_]]:
    """Load the "Numbers" collection: its pictures, their digits and their writers."""
    with (folder / "labels.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    sheets = {
        name: 1 - np.asarray(Image.open(folder / name).convert("L"), np.float32) / 255
        for name in {row["sheet"] for row in rows}
    }
    pictures = [_cut_out_digit(sheets[row["sheet"]], int(row["index"])) for row in rows]
    labels = [int(row["label"]) for row in rows]
    writers = [row["writer"] for row in rows]
    return np.array(pictures), np.array(labels), np.array(writers)


def _cut_out_digit(sheet: Pictures, index: int) -> Pictures:
    row, column = divmod(index, _DIGITS_PER_ROW)
    top, left = row * SIDE, column * SIDE
    return sheet[top : top + SIDE, left : left + SIDE]


def load_mnist(folder: Path, part: str) -> tuple[Pictures, NDArray[np.int64]]:
    """Load the pictures and digits of MNIST. `part` is `train` or `t10k`."""
    pixels = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    pictures = [
        np.asarray(Image.fromarray(small).resize((SIDE, SIDE), Image.Resampling.BICUBIC))
        for small in pixels.reshape(-1, _MNIST_SIDE, _MNIST_SIDE)
    ]
    return np.array(pictures, np.float32) / 255, labels.astype(np.int64)


def load_bhmsds(folder: Path) -> tuple[Pictures, NDArray[np.int64]]:
    """Load the pictures and digits of the Basic Handwritten Math Symbols Dataset."""
    side, margin = _BHMSDS_SIDE, (SIDE - _BHMSDS_IN_A_BOX) // 2
    pictures, labels = [], []
    for digit in range(10):
        sheet = Image.open(folder / f"{digit}.png").convert("L")
        for top, left in product(range(0, sheet.height, side), range(0, sheet.width, side)):
            cell = sheet.crop((left, top, left + side, top + side))
            cell = cell.resize((_BHMSDS_IN_A_BOX, _BHMSDS_IN_A_BOX), Image.Resampling.BICUBIC)
            pictures.append(np.pad(1 - np.asarray(cell, np.float32) / 255, margin))
            labels.append(digit)
    return np.array(pictures), np.array(labels)


def draw_strokes(
    strokes: Iterable[Stroke], rng: np.random.Generator, width: float = 0, tremor: float = 1
) -> Pictures:
    """Draw strokes as a hand would: none is straight, and none ends just where it should.

    Without a `width`, the pen has a random one.
    """
    scale = _OVERSAMPLING * SIDE
    image = Image.new("L", (scale, scale))
    width = width or rng.uniform(0.025, 0.07)
    for stroke in strokes:
        corners = np.array(stroke) + rng.normal(0, 0.012 * tremor, (len(stroke), 2))
        along = np.linspace(0, len(stroke) - 1, 5 * len(stroke))
        points = np.array([np.interp(along, range(len(stroke)), axis) for axis in corners.T]).T
        points += np.cumsum(rng.normal(0, 0.004 * tremor, points.shape), axis=0)
        path = [tuple(point) for point in points * scale]
        ImageDraw.Draw(image).line(path, fill=255, width=round(width * scale), joint="curve")
    return np.asarray(image.reduce(_OVERSAMPLING), np.float32) / 255


def draw_sign(character: str, rng: np.random.Generator) -> Pictures:
    """Draw one of `<`, `>`, `=`, `,`, `✓` and `✗`."""
    half_width = rng.uniform(0.14, 0.36)
    half_height = rng.uniform(0.12, 0.33)
    left, right = 0.5 - half_width, 0.5 + half_width
    top, bottom = 0.5 - half_height, 0.5 + half_height
    if character in "<>":
        tip = (left, rng.uniform(0.4, 0.62))
        stroke = [(right - rng.uniform(0, 0.12), top), tip, (right - rng.uniform(0, 0.12), bottom)]
        if character == ">":
            stroke = [(1 - x, y) for x, y in stroke]
        return draw_strokes([stroke], rng)
    if character == "=":
        return _draw_equals(left, right, rng)
    if character == ",":
        return _draw_comma(rng)
    if character == "✓":
        return draw_strokes([[(left, 0.5), (0.42, bottom), (right + 0.1, top - 0.1)]], rng)
    return draw_strokes([[(left, top), (right, bottom)], [(right, top), (left, bottom)]], rng)


def _draw_equals(left: float, right: float, rng: np.random.Generator) -> Pictures:
    half_gap = rng.uniform(0.06, 0.17)
    bars = [
        (left + rng.uniform(0, 0.08), right - rng.uniform(0, 0.08), y)
        for y in (0.5 - half_gap, 0.5 + half_gap)
    ]
    strokes = [[(start, y), (end, y + rng.uniform(-0.04, 0.04))] for start, end, y in bars]
    return draw_strokes(strokes, rng)


def _draw_comma(rng: np.random.Generator) -> Pictures:
    x, y = rng.uniform(0.3, 0.7), rng.uniform(0.6, 0.8)
    size = rng.uniform(0.04, 0.27)
    bend = rng.uniform(-0.1, 0.3) * size
    lean = rng.uniform(0, 0.7) * size
    stroke = [(x, y), (x + bend, y + size / 2), (x - lean, y + size)]
    return draw_strokes([stroke], rng, width=rng.uniform(0.04, 0.08))


def draw_crossing_out(rng: np.random.Generator) -> Pictures:
    """Draw a slash, a cross, a few lines, a scribble, or a box shaded in."""
    style = _CROSSINGS_OUT[rng.integers(len(_CROSSINGS_OUT))]
    angle = rng.choice([-1, 1]) * rng.uniform(0.55, 1.1)
    if style in ("slash", "cross"):
        slash = _line_through_centre(angle, rng)
        counter_slash = _line_through_centre(-angle, rng)
        strokes = [slash, counter_slash] if style == "cross" else [slash]
    elif style == "lines":
        angle = rng.uniform(-1, 1)
        count = rng.integers(2, 5)
        strokes = [_line_through_centre(angle + rng.uniform(-0.2, 0.2), rng) for _ in range(count)]
    elif style == "scribble":
        strokes = [_zigzag(rng.integers(5, 12), rng)]
    else:
        strokes = [_zigzag(rng.integers(16, 40), rng)]
    return draw_strokes(strokes, rng)


def _line_through_centre(angle: float, rng: np.random.Generator) -> Stroke:
    reach = rng.uniform(0.38, 0.6) * np.array([np.cos(angle), np.sin(angle)])
    centre = rng.normal(0.5, 0.04, 2)
    return [tuple(centre - reach), tuple(centre + reach)]


def _zigzag(turns: int, rng: np.random.Generator) -> Stroke:
    """Return a stroke that goes to and fro, either down the box or across it."""
    margin = rng.uniform(0.1, 0.28)
    points = []
    for turn, y in enumerate(np.linspace(margin, 1 - margin, turns)):
        x = margin if turn % 2 == 0 else 1 - margin
        points.append((x + rng.uniform(-0.08, 0.08), y))
    goes_down = rng.integers(2) == 1
    return points if goes_down else [(y, x) for x, y in points]

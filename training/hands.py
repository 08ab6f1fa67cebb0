"""Handwriting to learn from: real digits by writer, and drawn signs, commas and crossings-out.

Every picture is the inside of one box, 56 pixels square, with ink from 0 to 1.
"""

import csv
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Pictures = NDArray[np.float32]
Stroke = list[tuple[float, float]]  # in shares of the box

SIDE = 56
# No writer is in two of the three groups. The rest of them are trained on.
FOR_THRESHOLDS = ("0002", "0010", "0016")
FOR_THE_BENCHMARK = ("0005", "0011", "0014", "0019")


def written_digits(folder: Path) -> tuple[Pictures, NDArray[np.int64], NDArray[np.str_]]:
    """The "Numbers" collection: its pictures, their digits and their writers."""
    with (folder / "labels.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    sheets = {
        name: 1 - np.asarray(Image.open(folder / name).convert("L"), np.float32) / 255
        for name in {row["sheet"] for row in rows}
    }
    corners = ((row["sheet"], *divmod(int(row["index"]), 30)) for row in rows)
    pictures = [sheets[n][y * SIDE :, x * SIDE :][:SIDE, :SIDE] for n, y, x in corners]
    labels = [int(row["label"]) for row in rows]
    return np.array(pictures), np.array(labels), np.array([row["writer"] for row in rows])


def mnist(folder: Path, part: str) -> tuple[Pictures, NDArray[np.int64]]:
    """`part` is `train` or `t10k`."""
    small = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    images = (Image.fromarray(own).resize((SIDE, SIDE), 3) for own in small.reshape(-1, 28, 28))
    return np.array([np.asarray(own) for own in images], np.float32) / 255, labels.astype(np.int64)


def drawn(
    strokes: Iterable[Stroke], chance: np.random.Generator, width: float = 0, tremor: float = 1
) -> Pictures:
    """As a hand would: no stroke is straight, and none ends just where it should."""
    scale = 3 * SIDE
    image = Image.new("L", (scale, scale))
    width = width or chance.uniform(0.025, 0.07)
    for stroke in strokes:
        corners = np.array(stroke) + chance.normal(0, 0.012 * tremor, (len(stroke), 2))
        along = np.linspace(0, len(stroke) - 1, 5 * len(stroke))
        points = np.array([np.interp(along, range(len(stroke)), axis) for axis in corners.T]).T
        points += np.cumsum(chance.normal(0, 0.004 * tremor, points.shape), axis=0)
        path = [tuple(point) for point in points * scale]
        ImageDraw.Draw(image).line(path, 255, round(width * scale), "curve")
    return np.asarray(image.reduce(3), np.float32) / 255


def sign(character: str, chance: np.random.Generator) -> Pictures:
    """`<`, `>`, `=`, `,`, `✓` or `✗`."""
    between = chance.uniform
    wide, high = between(0.14, 0.36), between(0.12, 0.33)
    left, right, top, bottom = 0.5 - wide, 0.5 + wide, 0.5 - high, 0.5 + high
    if character in "<>":
        tip = (left, between(0.4, 0.62))
        stroke = [(right - between(0, 0.12), top), tip, (right - between(0, 0.12), bottom)]
        return drawn([[(1 - x if character == ">" else x, y) for x, y in stroke]], chance)
    if character == "=":
        heights = 0.5 + between(0.06, 0.17) * np.array([-1, 1])
        ends = [(left + between(0, 0.08), right - between(0, 0.08), y) for y in heights]
        return drawn([[(a, y), (b, y + between(-0.04, 0.04))] for a, b, y in ends], chance)
    if character == ",":
        x, y, size = between(0.3, 0.7), between(0.6, 0.8), between(0.04, 0.27)
        bend, lean = between(-0.1, 0.3) * size, between(0, 0.7) * size
        return drawn(
            [[(x, y), (x + bend, y + size / 2), (x - lean, y + size)]], chance, between(0.04, 0.08)
        )
    if character == "✓":
        return drawn([[(left, 0.5), (0.42, bottom), (right + 0.1, top - 0.1)]], chance)
    return drawn([[(left, top), (right, bottom)], [(right, top), (left, bottom)]], chance)


def crossing_out(chance: np.random.Generator) -> Pictures:
    """A slash, a cross, a few lines, a scribble, or a box shaded in."""
    between, kind = chance.uniform, chance.integers(5)

    def through(angle: float) -> Stroke:
        reach = between(0.38, 0.6) * np.array([np.cos(angle), np.sin(angle)])
        centre = chance.normal(0.5, 0.04, 2)
        return [tuple(centre - reach), tuple(centre + reach)]

    slope = chance.choice([-1, 1]) * between(0.55, 1.1)
    if kind < 2:
        return drawn([through(slope), through(-slope)][: kind + 1], chance)
    if kind == 2:
        slope = between(-1, 1)
        return drawn(
            [through(slope + between(-0.2, 0.2)) for _ in range(chance.integers(2, 5))], chance
        )
    turns, edge = chance.integers(*((5, 12) if kind == 3 else (16, 40))), between(0.1, 0.28)
    downs = np.linspace(edge, 1 - edge, turns)
    zigzag = [(abs(n % 2 - edge) + between(-0.08, 0.08), y) for n, y in enumerate(downs)]
    return drawn([zigzag if chance.integers(2) else [point[::-1] for point in zigzag]], chance)

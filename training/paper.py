"""Simulated paper: scannable pages are written on, and then scanned or photographed."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageFilter

from training import hands
from training.hands import Pictures
from worksheets.scans.geometry import Projection

_SCALE = 8  # pixels a mm
Slot = Mapping[str, Any]  # as `layout` of the JSON lists them


class Hand:
    """One pupil's writing: these samples of each digit, in one pencil or pen."""

    def __init__(self, digits: Mapping[str, Pictures], chance: np.random.Generator) -> None:
        self._digits, self.chance, self._darkness = digits, chance, chance.uniform(0.45, 0.9)

    def character(self, text: str) -> Pictures:
        if text not in self._digits:
            return hands.sign("," if text == "." else text, self.chance)
        sample: Pictures = self._digits[text][self.chance.integers(len(self._digits[text]))]
        return sample / max(0.3, float(sample.max()))

    def write(self, page: Pictures, box: list[float], ink: Pictures) -> None:
        """Off centre, askew, and not quite the size of the box."""
        x, y, width, height = (_SCALE * n for n in box)
        side = round(min(width, height) * self.chance.uniform(0.85, 1.1))
        picture = Image.fromarray(ink).resize((side, side), Image.Resampling.BILINEAR)
        picture = picture.rotate(self.chance.normal(0, 5), Image.Resampling.BILINEAR)
        off = self.chance.normal(0, 0.05 * side, 2)
        left, top = round(x + (width - side) / 2 + off[0]), round(y + (height - side) / 2 + off[1])
        page[top : top + side, left : left + side] *= 1 - self._darkness * np.asarray(picture)

    def fill(self, page: Pictures, slot: Slot, text: str) -> None:
        """For a line, the text is how far along it the mark goes."""
        x, y, width, height = slot["box"]
        if slot["kind"] == "line":
            stroke = hands.drawn([[(0.5, 0.05), (0.5, 0.95)]], self.chance, 0.06)
            self.write(page, [x + float(text) * width - height / 2, y, height, height], stroke)
        else:
            self.write(page, slot["box"], self.character("✓" if slot["kind"] == "tick" else text))


def blank_page(pdf: bytes, number: int) -> Pictures:
    with pdfium.PdfDocument(pdf) as document:
        bitmap = document[number - 1].render(scale=_SCALE * 25.4 / 72, grayscale=True)
        return np.array(bitmap.to_numpy(), np.float32).reshape(bitmap.height, -1) / 255


def scanned(page: Pictures, chance: np.random.Generator) -> Image.Image:
    """In grey at 150 to 200 dpi: askew, shifted, cut to the paper's size, either way up."""
    picture = Image.fromarray((page * chance.uniform(215, 255)).astype(np.uint8))
    turn = chance.uniform(-3, 3) + 180 * chance.integers(2)
    shift = tuple(chance.uniform(-3, 3, 2) * _SCALE)
    picture = picture.rotate(turn, Image.Resampling.BILINEAR, translate=shift, fillcolor=240)
    share = chance.uniform(0.74, 1)
    picture = picture.resize((round(picture.width * share), round(picture.height * share)))
    return _noisy(picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.8))), chance, 4)


def photographed(page: Pictures, chance: np.random.Generator) -> Image.Image:
    """On a desk, in perspective, bowed, with a shadow across it, and any way up."""
    height, width = page.shape
    across, down = np.linspace(0, 1, width), np.linspace(0, 1, height)[:, None]
    bow = chance.uniform(-1, 1) * _SCALE * np.sin(np.pi * across)
    rows = (np.arange(height)[:, None] + bow.round().astype(int)).clip(0, height - 1)
    slope = chance.uniform(-1, 1, 2)
    edge = np.tanh(6 * (slope[0] * (across - 0.5) + slope[1] * (down - 0.5)))
    light = chance.uniform(170, 240) * (1 - chance.uniform(0.05, 0.2) * (1 + edge))
    picture = Image.fromarray((np.take_along_axis(page, rows, 0) * light).astype(np.uint8))
    corners = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], float)
    seen = (corners - 0.5) * (1 + chance.uniform(0.06, 0.24, (4, 2))) + 0.5
    size = round(width * 1.1), round(height * 1.1)
    picture = picture.transform(
        size,
        Image.Transform.PERSPECTIVE,
        Projection.between(corners * size, seen * (width, height)).matrix.ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=int(chance.integers(30, 140)),
    )
    picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.2)))
    return _noisy(picture.rotate(90 * int(chance.integers(4)), expand=True), chance, 5)


def _noisy(picture: Image.Image, chance: np.random.Generator, most: float) -> Image.Image:
    noise = chance.standard_normal(picture.size[::-1], np.float32) * chance.uniform(1, most)
    return Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))


def as_jpeg(picture: Image.Image) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, "JPEG", quality=70)
    return stream.getvalue()

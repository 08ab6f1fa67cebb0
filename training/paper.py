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

PIXELS_PER_MM = 8
Slot = Mapping[str, Any]  # as `layout` of the JSON lists them


class Hand:
    """A hand is one pupil's writing: these samples of each digit, in one pencil or pen."""

    def __init__(self, digits: Mapping[str, Pictures], rng: np.random.Generator) -> None:
        self._digits = digits
        self.rng = rng
        self.darkness = rng.uniform(0.45, 0.9)

    def character(self, text: str) -> Pictures:
        """Return a picture of a digit or a sign in this hand."""
        if text not in self._digits:
            return hands.draw_sign("," if text == "." else text, self.rng)
        samples = self._digits[text]
        sample: Pictures = samples[self.rng.integers(len(samples))]
        return sample / max(0.3, float(sample.max()))

    def write(self, page: Pictures, box: list[float], ink: Pictures) -> None:
        """Put ink in a box: off centre, askew, and not quite the size of the box."""
        x, y, width, height = (PIXELS_PER_MM * length for length in box)
        side = round(min(width, height) * self.rng.uniform(0.85, 1.1))
        picture = Image.fromarray(ink).resize((side, side), Image.Resampling.BILINEAR)
        picture = picture.rotate(self.rng.normal(0, 5), Image.Resampling.BILINEAR)
        shift_x, shift_y = self.rng.normal(0, 0.05 * side, 2)
        left = round(x + (width - side) / 2 + shift_x)
        top = round(y + (height - side) / 2 + shift_y)
        page[top : top + side, left : left + side] *= 1 - self.darkness * np.asarray(picture)

    def fill(self, page: Pictures, slot: Slot, text: str) -> None:
        """Write an answer in a slot. For a line, the text is how far along it the mark goes."""
        x, y, width, height = slot["box"]
        if slot["kind"] == "line":
            stroke = hands.draw_strokes([[(0.5, 0.05), (0.5, 0.95)]], self.rng, width=0.06)
            self.write(page, [x + float(text) * width - height / 2, y, height, height], stroke)
        else:
            self.write(page, slot["box"], self.character("✓" if slot["kind"] == "tick" else text))


def blank_page(pdf: bytes, number: int) -> Pictures:
    """Render a page of a PDF, counted from 1, with 0 for black and 1 for white."""
    with pdfium.PdfDocument(pdf) as document:
        bitmap = document[number - 1].render(scale=PIXELS_PER_MM * 25.4 / 72, grayscale=True)
        return np.array(bitmap.to_numpy(), np.float32).reshape(bitmap.height, -1) / 255


def simulate_scan(page: Pictures, rng: np.random.Generator) -> Image.Image:
    """Scan a page in grey at 150 to 200 dpi: askew, shifted, cut to its size, either way up."""
    picture = Image.fromarray((page * rng.uniform(215, 255)).astype(np.uint8))
    turn = rng.uniform(-3, 3) + 180 * rng.integers(2)
    shift = tuple(rng.uniform(-3, 3, 2) * PIXELS_PER_MM)
    picture = picture.rotate(turn, Image.Resampling.BILINEAR, translate=shift, fillcolor=240)
    share = rng.uniform(0.74, 1)
    picture = picture.resize((round(picture.width * share), round(picture.height * share)))
    picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 0.8)))
    return _add_noise(picture, rng, most=4)


def simulate_photo(page: Pictures, rng: np.random.Generator) -> Image.Image:
    """Photograph a page on a desk: in perspective, bowed, under a shadow, and any way up."""
    height, width = page.shape
    across = np.linspace(0, 1, width)
    down = np.linspace(0, 1, height)[:, None]
    bow = rng.uniform(-1, 1) * PIXELS_PER_MM * np.sin(np.pi * across)
    rows = (np.arange(height)[:, None] + bow.round().astype(int)).clip(0, height - 1)
    slope_x, slope_y = rng.uniform(-1, 1, 2)
    shadow = np.tanh(6 * (slope_x * (across - 0.5) + slope_y * (down - 0.5)))
    light = rng.uniform(170, 240) * (1 - rng.uniform(0.05, 0.2) * (1 + shadow))
    picture = Image.fromarray((np.take_along_axis(page, rows, 0) * light).astype(np.uint8))
    corners = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], float)
    seen = (corners - 0.5) * (1 + rng.uniform(0.06, 0.24, (4, 2))) + 0.5
    size = round(width * 1.1), round(height * 1.1)
    projection = Projection.between(corners * size, seen * (width, height))
    picture = picture.transform(
        size,
        Image.Transform.PERSPECTIVE,
        projection.matrix.ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=int(rng.integers(30, 140)),
    )
    picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.2)))
    picture = picture.rotate(90 * int(rng.integers(4)), expand=True)
    return _add_noise(picture, rng, most=5)


def _add_noise(picture: Image.Image, rng: np.random.Generator, most: float) -> Image.Image:
    noise = rng.standard_normal((picture.height, picture.width), np.float32) * rng.uniform(1, most)
    return Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))


def as_jpeg(picture: Image.Image) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, "JPEG", quality=70)
    return stream.getvalue()

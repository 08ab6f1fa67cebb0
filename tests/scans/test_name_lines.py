"""Two pictures of one name line, and the name lines of two copies."""

from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.scans.pile import digits
from training import paper
from worksheets.basics.picture import PIXELS_PER_MM, Picture
from worksheets.basics.resources import FONTS
from worksheets.scans.name_lines import is_same_writing

HEIGHT, WIDTH = 12 * PIXELS_PER_MM, 60 * PIXELS_PER_MM


def name_line(ink, shift=(0, 0)):
    grey = np.roll(ink, shift, axis=(0, 1))
    grey[-2 * PIXELS_PER_MM] = 60
    return Picture.from_pixels(grey.astype(np.uint8).tobytes(), WIDTH, WIDTH)


@cache
def written(text, seed):
    page = np.ones((12 * 8, 60 * 8), np.float32)
    hand = paper.Hand(digits(), np.random.default_rng(seed))
    for index, letter in enumerate(text):
        hand.write(page, [5 + 7 * index, 2, 7, 8], hand.character(letter))
    return np.asarray(Image.fromarray((255 * page).astype(np.uint8)).resize((WIDTH, HEIGHT)))


def printed(text):
    image = Image.new("L", (WIDTH, HEIGHT), 255)
    font = ImageFont.truetype(FONTS / "SourceSans3-Bold.ttf", 20)
    ImageDraw.Draw(image).text((10, 18), text, font=font)
    return np.asarray(image)


def test_a_name_is_known_again_when_shifted_and_fainter():
    ink = written("2358", seed=1)
    assert is_same_writing(name_line(ink), name_line(255 - 0.7 * (255 - ink), shift=(-2, 6)))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (lambda: written("2358", seed=1), lambda: written("2358", seed=2)),
        (lambda: printed("Alexandra (1)"), lambda: printed("Alexandra (2)")),
        (lambda: printed(""), lambda: printed("")),
    ],
    ids=["one name in two hands", "namesakes", "no names"],
)
def test_two_copies_are_never_taken_for_one(one, other):
    assert not is_same_writing(name_line(one()), name_line(other()))

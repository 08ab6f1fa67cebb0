"""Scannable pages, filled in with drawn digits."""

from functools import cache

import numpy as np
from PIL import Image

from training import paper
from training.shapes import draw_digit


@cache
def digits():
    """Of a few drawn shapes, the one that is most like the others."""
    chance, found = np.random.default_rng(99), {}
    for digit in range(10):
        shapes = np.array([draw_digit(digit, chance) for _ in range(20)])
        found[str(digit)] = shapes[[(shapes * shapes.mean(0)).sum(axis=(1, 2)).argmax()]]
    return found


def filled(bundle, text=lambda slot, _: slot["answer"]):
    """Each page that has slots, with what `text` gives for a slot and its place in its answer."""
    hand = paper.Hand(digits(), np.random.default_rng(1))
    for layout in bundle.as_json()["layout"]:
        page, before = paper.blank_page(bundle.files[0].data, layout["page"]), []
        for slot in layout["slots"]:
            owner = slot["item"], slot["ship"]
            written = text(slot, before.count(owner))
            before.append(owner)
            if written and slot["kind"] != "text":
                hand.fill(page, slot, written)
        yield page


def picture(page):
    return Image.fromarray((255 * page).astype(np.uint8))


def ships(*numbers):
    return lambda slot, at: "" if slot["ship"] is None else numbers[slot["ship"]][at]

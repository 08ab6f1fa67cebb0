"""What happens to a sheet between the pupil's desk and the reader. Each gives the picture of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from training import hands, paper
from training.hands import Pictures
from training.paper import PIXELS_PER_MM, Hand
from training.pupils import Answer

_PENS = ((205, 35, 45), (225, 60, 110), (180, 30, 30), (25, 140, 70))  # three reds and a green


class Work(NamedTuple):
    page: Pictures
    hand: Hand
    answers: Sequence[Answer]


def _layer(work: Work, draw: Callable[[Pictures, Answer], None]) -> Pictures:
    """Return ink that is drawn apart from the page, at the strength of its darkest stroke."""
    layer = np.ones_like(work.page)
    for answer in work.answers:
        draw(layer, answer)
    return (1 - layer) / max(1e-6, 1 - float(layer.min()))


def _blurred(ink: Pictures, radius: float) -> Pictures:
    picture = Image.fromarray((255 * ink).astype(np.uint8))
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def _write_key(work: Work, layer: Pictures, answer: Answer) -> None:
    for slot in answer.slots:
        if slot["answer"]:
            work.hand.fill(layer, slot, slot["answer"])


def rubbed_out(work: Work) -> Image.Image:
    """Blank answers were right before the rubber, and others had one digit more."""
    hand = work.hand

    def draw(layer: Pictures, answer: Answer) -> None:
        if answer.mark == "blank":
            _write_key(work, layer, answer)
        elif answer.slots[-1]["kind"] == "digit" and hand.rng.random() < 0.4:
            hand.fill(layer, answer.slots[-1], str(hand.rng.integers(10)))

    traces = _blurred(_layer(work, draw), 0.8) * hand.darkness * hand.rng.uniform(0.1, 0.3)
    return paper.simulate_scan(work.page * (1 - traces), hand.rng)


def streaked(work: Work) -> Image.Image:
    """Dust in the feeder draws lines down the page. Some scanners then straighten the page."""
    rng = work.hand.rng
    scan = np.asarray(paper.simulate_scan(work.page, rng), np.float32)
    columns = np.arange(scan.shape[1])
    for centre in rng.uniform(0.3, 0.75, 2) * len(columns):
        scan *= 1 - rng.uniform(0.15, 0.6) * np.exp(
            -(((columns - centre) / rng.uniform(0.8, 2)) ** 2)
        )
    picture = Image.fromarray(scan.astype(np.uint8))
    turn = rng.uniform(-1.5, 1.5) * rng.integers(2)
    return picture.rotate(turn, Image.Resampling.BILINEAR, fillcolor=240)


def showing_through(work: Work) -> Image.Image:
    """The back of thin paper has a sheet like this one."""
    rng = work.hand.rng
    shift = rng.integers(-15 * PIXELS_PER_MM, 15 * PIXELS_PER_MM, 2)
    back = np.roll(1 - work.page[:, ::-1], tuple(shift), axis=(0, 1))
    page = work.page * (1 - _blurred(back, 1.2) * rng.uniform(0.08, 0.22))
    return paper.simulate_scan(page, rng)


def in_shadow(work: Work) -> Image.Image:
    """The phone throws a sharp shadow, which ends in the middle of the page."""
    rng = work.hand.rng
    height, width = work.page.shape
    shade = Image.new("L", (width, height))
    corners = np.array([(0.3, 0.4), (0.75, 0.4), (0.75, 1.3), (0.3, 1.3)])
    corners = (corners + rng.uniform(-0.15, 0.15, (4, 2))) * (width, height)
    ImageDraw.Draw(shade).polygon([tuple(corner) for corner in corners], fill=255)
    shadow = _blurred(np.asarray(shade, np.float32) / 255, rng.uniform(2, 12))
    return paper.simulate_photo(work.page * (1 - rng.uniform(0.25, 0.55) * shadow), rng)


def corrected(work: Work) -> Image.Image:
    """The teacher fills in the blanks, ticks what is right and strikes out what is wrong."""
    hand = work.hand

    def draw(layer: Pictures, answer: Answer) -> None:
        if answer.mark == "blank":
            _write_key(work, layer, answer)
        elif answer.mark == "right":
            hand.write(layer, answer.slots[-1]["box"], hands.draw_sign("✓", hand.rng))
        else:
            stroke = hands.draw_strokes([[(0.1, 0.9), (0.9, 0.1)]], hand.rng, width=0.05)
            hand.write(layer, answer.slots[0]["box"], stroke)

    pen = np.array(_PENS[hand.rng.integers(len(_PENS))], np.float32) / 255
    ink = _layer(work, draw)
    seed = hand.rng.integers(2**32)
    channels = [
        paper.simulate_scan(work.page * (1 - ink * (1 - share)), np.random.default_rng(seed))
        for share in pen
    ]
    return Image.merge("RGB", channels)


def written_beside(work: Work) -> Image.Image:
    """What is blank stands to the right of its boxes."""
    page = work.page.copy()
    for answer in work.answers:
        x, y, width, height = answer.slots[-1]["box"]
        if answer.mark == "blank" and answer.slots[-1]["kind"] == "digit":
            for position, text in enumerate(
                filter(None, (slot["answer"] for slot in answer.slots))
            ):
                box = [x + width + 2 + 5 * position, y + 1, 8, height - 2]
                work.hand.write(page, box, work.hand.character(text))
    return paper.simulate_scan(page, work.hand.rng)


def foot_cut_off(work: Work) -> Image.Image:
    """A4 is scanned at the length of Letter."""
    return paper.simulate_scan(work.page[: 276 * PIXELS_PER_MM], work.hand.rng)


def corners_folded(work: Work) -> Image.Image:
    """Any two corner marks are hidden."""
    rng = work.hand.rng
    page = work.page.copy()
    side = 24 * PIXELS_PER_MM
    ends = (slice(0, side), slice(-side, None))
    for corner in rng.choice(4, 2, replace=False):
        page[ends[corner // 2], ends[corner % 2]] = 0.9
    return (paper.simulate_photo if rng.integers(2) else paper.simulate_scan)(page, rng)


def creased(work: Work) -> Image.Image:
    """The sheet was folded across, and is photographed with the fold standing up."""
    rng = work.hand.rng
    height, width = work.page.shape
    down, across = np.linspace(0, 1, height)[:, None], np.linspace(-1, 1, width)
    fold = rng.uniform(0.35, 0.65)
    lift = np.minimum(down / fold, (1 - down) / (1 - fold)) * rng.choice([-1, 1])
    rows = down * (height - 1) + lift * rng.uniform(-7, 7) * PIXELS_PER_MM
    columns = (across * (1 + lift * rng.uniform(0.02, 0.06)) + 1) / 2 * (width - 1)
    bent = work.page[
        rows.round().astype(int).clip(0, height - 1), columns.round().astype(int).clip(0, width - 1)
    ]
    return paper.simulate_photo(bent * np.where(down > fold, 0.88, 1), rng)


def mirrored(work: Work) -> Image.Image:
    return ImageOps.mirror(paper.simulate_photo(work.page, work.hand.rng))


MISHAPS: dict[str, Callable[[Work], Image.Image]] = {
    "rubbed out": rubbed_out,
    "streaked": streaked,
    "showing through": showing_through,
    "in shadow": in_shadow,
    "corrected in colour": corrected,
    "written beside": written_beside,
    "foot cut off": foot_cut_off,
    "corners folded": corners_folded,
    "creased": creased,
    "mirrored": mirrored,
}

"""Read the boxes of a page together, since they are all in one pupil's pencil and hand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from worksheets.marking.doubt import EMPTY, Choices
from worksheets.scans import network
from worksheets.scans.network import CLASSES, Floats

_NO_INK = 0.07
_DARKEST_PIXELS = 6  # that say how dark a box's writing is
_FAINTEST_PENCIL = 0.27
# As shares of the pencil: what is fainter was rubbed out or shows through, and what is darker was
# written. In between it may be either.
_SURELY_A_TRACE = 0.38
_SURELY_WRITTEN = 0.5
_DARKEST_TRACE = 0.19  # since a pupil may change from a pen to a light pencil
_TRACE_STEEPNESS = 70
_QUICK_STROKE = 0.65  # how dark a tick, a sign or a comma may be, beside a digit
_LEAST_ODDS = 1e-4

_DIGITS = 10  # the first of the classes
_TELLING_LIKENESS = 0.55  # at which one other box doubles the odds of its own digit
_LIKENESS_WEIGHT = 12


class WrittenBox(NamedTuple):
    """This is a box for a digit or a sign."""

    picture: Floats
    is_sign: bool
    sharpness: float  # of its printed lines, against those of the rest of the page
    is_mostly_colour: bool  # so what is left may be the rim of a teacher's stroke

    @property
    def darkness(self) -> float:
        darkness = darkness_of(self.picture[network.INSIDE, network.INSIDE]) / self.sharpness
        return darkness / 2 if self.is_mostly_colour else darkness


def darkness_of(ink: Floats) -> float:
    """Return how dark the strokes in some ink are. A speck is too small to count for much."""
    return float(np.sort(ink, axis=None)[-_DARKEST_PIXELS:].mean())


def find_pencil(darknesses: Sequence[float]) -> float:
    """Return how dark a pupil writes, from the boxes that are not far below the darkest few."""
    ranked = sorted(darknesses, reverse=True)
    dark = ranked[min(2, len(ranked) // 4)] if ranked else 0
    written = [darkness for darkness in ranked if darkness > max(0.5 * dark, _NO_INK)]
    return max(written[len(written) // 2] if written else 0, _FAINTEST_PENCIL)


def odds_of_writing(darkness: float, pencil: float, is_quick_stroke: bool) -> float:
    """Return the odds that strokes so dark are the pupil's writing, and not a trace."""
    share = darkness / pencil / (_QUICK_STROKE if is_quick_stroke else 1)
    surely_a_trace = min(_SURELY_A_TRACE, _DARKEST_TRACE / pencil)
    beyond_doubt = share - min(max(share, surely_a_trace), _SURELY_WRITTEN)
    return float(np.exp(_TRACE_STEEPNESS * min(beyond_doubt, 1)))


def read_boxes(boxes: Sequence[WrittenBox], pencil: float) -> list[Choices]:
    """Return what each box may hold, likeliest first, each with its odds against the likeliest."""
    darknesses = [box.darkness for box in boxes]
    inked = [
        index
        for index, darkness in enumerate(darknesses)
        if darkness > _NO_INK and odds_of_writing(darkness, pencil, True) > _LEAST_ODDS
    ]
    readings: list[Choices] = [[(EMPTY, 1)] for _ in boxes]
    if not inked:
        return readings
    pictures = np.array([boxes[index].picture for index in inked])
    is_sign = np.array([boxes[index].is_sign for index in inked])
    chances = _in_this_hand(*network.classify_boxes(pictures, is_sign))
    for index, box_chances in zip(inked, chances, strict=True):
        is_quick_stroke = boxes[index].is_sign or CLASSES[box_chances.argmax()] == ","
        odds = odds_of_writing(darknesses[index], pencil, is_quick_stroke)
        box_chances[CLASSES.index("")] += box_chances.max() / odds
        readings[index] = _likely_classes(box_chances)
    return readings


def _in_this_hand(chances: Floats, shapes: Floats) -> Floats:
    """Favour the digit whose clear examples on the page look most like each box.

    So a narrow 7 is told from a 1 by the pupil's other 7s and 1s.
    """
    likeness = shapes @ shapes.T
    np.fill_diagonal(likeness, -1)
    digit_chances = chances[:, :_DIGITS]
    resemblance = np.exp(_LIKENESS_WEIGHT * (likeness - _TELLING_LIKENESS))
    weighed = digit_chances * (1 + resemblance @ digit_chances**2)
    # Whether it is a digit at all stays as the network says.
    share = digit_chances.sum(axis=1) / np.maximum(weighed.sum(axis=1), 1e-30)
    return np.hstack([weighed * share[:, None], chances[:, _DIGITS:]])


def _likely_classes(chances: Floats) -> Choices:
    odds_by_class = dict(zip(CLASSES, (chances / chances.max()).tolist(), strict=True))
    likely = [name for name, odds in odds_by_class.items() if odds > _LEAST_ODDS]
    likely.sort(key=lambda name: -odds_by_class[name])
    return [(name or EMPTY, odds_by_class[name]) for name in likely]

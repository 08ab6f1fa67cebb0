"""Read handwriting with care. A doubt is another plausible reading that would matter.

The reading never depends on the key, but the doubt does. A mistake is seldom misread into the one
right answer, while one misread digit makes a mistake of a right one.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

# What one box may hold, the likeliest first, each with its odds against that.
Choices = Sequence[tuple[str, float]]

EMPTY = " "
STRUCK = "?"  # struck out
_LIKELY_STRUCK = 0.2  # the odds from which a box counts as struck out
_ANY_CHARACTER = (EMPTY, *"0123456789")
_MOST_READINGS = 500


class Verdict(NamedTuple):
    """A verdict is what follows from one reading."""

    is_good: bool  # a right answer, or a legal ship
    detail: Hashable = None  # which tells one bad verdict from another
    is_usual_mistake: bool = False


class Thresholds(NamedTuple):
    """These are the least odds at which a rival reading raises a doubt."""

    good_against_bad: float  # the rival is good, and the likeliest reading is not
    usual_mistake: float  # the likeliest is good, and the rival is a known mistake
    other: float

    def least_odds(self, likeliest: Verdict, rival: Verdict) -> float:
        if rival.is_good:
            return self.good_against_bad
        return self.usual_mistake if likeliest.is_good and rival.is_usual_mistake else self.other


# They were chosen on writers whom the reader was not trained on.
FOR_A_MARK = Thresholds(good_against_bad=0.003, usual_mistake=0.05, other=0.5)
FOR_A_SHIP = Thresholds(good_against_bad=0.01, usual_mistake=0.2, other=0.2)


class Reading(NamedTuple):
    """A reading is the likeliest text of each slot, and whether that is in doubt."""

    texts: list[str]
    is_doubtful: bool


def read_slots(
    slots: Sequence[Sequence[Choices]],
    judge: Callable[[list[str]], Verdict],
    thresholds: Thresholds,
) -> Reading:
    """Read the slots, with a doubt if a rival reading with another verdict is likely enough.

    What is struck out is always in doubt: its correction may stand outside the boxes.
    """
    cells = [choices for slot in slots for choices in slot]
    slot_bounds = list(pairwise(accumulate(map(len, slots), initial=0)))

    def slot_texts(characters: Sequence[str]) -> list[str]:
        return ["".join(characters[start:end]) for start, end in slot_bounds]

    likeliest = [_likeliest_character(choices) for choices in cells]
    texts = slot_texts(likeliest)
    if any(dict(choices).get(STRUCK, 0) >= _LIKELY_STRUCK for choices in cells):
        return Reading([text.replace(STRUCK, EMPTY) for text in texts], is_doubtful=True)
    verdict = judge(texts)
    least_odds = thresholds.usual_mistake if verdict.is_good else thresholds.good_against_bad
    rivals = islice(_plausible_readings(cells, least_odds), 1, None)
    for count, (characters, odds) in enumerate(rivals):
        rival = judge(slot_texts(characters))
        differs = (rival.is_good, rival.detail) != (verdict.is_good, verdict.detail)
        if count == _MOST_READINGS or (differs and odds >= thresholds.least_odds(verdict, rival)):
            return Reading(texts, is_doubtful=True)
    return Reading(texts, is_doubtful=False)


def _likeliest_character(choices: Choices) -> str:
    character, _odds = choices[0]
    return character


def _plausible_readings(
    cells: Sequence[Choices], least_odds: float
) -> Iterator[tuple[tuple[str, ...], float]]:
    """Yield each way to read the cells whose odds, multiplied together, reach `least_odds`."""
    if not cells:
        yield (), 1
        return
    for character, character_odds in cells[0]:
        meanings = _ANY_CHARACTER if character == STRUCK else (character,)
        odds = character_odds / len(meanings)
        if odds >= least_odds:
            for meaning in meanings:
                for rest, rest_odds in _plausible_readings(cells[1:], least_odds / odds):
                    yield (meaning, *rest), odds * rest_odds

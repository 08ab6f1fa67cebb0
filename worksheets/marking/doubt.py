"""Read handwriting with care. A doubt is another plausible reading that would matter.

The reading itself never depends on the key, and neither does what counts as plausible.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

# What one box may hold, the likeliest first, each with its odds against that.
Choices = Sequence[tuple[str, float]]

EMPTY = " "
STRUCK = "?"  # struck out
# The least odds that count as plausible, chosen on writers whom the reader was not trained on.
# A mark goes into the book, where a ship's verdict is only advice.
LEAST_ODDS_FOR_A_MARK = 0.01
LEAST_ODDS_FOR_A_SHIP = 0.05
_ANY_CHARACTER = (EMPTY, *"0123456789")
_MOST_READINGS = 500


class Reading(NamedTuple):
    """A reading is the likeliest text of each slot, and whether that is in doubt."""

    texts: list[str]
    is_doubtful: bool


def read_slots(
    slots: Sequence[Sequence[Choices]], verdict: Callable[[list[str]], Hashable], least_odds: float
) -> Reading:
    """Read the slots, with a doubt if another plausible reading would get another verdict.

    What is struck out is always in doubt: its correction may stand outside the boxes.
    """
    cells = [choices for slot in slots for choices in slot]
    slot_bounds = list(pairwise(accumulate(map(len, slots), initial=0)))

    def slot_texts(characters: Sequence[str]) -> list[str]:
        return ["".join(characters[start:end]) for start, end in slot_bounds]

    likeliest = [_likeliest_character(choices) for choices in cells]
    texts = slot_texts(likeliest)
    if STRUCK in likeliest:
        return Reading([text.replace(STRUCK, EMPTY) for text in texts], is_doubtful=True)
    readings = list(islice(_plausible_readings(cells, least_odds), _MOST_READINGS + 1))
    likeliest_verdict = verdict(slot_texts(likeliest))
    differs = any(verdict(slot_texts(other)) != likeliest_verdict for other in readings[1:])
    return Reading(texts, is_doubtful=differs or len(readings) > _MOST_READINGS)


def _likeliest_character(choices: Choices) -> str:
    character, _odds = choices[0]
    return character


def _plausible_readings(cells: Sequence[Choices], least_odds: float) -> Iterator[tuple[str, ...]]:
    """Yield each way to read the cells whose odds, multiplied together, reach `least_odds`."""
    if not cells:
        yield ()
        return
    for character, odds in cells[0]:
        if odds >= least_odds:
            meanings = _ANY_CHARACTER if character == STRUCK else (character,)
            for meaning in meanings:
                for rest in _plausible_readings(cells[1:], least_odds / odds):
                    yield (meaning, *rest)

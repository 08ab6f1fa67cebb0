"""Reading handwriting with care: a doubt is another plausible reading that would matter.

The reading itself never depends on the key, and neither does what counts as plausible.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

# What one box may hold, the likeliest first, each with its odds against that.
Choices = Sequence[tuple[str, float]]

EMPTY, STRUCK = " ", "?"
# The least odds that count as plausible, chosen on writers whom the reader was not trained on.
# A mark goes into the book, where a ship's verdict is only advice.
FOR_A_MARK, FOR_A_SHIP = 0.01, 0.05
_ANY = (EMPTY, *"0123456789")
_MOST_READINGS = 500


class Reading(NamedTuple):
    held: list[str]  # by each slot
    is_doubtful: bool


def read_slots(
    slots: Sequence[Sequence[Choices]], verdict: Callable[[list[str]], Hashable], plausible: float
) -> Reading:
    """What is struck out is always in doubt: its correction may stand outside the boxes."""
    ends = list(accumulate(map(len, slots)))
    cells = [choices for slot in slots for choices in slot]

    def joined(characters: Sequence[str]) -> list[str]:
        return [
            "".join(characters[end - len(slot) : end])
            for slot, end in zip(slots, ends, strict=True)
        ]

    best = [choices[0][0] for choices in cells]
    if STRUCK in best:
        return Reading([text.replace(STRUCK, EMPTY) for text in joined(best)], True)
    readings = list(islice(_readings(cells, plausible), _MOST_READINGS + 1))
    first = verdict(joined(best))
    differs = any(verdict(joined(other)) != first for other in readings[1:])
    return Reading(joined(best), differs or len(readings) > _MOST_READINGS)


def _readings(cells: Sequence[Choices], least: float) -> Iterator[tuple[str, ...]]:
    if not cells:
        yield ()
        return
    for character, own in cells[0]:
        if own >= least:
            for meant in _ANY if character == STRUCK else [character]:
                yield from ((meant, *rest) for rest in _readings(cells[1:], least / own))

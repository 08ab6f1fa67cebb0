"""These helpers serve the types that build a number from so many of each place."""

from collections.abc import Hashable, Sequence
from typing import Any

from worksheets.basics.numbers import Number
from worksheets.basics.text import fold
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.place_words import counts_text
from worksheets.exercises.question import Question
from worksheets.exercises.type_helpers.numerals import Count, total_of
from worksheets.wording import Wording


class CountingQuestion(Question[Number]):
    """The pupil is given a count of each of some places, and finds their total."""

    shown_by = frozenset({Form.FIGURES, Form.SPOKEN})

    parts: tuple[Count, ...]

    @property
    def answer(self) -> Number:
        return total_of(self.parts)

    @property
    def identity(self) -> Hashable:
        return self.answer

    @property
    def needs_exchange(self) -> bool:
        """Return whether some place has ten or more."""
        return any(count > 9 for count, _ in self.parts)

    def meanings(self, text: str, words: Wording) -> Sequence[Any] | None:
        """The question's `2 millions and 3 thousands` sounds like a number, but is no answer."""
        if fold(text) == fold(self.describe_parts(words)):
            return []
        return super().meanings(text, words)

    def parts_from_largest(self) -> list[Count]:
        return sorted(self.parts, key=_place_of, reverse=True)

    def describe_parts(self, words: Wording) -> str:
        """Return a text like `3 hundreds and 14 tens`."""
        return counts_text(self.parts, words)


def _place_of(part: Count) -> int:
    _, place = part
    return place


def draw_count(draw: Draw[Q], place: int, most: int = 9) -> Count:
    """Draw from 1 to `most` of a place, as far as the ceiling lets."""
    if place == draw.spec.digits - 1:
        most = min(most, draw.spec.top_digit)
    return draw.dice.between(1, most), place


def with_ten_more(counts: Sequence[Count], index: int, draw: Draw[Q]) -> list[Count]:
    """Replace one count by one from 10 to 14, which is few enough to count in a picture."""
    _, place = counts[index]
    changed = list(counts)
    changed[index] = (draw.dice.between(10, 14), place)
    return changed


def leaves_place_empty(draw: Draw[Q]) -> bool:
    """Decide whether a picture lacks a place: one in three at step 1, and two at step 2.

    With only two places, it is one in three fewer.
    """
    spec = draw.spec
    chances = spec.step - 1 if spec.length == 2 else spec.step
    return draw.shape_dice.below(3) < chances

"""What the types share that build a number from so many of each place."""

from collections.abc import Hashable, Sequence

from worksheets.basics.numbers import Number
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import Question
from worksheets.exercises.type_helpers.numerals import Count, total_of
from worksheets.wording import Wording


class Counted(Question[Number]):
    parts: tuple[Count, ...]

    @property
    def answer(self) -> Number:
        return total_of(self.parts)

    @property
    def identity(self) -> Hashable:
        return self.answer

    def listed(self, words: Wording) -> str:
        """`3 hundreds and 14 tens`."""
        return words.listed(words.counted(*part) for part in self.parts)

    def without_exchange(self) -> Number | None:
        """What is left if ten of a place are dropped, and not carried."""
        is_due = any(count > 9 for count, _ in self.parts)
        return total_of((count % 10, place) for count, place in self.parts) if is_due else None


def counts_for(draw: Draw[Q], places: Sequence[int], most: int = 9) -> list[Count]:
    """From 1 to `most` of each place, as far as the ceiling lets."""
    top = draw.spec.digits - 1
    highs = (min(most, draw.spec.top_digit) if place == top else most for place in places)
    return [(draw.dice.between(1, high), place) for high, place in zip(highs, places, strict=True)]


def with_ten_more(counts: Sequence[Count], index: int, draw: Draw[Q]) -> list[Count]:
    """From 10 to 14 of one place: few enough to count in a picture."""
    return [*counts[:index], (draw.dice.between(10, 14), counts[index][1]), *counts[index + 1 :]]

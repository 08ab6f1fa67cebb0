"""An example gives a reminder its numbers, which suit the exercise that it stands above."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from worksheets.basics.numbers import Number, insert_point
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.reminders.pictures import Picture

# The first digits of an example, in the order in which they are tried. They are small enough to
# draw as blocks, and none repeats, so that a phrase can speak of "the 4".
OPENINGS = ("245", "253", "345", "362", "236", "264", "374", "273", "452", "463", "574", "672")
_LATER_DIGITS = "72681934"


class Setting(NamedTuple):
    """A setting is all that an example depends on."""

    spec: QuestionSpec
    type_name: str = ""
    place: int | None = None  # that the exercise rounds to or brackets by
    opening: str = OPENINGS[0]

    def digits(self, length: int) -> str:
        """Return so many digits, none of them 0, that start below the ceiling."""
        first = min(int(self.opening[0]), self.spec.top_digit)
        later = cycle(digit for digit in _LATER_DIGITS if digit not in self.opening)
        return f"{first}{self.opening[1:]}{''.join(islice(later, length))}"[:length]

    @property
    def whole(self) -> int:
        return int(self.digits(self.spec.digits))

    @property
    def number(self) -> Number:
        """Return a number with all the sheet's digits and decimals."""
        return insert_point(self.digits(self.spec.length), self.spec.decimals)

    @property
    def sparse(self) -> int:
        """Return a whole number with a 0 after its first digit, and at most three that are not."""
        first, second, third = list(self.digits(3))
        length = self.spec.digits
        gap = "00" if length > 5 else ""
        return int(f"{first}0{second}{gap}{third}".ljust(length, "0")[:length])


class Example(NamedTuple):
    """An example fills a phrase of its skill, and says what to draw beside it."""

    facts: Mapping[str, Number | str]
    picture: Picture
    numbers: Sequence[Number]  # that no question should use
    key_facts: Sequence[str] = ()  # to print in bold
    phrase: str = "remember"
    more: Sequence[str] = ()  # phrases of `skills.box` that follow it


def only_place(place: int) -> range:
    return range(place, place + 1)

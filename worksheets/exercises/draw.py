"""A question is drawn from two things: the teacher's wishes, and chance."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import Number, insert_point

T = TypeVar("T")
Q = TypeVar("Q")

# A printed code freezes the way in which its questions were drawn, so a better draw takes the next
# generator. Codes of kinds 2, 3 and 5 use generators 1, 2 and 3.
FIRST_GENERATOR = 1
SECOND_GENERATOR = 2
NEWEST_GENERATOR = 3

_AGE_OF_DIVIDING = 8


class QuestionSpec(NamedTuple):
    """A spec is all that the questions of one exercise depend on, apart from chance."""

    digits: int  # of the whole part
    step: int
    ceiling: int | None = None  # numbers of full length stay below it
    language: str = "en"
    traditional: bool = False  # French spelling
    generator: int = NEWEST_GENERATOR
    decimals: int = 0
    falling: bool = False  # order from the largest
    age: int | None = None  # of the pupils, if the sheet is for a grade

    @property
    def length(self) -> int:
        """Return the count of digits on both sides of the decimal mark."""
        return self.digits + self.decimals

    @property
    def limit(self) -> int:
        """Return the number that all others stay below."""
        return self.ceiling or int(10**self.digits)

    @property
    def top_digit(self) -> int:
        """Return the largest first digit that a number of full length may have."""
        return int(str(self.ceiling)[0]) - 1 if self.ceiling else 9

    @property
    def is_youngest(self) -> bool:
        """Return whether the pupils are too young to divide, or to read a sum of products."""
        return self.age is not None and self.age < _AGE_OF_DIVIDING

    def to_number(self, digits: str) -> Number:
        """Turn drawn digits into a number, with the last of them as its decimals."""
        return insert_point(digits, self.decimals)

    def allows(self, digits: str) -> bool:
        """Return whether drawn digits make a number below the ceiling."""
        return not self.ceiling or self.to_number(digits) < self.ceiling


@dataclass(slots=True)
class Draw(Generic[Q]):
    """A draw is one try at one question."""

    spec: QuestionSpec
    index: int  # of the question in its exercise
    earlier: Sequence[Q]  # the questions before it on this sheet
    dice: Dice  # this version's own chance: the digits
    shape_dice: Dice  # the same in every version: lengths, zeros and traps
    is_free: Callable[[str], bool]  # whether a number may still be used; ask before costly work
    rota: str  # names the order in which `in_turn` goes through its options

    def in_turn(self, options: Iterable[T], every: int = 1) -> T:
        """Return the option whose turn it is, so that all come up before any repeats.

        The turn passes on after `every` questions, and is the same in all versions.
        """
        choices = list(options)
        lap, position = divmod(self.index // every, len(choices))
        return choices[_lap_order(self.rota, len(choices), lap)[position]]

    def number(self, length: int, zeros: Iterable[int] = ()) -> str:
        """Draw digits with a 0 in just the places `zeros`, where place 0 is the last digit."""
        top_digit = self.spec.top_digit if length == self.spec.length else 9
        digits = [self.dice.between(1, top_digit)]
        digits += [self.dice.between(1, 9) for _ in range(length - 1)]
        for place in zeros:
            digits[length - 1 - place] = 0
        return "".join(map(str, digits))

    def zero_places(self, length: int, count: int) -> list[int]:
        """Draw `count` places for zeros, from any but the first digit's."""
        return self.shape_dice.shuffled(range(length - 1))[:count]


# Cached, because every try at every version asks for the same order.
@lru_cache(maxsize=256)
def _lap_order(rota: str, count: int, lap: int) -> list[int]:
    """Return the order in which `count` options come up in one lap of a rota."""
    return Dice(rota, count, lap).shuffled(range(count))

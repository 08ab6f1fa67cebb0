"""What an exercise type is: a way to draw an item, and a way to show it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from worksheets.basics.dice import Dice
from worksheets.exercises.views import View
from worksheets.wording import Wording

T = TypeVar("T")


class Ask(NamedTuple):
    """All that the items of one exercise depend on, apart from chance."""

    digits: int
    step: int
    ceiling: int | None = None  # numbers of full length stay below it
    language: str = "en"
    traditional: bool = False  # French spelling

    @property
    def top_digit(self) -> int:
        """The largest first digit of a number of full length."""
        return int(str(self.ceiling)[0]) - 1 if self.ceiling else 9

    def allows(self, number: str) -> bool:
        return not self.ceiling or int(number) < self.ceiling


class Item(NamedTuple):
    given: dict[str, Any]
    answer: Any
    wrong: Any  # the usual wrong answer; None if the misconception gives the right one
    numbers: tuple[str, ...]  # those that it shows or asks for: no other item should use them
    detail: str = ""  # tells apart two items about the same first number

    @property
    def identity(self) -> tuple[str, str]:
        return self.numbers[0], self.detail


@dataclass(frozen=True)
class Draw:
    """One try at one item."""

    ask: Ask
    index: int
    earlier: Sequence[Item]  # on this sheet
    dice: Dice  # this version's own chance: the digits
    shape: Dice  # the same in every version: lengths, zeros and traps
    wants: Callable[[str], bool]  # whether a number is still free; ask before costly work
    rota: str  # names the order in which `turn` goes through its options

    def turn(self, options: Iterable[T], every: int = 1) -> T:
        """Each option in turn, so that all come up before any repeats. The same in all versions."""
        choices = list(options)
        lap, position = divmod(self.index // every, len(choices))
        return Dice(self.rota, len(choices), lap).shuffled(choices)[position]

    def number(self, length: int, zeros: Iterable[int] = ()) -> str:
        """Digits with a 0 in just the given places; 0 is the units."""
        top = self.ask.top_digit if length == self.ask.digits else 9
        digits = [self.dice.between(1, top), *(self.dice.between(1, 9) for _ in range(length - 1))]
        for place in zeros:
            digits[length - 1 - place] = 0
        return "".join(map(str, digits))

    def some_places(self, length: int, count: int) -> list[int]:
        """Places for zeros: any but the first digit's."""
        return self.shape.shuffled(range(length - 1))[:count]


@dataclass(frozen=True)
class ExerciseType:
    """Its instruction and its cause are the phrases `exercises.<name>.…`."""

    name: str
    draw: Callable[[Draw], Item | None]  # None asks for another try
    show: Callable[[Item, Ask, Wording], View]
    usual: tuple[int, int, int]  # how many items fill a quarter of a page, at each step
    in_check: int = 4
    # Every item there is, where chance alone might miss the last few; None if there are plenty.
    pool: Callable[[Ask], Sequence[Item] | None] = lambda _ask: None
    # (n, m): prefer the n-th of m shares of all numbers, so as not to give away another type's.
    share: tuple[int, int] = (0, 1)
    shuffled: bool = False  # or else neighbours could copy answers that are signs or ticks
    needs_rules: bool = False  # print the rules of a ship under the instruction


def unless_right(wrong: T, answer: T) -> T | None:
    return None if wrong == answer else wrong

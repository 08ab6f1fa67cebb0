"""What a question is drawn from: the teacher's wishes, and chance."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import Number, with_point

T = TypeVar("T")
Q = TypeVar("Q")

# A printed code freezes the way in which its questions were drawn, so a better draw takes the next
# generator. Codes of kind 2 use generator 1, and codes of kind 3 use generator 2.
NEWEST_GENERATOR = 2


class QuestionSpec(NamedTuple):
    """All that the questions of one exercise depend on, apart from chance."""

    digits: int  # of the whole part
    step: int
    ceiling: int | None = None  # numbers of full length stay below it
    language: str = "en"
    traditional: bool = False  # French spelling
    generator: int = NEWEST_GENERATOR
    decimals: int = 0
    falling: bool = False  # order from the largest

    @property
    def length(self) -> int:
        """The digits on both sides of the decimal mark."""
        return self.digits + self.decimals

    @property
    def limit(self) -> int:
        """What every number stays below."""
        return self.ceiling or int(10**self.digits)

    @property
    def top_digit(self) -> int:
        """The largest first digit of a number of full length."""
        return int(str(self.ceiling)[0]) - 1 if self.ceiling else 9

    def value(self, digits: str) -> Number:
        """Drawn digits as a number, the last of them being its decimals."""
        return with_point(digits, self.decimals)

    def allows(self, digits: str) -> bool:
        return not self.ceiling or self.value(digits) < self.ceiling


@dataclass(slots=True)
class Draw(Generic[Q]):
    """One try at one question."""

    spec: QuestionSpec
    index: int
    earlier: Sequence[Q]  # on this sheet
    dice: Dice  # this version's own chance: the digits
    shape: Dice  # the same in every version: lengths, zeros and traps
    wants: Callable[[str], bool]  # whether a number is still free; ask before costly work
    rota: str  # names the order in which `turn` goes through its options

    def turn(self, options: Iterable[T], every: int = 1) -> T:
        """Each option in turn, so that all come up before any repeats. The same in all versions."""
        choices = list(options)
        lap, position = divmod(self.index // every, len(choices))
        return choices[_order(self.rota, len(choices), lap)[position]]

    def number(self, length: int, zeros: Iterable[int] = ()) -> str:
        """Digits with a 0 in just the given positions; 0 is the last."""
        top = self.spec.top_digit if length == self.spec.length else 9
        digits = [self.dice.between(1, most) for most in (top, *[9] * (length - 1))]
        for place in zeros:
            digits[length - 1 - place] = 0
        return "".join(map(str, digits))

    def some_places(self, length: int, count: int) -> list[int]:
        """Places for zeros: any but the first digit's."""
        return self.shape.shuffled(range(length - 1))[:count]


@lru_cache(maxsize=256)
def _order(rota: str, count: int, lap: int) -> list[int]:
    """Every try at every version asks for the same one."""
    return Dice(rota, count, lap).shuffled(range(count))

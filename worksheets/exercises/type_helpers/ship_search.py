"""Finding the ships that fit some clues, digit by digit from the left."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.games.numbers.legality import DIGITS, MOST_OF
from worksheets.wording import Wording

_ALL_DIFFERENT = dict.fromkeys(DIGITS, 1)


class ClueKind(StrEnum):
    VALUE = auto()
    PARITY = auto()
    LESS = auto()
    GREATER = auto()
    SUM = auto()


class Clue(NamedTuple):
    kind: ClueKind
    value: int

    def said(self, words: Wording) -> str:
        if self.kind == ClueKind.PARITY:
            return words("exercises.clue_odd" if self.value else "exercises.clue_even")
        return words(f"exercises.clue_{self.kind}", value=words.grouped(self.value))


def ships_fitting(
    length: int, clues: Sequence[Clue], largest_first: bool = False, all_different: bool = False
) -> Iterator[str]:
    """The legal ships that fit, in order. Only as many are sought as are taken."""
    most = _ALL_DIFFERENT if all_different else MOST_OF
    return _Search(length, clues, largest_first, most, needed="01").numbers()


def numbers_fitting(length: int, clues: Sequence[Clue]) -> Iterator[str]:
    """The numbers that fit, whether or not they are legal ships."""
    return _Search(length, clues, False, dict.fromkeys(DIGITS, length), needed="").numbers()


class _Search:
    def __init__(
        self,
        length: int,
        clues: Sequence[Clue],
        largest_first: bool,
        most: Mapping[str, int],
        needed: str,
    ) -> None:
        self._most, self._needed = most, needed
        self._low, self._high = 10 ** (length - 1), 10**length - 1
        self._sum: int | None = None
        choices = [DIGITS[::-1] if largest_first else DIGITS] * length
        for kind, value in clues:
            if kind == ClueKind.VALUE:
                digit, position = str(value)[0], length - len(str(value))
                choices[position] = digit if digit in choices[position] else ""
            elif kind == ClueKind.PARITY:
                choices[-1] = "".join(d for d in choices[-1] if int(d) % 2 == value)
            elif kind == ClueKind.LESS:
                self._high = min(self._high, value - 1)
            elif kind == ClueKind.GREATER:
                self._low = max(self._low, value + 1)
            else:
                self._sum = value
        # Digits that the clues fix are counted from the start, so no branch is tried in vain.
        squares = [(10**place, digits) for place, digits in enumerate(reversed(choices))][::-1]
        self._open = [(unit, digits) for unit, digits in squares if len(digits) != 1]
        self._fixed = "".join(digits if len(digits) == 1 else "0" for digits in choices)
        self._left = dict(most)
        for digits in choices:
            if len(digits) == 1:
                self._left[digits] -= 1

    def numbers(self) -> Iterator[str]:
        start = 0, int(self._fixed), sum(map(int, self._fixed))
        if min(self._left.values()) >= 0 and self._can_fit(*start):
            yield from self._fill(*start)

    def _fill(self, depth: int, number: int, total: int) -> Iterator[str]:
        """`number` has a 0 in each open square from `depth` on, and `total` is its digit sum."""
        if depth == len(self._open):
            yield str(number)
            return
        unit, choices = self._open[depth]
        for digit in choices:
            if self._left[digit]:
                self._left[digit] -= 1
                filled = depth + 1, number + int(digit) * unit, total + int(digit)
                if self._can_fit(*filled):
                    yield from self._fill(*filled)
                self._left[digit] += 1

    def _can_fit(self, depth: int, number: int, total: int) -> bool:
        remaining = len(self._open) - depth
        if self._sum is not None and not total <= self._sum <= total + 9 * remaining:
            return False
        room = 10 * self._open[depth][0] - 1 if remaining else 0
        if number > self._high or number + room < self._low:
            return False
        missing = [digit for digit in self._needed if self._left[digit] == self._most[digit]]
        return len(missing) <= remaining

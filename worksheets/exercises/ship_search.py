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
        self._length, self._needed = length, needed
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
        self._choices = choices
        self._open = [position for position, digits in enumerate(choices) if len(digits) != 1]
        self._digits = [digits if len(digits) == 1 else "" for digits in choices]
        self._left = {digit: most[digit] - self._digits.count(digit) for digit in DIGITS}

    def numbers(self) -> Iterator[str]:
        if min(self._left.values()) >= 0:
            yield from self._fill(0, sum(int(digit) for digit in self._digits if digit))

    def _fill(self, depth: int, total: int) -> Iterator[str]:
        digits, remaining = self._digits, len(self._open) - depth
        if sum(digit not in digits for digit in self._needed) > remaining:
            return
        if self._sum is not None and not total <= self._sum <= total + 9 * remaining:
            return
        position = self._open[depth] if remaining else self._length
        known = "".join(digits[:position])
        if known and not (
            int(known.ljust(self._length, "9")) >= self._low
            and int(known.ljust(self._length, "0")) <= self._high
        ):
            return
        if not remaining:
            yield known
            return
        for digit in self._choices[position]:
            if self._left[digit]:
                digits[position] = digit
                self._left[digit] -= 1
                yield from self._fill(depth + 1, total + int(digit))
                self._left[digit] += 1
        digits[position] = ""

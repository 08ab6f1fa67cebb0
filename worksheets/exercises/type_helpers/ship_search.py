"""This module finds the ships that fit some clues, digit by digit from the left."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.games.numbers.legality import DIGITS, MOST_OCCURRENCES
from worksheets.wording import Wording

_EACH_DIGIT_ONCE = dict.fromkeys(DIGITS, 1)


class ClueKind(StrEnum):
    """A clue's kind says what its value means."""

    VALUE = auto()  # one digit is worth so much
    PARITY = auto()  # 0 is even, and 1 is odd
    LESS = auto()
    GREATER = auto()
    SUM = auto()  # of the digits


class Clue(NamedTuple):
    """A clue is one fact about a hidden ship."""

    kind: ClueKind
    value: int

    def sentence(self, words: Wording) -> str:
        if self.kind == ClueKind.PARITY:
            return words("exercises.clue_odd" if self.value else "exercises.clue_even")
        return words(f"exercises.clue_{self.kind}", value=words.format_number(self.value))


def find_ships(
    length: int, clues: Sequence[Clue], largest_first: bool = False, all_different: bool = False
) -> Iterator[str]:
    """Yield the legal ships that fit, in order. Only as many are sought as are taken."""
    most_uses = _EACH_DIGIT_ONCE if all_different else MOST_OCCURRENCES
    search = _Search(length, clues, most_uses, required="01", largest_first=largest_first)
    return search.numbers()


def find_numbers(length: int, clues: Sequence[Clue]) -> Iterator[str]:
    """Yield the numbers that fit, whether or not they are legal ships."""
    most_uses = dict.fromkeys(DIGITS, length)
    return _Search(length, clues, most_uses, required="", largest_first=False).numbers()


class _Search:
    """A search fills the open squares depth first, and leaves each branch that cannot fit."""

    def __init__(
        self,
        length: int,
        clues: Sequence[Clue],
        most_uses: Mapping[str, int],
        required: str,
        largest_first: bool,
    ) -> None:
        self._most_uses = most_uses
        self._required = required
        self._low = 10 ** (length - 1)
        self._high = 10**length - 1
        self._digit_sum: int | None = None
        self._choices = [DIGITS[::-1] if largest_first else DIGITS] * length  # for each square
        for clue in clues:
            self._apply_clue(clue)
        # Digits that the clues fix are counted from the start, so no branch is tried in vain.
        self._uses_left = dict(most_uses)
        self._fixed_part = 0
        self._open_squares: list[tuple[int, str]] = []  # the unit and the choices of each
        for position, choices in enumerate(self._choices):
            unit = 10 ** (length - 1 - position)
            if len(choices) == 1:
                self._uses_left[choices] -= 1
                self._fixed_part += int(choices) * unit
            else:
                self._open_squares.append((unit, choices))

    def _apply_clue(self, clue: Clue) -> None:
        """Narrow the bounds, the digit sum or one square's choices."""
        kind, value = clue
        choices = self._choices
        if kind == ClueKind.VALUE:
            figures = str(value)
            digit = figures[0]
            position = len(choices) - len(figures)
            choices[position] = digit if digit in choices[position] else ""
        elif kind == ClueKind.PARITY:
            choices[-1] = "".join(digit for digit in choices[-1] if int(digit) % 2 == value)
        elif kind == ClueKind.LESS:
            self._high = min(self._high, value - 1)
        elif kind == ClueKind.GREATER:
            self._low = max(self._low, value + 1)
        else:
            self._digit_sum = value

    def numbers(self) -> Iterator[str]:
        number = self._fixed_part
        digit_sum = sum(map(int, str(number)))
        if min(self._uses_left.values()) >= 0 and self._can_fit(0, number, digit_sum):
            yield from self._fill_squares(0, number, digit_sum)

    def _fill_squares(self, depth: int, number: int, digit_sum: int) -> Iterator[str]:
        """Yield each way to finish `number`, which has a 0 in each open square from `depth` on."""
        if depth == len(self._open_squares):
            yield str(number)
            return
        unit, choices = self._open_squares[depth]
        for digit in choices:
            if self._uses_left[digit]:
                self._uses_left[digit] -= 1
                next_number = number + int(digit) * unit
                next_sum = digit_sum + int(digit)
                if self._can_fit(depth + 1, next_number, next_sum):
                    yield from self._fill_squares(depth + 1, next_number, next_sum)
                self._uses_left[digit] += 1

    def _can_fit(self, depth: int, number: int, digit_sum: int) -> bool:
        """Return whether the open squares from `depth` on may yet make `number` fit."""
        remaining = len(self._open_squares) - depth
        wanted_sum = self._digit_sum
        if wanted_sum is not None and not digit_sum <= wanted_sum <= digit_sum + 9 * remaining:
            return False
        most_to_add = 0
        if remaining:
            unit, _ = self._open_squares[depth]
            most_to_add = 10 * unit - 1
        if number > self._high or number + most_to_add < self._low:
            return False
        unused = [
            digit for digit in self._required if self._uses_left[digit] == self._most_uses[digit]
        ]
        return len(unused) <= remaining

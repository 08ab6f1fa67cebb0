"""Dice give seeded chance that is the same on every machine and in every Python.

Printed codes depend on these exact draws, so nothing here may ever change.
"""

import os
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

# Refilling well before the pool runs dry keeps the bias of `divmod` below one in 2**32.
_SPARE_BITS = 32


class Dice:
    """Dice are a stream of draws, named by a seed and labels.

    Other labels give an unrelated stream.
    """

    def __init__(self, *labels: int | str) -> None:
        self._name = "/".join(map(str, labels))
        self._blocks = 0  # how many hashes have been used
        self._pool = 0  # what is left of the latest hash
        self._span = 0  # how many different values the pool could have

    def below(self, bound: int) -> int:
        """Draw a whole number from 0 up to, but not including, `bound`."""
        if self._span >> _SPARE_BITS < bound:
            block = sha256(f"{self._name}#{self._blocks}".encode()).digest()
            self._blocks += 1
            self._pool = int.from_bytes(block)
            self._span = 1 << 256
        self._span //= bound
        self._pool, value = divmod(self._pool, bound)
        return value

    def between(self, low: int, high: int) -> int:
        """Draw a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in a new order, by the Fisher-Yates shuffle."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def seed_or_fresh(seed: int | None) -> int:
    """Return the given seed, or a new one that is short enough to type again."""
    if seed is not None:
        return seed
    return int.from_bytes(os.urandom(8)) % 1_000_000

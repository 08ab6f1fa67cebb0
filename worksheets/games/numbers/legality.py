"""Which numbers may be ships, and how to mend those that may not."""

import re

from worksheets.games.facts import Fault, Rule

DIGITS = "0123456789"
SHORTEST, LONGEST = 3, 9
RULES = (Rule.NO_ZERO, Rule.NO_ONE, Rule.REPEATED_DIGIT, Rule.TOO_MANY_NINES, Rule.LEADING_ZERO)
MOST_OF = dict.fromkeys(DIGITS, 2) | {"9": 1}

_MISSING = (("0", Fault(Rule.NO_ZERO)), ("1", Fault(Rule.NO_ONE)))
# A 0 first, or any digit once too often.
_BANNED = re.compile(
    "|".join(["0", *(f"[^{digit}]*{digit}" * (most + 1) for digit, most in MOST_OF.items())])
)


def faults(number: str) -> list[Fault]:
    """Every rule that a number breaks at set-up."""
    return [fault for digit, fault in _MISSING if digit not in number] + bans(number)


def bans(number: str) -> list[Fault]:
    """The broken rules among those that still hold after a tie is rewritten."""
    if not _BANNED.match(number):
        return []
    found = [
        Fault(Rule.TOO_MANY_NINES if digit == "9" else Rule.REPEATED_DIGIT, digit, count)
        for digit, most in MOST_OF.items()
        if (count := number.count(digit)) > most
    ]
    if number.startswith("0"):
        found.append(Fault(Rule.LEADING_ZERO))
    return found


def is_legal(number: str) -> bool:
    """As `not faults(number)`, but quick: dealing asks this of thousands of numbers."""
    return "0" in number and "1" in number and not _BANNED.match(number)


def repair(number: str) -> str:
    """A legal number with the fewest digits changed, as far to the right as they can be.

    First free the squares that must change. The missing 1 and 0 go there where they can,
    so that one change mends two faults, and only then take a square of their own.
    """
    digits, freed = list(number), []
    for position, digit in enumerate(number):
        if (position == 0 and digit == "0") or digits[:position].count(digit) == MOST_OF[digit]:
            digits[position] = ""
            freed.append(position)
    for needed in "01":
        if needed not in digits:
            usable = [position for position in freed if position or needed == "1"]
            position = usable[-1] if usable else _last_spare(digits)
            digits[position] = needed
            freed = [other for other in freed if other != position]
    for position in freed:
        digits[position] = next(
            digit
            for digit in _CLOSEST[number[position]]
            if digits.count(digit) < MOST_OF[digit] and (position or digit != "0")
        )
    return "".join(digits)


_CLOSEST = {d: sorted(DIGITS, key=lambda other: abs(int(other) - int(d))) for d in DIGITS}


def _last_spare(digits: list[str]) -> int:
    """The last square that does not hold the only 0 or the only 1."""
    return next(
        position
        for position in reversed(range(len(digits)))
        if digits[position] not in ("0", "1") or digits.count(digits[position]) > 1
    )

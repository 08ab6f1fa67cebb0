"""Ships that break chosen rules, for `legal-or-not` and `repair`."""

from collections.abc import Sequence

from worksheets.basics.dice import Dice
from worksheets.games.facts import Rule
from worksheets.games.numbers import legality
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import RULES

SHIP_LENGTHS = range(legality.SHORTEST, legality.LONGEST + 1)
MISSING, BANS = RULES[:2], RULES[2:]


def broken_rules(number: str) -> tuple[Rule, ...]:
    found = {fault.rule for fault in legality.faults(number)}
    return tuple(rule for rule in RULES if rule in found)


def spoiled(dice: Dice, length: int, rules: Sequence[Rule]) -> str:
    """A ship changed so as to break these rules. It may break others too."""
    digits = list(random_ship(dice, length))
    for rule in rules:
        if rule in MISSING:
            lost = "01"[MISSING.index(rule)]
            digits = [str(dice.between(2, 8)) if digit == lost else digit for digit in digits]
        elif rule == Rule.LEADING_ZERO:
            digits[0] = "0"
        else:
            digit, times = ("9", 2) if rule == Rule.TOO_MANY_NINES else (str(dice.below(9)), 3)
            for position in dice.shuffled(range(len(digits))):
                if digits.count(digit) < times:
                    digits[position] = digit
    return "".join(digits)

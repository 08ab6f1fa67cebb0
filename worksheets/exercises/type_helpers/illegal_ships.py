"""These helpers make ships that break chosen rules, for `legal-or-not` and `repair`."""

from collections.abc import Sequence

from worksheets.basics.dice import Dice
from worksheets.games.facts import Rule
from worksheets.games.numbers import legality
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import RULES

SHIP_LENGTHS = range(legality.SHORTEST, legality.LONGEST + 1)

_REQUIRED_DIGITS = {Rule.NO_ZERO: "0", Rule.NO_ONE: "1"}
REQUIREMENTS = tuple(_REQUIRED_DIGITS)  # the rules that ask for a digit
BANS = tuple(rule for rule in RULES if rule not in REQUIREMENTS)


def broken_rules(number: str) -> tuple[Rule, ...]:
    """Return the rules that a number breaks, each once and in their usual order."""
    broken = {fault.rule for fault in legality.faults(number)}
    return tuple(rule for rule in RULES if rule in broken)


def draw_illegal_ship(dice: Dice, length: int, rules: Sequence[Rule]) -> str:
    """Draw a ship and change it so as to break these rules. It may break others too."""
    digits = list(random_ship(dice, length))
    for rule in rules:
        if rule in REQUIREMENTS:
            required = _REQUIRED_DIGITS[rule]
            digits = [str(dice.between(2, 8)) if digit == required else digit for digit in digits]
        elif rule == Rule.LEADING_ZERO:
            digits[0] = "0"
        elif rule == Rule.TOO_MANY_NINES:
            _repeat_digit(dice, digits, "9", times=2)
        else:
            _repeat_digit(dice, digits, str(dice.below(9)), times=3)
    return "".join(digits)


def _repeat_digit(dice: Dice, digits: list[str], digit: str, times: int) -> None:
    """Write a digit over others at random, until it stands there so many times."""
    for position in dice.shuffled(range(len(digits))):
        if digits.count(digit) < times:
            digits[position] = digit

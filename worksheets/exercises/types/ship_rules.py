"""The rules of a ship: `legal-or-not` and `repair`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item
from worksheets.exercises.views import Part, Ship, Text, Tick, View
from worksheets.games.numbers import legality
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import DIGITS, RULES, is_legal
from worksheets.wording import Wording

_MISSING, _BANS = RULES[:2], RULES[2:]


def broken_rules(number: str) -> list[str]:
    found = {fault.rule for fault in legality.faults(number)}
    return [rule for rule in RULES if rule in found]


def _spoiled(draw: Draw, rules: Sequence[str]) -> str:
    """A ship changed so as to break these rules. It may break others too."""
    dice = draw.dice
    digits = list(random_ship(dice, draw.ask.digits))
    for rule in rules:
        if rule in _MISSING:
            lost = "01"[_MISSING.index(rule)]
            digits = [str(dice.between(2, 8)) if digit == lost else digit for digit in digits]
        elif rule == "leading_zero":
            digits[0] = "0"
        else:
            digit, times = ("9", 2) if rule == "too_many_nines" else (str(dice.below(9)), 3)
            for position in dice.shuffled(range(len(digits))):
                if digits.count(digit) < times:
                    digits[position] = digit
    return "".join(digits)


def draw_legal_or_not(draw: Draw) -> Item | None:
    ask = draw.ask
    if draw.index % 2 == 0:
        number = random_ship(draw.dice, ask.digits)
        doubled = len(set(number)) < len(number)
        # Among ships of three only 100, 101 and 110 double a digit, so a rare try goes without.
        due = draw.index % 4 == 0 if ask.digits > 3 else draw.index == 0
        if due and not doubled and draw.dice.below(40):
            return None
        faults: list[str] = []
    else:
        # Three digits cannot hold a triple or two nines beside their 0 and 1.
        alone = RULES if ask.digits > 3 or ask.step == 3 else (*_MISSING, "leading_zero")
        rules = [draw.turn(_MISSING if ask.step == 1 else alone, every=2)]
        if ask.step == 3 and draw.index % 4 == 1:
            rules.append(draw.shape.pick([rule for rule in RULES if rule != rules[0]]))
        number = _spoiled(draw, rules)
        faults = broken_rules(number)
        if not set(rules) <= set(faults) or len(faults) > (2 if ask.step == 3 else 1):
            return None
        doubled = False
    if not ask.allows(number) or not draw.wants(number):
        return None
    return Item({"number": number}, faults, ["repeated_digit"] if doubled else None, (number,))


def show_legal_or_not(item: Item, ask: Ask, words: Wording) -> View:
    labels = [words("exercises.yes"), words("exercises.no")]
    labels += [words(f"exercises.tick_{rule}") for rule in RULES]
    ticks = [not item.answer, bool(item.answer), *(rule in item.answer for rule in RULES)]
    row: list[Part] = [Ship(item.given["number"]), *map(Tick, ticks)]
    return View([row], item.wrong and words("exercises.no"), head=[Text(""), *map(Text, labels)])


def _one_change_away(number: str) -> Iterator[str]:
    for position, old in enumerate(number):
        for digit in DIGITS.replace(old, ""):
            yield number[:position] + digit + number[position + 1 :]


def _repair_item(number: str, ask: Ask) -> Item | None:
    """The item about a number, if it suits the step and can be mended in two ways or more."""
    faults = broken_rules(number)
    suits = len(faults) == 2 if ask.step == 3 else len(faults) == 1
    if not suits or (ask.step < 3 and faults[0] not in (_MISSING, _BANS)[ask.step - 1]):
        return None
    if not ask.allows(number) or sum(map(str.__ne__, number, legality.repair(number))) > 1:
        return None
    changed = sorted(_one_change_away(number), reverse=True)
    legal = [other for other in changed if is_legal(other)]
    if len(legal) < 2 or not ask.allows(legal[0]):
        return None
    # No pupil who wants the largest ship puts a 0 first.
    likely = (other for other in changed if other[0] != "0")
    traded = (n for n in likely if (now := broken_rules(n)) and set(faults).isdisjoint(now))
    return Item({"number": number}, legal[0], next(traded, None), (number, legal[0]))


def draw_repair(draw: Draw) -> Item | None:
    ask = draw.ask
    if pool := _repair_pool(ask) if ask.digits == 3 else None:
        item = draw.dice.pick(pool)
        return item if all(map(draw.wants, item.numbers)) else None
    rules = [draw.turn((_MISSING, _BANS, _BANS)[ask.step - 1])]
    if ask.step == 3:
        rules.append("no_one" if rules[0] == "leading_zero" else draw.shape.pick(_MISSING))
    number = _spoiled(draw, rules)
    if not draw.wants(number) or set(rules) != set(broken_rules(number)):
        return None
    found = _repair_item(number, ask)
    return found if found and draw.wants(found.answer) else None


@lru_cache(maxsize=32)
def _repair_pool(ask: Ask) -> list[Item] | None:
    """Beyond these, there are more items than two sheets can hold."""
    if ask.digits > 4 or (ask.digits == 4 and ask.step == 1):
        return None
    numbers = (f"{n:0{ask.digits}}" for n in range(ask.ceiling or 10**ask.digits))
    return [item for number in numbers if (item := _repair_item(number, ask))]


def show_repair(item: Item, ask: Ask, words: Wording) -> View:
    row: list[Part] = [Ship(item.given["number"]), Text("→", True), Ship(item.answer, secret=True)]
    return View([row], item.wrong and words.grouped(item.wrong))


LEGAL_OR_NOT = ExerciseType(
    "legal-or-not", draw_legal_or_not, show_legal_or_not, (6, 6, 6), share=(0, 3), shuffled=True
)
REPAIR = ExerciseType(
    "repair",
    draw_repair,
    show_repair,
    (2, 2, 2),
    in_check=2,
    pool=_repair_pool,
    share=(1, 3),
    needs_rules=True,
)

"""`legal-or-not`: which rules of a ship a number breaks, if any."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.responses import named_in
from worksheets.exercises.type_helpers.illegal_ships import (
    MISSING,
    SHIP_LENGTHS,
    broken_rules,
    spoiled,
)
from worksheets.exercises.views import Part, ShipBoxes, Text, Tick, View
from worksheets.games.facts import Rule
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import RULES
from worksheets.wording import Wording


def _length(draw: Draw[Q], rules: Sequence[Rule] = ()) -> int:
    """Under 20,000 only a shorter number can lack a 1. Others are short too, or it would show."""
    digits = draw.spec.digits
    if draw.spec.generator == 1 or draw.spec.top_digit > 1:
        return digits
    has_room = digits > 4 or set(rules) <= set(MISSING)
    return digits - (Rule.NO_ONE in rules or (has_room and draw.shape.below(2) == 0))


def _labels(words: Wording) -> list[str]:
    return [words(f"exercises.{key}") for key in ("yes", "no", *(f"tick_{rule}" for rule in RULES))]


class LegalOrNot(Question[tuple[Rule, ...]]):
    skill = Skill.PROBLEMS
    usual = (6, 6, 6)
    game, lengths = "numbers", SHIP_LENGTHS
    share = (0, 3)
    shuffled = True
    reminder = "exercises.rules"
    example_index = 1

    number: str

    @cached_property
    def answer(self) -> tuple[Rule, ...]:
        return broken_rules(self.number)

    @mistake
    def bans_doubles(self) -> tuple[Rule, ...] | None:
        doubled = len(set(self.number)) < len(self.number)
        return (Rule.REPEATED_DIGIT,) if doubled and not self.answer else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        if draw.index % 2 == 0:
            number = random_ship(draw.dice, _length(draw))
            doubled = len(set(number)) < len(number)
            # Among ships of three only 100, 101 and 110 double a digit, so a rare try goes without.
            due = draw.index % 4 == 0 if spec.digits > 3 else draw.index == 0
            if due and not doubled and draw.dice.below(40):
                return None
        else:
            # Three digits cannot hold a triple or two nines beside their 0 and 1.
            alone = RULES if spec.digits > 3 or spec.step == 3 else (*MISSING, Rule.LEADING_ZERO)
            rules = [draw.turn(MISSING if spec.step == 1 else alone, every=2)]
            if spec.step == 3 and draw.index % 4 == 1:
                rules.append(draw.shape.pick([rule for rule in RULES if rule != rules[0]]))
            number = spoiled(draw.dice, _length(draw, rules), rules)
            faults = broken_rules(number)
            if not set(rules) <= set(faults) or len(faults) > (2 if spec.step == 3 else 1):
                return None
        return cls(spec, number) if spec.allows(number) and draw.wants(number) else None

    def meanings(self, text: str, words: Wording) -> list[tuple[str, ...]]:
        """Yes, or the rules that it breaks, as the sheet or the JSON names them."""
        names = {
            name: str(rule) for rule in RULES for name in (rule, words(f"exercises.tick_{rule}"))
        }
        names |= {name: key for key in ("yes", "no") for name in (key, words(f"exercises.{key}"))}
        named = set(named_in(text, names))
        rules = tuple(rule for rule in RULES if rule in named)
        if "yes" in named or text == "[]":
            return [] if rules or "no" in named else [()]
        return [rules] if rules else []

    def from_slots(self, held: Sequence[str], words: Wording) -> str:
        return ", ".join(label for label, tick in zip(_labels(words), held, strict=False) if tick)

    def show(self, words: Wording) -> View:
        ticks = [not self.answer, bool(self.answer), *(rule in self.answer for rule in RULES)]
        row: list[Part] = [ShipBoxes(self.number), *map(Tick, ticks)]
        return View([row], head=[Text(""), *map(Text, _labels(words))])

    def slip(self, wrong: tuple[Rule, ...], words: Wording) -> str:
        return words("exercises.no")

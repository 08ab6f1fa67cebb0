"""`legal-or-not` asks which rules of a ship a number breaks, if any."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from worksheets.basics.text import fold
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import FIRST_GENERATOR, Draw, Q, QuestionSpec
from worksheets.exercises.question import Question, Share, mistake
from worksheets.exercises.responses import find_names
from worksheets.exercises.type_helpers.illegal_ships import (
    REQUIREMENTS,
    SHIP_LENGTHS,
    broken_rules,
    draw_illegal_ship,
)
from worksheets.exercises.views import Part, ShipBoxes, Text, Tick, View
from worksheets.games.facts import Rule
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import RULES
from worksheets.wording import Wording
from worksheets.wording.vocabulary import input_words, vocabulary


class LegalOrNot(Question[tuple[Rule, ...]]):
    """The answer is the broken rules. The pupil ticks yes, or else no and each of them."""

    skill = Skill.PROBLEMS
    usual = (6, 6, 6)
    is_yes_or_no = True
    game = "numbers"
    lengths = SHIP_LENGTHS
    share = Share(0, of=3)
    is_shuffled = True
    reminder = "exercises.rules"
    example_index = 1

    number: str

    @cached_property
    def answer(self) -> tuple[Rule, ...]:
        return broken_rules(self.number)

    @mistake
    def bans_doubles(self) -> tuple[Rule, ...] | None:
        return (Rule.REPEATED_DIGIT,) if _has_double(self.number) and not self.answer else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Every other number is a legal ship."""
        number = _draw_legal_number(draw) if draw.index % 2 == 0 else _draw_illegal_number(draw)
        if number and draw.spec.allows(number) and draw.is_free(number):
            return cls(draw.spec, number)
        return None

    def meanings(self, text: str, words: Wording) -> list[tuple[str, ...]] | None:
        """Read yes, or the rules that it breaks, as the sheet or the JSON names them."""
        ids_by_name: dict[str, str] = {}
        for rule in RULES:
            ids_by_name[rule] = str(rule)
            ids_by_name[words(f"exercises.tick_{rule}")] = str(rule)
        ids_by_name |= dict.fromkeys(input_words("two_nines"), str(Rule.TOO_MANY_NINES))
        for verdict in ("yes", "no"):
            ids_by_name[verdict] = verdict
            ids_by_name[words(f"exercises.{verdict}")] = verdict
        named = set(find_names(text, ids_by_name))
        rules = tuple(rule for rule in RULES if rule in named)
        if "yes" in named or text == "[]":
            contradicts_itself = bool(rules) or "no" in named
            return [] if contradicts_itself else [()]
        if rules:
            return [rules]
        return [] if fold(text) in vocabulary("no") else None  # her own words need a teacher

    def join_slots(self, slot_texts: Sequence[str], words: Wording) -> str:
        ticks = zip(_tick_labels(words), slot_texts, strict=False)
        return ", ".join(label for label, tick in ticks if tick)

    def show(self, words: Wording) -> View:
        is_ship = not self.answer
        row: list[Part] = [ShipBoxes(self.number), Tick(is_ship), Tick(not is_ship)]
        row += [Tick(rule in self.answer) for rule in RULES]
        return View([row], head=[Text(""), *map(Text, _tick_labels(words))])

    def format_wrong_answer(self, wrong: tuple[Rule, ...], words: Wording) -> str:
        return words("exercises.no")


def _tick_labels(words: Wording) -> list[str]:
    rule_labels = [words(f"exercises.tick_{rule}") for rule in RULES]
    return [words("exercises.yes"), words("exercises.no"), *rule_labels]


def _has_double(number: str) -> bool:
    return len(set(number)) < len(number)


def _draw_legal_number(draw: Draw[Q]) -> str | None:
    """Draw a ship. Some must double a digit, which pupils often take to be banned."""
    number = random_ship(draw.dice, _choose_length(draw, rules=[]))
    # Among ships of three only 100, 101 and 110 double a digit, so a rare try goes without.
    double_is_due = draw.index % 4 == 0 if draw.spec.digits > 3 else draw.index == 0
    if double_is_due and not _has_double(number) and draw.dice.below(40) > 0:
        return None
    return number


def _draw_illegal_number(draw: Draw[Q]) -> str | None:
    """Draw a number that breaks one rule, or at step 3 up to two."""
    step = draw.spec.step
    rules = [draw.in_turn(_breakable_rules(draw.spec), every=2)]
    if step == 3 and draw.index % 4 == 1:
        rules.append(draw.shape_dice.pick([rule for rule in RULES if rule not in rules]))
    number = draw_illegal_ship(draw.dice, _choose_length(draw, rules), rules)
    broken = broken_rules(number)
    most_broken = 2 if step == 3 else 1
    return number if set(rules) <= set(broken) and len(broken) <= most_broken else None


def _breakable_rules(spec: QuestionSpec) -> Sequence[Rule]:
    if spec.step == 1:
        return REQUIREMENTS
    # Three digits cannot hold a triple or two nines beside their 0 and 1.
    if spec.step == 2 and spec.digits <= 3:
        return (*REQUIREMENTS, Rule.LEADING_ZERO)
    return RULES


def _choose_length(draw: Draw[Q], rules: Sequence[Rule]) -> int:
    """Choose the length of a number that is to break these rules.

    Under 20,000 only a shorter number can lack a 1. Others are short too, or it would show.
    """
    spec = draw.spec
    if spec.generator == FIRST_GENERATOR or spec.top_digit > 1:
        return spec.digits
    if Rule.NO_ONE in rules:
        return spec.digits - 1
    can_be_shorter = spec.digits > 4 or set(rules) <= set(REQUIREMENTS)
    if can_be_shorter and draw.shape_dice.below(2) == 0:
        return spec.digits - 1
    return spec.digits

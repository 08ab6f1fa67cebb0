"""`repair` asks for the largest legal ship that is one digit away from a number."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q, QuestionSpec
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.question import Question, Share, mistake
from worksheets.exercises.type_helpers.illegal_ships import (
    BANS,
    REQUIREMENTS,
    SHIP_LENGTHS,
    broken_rules,
    draw_illegal_ship,
)
from worksheets.exercises.views import ShipBoxes, Text, View
from worksheets.games.facts import Rule
from worksheets.games.numbers import legality
from worksheets.games.numbers.legality import DIGITS, is_legal
from worksheets.wording import Wording


def _numbers_one_digit_away(number: str) -> Iterator[str]:
    for position, old_digit in enumerate(number):
        for digit in DIGITS.replace(old_digit, ""):
            yield number[:position] + digit + number[position + 1 :]


def _suits_step(number: str, step: int) -> bool:
    """Return whether a number lacks a digit at step 1, breaks a ban at 2, or two rules at 3."""
    broken = broken_rules(number)
    if step == 3:
        return len(broken) == 2
    return len(broken) == 1 and broken[0] in (REQUIREMENTS if step == 1 else BANS)


def _changes_needed(number: str) -> int:
    """Return how many digits of a number the game's own repair changes."""
    return sum(old != new for old, new in zip(number, legality.repair(number), strict=False))


class Repair(Question[str]):
    """The number is no ship, and at least two ships are one digit away from it."""

    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    shown_by = frozenset({Form.FIGURES})
    game = "numbers"
    lengths = SHIP_LENGTHS
    assessment_items = 2
    share = Share(1, of=3)
    reminder = "exercises.rules"

    number: str

    @cached_property
    def _repairs(self) -> list[str]:
        """Return the ships that are one digit away, from the largest."""
        return sorted(filter(is_legal, _numbers_one_digit_away(self.number)), reverse=True)

    @property
    def answer(self) -> str:
        return self._repairs[0]

    @mistake
    def breaks_another_rule(self) -> str | None:
        broken = set(broken_rules(self.number))
        for changed in sorted(_numbers_one_digit_away(self.number), reverse=True):
            # No pupil who wants the largest ship puts a 0 first.
            if changed.startswith("0") or is_legal(changed):
                continue
            if broken.isdisjoint(broken_rules(changed)):
                return changed
        return None

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return self.number, self.answer

    @classmethod
    def _from_number(cls, number: str, spec: QuestionSpec) -> Self | None:
        """Make the question about a number, if it suits the step and has two repairs or more."""
        if not _suits_step(number, spec.step) or not spec.allows(number):
            return None
        if _changes_needed(number) > 1:
            return None
        question = cls(spec, number)
        return question if len(question._repairs) > 1 and spec.allows(question.answer) else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        pool = cls.pool(spec) if spec.digits == 3 else None
        if pool:
            picked = draw.dice.pick(pool)
            return picked if all(draw.is_free(number) for number in picked.used_numbers) else None
        rules = _choose_rules(draw)
        number = draw_illegal_ship(draw.dice, spec.digits, rules)
        if not draw.is_free(number) or set(rules) != set(broken_rules(number)):
            return None
        question = cls._from_number(number, spec)
        return question if question and draw.is_free(question.answer) else None

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        """Return every question about short numbers. Others have more than two sheets can hold."""
        if spec.digits > 4 or (spec.digits == 4 and spec.step == 1):
            return None
        pool = []
        for number in range(spec.limit):
            if question := cls._from_number(str(number).zfill(spec.digits), spec):
                pool.append(question)
        return pool

    def show(self, words: Wording) -> View:
        arrow = Text("→", figures=True)
        return View([[ShipBoxes(self.number), arrow, ShipBoxes(self.answer, secret=True)]])


def _choose_rules(draw: Draw[Q]) -> list[Rule]:
    """Choose the rules to break. One digit must be able to mend both of step 3."""
    if draw.spec.step == 1:
        return [draw.in_turn(REQUIREMENTS)]
    ban = draw.in_turn(BANS)
    if draw.spec.step == 2:
        return [ban]
    if ban == Rule.LEADING_ZERO:
        return [ban, Rule.NO_ONE]
    return [ban, draw.shape_dice.pick(REQUIREMENTS)]

"""`repair`: the largest legal ship that is one digit away."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.illegal_ships import (
    BANS,
    MISSING,
    SHIP_LENGTHS,
    broken_rules,
    spoiled,
)
from worksheets.exercises.views import Part, ShipBoxes, Text, View
from worksheets.games.facts import Rule
from worksheets.games.numbers import legality
from worksheets.games.numbers.legality import DIGITS, is_legal
from worksheets.wording import Wording


def _one_change_away(number: str) -> Iterator[str]:
    for position, old in enumerate(number):
        for digit in DIGITS.replace(old, ""):
            yield number[:position] + digit + number[position + 1 :]


class Repair(Question[str]):
    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    game, lengths = "numbers", SHIP_LENGTHS
    in_assessment = 2
    share = (1, 3)
    reminder = "exercises.rules"

    number: str

    @cached_property
    def _repairs(self) -> list[str]:
        return sorted(filter(is_legal, _one_change_away(self.number)), reverse=True)

    @property
    def answer(self) -> str:
        return self._repairs[0]

    @mistake
    def breaks_another_rule(self) -> str | None:
        faults = set(broken_rules(self.number))
        # No pupil who wants the largest ship puts a 0 first.
        likely = (n for n in sorted(_one_change_away(self.number), reverse=True) if n[0] != "0")
        traded = (n for n in filterfalse(is_legal, likely) if faults.isdisjoint(broken_rules(n)))
        return next(traded, None)

    @property
    def used(self) -> tuple[str, ...]:
        return self.number, self.answer

    @classmethod
    def _about(cls, number: str, spec: QuestionSpec) -> Self | None:
        """The question about a number, if it suits the step and has two repairs or more."""
        faults = broken_rules(number)
        suits = len(faults) == 2 if spec.step == 3 else len(faults) == 1
        if not suits or (spec.step < 3 and faults[0] not in (MISSING, BANS)[spec.step - 1]):
            return None
        if not spec.allows(number) or sum(map(str.__ne__, number, legality.repair(number))) > 1:
            return None
        question = cls(spec, number)
        return question if len(question._repairs) > 1 and spec.allows(question.answer) else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        if pool := cls.pool(spec) if spec.digits == 3 else None:
            question = draw.dice.pick(pool)
            return question if all(map(draw.wants, question.used)) else None
        rules = [draw.turn((MISSING, BANS, BANS)[spec.step - 1])]
        if spec.step == 3:
            rules.append(Rule.NO_ONE if rules[0] == Rule.LEADING_ZERO else draw.shape.pick(MISSING))
        number = spoiled(draw.dice, spec.digits, rules)
        if not draw.wants(number) or set(rules) != set(broken_rules(number)):
            return None
        found = cls._about(number, spec)
        return found if found and draw.wants(found.answer) else None

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        """Beyond these, there are more questions than two sheets can hold."""
        if spec.digits > 4 or (spec.digits == 4 and spec.step == 1):
            return None
        numbers = (f"{n:0{spec.digits}}" for n in range(spec.ceiling or 10**spec.digits))
        return [question for number in numbers if (question := cls._about(number, spec))]

    def show(self, words: Wording) -> View:
        row: list[Part] = [ShipBoxes(self.number), Text("→", True), ShipBoxes(self.answer, True)]
        return View([row])

"""`extreme-ship`: the largest or the smallest ship that fits a clue."""

from collections.abc import Hashable
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.type_helpers.ship_search import Clue, ClueKind, ships_fitting
from worksheets.exercises.views import ShipBoxes, Text, View
from worksheets.games.numbers.legality import is_legal
from worksheets.wording import Wording


class Goal(StrEnum):
    LARGEST = auto()
    SMALLEST = auto()


def _possible_clues(spec: QuestionSpec, largest: bool) -> list[list[Clue]]:
    if spec.step == 1:
        return [[]]
    if spec.step == 2:
        values = [digit * 10**place for place in range(spec.digits) for digit in range(1, 10)]
        return [
            [Clue(ClueKind.PARITY, 0)],
            [Clue(ClueKind.PARITY, 1)],
            *([Clue(ClueKind.VALUE, v)] for v in values),
        ]
    bounds = (start * 10 ** (spec.digits - 2) for start in range(11, 100))
    kind = ClueKind.LESS if largest else ClueKind.GREATER
    return [[Clue(kind, b)] for b in bounds if spec.allows(str(b - 1)) and not is_legal(str(b))]


class ExtremeShip(Question[str]):
    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    game, lengths = "numbers", SHIP_LENGTHS
    in_assessment = 2
    reminder = "exercises.rules"

    length: int
    goal: Goal
    clues: tuple[Clue, ...]

    def _first(self, all_different: bool = False) -> str:
        largest = self.goal == Goal.LARGEST
        return next(ships_fitting(self.length, self.clues, largest, all_different), "")

    @cached_property
    def answer(self) -> str:
        return self._first()

    @mistake
    def avoids_doubles(self) -> str | None:
        return self._first(all_different=True) or None

    @property
    def used(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def identity(self) -> Hashable:
        return self.goal, self.clues

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self]:
        """Every clue that changes the answer. The rules, not the ceiling, say what is largest."""
        pool = []
        for goal in Goal:
            unclued = cls(spec, spec.digits, goal, ()).answer
            for clues in _possible_clues(spec, goal == Goal.LARGEST):
                question = cls(spec, spec.digits, goal, tuple(clues))
                if question.answer and not (clues and question.answer == unclued):
                    pool.append(question)
        return pool

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        goal = list(Goal)[draw.index % 2]
        choices = [question for question in cls.pool(draw.spec) if question.goal == goal]
        # One parity clue stands among dozens of values; give it its turn.
        if draw.spec.step == 2 and draw.shape.below(3) == 0:
            choices = [choice for choice in choices if choice.clues[0].kind == ClueKind.PARITY]
        question = draw.dice.pick(choices)
        return question if draw.wants(question.answer) else None

    def show(self, words: Wording) -> View:
        task = words(f"exercises.{self.goal}", n=self.length)
        text = " ".join([task, *(clue.said(words) for clue in self.clues)])
        return View([[Text(text), ShipBoxes(self.answer, secret=True)]])

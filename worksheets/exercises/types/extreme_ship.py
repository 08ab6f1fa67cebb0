"""`extreme-ship` asks for the largest or the smallest ship that fits a clue."""

from collections.abc import Hashable
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.type_helpers.ship_search import Clue, ClueKind, find_ships
from worksheets.exercises.views import ShipBoxes, Text, View
from worksheets.games.numbers.legality import is_legal
from worksheets.wording import Wording


class Goal(StrEnum):
    """The goal says which of the ships that fit is wanted."""

    LARGEST = auto()
    SMALLEST = auto()


def _possible_clues(spec: QuestionSpec, goal: Goal) -> list[tuple[Clue, ...]]:
    """Return the clues of each question there could be.

    Step 1 has no clue, step 2 a parity or a digit's value, and step 3 a bound that is no ship.
    """
    if spec.step == 1:
        return [()]
    if spec.step == 2:
        values = [digit * 10**place for place in range(spec.digits) for digit in range(1, 10)]
        clues = [Clue(ClueKind.PARITY, 0), Clue(ClueKind.PARITY, 1)]
        clues += [Clue(ClueKind.VALUE, value) for value in values]
    else:
        kind = ClueKind.LESS if goal == Goal.LARGEST else ClueKind.GREATER
        bounds = [first_two * 10 ** (spec.digits - 2) for first_two in range(11, 100)]
        clues = [
            Clue(kind, bound)
            for bound in bounds
            if spec.allows(str(bound - 1)) and not is_legal(str(bound))
        ]
    return [(clue,) for clue in clues]


class ExtremeShip(Question[str]):
    """The goal alternates from one question to the next."""

    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    shown_by = frozenset({Form.FIGURES})
    game = "numbers"
    lengths = SHIP_LENGTHS
    assessment_items = 2
    reminder = "exercises.rules"

    length: int
    goal: Goal
    clues: tuple[Clue, ...]

    def _best_ship(self, all_different: bool = False) -> str:
        """Return the ship that meets the goal, or "" if none fits."""
        largest_first = self.goal == Goal.LARGEST
        return next(find_ships(self.length, self.clues, largest_first, all_different), "")

    @cached_property
    def answer(self) -> str:
        return self._best_ship()

    @mistake
    def avoids_doubles(self) -> str | None:
        return self._best_ship(all_different=True) or None

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def identity(self) -> Hashable:
        return self.goal, self.clues

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self]:
        """Return a question for every clue that changes the answer.

        The rules, not the ceiling, say what is largest.
        """
        pool = []
        for goal in Goal:
            answer_without_clues = cls(spec, spec.digits, goal, clues=()).answer
            for clues in _possible_clues(spec, goal):
                question = cls(spec, spec.digits, goal, clues)
                has_idle_clue = bool(clues) and question.answer == answer_without_clues
                if question.answer and not has_idle_clue:
                    pool.append(question)
        return pool

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        goal = Goal.LARGEST if draw.index % 2 == 0 else Goal.SMALLEST
        choices = [question for question in cls.pool(draw.spec) if question.goal == goal]
        # One parity clue stands among dozens of values; give it its turn.
        if draw.spec.step == 2 and draw.shape_dice.below(3) == 0:
            choices = [choice for choice in choices if choice.clues[0].kind == ClueKind.PARITY]
        question = draw.dice.pick(choices)
        return question if draw.is_free(question.answer) else None

    def _text(self, words: Wording) -> str:
        """Ask in one sentence, since the largest ship of all need not fit the clue."""
        if not self.clues:
            return words(f"exercises.{self.goal}", n=self.length)
        (clue,) = self.clues
        clause = words(
            f"exercises.extreme-ship.{_clause_id(clue)}", value=words.format_number(clue.value)
        )
        return words(f"exercises.extreme-ship.{self.goal}", n=self.length, clause=clause)

    def show(self, words: Wording) -> View:
        return View([[Text(self._text(words)), ShipBoxes(self.answer, secret=True)]])


def _clause_id(clue: Clue) -> str:
    if clue.kind == ClueKind.PARITY:
        return "odd" if clue.value else "even"
    return "ones" if clue.kind == ClueKind.VALUE and clue.value < 10 else clue.kind

"""`regroup`: the number that so many hundreds and tens make, once they are exchanged."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import Counted, counts_for
from worksheets.exercises.type_helpers.numerals import side_by_side
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Regroup(Counted):
    skill = Skill.REGROUP
    usual = (4, 4, 4)
    takes_decimals = True

    @mistake
    def juxtaposes(self) -> Number:
        return side_by_side(sorted(self.parts, key=lambda part: -part[1]))

    @mistake
    def loses_carry(self) -> Number | None:
        return self.without_exchange()

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Two places at step 1 and three at step 2. Step 3 has two exchanges, in any order."""
        spec, dice = draw.spec, draw.dice
        count = min(spec.length, 2 + (spec.step > 1))
        lowest = draw.turn(range(-spec.decimals, 0) or range(spec.digits - count + 1)[-2:])
        parts = counts_for(draw, range(lowest + count - 1, lowest - 1, -1), most=7)
        for index in range(1, count) if spec.step == 3 else [draw.shape.between(1, count - 1)]:
            parts[index] = dice.between(10, 19 if spec.step == 1 else 29), parts[index][1]
        question = cls(spec, tuple(dice.shuffled(parts) if spec.step == 3 else parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        return View([[Text(f"{self.listed(words)}\u00a0="), self.blank(self.answer, words)]])

"""`regroup` asks for the number that so many hundreds and tens make, once they are exchanged."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import CountingQuestion, draw_count
from worksheets.exercises.type_helpers.numerals import juxtapose_counts, total_of
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Regroup(CountingQuestion):
    """The parts are of neighbouring places, and at least one has ten or more."""

    skill = Skill.REGROUP
    usual = (4, 4, 4)
    takes_decimals = True

    @mistake
    def juxtaposes(self) -> Number:
        return juxtapose_counts(self.parts_from_largest())

    @mistake
    def loses_carry(self) -> Number | None:
        """Ten of a place are dropped, and not carried."""
        if not self.needs_exchange:
            return None
        return total_of((count % 10, place) for count, place in self.parts)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 has two places and step 2 three. Step 3 has two exchanges, in any order."""
        spec = draw.spec
        part_count = min(spec.length, 2 if spec.step == 1 else 3)
        if spec.decimals:
            lowest = draw.in_turn(range(-spec.decimals, 0))
        else:
            possible_lowest = range(spec.digits - part_count + 1)
            lowest = draw.in_turn(possible_lowest[-2:])
        places = list(reversed(range(lowest, lowest + part_count)))
        parts = [draw_count(draw, place, most=7) for place in places]
        after_first = range(1, part_count)
        exchanged = after_first if spec.step == 3 else [draw.shape_dice.pick(after_first)]
        most = 19 if spec.step == 1 else 29
        for index in exchanged:
            parts[index] = (draw.dice.between(10, most), places[index])
        if spec.step == 3:
            parts = draw.dice.shuffled(parts)
        question = cls(spec, tuple(parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        parts = Text(f"{self.describe_parts(words)}\u00a0=")
        return View([[parts, self.blank(self.answer, words)]])

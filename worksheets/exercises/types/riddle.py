"""`riddle`: the number that a few clues about its places describe."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import Counted, counts_for, with_ten_more
from worksheets.exercises.type_helpers.numerals import side_by_side
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Riddle(Counted):
    skill = Skill.PROBLEMS
    usual = (3, 4, 4)
    takes_decimals = True

    @mistake
    def follows_clue_order(self) -> Number:
        return side_by_side(self.parts)

    @mistake
    def omits_zero(self) -> Number:
        return side_by_side(sorted(self.parts, key=lambda part: -part[1]))

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 gives digits. Step 2 gives the first two as one count; step 3 has more clues."""
        spec = draw.spec
        top, *lower = range(spec.digits - 1, -spec.decimals - 1, -1)
        (first,) = counts_for(draw, [top])
        if spec.step > 1 and len(lower) > 1:
            first = 10 * first[0] + draw.dice.between(1, 9), lower.pop(0)
        clues = max(1, min(len(lower) - 1, 3 if spec.step == 3 else 2))
        places = draw.shape.shuffled(lower)[:clues]
        if spec.decimals and min(places) >= 0:
            places[0] = lower[-1]
        parts = [first, *counts_for(draw, sorted(places, reverse=True))]
        if spec.step == 3 and spec.length == 2:
            parts = with_ten_more(parts, 1, draw)
        mixed = draw.dice.shuffled(parts)
        question = cls(spec, tuple(parts[::-1] if mixed == parts else mixed))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        clue = Text(words("exercises.riddle.clue", parts=self.listed(words)))
        return View([[clue, self.blank(self.answer, words)]])

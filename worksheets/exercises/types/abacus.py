"""`abacus`: the number that the beads of an abacus show."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises import views
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import Counted, counts_for, with_ten_more
from worksheets.exercises.type_helpers.numerals import side_by_side, total_of
from worksheets.exercises.views import View
from worksheets.wording import Wording

_MOST_RODS = 7


class Abacus(Counted):
    skill = Skill.REPRESENT
    usual = (2, 3, 3)
    in_assessment = 2
    lengths = range(2, _MOST_RODS + 1)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    @mistake
    def skips_empty_rod(self) -> Number | None:
        filled = [part for part in self.parts if part[0]]
        return side_by_side(filled) if len(filled) < len(self.parts) else None

    @mistake
    def reverses(self) -> Number | None:
        backwards = zip(self.parts[::-1], self.parts, strict=True)
        mirrored = total_of((count, place) for (count, _), (_, place) in backwards)
        return mirrored if self.without_exchange() is None else None

    @mistake
    def juxtaposes(self) -> Number | None:
        return None if self.without_exchange() is None else side_by_side(self.parts)

    @classmethod
    def fitted(cls, spec: QuestionSpec) -> QuestionSpec:
        spec = super().fitted(spec)
        is_too_long = spec.length > _MOST_RODS
        return (
            spec._replace(digits=_MOST_RODS - spec.decimals, ceiling=None) if is_too_long else spec
        )

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """A rod is empty in some at step 1, and most at step 2. Step 3 needs an exchange."""
        spec = draw.spec
        parts = counts_for(draw, range(spec.digits - 1, -spec.decimals - 1, -1))
        if spec.step == 3:
            parts = with_ten_more(parts, draw.turn(range(1, spec.length)), draw)
        elif draw.shape.below(3) < spec.step - (spec.length == 2):
            for at in draw.some_places(spec.length, 1 + (spec.step == 2 and spec.length > 4)):
                parts[~at] = 0, parts[~at][1]
        question = cls(spec, tuple(parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        return View([[views.Rods(self.parts), self.blank(self.answer, words)]])

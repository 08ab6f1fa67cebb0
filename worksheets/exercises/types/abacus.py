"""`abacus` asks for the number that the beads of an abacus show."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import (
    CountingQuestion,
    draw_count,
    leaves_place_empty,
    with_ten_more,
)
from worksheets.exercises.type_helpers.numerals import juxtapose_counts, places_from_left, total_of
from worksheets.exercises.views import Rods, View
from worksheets.wording import Wording

_MOST_RODS = 7


class Abacus(CountingQuestion):
    """Each part is one rod, from the left. An empty rod has a count of 0."""

    skill = Skill.REPRESENT
    usual = (2, 3, 3)
    assessment_items = 2
    lengths = range(2, _MOST_RODS + 1)
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    @mistake
    def skips_empty_rod(self) -> Number | None:
        filled = [(count, place) for count, place in self.parts if count]
        return juxtapose_counts(filled) if len(filled) < len(self.parts) else None

    @mistake
    def reverses(self) -> Number | None:
        if self.needs_exchange:
            return None
        counts = [count for count, _ in self.parts]
        places = [place for _, place in self.parts]
        return total_of(zip(reversed(counts), places, strict=True))

    @mistake
    def juxtaposes(self) -> Number | None:
        return juxtapose_counts(self.parts) if self.needs_exchange else None

    @classmethod
    def adapt_spec(cls, spec: QuestionSpec) -> QuestionSpec:
        """Shorten the whole part too, where the decimals leave it too few rods."""
        spec = super().adapt_spec(spec)
        if spec.length > _MOST_RODS:
            return spec._replace(digits=_MOST_RODS - spec.decimals, ceiling=None)
        return spec

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """A rod is empty in some at step 1, and most at step 2. Step 3 needs an exchange."""
        spec = draw.spec
        parts = [draw_count(draw, place) for place in places_from_left(spec)]
        if spec.step == 3:
            parts = with_ten_more(parts, draw.in_turn(range(1, spec.length)), draw)
        elif leaves_place_empty(draw):
            empty_rods = 2 if spec.step == 2 and spec.length > 4 else 1
            for from_right in draw.zero_places(spec.length, empty_rods):
                parts[-1 - from_right] = (0, from_right - spec.decimals)
        question = cls(spec, tuple(parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        return View([[Rods(self.parts), self.blank(self.answer, words)]])

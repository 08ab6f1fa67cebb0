"""`blocks` asks for the number that base-ten blocks show."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import (
    CountingQuestion,
    draw_count,
    leaves_place_empty,
    with_ten_more,
)
from worksheets.exercises.type_helpers.numerals import juxtapose_counts, places_from_left
from worksheets.exercises.views import BaseTen, View
from worksheets.wording import Wording

_MOST_PIECES = (9, 9, 6, 4)  # that a line has room for, of each place from the ones


class Blocks(CountingQuestion):
    """Each part is the pieces of one size. A size that is missing has no part."""

    skill = Skill.REPRESENT
    usual = (2, 2, 2)
    assessment_items = 2
    lengths = range(2, 5)

    @mistake
    def omits_zero(self) -> Number | None:
        return None if self.needs_exchange else juxtapose_counts(self.parts)

    @mistake
    def counts_pieces(self) -> int:
        return sum(count for count, _ in self.parts)

    @mistake
    def juxtaposes(self) -> Number | None:
        return juxtapose_counts(self.parts) if self.needs_exchange else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """A piece is missing from some at step 1, and most at step 2. Step 3 needs an exchange."""
        spec = draw.spec
        parts = [draw_count(draw, place, _MOST_PIECES[place]) for place in places_from_left(spec)]
        after_first = range(1, spec.digits)
        if spec.step == 3:
            parts = with_ten_more(parts, draw.in_turn(after_first[-2:]), draw)
        elif leaves_place_empty(draw):
            del parts[draw.in_turn(after_first)]
        question = cls(spec, tuple(parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        counts = {place: count for count, place in self.parts}
        picture = BaseTen([counts.get(place, 0) for place in range(self.spec.digits)])
        return View([[picture, self.blank(self.answer, words)]])

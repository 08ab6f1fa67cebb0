"""`blocks`: the number that base-ten blocks show."""

from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises import views
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import Counted, counts_for, with_ten_more
from worksheets.exercises.type_helpers.numerals import side_by_side
from worksheets.exercises.views import View
from worksheets.wording import Wording

_MOST = (9, 9, 6, 4)  # of each piece that a line has room for


class Blocks(Counted):
    skill = Skill.REPRESENT
    usual = (2, 2, 2)
    in_assessment = 2
    lengths = range(2, 5)

    @mistake
    def omits_zero(self) -> Number | None:
        return None if self.without_exchange() is not None else side_by_side(self.parts)

    @mistake
    def counts_pieces(self) -> int:
        return sum(count for count, _ in self.parts)

    @mistake
    def juxtaposes(self) -> Number | None:
        return None if self.without_exchange() is None else side_by_side(self.parts)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """A piece is missing from some at step 1, and most at step 2. Step 3 needs an exchange."""
        spec = draw.spec
        places = range(spec.digits - 1, -1, -1)
        parts = [counts_for(draw, [place], _MOST[place])[0] for place in places]
        if spec.step == 3:
            parts = with_ten_more(parts, draw.turn(range(1, spec.digits)[-2:]), draw)
        elif draw.shape.below(3) < spec.step - (spec.digits == 2):
            del parts[draw.turn(range(1, spec.digits))]
        question = cls(spec, tuple(parts))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        counts = {place: count for count, place in self.parts}
        picture = views.BaseTen([counts.get(place, 0) for place in range(self.spec.digits)])
        return View([[picture, self.blank(self.answer, words)]])

"""`riddle` asks for the number that a few clues about its places describe."""

from collections.abc import Sequence
from typing import Self

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.counting import CountingQuestion, draw_count, with_ten_more
from worksheets.exercises.type_helpers.numerals import juxtapose_counts, places_from_left
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Riddle(CountingQuestion):
    """Each part is one clue. They come out of order, and a place without a clue has a 0."""

    skill = Skill.PROBLEMS
    usual = (3, 4, 4)
    takes_decimals = True

    @mistake
    def follows_clue_order(self) -> Number:
        return juxtapose_counts(self.parts)

    @mistake
    def omits_zero(self) -> Number:
        return juxtapose_counts(self.parts_from_largest())

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 gives digits. Step 2 gives the first two as one count; step 3 has more clues."""
        spec = draw.spec
        top_place, *lower_places = places_from_left(spec)
        first_count, first_place = draw_count(draw, top_place)
        if spec.step > 1 and len(lower_places) > 1:
            first_count = 10 * first_count + draw.dice.between(1, 9)
            first_place = lower_places.pop(0)
        parts = [(first_count, first_place)]
        parts += [draw_count(draw, place) for place in _choose_places(draw, lower_places)]
        if spec.step == 3 and spec.length == 2:
            parts = with_ten_more(parts, 1, draw)
        mixed = draw.dice.shuffled(parts)
        if mixed == parts:
            mixed.reverse()
        question = cls(spec, tuple(mixed))
        return question if question.answer < spec.limit else None

    def show(self, words: Wording) -> View:
        clue = Text(words("exercises.riddle.clue", parts=self.describe_parts(words)))
        return View([[clue, self.blank(self.answer, words)]])


def _choose_places(draw: Draw[Q], places: Sequence[int]) -> list[int]:
    """Choose the places that get a clue, from the largest. If it can, it leaves one for a 0."""
    most_clues = 3 if draw.spec.step == 3 else 2
    clue_count = max(1, min(len(places) - 1, most_clues))
    chosen = draw.shape_dice.shuffled(places)[:clue_count]
    if draw.spec.decimals and min(chosen) >= 0:  # or the number would be whole
        chosen[0] = min(places)
    return sorted(chosen, reverse=True)

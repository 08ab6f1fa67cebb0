"""`place-in-grid` asks for a number to be written into a place-value chart."""

import re
from collections.abc import Iterator, Sequence
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import Number, decimals_of, digits_by_place, exact
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q
from worksheets.exercises.grammar.forms import Form, Quantity
from worksheets.exercises.question import Question, Share, mistake
from worksheets.exercises.type_helpers.numerals import draw_whole_part, parse_dotted
from worksheets.exercises.views import Chart, ChartHead, Part, Text, View
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording

_EMPTY_BOX = "□"  # how a stored answer holds an empty square
_GAP = "_"  # how a page shows one, since a box would look like a missing letter


class PlaceInGrid(Question[str]):
    """An answer is a row of the chart, with `EMPTY` for each square that has no digit."""

    skill = Skill.DIGIT_VALUE
    usual = (3, 4, 4)
    shown_by = frozenset({Form.FIGURES})
    share = Share(0, of=4)
    example_index = None
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    number: Number
    columns: int
    places: tuple[tuple[int, int], ...] | None = None  # (digit, place), shown for the number
    example: Number | None = None
    decimals: int | None = None  # of the columns

    def _chart_row(self, number: Number) -> str:
        decimals = decimals_of(number).ljust(self.spec.decimals, EMPTY)
        return f"{int(number)}{decimals}".rjust(self.columns, EMPTY)

    @property
    def answer(self) -> str:
        return self._chart_row(self.number)

    @mistake
    def starts_left(self) -> str:
        return self.answer.strip(EMPTY).ljust(self.columns, EMPTY)

    @mistake
    def ends_right(self) -> str:
        return self.answer.strip(EMPTY).rjust(self.columns, EMPTY)

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return tuple(str(number) for number in (self.number, self.example) if number)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 opens with an example. Step 3 gives the digits with their places, out of order."""
        spec = draw.spec
        number = _draw_decimal(draw) if spec.decimals else _draw_whole_number(draw)
        if number is None:
            return None
        places = None
        example = None
        if spec.step == 3:
            places = _shuffle_places(draw.dice, number)
        elif spec.step == 1 and draw.index == 0:
            # Nearly all questions have a zero, so an example without one answers none.
            example = spec.to_number(draw.number(max(2, spec.length - 1)))
        if example == number:
            return None
        return cls(spec, number, spec.length, places, example, decimals=spec.decimals or None)

    def meanings(self, text: str, words: Wording) -> Sequence[str] | None:
        """Read a row with a sign for each empty square, or a number that stands in its place."""
        row = text.replace(_EMPTY_BOX, EMPTY).replace(_GAP, EMPTY)
        as_number = super().meanings(text, words)
        if re.fullmatch(f"[0-9{EMPTY}]+", row):
            return [row, *(as_number or ())]
        return as_number

    def read_quantity(self, quantity: Quantity) -> Iterator[str]:
        number = exact(quantity.value)
        if number >= 0 and len(decimals_of(number)) <= self.spec.decimals:
            yield self._chart_row(number)

    @property
    def printed(self) -> tuple[Number, ...]:
        return ()

    def is_alike(self, meaning: str, answer: str) -> bool:
        """Compare two rows. A 0 after the last decimal changes nothing."""
        whole_columns = self.columns - self.spec.decimals

        def significant_part(row: str) -> str:
            return row[:whole_columns] + row[whole_columns:].rstrip(f"0{EMPTY}")

        return len(meaning) == len(answer) and significant_part(meaning) == significant_part(answer)

    def join_slots(self, slot_texts: Sequence[str], words: Wording) -> str:
        row = slot_texts[0]
        return row.ljust(self.columns).replace(" ", _EMPTY_BOX) if row.strip() else ""

    def show(self, words: Wording) -> View:
        decimals = self.spec.decimals
        example: list[Part] = []
        if self.example:
            example = [
                Text(words.format_number(self.example), figures=True),
                Chart(self._chart_row(self.example), decimals=decimals),
            ]
        return View(
            [[self._label(words), Chart(self.answer, secret=True, decimals=decimals)]],
            head=[Text(""), ChartHead(self.columns, decimals)],
            example=example,
        )

    def _label(self, words: Wording) -> Text:
        """Return the number as it is given: in figures, or as digits with their places."""
        if not self.places:
            return Text(words.format_number(self.number), figures=True)
        terms = []
        for digit, place in self.places:
            place_name = words.place(place, "terms_one" if digit == 1 else "terms")
            terms.append(f"{digit} {place_name}".replace(" ", "\u00a0"))
        return Text(", ".join(terms))

    def format_wrong_answer(self, wrong: str, words: Wording) -> str:
        return wrong.replace(EMPTY, _GAP)


def _draw_whole_number(draw: Draw[Q]) -> int | None:
    """Draw a number that may be shorter than the chart. Nearly all have a zero."""
    columns = draw.spec.digits
    # Step 3 mixes the places up, which takes two that are not 0.
    needs_two_places = draw.spec.step == 3 and draw.spec.generator > SECOND_GENERATOR
    if columns == 2 and needs_two_places:
        return int(draw.number(2))
    if columns == 2:
        length, zeros = draw.in_turn([(2, []), (2, [0]), (1, []), (2, [])])
        return int(draw.number(length, zeros))
    length = draw.in_turn(range(max(3 if needs_two_places else 2, columns - 2), columns + 1))
    ends_in_zero = draw.index % 2 == 1 or length == 2
    zeros = [0] if ends_in_zero else [draw.shape_dice.between(1, length - 2)]
    if length > 4:
        zeros += draw.zero_places(length, length // 3)
    number = draw.number(length, zeros)
    return int(number) if draw.is_free(number) else None


def _draw_decimal(draw: Draw[Q]) -> Number:
    """Draw a decimal, which need fill the chart on neither side."""
    whole = draw_whole_part(draw)
    if draw.index % 2 == 1:
        whole = whole[:-1]
    decimal_count = draw.in_turn(range(1, draw.spec.decimals + 1))
    has_zero_tenths = draw.index % 3 == 1 and decimal_count > 1
    zeros = [decimal_count - 1] if has_zero_tenths else []
    return parse_dotted(f"{whole}.{draw.number(decimal_count, zeros)}")


def _shuffle_places(dice: Dice, number: Number) -> tuple[tuple[int, int], ...]:
    """Return the digits with their places, in any order but that in which they are written."""
    falling = digits_by_place(number)
    mixed = dice.shuffled(reversed(falling))
    if mixed == falling:
        mixed.reverse()
    return tuple(mixed)

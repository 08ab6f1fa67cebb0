"""`words-to-digits` asks for the digits of a number that is given in words."""

import re
from typing import Self

from worksheets.basics.numbers import Number, decimals_of
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.question import Question, Share, mistake
from worksheets.exercises.type_helpers.numerals import (
    choose_short_zeros,
    draw_decimal_to_spell,
    draw_tricky_number,
    parse_dotted,
    spell_number,
    varies_short_zeros,
)
from worksheets.exercises.views import DigitBoxes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import classes_of, speller


class WordsToDigits(Question[Number]):
    """The number has zeros that its words do not say. At step 1, each digit has a box."""

    skill = Skill.READ_WRITE
    usual = (3, 4, 4)
    shown_by = frozenset({Form.FIGURES})
    share = Share(2, of=4)
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    number: Number

    @property
    def given(self) -> dict[str, object]:
        return {"words": spell_number(self.number, self.spec)}

    @property
    def answer(self) -> Number:
        return self.number

    @mistake
    def omits_zero(self) -> Number:
        """Only what is heard is written."""
        number = self.number
        if not isinstance(number, int):
            return parse_dotted(f"{int(number)}.{int(decimals_of(number))}")
        heard = "".join(str(group) for group in classes_of(number) if group)
        if number >= 10**9:  # the empty classes at its end are still written
            final_zeros = len(str(number)) - len(str(number).rstrip("0"))
            return int(heard + "000" * (final_zeros // 3))
        if int(heard) != number:
            return int(heard)
        return int(re.sub("0+(?=[1-9])", "", heard))  # the zeros within a class go instead

    @mistake
    def drops_empty_class(self) -> int | None:
        if not isinstance(self.number, int):
            return None
        without_inner_classes = re.sub("(,000)+(?=.*[1-9])", "", f"{self.number:,}")
        return int(without_inner_classes.replace(",", ""))

    @mistake
    def mirrors_hundreds(self) -> Number | None:
        """A hundred has two zeros, so 5 hundredths get two as well."""
        decimals = decimals_of(self.number)
        if not decimals:
            return None
        zeros = "0" * len(decimals)
        return parse_dotted(f"{int(self.number)}.{zeros}{int(decimals)}")

    @mistake
    def joins_parts(self) -> int | None:
        """Each part is written out in full: four hundred and two as 400 and 2."""
        number = self.number
        if not isinstance(number, int) or (self.spec.digits > 2 and not self.is_heard):
            return None
        rest = number % _first_spoken_unit(number, self.spec.language)
        return int(f"{number - rest}{rest}") if rest and number > 20 else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        if spec.decimals:
            return cls(spec, draw_decimal_to_spell(draw))
        number = draw_tricky_number(draw, _choose_zeros(draw), speller(spec.language).hard_to_hear)
        return cls(spec, int(number)) if number else None

    def show(self, words: Wording) -> View:
        space: Part
        if self.spec.step == 1 and not self.spec.decimals:
            space = DigitBoxes(str(self.number))
        else:
            space = self.blank(self.number, words)
        return View([[Text(spell_number(self.number, self.spec)), space]])


def _first_spoken_unit(number: int, language: str) -> int:
    """Return the unit that the first part of a spoken number counts in."""
    if language == "fr" and number // 10 in (7, 9):  # soixante-douze is 60 and 12
        return 20
    top_place = len(str(number)) - 1
    if top_place >= 3:  # a whole class is one part
        top_place -= top_place % 3
    return int(10**top_place)


def _choose_zeros(draw: Draw[Q]) -> list[int]:
    """Choose the places of a whole number's zeros. Step 3 has runs of them, up to a whole class."""
    length = draw.spec.digits
    if length == 2:
        return [0] if draw.shape_dice.below(6) == 0 else []
    if varies_short_zeros(draw.spec):
        return choose_short_zeros(draw)
    # A 0 at the head of a class is not heard.
    silent_places = [place for place in (2, 5, 8) if place < length - 1] or [1]
    if draw.spec.step < 3 or length == 3:
        zeros = [draw.in_turn([*silent_places, 1]), *draw.zero_places(length, (length - 2) // 2)]
    elif length >= 10 and draw.index % 4 == 0:
        zeros = [6, 7, 8, 5, *draw.zero_places(length, 3)]  # no millions
    elif length >= 7 and draw.index % 2 == 0:
        zeros = [3, 4, 5]  # no thousands
    else:
        first = draw.in_turn(silent_places if length > 5 else [*silent_places, 1])
        zeros = [first, first - 1, *draw.zero_places(length, (length - 4) // 2)]
    if length == 3 and draw.shape_dice.below(3) == 0:
        return [0] if draw.index < 20 else []  # short numbers with a zero run out
    return zeros

"""`words-to-digits`: writing in digits a number that is given in words."""

import re
from typing import Self

from worksheets.basics.numbers import Number, decimals_of
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import (
    decimal_to_spell,
    read_back,
    spelled,
    tricky_number,
)
from worksheets.exercises.views import DigitBoxes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import classes_of, speller


class WordsToDigits(Question[Number]):
    skill = Skill.READ_WRITE
    usual = (3, 4, 4)
    share = (2, 4)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    number: Number

    @property
    def given(self) -> dict[str, object]:
        return {"words": spelled(self.number, self.spec)}

    @property
    def answer(self) -> Number:
        return self.number

    @mistake
    def omits_zero(self) -> Number:
        """Only what is heard is written."""
        number = self.number
        if not isinstance(number, int):
            return read_back(f"{int(number)}.{int(decimals_of(number))}")
        heard = int("".join(str(group) for group in classes_of(number) if group))
        if number >= 10**9:
            return heard * int(1000 ** (len(re.sub(".*[1-9]", "", str(number))) // 3))
        return heard if heard != number else int(re.sub("0+(?=[1-9])", "", str(heard)))

    @mistake
    def drops_empty_class(self) -> int | None:
        groups = re.sub("(,000)+(?=.*[1-9])", "", f"{self.number:,}")
        return int(groups.replace(",", "")) if isinstance(self.number, int) else None

    @mistake
    def mirrors_hundreds(self) -> Number | None:
        """A hundred has two zeros, so 5 hundredths get two as well."""
        decimals = decimals_of(self.number)
        zeros = "0" * len(decimals)
        return read_back(f"{int(self.number)}.{zeros}{int(decimals)}") if decimals else None

    @mistake
    def joins_parts(self) -> int | None:
        """Each part is written out in full: four hundred and two as 400 and 2."""
        number = self.number
        if not isinstance(number, int) or (self.spec.digits > 2 and not self.is_heard):
            return None
        length = len(str(number))
        unit = 10 ** (length - 1) if length < 4 else 1000 ** ((length - 1) // 3)
        if self.spec.language == "fr" and number < 100 and number // 10 in (7, 9):
            unit = 20
        rest = number % unit
        return int(f"{number - rest}{rest}") if rest and number > 20 else None

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        if draw.spec.decimals:
            return cls(draw.spec, decimal_to_spell(draw))
        number = tricky_number(draw, _zeros(draw), speller(draw.spec.language).hard_to_hear)
        return cls(draw.spec, int(number)) if number else None

    def show(self, words: Wording) -> View:
        space: Part = self.blank(self.number, words)
        if self.spec.step == 1 and not self.spec.decimals:
            space = DigitBoxes(str(self.number))
        return View([[Text(spelled(self.number, self.spec)), space]])


def _zeros(draw: Draw[Q]) -> list[int]:
    length = draw.spec.digits
    if length == 2:
        return [] if draw.shape.below(6) else [0]
    silent = [place for place in (2, 5, 8) if place < length - 1] or [1]
    if draw.spec.step < 3 or length == 3:
        zeros = [draw.turn([*silent, 1]), *draw.some_places(length, (length - 2) // 2)]
    elif length >= 10 and draw.index % 4 == 0:
        zeros = [6, 7, 8, 5, *draw.some_places(length, 3)]
    elif length >= 7 and draw.index % 2 == 0:
        zeros = [3, 4, 5]
    else:
        first = draw.turn(silent if length > 5 else [*silent, 1])
        zeros = [first, first - 1, *draw.some_places(length, (length - 4) // 2)]
    if length == 3 and draw.shape.below(3) == 0:
        return [0] if draw.index < 20 else []
    return zeros

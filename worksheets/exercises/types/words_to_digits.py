"""`words-to-digits`: writing in digits a number that is given in words."""

import re
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import room_for, spelled, tricky_number
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Blank, DigitBoxes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import classes_of, speller


class WordsToDigits(Question[int]):
    skill = Skill.READ_WRITE
    usual = (3, 4, 4)
    share = (2, 4)

    number: int

    @property
    def given(self) -> dict[str, object]:
        return {"words": spelled(self.number, self.ask)}

    @property
    def answer(self) -> int:
        return self.number

    @mistake
    def omits_zero(self) -> int:
        """Only what is heard is written."""
        heard = int("".join(str(group) for group in classes_of(self.number) if group))
        return heard if heard != self.number else int(re.sub("0+(?=[1-9])", "", str(heard)))

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.ask.digits
        silent = [place for place in (2, 5) if place < length - 1] or [1]
        if draw.ask.step < 3 or length == 3:
            first = draw.turn([*silent, 1])
            zeros = [first, *draw.some_places(length, (length - 2) // 2)]
        elif length >= 7 and draw.index % 2 == 0:
            zeros = [3, 4, 5]
        else:
            first = draw.turn(silent if length > 5 else [*silent, 1])
            zeros = [first, first - 1, *draw.some_places(length, (length - 4) // 2)]
        if length == 3 and draw.shape.below(3) == 0:
            zeros = [0] if draw.index < 20 else []
        number = tricky_number(draw, zeros, speller(draw.ask.language).hard_to_hear)
        return cls(draw.ask, int(number)) if number else None

    def show(self, words: Wording) -> View:
        space: Part = Blank(words.grouped(self.number), room_for(self.ask.digits))
        if self.ask.step == 1:
            space = DigitBoxes(str(self.number))
        wrong = words.grouped(self.wrong) if self.wrong else None
        return View([[Text(spelled(self.number, self.ask)), space]], wrong)

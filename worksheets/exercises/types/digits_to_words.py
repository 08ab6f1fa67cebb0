"""`digits-to-words`: writing a number out in words."""

from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import spelled, tricky_number
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Blank, Classes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import classes_of, speller

# Greek is the longest: 999 999 999 takes 99 characters.
_CHARACTERS_A_DIGIT = 11


class DigitsToWords(Question[str]):
    skill = Skill.READ_WRITE
    usual = (2, 2, 2)
    share = (3, 4)

    number: int

    @property
    def answer(self) -> str:
        return spelled(self.number, self.ask)

    @mistake
    def drops_zero(self) -> str:
        return spelled(int(str(self.number).replace("0", "", 1)), self.ask)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.ask.digits
        if draw.ask.step == 3 and length > 3:
            boundary = (
                draw.turn(place for place in (3, 6) if place < length - 1) if length > 4 else 2
            )
            zeros = [boundary, boundary - 1]
        else:
            # A group that ends in 0 or 00 is where French and Greek endings change.
            patterns = [
                [start + p for p in ps] for start in (0, 3) for ps in ([0], [1], [0, 1], [2])
            ]
            zeros = draw.turn(pattern for pattern in patterns if max(pattern) < length - 1)
            zeros = [] if length == 3 and draw.index >= 20 else zeros
        number = tricky_number(draw, zeros, speller(draw.ask.language).hard_to_spell)
        return cls(draw.ask, int(number)) if number else None

    def show(self, words: Wording) -> View:
        ask, number = self.ask, self.number
        shown: Part = Classes(str(number)) if ask.step == 1 else Text(words.grouped(number), True)
        also = speller(ask.language).also_accepted(classes_of(number), ask.traditional)
        lines = Blank(self.answer, _CHARACTERS_A_DIGIT * ask.digits)
        return View([[shown, lines]], self.wrong, None if also == self.answer else also)

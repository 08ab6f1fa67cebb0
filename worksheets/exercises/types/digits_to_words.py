"""`digits-to-words`: writing a number out in words."""

from collections.abc import Sequence
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, dotted
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.numerals import (
    decimal_to_spell,
    read_back,
    spelled,
    tricky_number,
)
from worksheets.exercises.views import Blank, Classes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import also_accepted, bare_words, speller, ways_to_read

# Greek is the longest: 999 999 999 takes 99 characters.
_CHARACTERS_A_DIGIT = 11


class DigitsToWords(Question[str]):
    skill = Skill.READ_WRITE
    usual = (2, 2, 2)
    form = AnswerForm.WORDS
    share = (3, 4)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    number: Number

    @property
    def answer(self) -> str:
        return spelled(self.number, self.spec)

    @mistake
    def drops_zero(self) -> str:
        whole, _, decimals = dotted(self.number).partition(".")
        if "0" in decimals:
            return spelled(read_back(f"{whole}.{decimals.replace('0', '', 1)}"), self.spec)
        return spelled(read_back(f"{whole.replace('0', '', 1)}.{decimals}"), self.spec)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.spec.digits
        if draw.spec.decimals:
            return cls(draw.spec, decimal_to_spell(draw))
        if length == 2:
            zeros = [] if draw.shape.below(4) else [0]
        elif draw.spec.step == 3 and length > 3:
            boundary = (
                draw.turn(place for place in (3, 6, 9) if place < length - 1) if length > 4 else 2
            )
            zeros = [boundary, boundary - 1]
        else:
            # A group that ends in 0 or 00 is where French and Greek endings change.
            patterns = [
                [start + p for p in ps] for start in (0, 3) for ps in ([0], [1], [0, 1], [2])
            ]
            zeros = draw.turn(pattern for pattern in patterns if max(pattern) < length - 1)
            zeros = [] if length == 3 and draw.index >= 20 else zeros
        if length > 9:  # or the words would fill three lines
            zeros += draw.some_places(length, length - 7)
        number = tricky_number(draw, zeros, speller(draw.spec.language).hard_to_spell)
        return cls(draw.spec, int(number)) if number else None

    def meanings(self, text: str, words: Wording) -> list[str]:
        return [text]

    def accepts(self, meaning: str) -> bool:
        readings = ways_to_read(self.number, self.spec.language)
        return any(self.is_alike(meaning, reading) for reading in readings)

    def is_alike(self, meaning: str, answer: str) -> bool:
        return bare_words(meaning, self.spec.language) == bare_words(answer, self.spec.language)

    def from_slots(self, held: Sequence[str], words: Wording) -> str:
        return " ".join(held).strip()

    def show(self, words: Wording) -> View:
        spec, number = self.spec, self.number
        shown: Part = Text(words.grouped(number), figures=True)
        if spec.step == 1:
            shown = Classes(dotted(number).replace(".", ""), len(decimals_of(number)))
        also = also_accepted(number, spec.language, spec.traditional)
        lines = Blank(
            self.answer, _CHARACTERS_A_DIGIT * (min(spec.length, 10) + bool(spec.decimals))
        )
        return View([[shown, lines]], None if also == self.answer else also)

    def slip(self, wrong: str, words: Wording) -> str:
        return wrong

"""`digits-to-words` asks for a number to be written out in words."""

import re
from collections.abc import Sequence
from typing import Self

from worksheets.basics.numbers import Number, decimals_of, format_plain
from worksheets.basics.text import fold
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q
from worksheets.exercises.grammar import with_plain_signs
from worksheets.exercises.grammar.figures import read_figures
from worksheets.exercises.grammar.forms import ARROW
from worksheets.exercises.grammar.lexicon import own_words
from worksheets.exercises.grammar.words import read_words
from worksheets.exercises.question import AnswerForm, Question, Share, mistake
from worksheets.exercises.type_helpers.numerals import (
    choose_short_zeros,
    draw_decimal_to_spell,
    draw_tricky_number,
    parse_dotted,
    spell_number,
    varies_short_zeros,
)
from worksheets.exercises.views import Blank, Classes, Part, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import alternative_spelling, normalise_words, speller, ways_to_read

# Greek is the longest: 999 999 999 takes 99 characters.
_CHARACTERS_PER_DIGIT = 11
_MOST_SPOKEN_DIGITS = 10  # that get room, since longer numbers are drawn with more zeros
# The places of zeros. A group that ends in 0 or 00 is where French and Greek endings change.
_ZERO_PATTERNS = ((0,), (1,), (0, 1), (2,), (3,), (4,), (3, 4), (5,))


class DigitsToWords(Question[str]):
    """At step 1, the number stands under the headings of its classes."""

    skill = Skill.READ_WRITE
    usual = (2, 2, 2)
    form = AnswerForm.WORDS
    share = Share(3, of=4)
    takes_decimals = True
    decimal_skill = Skill.DECIMALS_READ_WRITE

    number: Number

    @property
    def answer(self) -> str:
        return spell_number(self.number, self.spec)

    @mistake
    def drops_zero(self) -> str:
        whole, _, decimals = format_plain(self.number).partition(".")
        if "0" in decimals:
            decimals = decimals.replace("0", "", 1)
        else:
            whole = whole.replace("0", "", 1)
        return spell_number(parse_dotted(f"{whole}.{decimals}"), self.spec)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        if spec.decimals:
            return cls(spec, draw_decimal_to_spell(draw))
        number = draw_tricky_number(draw, _choose_zeros(draw), speller(spec.language).hard_to_spell)
        return cls(spec, int(number)) if number else None

    def meanings(self, text: str, words: Wording) -> list[str]:
        """Read the words, which may stand beside the number that was printed."""
        parts = re.split(f"[=:{ARROW}]", with_plain_signs(text))
        return [
            " ".join(part for part in parts if self.number not in read_figures(part, self.spec))
        ]

    def accepts(self, meaning: str) -> bool:
        if self._runs_together(meaning):
            return False
        readings = ways_to_read(self.number, self.spec.language)
        return any(self.is_alike(meaning, reading) for reading in readings)

    def _runs_together(self, meaning: str) -> bool:
        """Tell `twenty-five hundredths` from `twenty and five hundredths`."""
        language = self.spec.language
        breaks = own_words(language, "and") | own_words(language, "ones")
        if not decimals_of(self.number) or breaks & set(fold(meaning).split()):
            return False
        return any(quantity.value != self.number for quantity in read_words(meaning, self.spec))

    def is_alike(self, meaning: str, answer: str) -> bool:
        return normalise_words(meaning, self.spec.language) == normalise_words(
            answer, self.spec.language
        )

    def join_slots(self, slot_texts: Sequence[str], words: Wording) -> str:
        return " ".join(slot_texts).strip()

    def show(self, words: Wording) -> View:
        spec = self.spec
        shown: Part
        if spec.step == 1:
            shown = Classes(
                format_plain(self.number).replace(".", ""), len(decimals_of(self.number))
            )
        else:
            shown = Text(words.format_number(self.number), figures=True)
        room = _CHARACTERS_PER_DIGIT * min(spec.length, _MOST_SPOKEN_DIGITS)
        if spec.decimals:
            room += _CHARACTERS_PER_DIGIT  # for the name of the last place
        names_wholes = spec.generator > SECOND_GENERATOR
        other_spelling = alternative_spelling(
            self.number, spec.language, spec.traditional, names_wholes
        )
        also = other_spelling if other_spelling != self.answer else None
        return View([[shown, Blank(self.answer, room)]], also=also)

    def format_wrong_answer(self, wrong: str, words: Wording) -> str:
        return wrong


def _choose_zeros(draw: Draw[Q]) -> list[int]:
    """Choose the places of a whole number's zeros. At step 3, they lie where two classes meet."""
    length = draw.spec.digits
    if length == 2:
        return [0] if draw.shape_dice.below(4) == 0 else []
    if varies_short_zeros(draw.spec):
        return choose_short_zeros(draw)
    if length == 3 and draw.index >= 20:  # short numbers with a zero run out
        return []
    if draw.spec.step == 3 and length == 4:
        zeros = [2, 1]
    elif draw.spec.step == 3 and length > 4:
        boundary = draw.in_turn(place for place in (3, 6, 9) if place < length - 1)
        zeros = [boundary, boundary - 1]
    else:
        patterns = [pattern for pattern in _ZERO_PATTERNS if max(pattern) < length - 1]
        zeros = list(draw.in_turn(patterns))
    if length > 9:  # or the words would fill three lines
        zeros += draw.zero_places(length, length - 7)
    return zeros

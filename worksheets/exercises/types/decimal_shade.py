"""`decimal-shade` asks for tenths or hundredths to be shaded in strips or hundred squares."""

import re
from collections.abc import Hashable
from enum import StrEnum, auto
from math import ceil
from typing import Self

from worksheets.basics.numbers import Number, count_at, decimals_of, worth
from worksheets.basics.text import tidy
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.tenths import (
    HUNDREDTHS,
    PLACES,
    TENTHS,
    choose_parts,
    draw_part_count,
    spec_for_pictures,
)
from worksheets.exercises.views import Fraction, Part, Text, View, Wholes
from worksheets.wording import Wording

_MOST_WHOLES = {TENTHS: 2, HUNDREDTHS: 1}


class Notation(StrEnum):
    """A notation is the way in which the amount to shade is given."""

    WORDS = auto()  # 7 tenths
    FRACTION = auto()
    DECIMAL = auto()


class DecimalShade(Question[int]):
    """An answer is a count of shaded parts. It does not matter which ones they are."""

    skill = Skill.DECIMALS_FRACTIONS
    usual = (2, 2, 2)
    form = AnswerForm.DRAWN
    lengths = range(2, 3)
    takes_decimals = True

    number: Number
    parts: int  # of one whole
    notation: Notation

    @property
    def answer(self) -> int:
        return count_at(self.number, PLACES[self.parts])

    @mistake
    def tenths_as_hundredths(self) -> int | None:
        """0.4 gets 4 small squares."""
        if self.parts == TENTHS or len(decimals_of(self.number)) > 1:
            return None
        wholes, rest = divmod(self.answer, HUNDREDTHS)
        return wholes * HUNDREDTHS + rest // 10

    @mistake
    def hundredths_as_tenths(self) -> int | None:
        """0.04 gets 4 columns."""
        wholes, rest = divmod(self.answer, HUNDREDTHS)
        return wholes * HUNDREDTHS + 10 * rest if self.parts == HUNDREDTHS and rest < 10 else None

    @mistake
    def ignores_wholes(self) -> int:
        return self.answer % self.parts

    @property
    def identity(self) -> Hashable:
        return self.number, self.parts

    @classmethod
    def adapt_spec(cls, spec: QuestionSpec) -> QuestionSpec:
        return spec_for_pictures(spec)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 gives words or a fraction, step 2 a decimal, and step 3 tenths on a square too."""
        spec = draw.spec
        parts = choose_parts(draw)
        is_on_finer_grid = spec.step == 3 and spec.decimals > 1 and parts == TENTHS
        grid = HUNDREDTHS if is_on_finer_grid else parts
        number = worth(draw_part_count(draw, parts, _MOST_WHOLES[grid]), PLACES[parts])
        if spec.step > 1:
            return cls(spec, number, grid, Notation.DECIMAL)
        return cls(spec, number, grid, draw.in_turn((Notation.WORDS, Notation.FRACTION)))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        whole = words("exercises.decimal-picture.whole", decimals=cls.adapt_spec(spec).decimals)
        return [*super().instructions(spec, words), whole]

    def meanings(self, text: str, words: Wording) -> list[int] | None:
        """The teacher may type how many parts the pupil shaded, alone or as the key says it."""
        match = re.fullmatch("[^0-9]*?([0-9]{1,3})[^0-9]*", text)
        if match and text in (match[1], tidy(self.format_wrong_answer(int(match[1]), words))):
            return [int(match[1])]
        return None

    def format_wrong_answer(self, wrong: int, words: Wording) -> str:
        return words("exercises.decimal-shade.shaded", n=wrong)

    def _amount(self, words: Wording) -> Part:
        match self.notation:
            case Notation.WORDS:
                return Text(words.count_of_place(self.answer, PLACES[self.parts]), figures=True)
            case Notation.FRACTION:
                return Fraction(str(self.answer), str(self.parts))
            case Notation.DECIMAL:
                return Text(words.format_number(self.number), figures=True)

    def show(self, words: Wording) -> View:
        # From step 2 on, the count of wholes is no hint.
        wholes = ceil(self.number) if self.spec.step == 1 else _MOST_WHOLES[self.parts] + 1
        picture = Wholes(self.parts, wholes, self.answer, secret=True)
        return View([[self._amount(words)], [picture]])

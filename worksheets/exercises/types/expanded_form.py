"""`expanded-form`: between a number and the sum of what its digits are worth."""

from typing import Any, Self

from worksheets.basics.numbers import Number, digits_by_place, exact, worth
from worksheets.basics.text import OwnPhrase
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import terms_of, without_zeros
from worksheets.exercises.views import Part, Text, View
from worksheets.wording import Wording


class ExpandedForm(Question[Number | tuple[Number, ...]]):
    """Just one of its fields is given: a number to take apart, or its parts to put together."""

    skill = Skill.DECOMPOSE
    usual = (4, 4, 4)
    share = (1, 4)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_READ_WRITE

    number: Number | None = None
    terms: tuple[Number, ...] | None = None
    products: tuple[tuple[int, Number], ...] | None = None

    @property
    def total(self) -> Number:
        parts = self.terms or [n * unit for n, unit in self.products or ()]
        return self.number or exact(sum(parts))

    @property
    def answer(self) -> Number | tuple[Number, ...]:
        return terms_of(self.total) if self.number else self.total

    @mistake
    def omits_zero(self) -> Number | tuple[Number, ...]:
        squashed = without_zeros(self.total)
        return terms_of(squashed) if self.number else squashed

    @property
    def used(self) -> tuple[str, ...]:
        return (str(self.total),)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.spec.length
        zeros = []
        if draw.index % 4 != 3 and length > 2:
            # Long numbers get more zeros, or their sums would take two lines.
            zeros = [draw.turn(range(1, length - 1)), *draw.some_places(length, max(0, length - 5))]
        elif length > 5:
            zeros = list(range(length - 5))
        digits = draw.number(length, (zero for zero in zeros if zero or not draw.spec.decimals))
        if not draw.wants(digits):
            return None
        number = draw.spec.value(digits)
        if draw.spec.step == 1:
            return cls(draw.spec, number=number)
        if draw.spec.step == 2:
            return cls(draw.spec, terms=terms_of(number))
        falling = digits_by_place(number)
        mixed = draw.dice.shuffled(falling)
        mixed = falling[::-1] if mixed == falling else mixed
        return cls(draw.spec, products=tuple((digit, worth(1, place)) for digit, place in mixed))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        """Each direction has its own, unless a teacher has reworded the one for both."""
        (both,) = super().instructions(spec, words)
        own = f"exercises.expanded-form.{'apart' if spec.step == 1 else 'together'}"
        return [both if isinstance(both, OwnPhrase) else words(own)]

    def is_alike(self, meaning: Any, answer: Number | tuple[Number, ...]) -> bool:
        """Terms may come in any order."""
        if isinstance(answer, tuple):
            return sorted(filter(None, meaning)) == sorted(answer)
        return bool(meaning == answer)

    def show(self, words: Wording) -> View:
        if self.number:
            row: list[Part] = [Text(f"{words.grouped(self.number)} =", figures=True)]
            for index, term in enumerate(terms_of(self.number)):
                # Each blank would hold any term that could come there, so its size is no hint.
                blank = self.blank(term, words, -min(index, self.spec.digits - 1))
                row += [Text("+", figures=True), blank] if index else [blank]
            return View([row])
        shown = [words.grouped(term) for term in self.terms or ()] or [
            f"({digit}\u00a0×\u00a0{words.grouped(unit)})" for digit, unit in self.products or ()
        ]
        sum_ = Text(" +\u00a0".join(shown) + "\u00a0=", figures=True)
        return View([[sum_, self.blank(self.total, words)]])

    def slip(self, wrong: Number | tuple[Number, ...], words: Wording) -> str:
        return " +\u00a0".join(map(words.grouped, wrong if isinstance(wrong, tuple) else [wrong]))

"""`expanded-form`: between a number and the sum of what its digits are worth."""

from typing import Self

from worksheets.basics.text import OwnPhrase
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import room_for, terms_of
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Blank, Part, Text, View
from worksheets.wording import Wording


class ExpandedForm(Question[int | tuple[int, ...]]):
    """Just one of its fields is given: a number to take apart, or its parts to put together."""

    skill = Skill.DECOMPOSE
    usual = (4, 4, 4)
    share = (1, 4)

    number: int | None = None
    terms: tuple[int, ...] | None = None
    products: tuple[tuple[int, int], ...] | None = None

    @property
    def total(self) -> int:
        return self.number or sum(self.terms or (n * unit for n, unit in self.products or ()))

    @property
    def answer(self) -> int | tuple[int, ...]:
        return terms_of(self.total) if self.number else self.total

    @mistake
    def omits_zero(self) -> int | tuple[int, ...]:
        squashed = int(str(self.total).replace("0", ""))
        return terms_of(squashed) if self.number else squashed

    @property
    def used(self) -> tuple[str, ...]:
        return (str(self.total),)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        length = draw.ask.digits
        zeros = []
        if draw.index % 4 != 3:
            # Long numbers get more zeros, or their sums would take two lines.
            zeros = [draw.turn(range(1, length - 1)), *draw.some_places(length, max(0, length - 5))]
        elif length > 5:
            zeros = list(range(length - 5))
        number = draw.number(length, zeros)
        if not draw.wants(number):
            return None
        if draw.ask.step == 1:
            return cls(draw.ask, number=int(number))
        terms = terms_of(int(number))
        if draw.ask.step == 2:
            return cls(draw.ask, terms=terms)
        mixed = tuple(draw.dice.shuffled(terms))
        written = map(str, terms[::-1] if mixed == terms else mixed)
        return cls(draw.ask, products=tuple((int(t[0]), 10 ** (len(t) - 1)) for t in written))

    @classmethod
    def instructions(cls, step: int, words: Wording) -> list[str]:
        """Each direction has its own, unless a teacher has reworded the one for both."""
        (both,) = super().instructions(step, words)
        own = "exercises.expanded-form.apart" if step == 1 else "exercises.expanded-form.together"
        return [both if isinstance(both, OwnPhrase) else words(own)]

    def show(self, words: Wording) -> View:
        slip = self.wrong
        wrong = " +\u00a0".join(map(words.grouped, [slip] if isinstance(slip, int) else slip or ()))
        if self.number:
            row: list[Part] = [Text(f"{words.grouped(self.number)} =", figures=True)]
            for index, term in enumerate(terms_of(self.number)):
                # Each blank would hold any term that could come there, so its size is no hint.
                blank = Blank(words.grouped(term), room_for(self.ask.digits - index))
                row += [Text("+", figures=True), blank] if index else [blank]
            return View([row], wrong)
        shown = [words.grouped(term) for term in self.terms or ()] or [
            f"({digit}\u00a0×\u00a0{words.grouped(unit)})" for digit, unit in self.products or ()
        ]
        blank = Blank(words.grouped(self.total), room_for(self.ask.digits))
        return View([[Text(" +\u00a0".join(shown) + "\u00a0=", figures=True), blank]], wrong)

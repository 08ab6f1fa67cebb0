"""`order`: putting numbers in order."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Self

from worksheets.basics.numbers import Number, decimals_of, dotted
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import decimals_alike
from worksheets.exercises.views import Text, View
from worksheets.wording import Wording


class Order(Question[tuple[Number, ...]]):
    skill = Skill.ORDER
    usual = (2, 2, 2)
    takes_decimals, decimal_skill = True, Skill.DECIMALS_COMPARE

    numbers: tuple[Number, ...]
    falling: bool | None = None

    @property
    def answer(self) -> tuple[Number, ...]:
        return self._sorted_by(lambda number: number)

    @mistake
    def sorts_as_words(self) -> tuple[Number, ...]:
        return self._sorted_by(dotted)

    @mistake
    def longer_is_larger(self) -> tuple[Number, ...]:
        return self._sorted_by(lambda number: (int(number), len(decimals_of(number)), number))

    @mistake
    def wrong_way_round(self) -> tuple[Number, ...] | None:
        return self.answer[::-1] if self.falling else None

    def _sorted_by(self, key: Callable[[Number], Any]) -> tuple[Number, ...]:
        return tuple(sorted(self.numbers, key=key, reverse=bool(self.falling)))

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(map(str, sorted(self.numbers)[1:]))

    @property
    def identity(self) -> Hashable:
        return tuple(sorted(self.numbers)[:2])

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        source = cls._decimals if spec.decimals else cls._short if spec.digits == 2 else cls._long
        shown = draw.dice.shuffled(source(draw))
        if len(set(shown)) < len(shown) or shown in (sorted(shown), sorted(shown, reverse=True)):
            return None
        return cls(spec, tuple(shown), spec.falling or None)

    @classmethod
    def _decimals(cls, draw: Draw[Self]) -> Sequence[Number]:
        most = draw.spec.decimals
        return decimals_alike(draw, (1 + index % most for index in range(draw.spec.step + 2)))

    @classmethod
    def _short(cls, draw: Draw[Self]) -> Sequence[Number]:
        tens, ones = list(draw.number(2))
        others = [tens + draw.number(1), ones + "0"][: draw.spec.step - 1]
        return [*map(int, (tens + ones, ones + tens, *others)), draw.dice.between(7, 9)]

    @classmethod
    def _long(cls, draw: Draw[Self]) -> Sequence[Number]:
        """The same digits rearranged, and one shorter number that starts higher than all."""
        length, step, dice = draw.spec.digits, draw.spec.step, draw.dice
        base = draw.number(length, draw.some_places(length, int(length > 3 or step < 3)))
        head, tail = base[:-2], base[-2:]
        others = ["".join(dice.shuffled(base)), base[0] + "".join(dice.shuffled(base[1:]))]
        if step == 3 and length > 3:
            numbers = [base, head + tail[::-1], *others]
            if others[1][1] == base[1] or (others[0][0] == base[0] and draw.spec.top_digit > 1):
                return []
        else:
            numbers = [base, *others[::-1], "".join(dice.shuffled(base))][: step + 1]
        highest = max(int(number[0]) for number in numbers)
        usable = all(number[0] != "0" and draw.spec.allows(number) for number in numbers)
        if not usable or highest == 9 or len(set(numbers)) < len(numbers):
            return []
        if not draw.wants(min(numbers)):
            return []
        shorter = str(dice.between(max(7, highest + 1), 9)) + draw.number(length - 1)[1:]
        return [*map(int, [*numbers, shorter])]

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        return (
            [words("exercises.order.falling")]
            if spec.falling
            else super().instructions(spec, words)
        )

    def show(self, words: Wording) -> View:
        sign = Text(">" if self.falling else "<", figures=True)
        blanks = [part for number in self.answer for part in (sign, self.blank(number, words))]
        shown = words.series(map(words.grouped, self.numbers), bool(self.spec.decimals))
        return View([[Text(shown, figures=True)], blanks[1:]])

    def slip(self, wrong: tuple[Number, ...], words: Wording) -> str:
        return (" > " if self.falling else " < ").join(map(words.grouped, wrong))

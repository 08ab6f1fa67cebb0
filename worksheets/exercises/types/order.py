"""`order`: putting numbers in order."""

from collections.abc import Hashable
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.numerals import room_for
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.views import Blank, Part, Text, View
from worksheets.wording import Wording


class Order(Question[tuple[int, ...]]):
    skill = Skill.ORDER
    usual = (2, 2, 2)

    numbers: tuple[int, ...]

    @property
    def answer(self) -> tuple[int, ...]:
        return tuple(sorted(self.numbers))

    @mistake
    def sorts_as_words(self) -> tuple[int, ...]:
        return tuple(sorted(self.numbers, key=str))

    @property
    def used(self) -> tuple[str, ...]:
        return tuple(map(str, self.answer[1:]))

    @property
    def identity(self) -> Hashable:
        return self.answer[:2]

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """The same digits rearranged, and one shorter number that starts higher than all."""
        length, step, dice = draw.ask.digits, draw.ask.step, draw.dice
        base = draw.number(length, draw.some_places(length, int(length > 3 or step < 3)))
        head, tail = base[:-2], base[-2:]
        others = ["".join(dice.shuffled(base)), base[0] + "".join(dice.shuffled(base[1:]))]
        if step == 3 and length > 3:
            numbers = [base, head + tail[::-1], *others]
            if others[1][1] == base[1] or (others[0][0] == base[0] and draw.ask.top_digit > 1):
                return None
        else:
            numbers = [base, *others[::-1], "".join(dice.shuffled(base))][: step + 1]
        highest = max(int(number[0]) for number in numbers)
        usable = all(number[0] != "0" and draw.ask.allows(number) for number in numbers)
        if not usable or highest == 9 or len(set(numbers)) < len(numbers):
            return None
        if not draw.wants(min(numbers)):
            return None
        shorter = str(dice.between(max(7, highest + 1), 9)) + draw.number(length - 1)[1:]
        shown = dice.shuffled(map(int, [*numbers, shorter]))
        in_order = shown in (sorted(shown), sorted(shown, reverse=True))
        return None if in_order else cls(draw.ask, tuple(shown))

    def show(self, words: Wording) -> View:
        blanks: list[Part] = []
        for number in self.answer:
            blanks += [
                Text("<", figures=True),
                Blank(words.grouped(number), room_for(self.ask.digits)),
            ]
        shown = Text(words.series(map(words.grouped, self.numbers)), figures=True)
        return View([[shown], blanks[1:]], " < ".join(map(words.grouped, self.wrong or ())))

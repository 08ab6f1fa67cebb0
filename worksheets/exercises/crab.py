"""The crab answers an exercise's items with the usual mistakes, and now and then correctly."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.exercises.question import AnswerForm, AnyQuestion
from worksheets.wording import Wording


class CrabAnswer(NamedTuple):
    """This is what the crab wrote for one item."""

    item: AnyQuestion
    mistake: str | None  # None where he is right

    @property
    def value(self) -> object:
        return self.item.mistakes[self.mistake] if self.mistake else self.item.answer

    def text(self, words: Wording) -> str:
        """Write his answer. A right one has the form of a wrong one, which gives nothing away."""
        if self.item.form == AnswerForm.DRAWN and not self.mistake:
            return ""  # a right board has no words
        if self.item.is_yes_or_no and not self.mistake:
            return words("exercises.no" if self.item.answer else "exercises.yes")
        return self.item.format_wrong_answer(self.value, words)


def answer_as_crab(items: Sequence[AnyQuestion], aim: str | None, dice: Dice) -> list[CrabAnswer]:
    """Return the crab's answer to each item. Where `aim` shows, that is the mistake he makes."""
    fallible = dice.shuffled(index for index, item in enumerate(items) if item.mistakes)
    if not fallible:
        return []
    wrong = fallible[: len(items) - _right_count(items)]
    answers = []
    for index, item in enumerate(items):
        mistake = None
        if index in wrong:
            mistake = aim if aim in item.mistakes else dice.pick(_likely_mistakes(item))
        answers.append(CrabAnswer(item, mistake))
    return answers


def _likely_mistakes(item: AnyQuestion) -> list[str]:
    """Return the mistakes that lead to no longer number than the class knows, or else all."""
    likely = [
        name
        for name, wrong in item.mistakes.items()
        if not isinstance(wrong, int) or wrong < 10**item.spec.digits
    ]
    return likely or list(item.mistakes)


def _right_count(items: Sequence[AnyQuestion]) -> int:
    """Return how often he is right: never at step 1, unless "not his answer" would be a clue."""
    first = items[0]
    if first.form == AnswerForm.DRAWN:
        return 0
    if first.is_shuffled:  # a sign or a tick, which has few other answers
        return len(items) // 2
    return 0 if first.spec.step == 1 else len(items) // 3

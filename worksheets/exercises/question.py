"""A question: what is given, its answer, and the mistakes that it can expose.

An exercise type is a subclass, named as its module is. Its fields are what the pupil is given,
and all else follows from them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

from worksheets.basics.numbers import MOST_DIGITS, Number, dotted
from worksheets.basics.text import tidy
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.responses import LONGEST, Judgement, Mark, number_meant, numbers_meant
from worksheets.exercises.type_helpers.numerals import room_for
from worksheets.exercises.views import Blank, View
from worksheets.wording import Wording

A_co = TypeVar("A_co", covariant=True)
F = TypeVar("F", bound=Callable[..., object])

_MISTAKES: set[object] = set()


class AnswerForm(Enum):
    """How a type is answered, which decides the ways in that it has."""

    FIGURES = auto()  # numbers, signs or ticks: typed, filled in or scanned
    WORDS = auto()  # typed or filled in
    MARK = auto()  # on a line: scanned
    DRAWN = auto()  # on a board: the teacher judges it


def mistake(method: F) -> F:
    """Marks a method that answers as a pupil with one misconception would. Its name is the id."""
    _MISTAKES.add(method)
    return method


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Question(ABC, Generic[A_co]):
    """Its name and its instruction are the phrases `exercises.<name>.…`."""

    name: ClassVar[str]
    skill: ClassVar[Skill]
    usual: ClassVar[tuple[int, int, int]]  # how many fill a quarter of a page, at each step
    in_assessment: ClassVar[int] = 4
    # (n, m): prefer the n-th of m shares of all numbers, so as not to give away another type's.
    share: ClassVar[tuple[int, int]] = (0, 1)
    shuffled: ClassVar[bool] = False  # or else neighbours could copy signs and ticks
    reminder: ClassVar[str | None] = None  # the phrase of rules to print under the instruction
    # Which of a sheet's items the worked example is drawn like. None if the view has its own.
    example_index: ClassVar[int | None] = 0
    lengths: ClassVar[range] = range(2, MOST_DIGITS + 1)  # of the whole numbers that it can use
    takes_decimals: ClassVar[bool] = False
    decimal_skill: ClassVar[Skill | None] = None  # with decimals, if that is another
    game: ClassVar[str | None] = None  # whose rules it needs
    form: ClassVar[AnswerForm] = AnswerForm.FIGURES
    is_heard: ClassVar[bool] = False  # read out to the class, so the same in every version
    mistake_ids: ClassVar[tuple[str, ...]] = ()  # codes hold their positions: add at the end

    spec: QuestionSpec

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        cls.name = cls.__module__.rpartition(".")[2].replace("_", "-")
        cls.mistake_ids += tuple(n for n, f in vars(cls).items() if callable(f) and f in _MISTAKES)

    @classmethod
    @abstractmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """One at random. None asks for another try."""

    @classmethod
    def fitted(cls, spec: QuestionSpec) -> QuestionSpec:
        """The nearest that this type has a use for."""
        digits = min(max(spec.digits, cls.lengths[0]), cls.lengths[-1])
        ceiling = spec.ceiling if digits == spec.digits else None
        return spec._replace(
            digits=digits, ceiling=ceiling, decimals=spec.decimals * cls.takes_decimals
        )

    @classmethod
    def skill_at(cls, digits: int, decimals: int) -> Skill:
        if decimals and cls.decimal_skill:
            return cls.decimal_skill
        is_large = cls.skill == Skill.READ_WRITE and digits >= LARGE_DIGITS
        return Skill.LARGE_NUMBERS if is_large else cls.skill

    @classmethod
    def cause(cls, mistake: str, words: Wording) -> str:
        """Why a pupil makes it. A type may say that of its first mistake in its own words."""
        own = f"exercises.{cls.name}.cause"
        is_own = mistake == cls.mistake_ids[0] and words.has(own)
        return words(own if is_own else f"mistakes.cause.{mistake}")

    @classmethod
    def pool(cls, spec: QuestionSpec) -> Sequence[Self] | None:
        """Every one there is, where chance alone might miss the last few; else None."""
        return None

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        """The task, then what stands under it in smaller type."""
        return [words(key) for key in (f"exercises.{cls.name}.task", cls.reminder) if key]

    @property
    @abstractmethod
    def answer(self) -> A_co: ...

    @abstractmethod
    def show(self, words: Wording) -> View: ...

    def mark(self, written: str, words: Wording) -> Judgement:
        """The only judge of what a pupil wrote, however that reached us.

        `words` are the sheet's. A wrong answer may also be quoted as the key shows it.
        """
        text = tidy(written)[:LONGEST]
        if not text:
            return Judgement(Mark.BLANK)
        for name, wrong in self.mistakes.items():
            if text == tidy(self.slip(wrong, words)):
                return Judgement(Mark.WRONG, name)
        meanings = list(self.meanings(text, words))
        if any(map(self.accepts, meanings)):
            return Judgement(Mark.RIGHT)
        for name, wrong in self.mistakes.items():
            if any(self.is_alike(meaning, wrong) for meaning in meanings):
                return Judgement(Mark.WRONG, name)
        return Judgement(
            Mark.DOUBT if self.form == AnswerForm.DRAWN and not meanings else Mark.WRONG
        )

    def meanings(self, text: str, words: Wording) -> Iterable[Any]:
        """The answers that a text may stand for."""
        if self.form == AnswerForm.DRAWN:
            return ()
        if isinstance(self.answer, tuple):
            return numbers_meant(text, self.spec)
        numbers = number_meant(text, self.spec)
        return map(str, numbers) if isinstance(self.answer, str) else numbers

    def accepts(self, meaning: Any) -> bool:
        return self.is_alike(meaning, self.answer)

    def is_alike(self, meaning: Any, answer: Any) -> bool:
        return bool(meaning == answer)

    def from_slots(self, held: Sequence[str], words: Wording) -> str:
        """What its slots hold, as one text."""
        return "; ".join(filter(None, map(str.strip, held)))

    def slip(self, wrong: Any, words: Wording) -> str:
        """A wrong answer, as the key shows it."""
        numbers = wrong if isinstance(wrong, tuple) else [wrong]
        return words.series(map(words.grouped, numbers), bool(self.spec.decimals))

    def blank(self, number: Number, words: Wording, spare: int = 0) -> Blank:
        """Room for any number of this exercise, so that its size is no hint."""
        digits, decimals = self.spec.digits + spare, self.spec.decimals
        marks = decimals + bool(decimals)
        return Blank(words.grouped(number), room_for(digits) + marks, digits + marks + 1)

    @property
    def used(self) -> tuple[str, ...]:
        """The numbers that it shows or asks for, which no other should: usually its `number`."""
        return (str(vars(self)["number"]),) if "number" in vars(self) else ()

    @property
    def identity(self) -> Hashable:
        """The same for two questions that must not both be asked."""
        return self.used[0]

    @cached_property
    def mistakes(self) -> dict[str, A_co]:
        """The wrong answer of each misconception that shows here, the most usual first."""
        answers = ((name, getattr(self, name)()) for name in self.mistake_ids)
        return {name: wrong for name, wrong in answers if wrong not in (None, self.answer)}

    @property
    def practised(self) -> Skill:
        return self.skill_at(self.spec.digits, self.spec.decimals)

    @property
    def wrong(self) -> A_co | None:
        return next(iter(self.mistakes.values()), None)

    @property
    def given(self) -> dict[str, object]:
        own = ((field.name, getattr(self, field.name)) for field in fields(self)[1:])
        return {name: plain(value) for name, value in own if value is not None}

    def as_json(self) -> dict[str, object]:
        answers = {"answer": plain(self.answer), "wrong": plain(self.wrong)}
        mistakes = {name: plain(wrong) for name, wrong in self.mistakes.items()}
        facts = {"skill": self.practised, "step": self.spec.step, "mistakes": mistakes}
        return {"type": self.name, "given": self.given, **answers, **facts}


AnyQuestion = Question[object]
ExerciseType = type[AnyQuestion]


def plain(value: object) -> object:
    """A value as JSON holds it."""
    if hasattr(value, "_asdict"):
        return {name: plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [plain(part) for part in value]
    if isinstance(value, Decimal):
        return dotted(value)
    return str(value) if isinstance(value, str) else value

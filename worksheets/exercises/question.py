"""A question: what is given, its answer, and the mistakes that it can expose.

An exercise type is a subclass, named as its module is. Its fields are what the pupil is given,
and all else follows from them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar, dataclass_transform

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Ask, Draw
from worksheets.exercises.views import View
from worksheets.wording import Wording

A_co = TypeVar("A_co", covariant=True)
F = TypeVar("F", bound=Callable[..., object])

_MISTAKES: set[object] = set()


def mistake(method: F) -> F:
    """Marks a method that answers as a pupil with one misconception would. Its name is the id."""
    _MISTAKES.add(method)
    return method


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Question(ABC, Generic[A_co]):
    """Its instruction and the cause of its mistake are the phrases `exercises.<name>.…`."""

    name: ClassVar[str]
    skill: ClassVar[Skill]
    usual: ClassVar[tuple[int, int, int]]  # how many fill a quarter of a page, at each step
    in_check: ClassVar[int] = 4
    # (n, m): prefer the n-th of m shares of all numbers, so as not to give away another type's.
    share: ClassVar[tuple[int, int]] = (0, 1)
    shuffled: ClassVar[bool] = False  # or else neighbours could copy signs and ticks
    reminder: ClassVar[str | None] = None  # the phrase of rules to print under the instruction
    # Which of a sheet's items the worked example is drawn like. None if the view has its own.
    example_index: ClassVar[int | None] = 0
    mistake_ids: ClassVar[tuple[str, ...]]

    ask: Ask

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        cls.name = cls.__module__.rpartition(".")[2].replace("_", "-")
        cls.mistake_ids = tuple(n for n, f in vars(cls).items() if callable(f) and f in _MISTAKES)

    @classmethod
    @abstractmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """One at random. None asks for another try."""

    @classmethod
    def pool(cls, ask: Ask) -> Sequence[Self] | None:
        """Every one there is, where chance alone might miss the last few; else None."""
        return None

    @classmethod
    def instructions(cls, step: int, words: Wording) -> list[str]:
        """The task, then what stands under it in smaller type."""
        return [words(key) for key in (f"exercises.{cls.name}.task", cls.reminder) if key]

    @property
    @abstractmethod
    def answer(self) -> A_co: ...

    @abstractmethod
    def show(self, words: Wording) -> View: ...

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
    def wrong(self) -> A_co | None:
        return next(iter(self.mistakes.values()), None)

    @property
    def given(self) -> dict[str, object]:
        own = ((field.name, getattr(self, field.name)) for field in fields(self)[1:])
        return {name: plain(value) for name, value in own if value is not None}

    def as_json(self) -> dict[str, object]:
        answers = {"answer": plain(self.answer), "wrong": plain(self.wrong)}
        return {"type": self.name, "given": self.given, **answers}


AnyQuestion = Question[object]
ExerciseType = type[AnyQuestion]


def plain(value: object) -> object:
    """A value as JSON holds it."""
    if hasattr(value, "_asdict"):
        return {name: plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [plain(part) for part in value]
    return str(value) if isinstance(value, str) else value

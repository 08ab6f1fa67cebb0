"""A question holds what is given, its answer, and the mistakes that it can expose.

An exercise type is a subclass, named as its module is. Its fields are what the pupil is given,
and all else follows from them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, dataclass_transform

from worksheets.basics.numbers import MOST_DIGITS, Number, format_plain
from worksheets.basics.text import tidy
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar import read_sides
from worksheets.exercises.grammar.forms import (
    ARROW,
    PLAIN_FORMS,
    Form,
    Quantity,
    Series,
    are_equal,
    is_one_of,
)
from worksheets.exercises.responses import LONGEST_ANSWER, Judgement, Mark
from worksheets.exercises.views import Blank, View
from worksheets.wording import Wording

A_co = TypeVar("A_co", covariant=True)
F = TypeVar("F", bound=Callable[..., object])

_MISTAKE_METHODS: set[object] = set()


class AnswerForm(Enum):
    """The form of a type's answers decides the ways in which they can be handed in."""

    FIGURES = auto()  # numbers, signs or ticks: typed, filled in or scanned
    WORDS = auto()  # typed or filled in
    MARK = auto()  # on a line: scanned
    DRAWN = auto()  # on a board: the teacher judges it


class Share(NamedTuple):
    """A share is one of several equal parts of all numbers.

    A type prefers the numbers of its share, so as not to give away another type's answers.
    """

    part: int  # from 0
    of: int


def mistake(method: F) -> F:
    """Mark a method that answers as a pupil with one misconception would.

    The method's name is the mistake's id. It returns None where the mistake does not apply.
    """
    _MISTAKE_METHODS.add(method)
    return method


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Question(ABC, Generic[A_co]):
    """A question is one item of an exercise, and its class is the exercise's type.

    A type's printed name and its instruction are the phrases `exercises.<name>.…`.
    """

    name: ClassVar[str]
    skill: ClassVar[Skill]
    usual: ClassVar[tuple[int, int, int]]  # how many items fill a quarter of a page, at each step
    assessment_items: ClassVar[int] = 4  # how many items an assessment has
    share: ClassVar[Share] = Share(0, of=1)
    is_shuffled: ClassVar[bool] = False  # or else neighbours could copy signs and ticks
    reminder: ClassVar[str | None] = None  # the phrase of rules to print under the instruction
    # Which of a sheet's items the worked example is drawn like. None if the view has its own.
    example_index: ClassVar[int | None] = 0
    lengths: ClassVar[range] = range(2, MOST_DIGITS + 1)  # of the whole numbers that it can use
    takes_decimals: ClassVar[bool] = False
    decimal_skill: ClassVar[Skill | None] = None  # its skill with decimals, if that is another
    game: ClassVar[str | None] = None  # whose rules it needs
    form: ClassVar[AnswerForm] = AnswerForm.FIGURES
    shown_by: ClassVar[frozenset[Form]] = PLAIN_FORMS  # the forms that show what it asks for
    takes_working: ClassVar[bool] = False  # any working may stand before the answer's `=`
    is_word_problem: ClassVar[bool] = False  # it gets room to work in
    is_yes_or_no: ClassVar[bool] = False  # so that a pupil may well write "right"
    is_heard: ClassVar[bool] = False  # read out to the class, so the same in every version
    mistake_ids: ClassVar[tuple[str, ...]] = ()  # codes hold their positions: add at the end

    spec: QuestionSpec

    def __init_subclass__(cls) -> None:
        """Make the type a frozen dataclass, name it after its module, and list its mistakes."""
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        module_name = cls.__module__.split(".")[-1]
        cls.name = module_name.replace("_", "-")
        cls.mistake_ids += tuple(
            name
            for name, member in vars(cls).items()
            if callable(member) and member in _MISTAKE_METHODS
        )

    @classmethod
    @abstractmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Draw a question at random, or return None to ask for another try."""

    @classmethod
    def adapt_spec(cls, spec: QuestionSpec) -> QuestionSpec:
        """Return the nearest spec that this type has a use for."""
        digits = min(max(spec.digits, cls.lengths[0]), cls.lengths[-1])
        return spec._replace(
            digits=digits,
            ceiling=spec.ceiling if digits == spec.digits else None,
            decimals=spec.decimals if cls.takes_decimals else 0,
        )

    @classmethod
    def skill_at(cls, digits: int, decimals: int) -> Skill:
        """Return the skill that this type practises with numbers of this size."""
        if decimals and cls.decimal_skill:
            return cls.decimal_skill
        if cls.skill == Skill.READ_WRITE and digits >= LARGE_DIGITS:
            return Skill.LARGE_NUMBERS
        return cls.skill

    @classmethod
    def cause(cls, mistake_id: str, words: Wording) -> str:
        """Say why a pupil makes a mistake. A type may have its own words for its first one."""
        type_phrase = f"exercises.{cls.name}.cause"
        if mistake_id == cls.mistake_ids[0] and words.has(type_phrase):
            return words(type_phrase)
        return words(f"mistakes.cause.{mistake_id}")

    @classmethod
    def pool(cls, spec: QuestionSpec) -> Sequence[Self] | None:
        """Return every question there is, where chance alone might miss the last few; else None."""
        return None

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        """Return the task, and then the lines that stand under it in smaller type."""
        lines = [words(f"exercises.{cls.name}.task")]
        if cls.reminder:
            lines.append(words(cls.reminder))
        return lines

    @property
    @abstractmethod
    def answer(self) -> A_co:
        """Return the right answer."""

    @abstractmethod
    def show(self, words: Wording) -> View:
        """Return the question as it stands on the sheet and on the key."""

    def mark(self, written: str, words: Wording) -> Judgement:
        """Judge what a pupil wrote. This is the only judge, however the text reached us.

        `words` are the sheet's. A wrong answer may also be quoted as the key shows it.
        """
        text = tidy(written)[:LONGEST_ANSWER]
        if not text:
            return Judgement(Mark.BLANK)
        for name, wrong in self.mistakes.items():
            if text == tidy(self.format_wrong_answer(wrong, words)):
                return Judgement(Mark.WRONG, name)
        meanings = self.meanings(text, words)
        if meanings is None:
            return Judgement(Mark.DOUBT)
        if any(self.accepts(meaning) for meaning in meanings):
            return Judgement(Mark.RIGHT)
        for name, wrong in self.mistakes.items():
            if any(self.is_alike(meaning, wrong) for meaning in meanings):
                return Judgement(Mark.WRONG, name)
        return Judgement(Mark.WRONG)

    def meanings(self, text: str, words: Wording) -> Sequence[Any] | None:
        """Return the answers that a text may stand for, or None if only the teacher can tell.

        Of an equation, the last side that could be an answer counts. A right answer in a false
        equation is for the teacher to judge.
        """
        if self.form == AnswerForm.DRAWN:
            return None
        sides = [
            [series for series in side if self._has_fitting_labels(series, words)]
            for side in read_sides(text, self.spec)
        ]
        if len(sides) > 1:
            sides = [side for side in sides if not is_one_of(side, self.printed)] or sides[-1:]
        for side in reversed(sides):
            if not side:
                return None
            meanings = [meaning for series in side for meaning in self.read(series)]
            if any(map(self.accepts, meanings)) and not (self.takes_working or are_equal(sides)):
                return None
            if meanings:
                return meanings
            if self.takes_working or all(series.has_sentence for series in side):
                return None
        return [] if sides else None

    def _has_fitting_labels(self, series: Series, words: Wording) -> bool:
        labels = (quantity.label for quantity in series.quantities if quantity.label)
        return all(self.takes_label(label, words) for label in labels)

    def takes_label(self, label: Sequence[str], words: Wording) -> bool:
        """Return whether some words after a number leave it the answer, as in `24 boats`."""
        return False

    def read(self, series: Series) -> Iterable[Any]:
        """Yield the answer that one reading gives, if its form shows what is asked for.

        Most types ask for one number. What was printed may lead up to it: `20 → 30 → 40`.
        """
        *copied, last = series.quantities
        if last.form not in self.shown_by or series.signs & {"<", ">"}:
            return
        is_parted_clearly = len(copied) != 1 or series.signs & {ARROW, ":"}  # 5 500 is not 5 → 500
        if is_parted_clearly and all(part.value in (*self.printed, last.value) for part in copied):
            yield from self.read_quantity(last)

    def read_quantity(self, quantity: Quantity) -> Iterable[Any]:
        """Yield the answer that one quantity gives. A ship is its digits."""
        yield str(quantity.value) if isinstance(self.answer, str) else quantity.value

    @property
    def printed(self) -> tuple[Number, ...]:
        """Return the numbers of the question that a pupil may copy beside the answer."""
        number = vars(self).get("number")
        if number is None or number == self.answer:
            return ()
        return (int(number) if isinstance(number, str) else number,)

    def accepts(self, meaning: Any) -> bool:
        """Return whether one meaning of a pupil's text is a right answer."""
        return self.is_alike(meaning, self.answer)

    def is_alike(self, meaning: Any, answer: Any) -> bool:
        """Return whether a meaning counts as `answer`, which may be a right or a wrong one."""
        return bool(meaning == answer)

    def join_slots(self, slot_texts: Sequence[str], words: Wording) -> str:
        """Join what the question's slots hold into one text."""
        return "; ".join(text.strip() for text in slot_texts if text.strip())

    def format_wrong_answer(self, wrong: Any, words: Wording) -> str:
        """Write a wrong answer as the key shows it."""
        numbers = wrong if isinstance(wrong, tuple) else [wrong]
        return words.series(map(words.format_number, numbers), decimals=bool(self.spec.decimals))

    def blank(self, number: Number, words: Wording, spare_digits: int = 0) -> Blank:
        """Return a blank with room for any number of this exercise, so that its size is no hint."""
        digits = self.spec.digits + spare_digits
        separators = (digits - 1) // 3
        mark_and_decimals = 1 + self.spec.decimals if self.spec.decimals else 0
        return Blank(
            words.format_number(number),
            room=digits + separators + mark_and_decimals,
            boxes=digits + mark_and_decimals + 1,
        )

    @property
    def used_numbers(self) -> tuple[str, ...]:
        """Return the numbers that it shows or asks for, which no other question should.

        That is usually just its field `number`.
        """
        attributes = vars(self)
        return (str(attributes["number"]),) if "number" in attributes else ()

    @property
    def identity(self) -> Hashable:
        """Return a value that is the same for two questions that must not both be asked."""
        return self.used_numbers[0]

    @cached_property
    def mistakes(self) -> dict[str, A_co]:
        """Return the wrong answer of each misconception that shows here, the most usual first."""
        answers = {name: getattr(self, name)() for name in self.mistake_ids}
        return {name: wrong for name, wrong in answers.items() if wrong not in (None, self.answer)}

    @property
    def practised_skill(self) -> Skill:
        """Return the skill that this question practises."""
        return self.skill_at(self.spec.digits, self.spec.decimals)

    @property
    def wrong(self) -> A_co | None:
        """Return the most usual wrong answer, if any misconception shows here."""
        return next(iter(self.mistakes.values()), None)

    @property
    def given(self) -> dict[str, object]:
        """Return what the pupil is given, as JSON holds it."""
        names = [field.name for field in fields(self) if field.name != "spec"]
        values = {name: getattr(self, name) for name in names}
        return {name: to_json_value(value) for name, value in values.items() if value is not None}

    def as_json(self) -> dict[str, object]:
        return {
            "type": self.name,
            "given": self.given,
            "answer": to_json_value(self.answer),
            "wrong": to_json_value(self.wrong),
            "skill": self.practised_skill,
            "step": self.spec.step,
            "mistakes": {name: to_json_value(wrong) for name, wrong in self.mistakes.items()},
        }


AnyQuestion = Question[object]
ExerciseType = type[AnyQuestion]


def to_json_value(value: object) -> object:
    """Return a value as JSON holds it."""
    if hasattr(value, "_asdict"):
        return {name: to_json_value(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [to_json_value(part) for part in value]
    if isinstance(value, Decimal):
        return format_plain(value)
    if isinstance(value, str):
        return str(value)  # a StrEnum becomes its bare text
    return value

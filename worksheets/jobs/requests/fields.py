"""A request's fields as data, for checking values and for building flags and controls."""

import dataclasses
import re
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from inspect import get_annotations
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.source import Folder, Source
from worksheets.basics.text import shorten, tidy
from worksheets.reading.numerals import bare_digits
from worksheets.wording.vocabulary import likely, meant


class Between(NamedTuple):
    low: int
    high: int


class OneOf(NamedTuple):
    choices: Iterable[str]
    printed: str | None = None  # the phrase of a choice's name, which stands for it too


class NotAnOption:
    """Marks a field that is no option: a door fills it from its arguments or its screen."""


class FieldKind(StrEnum):
    SWITCH = auto()
    FOLDER = auto()
    TEXT_OR_FILE = auto()
    FILE = auto()
    PAIRS = auto()
    TEXTS = auto()
    TEXT = auto()
    NUMBER = auto()


# The first kind whose types all stand in a field's annotation.
_KINDS: dict[FieldKind, set[object]] = {
    FieldKind.SWITCH: {bool},
    FieldKind.FOLDER: {Folder},
    FieldKind.TEXT_OR_FILE: {str, Source},
    FieldKind.FILE: {Source},
    FieldKind.PAIRS: {Sequence[Sequence[str]]},
    FieldKind.TEXTS: {Sequence[str]},
    FieldKind.TEXT: {str},
    FieldKind.NUMBER: {int},
}


class Field(NamedTuple):
    name: str
    kind: FieldKind
    default: object
    between: Between | None
    choices: tuple[str, ...]
    printed: str | None

    def validate(self, value: object) -> None:
        if self.between and isinstance(value, int):
            limits.within(Option(self.name), value, *self.between)
        elif self.choices and value is not None and str(value) not in self.choices:
            if self.printed and meant(str(value), self.choices, self.printed):
                return
            if self.printed and (guess := likely(str(value), self.choices, self.printed)):
                typed = shorten(tidy(str(value)))
                raise InputError(
                    "error.choice_near", option=Option(self.name), value=typed, nearest=guess
                )
            limits.one_of(Option(self.name), str(value), self.choices)


def options_of(kind: type[Any]) -> list[Field]:
    """The request's own options first, then those that it shares with others."""
    declared = {field.name: field for field in dataclasses.fields(kind)}
    names = dict.fromkeys(name for base in kind.__mro__ for name in get_annotations(base))
    return [field for name in names if name in declared and (field := _described(declared[name]))]


def _described(field: dataclasses.Field[object]) -> Field | None:
    annotation, *marks = (
        get_args(field.type) if get_origin(field.type) is Annotated else [field.type]
    )
    if NotAnOption in marks:
        return None
    types = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    return Field(
        field.name,
        next(kind for kind, needed in _KINDS.items() if needed <= set(types)),
        field.default,
        next((mark for mark in marks if isinstance(mark, Between)), None),
        tuple(str(one) for mark in marks if isinstance(mark, OneOf) for one in mark.choices),
        next((mark.printed for mark in marks if isinstance(mark, OneOf)), None),
    )


def whole_number(field: str, text: str) -> int:
    digits = bare_digits(tidy(text)) or text.strip()
    if not re.fullmatch(r"-?[0-9]{1,40}", digits):
        raise InputError("error.whole_number", option=Option(field), value=shorten(tidy(text)))
    return int(digits)

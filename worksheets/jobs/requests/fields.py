"""A request's fields are described here, to validate values and to build flags and controls."""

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
from worksheets.wording.vocabulary import find_id, suggest_name


class Between(NamedTuple):
    """This mark gives the range of a field, with both ends included."""

    low: int
    high: int


class OneOf(NamedTuple):
    """This mark gives the values that a field may have."""

    choices: Iterable[str]
    name_phrase: str | None = None  # gives a choice's printed name, which stands for it too


class NotAnOption:
    """This marks a field that a front end fills from its arguments or its screen."""


class FieldKind(StrEnum):
    """The kind of a field decides which flag or control a front end gives it."""

    SWITCH = auto()
    FOLDER = auto()
    TEXT_OR_FILE = auto()
    FILE = auto()
    PAIRS = auto()
    TEXTS = auto()
    TEXT = auto()
    NUMBER = auto()


# A field is of the first kind whose types all stand in its annotation.
_TYPES_BY_KIND: dict[FieldKind, set[object]] = {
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
    """A field is one option of a request, with the values that it allows."""

    name: str
    kind: FieldKind
    default: object
    between: Between | None
    choices: tuple[str, ...]
    name_phrase: str | None  # the phrase that gives a choice's printed name

    def validate(self, value: object) -> None:
        """Refuse a value that is out of range, or is not among the choices."""
        if self.between and isinstance(value, int):
            limits.validate_range(Option(self.name), value, self.between.low, self.between.high)
        elif self.choices and self.kind == FieldKind.TEXTS and isinstance(value, Iterable):
            for typed in value:
                self._validate_choice(str(typed))
        elif self.choices and value is not None:
            self._validate_choice(str(value))

    def _validate_choice(self, typed: str) -> None:
        if typed in self.choices:
            return
        option = Option(self.name)
        if self.name_phrase:
            if find_id(typed, self.choices, self.name_phrase):
                return
            if guess := suggest_name(typed, self.choices, self.name_phrase):
                value = shorten(tidy(typed))
                raise InputError("error.choice_near", option=option, value=value, nearest=guess)
        limits.validate_choice(option, typed, self.choices)


def options_of(request_class: type[Any]) -> list[Field]:
    """Return a request's own options first, then those that it shares with others."""
    declared = {field.name: field for field in dataclasses.fields(request_class)}
    names = dict.fromkeys(name for base in request_class.__mro__ for name in get_annotations(base))
    options = (_describe_field(declared[name]) for name in names if name in declared)
    return [option for option in options if option]


def _describe_field(field: dataclasses.Field[object]) -> Field | None:
    """Describe a field from its annotation, or return None if it is no option."""
    if get_origin(field.type) is Annotated:
        annotation, *marks = get_args(field.type)
    else:
        annotation = field.type
        marks = []
    if NotAnOption in marks:
        return None
    is_union = get_origin(annotation) in (Union, UnionType)
    types = set(get_args(annotation)) if is_union else {annotation}
    between = next((mark for mark in marks if isinstance(mark, Between)), None)
    one_of = next((mark for mark in marks if isinstance(mark, OneOf)), OneOf(choices=()))
    return Field(
        name=field.name,
        kind=next(kind for kind, needed in _TYPES_BY_KIND.items() if needed <= types),
        default=field.default,
        between=between,
        choices=tuple(str(choice) for choice in one_of.choices),
        name_phrase=one_of.name_phrase,
    )


def parse_whole_number(field: str, text: str) -> int:
    """Read the whole number that was typed for a field, or raise an error that names the field."""
    digits = bare_digits(tidy(text)) or text.strip()
    if not re.fullmatch(r"-?[0-9]{1,40}", digits):
        raise InputError("error.whole_number", option=Option(field), value=shorten(tidy(text)))
    return int(digits)

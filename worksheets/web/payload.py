"""What the page sends, as typed values. It gives bytes and never a path."""

import base64
from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Folder, Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import Field, FieldKind, options_of, whole_number

T = TypeVar("T")
R = TypeVar("R", bound=Request[object])


def as_type(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise InputError("error.bad_call")
    return value


def as_texts(value: object) -> list[str]:
    return [as_type(part, str) for part in as_type(value, list)]


def as_bytes(value: object) -> bytes:
    try:
        return base64.b64decode(as_type(value, str), validate=True)
    except ValueError:
        raise InputError("error.bad_call") from None


def as_day(value: object) -> date:
    try:
        return date.fromisoformat(as_type(value, str))
    except ValueError:
        raise InputError("error.date", value=shorten(tidy(str(value)))) from None


class Payload:
    """One call of the page."""

    def __init__(self, body: object) -> None:
        self.body: dict[str, Any] = as_type(body, dict)
        self.origins: dict[str, str] = {}  # the control that each file came from, by its name

    def get(self, key: str, kind: type[T]) -> T:
        """A part of the call. One that is left out is empty."""
        value = self.body.get(key)
        return kind() if value is None else as_type(value, kind)

    def request(self, kind: type[R], **not_options: Any) -> R:
        """The request that the controls spell out. Those that it has no field for are ignored."""
        given: Mapping[str, object] = self.get("options", dict)
        values: dict[str, Any] = {
            field.name: self._value(field, given[field.name])
            for field in options_of(kind)
            if given.get(field.name) not in (None, "", [])
        }
        return kind(**values, **not_options)

    def sources(self, key: str) -> list[Source]:
        return [self.source(file, key) for file in self.get(key, list)]

    def source(self, file: object, control: str) -> Source:
        parts: dict[str, object] = as_type(file, dict)
        name = shorten(tidy(as_type(parts.get("name"), str)), 200)
        self.origins[name] = control
        if control == "book" and parts.get("data") is None:  # one that is yet to be made
            return Source(name, InputError("error.not_found"))
        return Source(name, as_bytes(parts.get("data")))

    def _value(self, field: Field, value: object) -> object:
        match field.kind:
            case FieldKind.SWITCH:
                return as_type(value, bool)
            case FieldKind.FOLDER:
                files = [self.source(file, field.name) for file in as_type(value, list)]
                return Folder(files[0].name, {file.name: file for file in files})
            case FieldKind.FILE:
                return self.source(value, field.name)
            case FieldKind.TEXT_OR_FILE if isinstance(value, dict):
                return self.source(value, field.name)
            case FieldKind.PAIRS:
                return list(map(as_texts, as_type(value, list)))
            case FieldKind.TEXTS:
                return as_texts(value)
            case FieldKind.NUMBER if field.name == "pupils" and isinstance(value, list):
                return as_pupils(value)
            case FieldKind.NUMBER if str(value) not in field.choices:
                return whole_number(field.name, str(value))
        return str(value)


def as_pupils(rows: list[object]) -> list[Enrolled]:
    return [as_pupil(row) for row in rows[: limits.PUPILS + 1]]


def as_pupil(row: object) -> Enrolled:
    first, last, group, grade, step, large = (*as_texts(row), *[""] * 6)[:6]
    level = PupilLevel(grade or None, whole_number("step", step) if step else None, bool(large))
    return Enrolled(Pupil(first, last or None, group or None), level)

"""Turn what the page sends into typed values. The page gives bytes, and never a path."""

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
from worksheets.jobs.requests.fields import Field, FieldKind, options_of, parse_whole_number

T = TypeVar("T")
R = TypeVar("R", bound=Request[object])

_MAX_FILE_NAME_LENGTH = 200
_PUPIL_ROW_LENGTH = 6


def as_type(value: object, expected_type: type[T]) -> T:
    """Return a value of exactly this type, and refuse any other."""
    if type(value) is not expected_type:
        raise InputError("error.bad_call")
    return value


def as_texts(value: object) -> list[str]:
    return [as_type(text, str) for text in as_type(value, list)]


def as_bytes(value: object) -> bytes:
    """Decode a text in base 64."""
    try:
        return base64.b64decode(as_type(value, str), validate=True)
    except ValueError:
        raise InputError("error.bad_call") from None


def as_day(value: object) -> date:
    try:
        return date.fromisoformat(as_type(value, str))
    except ValueError:
        raise InputError("error.date", value=shorten(tidy(str(value)))) from None


def as_pupils(rows: list[object]) -> list[Enrolled]:
    """Read the page's pupils. One more than the limit is enough for the job to refuse them."""
    return [as_pupil(row) for row in rows[: limits.PUPILS + 1]]


def as_pupil(row: object) -> Enrolled:
    """Read a pupil from a row of texts, which may stop short."""
    cells = as_texts(row)[:_PUPIL_ROW_LENGTH]
    cells += [""] * (_PUPIL_ROW_LENGTH - len(cells))
    first, last, group, grade, step, large = cells
    level = PupilLevel(
        grade or None, parse_whole_number("step", step) if step else None, bool(large)
    )
    return Enrolled(Pupil(first, last or None, group or None), level)


class Payload:
    """The JSON of one call of the page, or an object inside it."""

    def __init__(self, body: object) -> None:
        self.body: dict[str, Any] = as_type(body, dict)
        self.control_by_file: dict[str, str] = {}  # where each file came from, by its name

    def get(self, key: str, expected_type: type[T]) -> T:
        """Return a part of the call. One that is left out is the empty value of its type."""
        value = self.body.get(key)
        return expected_type() if value is None else as_type(value, expected_type)

    def make_request(self, request_class: type[R], **other_fields: Any) -> R:
        """Return the request that the controls spell out. Those it has no field for are ignored."""
        options: Mapping[str, object] = self.get("options", dict)
        values: dict[str, Any] = {
            field.name: self._read_option(field, options[field.name])
            for field in options_of(request_class)
            if options.get(field.name) not in (None, "", [])
        }
        return request_class(**(values | other_fields))

    def read_sources(self, control: str) -> list[Source]:
        """Return the files that the call lists under a control's name."""
        return [self.read_source(file, control) for file in self.get(control, list)]

    def read_source(self, value: object, control: str) -> Source:
        """Return a file of the call, and remember which control it came from."""
        file: dict[str, object] = as_type(value, dict)
        name = shorten(tidy(as_type(file.get("name"), str)), _MAX_FILE_NAME_LENGTH)
        self.control_by_file[name] = control
        return Source(name, as_bytes(file.get("data")))

    def _read_option(self, field: Field, value: object) -> object:
        match field.kind:
            case FieldKind.SWITCH:
                return as_type(value, bool)
            case FieldKind.FOLDER:
                files = [self.read_source(file, field.name) for file in as_type(value, list)]
                return Folder(files[0].name, {file.name: file for file in files})
            case FieldKind.FILE:
                return self.read_source(value, field.name)
            case FieldKind.TEXT_OR_FILE if isinstance(value, dict):
                return self.read_source(value, field.name)
            case FieldKind.PAIRS:
                return [as_texts(pair) for pair in as_type(value, list)]
            case FieldKind.TEXTS:
                return as_texts(value)
            case FieldKind.NUMBER if field.name == "pupils" and isinstance(value, list):
                return as_pupils(value)
            case FieldKind.NUMBER if str(value) not in field.choices:
                return parse_whole_number(field.name, str(value))
        return str(value)

"""Read the single values of `plan.toml`, and refuse those of another type or range."""

from datetime import date
from typing import Any, TypeVar

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import tidy
from worksheets.year.dates import read_date, validate_in_year

T = TypeVar("T")

_EXAMPLES = {int: "4", bool: "true", str: '"…"', list: "[…]", dict: "{ … }"}


def validate_type(key: str, value: object, expected: type[T]) -> T:
    if type(value) is not expected:
        raise InputError("error.toml_value", key=key, example=f"{key} = {_EXAMPLES[expected]}")
    return value


def read_choice(key: str, value: object, choices: tuple[str, ...]) -> str:
    return limits.validate_choice(key, tidy(str(value)).lower(), choices)


def read_number(entry: dict[str, Any], key: str, low: int, high: int) -> int:
    return limits.validate_range(key, validate_type(key, entry.get(key), int), low, high)


def read_day(value: object, year: int) -> date:
    if type(value) is date:
        return validate_in_year(value, year)
    return read_date(str(value), year)

"""The grades and their periods, as `progression.toml` lists them."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import label_key, shorten, tidy


@dataclass(frozen=True)
class Period:
    digits: int
    step: int
    new: Sequence[str]
    games: Sequence[str]
    check: Sequence[str]
    ceiling: int | None = None
    later: str | None = None


@dataclass(frozen=True)
class Grade:
    name: str
    language: str
    country: str
    periods: Sequence[Period]
    also: Sequence[str] = ()  # other ways to type its name
    free_wednesday: bool = False


@cache
def grades() -> list[Grade]:
    text = Path(__file__).with_name("progression.toml").read_text(encoding="utf-8")
    return [
        Grade(periods=[Period(**period) for period in grade.pop("period")], **grade)
        for grade in tomllib.loads(text)["grade"]
    ]


def find_grade(typed: str) -> Grade:
    """`Δ`, `δ΄`, `Δ'`, `cm 1` or `6ème`."""
    for grade in grades():
        if label_key(typed) in map(label_key, (grade.name, *grade.also)):
            return grade
    choices = ", ".join(grade.name for grade in grades())
    raise InputError(
        "error.choice", option=Option("grade"), value=shorten(tidy(typed)), choices=choices
    )

"""The curriculum is what each grade learns in each period, as `progression.toml` lists it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.exercises.recipe import USUAL_DIGITS_BEFORE_DECIMALS, NumberSize
from worksheets.games.catalogue import GAMES, VARIANTS
from worksheets.games.game import Game
from worksheets.year.calendar import AUGUST

# The month and day on which each period after the first begins, and then the summer.
# Greek terms are fixed. French periods follow the zone's holidays, whose middles these are.
PERIOD_STARTS = {
    "GR": ((12, 11), (3, 11), (6, 16)),
    "FR": ((10, 25), (12, 25), (2, 22), (4, 20), (7, 8)),
}


@dataclass(frozen=True)
class Period:
    """A period is a part of a grade's year. `progression.toml` explains its fields."""

    digits: int
    step: int
    new: Sequence[Skill]
    games: Sequence[str]
    variant: str
    ceiling: int | None = None
    large: int = 0
    decimals: int = 0

    @property
    def numbers(self) -> NumberSize:
        return NumberSize(self.digits, self.ceiling)

    @property
    def with_decimals(self) -> NumberSize:
        """Return the numbers for an exercise on decimals."""
        return NumberSize(USUAL_DIGITS_BEFORE_DECIMALS, decimals=self.decimals or 2)

    def numbers_for(self, skill: Skill) -> NumberSize:
        """Return the numbers with which a skill is practised in this period."""
        if skill.is_of_decimals:
            return self.with_decimals
        if skill == Skill.LARGE_NUMBERS:
            return NumberSize(max(self.large, self.digits, LARGE_DIGITS))
        is_too_long = skill == Skill.READ_WRITE and self.digits >= LARGE_DIGITS
        return NumberSize(LARGE_DIGITS - 1) if is_too_long else self.numbers

    def game(self, name: str) -> Game:
        """Return a game in the period's variant, or in its default if that is another game's."""
        variant = VARIANTS[self.variant]
        return variant if variant.name == name else GAMES[name].from_options({})


@cache
def _read_progression() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("progression.toml").read_text(encoding="utf-8"))


@cache
def periods_of(grade: Grade) -> list[Period]:
    periods = []
    for table in _read_progression()[grade.name]:
        fields = {**table, "new": [Skill(name) for name in table["new"]]}
        periods.append(Period(**fields))
    return periods


def types_for(skill: Skill) -> list[str]:
    """Return the exercise types that practise a skill, in the order in which they take turns."""
    return list(_read_progression()["types"][skill])


def period_on(day: date, country: str) -> int:
    """Return the number of the period that a day lies in. The summer counts as the first."""
    today = _school_year_order(day.month, day.day)
    for number, next_start in enumerate(PERIOD_STARTS[country], 1):
        if today < _school_year_order(*next_start):
            return number
    return 1


def _school_year_order(month: int, day: int) -> tuple[int, int]:
    """Return a key that sorts the days of a year from August to July."""
    return (month - AUGUST) % 12, day

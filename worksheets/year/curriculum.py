"""What each grade learns in each period, as `progression.toml` lists it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.exercises.recipe import BEFORE_DECIMALS, Numbers
from worksheets.games.catalogue import GAMES, VARIANTS
from worksheets.games.game import Game

# The month and day on which each period after the first begins, and then the summer.
# Greek terms are fixed. French periods follow the zone's holidays, whose middles these are.
STARTS = {
    "GR": ((12, 11), (3, 11), (6, 16)),
    "FR": ((10, 25), (12, 25), (2, 22), (4, 20), (7, 8)),
}
_AUGUST = 8


@dataclass(frozen=True)
class Period:
    digits: int
    step: int
    new: Sequence[Skill]
    games: Sequence[str]
    variant: str
    ceiling: int | None = None
    large: int = 0
    decimals: int = 0

    @property
    def numbers(self) -> Numbers:
        return Numbers(self.digits, self.ceiling)

    @property
    def with_decimals(self) -> Numbers:
        return Numbers(BEFORE_DECIMALS, None, self.decimals or 2)

    def numbers_for(self, skill: Skill) -> Numbers:
        if skill.is_of_decimals:
            return self.with_decimals
        if skill == Skill.LARGE_NUMBERS:
            return Numbers(max(self.large, self.digits, LARGE_DIGITS))
        is_too_long = skill == Skill.READ_WRITE and self.digits >= LARGE_DIGITS
        return Numbers(LARGE_DIGITS - 1) if is_too_long else self.numbers

    def game(self, name: str) -> Game:
        level = VARIANTS[self.variant]
        return level if level.name == name else GAMES[name].chosen({})


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("progression.toml").read_text(encoding="utf-8"))


@cache
def periods_of(grade: Grade) -> list[Period]:
    return [Period(**own | {"new": [*map(Skill, own["new"])]}) for own in _tables()[grade.name]]


def rotation(skill: Skill) -> list[str]:
    return list(_tables()["types"][skill])


def period_on(day: date, country: str) -> int:
    """In summer, the first."""

    def in_school_year(month: int, day: int) -> tuple[int, int]:
        return (month - _AUGUST) % 12, day

    starts = STARTS[country]
    begun = sum(in_school_year(*start) <= in_school_year(day.month, day.day) for start in starts)
    return begun % len(starts) + 1

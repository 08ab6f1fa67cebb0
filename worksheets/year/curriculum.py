"""The curriculum is what each grade learns in each period, as `progression.toml` lists it."""

import tomllib
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.classroom.grades import GRADES, Grade
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.exercises.catalogue import load_exercise_type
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
WORD_PROBLEM = "fleet-problem"
_DECIMAL_PLACES = {"tenths": 1, "hundredths": 2, "thousandths": 3}
_FIRST_GRADE_DIGITS = 2  # Α΄ and CP, for which we have no year, count to 100
_OUTGROWN = 3  # digits beyond the longest number of a type


class Novelty(NamedTuple):
    """A novelty enters under a box to remember: a skill, more places for one, or both."""

    skill: Skill
    decimals: int = 0  # the decimal places that pupils know from then on
    is_longer: bool = False  # it brings in the period's longer whole numbers
    divides: bool = False  # it brings in dividing by ten


@dataclass(frozen=True)
class Period:
    """A period is a part of a grade's year. `progression.toml` explains its fields."""

    digits: int
    step: int
    new: Sequence[Novelty]
    games: Sequence[str]
    variant: str
    ceiling: int | None = None
    large: int = 0
    decimals: int = 0
    finale: str | None = None

    @property
    def skills(self) -> list[Skill]:
        """Return the skills that enter, or are taken to new places."""
        return list(dict.fromkeys(novelty.skill for novelty in self.new))

    @property
    def board_game(self) -> str:
        """Return the name of its first game that is played on boards."""
        return next(name for name in self.games if name in GAMES)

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
        fields = {**table, "new": [_read_novelty(text) for text in table["new"]]}
        periods.append(Period(**fields))
    return periods


def _read_novelty(text: str) -> Novelty:
    skill, _, places = text.partition(" ")
    if places == "longer":
        return Novelty(Skill(skill), is_longer=True)
    if places == "dividing":
        return Novelty(Skill(skill), divides=True)
    return Novelty(Skill(skill), _DECIMAL_PLACES[places] if places else 0)


def period_before_year(grade: Grade) -> Period:
    """Return the last period of the grade before."""
    for other in GRADES:
        if other.country == grade.country and other.age == grade.age - 1:
            return periods_of(other)[-1]
    return Period(_FIRST_GRADE_DIGITS, step=1, new=(), games=(), variant="")


def diagnostic_skills(grade: Grade) -> list[Skill]:
    return [Skill(name) for name in _read_progression()["diagnostic"][grade.name]]


def assessing_types(skill: Skill) -> list[str]:
    """Return the types that show whether a pupil has a skill. A skill of a game has none."""
    return list(_read_progression()["assessed_by"][skill])


def is_short(type_name: str) -> bool:
    """Say whether a type's items take little room."""
    return type_name in _read_progression()["room"]["short"]


def without_exchanges(type_name: str, step: int) -> int:
    """Return a type's highest step, up to this one, that needs no exchange."""
    first_with_exchange: int = _read_progression()["exchanges_from"].get(type_name, step + 1)
    return min(step, first_with_exchange - 1)


def usable_types(
    skill: Skill, numbers: NumberSize, played: Container[str], known: Container[Skill]
) -> list[str]:
    """Return a skill's types that suit the numbers, and need no game or skill that is to come."""
    possible = []
    for exercise in map(load_exercise_type, types_for(skill)):
        if exercise.game and exercise.game not in played:
            continue
        # Decimals are put in order, for example, only once whole numbers have been.
        builds_on_other = skill == Skill.DECIMALS_COMPARE and exercise.skill not in skill.needs
        if builds_on_other and exercise.skill not in known:
            continue
        if exercise.takes_decimals or not numbers.decimals:
            possible.append(exercise)
    fitting = [
        exercise
        for exercise in possible
        if exercise.lengths[0] <= numbers.digits < exercise.lengths[-1] + _OUTGROWN
        or exercise.name == WORD_PROBLEM  # a story takes the numbers that make sense in it
    ]
    if skill == Skill.REPRESENT:  # the types that show numbers of this very length come first
        fitting.sort(key=lambda exercise: numbers.digits not in exercise.lengths)
    return [exercise.name for exercise in fitting or possible[-1:]]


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

"""The plan of a year: everything that its files are built from."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from worksheets.basics.printing import Printing
from worksheets.classroom.pupils import Pupil
from worksheets.games.catalogue import SETUPS, Setup
from worksheets.games.classic.ships import Sea
from worksheets.games.numbers.ships import Level
from worksheets.year.calendar import Calendar

KINDS = ("practice", "game", "check")


class Topic(NamedTuple):
    """One exercise of a lesson."""

    type: str
    step: int
    items: int | None = None  # None for the usual number


@dataclass(frozen=True)
class Lesson:
    week: int  # seeds its sheets, so that moving or dropping a lesson changes no other
    day: date
    period: int
    kind: str
    digits: int
    ceiling: int | None = None
    topics: tuple[Topic, ...] = ()
    setup: Setup | None = None


class Member(NamedTuple):
    """A pupil, and the part of the year for which they are in the class."""

    pupil: Pupil
    joined: date | None = None
    left: date | None = None

    def attends(self, day: date) -> bool:
        return (self.joined or date.min) <= day < (self.left or date.max)


class Apart(NamedTuple):
    members: tuple[int, int]
    since: date | None = None


@dataclass(frozen=True)
class Plan:
    grade: str
    year: int
    language: str
    seed: int
    calendar: Calendar
    lessons: tuple[Lesson, ...]
    printing: Printing
    members: tuple[Member, ...] = ()
    named: bool = False
    apart: tuple[Apart, ...] = ()
    own_sheets: bool = False  # `--versions each`
    dealt: bool = False
    pairs: bool = False
    traditional: bool = False
    wording: str | None = None
    start: date | None = None  # `--from`: earlier lessons count for the rota, but are not printed

    @property
    def pupils(self) -> list[Pupil]:
        return [member.pupil for member in self.members]

    @property
    def to_print(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.day >= (self.start or date.min)]

    @property
    def school_year(self) -> str:
        return f"{self.year}-{(self.year + 1) % 100:02}"


def game_name(setup: Setup) -> str:
    """`aligned 4`, `free 7`, `classic` or `classic 8x8`."""
    if isinstance(setup, Level):
        return f"{'aligned' if setup.aligned else 'free'} {setup.digits}"
    return "classic" if setup == Sea() else f"classic {setup.rows}x{setup.columns}"


GAMES = {game_name(setup): setup for setup in SETUPS}

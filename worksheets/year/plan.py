"""The plan of a year: everything that its files are built from."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.classroom.company import Classmate, Company, PupilId
from worksheets.classroom.pupils import Pupil
from worksheets.games.game import Game
from worksheets.year.calendar import Calendar


class LessonKind(StrEnum):
    PRACTICE = auto()
    GAME = auto()
    CHECK = auto()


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
    kind: LessonKind
    digits: int
    ceiling: int | None = None
    topics: tuple[Topic, ...] = ()
    game: Game | None = None


class Member(NamedTuple):
    """A pupil, and the part of the year for which they are in the class."""

    pupil: Pupil
    joined: date | None = None
    left: date | None = None

    def attends(self, day: date) -> bool:
        return (self.joined or date.min) <= day < (self.left or date.max)


class Apart(NamedTuple):
    members: tuple[PupilId, PupilId]
    since: date | None = None


@dataclass(frozen=True)
class Plan:
    grade: str
    year: int
    language: str
    seed: int
    calendar: Calendar
    lessons: tuple[Lesson, ...]
    printing: Printing = DEFAULT_PRINTING
    members: tuple[Member, ...] = ()
    named: bool = False
    apart: tuple[Apart, ...] = ()
    own_sheets: bool = False  # a practice sheet of their own for every pupil
    dealt: bool = False
    pairs: bool = False
    traditional: bool = False
    wording: str | None = None
    start: date | None = None  # earlier lessons count for the rota, but are not printed

    @property
    def pupils(self) -> list[Pupil]:
        return [member.pupil for member in self.members]

    @cached_property
    def company(self) -> Company:
        """Everybody who is in the class at some time of the year."""
        return Company(self.pupils, self.named)

    def present(self, day: date) -> list[Classmate]:
        both = zip(self.company.members, self.members, strict=True)
        return [classmate for classmate, member in both if member.attends(day)]

    @property
    def to_print(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.day >= (self.start or date.min)]

    @property
    def name(self) -> str:
        return f"{self.grade} {self.school_year}"

    @property
    def school_year(self) -> str:
        return f"{self.year}-{(self.year + 1) % 100:02}"

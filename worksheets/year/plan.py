"""The plan of a year: everything that its files are built from."""

import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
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

    def written(self) -> str:
        return ":".join(str(part) for part in self if part)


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


class Edition(NamedTuple):
    """How calendars know a plan's lessons, and tell a newer import from an older."""

    id: str
    revision: int = 0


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
    edition: Edition | None = None  # None in plans of release 1.0
    start: date | None = None  # earlier lessons count for the rota, but are not printed

    @property
    def pupils(self) -> list[Pupil]:
        return [member.pupil for member in self.members]

    @cached_property
    def company(self) -> Company:
        """Everybody who is in the class at some time of the year."""
        return company_over_time(self.members, self.named)

    def present(self, day: date) -> list[Classmate]:
        both = zip(self.company.members, self.members, strict=True)
        return [classmate for classmate, member in both if member.attends(day)]

    @property
    def to_print(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.day >= (self.start or date.min)]

    @property
    def fingerprint(self) -> str:
        """Changes whenever a lesson does."""
        facts = [
            (n.week, str(n.day), str(n.kind), n.topics, n.game and n.game.level)
            for n in self.lessons
        ]
        return f"{zlib.crc32(json.dumps(facts).encode()):08x}"

    @property
    def name(self) -> str:
        return f"{self.grade} {self.school_year}"

    @property
    def school_year(self) -> str:
        return f"{self.year}-{(self.year + 1) % 100:02}"


def company_over_time(members: Sequence[Member], named: bool) -> Company:
    """A pupil who left and came back has two entries, and is one person with one name."""
    gone: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    first_entries: list[int] = []
    for index, (pupil, joined, left) in enumerate(members):
        namesakes = gone[pupil.name_key, pupil.group] if joined or left else []
        back = next(
            (n for n in namesakes if joined and (members[n].left or date.max) <= joined), None
        )
        first_entries.append(index if back is None else first_entries[back])
        if back is not None:
            namesakes.remove(back)
        if left:
            namesakes.append(index)
    return Company([member.pupil for member in members], named, first_entries)

"""The plan of a year: everything that its files are built from."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.text import file_stem
from worksheets.classroom.grades import Grade, find_grade, find_grades
from worksheets.classroom.levels import NO_LEVEL, PupilLevel
from worksheets.classroom.pupil_group import Classmate, PupilGroup, PupilId
from worksheets.classroom.pupils import Pupil
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.draw import NEWEST_GENERATOR
from worksheets.exercises.recipe import Numbers
from worksheets.games.game import Game
from worksheets.year.calendar import DAY, WEDNESDAY, Calendar


class PlanBehaviour(NamedTuple):
    """The ways in which an older plan may differ from a new one, which has the defaults."""

    generator: int = NEWEST_GENERATOR  # which draws its exercises
    allows_levels: bool = True
    has_objectives: bool = True  # a lesson says which skills it is for
    teaches_games: bool = True  # the first lesson of a game has a card and slides
    postpones_closed_weeks: bool = True  # or else that week's lesson is dropped
    has_stable_versions: bool = True  # or else a leaver shifts who gets version A and B


NEWEST_BEHAVIOUR = PlanBehaviour()


class LessonKind(StrEnum):
    PRACTICE = auto()
    GAME = auto()
    ASSESSMENT = "check"


class Topic(NamedTuple):
    """One exercise of a lesson."""

    type: str
    step: int
    items: int | None = None  # None for the usual number
    numbers: Numbers | None = None  # where they are not the lesson's
    falling: bool = False

    def written(self) -> str:
        """`compare:2:6`, and then perhaps `digits=2 decimals=3`."""
        own = zip(("digits", "up_to", "decimals"), self.numbers or (), strict=False)
        options = [f"{name}={value}" for name, value in own if value] + ["falling"] * self.falling
        return " ".join((":".join(str(part) for part in self[:3] if part), *options))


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
    grade: str | None = None  # where the class has several, and this is for one of them
    new: int = 0  # so many of its first topics bring in a skill
    older_games: tuple[Game, ...] = ()  # the levels of the class's other grades, by age

    def numbers_of(self, topic: Topic) -> Numbers:
        return topic.numbers or Numbers(self.digits, self.ceiling)

    @property
    def skills(self) -> list[Skill]:
        """Of each topic."""
        asked = ((type_named(topic.type), self.numbers_of(topic)) for topic in self.topics)
        return [kind.skill_at(numbers.digits, numbers.decimals) for kind, numbers in asked]

    @property
    def file_stem(self) -> str:
        return f"{self.day}-{self.kind}" + (f"-{file_stem(self.grade)}" if self.grade else "")


class Member(NamedTuple):
    """A pupil, and the part of the year for which they are in the class."""

    pupil: Pupil
    joined: date | None = None
    left: date | None = None
    level: PupilLevel = NO_LEVEL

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
    grade: str  # or several, the youngest first: `CE2-CM1`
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
    behaviour: PlanBehaviour = NEWEST_BEHAVIOUR
    levels: bool = False  # whether pupils' own apply
    booklets: bool = False

    @cached_property
    def grades(self) -> list[Grade]:
        return find_grades(self.grade)

    def nearest_grade(self, name: str | None) -> Grade:
        """The one whose lessons a pupil of that grade follows."""
        age = find_grade(name).age if name else 0
        return min(self.grades, key=lambda grade: abs(grade.age - age))

    def is_school_day(self, day: date) -> bool:
        return self.calendar.is_open(day) and day.weekday() not in self._free_weekdays

    @cached_property
    def _free_weekdays(self) -> set[int]:
        is_free = all(grade.free_wednesday for grade in self.grades)
        return {WEDNESDAY} - {self.weekday} if is_free else set()

    @cached_property
    def weekday(self) -> int:
        return Counter(lesson.day.weekday() for lesson in self.lessons).most_common(1)[0][0]

    @property
    def pupils(self) -> list[Pupil]:
        return [member.pupil for member in self.members]

    @cached_property
    def pupil_group(self) -> PupilGroup:
        """Everybody who is in the class at some time of the year."""
        return group_over_time(self.members, self.named)

    def present(self, day: date) -> list[Classmate]:
        both = zip(self.pupil_group.members, self.members, strict=True)
        return [classmate for classmate, member in both if member.attends(day)]

    def is_early(self, lesson: Lesson) -> bool:
        """Whether it comes before the usual day of its week, which is closed."""
        usual = lesson.day + (self.weekday - lesson.day.weekday()) * DAY
        return lesson.day < usual and not self.calendar.is_open(usual)

    def following(self, lesson: Lesson) -> list[Classmate]:
        """Those of its grade, whether they are in the class that day or not."""
        if lesson.grade is None:
            return self.pupil_group.members
        if not any(member.level.grade for member in self.members):
            return []
        grades = ((one, self.nearest_grade(one.level.grade)) for one in self.pupil_group.members)
        return [one for one, grade in grades if grade.name == lesson.grade]

    def taking(self, lesson: Lesson) -> list[Classmate]:
        present = {one.id for one in self.present(lesson.day)}
        return [one for one in self.following(lesson) if one.id in present]

    @property
    def first_games(self) -> list[Lesson]:
        """The lessons that bring in a game."""
        firsts = {
            n.game.name: n
            for n in reversed(self.lessons)
            if n.game and self.behaviour.teaches_games
        }
        return list(firsts.values())

    @property
    def to_print(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.day >= (self.start or date.min)]

    @property
    def fingerprint(self) -> str:
        """Changes whenever a lesson does."""
        facts = [
            (n.week, str(n.day), str(n.kind), n.topics, n.game and n.game.variant, n.grade)
            for n in self.lessons
        ]
        return f"{zlib.crc32(json.dumps(facts).encode()):08x}"

    @property
    def name(self) -> str:
        return f"{self.grade} {self.school_year}"

    @property
    def school_year(self) -> str:
        return f"{self.year}-{(self.year + 1) % 100:02}"


def group_over_time(members: Sequence[Member], named: bool) -> PupilGroup:
    """A pupil who left and came back has two entries, and is one person with one name."""
    gone: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    first_entries: list[int] = []
    for index, (pupil, joined, left, _) in enumerate(members):
        namesakes = gone[pupil.name_key, pupil.group] if joined or left else []
        back = next(
            (n for n in namesakes if joined and (members[n].left or date.max) <= joined), None
        )
        first_entries.append(index if back is None else first_entries[back])
        if back is not None:
            namesakes.remove(back)
        if left:
            namesakes.append(index)
    return PupilGroup(
        [member.pupil for member in members],
        named,
        first_entries,
        [member.level for member in members],
    )

"""Read `plan.toml`, as we wrote it or as a teacher edited it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypeVar

from worksheets.basics import limits
from worksheets.basics.decoding import decode, find_line, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.classroom.grades import find_grades
from worksheets.classroom.levels import NO_LEVEL, STEPS, PupilLevel
from worksheets.classroom.pupils import Pupil, numbered_pupils
from worksheets.classroom.records import PupilRecord
from worksheets.formats.plan.lessons import LESSON_KEYS, lessons_clash, read_lesson
from worksheets.formats.plan.values import read_choice, read_day, read_number, validate_type
from worksheets.formats.plan.versions import BEHAVIOURS, NEWEST_FORMAT
from worksheets.formats.toml_tables import validate_format, validate_keys
from worksheets.wording.spellers import is_traditional
from worksheets.year.calendar import Calendar
from worksheets.year.dates import read_span, read_year
from worksheets.year.plan import ApartPair, Edition, Lesson, Plan, PlanBehaviour, group_over_time

T = TypeVar("T")

# The printing options, each with its type. Only the title has None for its default.
_PRINTING_TYPES = {
    key: str if default is None else type(default)
    for key, default in asdict(DEFAULT_PRINTING).items()
}
_LEVEL_TYPES = {"grade": str, "step": int, "large": bool}

_KEYS = (
    "format",
    "planned_in",
    "grade",
    "year",
    "lang",
    "seed",
    "dealt",
    "versions",
    "pairs",
    "spelling",
    "wording",
    "from",
    "pupils",
    "lessons",
    "apart",
    "school",
    "closed",
    "ics",
    *_PRINTING_TYPES,
    "levels",
    "booklets",
)
_NAME_KEYS = ("first", "last", "class")
_PUPIL_KEYS = (*_NAME_KEYS, "number", "joined", "left", *_LEVEL_TYPES)
_APART_KEYS = ("pupils", "since")

_MOST_REVISIONS = 1_000_000


def read_plan(source: Source, encoding: str | None = None) -> Plan:
    values, text = read_toml(source, encoding)
    try:
        validate_format(values, NEWEST_FORMAT)
        return _PlanReader(validate_keys(values, _KEYS, text), text).read()
    except InputError as error:
        raise error.with_location(source.name) from None


def plan_language(source: Source) -> str | None:
    """Return the language in which to tell a plan's mistakes, even if they make it unreadable."""
    language = _search_setting(source, r'lang *= *"(\w+)"')
    return language if language in LANGUAGES else None


def plan_seed(source: Source) -> int | None:
    """Return a plan's seed, even if the plan has a mistake in it."""
    seed = _search_setting(source, r"seed *= *(-?[0-9]{1,40})\b")
    return None if seed is None else int(seed)


def _search_setting(source: Source, pattern: str) -> str | None:
    """Find a setting in a plan's text without parsing it, and return the pattern's group."""
    text = decode(source.read_up_to(limits.TOML_BYTES), source.name).text
    match = re.search(f"^ *{pattern}", text, re.MULTILINE)
    return match[1] if match else None


def _read_pupil(entry: dict[str, Any]) -> Pupil:
    """Read a pupil's name and class. One who has only a number is called by that."""
    if "number" in entry:
        entry = {**entry, "first": str(validate_type("number", entry["number"], int))}
    first, last, group = (tidy(validate_type(key, entry.get(key, ""), str)) for key in _NAME_KEYS)
    if not first or max(len(first), len(last), len(group)) > limits.NAME_LENGTH:
        raise InputError("error.toml_value", key="first", example='first = "Léa"')
    return Pupil(first, last or None, group or None)


def _read_level(entry: dict[str, Any]) -> PupilLevel:
    stated: dict[str, Any] = {
        key: validate_type(key, entry[key], expected)
        for key, expected in _LEVEL_TYPES.items()
        if key in entry
    }
    if "step" in stated:
        limits.validate_range("step", stated["step"], 1, STEPS)
    return PupilLevel(**stated).validated()


class _PlanReader:
    """Turns the values of a plan's file into a `Plan`, and gives each mistake its line."""

    def __init__(self, values: dict[str, Any], text: str) -> None:
        self._values = values
        self._text = text
        with self._locate_errors("year"):
            self._year = read_year(str(values.get("year", "")))
        with self._locate_errors("grade"):
            self._grades = find_grades(self._get("grade", str))

    def read(self) -> Plan:
        values = self._values
        with self._locate_errors("lang"):
            usual_language = self._grades[0].language
            language = read_choice("lang", values.get("lang", usual_language), LANGUAGES)
        with self._locate_errors("versions"):
            versions = read_choice("versions", values.get("versions", "1"), ("1", "each"))
        with self._locate_errors("spelling"):
            traditional = is_traditional(str(values.get("spelling", "1990")))
        with self._locate_errors("from"):
            start = self._read_optional_day(values.get("from"))
        printing: dict[str, Any] = {
            key: self._get(key, expected)
            for key, expected in _PRINTING_TYPES.items()
            if key in values
        }
        members, named = self._read_members()
        has_levels = any(member.level != NO_LEVEL for member in members)
        plan = Plan(
            grade="-".join(grade.name for grade in self._grades),
            year=self._year,
            language=language,
            seed=self._get("seed", int),
            calendar=self._read_calendar(),
            lessons=self._read_lessons(),
            printing=Printing(**printing),
            members=members,
            named=named,
            apart=self._read_apart(members),
            own_sheets=versions == "each",
            dealt=self._get("dealt", bool, default=False),
            pairs=self._get("pairs", bool, default=False),
            traditional=traditional,
            wording=self._get("wording", str, default="") or None,
            start=start,
            behaviour=self._read_behaviour(),
            levels=self._get("levels", bool, default=False) or has_levels,
            booklets=self._get("booklets", bool, default=False),
        )
        return replace(plan, edition=self._read_edition(plan))

    def _read_behaviour(self) -> PlanBehaviour:
        """Read how the lessons are drawn, which is as in the format that they were planned in."""
        if "planned_in" not in self._values:
            return BEHAVIOURS[int(self._values.get("format", 1))]
        with self._locate_errors("planned_in"):
            return BEHAVIOURS[read_number(self._values, "planned_in", 1, NEWEST_FORMAT)]

    def _read_edition(self, plan: Plan) -> Edition | None:
        """Read the edition, which is the next one if the lessons were edited by hand."""
        stated = self._get("ics", dict, default={})
        if not stated:
            return None
        with self._locate_errors("ics"):
            revision = read_number(stated, "revision", 0, _MOST_REVISIONS)
            if stated.get("of") != plan.fingerprint:
                revision += 1
            return Edition(tidy(validate_type("id", stated.get("id"), str)), revision)

    def _read_calendar(self) -> Calendar:
        with self._locate_errors("school"):
            ends = sorted(map(self._read_day, self._get("school", list)))
            if len(ends) != 2:
                raise InputError("error.toml_value", key="school", example="school = [… , …]")
        with self._locate_errors("closed"):
            closed = self._get("closed", list, default=[])
            spans = [read_span(str(span), self._year) for span in closed]
        first, last = ends
        return Calendar(first, last, closed=frozenset()).with_closures(spans)

    def _read_lessons(self) -> tuple[Lesson, ...]:
        lessons: list[Lesson] = []
        for index, entry in self._entries("lessons", LESSON_KEYS):
            with self._locate_errors("lessons", index):
                lesson = read_lesson(entry, self._grades, self._year)
                if any(lessons_clash(lesson, other) for other in lessons):
                    raise InputError("error.lesson_twice", week=lesson.week, day=lesson.day)
            lessons.append(lesson)
        if not lessons:
            raise InputError("error.no_lessons")
        return tuple(sorted(lessons, key=lambda lesson: lesson.day))

    def _read_members(self) -> tuple[tuple[PupilRecord, ...], bool]:
        """Read the pupils, and say whether they have names or only numbers."""
        count = self._values.get("pupils")
        if type(count) is int:
            with self._locate_errors("pupils"):
                return tuple(PupilRecord(pupil) for pupil in numbered_pupils(count)), False
        members = []
        named = False
        for index, entry in self._entries("pupils", _PUPIL_KEYS):
            if "number" not in entry:
                named = True
            with self._locate_errors("pupils", index):
                member = PupilRecord(
                    pupil=_read_pupil(entry),
                    joined=self._read_optional_day(entry.get("joined")),
                    left=self._read_optional_day(entry.get("left")),
                    level=_read_level(entry),
                )
            members.append(member)
        limits.validate_range("pupils", len(members), 0, limits.PUPILS)
        return tuple(members), named

    def _read_apart(self, members: tuple[PupilRecord, ...]) -> tuple[ApartPair, ...]:
        pupil_group = group_over_time(members, named=True)
        apart = []
        for index, entry in self._entries("apart", _APART_KEYS):
            with self._locate_errors("apart", index):
                names = [str(name) for name in validate_type("pupils", entry.get("pupils"), list)]
                (pair,) = pupil_group.pairs([names])
                apart.append(ApartPair(pair, self._read_optional_day(entry.get("since"))))
        return tuple(apart)

    def _read_day(self, value: object) -> date:
        return read_day(value, self._year)

    def _read_optional_day(self, value: object) -> date | None:
        return None if value is None else self._read_day(value)

    def _get(self, key: str, expected: type[T], default: T | None = None) -> T:
        """Return a setting of the expected type. One without a default is required."""
        with self._locate_errors(key):
            return validate_type(key, self._values.get(key, default), expected)

    def _entries(self, key: str, keys: tuple[str, ...]) -> Iterator[tuple[int, dict[str, Any]]]:
        """Yield each table in the list under `key`, after its index. It may hold only `keys`."""
        for index, entry in enumerate(self._get(key, list, default=[])):
            with self._locate_errors(key, index):
                table = validate_keys(validate_type(key, entry, dict), keys, self._text)
            yield index, table

    @contextmanager
    def _locate_errors(self, key: str, index: int | None = None) -> Iterator[None]:
        """Give any mistake inside the line of a key, or of one entry in its list."""
        try:
            yield
        except InputError as error:
            raise error.with_location(file=None, line=self._find_line(key, index)) from None

    def _find_line(self, key: str, index: int | None) -> int | None:
        match = re.search(rf"^\s*{key}\s*=", self._text, re.MULTILINE | re.IGNORECASE)
        if not match:
            return None
        line = self._text.count("\n", 0, match.end()) + 1
        if index is None:
            return line
        for _ in range(index + 1):
            entry_line = find_line(self._text, "{", after=line)
            if entry_line is None:
                return None
            line = entry_line
        return line

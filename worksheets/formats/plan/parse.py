"""`plan.toml`, as we wrote it or as a teacher edited it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypeVar

from worksheets.basics import limits
from worksheets.basics.decoding import decode, line_of, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.numbers import MOST_DIGITS
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.classroom.grades import find_grade, find_grades
from worksheets.classroom.levels import STEPS, PupilLevel
from worksheets.classroom.pupils import Pupil, numbered
from worksheets.exercises.recipe import MOST_BOXES, digits_and_ceiling
from worksheets.formats.plan.versions import BEHAVIOURS, NEWEST_FORMAT
from worksheets.formats.toml_tables import known_keys, validate_format
from worksheets.games.catalogue import VARIANTS
from worksheets.wording.spellers import is_traditional
from worksheets.year.calendar import Calendar
from worksheets.year.dates import in_year, read_date, read_span, read_year
from worksheets.year.lesson_changes import read_topics
from worksheets.year.plan import Apart, Edition, Lesson, LessonKind, Member, Plan, group_over_time

T = TypeVar("T")

_PRINTING = asdict(DEFAULT_PRINTING)
_KEYS = (
    *("format", "grade", "year", "lang", "seed", "dealt", "versions", "pairs", "spelling"),
    *("wording", "from", "pupils", "lessons", "apart", "school", "closed", "ics", *_PRINTING),
    *("levels", "booklets"),
)
_EXAMPLES = {int: "4", bool: "true", str: '"…"', list: "[…]", dict: "{ … }"}
_MOST_LESSONS = 366


def read_plan(source: Source) -> Plan:
    values, text = read_toml(source)
    try:
        validate_format(values, NEWEST_FORMAT)
        return _PlanReader(known_keys(values, _KEYS, text), text).plan()
    except InputError as error:
        raise error.at(source.name) from None


def plan_language(source: Source) -> str | None:
    """The language in which to tell a plan's mistakes, which may keep it from being read."""
    language = _setting(source, 'lang *= *"(\\w+)"')
    return language if language in LANGUAGES else None


def plan_seed(source: Source) -> int | None:
    """Even from a plan with a mistake in it."""
    seed = _setting(source, "seed *= *(-?[0-9]{1,40})\\b")
    return None if seed is None else int(seed)


def _setting(source: Source, pattern: str) -> str | None:
    text = decode(source.at_most(limits.TOML_BYTES), source.name).text
    found = re.search(f"^ *{pattern}", text, re.MULTILINE)
    return found[1] if found else None


def _typed(key: str, value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise InputError("error.toml_value", key=key, example=f"{key} = {_EXAMPLES[kind]}")
    return value


def _choice(key: str, value: object, choices: tuple[str, ...]) -> str:
    return limits.one_of(key, tidy(str(value)).lower(), choices)


def _clash(one: Lesson, other: Lesson) -> bool:
    """Only the sheets of two grades may share a week, and then they share its day."""
    is_pair = one.grade != other.grade and None not in (one.grade, other.grade)
    shared = (one.week == other.week, one.day == other.day)
    return any(shared) and not (is_pair and all(shared))


class _PlanReader:
    def __init__(self, values: dict[str, Any], text: str) -> None:
        self._values, self._text = values, text
        with self._at("year"):
            self._year = read_year(str(values.get("year", "")))
        with self._at("grade"):
            self._grades = find_grades(self._get("grade", str))

    @contextmanager
    def _at(self, key: str, entry: int = -1) -> Iterator[None]:
        """Give any mistake inside the line of a key, or of one entry in its list."""
        try:
            yield
        except InputError as error:
            found = re.search(rf"^\s*{key}\s*=", self._text, re.MULTILINE | re.IGNORECASE)
            line = self._text.count("\n", 0, found.end()) + 1 if found else None
            for _ in range(entry + 1):
                line = line and line_of(self._text, "{", line)
            raise error.at(None, line) from None

    def _get(self, key: str, kind: type[T], default: T | None = None) -> T:
        with self._at(key):
            return _typed(key, self._values.get(key, default), kind)

    def _entries(self, key: str, keys: tuple[str, ...]) -> Iterator[tuple[int, dict[str, Any]]]:
        for index, entry in enumerate(self._get(key, list, [])):
            with self._at(key, index):
                table = known_keys(_typed(key, entry, dict), keys, self._text)
            yield index, table

    def _day(self, value: object) -> date:
        if type(value) is date:
            return in_year(value, self._year)
        return read_date(str(value), self._year)

    def _day_or_none(self, value: object) -> date | None:
        return None if value is None else self._day(value)

    def plan(self) -> Plan:
        values, grade = self._values, self._grades[0]
        with self._at("lang"):
            language = _choice("lang", values.get("lang", grade.language), LANGUAGES)
        with self._at("versions"):
            own_sheets = _choice("versions", values.get("versions", "1"), ("1", "each")) == "each"
        with self._at("spelling"):
            traditional = is_traditional(str(values.get("spelling", "1990")))
        with self._at("from"):
            start = self._day_or_none(values.get("from"))
        kinds = {key: str if usual is None else type(usual) for key, usual in _PRINTING.items()}
        printing: dict[str, Any] = {
            key: self._get(key, kinds[key]) for key in kinds if key in values
        }
        members, named = self._members()
        plan = Plan(
            grade="-".join(grade.name for grade in self._grades),
            year=self._year,
            language=language,
            seed=self._get("seed", int),
            calendar=self._calendar(),
            lessons=self._lessons(),
            printing=Printing(**printing),
            members=members,
            named=named,
            apart=tuple(self._apart(members)),
            own_sheets=own_sheets,
            dealt=self._get("dealt", bool, False),
            pairs=self._get("pairs", bool, False),
            traditional=traditional,
            wording=self._get("wording", str, "") or None,
            start=start,
            behaviour=BEHAVIOURS[int(values.get("format", 1))],
            levels=self._get("levels", bool, False) or any(any(m.level) for m in members),
            booklets=self._get("booklets", bool, False),
        )
        return replace(plan, edition=self._edition(plan))

    def _edition(self, plan: Plan) -> Edition | None:
        if not (stated := self._get("ics", dict, {})):
            return None
        with self._at("ics"):
            revision = limits.within(
                "revision", _typed("revision", stated.get("revision"), int), 0, 10**6
            )
            is_edited = stated.get("of") != plan.fingerprint
            return Edition(tidy(_typed("id", stated.get("id"), str)), revision + is_edited)

    def _calendar(self) -> Calendar:
        with self._at("school"):
            ends = sorted(map(self._day, self._get("school", list)))
            if len(ends) != 2:
                raise InputError("error.toml_value", key="school", example="school = [… , …]")
        with self._at("closed"):
            spans = [read_span(str(span), self._year) for span in self._get("closed", list, [])]
        return Calendar(ends[0], ends[1], frozenset()).closing(spans)

    def _lessons(self) -> tuple[Lesson, ...]:
        lessons: list[Lesson] = []
        keys = ("date", "week", "period", "digits", "up_to", "grade", "new", *LessonKind)
        for index, entry in self._entries("lessons", keys):
            with self._at("lessons", index):
                lesson = self._lesson(entry)
                if any(_clash(lesson, other) for other in lessons):
                    raise InputError("error.lesson_twice", week=lesson.week, day=lesson.day)
            lessons.append(lesson)
        if not lessons:
            raise InputError("error.no_lessons")
        return tuple(sorted(lessons, key=lambda lesson: lesson.day))

    def _lesson(self, entry: dict[str, Any]) -> Lesson:
        def number(key: str, low: int, high: int) -> int:
            return limits.within(key, _typed(key, entry.get(key), int), low, high)

        kinds = [kind for kind in LessonKind if kind in entry]
        if len(kinds) != 1:
            raise InputError("error.lesson_kind")
        kind, digits = kinds[0], number("digits", 2, MOST_DIGITS)
        up_to = _typed("up_to", entry["up_to"], int) if "up_to" in entry else None
        digits, ceiling = digits_and_ceiling(digits, up_to)
        games = []
        if kind == LessonKind.GAME:
            levels = entry[kind] if isinstance(entry[kind], list) and entry[kind] else [entry[kind]]
            games = [VARIANTS[_choice(kind, level, tuple(VARIANTS))] for level in levels]
        topics = () if games else read_topics(_typed(kind, entry[kind], list))
        week, period = number("week", 1, _MOST_LESSONS), number("period", 1, 9)
        grade = None
        if self._grades[1:] and not games:
            names = [grade.name for grade in self._grades]
            grade = limits.one_of(
                "grade", find_grade(_typed("grade", entry.get("grade"), str)).name, names
            )
        lesson = Lesson(
            week, self._day(entry.get("date", "")), period, kind, digits, ceiling, topics
        )
        if games:
            older = tuple(game for game in games[1:] if game.name == games[0].name)
            return replace(lesson, game=games[0], older_games=older)
        return replace(
            lesson, grade=grade, new=number("new", 0, MOST_BOXES) if "new" in entry else 0
        )

    def _members(self) -> tuple[tuple[Member, ...], bool]:
        if type(count := self._values.get("pupils")) is int:
            with self._at("pupils"):
                return tuple(map(Member, numbered(count))), False
        members, named = [], False
        keys = ("first", "last", "class", "number", "joined", "left", *PupilLevel._fields)
        for index, entry in self._entries("pupils", keys):
            with self._at("pupils", index):
                named |= "number" not in entry
                if "number" in entry:
                    entry["first"] = str(_typed("number", entry["number"], int))
                first, last, group = (tidy(_typed(k, entry.get(k, ""), str)) for k in keys[:3])
                if not first or max(map(len, (first, last, group))) > limits.NAME_LENGTH:
                    raise InputError("error.toml_value", key="first", example='first = "Léa"')
                joined, left = (self._day_or_none(entry.get(key)) for key in ("joined", "left"))
                kinds = {"grade": str, "step": int, "large": bool}
                own: dict[str, Any] = {
                    k: _typed(k, entry[k], kinds[k]) for k in kinds if k in entry
                }
                limits.within("step", own.get("step", 1), 1, STEPS)
                level = PupilLevel(**own).validated()
            members.append(Member(Pupil(first, last or None, group or None), joined, left, level))
        limits.within("pupils", len(members), 0, limits.PUPILS)
        return tuple(members), named

    def _apart(self, members: tuple[Member, ...]) -> Iterator[Apart]:
        pupil_group = group_over_time(members, named=True)
        for index, entry in self._entries("apart", ("pupils", "since")):
            with self._at("apart", index):
                names = [str(name) for name in _typed("pupils", entry.get("pupils"), list)]
                pair = Apart(pupil_group.pairs([names])[0], self._day_or_none(entry.get("since")))
            yield pair

"""Read a lesson's line in `plan.toml`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.numbers import MOST_DIGITS
from worksheets.classroom.grades import Grade, find_grade
from worksheets.exercises.catalogue import find_skill
from worksheets.exercises.recipe import MOST_REMINDER_BOXES, digits_and_ceiling
from worksheets.formats.plan.values import read_choice, read_day, read_number, validate_type
from worksheets.games.catalogue import ALL_VARIANTS
from worksheets.games.game import AnyGame
from worksheets.year.lesson_changes import read_topics
from worksheets.year.plan import Lesson, LessonKind

_SHEET_KEYS = ("grade", "new", "diagnostic", "ending", "skill", "textbook", "skipped")
LESSON_KEYS = ("date", "week", "period", "digits", "up_to", *_SHEET_KEYS, *LessonKind)

_MOST_LESSONS = 366
_MOST_PERIODS = 9


def read_lesson(entry: dict[str, Any], grades: Sequence[Grade], year: int) -> Lesson:
    """Read a lesson. A `skill` takes the place of whatever else its line says that it holds."""
    stated_kinds = [kind for kind in LessonKind if kind in entry]
    kinds = [LessonKind.PRACTICE] if "skill" in entry else stated_kinds
    if len(kinds) != 1:
        raise InputError("error.lesson_kind")
    (kind,) = kinds
    digits = read_number(entry, "digits", 2, MOST_DIGITS)
    up_to = validate_type("up_to", entry["up_to"], int) if "up_to" in entry else None
    digits, ceiling = digits_and_ceiling(digits, up_to)
    week = read_number(entry, "week", 1, _MOST_LESSONS)
    period = read_number(entry, "period", 1, _MOST_PERIODS)
    lesson = Lesson(week, read_day(entry.get("date", ""), year), period, kind, digits, ceiling)
    if kind == LessonKind.GAME:
        game, *older_games = _read_games(entry[kind])
        return replace(lesson, game=game, older_games=tuple(older_games))
    if skipped := entry.get("skipped", entry.get(LessonKind.GAME)):
        lesson = replace(lesson, skipped_game=_read_games(skipped)[0])
    if "skill" in entry:
        skill = find_skill(validate_type("skill", entry["skill"], str), field="skill")
        grade = _read_grade(entry, grades) if "grade" in entry else None
        return replace(lesson, wanted_skill=skill, grade=grade)
    return _with_sheet(replace(lesson, grade=_read_grade(entry, grades)), entry)


def _read_games(value: object) -> list[AnyGame]:
    """Read a lesson's variant, or a list with one for each grade."""
    variants = value if isinstance(value, list) and value else [value]
    known = tuple(ALL_VARIANTS)
    game, *others = (ALL_VARIANTS[read_choice("game", name, known)] for name in variants)
    return [game, *(other for other in others if other.name == game.name)]


def _with_sheet(lesson: Lesson, entry: dict[str, Any]) -> Lesson:
    kind = lesson.kind
    is_diagnostic = validate_type("diagnostic", entry.get("diagnostic", False), bool)
    return replace(
        lesson,
        topics=read_topics(validate_type(kind, entry[kind], list)),
        new=read_number(entry, "new", 0, MOST_REMINDER_BOXES) if "new" in entry else 0,
        is_diagnostic=is_diagnostic and kind == LessonKind.PRACTICE,
        has_ending=validate_type("ending", entry.get("ending", False), bool),
        follows_textbook=validate_type("textbook", entry.get("textbook", False), bool),
    )


def _read_grade(entry: dict[str, Any], grades: Sequence[Grade]) -> str | None:
    """Read which grade a sheet is for, in a class that has several."""
    if len(grades) == 1:
        return None
    stated = find_grade(validate_type("grade", entry.get("grade"), str))
    return limits.validate_choice("grade", stated.name, [grade.name for grade in grades])


def lessons_clash(first: Lesson, second: Lesson) -> bool:
    """Say whether two lessons cannot both be in a plan.

    Only the sheets of two grades may share a week, and then they share its day.
    """
    same_week = first.week == second.week
    same_day = first.day == second.day
    if first.grade and second.grade and first.grade != second.grade:
        return same_week != same_day
    return same_week or same_day

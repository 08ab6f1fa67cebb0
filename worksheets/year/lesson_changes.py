"""A teacher's changes to single lessons: another day, other exercises, another game, or none."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message
from worksheets.basics.numbers import MOST_DECIMALS, MOST_DIGITS
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.levels import STEPS
from worksheets.exercises.catalogue import find_type
from worksheets.exercises.recipe import BEFORE_DECIMALS, Numbers, digits_and_ceiling
from worksheets.games.catalogue import VARIANTS
from worksheets.year.calendar import week_of
from worksheets.year.dates import in_year
from worksheets.year.plan import Lesson, Plan, Topic
from worksheets.year.rescheduling import postponed

_OPTION = re.compile(r" (digits|up_to|decimals|falling)(?: ?= ?([0-9]{1,20}))?\b")


class LessonChange(NamedTuple):
    """As an edit of the lesson's line in a plan."""

    was: date  # a closure may have moved the lesson within that week since
    day: date | None = None
    topics: Sequence[str] | None = None
    level: str | None = None
    dropped: bool = False
    postponed: bool = False  # with all later lessons
    grade: str | None = None  # whose topics they are, where the class has several


def changed(plan: Plan, change: LessonChange, warnings: list[Message]) -> Plan:
    that_week = (n for n in plan.lessons if week_of(n.day) == week_of(change.was))
    if (nearest := min(that_week, key=lambda n: abs(n.day - change.was), default=None)) is None:
        return plan
    if change.postponed:
        return postponed(plan, nearest.day, warnings)
    lessons = [n for n in plan.lessons if n.week != nearest.week]
    if change.day in {lesson.day for lesson in lessons}:
        raise InputError("error.day_taken", day=change.day)
    if not change.dropped:
        lessons += (_with(n, change, plan.year) for n in plan.lessons if n.week == nearest.week)
    if not lessons:
        raise InputError("error.no_lessons")
    return replace(plan, lessons=tuple(sorted(lessons, key=lambda lesson: lesson.day)))


def _with(lesson: Lesson, change: LessonChange, year: int) -> Lesson:
    lesson = replace(lesson, day=in_year(change.day or lesson.day, year))
    if lesson.game and change.level:
        game = VARIANTS[limits.one_of("game", change.level, VARIANTS)]
        return replace(lesson, game=game, older_games=())
    if not lesson.game and change.topics is not None and change.grade in (None, lesson.grade):
        own = replace(lesson, topics=read_topics(change.topics))
        alike = takewhile(bool, map(eq, own.skills, lesson.skills[: lesson.new]))
        return replace(own, new=len(list(alike)))
    return lesson


def read_topics(written: Iterable[object]) -> tuple[Topic, ...]:
    topics = tuple(map(_topic, written))
    names = [(topic.type, topic.step, topic.numbers) for topic in topics]
    if not names:
        raise InputError("error.lesson_kind")
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError("error.type_twice", name=twice[0][0])
    return topics


def _topic(value: object) -> Topic:
    """`compare`, `compare:2` for its step, or `compare:2:8` for eight items. Options may follow."""
    options = dict(_OPTION.findall(text := shorten(tidy(str(value)), 200)))
    name, *numbers = (part.strip() for part in _OPTION.sub("", text).split(":"))
    if len(numbers) > 2 or not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        raise InputError("error.toml_value", key=shorten(text), example='"compare:2"')
    step = limits.within("step", int(numbers[0]), 1, STEPS) if numbers else 1
    items = limits.within("items", int(numbers[1]), 1, limits.ITEMS) if numbers[1:] else None
    stated = {key: int(number) for key, number in options.items() if number and key != "falling"}
    return Topic(find_type(name).name, step, items, _numbers(**stated), "falling" in options)


def _numbers(
    digits: int | None = None, up_to: int | None = None, decimals: int = 0
) -> Numbers | None:
    limits.within("decimals", decimals, 0, MOST_DECIMALS)
    if digits is None and up_to is None:
        return Numbers(BEFORE_DECIMALS, None, decimals) if decimals else None
    if digits is not None:
        limits.within("digits", digits, 2, MOST_DIGITS)
    return Numbers(*digits_and_ceiling(digits, up_to), decimals)

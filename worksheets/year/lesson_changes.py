"""A teacher's changes to single lessons: another day, other exercises, another game, or none."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy
from worksheets.exercises.catalogue import find_type
from worksheets.exercises.draw import STEPS
from worksheets.games.catalogue import LEVELS
from worksheets.year.dates import in_year
from worksheets.year.plan import Lesson, Plan, Topic


class LessonChange(NamedTuple):
    """As an edit of the lesson's line in a plan."""

    was: date  # a closure may have moved the lesson within that week since
    day: date | None = None
    topics: Sequence[str] | None = None
    level: str | None = None
    dropped: bool = False


def changed(plan: Plan, changes: Iterable[LessonChange]) -> Plan:
    lessons = {lesson.week: lesson for lesson in plan.lessons}
    for change in changes:
        that_week = (
            n for n in plan.lessons if n.day.isocalendar()[:2] == change.was.isocalendar()[:2]
        )
        lesson = min(that_week, key=lambda n: abs(n.day - change.was), default=None)
        if lesson and change.dropped:
            lessons.pop(lesson.week, None)
        elif lesson:
            lessons[lesson.week] = _with(lesson, change, plan.year)
    ordered = sorted(lessons.values(), key=lambda lesson: lesson.day)
    if not ordered:
        raise InputError("error.no_lessons")
    for earlier, later in pairwise(ordered):
        if earlier.day == later.day:
            raise InputError("error.day_taken", day=later.day)
    return replace(plan, lessons=tuple(ordered))


def _with(lesson: Lesson, change: LessonChange, year: int) -> Lesson:
    lesson = replace(lesson, day=in_year(change.day or lesson.day, year))
    if lesson.game and change.level:
        return replace(lesson, game=LEVELS[limits.one_of("game", change.level, LEVELS)])
    if not lesson.game and change.topics is not None:
        return replace(lesson, topics=read_topics(change.topics))
    return lesson


def read_topics(written: Iterable[object]) -> tuple[Topic, ...]:
    topics = tuple(map(_topic, written))
    names = [topic.type for topic in topics]
    if not names:
        raise InputError("error.lesson_kind")
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError("error.type_twice", name=twice[0])
    return topics


def _topic(value: object) -> Topic:
    """`compare`, `compare:2` for its step, or `compare:2:8` for eight items."""
    name, *numbers = (part.strip() for part in str(value).split(":"))
    if len(numbers) > 2 or not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        raise InputError("error.toml_value", key=shorten(tidy(str(value))), example='"compare:2"')
    step = limits.within("step", int(numbers[0]), 1, STEPS) if numbers else 1
    items = limits.within("items", int(numbers[1]), 1, limits.ITEMS) if numbers[1:] else None
    return Topic(find_type(name).name, step, items)

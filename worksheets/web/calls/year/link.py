"""Without a class, a year is planned from the page's address, or read from a plan."""

import json
from base64 import b64encode
from dataclasses import replace
from typing import TypedDict

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message
from worksheets.basics.resources import PLAN_FILE
from worksheets.formats.plan.write import plan_toml
from worksheets.games.catalogue import ALL_VARIANTS
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.year.earlier_run import with_edition
from worksheets.jobs.year.inputs import read_inputs
from worksheets.jobs.year.planning import make_plan
from worksheets.jobs.year.textbook import fill_wanted_skills
from worksheets.web.call import Call
from worksheets.web.calls.year.view import YearView, view_year
from worksheets.web.messages import explain_all
from worksheets.web.payload import Payload, as_day, as_texts
from worksheets.year.lesson_changes import LessonChange, apply_change, lessons_near, read_topics
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import make_single_week
from worksheets.year.textbook import wish_for_skill


class Upload(TypedDict):
    name: str
    data: str


class LinkedYear(TypedDict):
    year: YearView
    plan: Upload  # which the page prints from, so that the year is planned only once
    warnings: list[str]


def show_linked_year(call: Call) -> LinkedYear:
    inputs = read_inputs(call.payload.make_request(YearRequest))
    planned = make_plan(inputs)
    plan, warnings = planned.plan, list(planned.warnings)
    refused = 0
    changes = as_texts(call.payload.get("changes", list))
    for text in changes:
        try:
            plan = _with_change(plan, _read_change(text), warnings)
        except InputError:
            refused += 1
    if changes:
        warnings.append(Message("app_year.old_link"))
    if refused:
        warnings.append(Message("app_year.changes_left_out", n=refused))
    plan = with_edition(plan, inputs.stored_plan)
    data = b64encode(plan_toml(plan, inputs.words).encode()).decode()
    return {
        "year": view_year(plan, call.words),
        "plan": {"name": PLAN_FILE, "data": data},
        "warnings": explain_all(warnings, call.words),
    }


def _read_change(text: str) -> LessonChange:
    """Read a change as a link of release 2.0 holds it."""
    try:
        change = Payload(json.loads(text))
    except (ValueError, RecursionError):
        raise InputError("error.bad_call") from None
    day = change.get("day", str)
    return LessonChange(
        was=as_day(change.get("was", str)),
        day=as_day(day) if day else None,
        topics=as_texts(change.body["topics"]) if "topics" in change.body else None,
        level=change.get("level", str) or None,
        dropped=change.get("dropped", bool),
        postponed=change.get("postponed", bool),
        grade=change.get("grade", str) or None,
    )


def _with_kind_of(plan: Plan, change: LessonChange) -> Plan:
    """Make a week the game or the sheet that it was when release 2.0 planned it.

    That release had one check, at the end of each period. No change displaces a check.
    """
    lessons = lessons_near(plan, change.was)
    if not lessons or change.dropped or (change.topics is None and not change.level):
        return plan
    first = lessons[0]
    checks = [lesson for lesson in plan.lessons if lesson.kind == LessonKind.ASSESSMENT]
    if any(lesson in checks for lesson in lessons):
        has_later = any(check.period == first.period and check.day > first.day for check in checks)
        if change.level or has_later:
            raise InputError("error.lesson_kind")
        return plan
    if change.topics is not None and first.game:
        (skill, *_) = replace(first, topics=read_topics(change.topics)).skills
        return fill_wanted_skills(wish_for_skill(plan, first.week, skill))
    if change.level and not first.game:
        game = ALL_VARIANTS[limits.validate_choice("game", change.level, ALL_VARIANTS)]
        blank = Lesson(first.week, first.day, first.period, LessonKind.GAME, first.digits)
        replaced = [replace(blank, ceiling=first.ceiling, game=game)]
    else:
        replaced = [
            replace(lesson, is_diagnostic=False) if change.grade in (None, lesson.grade) else lesson
            for lesson in lessons
        ]
    others = [lesson for lesson in plan.lessons if lesson not in lessons]
    return replace(plan, lessons=tuple(sorted(others + replaced, key=lambda lesson: lesson.day)))


def _with_change(plan: Plan, change: LessonChange, warnings: list[Message]) -> Plan:
    """Apply a change, and refuse exercises that cannot be drawn."""
    changed = apply_change(_with_kind_of(plan, change), change, warnings)
    if change.topics is not None:
        for lesson in set(changed.lessons) - set(plan.lessons):
            make_single_week(changed, lesson.week, absent=())
    return changed

"""Move a plan's lessons: off days that have been closed, and on or back by a week."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from worksheets.basics.errors import InputError, Message
from worksheets.year.calendar import Span, days_between, week_of
from worksheets.year.plan import Lesson, LessonKind, Plan


def postpone_lessons(plan: Plan, day: date, warnings: list[Message]) -> Plan:
    """Return the plan with that week's lesson and all later ones a school week on.

    The last lessons are dropped if the year has no room for them, but never an assessment.
    """
    moving = [lesson for lesson in plan.lessons if week_of(lesson.day) >= week_of(day)]
    if any(lesson.day == day for lesson in moving):  # its week may hold an earlier one too
        moving = [lesson for lesson in moving if lesson.day >= day]
    old_days = sorted({lesson.day for lesson in moving})
    if not old_days or week_of(old_days[0]) != week_of(day):
        raise InputError("error.no_lesson_then", day=day)
    new_days = _later_days(plan, old_days)

    shortfall = len(old_days) - len(new_days)
    droppable_weeks = {
        lesson.day: lesson.week for lesson in moving if lesson.kind != LessonKind.ASSESSMENT
    }
    if shortfall > len(droppable_weeks):
        raise InputError("error.no_week_left", day=old_days[-1])
    dropped = sorted(droppable_weeks, reverse=True)[:shortfall]
    for old_day in dropped:
        warnings.append(Message("error.lesson_last", week=droppable_weeks[old_day], day=old_day))

    kept_days = [old_day for old_day in old_days if old_day not in dropped]
    moves = dict(zip(kept_days, new_days, strict=True))
    lessons = [
        replace(lesson, day=moves.get(lesson.day, lesson.day))
        for lesson in plan.lessons
        if lesson.day not in dropped
    ]
    if not lessons:
        raise InputError("error.no_lessons")
    return replace(plan, lessons=tuple(lessons))


def _later_days(plan: Plan, old_days: Sequence[date]) -> list[date]:
    """Return a lesson day in a later week for each of the old days, as far as the year goes."""
    new_days: list[date] = []
    for day in _lesson_days(plan):
        if len(new_days) == len(old_days):
            break
        next_to_move = old_days[len(new_days)]
        if week_of(day) > week_of(next_to_move):
            new_days.append(day)
    return new_days


def free_weeks(plan: Plan) -> list[date]:
    """Return the lesson day of each school week that has no lesson, though a later one has."""
    taken = {week_of(lesson.day) for lesson in plan.lessons}
    last = plan.lessons[-1].day
    return [day for day in _lesson_days(plan) if day < last and week_of(day) not in taken]


def advance_lessons(plan: Plan, day: date) -> Plan:
    """Return the plan with all lessons after a free week brought forward by a school week."""
    lesson_days = _lesson_days(plan)
    moves: dict[date, date] = {}
    for old_day in sorted({lesson.day for lesson in plan.lessons if lesson.day > day}):
        earlier = [other for other in lesson_days if week_of(other) < week_of(old_day)]
        is_free = bool(earlier) and earlier[-1] not in moves.values()
        moves[old_day] = earlier[-1] if is_free else old_day
    return _with_days(plan, moves)


def _lesson_days(plan: Plan) -> list[date]:
    return plan.calendar.lesson_days(plan.weekday, plan.grades[0].has_free_wednesday)


def _with_days(plan: Plan, moves: Mapping[date, date]) -> Plan:
    lessons = [replace(lesson, day=moves.get(lesson.day, lesson.day)) for lesson in plan.lessons]
    return replace(plan, lessons=tuple(sorted(lessons, key=lambda lesson: lesson.day)))


def reopen_days(plan: Plan, span: Span) -> Plan:
    """Return the plan with these days open. A lesson that had left its usual day goes back."""
    reopened = plan.calendar.closed.intersection(days_between(*span))
    plan = replace(plan, calendar=replace(plan.calendar, closed=plan.calendar.closed - reopened))
    moves = {}
    for usual_day in filter(lambda day: day.weekday() == plan.weekday, reopened):
        days = {lesson.day for lesson in plan.lessons if week_of(lesson.day) == week_of(usual_day)}
        if len(days) == 1:
            moves[days.pop()] = usual_day
    return _with_days(plan, moves)


def close_days(plan: Plan, spans: Iterable[Span], warnings: list[Message]) -> Plan:
    """Return the plan with more days closed, and the lessons moved off them."""
    spans = list(spans)
    plan = replace(plan, calendar=plan.calendar.with_closures(spans))
    all_days = days_between(plan.calendar.first, plan.calendar.last)
    school_days = [day for day in all_days if plan.is_school_day(day)]
    for week in dict.fromkeys(lesson.week for lesson in plan.lessons):
        # Postponing an earlier lesson may have moved or dropped this one.
        lesson = next((lesson for lesson in plan.lessons if lesson.week == week), None)
        if lesson and any(first <= lesson.day <= last for first, last in spans):
            plan = _move_off_closed_day(plan, lesson, school_days, warnings)
    if not plan.lessons:
        raise InputError("error.no_lessons")
    return plan


def _move_off_closed_day(
    plan: Plan, closed: Lesson, school_days: Sequence[date], warnings: list[Message]
) -> Plan:
    """Move a lesson within its week, to a later day if one is open, or else postpone or drop it."""
    week = closed.week
    old_day = closed.day
    taken = {lesson.day for lesson in plan.lessons}
    free = [day for day in school_days if week_of(day) == week_of(old_day) and day not in taken]
    if free:
        later = [day for day in free if day > old_day]
        new_day = min(later) if later else max(free)
        if new_day < old_day:
            warnings.append(Message("error.lessons_earlier", days=[new_day]))
        return _with_days(plan, {old_day: new_day})
    if plan.behaviour.postpones_closed_weeks or closed.kind == LessonKind.ASSESSMENT:
        warnings.append(Message("error.lesson_postponed", week=week, day=old_day))
        return postpone_lessons(plan, old_day, warnings)
    warnings.append(Message("error.lesson_dropped", week=week, day=old_day))
    return replace(plan, lessons=tuple(lesson for lesson in plan.lessons if lesson.week != week))

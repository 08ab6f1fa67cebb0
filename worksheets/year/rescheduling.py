"""Moving a plan's lessons: off days that have been closed, and on by a week."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from worksheets.basics.errors import InputError, Message
from worksheets.year.calendar import Span, days, week_of
from worksheets.year.plan import LessonKind, Plan


def postponed(plan: Plan, day: date, warnings: list[Message]) -> Plan:
    """That week's lesson and the later ones, a school week on. A check is never the one to go."""
    moving = sorted({lesson.day for lesson in plan.lessons if week_of(lesson.day) >= week_of(day)})
    if not moving or week_of(moving[0]) != week_of(day):
        raise InputError("error.no_lesson_then", day=day)
    free = iter(plan.calendar.lesson_days(plan.weekday, plan.grades[0].free_wednesday))
    later = (next((new for new in free if week_of(new) > week_of(old)), None) for old in moving)
    new_days = list(filter(None, later))
    spare = {
        n.day: n.week for n in plan.lessons if n.kind != LessonKind.ASSESSMENT and n.day in moving
    }
    dropped = sorted(spare, reverse=True)[: len(moving) - len(new_days)]
    if len(moving) - len(dropped) > len(new_days):
        raise InputError("error.no_week_left", day=moving[-1])
    warnings += (Message("error.lesson_last", week=spare[old], day=old) for old in dropped)
    moves = dict(zip((old for old in moving if old not in dropped), new_days, strict=True))
    kept = [replace(n, day=moves.get(n.day, n.day)) for n in plan.lessons if n.day not in dropped]
    if not kept:
        raise InputError("error.no_lessons")
    return replace(plan, lessons=tuple(kept))


def closing(plan: Plan, spans: Iterable[Span], warnings: list[Message]) -> Plan:
    """A lesson on a newly closed day moves within its week: to a later day, if one is open."""
    was_open, plan = plan.calendar.is_open, replace(plan, calendar=plan.calendar.closing(spans))
    school = list(filter(plan.is_school_day, days(plan.calendar.first, plan.calendar.last)))
    for week in dict.fromkeys(lesson.week for lesson in plan.lessons):
        lesson = next((own for own in plan.lessons if own.week == week), None)
        if lesson is None or plan.calendar.is_open(old := lesson.day) or not was_open(old):
            continue
        taken = {own.day for own in plan.lessons}
        others = [day for day in school if week_of(day) == week_of(old) and day not in taken]
        if new := min(others, key=lambda day: (day < old, abs(day - old)), default=None):
            warnings += [Message("error.lessons_earlier", days=[new])] * (new < old)
            lessons = [replace(n, day=new) if n.week == week else n for n in plan.lessons]
            plan = replace(plan, lessons=tuple(sorted(lessons, key=lambda n: n.day)))
        elif plan.behaviour.postpones_closed_weeks or lesson.kind == LessonKind.ASSESSMENT:
            warnings.append(Message("error.lesson_postponed", week=week, day=old))
            plan = postponed(plan, old, warnings)
        else:
            warnings.append(Message("error.lesson_dropped", week=week, day=old))
            plan = replace(plan, lessons=tuple(n for n in plan.lessons if n.week != week))
    if not plan.lessons:
        raise InputError("error.no_lessons")
    return plan

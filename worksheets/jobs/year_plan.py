"""Planning a school year, or taking up a plan again with a class that has changed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option, blaming
from worksheets.basics.source import Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.company import Company
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.roster import Audience, audience_of
from worksheets.wording.spellers import is_traditional
from worksheets.year import countries
from worksheets.year.calendar import Calendar
from worksheets.year.class_changes import updated
from worksheets.year.dates import current_year, read_date, read_span, read_weekday, read_year
from worksheets.year.grades import Grade, find_grade
from worksheets.year.lesson_changes import changed
from worksheets.year.plan import Apart, Plan
from worksheets.year.progression import lessons_for

USUAL_WEEKDAY = 1  # Tuesday


@dataclass(frozen=True)
class Planned:
    """A request's plan, not yet printed."""

    plan: Plan
    request: YearRequest
    audience: Audience
    warnings: Sequence[Message]


def planned_for(request: YearRequest) -> Planned:
    plan, warnings = _reopened(request.stored, request) if request.stored else _new(request)
    with blaming("changes"):
        plan = changed(plan, request.changes)
    warnings += [
        Message("error.lesson_closed", file=_opened_name(request), week=lesson.week, day=lesson.day)
        for lesson in plan.lessons
        if not plan.calendar.is_open(lesson.day)
    ]
    audience = audience_of(request, request.words)
    plan = _with_class(_with_settings(plan, request), audience.company, request)
    return Planned(plan, request, audience, warnings)


def _opened_name(request: YearRequest) -> str | None:
    return request.opened.name if request.opened else None


def _new(request: YearRequest) -> tuple[Plan, list[Message]]:
    """A lesson for every school week of a grade."""
    if request.grade is None:
        raise InputError("error.needs_grade")
    grade = find_grade(request.grade)
    with blaming("year"):
        year = current_year(date.today()) if request.year is None else read_year(str(request.year))
    with blaming("weekday"):
        weekday = USUAL_WEEKDAY if request.weekday is None else read_weekday(request.weekday)
    with blaming("calendar"):
        official, warnings = _calendar(grade, request.calendar, year)
    with blaming("closed"):
        own = official.closing(read_span(span, year) for span in request.closed)
        lessons = lessons_for(grade, year, official, own.lesson_days(weekday, grade.free_wednesday))
    friday = countries.good_friday(year)
    if _zone(request.calendar) == "fr-B" and any(lesson.day == friday for lesson in lessons):
        warnings.append(Message("error.good_friday", day=friday))
    if request.start is not None:
        warnings.append(Message("error.from_without_plan"))
    seed = seed_or_fresh(request.seed)
    return Plan(grade.name, year, grade.language, seed, own, tuple(lessons)), warnings


def _reopened(plan: Plan, request: YearRequest) -> tuple[Plan, list[Message]]:
    file = _opened_name(request)
    if request.grade is not None and find_grade(request.grade).name != plan.grade:
        raise InputError("error.plan_differs", file=file, option=Option("grade"), value=plan.grade)
    if request.year is not None and read_year(str(request.year)) != plan.year:
        stated = plan.school_year
        raise InputError("error.plan_differs", file=file, option=Option("year"), value=stated)
    unused = [Option(name) for name in ("calendar", "weekday") if getattr(request, name)]
    warnings = [Message("error.plan_dates", file=file, options=unused)] if unused else []
    with blaming("closed"):
        return _closing(plan, request.closed, warnings), warnings


def _zone(chosen: str | Source | None) -> str | None:
    name = chosen.name if isinstance(chosen, Source) else chosen or ""
    found = re.fullmatch("(?:fr|zone)?[-_ ]?([abc])", tidy(name).lower())
    return f"fr-{found[1].upper()}" if found else None


def _calendar(
    grade: Grade, chosen: str | Source | None, year: int
) -> tuple[Calendar, list[Message]]:
    if chosen is None and grade.country != "GR":
        raise InputError("error.needs_zone")
    name = tidy(chosen.name if isinstance(chosen, Source) else chosen or "gr")
    if name.lower() == "gr":
        return countries.greek_calendar(year), []
    if zone := _zone(chosen):
        guessed = year > countries.LAST_DECREED_YEAR
        warnings = [Message("error.extrapolated", year=f"{year}-{year + 1}")] * guessed
        return countries.french_calendar(year, zone), warnings
    if not isinstance(chosen, Source):
        known = ", ".join(("gr", *countries.ZONES, "FILE.ics"))
        raise InputError(
            "error.choice", option=Option("calendar"), value=shorten(name), choices=known
        )
    from worksheets.reading.ics import read_calendar

    return read_calendar(chosen, grade.country, year)


def _with_settings(plan: Plan, request: YearRequest) -> Plan:
    folder = request.wording and request.wording.path
    changes: dict[str, Any] = {
        "language": request.language,
        "seed": request.seed,
        "dealt": request.dealt,
        "pairs": request.pairs,
        "own_sheets": request.versions and request.versions == "each",
        "traditional": request.spelling and is_traditional(request.spelling),
        "wording": folder and str(folder.absolute()),
        "printing": request.printing(plan.printing),
    }
    return replace(plan, **{name: value for name, value in changes.items() if value is not None})


def _closing(plan: Plan, closed: Iterable[str], warnings: list[Message]) -> Plan:
    """Lessons on newly closed days move within their week, or go if all of it is closed."""
    calendar = plan.calendar.closing(read_span(span, plan.year) for span in closed)
    free_wednesday = find_grade(plan.grade).free_wednesday
    lessons = []
    for lesson in plan.lessons:
        days = [lesson.day]
        if plan.calendar.is_open(lesson.day) and not calendar.is_open(lesson.day):
            week = lesson.day.isocalendar()[:2]
            others = calendar.lesson_days(lesson.day.weekday(), free_wednesday)
            days = [day for day in others if day.isocalendar()[:2] == week]
        if not days:
            warnings.append(Message("error.lesson_dropped", week=lesson.week, day=lesson.day))
        lessons += [replace(lesson, day=day) for day in days]
    if not lessons:
        raise InputError("error.no_lessons")
    return replace(plan, calendar=calendar, lessons=tuple(lessons))


def _with_class(plan: Plan, company: Company, request: YearRequest) -> Plan:
    """`company` is the class from the request's start on."""
    with blaming("start"):
        day = None if request.start is None else read_date(str(request.start), plan.year)
    if company and plan.named and not company.named:
        raise InputError("error.needs_names")
    if company:
        members = updated(plan, company.pupils, day or plan.start)
        plan = replace(plan, members=tuple(members), named=company.named)
    known = {frozenset(pair.members) for pair in plan.apart}
    pairs = [Apart(p, day) for p in plan.company.pairs(request.apart) if frozenset(p) not in known]
    plan = replace(plan, apart=(*plan.apart, *pairs), start=day or plan.start)
    if plan.own_sheets and not plan.members:
        raise InputError("error.needs_pupils", option=Option("versions", "each"))
    if plan.start and plan.start > plan.lessons[-1].day:
        raise InputError("error.from_late", day=plan.lessons[-1].day)
    return plan

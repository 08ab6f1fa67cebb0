"""Planning a school year, or taking up a plan again with a class that has changed."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from worksheets.basics import limits
from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import tidy
from worksheets.classroom.company import Who, company_of
from worksheets.classroom.pupils import find_pairs
from worksheets.formats.plan.parse import read_plan
from worksheets.wording.spellers import is_traditional
from worksheets.year import countries
from worksheets.year.calendar import Calendar
from worksheets.year.class_changes import updated
from worksheets.year.dates import current_year, read_date, read_span, read_weekday, read_year
from worksheets.year.grades import Grade, find_grade
from worksheets.year.plan import Apart, Plan
from worksheets.year.progression import lessons_for


@dataclass(frozen=True)
class Planned:
    plan: Plan
    warnings: Sequence[Message] = ()
    sources: Sequence[File] = ()  # files that it was read from, which no output may replace
    unchanged_from: File | None = None  # a plan.toml that says exactly this


def plan_year(
    grade: str,
    *,
    calendar: File | None = None,
    year: int | str | None = None,
    weekday: str = "Tuesday",
    closed: Iterable[str] = (),
    pupils: Who = None,
    apart: Iterable[Sequence[str]] = (),
    start: date | str | None = None,
    versions: int | str = 1,
    dealt: bool = False,
    pairs: bool = False,
    spelling: str = "1990",
    lang: str | None = None,
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
) -> Planned:
    """A lesson for every school week of a grade. `write_year` prints it."""
    found = find_grade(grade)
    first_year = current_year(date.today()) if year is None else read_year(str(year))
    lesson_day = read_weekday(weekday)
    official, warnings = _calendar(found, calendar, first_year)
    own = official.closing(read_span(span, first_year) for span in closed)
    days = own.lesson_days(lesson_day, found.free_wednesday)
    plan = Plan(
        grade=found.name,
        year=first_year,
        language=found.language,
        seed=seed_or_fresh(seed),
        calendar=own,
        lessons=tuple(lessons_for(found, first_year, official, days)),
        printing=printing,
    )
    if start is not None:
        warnings.append(Message("error.from_without_plan"))
    plan = _with_settings(plan, lang, versions, dealt, pairs, spelling, wording)
    return _with_class(Planned(plan, warnings), pupils, apart, start)


def open_plan(
    path: File,
    *,
    closed: Iterable[str] = (),
    pupils: Who = None,
    apart: Iterable[Sequence[str]] = (),
    start: date | str | None = None,
    versions: int | str | None = None,
    dealt: bool = False,
    pairs: bool = False,
    spelling: str | None = None,
    lang: str | None = None,
    seed: int | None = None,
    printing: Printing | None = None,
    wording: File | None = None,
) -> Planned:
    """A `plan.toml`, with whatever is given here changed. `pupils` is the class from `start` on."""
    stored = read_plan(path)
    plan = _with_settings(stored, lang, versions, dealt, pairs, spelling, wording)
    plan = replace(
        plan, seed=plan.seed if seed is None else seed, printing=printing or plan.printing
    )
    warnings = [
        Message("error.lesson_closed", file=path, week=lesson.week, day=lesson.day)
        for lesson in plan.lessons
        if not plan.calendar.is_open(lesson.day)
    ]
    plan = _closing(plan, closed, warnings)
    planned = _with_class(Planned(plan, warnings), pupils, apart, start)
    return replace(planned, unchanged_from=path if planned.plan == stored else None)


def _calendar(grade: Grade, chosen: File | None, year: int) -> tuple[Calendar, list[Message]]:
    if chosen is None and grade.country != "GR":
        raise InputError("error.needs_zone")
    name = tidy(str(chosen or "gr"))
    if name.lower() == "gr":
        return countries.greek_calendar(year), []
    if zone := re.fullmatch("(?:fr|zone)?[-_ ]?([abc])", name.lower()):
        guessed = year > countries.LAST_DECREED_YEAR
        warnings = [Message("error.extrapolated", year=f"{year}-{year + 1}")] * guessed
        return countries.french_calendar(year, f"fr-{zone[1].upper()}"), warnings
    if chosen and not name.lower().endswith(".ics") and not os.path.lexists(chosen):
        limits.one_of("--calendar", name, ("gr", *countries.ZONES, "FILE.ics"))
    from worksheets.reading.ics import read_calendar

    return read_calendar(chosen or name, grade.country, year)


def _with_settings(
    plan: Plan,
    lang: str | None,
    versions: int | str | None,
    dealt: bool,
    pairs: bool,
    spelling: str | None,
    wording: File | None,
) -> Plan:
    each = versions is not None and limits.one_of("--versions", str(versions), ("1", "each"))
    return replace(
        plan,
        language=limits.one_of("--lang", lang or plan.language, LANGUAGES),
        own_sheets=each == "each" if each else plan.own_sheets,
        dealt=dealt or plan.dealt,
        pairs=pairs or plan.pairs,
        traditional=is_traditional(spelling) if spelling else plan.traditional,
        wording=str(Path(wording).absolute()) if wording else plan.wording,
    )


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


def _with_class(
    planned: Planned, pupils: Who, apart: Iterable[Sequence[str]], start: date | str | None
) -> Planned:
    plan, company = planned.plan, company_of(pupils)
    day = None if start is None else read_date(str(start), plan.year)
    if company.pupils and plan.named and not company.named:
        raise InputError("error.needs_names")
    if company.pupils:
        members = updated(plan, company.pupils, day or plan.start)
        plan = replace(plan, members=tuple(members), named=company.named)
    known = {frozenset(pair.members) for pair in plan.apart}
    pairs = [Apart(p, day) for p in find_pairs(plan.pupils, apart) if frozenset(p) not in known]
    plan = replace(plan, apart=(*plan.apart, *pairs), start=day or plan.start)
    if plan.own_sheets and not plan.members:
        raise InputError("error.needs_pupils", option="--versions each")
    if plan.start and plan.start > plan.lessons[-1].day:
        raise InputError("error.from_late", day=plan.lessons[-1].day)
    return replace(planned, plan=plan, sources=company.sources)

"""Planning a school year, or taking up a plan again with a class that has changed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option, blaming
from worksheets.basics.source import Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.grades import Grade, find_grades
from worksheets.classroom.levels import NO_LEVEL
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.jobs.exercises.page_fit import filled
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.shared.audience import Audience, audience_of
from worksheets.jobs.year.inputs import YearInputs
from worksheets.wording.spellers import is_traditional
from worksheets.year import countries
from worksheets.year.calendar import Calendar
from worksheets.year.class_changes import updated
from worksheets.year.dates import current_year, read_date, read_span, read_weekday, read_year
from worksheets.year.lesson_changes import changed
from worksheets.year.plan import Apart, Lesson, Plan
from worksheets.year.progression import lessons_for
from worksheets.year.rescheduling import closing, postponed
from worksheets.year.schedule import recipe_for

USUAL_WEEKDAY = 1  # Tuesday


@dataclass(frozen=True)
class PlannedYear:
    """A request's plan, not yet printed."""

    plan: Plan
    inputs: YearInputs
    audience: Audience
    warnings: Sequence[Message]


def planned_for(inputs: YearInputs) -> PlannedYear:
    request = inputs.request
    stored = inputs.stored_plan
    if stored:
        has_levels = stored.behaviour.allows_levels and (
            stored.levels or request.levels or bool(request.book)
        )
    else:
        has_levels = (
            bool(request.levels or request.book) or request.grade is None or len(inputs.grades) > 1
        )
    audience = audience_of(replace(request, levels=has_levels), inputs.words)
    pupil_group = audience.pupil_group
    plan, warnings = _reopened(stored, inputs) if stored else _new(inputs, pupil_group)
    if request.levels and not has_levels:
        warnings.append(Message("error.plan_without_levels", file=inputs.plan_name))
    with blaming("changes"):
        for change in request.changes:
            plan = changed(plan, change, warnings)
    with blaming("postpone"):
        for day in request.postpone:
            plan = postponed(plan, read_date(day, plan.year), warnings)
    warnings += [
        Message("error.lesson_closed", file=inputs.plan_name, week=week, day=day)
        for week, day in {lesson.week: lesson.day for lesson in plan.lessons}.items()
        if not plan.calendar.is_open(day)
    ]
    plan = _with_class(
        _with_settings(replace(plan, levels=has_levels), inputs), pupil_group, request
    )
    return PlannedYear(plan, inputs, audience, [*warnings, *_out_of_place(plan)])


def _out_of_place(plan: Plan) -> Iterator[Message]:
    """Pupils whose grade the plan has no lessons for."""
    names, members = [grade.name for grade in plan.grades], plan.pupil_group.people
    if len(names) > 1 and members and not any(member.level.grade for member in members):
        yield Message("error.no_grades")
        return
    fitting = names if len(names) > 1 else [None, *names]
    for member in (member for member in members if member.level.grade not in fitting):
        grade = plan.nearest_grade(member.level.grade).name
        yield Message("error.other_grade", name=member.name, grade=grade)


def _new(inputs: YearInputs, pupil_group: PupilGroup) -> tuple[Plan, list[Message]]:
    """A lesson for every school week, for the grades asked for and any other that a pupil has."""
    request = inputs.request
    if not inputs.grades:
        raise InputError("error.needs_grade")
    own_grades = {member.level.grade for member in pupil_group.members if member.level.grade}
    grades = find_grades(",".join(own_grades.union(grade.name for grade in inputs.grades)))
    grade = grades[0]
    with blaming("year"):
        year = current_year(date.today()) if request.year is None else read_year(str(request.year))
    with blaming("weekday"):
        weekday = USUAL_WEEKDAY if request.weekday is None else read_weekday(request.weekday)
    with blaming("calendar"):
        official, warnings = _calendar(grade, request.calendar, year)
    with blaming("closed"):
        own = official.closing(read_span(span, year) for span in request.closed)
        days = own.lesson_days(weekday, grade.free_wednesday)
        name, seed = "-".join(grade.name for grade in grades), seed_or_fresh(request.seed)
        plan = Plan(name, year, grade.language, seed, own, ())
        steps = {member.level.step for member in pupil_group.members}
        fill = partial(_filled, _with_settings(plan, inputs), [*steps] * any(steps))
        lessons = lessons_for(grades, year, official, days, fill)
    usual = official.lesson_days(weekday, grade.free_wednesday)
    if earlier := [day for day in days if day.weekday() < weekday and day not in usual]:
        warnings.append(Message("error.lessons_earlier", days=earlier))
    friday = countries.good_friday(year)
    if _zone(request.calendar) == "fr-B" and any(lesson.day == friday for lesson in lessons):
        warnings.append(Message("error.good_friday", day=friday))
    if request.start is not None:
        warnings.append(Message("error.from_without_plan"))
    return replace(plan, lessons=tuple(lessons)), warnings


def _filled(plan: Plan, steps: Sequence[int | None], lesson: Lesson, needed: int) -> Lesson:
    tasks = filled(recipe_for(plan, lesson), needed, plan.printing.scannable, steps).tasks
    both = zip(lesson.topics, tasks, strict=False)
    return replace(lesson, topics=tuple(topic._replace(items=task.items) for topic, task in both))


def _reopened(plan: Plan, inputs: YearInputs) -> tuple[Plan, list[Message]]:
    request = inputs.request
    file = inputs.plan_name
    if request.grade is not None and not set(find_grades(request.grade)) <= set(plan.grades):
        raise InputError("error.plan_differs", file=file, option=Option("grade"), value=plan.grade)
    if request.year is not None and read_year(str(request.year)) != plan.year:
        stated = plan.school_year
        raise InputError("error.plan_differs", file=file, option=Option("year"), value=stated)
    unused = [Option(name) for name in ("calendar", "weekday") if getattr(request, name)]
    warnings = [Message("error.plan_dates", file=file, options=unused)] if unused else []
    with blaming("closed"):
        spans = [read_span(span, plan.year) for span in request.closed]
        return closing(plan, spans, warnings), warnings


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


def _with_settings(plan: Plan, inputs: YearInputs) -> Plan:
    request = inputs.request
    folder = request.wording and request.wording.path
    changes: dict[str, Any] = {
        "language": inputs.words.language,
        "seed": request.seed,
        "dealt": request.dealt,
        "pairs": request.pairs,
        "booklets": request.booklets,
        "own_sheets": request.versions and request.versions == "each",
        "traditional": request.spelling and is_traditional(request.spelling),
        "wording": folder and str(folder.absolute()),
        "printing": request.printing(plan.printing),
    }
    return replace(plan, **{name: value for name, value in changes.items() if value is not None})


def _with_class(plan: Plan, pupil_group: PupilGroup, request: YearRequest) -> Plan:
    """`company` is the class from the request's start on."""
    with blaming("start"):
        day = None if request.start is None else read_date(str(request.start), plan.year)
    if pupil_group and plan.named and not pupil_group.named:
        raise InputError("error.needs_names")
    if pupil_group:
        members = updated(plan, pupil_group, day or plan.start)
        if not plan.behaviour.allows_levels:
            members = [member._replace(level=NO_LEVEL) for member in members]
        plan = replace(plan, members=tuple(members), named=pupil_group.named)
    known = {frozenset(pair.members) for pair in plan.apart}
    pairs = [
        Apart(p, day) for p in plan.pupil_group.pairs(request.apart) if frozenset(p) not in known
    ]
    plan = replace(plan, apart=(*plan.apart, *pairs), start=day or plan.start)
    if plan.own_sheets and not plan.members:
        raise InputError("error.needs_pupils", option=Option("versions", "each"))
    if plan.start and plan.start > plan.lessons[-1].day:
        raise InputError("error.from_late", day=plan.lessons[-1].day)
    return plan

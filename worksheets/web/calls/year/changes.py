"""Change the year that the book keeps. A change that is refused leaves the book as it was."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date

from worksheets.basics.errors import InputError, Message, blame_option
from worksheets.exercises.catalogue import find_skill
from worksheets.jobs import run
from worksheets.jobs.bundle import PdfOutput
from worksheets.jobs.requests.year import WeekRequest
from worksheets.jobs.year.book_class import BookClass, read_book_class
from worksheets.jobs.year.earlier_run import with_edition
from worksheets.jobs.year.keeping import keep_year
from worksheets.jobs.year.textbook import fill_wanted_skills
from worksheets.web.call import Call, Handler, Report
from worksheets.web.dates import day_text, short_day_text
from worksheets.web.payload import Payload, as_day
from worksheets.wording import Wording
from worksheets.year.calendar import DAY, Span, monday_of, week_of
from worksheets.year.lesson_changes import LessonChange, apply_change
from worksheets.year.plan import Lesson, Plan, Topic
from worksheets.year.rescheduling import (
    advance_lessons,
    close_days,
    free_weeks,
    postpone_lessons,
    reopen_days,
)
from worksheets.year.textbook import can_have_crab, wish_for_skill

# It returns the changed plan, and adds to the list what it did.
_PlanChange = Callable[[Call, Plan, list[Message]], Plan]


def _changes_plan(change: _PlanChange) -> Handler:
    """Make a call that changes the chosen class's plan, and saves it."""

    def handle(call: Call) -> Report:
        book_class = read_book_class(call.book.source, call.class_name)
        kept = book_class.kept
        if kept is None:
            raise InputError("app_year.out_of_date")
        report: list[Message] = []
        with blame_option("changes"):
            plan = change(call, kept.plan, report)
            edited_weeks = _edited_weeks(kept.plan, plan)
            _refuse_handed_out(book_class, kept.plan, edited_weeks)
            year = kept._replace(plan=with_edition(plan, kept.plan))
            words = Wording(plan.language).for_country(plan.grades[0].country)
            call.book.edit(lambda book: book.years.put(book_class.key, year, words))
            for week in edited_weeks.intersection(lesson.week for lesson in plan.lessons):
                _require_printable(call, week)
        return call.report(report)

    return handle


def _edited_weeks(before: Plan, after: Plan) -> set[int]:
    """Return the weeks whose lessons were dropped, or changed in more than their day."""
    undated = {replace(lesson, day=date.min) for lesson in after.lessons}
    return {old.week for old in before.lessons if replace(old, day=date.min) not in undated}


def _refuse_handed_out(book_class: BookClass, plan: Plan, weeks: Iterable[int]) -> None:
    for week in weeks:
        if book_class.handouts_of_lesson(plan, week):
            raise InputError("app_year.is_handed_out", week=week)


def _require_printable(call: Call, week: int) -> None:
    """Draw a lesson, so that what cannot be printed is refused now and not on its day."""
    bundle = run(WeekRequest(book=call.book.source, class_name=call.class_name, week=week))
    for file in bundle.files:
        if isinstance(file, PdfOutput):
            file.page(0)


def _chosen_lesson(call: Call, plan: Plan) -> Lesson:
    week, grade = call.payload.get("week", int), call.payload.get("grade", str)
    for lesson in plan.lessons:
        if lesson.week == week and grade in ("", lesson.grade):
            return lesson
    raise InputError("app_year.out_of_date")


def _chosen_days(call: Call) -> Span:
    day = as_day(call.payload.get("day", str))
    if not call.payload.get("wholeWeek", bool):
        return day, day
    monday = monday_of(day)
    return monday, monday + 4 * DAY


def _days_message(call: Call, verb: str, days: Span) -> Message:
    first, last = days
    if first == last:
        return Message(f"app_year.day_{verb}", day=day_text(first, call.words))
    first_text, last_text = (short_day_text(day, call.words) for day in days)
    return Message(f"app_year.week_{verb}", first=first_text, last=last_text)


def _moves_within(call: Call, before: Plan, after: Plan, days: Span) -> list[Message]:
    """Say where the lessons went that left these days, or came to them."""
    first, last = days
    old_days = {lesson.week: lesson.day for lesson in before.lessons}
    new_days = {lesson.week: lesson.day for lesson in after.lessons}
    return [
        Message("app_year.moved", week=week, day=day_text(day, call.words))
        for week, day in new_days.items()
        if day != old_days[week] and (first <= day <= last or first <= old_days[week] <= last)
    ]


@_changes_plan
def close(call: Call, plan: Plan, report: list[Message]) -> Plan:
    days = _chosen_days(call)
    warnings: list[Message] = []
    changed = close_days(plan, [days], warnings)
    report.append(_days_message(call, "closed", days))
    report += warnings or _moves_within(call, plan, changed, days)
    return changed


@_changes_plan
def reopen(call: Call, plan: Plan, report: list[Message]) -> Plan:
    days = _chosen_days(call)
    changed = reopen_days(plan, days)
    report += [_days_message(call, "reopened", days), *_moves_within(call, plan, changed, days)]
    return changed


@_changes_plan
def move(call: Call, plan: Plan, report: list[Message]) -> Plan:
    lesson = _chosen_lesson(call, plan)
    day = as_day(call.payload.get("day", str))
    report.append(Message("app_year.moved", week=lesson.week, day=day_text(day, call.words)))
    return apply_change(plan, LessonChange(lesson.day, day=day), report)


@_changes_plan
def postpone(call: Call, plan: Plan, report: list[Message]) -> Plan:
    lesson = _chosen_lesson(call, plan)
    report.append(Message("app_year.postponed", week=lesson.week))
    return postpone_lessons(plan, lesson.day, report)


@_changes_plan
def advance(call: Call, plan: Plan, report: list[Message]) -> Plan:
    day, _ = _chosen_days(call)
    if week_of(day) not in map(week_of, free_weeks(plan)):
        raise InputError("app_year.out_of_date")
    report.append(Message("app_year.advanced"))
    return advance_lessons(plan, day)


@_changes_plan
def drop(call: Call, plan: Plan, report: list[Message]) -> Plan:
    lesson = _chosen_lesson(call, plan)
    report.append(Message("app_year.dropped", week=lesson.week))
    return apply_change(plan, LessonChange(lesson.day, dropped=True), report)


@_changes_plan
def choose_game(call: Call, plan: Plan, report: list[Message]) -> Plan:
    lesson = _chosen_lesson(call, plan)
    report.append(Message("app_year.edited", week=lesson.week))
    return apply_change(plan, LessonChange(lesson.day, level=call.payload.get("game", str)), report)


@_changes_plan
def choose_skill(call: Call, plan: Plan, report: list[Message]) -> Plan:
    lesson = _chosen_lesson(call, plan)
    skill = find_skill(call.payload.get("skill", str))
    report.append(Message("app_year.edited", week=lesson.week))
    return fill_wanted_skills(wish_for_skill(plan, lesson.week, skill, lesson.grade))


@_changes_plan
def edit_exercise(call: Call, plan: Plan, report: list[Message]) -> Plan:
    """Put an exercise at a place of a lesson, or after its last, or else remove the one there."""
    lesson = _chosen_lesson(call, plan)
    index = call.payload.get("index", int)
    if lesson.game or not 0 <= index <= len(lesson.topics):
        raise InputError("app_year.out_of_date")
    topics = list(lesson.topics)
    exercise = Payload(call.payload.get("exercise", dict))
    if not exercise.body:
        del topics[index : index + 1]
    else:
        topic = Topic(exercise.get("type", str), exercise.get("step", int))
        if index < len(topics) and topics[index].type == topic.type:
            topic = topics[index]._replace(step=topic.step)  # it keeps its count and its numbers
        has_crab = exercise.get("crab", bool) and can_have_crab(topic.type)
        topics[index : index + 1] = [topic._replace(crab=has_crab)]
    report.append(Message("app_year.edited", week=lesson.week))
    texts = [topic.as_text() for topic in topics]
    return apply_change(plan, LessonChange(lesson.day, topics=texts, grade=lesson.grade), report)


def set_printing(call: Call) -> Report:
    """Change how the lessons that are not yet handed out are printed."""
    source = call.book.source
    book_class = read_book_class(source, call.class_name)
    if book_class.kept is None:
        raise InputError("app_year.out_of_date")
    request = call.payload.make_request(WeekRequest, book=source, class_name=call.class_name)
    if call.payload.get("options", dict).get("title") == "":
        request = replace(request, title="")
    plan, _ = call.book.edit(lambda book: keep_year(book, request))
    # One sheet and one game stand for the rest.
    samples = {
        bool(lesson.game): lesson.week
        for lesson in plan.lessons
        if not book_class.handouts_of_lesson(plan, lesson.week)
    }
    for week in samples.values():
        _require_printable(call, week)
    return call.report([Message("app_year.printing_saved")])

"""Plan a class's year anew, or take it from a saved plan."""

from dataclasses import replace
from typing import TypedDict

from worksheets.basics import clock
from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.classroom.grades import find_grades
from worksheets.classroom.pupil_group import as_one_class
from worksheets.classroom.pupils import Enrolled
from worksheets.formats.book import ClassBook
from worksheets.formats.plan.parse import plan_seed, read_plan
from worksheets.jobs.requests.year import WeekRequest
from worksheets.jobs.shared.classes import present_pupils
from worksheets.jobs.shared.enrolment import announce, new_record
from worksheets.jobs.year.book_class import find_book_class
from worksheets.jobs.year.keeping import keep_year
from worksheets.web.books import USUAL_NAME
from worksheets.web.call import Call, Report
from worksheets.web.classes import list_classes
from worksheets.year.class_changes import link_members
from worksheets.year.plan import Plan


class SavedPlan(TypedDict):
    name: str
    newcomers: list[str]  # its pupils whom the book lacks


def plan_year(call: Call, class_name: str | None) -> list[Message]:
    """Plan a class's year from the call's options, and keep it in the call's book."""
    request = call.payload.make_request(
        WeekRequest, book=call.book.source, class_name=class_name or None, replan=True
    )

    def keep(book: ClassBook) -> list[Message]:
        language = request.lang or (None if request.plan else _language_of_grade(book, request))
        plan, remarks = keep_year(book, replace(request, lang=language))
        return [Message("app_year.planned", name=plan.name), *remarks]

    return call.book.edit(keep)


def _language_of_grade(book: ClassBook, request: WeekRequest) -> str | None:
    book_class = find_book_class(book, request.book, request.class_name)
    grades = [request.grade, *(record.level.grade for record in book_class.pupils)]
    if book_class.kept:
        grades.append(book_class.kept.plan.grade)
    return next((find_grades(grade)[0].language for grade in grades if grade), None)


def plan_chosen_class(call: Call) -> Report:
    return call.report(plan_year(call, call.class_name))


def describe_plan(call: Call) -> SavedPlan:
    """Say what opening a file would bring, or refuse one that is no plan."""
    _, plan = _read_saved_plan(call)
    with call.book.read() as book:
        newcomers = _newcomers(plan, book)
    return {"name": plan.name, "newcomers": [entry.pupil.full_name for entry in newcomers]}


def open_plan(call: Call) -> Report:
    """Make a saved plan the chosen class's year. Nobody leaves the class through it."""
    source, plan = _read_saved_plan(call)
    # A plan of release 2.0 may hold a lesson on a day that was closed afterwards.
    misplaced = plan.calendar.closed.intersection(lesson.day for lesson in plan.lessons)
    request = WeekRequest(
        book=call.book.source,
        plan=source,
        grade=plan.grade,
        closed=[day.isoformat() for day in sorted(misplaced) if day >= clock.today()],
        replan=True,
    )

    def take_over(book: ClassBook) -> list[Message]:
        report = [Message("app_year.opened", name=plan.name)]
        had_class = bool(list_classes(book.pupils.all(), book.years.class_keys()))
        if call.payload.get("withPupils", bool):
            report += _add_pupils(book, plan, call.class_name, had_class)
        classes = list_classes(book.pupils.all(), book.years.class_keys())
        for name in [call.class_name] if had_class else [choice.name for choice in classes]:
            _, remarks = keep_year(book, replace(request, class_name=name or None))
            report += remarks
        return report

    return call.report(call.book.edit(take_over))


def _read_saved_plan(call: Call) -> tuple[Source, Plan]:
    source = call.payload.read_source(call.payload.body.get("file"), "plan")
    try:
        return source, read_plan(source)
    except InputError as error:
        if error.phrase == "error.newer_file" or plan_seed(source) is not None:
            raise  # it is a plan, so she needs to know what is wrong in it
        raise InputError("app_year.not_a_plan", file=source.name) from None


def _newcomers(plan: Plan, book: ClassBook) -> list[Enrolled]:
    if not plan.named:
        return []
    members = link_members(plan, book.pupils.all()).members
    strangers = [member for member in members if not (member.id or member.has_left)]
    return as_one_class([Enrolled(member.pupil, member.level) for member in strangers])


def _add_pupils(
    book: ClassBook, plan: Plan, class_name: str | None, has_class: bool
) -> list[Message]:
    """Let a plan's pupils join the chosen class or, if there is none, be the book's classes."""
    newcomers = _newcomers(plan, book)
    if has_class:
        classmate = present_pupils(book.pupils.all(), class_name, USUAL_NAME)[0]
        newcomers = [entry.in_class(classmate.pupil.group) for entry in newcomers]
        if len(plan.grades) == 1:  # so that the whole class moves to the plan's grade together
            newcomers = [
                entry._replace(level=entry.level._replace(grade=classmate.level.grade))
                for entry in newcomers
            ]
    added = [book.pupils.add(new_record(entry)) for entry in newcomers]
    return announce(added, "mark.joined") if has_class else [Message("mark.began", n=len(added))]

"""Plan a class's year anew."""

from dataclasses import replace

from worksheets.basics.errors import Message
from worksheets.classroom.grades import find_grades
from worksheets.formats.book import ClassBook
from worksheets.jobs.requests.year import WeekRequest
from worksheets.jobs.year.book_class import find_book_class
from worksheets.jobs.year.keeping import keep_year
from worksheets.web.call import Call, Report


def plan_year(call: Call, class_name: str | None) -> list[Message]:
    """Plan a class's year from the call's options, and keep it in the call's book."""
    request = call.payload.make_request(
        WeekRequest, book=call.book.source, class_name=class_name or None, replan=True
    )

    def keep(book: ClassBook) -> list[Message]:
        language = request.lang or _language_of_grade(book, request)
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

"""Change the year that the book keeps."""

from worksheets.basics.errors import InputError, Message
from worksheets.jobs.requests.year import WeekRequest
from worksheets.jobs.year.book_class import read_book_class
from worksheets.jobs.year.keeping import keep_year
from worksheets.web.call import Call, Report


def postpone(call: Call) -> Report:
    week = call.payload.get("week", int)
    kept = read_book_class(call.book.source, call.class_name).kept
    days = [lesson.day for lesson in kept.plan.lessons if lesson.week == week] if kept else []
    if not days:
        raise InputError("error.bad_call")
    request = WeekRequest(
        book=call.book.source, class_name=call.class_name, postpone=[str(days[0])]
    )
    _, remarks = call.book.edit(lambda book: keep_year(book, request))
    return call.report([Message("app_year.postponed", week=week), *remarks])

"""Put a class's year in its book, without printing a lesson of it."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.basics.errors import InputError, Message, Option, blame_option
from worksheets.classroom.grades import GRADES, find_grades
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook
from worksheets.jobs.requests.year import WeekRequest
from worksheets.jobs.shared.classes import class_key_of, present_pupils, require_one_class
from worksheets.jobs.year.book_class import find_book_class
from worksheets.jobs.year.kept_year import class_year
from worksheets.jobs.year.planning import grade_warnings, with_pupils
from worksheets.year.class_changes import link_members
from worksheets.year.dates import read_year
from worksheets.year.plan import Plan


def keep_year(book: ClassBook, request: WeekRequest) -> tuple[Plan, list[Message]]:
    """Plan or change a year as `week` does. Return it, with what there is to say about it."""
    pupil = present_pupils(book.pupils.all(), request.class_name, request.book.name)[0]
    notes = move_to_grade(book, request) if request.grade else []
    if request.class_name:  # a class that goes by its grade may just have got another
        (pupil,) = (record for record in book.pupils.all() if record.id == pupil.id)
        request = replace(request, class_name=pupil.class_label)
    book_class = find_book_class(book, request.book, request.class_name)
    require_one_class(book_class.pupils, request.book.name)

    planned = class_year(book_class, request)
    plan = link_members(planned.year.plan, book_class.records)
    warnings = planned.warnings
    if planned.is_new:
        if not any(member.id for member in plan.members):
            plan = replace(plan, members=(), apart=())
        plan = with_pupils(plan, book_class.pupil_group, book_class.day_of_changes(plan))
        attending = tuple(member for member in plan.members if not member.has_left)
        warnings += grade_warnings(replace(plan, members=attending, apart=()))
    book.years.put(book_class.key, planned.year._replace(plan=plan), planned.words)
    return plan, [*notes, *warnings]


def move_to_grade(book: ClassBook, request: WeekRequest) -> list[Message]:
    """Put a class in the grades that its year is planned for, where it is clear who goes where."""
    records = book.pupils.all()
    pupils = present_pupils(records, request.class_name, request.book.name)
    kept = book.years.get(class_key_of(pupils, records))
    if kept and not request.replan:
        return []
    with blame_option("year"):
        year = read_year(str(request.year)) if request.year else None
    asked = [grade.name for grade in find_grades(request.grade or "")]
    is_new_year = bool(kept and year and year > kept.plan.year)
    new_grades = _new_grades(pupils, asked, is_new_year)
    if not new_grades:
        return []
    old_key = class_key_of(pupils, records)
    moved = [
        record._replace(level=record.level._replace(grade=new_grades.get(record.level.grade)))
        for record in pupils
    ]
    new_key = class_key_of(moved, records)
    if new_key != old_key:  # the class goes by its grade, beside others that do
        if new_key in book.years.class_keys():
            raise InputError("error.grade_taken", option=Option("grade"), grade=asked[0])
        book.years.rename_class(old_key, new_key)
    for record in moved:
        book.pupils.update(record)
    return [Message("mark.grade_changed", grade="-".join(asked))]


def _new_grades(
    pupils: Sequence[PupilRecord], asked: Sequence[str], is_new_year: bool
) -> dict[str | None, str]:
    """Return the new grade for each present one, or nothing if the pupils keep theirs."""
    in_class = {record.level.grade for record in pupils}
    current = [grade.name for grade in GRADES if grade.name in in_class]
    if current == list(asked):
        return {}
    if len(asked) == 1 and (len(current) <= 1 or is_new_year):
        return dict.fromkeys(in_class, asked[0])
    if is_new_year and len(asked) == len(current):
        return dict(zip(current, asked, strict=True))
    return {}

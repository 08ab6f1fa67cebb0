"""These functions add, name and remove whole classes of a book."""

from collections.abc import Sequence

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import label_key
from worksheets.classroom.pupil_group import tidy_pupil
from worksheets.classroom.pupils import Enrolled
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook
from worksheets.jobs.shared.classes import class_key_of
from worksheets.jobs.shared.enrolment import new_record


def add_class(book: ClassBook, pupils: Sequence[Enrolled], name: str | None) -> list[PupilRecord]:
    """Add a class of new pupils. None of them is taken for a namesake whom the book knows."""
    if name:
        _refuse_taken_name(book, name)
    records = (new_record(tidy_pupil(entry.in_class(name))) for entry in pupils)
    return [book.pupils.add(record._replace(listed_level=record.level)) for record in records]


def rename_class(book: ClassBook, members: Sequence[PupilRecord], name: str) -> None:
    """Give a class, leavers included, another name. Its year and its handouts follow."""
    old_key = _key_of(book, members)
    if label_key(name) != old_key:
        _refuse_taken_name(book, name)
        book.years.rename_class(old_key, label_key(name))
    for record in members:
        book.pupils.update(record.with_name(tidy_pupil(record.pupil._replace(group=name)).pupil))


def remove_class(book: ClassBook, members: Sequence[PupilRecord]) -> None:
    """Erase a class's pupils for good, with their marks, and forget its year."""
    book.years.remove(_key_of(book, members))
    for record in members:
        book.pupils.erase(record)


def _key_of(book: ClassBook, members: Sequence[PupilRecord]) -> str:
    return class_key_of([record for record in members if not record.has_left], book.pupils.all())


def _refuse_taken_name(book: ClassBook, name: str) -> None:
    present = (record for record in book.pupils.all() if not record.has_left)
    if any(record.pupil.group and record.is_in_class(name) for record in present):
        raise InputError("app_class.name_taken", option=Option("class_label"), name=name)

"""The pupils of a job come from a count, a class list or a class book."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.source import Source
from worksheets.classroom.grades import find_grade
from worksheets.classroom.pupil_group import PupilGroup, group_in_book, make_pupil_group
from worksheets.classroom.pupils import Roster
from worksheets.classroom.records import KeptApart
from worksheets.jobs.requests.handouts import PupilOptions
from worksheets.jobs.roster import load_class_list
from worksheets.jobs.shared.classes import class_key_of, present_pupils
from worksheets.wording import Wording


class Audience(NamedTuple):
    """An audience is a job's pupils, with what its bundle should say of their list."""

    pupil_group: PupilGroup
    notes: Sequence[Message] = ()
    warnings: Sequence[Message] = ()
    sources: Sequence[Path | None] = ()
    class_key: str = ""  # under which a book keeps their handouts
    apart: Sequence[KeptApart] = ()  # the pairs that a book keeps apart


def audience_of(request: PupilOptions, words: Wording, levels: bool = False) -> Audience:
    """Return a request's pupils. Their levels apply if `levels` or the request says so."""
    levels = levels or request.levels
    if request.book:
        for name in ("pupils", "roster"):
            if getattr(request, name) is not None:
                raise InputError("error.conflict", option=Option("book"), other=Option(name))
        return read_book_audience(request.book, request.class_name, request.has_one_grade)

    if request.roster is None:
        for name in ("class_name", "encoding", "columns", "skip_rows"):
            if getattr(request, name):
                raise InputError("error.needs_option", option=Option(name), other=Option("roster"))
        sources = [request.pupils.path] if isinstance(request.pupils, Roster) else ()
        return Audience(make_pupil_group(request.pupils, levels), sources=sources)

    if request.pupils is not None:
        raise InputError("error.conflict", option=Option("pupils"), other=Option("roster"))
    class_list = load_class_list(request.roster, request, request.class_name, words)
    pupil_group = make_pupil_group(class_list.roster, levels)
    notes = list(class_list.notes)
    if not levels and any(level.step or level.large for level in class_list.roster.levels):
        notes.append(Message("error.levels_unused", file=request.roster.name))
    return Audience(pupil_group, notes, class_list.warnings, sources=[request.roster.path])


def language_of_pupils(request: PupilOptions) -> str | None:
    """Return the language of the grades that a request's book or list gives its pupils."""
    try:
        members = audience_of(request, Wording()).pupil_group.members
    except InputError:  # which the job itself reports
        return None
    grade = next((member.level.grade for member in members if member.level.grade), None)
    return find_grade(grade).language if grade else None


def read_book_audience(
    source: Source, class_name: str | None, without_grades: bool = False
) -> Audience:
    """Return the present pupils of a class book, or of one class in it. There is at least one."""
    from worksheets.formats.book import open_book

    with open_book(source) as book:
        records = book.pupils.all()
        apart = book.pupils.kept_apart()
    pupils = present_pupils(records, class_name, source.name)
    class_key = class_key_of(pupils, records)
    if without_grades:
        pupils = [record._replace(level=record.level._replace(grade=None)) for record in pupils]
    return Audience(group_in_book(pupils), sources=[source.path], class_key=class_key, apart=apart)

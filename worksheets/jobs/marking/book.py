"""This job shows and changes who is in a class book and what they were handed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from worksheets.basics import clock
from worksheets.basics.errors import Message
from worksheets.classroom.grades import find_grade
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook, open_book
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.marking import corrections, pupil_edits
from worksheets.jobs.marking.book_tables import export_tabs
from worksheets.jobs.requests.marking import BookRequest
from worksheets.jobs.shared.book_change import BookChange
from worksheets.jobs.shared.enrolment import (
    ListReport,
    ListUpdate,
    PossibleRename,
    announce,
    follow_class_names,
    read_list_for_book,
)
from worksheets.jobs.shared.handouts import handout_title
from worksheets.jobs.shared.tables import table_files
from worksheets.marking.handouts import Handout
from worksheets.wording import Wording

_STEM = "class"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BookState(Bundle):
    pupils: Sequence[PupilRecord]
    handouts: Sequence[Handout]
    possible_renames: Sequence[PossibleRename]  # each can be confirmed in a request's `renamed`
    words: Wording

    def as_json(self) -> dict[str, Any]:
        handouts = [
            {
                "id": handout.id,
                "date": handout.day.isoformat(),
                "title": handout_title(handout, self.words),
                "sheets": handout.sheets_json(),
            }
            for handout in self.handouts
        ]
        return {"pupils": [_pupil_json(record) for record in self.pupils], "handouts": handouts}


def _pupil_json(record: PupilRecord) -> dict[str, Any]:
    pupil = record.pupil
    name = {"first": pupil.first, "last": pupil.last, "class": pupil.group}
    return {"id": record.id, **name, **record.level._asdict(), "left": record.has_left}


@dataclass
class _BookEdits:
    """The outcome of a request's changes."""

    pupils: Sequence[PupilRecord]
    handouts: Sequence[Handout]
    enrolment: ListReport = field(default_factory=ListReport)
    notes: Sequence[Message] = ()
    report: Sequence[Message] = ()


def run(request: BookRequest, progress: Progress | None = None) -> BookState:
    source, words = request.book, request.words
    class_list = update = None
    if request.roster:
        class_list = read_list_for_book(request.roster, request, request.class_name, words)
        update = ListUpdate.of(class_list.roster.enrolled, request.class_name, request.renamed)

    change = BookChange(source, partial(_edit, request, update))
    may_create = bool(update or request.add or request.edits)
    if may_create or (_has_changes(request) and not source.is_missing):
        edits = change.outcome
    else:
        with open_book(source) as book:
            edits = _BookEdits(book.pupils.all(), book.handouts.all())
    return BookState(
        stem=_STEM,
        files=table_files(_STEM, lambda: export_tabs(change.changed_book(), words)),
        extras=[change.output(_STEM)],
        is_choice_of_formats=True,
        book_change=change if may_create or _has_changes(request) else None,
        notes=[*(class_list.notes if class_list else ()), *edits.notes],
        warnings=[*(class_list.warnings if class_list else ()), *edits.enrolment.warnings],
        sources=[source.path, request.roster.path if request.roster else None],
        pupils=edits.pupils,
        handouts=edits.handouts,
        possible_renames=edits.enrolment.possible_renames,
        words=words,
    )


def _has_changes(request: BookRequest) -> bool:
    of_pupils = (request.leave, request.rename, request.erase, request.merge, request.together)
    return any((*of_pupils, request.unmark, request.withdraw))


def _edit(request: BookRequest, update: ListUpdate | None, book: ClassBook) -> _BookEdits:
    class_name, words = request.class_name, request.words
    notes = pupil_edits.rename_pupils(book, request.rename, class_name)
    enrolment = update.replace_class(book) if update else ListReport()
    notes += enrolment.notes

    grade = find_grade(request.grade).name if request.grade else None
    earlier_ids = {record.id for record in book.pupils.all()}
    for name in request.add:
        notes += pupil_edits.add_pupil(book, name, grade, class_name)
    leavers = pupil_edits.find_pupils(
        book, "leave", request.leave, class_name, present_first=True, first_among=earlier_ids
    )
    for record in leavers:
        book.pupils.update(record._replace(left=record.left or clock.today()))
    notes += announce(leavers, "mark.left")
    for pair in request.together:
        names = pupil_edits.require_pair("together", pair)
        first, second = pupil_edits.find_pupils(
            book, "together", names, class_name, present_first=True
        )
        book.pupils.allow_together(first, second)
        notes += announce([first, second], "mark.together")

    notes += [corrections.unmark(book, what) for what in request.unmark]
    notes += [corrections.withdraw(book, handout, words) for handout in request.withdraw]
    notes += [corrections.merge_pupils(book, pair, words) for pair in request.merge]
    erased = pupil_edits.find_pupils(book, "erase", request.erase, class_name, present_first=False)
    for record in erased:
        book.pupils.erase(record)
    notes += announce(erased, "mark.erased")

    if request.edits:
        before = book.pupils.all()
        for pupil_id, enrolled, has_left in request.edits:
            notes += pupil_edits.apply_edit(book, pupil_id, enrolled, has_left)
        follow_class_names(book, before)
    return _BookEdits(book.pupils.all(), book.handouts.all(), enrolment, notes)

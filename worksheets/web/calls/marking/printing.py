"""A handout's files are made from the codes that the book recorded, so they fit what went out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics.printing import Printing
from worksheets.classroom.paper_names import PaperName
from worksheets.classroom.pupil_group import group_in_book
from worksheets.exercises.differentiation import distinct_copies
from worksheets.exercises.points import has_points
from worksheets.exercises.sheets import Copy
from worksheets.formats.book.years import read_stored_plan
from worksheets.formats.entry_table import EntryRow, entry_table, sent_cells
from worksheets.formats.spreadsheet import csv_bytes, xlsx_bytes
from worksheets.jobs.bundle import Printout
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.handouts import copies_of, handout_title
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.layout.exercises.keys import ExerciseKeys
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.frame import join_labels
from worksheets.layout.reports.marks import marks_pages
from worksheets.layout.style import Style
from worksheets.marking.handouts import Handout, SheetState
from worksheets.marking.summary import class_row
from worksheets.web.call import Call
from worksheets.web.calls.files import MadeFile, titled_file, titled_pdf
from worksheets.web.calls.marking.grid import missing_names
from worksheets.web.calls.marking.piles import read_pictures
from worksheets.web.calls.marking.sheets import (
    PupilSheet,
    chosen_sheet,
    opened_handout,
    read_sheets,
    words_of,
)


class _Printed(NamedTuple):
    """A handout as it went onto paper."""

    copies: Sequence[Copy]
    style: Style
    label: str  # its week, if it is a lesson
    is_versioned: bool


def make_key(call: Call) -> MadeFile:
    with call.book.read() as book:
        handout = opened_handout(call, book)
        printed = _as_printed(call, handout, read_sheets(book, handout))
    style = printed.style.for_teacher()
    title = join_labels(handout_title(handout, style.words), style.words("key.title"))
    copies = distinct_copies(printed.copies)
    pages = ExerciseKeys(style).key_pages(copies, printed.is_versioned, label=printed.label)
    return titled_pdf(Printout(style, title, pages))


def make_pupil_sheet(call: Call) -> MadeFile:
    """Print one pupil's sheet again. If they were away when it was printed, it is out now."""
    with call.book.read() as book:
        handout = opened_handout(call, book)
        sheets = read_sheets(book, handout)
        sheet = chosen_sheet(call, sheets)
        if sheet.entry.state == SheetState.ABSENT:
            book.handouts.set_present(sheet.entry.pupil, sheet.entry.code)
            call.book.take(book.data)
    printed = _as_printed(call, handout, sheets)
    copy = printed.copies[sheets.index(sheet)]
    title = join_labels(handout_title(handout, printed.style.words), copy.pupil)
    pages = ExercisePages(printed.style).pupil_pages(
        [copy], printed.is_versioned, label=printed.label
    )
    return titled_pdf(Printout(printed.style, title, pages))


def make_report(call: Call) -> MadeFile:
    """Make the report of `mark`, with any pictures of wrong answers that the page still has."""
    with call.book.read() as book:
        handout = opened_handout(call, book)
        sheets = read_sheets(book, handout)
        missing = missing_names(call, book, handout, sheets)
    scanned = call.payload.get("pictures", dict)
    marked = [
        replace(
            sheet.marked,
            pictures={**read_pictures(scanned.get(sheet.id, [])), **sheet.marked.pictures},
        )
        for sheet in sheets
        if sheet.marked.items
    ]
    style = Style(call.words, _printing(call)).for_teacher()
    return titled_pdf(
        Printout(style, call.words("mark.title"), marks_pages(style, marked, missing))
    )


def make_scores(call: Call) -> MadeFile:
    """Make a spreadsheet of each pupil's score. One who has no marks has no score, and not 0."""
    words = call.words
    with call.book.read() as book:
        handout = opened_handout(call, book)
        sheets = read_sheets(book, handout)
    rows: list[Sequence[object]] = [
        [words(f"mark.column_{key}") for key in ("pupil", "right", "of", "faults")]
    ]
    for _, entry, marked in sheets:
        if marked.items:
            _, _, faults = class_row(marked, words)
            rows.append([marked.label, entry.right, entry.items, faults])
        else:
            rows.append([marked.label, "", "", words(f"app_marking.state.{entry.state}")])
    if any(has_points(sheet.marked.sheet.recipe) for sheet in sheets):
        headings: list[object] = [words("assessment.points"), words("mark.column_of")]
        points = [headings, *map(_points_cells, sheets)]
        rows = [[*row[:-1], *cells, row[-1]] for row, cells in zip(rows, points, strict=True)]
    title = join_labels(handout_title(handout, words), words("mark.title"))
    return titled_file(title, ".xlsx", xlsx_bytes({words("mark.title"): rows}))


def _points_cells(sheet: PupilSheet) -> list[object]:
    result = sheet.marked.assessment
    return [float(points) for points in result.points] if result else ["", ""]


def make_table_to_send(call: Call) -> MadeFile:
    """Make the entry table that carries marks to another copy of the book.

    It is CSV, since browsers refuse to share a workbook.
    """
    with call.book.read() as book:
        handout = opened_handout(call, book)
        sheets = read_sheets(book, handout)
    table = entry_table([_row_to_send(sheet) for sheet in sheets], call.words)
    words = call.words
    title = join_labels(words("mark.title"), handout.day.isoformat(), handout_title(handout, words))
    return titled_file(title, ".csv", csv_bytes(table))


def _row_to_send(sheet: PupilSheet) -> EntryRow:
    """Name the pupil as the other book knows them too, whichever has renamed them since."""
    _, entry, marked = sheet
    assert marked.owner
    name = entry.name or next(iter(marked.owner.former_names), marked.owner.pupil)
    return EntryRow(
        name.full_name,
        marked.sheet,
        sent_cells(marked.items) if marked.items else None,
        PaperName.of(marked.owner._replace(pupil=name)),
        is_absent=entry.state == SheetState.ABSENT,
    )


def _as_printed(call: Call, handout: Handout, sheets: Sequence[PupilSheet]) -> _Printed:
    words = words_of(sheets[0].marked.sheet)
    printing = _printing(call)
    label = ""
    if handout.plan:
        plan = read_stored_plan(handout.plan)
        words = words.for_country(plan.grades[0].country)
        printing = plan.printing
        label = words("year.week", n=plan.lessons[0].week)
    owners = {sheet.entry.pupil: sheet.marked.owner for sheet in sheets}
    group = group_in_book([owner for owner in owners.values() if owner])
    members = {member.record.id: member for member in group.members}
    copies = copies_of([sheet.entry for sheet in sheets], members, SheetCache(words))
    is_versioned = any(copy.sheet.recipe.version for copy in copies)
    return _Printed(copies, Style(words, printing), label, is_versioned)


def _printing(call: Call) -> Printing:
    return call.payload.make_request(MarkRequest).printing()

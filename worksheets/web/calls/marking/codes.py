"""A sheet that was printed without the book is marked from the code at its foot."""

from typing import TypedDict

from worksheets.basics import clock
from worksheets.basics.errors import InputError, blame_option
from worksheets.exercises.sheets import Sheet
from worksheets.formats.book import ClassBook
from worksheets.jobs.shared.classes import class_key_of
from worksheets.marking.handouts import HandoutSheet
from worksheets.web.call import Call
from worksheets.web.calls.marking.sheets import class_pupils, draw_sheets, sheet_id
from worksheets.year.dates import read_any_date, school_year_of


class FoundCode(TypedDict):
    code: str
    handout: int | None  # in which somebody of this class has it
    sheet: str | None  # the first such
    others: list[int]  # the pupils who have no sheet in that handout


def find_code(call: Call) -> FoundCode:
    with call.book.read() as book:
        return _find(call, book, _typed_sheet(call))


def hand_out(call: Call) -> FoundCode:
    """Record that some pupils had the sheet of a code. It says nothing of the others' sheets."""
    sheet = _typed_sheet(call)
    day = clock.today()
    if typed_day := call.payload.get("date", str).strip():
        with blame_option("date"):
            day = read_any_date(typed_day, school_year_of(day))

    def record(book: ClassBook) -> FoundCode:
        classmates = class_pupils(call, book)
        chosen = [pupil for pupil in classmates if pupil.id in call.payload.get("pupils", list)]
        if not chosen:
            raise InputError("app_marking.pupil_gone")
        class_key = class_key_of(classmates, book.pupils.all())
        entries = [
            (class_key, HandoutSheet(pupil.id or 0, sheet.code, len(sheet.items)))
            for pupil in chosen
            if not book.handouts.holding(pupil.id, sheet.code)
        ]
        book.handouts.record_unseen(entries, day)
        handout = book.handouts.holding(chosen[0].id, sheet.code)
        first = sheet_id(chosen[0], sheet.code)
        return {"code": sheet.code, "handout": handout, "sheet": first, "others": []}

    return call.book.edit(record)


def _typed_sheet(call: Call) -> Sheet:
    code = call.payload.get("code", str)
    return draw_sheets([code])[code]


def _find(call: Call, book: ClassBook, sheet: Sheet) -> FoundCode:
    classmates = class_pupils(call, book)
    ids = [pupil.id or 0 for pupil in classmates]
    for pupil in classmates:
        if handout := book.handouts.get(book.handouts.holding(pupil.id, sheet.code) or 0):
            return {
                "code": sheet.code,
                "handout": handout.id,
                "sheet": sheet_id(pupil, sheet.code),
                "others": [other for other in ids if other not in handout.pupils],
            }
    return {"code": sheet.code, "handout": None, "sheet": None, "others": ids}

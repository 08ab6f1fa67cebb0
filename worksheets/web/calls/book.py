"""These calls are about the class book as a whole."""

from typing import TypedDict

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message, Option
from worksheets.formats.book import ClassBook, open_book
from worksheets.jobs.marking import corrections
from worksheets.jobs.shared.handouts import find_handout
from worksheets.web.books import pack_book, unpack_book
from worksheets.web.call import Call, Handler, Report
from worksheets.web.summary import Summary, summarise


class ServerFile(TypedDict):
    name: str
    isNamed: bool
    exists: bool


class PackedBook(TypedDict):
    packed: str | None


def describe_server_file(call: Call) -> ServerFile:
    file = call.book.file
    if file is None:
        raise InputError("error.bad_call")
    return {"name": file.path.name, "isNamed": file.is_named, "exists": file.path.exists()}


def summarise_class(call: Call) -> Summary:
    with call.book.read() as book:
        return summarise(book, call.class_name, call.book.revision, call.words)


def open_file(call: Call) -> Report:
    """Put the book of a file that the teacher picked in the place of the app's."""
    source = call.payload.read_source(call.payload.body.get("file"), "book")
    with open_book(source) as book:
        if not book.pupils.all():
            raise InputError("error.book_empty", file=source.name)
    call.book.data = source.read_up_to(limits.BOOK_BYTES)
    return {"report": [call.words("app.book_opened", name=source.name)]}


def restore(call: Call) -> Report:
    """Undo a change, unless another tab or the command has changed the book since."""
    if call.book.revision != call.payload.get("expected", str):
        raise InputError("app.error.changed_elsewhere")
    call.book.data = unpack_book(call.payload.body.get("packed"))
    return {"report": [call.words("app.undone")]}


def copy(call: Call) -> PackedBook:
    return {"packed": pack_book(call.book.data)}


def forget(call: Call) -> Report:
    """Delete the app's own book. One that the teacher named is hers to delete."""
    file = call.book.file
    if file and not file.is_named:
        call.book.data = None
    return {"report": []}


def withdraw(call: Call) -> Report:
    handout = str(call.payload.get("handout", int))
    note = call.book.edit(lambda book: corrections.withdraw(book, handout, call.words))
    return call.report([note])


def set_absence(call: Call) -> Report:
    """Note that a pupil whose sheet is printed was away after all, or was there after all."""
    is_absent = call.payload.get("isAbsent", bool)

    def change(book: ClassBook) -> Message:
        handout = find_handout(book, call.payload.get("handout", int), "handout")
        pupil_id = call.payload.get("pupil", int)
        names = {record.id: record.pupil.full_name for record in book.pupils.all()}
        sheets = [sheet for sheet in handout.sheets if sheet.pupil == pupil_id]
        name = names.get(pupil_id, "")
        if not sheets:
            raise InputError("app_week.had_no_sheet", option=Option("absent"), name=name)
        if is_absent and any(sheet.answered for sheet in sheets):
            raise InputError("app_marking.absent_with_marks", option=Option("absent"), name=name)
        note = book.handouts.set_absent if is_absent else book.handouts.set_present
        for sheet in sheets:
            note(pupil_id, sheet.code)
        return Message("mark.absent" if is_absent else "app_week.present", names=name)

    return call.report([call.book.edit(change)])


CALLS: dict[str, Handler] = {
    "where": describe_server_file,
    "summary": summarise_class,
    "open": open_file,
    "restore": restore,
    "copy": copy,
    "forget": forget,
    "withdraw": withdraw,
    "absence": set_absence,
}

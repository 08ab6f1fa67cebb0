"""These functions put a book right: two entries of one child, wrong marks, or a trial printing."""

from collections.abc import Sequence

from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.name_finder import Circle, NameFinder
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook
from worksheets.jobs.marking.pupil_edits import find_pupils, require_pair
from worksheets.jobs.shared.handouts import find_handout, handout_title
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.marking.handouts import Handout, HandoutSheet, SheetState
from worksheets.marking.merging import count_differences, merge_readings
from worksheets.wording import Wording


def merge_pupils(book: ClassBook, pair: Sequence[str], words: Wording) -> Message:
    """Make two entries one child, under the first one's name and with the marks of both."""
    kept, other = find_pupils(book, "merge", require_pair("merge", pair), None, present_first=False)
    if kept.id == other.id:
        raise InputError(
            "error.pair_shape", option=Option("merge"), value=shorten(",".join(map(str, pair)))
        )
    _merge_sheets(book, kept, other, SheetCache(words))
    book.pupils.hand_over(other, kept)
    book.pupils.erase(other)
    book.pupils.update(_merged_record(kept, other))
    return Message("mark.merged", old=other.pupil.full_name, new=kept.pupil.full_name)


def _merged_record(kept: PupilRecord, other: PupilRecord) -> PupilRecord:
    is_other_current = kept.has_left and not other.has_left
    current, outdated = (other, kept) if is_other_current else (kept, other)
    pupil = kept.pupil._replace(group=current.pupil.group)
    level = PupilLevel(
        current.level.grade or outdated.level.grade,
        current.level.step or outdated.level.step,
        current.level.large or outdated.level.large,
    )
    former_names = (*kept.former_names, *other.names)
    return (
        kept._replace(former_names=former_names)
        .with_name(pupil)
        ._replace(
            level=level,
            listed_level=current.listed_level,
            joined=min(kept.joined, other.joined) if kept.joined and other.joined else None,
            left=current.left,
            paper_ids=(*kept.paper_ids, *other.paper_ids),
        )
    )


def _merge_sheets(
    book: ClassBook, kept: PupilRecord, other: PupilRecord, cache: SheetCache
) -> None:
    """Leave the two with no code in common, and with no spare sheet that would wait for ever."""
    handouts = book.handouts.all()
    kept_sheets = _sheets_by_code(handouts, kept)
    for code, (handout, sheet) in _sheets_by_code(handouts, other).items():
        if code in kept_sheets:
            _merge_answers(book, kept_sheets[code], (handout, sheet), kept, cache)
            continue
        twins = [twin for twin in handout.sheets if twin.pupil == kept.id]
        if twins and not sheet.answered:
            book.handouts.remove_sheet(sheet.pupil, code)
        elif twins and not twins[0].answered:
            book.handouts.remove_sheet(twins[0].pupil, twins[0].code)


def _sheets_by_code(
    handouts: Sequence[Handout], record: PupilRecord
) -> dict[str, tuple[Handout, HandoutSheet]]:
    return {
        sheet.code: (handout, sheet)
        for handout in handouts
        for sheet in handout.sheets
        if sheet.pupil == record.id
    }


def _merge_answers(
    book: ClassBook,
    kept_entry: tuple[Handout, HandoutSheet],
    other_entry: tuple[Handout, HandoutSheet],
    kept: PupilRecord,
    cache: SheetCache,
) -> None:
    """Leave one of two copies of a sheet, in the handout that was printed, with all the answers."""
    entries = sorted(
        (kept_entry, other_entry), key=lambda entry: (not entry[0].is_printed, entry[0].id)
    )
    (_, staying), (going_handout, going) = entries
    sheet = cache.sheet(staying.code)
    marks = book.answers.read(staying.pupil, sheet)
    more_marks = book.answers.read(going.pupil, sheet)
    if marks and more_marks:
        merged = merge_readings(more_marks, marks)
        # Which of two marks of equal standing is right, only the teacher can say.
        if count_differences(merged, merge_readings(marks, more_marks)):
            ids = f"{going_handout.id},{going.pupil}"
            raise InputError(
                "error.merge_conflict", name=kept.pupil.full_name, n=going_handout.id, ids=ids
            )
        book.answers.write(staying.pupil, merged, None)
    elif more_marks:
        book.answers.write(
            staying.pupil, more_marks, book.answers.marked_on(going.pupil, going.code)
        )
    book.handouts.remove_sheet(going.pupil, going.code)


def unmark(book: ClassBook, what: Sequence[str]) -> Message:
    """Take back the marks of a handout or, with a name, one pupil's marks or absence."""
    parts = what.split(",") if isinstance(what, str) else what
    if not 1 <= len(parts) <= 2:
        raise InputError(
            "error.no_handout", option=Option("unmark"), value=shorten(tidy(",".join(parts)))
        )
    handout = find_handout(book, parts[0], "unmark")
    if handout.seats:
        raise InputError("error.handout_of_game", n=handout.id)
    if len(parts) == 1:
        for sheet in handout.sheets:
            book.answers.clear(sheet.pupil, sheet.code)
        count = sum(bool(sheet.answered) for sheet in handout.sheets)
        return Message("mark.unmarked_all", n=handout.id, count=count)

    records = book.pupils.all()
    holders = [record for record in records if record.id in handout.pupils]
    finder = NameFinder(*(Circle(PupilGroup(circle).members) for circle in (holders, records)))
    record = finder.find_for_option("unmark", str(parts[1])).record
    if record not in holders:
        raise InputError("error.not_in_handout", name=record.pupil.full_name, n=handout.id)
    phrase = "mark.unmarked_pupil"
    for sheet in handout.sheets:
        if sheet.pupil == record.id and sheet.state == SheetState.ABSENT:
            book.handouts.set_present(sheet.pupil, sheet.code)
            phrase = "mark.present_again"
        elif sheet.pupil == record.id:
            book.answers.clear(sheet.pupil, sheet.code)
    return Message(phrase, n=handout.id, name=record.pupil.full_name)


def withdraw(book: ClassBook, typed: str, words: Wording) -> Message:
    """Remove a handout that has no marks."""
    handout = find_handout(book, typed, "withdraw")
    if handout.has_marks:
        raise InputError("error.handout_marked", n=handout.id)
    book.handouts.withdraw(handout.id)
    return Message("mark.withdrawn", n=handout.id, title=handout_title(handout, words))

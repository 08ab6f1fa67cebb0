"""These functions change one pupil of a book at a time, and each says what it did."""

from collections.abc import Container, Sequence

from worksheets.basics import clock
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.text import fold, shorten, tidy
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.name_finder import Circle, NameFinder, describe_pupils
from worksheets.classroom.pupil_group import PupilGroup, tidy_pupil
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook
from worksheets.jobs.shared.enrolment import announce, new_record, renamed_note
from worksheets.reading.names import split_name


def find_pupils(
    book: ClassBook,
    field: str,
    names: Sequence[str],
    class_name: str | None,
    present_first: bool,
    first_among: Container[int | None] = (),
) -> list[PupilRecord]:
    """Return the pupils whom a field names.

    Where a slip could not be undone, a present pupil has no precedence over a leaver.
    """
    if not names:
        return []
    records = [record for record in book.pupils.all() if _is_in(record, class_name)]
    circles = [records]
    if present_first:
        present = [record for record in records if not record.has_left]
        circles = [[record for record in present if record.id in first_among], present, records]
    finder = NameFinder(*(Circle(PupilGroup(circle).members) for circle in circles))
    return [finder.find_for_option(field, str(name)).record for name in names]


def require_pair(field: str, pair: Sequence[str]) -> Sequence[str]:
    if len(pair) != 2 or not all(str(part).strip() for part in pair):
        phrase = "error.rename_shape" if field == "rename" else "error.pair_shape"
        raise InputError(
            phrase, option=Option(field), value=shorten(tidy(",".join(map(str, pair))))
        )
    return pair


def rename_pupils(
    book: ClassBook, pairs: Sequence[Sequence[str]], class_name: str | None
) -> list[Message]:
    """Give pupils other names. All are found before any is changed, so that two can swap."""
    old_names = [require_pair("rename", pair)[0] for pair in pairs]
    notes = []
    pending = list(zip(old_names, (pair[1] for pair in pairs), strict=True))
    while pending:
        found, later = _find_now(book, pending, class_name)
        for record, typed in found:
            first, last = _split(typed, has_surname=bool(record.pupil.last))
            # A first name alone keeps the surname.
            name = tidy_pupil(Pupil(first, last or record.pupil.last, record.pupil.group)).pupil
            renamed = record.with_name(name)
            book.pupils.update(renamed)
            notes.append(renamed_note(record, renamed))
        pending = later
    return notes


def _find_now(
    book: ClassBook, pending: Sequence[tuple[str, str]], class_name: str | None
) -> tuple[list[tuple[PupilRecord, str]], list[tuple[str, str]]]:
    """Find each pupil to rename, but for those whose old name an earlier rename is yet to give."""
    found: list[tuple[PupilRecord, str]] = []
    later = []
    for old_name, new_name in pending:
        try:
            (record,) = find_pupils(book, "rename", [old_name], class_name, present_first=True)
        except InputError as error:
            if error.phrase != "error.apart_unknown" or not found:
                raise
            later.append((old_name, new_name))
        else:
            found.append((record, _with_other_words(record.pupil, old_name, new_name)))
    return found, later


def _with_other_words(pupil: Pupil, old_name: str, new_name: str) -> str:
    """Let `Tom,Thomas` change only that word of `Tom Blanc`, where a list did not divide it."""
    words = pupil.first.split()
    keys = [fold(word) for word in words]
    if pupil.last or len(new_name.split()) > 1 or fold(old_name) not in keys:
        return new_name
    words[keys.index(fold(old_name))] = new_name.strip()
    return " ".join(words)


def add_pupil(
    book: ClassBook, name: str, grade: str | None, class_name: str | None
) -> list[Message]:
    """Let a pupil join or come back, in the class of the others and in their grade if it is one."""
    records = [record for record in book.pupils.all() if _is_in(record, class_name)]
    if known := _known_as(name, records):
        level = known.level._replace(grade=grade or known.level.grade)
        book.pupils.update(known._replace(level=level, left=None))
        if known.has_left:
            return announce([known], "mark.returned")
        if grade and grade != known.level.grade:
            return [Message("mark.grade_of_pupil", name=known.pupil.full_name, grade=grade)]
        return [Message("mark.already_there", names=known.pupil.full_name)]

    present = [record for record in records if not record.has_left]
    model = present[-1].pupil if present else Pupil("", None, class_name)
    classmates = [record for record in present if record.pupil.group == model.group]
    grades = {record.level.grade for record in classmates}
    if grade is None and len(grades) == 1:
        grade = grades.pop()
    first, last = _split(name, has_surname=bool(model.last))
    enrolled = tidy_pupil(Enrolled(Pupil(first, last, model.group), PupilLevel(grade)))
    record = book.pupils.add(new_record(enrolled)._replace(joined=clock.today()))
    if len(classmates) < len(present):
        return [Message("mark.joined_class", names=record.pupil.full_name, name=model.group or "")]
    return announce([record], "mark.joined")


def _known_as(name: str, records: Sequence[PupilRecord]) -> PupilRecord | None:
    """Return the pupil whose whole name, first name or id this is, a leaver before anybody else.

    Nothing looser may count here, or a newcomer could be given another child's marks.
    """
    typed = Pupil(*split_name(name)).full_name
    key = fold(typed) or typed
    by_whole_name = [
        record
        for record in records
        if key in (fold(record.pupil.full_name) or record.pupil.full_name, str(record.id))
    ]
    by_first_name = [record for record in records if fold(record.pupil.first) == key]
    candidates = by_whole_name or by_first_name
    leavers = [record for record in candidates if record.has_left]
    if len(leavers) > 1:
        known = describe_pupils(PupilGroup(leavers).members)
        raise InputError(
            "error.pupil_ambiguous", option=Option("add"), name=tidy(name), known=known
        )
    return next(iter(leavers or candidates), None)


def apply_edit(
    book: ClassBook, pupil_id: int | None, enrolled: Enrolled | None, has_left: bool
) -> list[Message]:
    """Make one edit of the app's table: add without an id, erase without a name, or else update."""
    if pupil_id is None and enrolled:
        record = new_record(tidy_pupil(enrolled))._replace(joined=clock.today())
        return announce([book.pupils.add(record)], "mark.joined")
    known = next((record for record in book.pupils.all() if record.id == pupil_id), None)
    if known is None:
        return []
    if enrolled is None:
        book.pupils.erase(known)
        return announce([known], "mark.erased")
    pupil, level = tidy_pupil(enrolled)
    left = (known.left or clock.today()) if has_left else None
    edited = known.with_name(pupil)._replace(level=level, left=left)
    book.pupils.update(edited)
    notes = [renamed_note(known, edited)] if pupil.full_name != known.pupil.full_name else []
    if has_left != known.has_left:
        notes += announce([edited], "mark.left" if has_left else "mark.returned")
    return notes


def _is_in(record: PupilRecord, class_name: str | None) -> bool:
    return class_name is None or record.is_in_class(class_name)


def _split(name: str, has_surname: bool) -> tuple[str, str | None]:
    """Divide a typed name. Where pupils have surnames, `Léa Roy` is no double first name."""
    first, last = split_name(name)
    words = first.split()
    if last is None and has_surname and len(words) > 1:
        return " ".join(words[:-1]), words[-1]
    return first, last

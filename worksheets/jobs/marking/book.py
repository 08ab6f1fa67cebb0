"""Who is in a class book: joining, leaving, a new name, erasing, and all of it as a table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from worksheets.basics.errors import InputError, Message, Option, blame_option
from worksheets.basics.text import shorten
from worksheets.classroom.grades import find_grade
from worksheets.classroom.pupil_group import as_one_class, tidy_pupil
from worksheets.classroom.pupils import Enrolled, Pupil, short_names
from worksheets.formats.book import BookPupil, ClassBook, opened_book
from worksheets.formats.spreadsheet import TextRows
from worksheets.jobs import Progress
from worksheets.jobs.bundle import BookChange, Bundle
from worksheets.jobs.requests.marking import BookRequest
from worksheets.jobs.roster import load_class_list
from worksheets.jobs.shared.name_index import Register
from worksheets.jobs.shared.tables import table_files
from worksheets.reading.names import split_name
from worksheets.wording import Wording

STEM = "class"
_LISTED = ("first", "last", "class", "grade", "step", "large")
_MARKED = ("pupil", "day", "code", "item", "type", "skill", "step", "mark", "mistake", "written")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BookState(Bundle):
    pupils: Sequence[BookPupil]

    def as_json(self) -> dict[str, Any]:
        return {
            "pupils": [
                {"id": id, **dict(zip(_LISTED, (*pupil, *level), strict=True)), "left": has_left}
                for id, pupil, level, has_left, _ in self.pupils
            ]
        }


def run(request: BookRequest, progress: Progress | None = None) -> BookState:
    source, words = request.book, request.words
    read = request.roster and load_class_list(request.roster, request, request.class_name, words)
    listed = as_one_class(read.roster.enrolled) if read else None
    change = BookChange(source, partial(_change, request, listed))
    may_create = listed or request.add or request.edits
    is_changed = may_create or request.leave or request.rename or request.erase
    with opened_book(None if source.is_missing and may_create else source) as book:
        before = {one.id: one for one in book.pupils()}
        change.change(book)
        pupils = book.pupils()
    left = [
        one for one in pupils if one.has_left and one.id in before and not before[one.id].has_left
    ]
    joined = [one for one in pupils if one.id not in before and before]
    notes = [
        Message(f"mark.{news}", names=[one.pupil.full_name for one in own])
        for news, own in (("joined", joined), ("left", left))
        if own
    ]
    return BookState(
        stem=STEM,
        files=table_files(STEM, partial(_export, change, words)),
        extras=[change.output(STEM)],
        is_choice_of_formats=True,
        book_change=change if is_changed else None,
        notes=[*(read.notes if read else ()), *notes],
        warnings=read.warnings if read else (),
        sources=[source.path, request.roster.path if request.roster else None],
        pupils=pupils,
    )


def register_of(book: ClassBook) -> Register:
    """Leavers too, whose last sheets may still come in."""
    return Register(book.pupil_group(leavers=True), {one.id: one.former for one in book.pupils()})


def enrol(book: ClassBook, listed: Iterable[Enrolled]) -> set[int]:
    """The ids of these pupils, who join unless they are known. Given levels replace theirs.

    One whom the book knows only by the short name on their sheets gets their full name.
    """
    known = book.pupils()
    by_name = defaultdict(list)
    for one in known:
        for name in dict.fromkeys(pupil.name_key for pupil in (one.pupil, *one.former)):
            by_name[name].append(one)
    listed = list(listed)
    shown = short_names([one.pupil for one in listed])
    has_levels, ids = any(any(one.level) for one in listed), set()
    for new, short in zip(listed, shown, strict=True):
        alike = [
            o
            for o in by_name[new.pupil.name_key] or by_name[Pupil(short).name_key]
            if o.id not in ids
        ]
        alike.sort(
            key=lambda o: (o.pupil.group != new.pupil.group, o.level.grade != new.level.grade)
        )
        if not alike:
            ids.add(book.add(new))
            continue
        old = alike[0]
        is_former = any(name.name_key == new.pupil.name_key for name in old.former)
        pupil = old.pupil._replace(group=new.pupil.group) if is_former else new.pupil
        book.update(old.id, Enrolled(pupil, new.level if has_levels else old.level))
        ids.add(old.id)
    return ids


def _change(request: BookRequest, listed: Sequence[Enrolled] | None, book: ClassBook) -> None:
    def named(field: str, name: str) -> BookPupil:
        with blame_option(field):
            number = register_of(book).find(name).number
        return next(one for one in book.pupils() if one.id == number)

    for pair in request.rename:
        if len(pair) != 2:
            raise InputError(
                "error.rename_shape", option=Option("rename"), value=shorten(",".join(pair))
            )
        old = named("rename", pair[0])
        book.update(old.id, _typed(pair[1], old.pupil)._replace(level=old.level), old.has_left)
    if listed is not None:
        staying, groups = enrol(book, listed), {one.pupil.group for one in listed}
        for one in book.pupils():
            if one.id not in staying and (one.pupil.group in groups or not request.class_name):
                book.update(one.id, Enrolled(one.pupil, one.level), has_left=True)
    for name in request.add:
        _join(book, name, request.grade and find_grade(request.grade).name)
    for one in [named("leave", name) for name in request.leave]:
        book.update(one.id, Enrolled(one.pupil, one.level), has_left=True)
    for one in [named("erase", name) for name in request.erase]:
        book.erase(one.id)
    for id, now, has_left in request.edits:
        if now is None:
            book.erase(id or 0)
        elif id is None:
            book.add(tidy_pupil(now))
        else:
            book.update(id, tidy_pupil(now), has_left)


def _join(book: ClassBook, name: str, grade: str | None) -> None:
    """In the class of the others, and in their grade if they have just one."""
    everybody = book.pupils()
    present = [one for one in everybody if not one.has_left]
    model = present[-1].pupil if present else Pupil("")
    new = tidy_pupil(Pupil(*_parted(name, bool(model.last)), model.group))
    if back := next((one for one in everybody if one.pupil.name_key == new.pupil.name_key), None):
        level = back.level._replace(grade=grade or back.level.grade)
        book.update(back.id, Enrolled(back.pupil, level))
    else:
        grades = {one.level.grade for one in present}
        grade = grade or (grades.pop() if len(grades) == 1 else None)
        book.add(new._replace(level=new.level._replace(grade=grade)))


def _typed(name: str, old: Pupil) -> Enrolled:
    """A first name alone keeps the surname."""
    first, last = _parted(name, bool(old.last))
    return tidy_pupil(Pupil(first, last or old.last, old.group))


def _parted(name: str, has_surname: bool) -> tuple[str, str | None]:
    """Where pupils have surnames, `Léa Roy` is no double first name."""
    first, last = split_name(name)
    if last is None and has_surname and len(words := first.split()) > 1:
        return " ".join(words[:-1]), words[-1]
    return first, last


def pupils_table(pupils: Sequence[BookPupil], words: Wording) -> TextRows:
    headings = [*(words(f"cli.column_{key}") for key in _LISTED), words("mark.column_left")]
    rows = (
        [*(part or "" for part in (*pupil, *level[:2])), "✓" * level.large, "✓" * has_left]
        for _, pupil, level, has_left, _ in pupils
    )
    return [headings, *rows]


def _export(change: BookChange, words: Wording) -> dict[str, TextRows]:
    with change.open_changed(change.book) as book:
        pupils, marks = book.pupils(), book.marks()
    names: dict[object, str] = {one.id: one.pupil.full_name for one in pupils}
    rows = [[names[id], *("" if cell is None else cell for cell in rest)] for id, *rest in marks]
    return {
        words("mark.marks"): [[words(f"mark.column_{key}") for key in _MARKED], *rows],
        words("mark.pupils"): pupils_table(pupils, words),
    }

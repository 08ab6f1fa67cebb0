"""Class lists. Only names and classes are kept; every other column is left where it is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.source import Source
from worksheets.basics.text import fold, shorten
from worksheets.classroom.pupils import Pupil, Roster
from worksheets.reading.columns import (
    NAME_ROLES,
    Layout,
    find_layout,
    is_label,
    repeats_header,
    role_of,
)
from worksheets.reading.numerals import is_date
from worksheets.reading.table import NO_HINTS, Hints, Row, read_tabs
from worksheets.wording.vocabulary import mentions, vocabulary

LIST_MARK = re.compile(r"(?:\d{1,5}\s*[.):–-]\s*|\d{1,5}\s+|[-–•*·]\s+)(?=[^\d\s])")
_MOST_ROWS = 3 * limits.PUPILS  # with titles and repeated headings
_DAY = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}"
_BIRTH_DATE = re.compile(rf" ?\([^()]*{_DAY}\)|[ ,–-]+{_DAY}")


def read_roster(source: Source, hints: Hints = NO_HINTS) -> Roster:
    path = source.name
    sheets = read_tabs(source.data, path, hints, enough=_MOST_ROWS + 1)
    if sum(len(sheet.rows) for sheet in sheets) > _MOST_ROWS:
        raise InputError("error.too_many_pupils", file=path, most=limits.PUPILS)
    layouts = [find_layout(sheet.rows, path, hints, ships=False) for sheet in sheets]
    roster = Roster(path, source.path)
    several = (sum(map(bool, layouts)) or len(sheets)) > 1
    for sheet, layout in zip(sheets, layouts, strict=True):
        if any(layouts) and not layout:
            roster.warnings.append(Message("error.sheet_skipped", file=path, name=sheet.name))
            continue
        reader = _Reader(roster, sheet.name if several else None)
        if layout:
            reader.read_table(sheet.rows, layout)
        else:
            reader.read_typed(sheet.rows)
    if not roster.pupils:
        raise InputError("error.no_pupils", file=path)
    if len(roster.pupils) > limits.PUPILS:
        raise InputError("error.too_many_pupils", file=path, most=limits.PUPILS)
    twice = [pupil for pupil, count in Counter(roster.pupils).items() if count > 1]
    roster.warnings += [Message("error.pupil_twice", file=path, name=p.full_name) for p in twice]
    return roster


def split_name(name: str) -> tuple[str, str | None]:
    """`DE LA ROUVIÈRE Marie-Lou`: words all in capitals are the surname, if the others are not."""
    words = name.split()
    capital = [w.isupper() and sum(map(str.isalpha, w)) > 1 and "." not in w for w in words]
    last = " ".join(w for w, upper in zip(words, capital, strict=True) if upper).rstrip(",")
    first = " ".join(w for w, upper in zip(words, capital, strict=True) if not upper)
    return (first, last) if last and any(map(str.islower, first)) else (name, None)


def name_in(row: Row, layout: Layout) -> tuple[str, str | None]:
    """The first name and the surname on a row; the first name is empty if there is neither."""
    first = row.cell(layout.column("first"))
    last = row.cell(layout.column("usual_last")) or row.cell(layout.column("last"))
    if first:
        return first, last or None
    return split_name(row.cell(layout.column("name")) or last)


def checked_name(name: str, file: File, line: int) -> str:
    if len(name) > limits.NAME_LENGTH:
        raise InputError("error.name_length", file=file, line=line, most=limits.NAME_LENGTH)
    if "??" in name or re.search(r"\w\?\w", name):
        raise InputError("error.garbled", file=file, line=line)
    return name


def is_summary(cell: str) -> bool:
    """A total, a comment, or Classroom's `Date` and `Points`, in a column of names."""
    words = [word for word in fold(cell).split() if not word.isdigit()]
    return " ".join(words) in vocabulary("summary") or cell.startswith("#")


class _Reader:
    def __init__(self, roster: Roster, group: str | None) -> None:
        self._file, self._roster, self._group = roster.file, roster, group

    def read_table(self, rows: Sequence[Row], layout: Layout) -> None:
        group_column = layout.column("class", "grade")
        used = [i for i, role in enumerate(layout.roles) if role in NAME_ROLES or i == group_column]
        if not any(role in NAME_ROLES for role in layout.roles):
            raise InputError("error.no_pupils", file=self._file)
        titles = [layout.title(column) for column in used]
        self._roster.columns += [title for title in titles if title not in self._roster.columns]
        start = layout.header.line if layout.header else 0
        width = len(layout.header.filled) if layout.header else 0
        for row in rows:
            if self._takes_class_from(row) or row.line <= start or repeats_header(row, layout):
                continue
            first, last = name_in(row, layout)
            lone = len(row.filled) == 1 and width > 1
            opening = first or row.filled[0]
            if is_label(row) or row.filled[0].startswith("#") or (is_summary(opening) and not last):
                if not mentions(
                    " ".join(row.filled) if is_label(row) else opening, "expected_rows"
                ):
                    self._skip(row)
            elif not _has_letter(first) or (lone and _is_title(first)):
                self._skip(row)
            else:
                self._check_shape(row, layout, rows[-1])
                if lone and "first" in layout.roles and "last" in layout.roles:
                    self._warn("error.half_name", row, name=first)
                self._add(Pupil(first, last, row.cell(group_column) or self._group), row)

    def _check_shape(self, row: Row, layout: Layout, last_row: Row) -> None:
        """A row with more or fewer cells than the header may have its names out of place."""
        if layout.header is None or row.text is None:
            return
        width = len(layout.header.cells)
        if any(row.cells[width:]):
            raise InputError("error.ragged_row", file=self._file, line=row.line)
        if len(row.cells) < width and row is last_row:
            self._warn("error.short_row", row, name=name_in(row, layout)[0])

    def _takes_class_from(self, row: Row) -> bool:
        """Note a `Τμήμα: Δ1` that heads a block of pupils."""
        cells = sorted(row.filled[:2], key=lambda cell: not cell.endswith(":"))
        label, colon, value = " ".join(cells).partition(":")
        if colon and value.strip() and role_of(label) == "class":
            self._group = checked_name(value.strip(), self._file, row.line)
            return True
        return False

    def read_typed(self, rows: Sequence[Row]) -> None:
        """A list without headings: a name a line, perhaps numbered, perhaps under a title."""
        lines = [(row, list(_names_on(row))) for row in rows]
        if len(lines) == 1 and len(lines[0][1]) > 2:
            lines = [(rows[0], [name]) for name in lines[0][1]]
        marked = [bool(LIST_MARK.match(" ".join(row.filled))) for row, _ in lines]
        with_digits = sum(bool(re.search(r"\d", "".join(names))) for _, names in lines)
        headings = {row.line: name for row in rows if (name := _class_heading(row))}
        started = False
        for (row, names), has_mark in zip(lines, marked, strict=True):
            # One such line is a title; several part the list into classes.
            if len(headings) > 1 and row.line in headings:
                self._group = headings[row.line]
                continue
            if self._takes_class_from(row):
                continue
            text = " ".join(names)
            unlike_the_rest = (not has_mark and 2 * sum(marked) > len(lines)) or (
                2 * with_digits <= len(lines) and _is_title(text)
            )
            is_heading = unlike_the_rest and (not started or (not has_mark and _is_title(text)))
            if not names or is_summary(row.filled[0]) or text.endswith(":") or is_heading:
                self._skip(row)
            elif len(names) > 1:
                raise InputError("error.no_header", file=self._file, line=row.line)
            else:
                started = True
                self._add(Pupil(*split_name(names[0]), self._group), row)

    def _add(self, pupil: Pupil, row: Row) -> None:
        for part in pupil:
            checked_name(part or "", self._file, row.line)
        self._roster.pupils.append(pupil)

    def _skip(self, row: Row) -> None:
        """Say which line was left out, but not its birth date or address."""
        self._roster.warnings.append(Message("error.row_skipped", file=self._file, line=row.line))

    def _warn(self, phrase: str, row: Row, name: str) -> None:
        warning = Message(phrase, file=self._file, line=row.line, name=shorten(name))
        self._roster.warnings.append(warning)


def _has_letter(text: str) -> bool:
    """`=1+1` is somebody's idea of a name; a bare number, a date or a dash is not."""
    return bool(re.search(r"[^\d\s.,:/_()=*`~–-]", text)) and not is_date(text)


def _names_on(row: Row) -> Iterator[str]:
    for cell in row.filled:
        mark = LIST_MARK.match(cell)
        name = _BIRTH_DATE.sub("", cell[mark.end() if mark else 0 :][: 2 * limits.NAME_LENGTH])
        if _has_letter(name) and not re.search(r"\w@\w", name):
            yield name


def _class_heading(row: Row) -> str | None:
    """The `Δ1` of `Τμήμα Δ1`."""
    label, _, name = " ".join(row.filled).partition(" ")
    return name if role_of(label) == "class" and 0 < len(name) <= 12 else None


def _is_title(text: str) -> bool:
    return mentions(text, "title_words") or bool(re.search(r"\w\d|\d\w|: ", text))

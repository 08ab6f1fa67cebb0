"""Read a list without columns: a name a line, perhaps numbered, perhaps under titles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.text import tidy
from worksheets.classroom.pupils import Pupil
from worksheets.reading import names
from worksheets.reading.notes import Notes
from worksheets.reading.rows import Row


class _Line(NamedTuple):
    """A row, with the cells on it that may be names."""

    row: Row
    cells: list[str]
    has_mark: bool  # a number or a bullet before it

    @property
    def has_digit(self) -> bool:
        return any(re.search(r"\d", cell) for cell in self.cells)


def read_typed_pupils(
    rows: Sequence[Row], notes: Notes, group: str | None = None, *, is_title_removed: bool = False
) -> list[Pupil]:
    """Return the pupils of a list. Their class is `group`, until a line names another.

    `is_title_removed` says that whatever stood above the names has been taken off already.
    """
    lines = _read_lines(rows)
    most_have_marks = 2 * sum(line.has_mark for line in lines) > len(lines)
    most_have_digits = 2 * sum(line.has_digit for line in lines) > len(lines)
    class_headings = _find_class_headings(lines)

    def is_heading(text: str, has_mark: bool, is_at_top: bool) -> bool:
        """Return whether a line is unlike the rest. Below the top, that takes more evidence."""
        lacks_mark = most_have_marks and not has_mark
        is_unlike_the_rest = lacks_mark or (not most_have_digits and names.is_title(text))
        return is_unlike_the_rest and (is_at_top or (not has_mark and names.is_title(text)))

    pupils: list[Pupil] = []
    for row, cells, has_mark in lines:
        if new_group := class_headings.get(row.line) or names.labelled_class(row):
            names.validate_name(new_group, notes.file, row.line)
            group = new_group
            continue
        text = " ".join(cells)
        is_at_top = not pupils and not is_title_removed
        if names.is_formula_error(text):
            notes.add("error.name_error", line=row.line, text=text)
        elif (
            not cells
            or names.is_summary(cells[0])
            or text.endswith(":")
            or is_heading(text, has_mark, is_at_top)
        ):
            notes.add_skipped_line(row.line)
        else:
            pupils.append(_read_pupil(row, cells, group, notes))
    return pupils


def _read_lines(rows: Sequence[Row]) -> list[_Line]:
    """Return a line for each row, or one for each name if the whole class stands on one row."""
    lines = [
        _Line(row, _possible_names(row), bool(names.LIST_MARK.match(" ".join(row.filled))))
        for row in rows
    ]
    if len(lines) == 1 and len(lines[0].cells) > 2:
        return [lines[0]._replace(cells=[name]) for name in lines[0].cells]
    return lines


def _possible_names(row: Row) -> list[str]:
    texts = map(names.bare_name, row.filled)
    return [text for text in texts if names.could_be_name(text) and not re.search(r"\w@\w", text)]


def _find_class_headings(lines: Sequence[_Line]) -> dict[int, str]:
    """Return the classes that head parts of the list, by line number. Just one is only a title."""
    headings = {line.row.line: name for line in lines if (name := names.class_heading(line.row))}
    return headings if 1 < len(headings) <= len(lines) / 2 else {}


def _read_pupil(row: Row, cells: Sequence[str], group: str | None, notes: Notes) -> Pupil:
    if len(cells) > 1 and names.is_class_name(cells[-1]):
        *cells, group = cells
    # A file's columns have no space after the comma; a typed `Aubry, Léa` has.
    if len(cells) > 1 and not (len(cells) == 2 and ", " in tidy(row.text or "")):
        raise InputError("error.no_header", file=notes.file, line=row.line)
    name = ", ".join(cells)
    names.validate_name(name, notes.file, row.line)
    first, last = names.split_name(name)
    if last and name.startswith(f"{last},") and not last.isupper():
        notes.add("error.surname_first")
    return Pupil(first, last, group)

"""The pupils of a list without columns: a name a line, perhaps numbered, perhaps under titles."""

import re
from collections.abc import Sequence

from worksheets.basics.errors import InputError
from worksheets.basics.text import tidy
from worksheets.classroom.pupils import Pupil
from worksheets.reading import names
from worksheets.reading.notes import Notes
from worksheets.reading.rows import Row

Line = tuple[Row, list[str]]  # and the cells on it that may be names


def typed_pupils(
    rows: Sequence[Row], notes: Notes, group: str | None = None, titled: bool = False
) -> list[Pupil]:
    """`titled` says that whatever stood above the names has been taken off already."""
    lines = [(row, _wordy_cells(row)) for row in rows]
    if len(lines) == 1 and len(lines[0][1]) > 2:
        lines = [(rows[0], [name]) for name in lines[0][1]]
    marked = [bool(names.LIST_MARK.match(" ".join(row.filled))) for row, _ in lines]
    mostly_marked = 2 * sum(marked) > len(lines)
    few_digits = 2 * sum(bool(re.search(r"\d", "".join(own))) for _, own in lines) <= len(lines)
    headings = _class_headings(lines)
    pupils: list[Pupil] = []
    for (row, cells), has_mark in zip(lines, marked, strict=True):
        if heading := headings.get(row.line) or names.labelled_class(row):
            group = names.validated_name(heading, notes.file, row.line)
            continue
        text = " ".join(cells)
        unlike_the_rest = (mostly_marked and not has_mark) or (few_digits and names.is_title(text))
        at_the_top = not (pupils or titled)
        is_heading = unlike_the_rest and (at_the_top or (not has_mark and names.is_title(text)))
        if names.is_formula_error(text):
            notes.say("error.name_error", line=row.line, text=text)
        elif not cells or names.is_summary(cells[0]) or text.endswith(":") or is_heading:
            notes.skip(row.line)
        else:
            pupils.append(_pupil(row, cells, group, notes))
    return pupils


def _wordy_cells(row: Row) -> list[str]:
    bare = map(names.bare_name, row.filled)
    return [name for name in bare if names.has_letter(name) and not re.search(r"\w@\w", name)]


def _class_headings(lines: Sequence[Line]) -> dict[int, str]:
    """By their lines. One such line is a title; several part the list into classes."""
    found = {row.line: name for row, _ in lines if (name := names.class_heading(row))}
    return found if 1 < len(found) <= len(lines) / 2 else {}


def _pupil(row: Row, cells: Sequence[str], group: str | None, notes: Notes) -> Pupil:
    if len(cells) > 1 and names.is_class_name(cells[-1]):
        cells, group = cells[:-1], cells[-1]
    # A file's columns have no space after the comma; a typed `Aubry, Léa` has.
    if len(cells) > 1 and not (len(cells) == 2 and ", " in tidy(row.text or "")):
        raise InputError("error.no_header", file=notes.file, line=row.line)
    name = names.validated_name(", ".join(cells), notes.file, row.line)
    first, last = names.split_name(name)
    if last and name.startswith(f"{last},") and not last.isupper():
        notes.say("error.surname_first")
    return Pupil(first, last, group)

"""Read each pupil's class from the columns of a table."""

from collections.abc import Sequence
from itertools import groupby

from worksheets.basics.text import label_key
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.notes import Notes
from worksheets.reading.roles import Role
from worksheets.reading.rows import Row


def find_class_column(table: HeadedTable) -> int | None:
    return table.find_column(Role.CLASS, Role.SECTION, Role.GRADE)


def read_classes(rows: Sequence[Row], table: HeadedTable, notes: Notes) -> list[str]:
    """Return the class of the pupil on each row, from one column or from two."""
    class_column = find_class_column(table)
    classes = _read_column(rows, table, class_column, notes)
    grade_column = table.find_column(Role.GRADE, Role.MAYBE_GRADE, Role.CLASS)
    section_column = table.find_column(Role.SECTION, Role.CLASS)
    if grade_column is None or section_column is None or grade_column == section_column:
        return classes
    grades = _read_column(rows, table, grade_column, notes)
    sections = _read_column(rows, table, section_column, notes)
    pairs = list(zip(grades, sections, strict=True))
    if not _are_sections(
        pairs,
        is_headed_as_section=table.roles[section_column] == Role.SECTION,
        is_class_column=section_column == class_column,
    ):
        return classes
    notes.add(
        "error.classes_joined", first=table.title(grade_column), second=table.title(section_column)
    )
    return [_class_name(grade, section) for grade, section in pairs]


def _class_name(grade: str, section: str) -> str:
    """Join a grade and a section, as in `Δ1` or `CM1 A`."""
    space = " " if len(grade) > 2 else ""
    return f"{grade}{space}{section}".strip()


def _read_column(
    rows: Sequence[Row], table: HeadedTable, column: int | None, notes: Notes
) -> list[str]:
    """Return a column's cells, filled downwards if each class is written only once."""
    cells = [row.cell(column) for row in rows]
    if column is None or not _is_written_once_per_class(cells):
        return cells
    notes.add("error.classes_filled", title=table.title(column))
    for index in range(1, len(cells)):
        cells[index] = cells[index] or cells[index - 1]
    return cells


def _is_written_once_per_class(cells: Sequence[str]) -> bool:
    """Return whether only the top of each class names it, as a merged cell saved as text does."""
    if not cells or not cells[0]:
        return False
    filled = [cell for cell in cells if cell]
    runs = [cell for cell, _ in groupby(filled)]
    return len(cells) >= 2 * len(filled) and len(filled) == len(runs)


def _are_sections(
    pairs: Sequence[tuple[str, str]], *, is_headed_as_section: bool, is_class_column: bool
) -> bool:
    """Return whether (grade, label) pairs are like Δ 1 and Ε 1, not the two grades of one class.

    The keywords describe the column of the labels.
    """
    distinct = {(label_key(grade), label_key(label)) for grade, label in pairs}
    grades = {grade for grade, _ in distinct}
    labels = {label for _, label in distinct}
    if any(len(label) > 1 for label in labels) or 2 * len(distinct) > len(pairs):
        return False
    a_grade_has_several_labels = len(distinct) > len(grades)
    a_label_has_several_grades = len(distinct) > len(labels)
    if not is_class_column:
        # The groups within a class are no classes, unless that class is a bare number.
        return all(map(str.isdigit, grades)) and a_grade_has_several_labels
    return a_label_has_several_grades and (is_headed_as_section or a_grade_has_several_labels)

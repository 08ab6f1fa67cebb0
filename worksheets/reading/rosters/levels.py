"""Read each pupil's grade, step and large print. A column counts only if its values are such."""

import re
from collections.abc import Callable, Sequence

from worksheets.basics.text import fold
from worksheets.classroom.grades import grade_named, is_grade
from worksheets.classroom.levels import PupilLevel
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.notes import Notes
from worksheets.reading.roles import Role
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import vocabulary

_GRADE_ROLES = (Role.GRADE, Role.MAYBE_GRADE, Role.CLASS)
_STEP = re.compile(r"(?:[^\W\d]+ ?)?([1-3])(?:[.,]0)?")  # `2`, or `Groupe 2`
_TICKS = "✓✔☑"


def read_levels(rows: Sequence[Row], table: HeadedTable, notes: Notes) -> list[PupilLevel]:
    """Return the level of the pupil on each row."""
    grades = _read_column(rows, table, _GRADE_ROLES, is_grade, notes)
    steps = _read_column(rows, table, [Role.STEP], _is_step, notes)
    large_prints = _read_column(rows, table, [Role.LARGE], _is_yes_or_no, notes)
    return [
        PupilLevel(_read_grade(grade), _read_step(step), _is_yes(large))
        for grade, step, large in zip(grades, steps, large_prints, strict=True)
    ]


def _read_column(
    rows: Sequence[Row],
    table: HeadedTable,
    roles: Sequence[Role],
    is_valid: Callable[[str], bool],
    notes: Notes,
) -> list[str]:
    """Return the cells of the first column with one of these roles and only valid values.

    They are all empty if there is no such column. One that is mostly valid earns a warning.
    """
    for role in roles:
        for column in table.columns_with(role):
            cells = [row.cell(column).strip("-–") for row in rows]
            filled = [(row, cell) for row, cell in zip(rows, cells, strict=True) if cell]
            invalid = [(row, cell) for row, cell in filled if not is_valid(cell)]
            if filled and not invalid:
                return cells
            if 2 * len(invalid) < len(filled) and role != Role.CLASS:
                row, text = invalid[0]
                notes.add("error.level_unread", line=row.line, title=table.title(column), text=text)
    return [""] * len(rows)


def _read_grade(cell: str) -> str | None:
    grade = grade_named(cell)
    return grade.name if grade else None


def _read_step(cell: str) -> int | None:
    match = _STEP.fullmatch(cell)
    return int(match[1]) if match else None


def _is_step(cell: str) -> bool:
    return _read_step(cell) is not None


def _is_yes(cell: str) -> bool:
    return fold(cell) in vocabulary("yes") or (bool(cell) and cell in _TICKS)


def _is_yes_or_no(cell: str) -> bool:
    return _is_yes(cell) or fold(cell) in vocabulary("no")

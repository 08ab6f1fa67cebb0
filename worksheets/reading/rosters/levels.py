"""Each pupil's grade, step and large print. A column counts only if its values are such."""

import re
from collections.abc import Callable, Sequence

from worksheets.basics.text import fold
from worksheets.classroom.grades import grade_named, is_grade
from worksheets.classroom.levels import PupilLevel
from worksheets.reading.headings import Headed
from worksheets.reading.notes import Notes
from worksheets.reading.roles import Role
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import vocabulary

_STEP = re.compile(r"(?:[^\W\d]+ ?)?([1-3])(?:[.,]0)?")  # `2`, or `Groupe 2`
_TICKS = "✓✔☑"


def levels_in(rows: Sequence[Row], table: Headed, notes: Notes) -> list[PupilLevel]:
    def column(fits: Callable[[str], object], *roles: Role) -> list[str]:
        for found in (column for role in roles for column in table.having(role)):
            cells = [row.cell(found).strip("-–") for row in rows]
            odd = [(row, c) for row, c in zip(rows, cells, strict=True) if c and not fits(c)]
            if any(cells) and not odd:
                return cells
            if 0 < 2 * len(odd) < sum(map(bool, cells)) and table.roles[found] != Role.CLASS:
                row, text = odd[0]
                notes.say("error.level_unread", line=row.line, title=table.title(found), text=text)
        return [""] * len(rows)

    grades = map(grade_named, column(is_grade, Role.GRADE, Role.MAYBE_GRADE, Role.CLASS))
    steps = map(_STEP.fullmatch, column(_STEP.fullmatch, Role.STEP))
    large = column(lambda cell: is_yes(cell) or fold(cell) in vocabulary("no"), Role.LARGE)
    return [
        PupilLevel(grade.name if grade else None, int(step[1]) if step else None, is_yes(needed))
        for grade, step, needed in zip(grades, steps, large, strict=True)
    ]


def is_yes(cell: str) -> bool:
    return fold(cell) in vocabulary("yes") or (bool(cell) and cell in _TICKS)

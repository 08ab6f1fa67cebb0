"""A book of format 1 is copied into today's tables whenever it is opened.

It had pupils, former names, marked sheets and their marks. It knew neither handouts nor doubts.
"""

import sqlite3
from collections import defaultdict
from datetime import date
from functools import cache

from worksheets.basics.codes import Unpacker
from worksheets.basics.errors import InputError
from worksheets.basics.text import label_key
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.paper_names import draw_paper_id
from worksheets.classroom.pupils import Pupil
from worksheets.classroom.records import PupilRecord
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.formats.book.handouts import HandoutStore
from worksheets.formats.book.pupils import PupilStore
from worksheets.marking.handouts import HandoutSheet

# Nothing says who gave these marks, so they count as the teacher's, and no scan replaces them.
_COPY_MARKS = """
-- Sheets keep their ids, which order those of one day. Going by negative ones avoids a clash.
UPDATE main.sheets SET id = -was.id, marked_on = was.day FROM old.sheets AS was
WHERE (was.pupil, was.code) = (sheets.pupil, sheets.code);
UPDATE main.sheets SET id = -id;

INSERT INTO answers
SELECT sheet, item, type, skill, step, mark, misconception, written, 'teacher', NULL FROM old.marks;

-- The id of a pupil who was erased stays unused.
DELETE FROM main.sqlite_sequence WHERE name = 'pupils';
INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence WHERE name = 'pupils';
"""


def copy_first_format(connection: sqlite3.Connection) -> None:
    """Copy the attached database `old` into the main one, which is empty."""
    _copy_pupils(connection)
    _copy_sheets(connection)
    connection.executescript(_COPY_MARKS)


def _copy_pupils(connection: sqlite3.Connection) -> None:
    former_names = defaultdict(list)
    for pupil_id, first, last in connection.execute(
        "SELECT * FROM old.former_names ORDER BY rowid"
    ):
        former_names[pupil_id].append((first, last))
    last_days = dict(connection.execute("SELECT pupil, max(day) FROM old.sheets GROUP BY pupil"))
    store = PupilStore(connection)
    for row in connection.execute("SELECT * FROM old.pupils ORDER BY id").fetchall():
        pupil_id, first, last, group, grade, step, large, has_left = row
        pupil = Pupil(first, last, group)
        former = tuple(Pupil(*name, group) for name in former_names[pupil_id])
        # The day of leaving was not kept. The nearest fact is the day of their last sheet.
        left = date.fromisoformat(last_days.get(pupil_id, str(date.min))) if has_left else None
        # No chance here: a book that is printed from but never written must give the same ids.
        earliest_name = former[0] if former else pupil
        paper_id = draw_paper_id(pupil_id, earliest_name.full_name, group or grade or "")
        level = PupilLevel(grade, step, bool(large))
        store.add(
            PupilRecord(
                pupil, level, left=left, id=pupil_id, paper_ids=(paper_id,), former_names=former
            )
        )


def _copy_sheets(connection: sqlite3.Connection) -> None:
    """Make handouts of each day's sheets."""
    rows = connection.execute(
        "SELECT day, class, pupil, code FROM old.sheets JOIN old.pupils ON pupils.id = pupil"
        " ORDER BY day, sheets.id"
    )
    by_day = defaultdict(list)
    for day, group, pupil_id, code in rows:
        by_day[day].append(
            (label_key(group or ""), HandoutSheet(pupil_id, code, _item_count(code)))
        )
    store = HandoutStore(connection)
    for day, sheets in by_day.items():
        store.record_unseen(sheets, date.fromisoformat(day))


@cache
def _item_count(code: str) -> int:
    try:
        return sum(task.items for task in decode_recipe(Unpacker(code)).tasks)
    except InputError as error:
        raise ValueError(f"{code!r} is no code of a sheet") from error

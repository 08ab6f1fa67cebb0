"""The class book: one SQLite file with the pupils and every mark.

It is opened from bytes and gives bytes back, so a change is all there or not at all.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.responses import Mark
from worksheets.marking.marks import MarkedSheet
from worksheets.marking.mastery import ExerciseResult

FORMAT = 1
_OLDEST_SQLITE = (3, 36)  # the first that always opens a database from bytes
_APPLICATION = 0x57534B42  # "WSKB"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE pupils (
  id INTEGER PRIMARY KEY AUTOINCREMENT, first TEXT NOT NULL, last TEXT, class TEXT,
  grade TEXT, step INTEGER, large INTEGER NOT NULL, has_left INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE former_names (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, first TEXT NOT NULL, last TEXT
);
CREATE TABLE sheets (
  id INTEGER PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  code TEXT NOT NULL, day TEXT NOT NULL, UNIQUE (pupil, code)
);
CREATE TABLE marks (
  sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE, item INTEGER NOT NULL,
  type TEXT NOT NULL, skill TEXT NOT NULL, step INTEGER NOT NULL,
  mark TEXT NOT NULL, misconception TEXT, written TEXT, PRIMARY KEY (sheet, item)
) WITHOUT ROWID;
"""
_RESULTS = """
SELECT pupil, sheet, day, code, type, skill, step, sum(mark = 'right'), count(*),
  coalesce(group_concat(misconception), '')
FROM marks JOIN sheets ON sheets.id = sheet GROUP BY sheet, type, skill, step ORDER BY day, sheet
"""
_UNSOUND = """
SELECT 1 FROM pupils WHERE step NOT IN (1, 2, 3) OR typeof(first) != 'text' OR first = ''
  OR 'blob' IN (typeof(last), typeof(class), typeof(grade))
UNION ALL SELECT 1 FROM sheets WHERE typeof(code) != 'text'
UNION ALL SELECT 1 FROM marks WHERE step NOT IN (1, 2, 3)
"""
_MARKS = """
SELECT pupil, day, code, item + 1, type, skill, step, mark, misconception, written
FROM marks JOIN sheets ON sheets.id = sheet ORDER BY pupil, day, sheet, item
"""


class BookPupil(NamedTuple):
    id: int  # never given to another, so their own sheets stay theirs
    pupil: Pupil
    level: PupilLevel
    has_left: bool
    former: Sequence[Pupil]


class ClassBook:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    @property
    def data(self) -> bytes:
        """With no trace of what was erased."""
        self._db.execute("VACUUM")
        return self._db.serialize()

    def pupils(self) -> list[BookPupil]:
        former = defaultdict(list)
        for id, *name in self._db.execute("SELECT pupil, first, last FROM former_names"):
            former[id].append(Pupil(*name))
        rows = self._db.execute(
            "SELECT id, first, last, class, grade, step, large, has_left FROM pupils ORDER BY id"
        )
        return [
            BookPupil(
                id,
                Pupil(*name),
                PupilLevel(grade, step, bool(large)).validated(),
                bool(left),
                former[id],
            )
            for id, *name, grade, step, large, left in rows
        ]

    def pupil_group(self, class_name: str | None = None, leavers: bool = False) -> PupilGroup:
        """Each pupil's number is their id."""
        own = [one for one in self.pupils() if leavers or not one.has_left]
        own = [one for one in own if class_name in (None, one.pupil.group)]
        pupils, levels = [one.pupil for one in own], [one.level for one in own]
        return PupilGroup(pupils, True, levels=levels, numbers=[one.id for one in own])

    def add(self, one: Enrolled) -> int:
        columns = "first, last, class, grade, step, large"
        added = self._db.execute(
            f"INSERT INTO pupils ({columns}) VALUES (?, ?, ?, ?, ?, ?)", (*one.pupil, *one.level)
        )
        return limits.validate_range("pupils", added.lastrowid or 0, 1, limits.PUPILS)

    def update(self, id: int, one: Enrolled, has_left: bool = False) -> None:
        """An earlier name is remembered, for the sheets that were printed with it."""
        self._db.execute(
            "INSERT INTO former_names SELECT id, first, last FROM pupils"
            " WHERE id = ? AND (first, last) IS NOT (?, ?)",
            (id, *one.pupil[:2]),
        )
        self._db.execute(
            "UPDATE pupils SET (first, last, class, grade, step, large, has_left)"
            " = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
            (*one.pupil, *one.level, has_left, id),
        )

    def erase(self, id: int) -> None:
        self._db.execute("DELETE FROM pupils WHERE id = ?", [id])

    def record(self, pupil: int, marked: MarkedSheet, day: date | None) -> None:
        """In place of that sheet's earlier marks. It keeps its first day, unless one is given."""
        (sheet,) = self._db.execute(
            "INSERT INTO sheets (pupil, code, day) VALUES (?, ?, ?)"
            " ON CONFLICT (pupil, code) DO UPDATE SET day = coalesce(?, day) RETURNING id",
            (pupil, marked.sheet.code, str(day or date.today()), day and str(day)),
        ).fetchall()[0]
        seen = [(index, item) for index, item in enumerate(marked.items) if item.is_seen]
        self._db.executemany(
            "DELETE FROM marks WHERE (sheet, item) = (?, ?)", [(sheet, index) for index, _ in seen]
        )
        self._db.executemany(
            "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (sheet, index, q.name, q.practised_skill, q.spec.step, mark, misconception, written)
                for index, (q, written, mark, misconception, _) in seen
                if mark != Mark.DOUBT
            ],
        )

    def results(self) -> dict[int, list[ExerciseResult]]:
        """Each pupil's, the oldest first."""
        found: dict[int, list[ExerciseResult]] = defaultdict(list)
        for pupil, sheet, day, code, name, skill, *counts, named in self._db.execute(_RESULTS):
            step, right, of = counts
            mistakes = tuple(named.split(",")) if named else ()
            if not set(mistakes) <= set(load_exercise_type(_known(name)).mistake_ids):
                raise InputError("error.newer_file")
            found[pupil].append(
                ExerciseResult(
                    sheet,
                    date.fromisoformat(day),
                    code,
                    name,
                    Skill(skill),
                    step,
                    right,
                    of,
                    mistakes,
                )
            )
        return found

    def marks(self) -> list[tuple[object, ...]]:
        return self._db.execute(_MARKS).fetchall()


def _known(name: str) -> str:
    if name not in TYPES:
        raise InputError("error.newer_file")
    return name


@contextmanager
def opened_book(source: Source | None) -> Iterator[ClassBook]:
    """A new one for None. A failure to read it, even a late one, is told as our own error."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InputError("error.old_sqlite", version=sqlite3.sqlite_version)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        try:
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF")
            if source:
                _load(connection, source.read_up_to(limits.BOOK_BYTES), source.name)
            else:
                connection.executescript(_SCHEMA)
            yield ClassBook(connection)
        except (sqlite3.Error, ValueError, TypeError, AttributeError) as error:
            if source is None:
                raise
            raise InputError("error.book_damaged", file=source.name) from error


def _load(connection: sqlite3.Connection, data: bytes, file: str) -> None:
    if not data.startswith(b"SQLite format 3\0") or data[68:72] != _APPLICATION.to_bytes(4):
        raise InputError("error.no_book", file=file)
    if int.from_bytes(data[60:64]) > FORMAT:
        raise InputError("error.newer_file", file=file)
    # Another program may have left it in a mode that needs a file on disk.
    connection.deserialize(data[:18] + b"\1\1" + data[20:])
    if connection.execute(_UNSOUND).fetchone():
        raise InputError("error.book_damaged", file=file)
    if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise InputError("error.book_damaged", file=file)

"""A book's pupils are read and changed here."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable

from worksheets.basics import limits
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.paper_names import is_paper_id
from worksheets.classroom.pupils import Pupil
from worksheets.classroom.records import KeptApart, PupilRecord
from worksheets.formats.book.schema import read_day, write_day

_COLUMNS = (
    "first, last, class, grade, step, large, listed_grade, listed_step, listed_large,"
    " joined_on, left_on"
)
_VALUES = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"


class PupilStore:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self) -> list[PupilRecord]:
        """Return every pupil, leavers too, in the order in which they joined."""
        former_names = defaultdict(list)
        for pupil_id, *name in self._db.execute("SELECT * FROM former_names ORDER BY rowid"):
            former_names[pupil_id].append(Pupil(*name))
        paper_ids = defaultdict(list)
        for pupil_id, paper_id in self._db.execute("SELECT * FROM paper_ids ORDER BY rowid"):
            if not is_paper_id(paper_id):
                raise ValueError(f"{paper_id!r} is no paper id")
            paper_ids[pupil_id].append(paper_id)
        records = []
        for row in self._db.execute(f"SELECT id, {_COLUMNS} FROM pupils ORDER BY id"):
            pupil_id, first, last, group, grade, step, large, *rest = row
            listed_grade, listed_step, listed_large, joined, left = rest
            record = PupilRecord(
                Pupil(first, last, group),
                PupilLevel(grade, step, bool(large)).validated(),
                joined=read_day(joined),
                left=read_day(left),
                id=pupil_id,
                paper_ids=tuple(paper_ids[pupil_id]),
                former_names=tuple(former_names[pupil_id]),
                listed_level=PupilLevel(listed_grade, listed_step, bool(listed_large)),
            )
            records.append(record)
        return records

    def current_ids(self, records: Iterable[PupilRecord]) -> dict[int | None, int]:
        """Map the ids of records that were read earlier to theirs in the book as it is now.

        Another run may since have merged or erased a pupil, or taken a newcomer's id.
        """
        by_paper_id = dict(self._db.execute("SELECT paper_id, pupil FROM paper_ids").fetchall())
        return {
            record.id: by_paper_id[record.paper_id]
            for record in records
            if record.paper_id in by_paper_id
        }

    def add(self, record: PupilRecord) -> PupilRecord:
        """Add a pupil, who has a paper id already, and return them with their id."""
        cursor = self._db.execute(
            f"INSERT INTO pupils (id, {_COLUMNS}) VALUES (?, {_VALUES})", (record.id, *_row(record))
        )
        added = record._replace(
            id=limits.validate_range("pupils", cursor.lastrowid or 0, 1, limits.PUPILS)
        )
        self._add_names(added)
        return added

    def update(self, record: PupilRecord) -> None:
        self._db.execute(
            f"UPDATE pupils SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?", (*_row(record), record.id)
        )
        self._db.execute("DELETE FROM former_names WHERE pupil = ?", [record.id])
        self._db.execute("DELETE FROM paper_ids WHERE pupil = ?", [record.id])
        self._add_names(record)

    def erase(self, record: PupilRecord) -> None:
        """Remove a pupil with their sheets and answers, and any handout that was theirs alone."""
        self._db.execute("DELETE FROM seats WHERE pupil = ? AND table_label IS NULL", [record.id])
        self._db.execute("DELETE FROM pupils WHERE id = ?", [record.id])
        self._db.execute(
            "DELETE FROM handouts WHERE id NOT IN (SELECT handout FROM sheets)"
            " AND id NOT IN (SELECT handout FROM seats WHERE pupil IS NOT NULL)"
        )

    def hand_over(self, giver: PupilRecord, taker: PupilRecord) -> None:
        """Give one entry's sheets, seats and places to another, which has none of those codes."""
        ids = {"giver": giver.id, "taker": taker.id}
        for table in ("sheets", "seats", "places"):
            self._db.execute(f"UPDATE {table} SET pupil = :taker WHERE pupil = :giver", ids)
        for column in ("pupil", "other"):
            self._db.execute(
                f"UPDATE OR IGNORE apart SET {column} = :taker WHERE {column} = :giver", ids
            )
        self._db.execute("DELETE FROM apart WHERE pupil = other")

    def kept_apart(self) -> list[KeptApart]:
        rows = self._db.execute("SELECT pupil, other, since FROM apart ORDER BY rowid")
        return [KeptApart(pupil, other, read_day(since)) for pupil, other, since in rows]

    def keep_apart(self, pair: KeptApart) -> None:
        """Add a pair. One that is known already keeps its first day."""
        self._db.execute(
            "INSERT OR IGNORE INTO apart VALUES (?, ?, ?)",
            (*sorted((pair.pupil, pair.other)), write_day(pair.since)),
        )

    def allow_together(self, first: PupilRecord, second: PupilRecord) -> None:
        self._db.execute(
            "DELETE FROM apart WHERE pupil IN (:first, :second) AND other IN (:first, :second)",
            {"first": first.id, "second": second.id},
        )

    def _add_names(self, record: PupilRecord) -> None:
        self._db.executemany(
            "INSERT INTO former_names VALUES (?, ?, ?, ?)",
            [(record.id, *name) for name in record.former_names],
        )
        self._db.executemany(
            "INSERT INTO paper_ids VALUES (?, ?)",
            [(record.id, paper_id) for paper_id in record.paper_ids],
        )


def _row(record: PupilRecord) -> tuple[object, ...]:
    days = (write_day(record.joined), write_day(record.left))
    return (*record.pupil, *record.level, *record.listed_level, *days)

"""Each class's year is kept as a plan without names, and a place in it for each pupil."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.classroom.records import NOBODY, KeptApart, PupilRecord
from worksheets.formats.book.pupils import PupilStore
from worksheets.formats.book.schema import read_day, write_day

if TYPE_CHECKING:
    from worksheets.wording import Wording
    from worksheets.year.plan import Plan


class KeptYear(NamedTuple):
    plan: "Plan"  # whose members have their ids in the book
    zone: str | None = None  # the official calendar that it was planned on, if that is known
    replanned_on: date | None = None  # lessons before that day belonged to another plan


class YearStore:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._pupils = PupilStore(connection)

    def class_keys(self) -> list[str]:
        return [key for (key,) in self._db.execute("SELECT class_key FROM years")]

    def get(self, class_key: str) -> KeptYear | None:
        row = self._db.execute(
            "SELECT plan, zone, replanned_on FROM years WHERE class_key = ?", [class_key]
        ).fetchone()
        if row is None:
            return None
        text, zone, replanned_on = row
        plan = replace(read_stored_plan(text), members=tuple(self._members(class_key)), named=True)
        return KeptYear(plan.keeping_apart(self._pupils.kept_apart()), zone, read_day(replanned_on))

    def put(self, class_key: str, year: KeptYear, words: "Wording") -> None:
        plan = year.plan
        self._db.execute("DELETE FROM years WHERE class_key = ?", [class_key])
        self._db.execute(
            "INSERT INTO years VALUES (?, ?, ?, ?)",
            (class_key, write_stored_plan(plan, words), year.zone, write_day(year.replanned_on)),
        )
        for position, member in enumerate(plan.members):
            days = (write_day(member.joined), write_day(member.left))
            self._db.execute(
                "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)",
                (class_key, position, member.id, member.pupil.group, *days),
            )
        by_key = plan.pupil_group.by_id
        for (first, second), since in plan.apart:
            pupil, other = by_key[first].record.id, by_key[second].record.id
            if pupil is not None and other is not None:
                self._pupils.keep_apart(KeptApart(pupil, other, since))

    def remove(self, class_key: str) -> None:
        self._db.execute("DELETE FROM years WHERE class_key = ?", [class_key])

    def rename_class(self, old_key: str, new_key: str) -> None:
        """Let a class's year and handouts follow it to its new name."""
        self._db.execute("DELETE FROM years WHERE class_key = ?", [new_key])
        for table in ("years", "handouts"):
            self._db.execute(
                f"UPDATE {table} SET class_key = ? WHERE class_key = ?", (new_key, old_key)
            )

    def _members(self, class_key: str) -> list[PupilRecord]:
        records = {record.id: record for record in self._pupils.all()}
        rows = self._db.execute(
            "SELECT pupil, class, joined_on, left_on FROM places WHERE class_key = ?"
            " ORDER BY position",
            [class_key],
        )
        members: list[PupilRecord] = []
        for pupil_id, group, joined, left in rows:
            record = records.get(pupil_id, PupilRecord(NOBODY))
            # The class's name seeds the rota, so a place keeps the one that it was planned under.
            pupil = record.pupil._replace(group=group)
            members.append(
                record._replace(pupil=pupil, joined=read_day(joined), left=read_day(left))
            )
        return _without_doubles(members)


def _without_doubles(members: Sequence[PupilRecord]) -> list[PupilRecord]:
    """Join the places of two entries that were merged, where one follows or overlaps the other."""
    joined_places: list[PupilRecord] = []
    latest: dict[int, int] = {}  # the position of each pupil's last place
    for member in members:
        position = latest.get(member.id or 0)
        earlier = None if position is None else joined_places[position]
        if position is None or earlier is None or not _overlap(earlier, member):
            if member.id is not None:
                latest[member.id] = len(joined_places)
            joined_places.append(member)
            continue
        left = max(earlier.left, member.left) if earlier.left and member.left else None
        joined_places[position] = earlier._replace(left=left)
        never = member.joined or date.min
        joined_places.append(PupilRecord(NOBODY._replace(group=member.pupil.group), left=never))
    return joined_places


def _overlap(earlier: PupilRecord, later: PupilRecord) -> bool:
    return (later.joined or date.min) <= (earlier.left or date.max)


def write_stored_plan(plan: "Plan", words: "Wording") -> str:
    """Return a plan as the book holds it, without a name or a first day to print."""
    from worksheets.formats.plan.write import plan_toml

    return plan_toml(replace(plan, members=(), named=False, apart=(), start=None), words)


def read_stored_plan(text: str) -> "Plan":
    from worksheets.formats.plan.parse import read_plan

    try:
        return read_plan(Source("", text.encode()), encoding="utf-8")
    except InputError as error:
        if error.phrase == "error.newer_file":
            raise
        raise InputError("error.book_damaged") from error

"""The rows of the fleets screen, and how a name from outside finds its row."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import fold, shorten, tidy
from worksheets.classroom.name_finder import Circle, NameFinder
from worksheets.classroom.pupil_group import group_in_book
from worksheets.web.call import Call
from worksheets.web.payload import Payload, as_texts


class Row(NamedTuple):
    pupil: int | None  # their id in the book
    name: str
    ships: list[str]
    is_away: bool = False
    scan: Payload | None = None  # what else is known of a fleet that was read from a picture
    day: str = ""  # on which its ships were given

    @property
    def has_ships(self) -> bool:
        return any(self.ships) or self.scan is not None


def read_rows(payload: Payload) -> list[Row]:
    rows = [Payload(row) for row in payload.get("rows", list)]
    if len(rows) > limits.PUPILS:
        raise InputError("error.too_many_pupils", most=limits.PUPILS)
    return [
        Row(
            pupil=row.get("pupil", int) or None,
            name=shorten(tidy(row.get("name", str)), limits.NAME_LENGTH),
            ships=[tidy(ship) for ship in as_texts(row.get("ships", list))],
            is_away=row.get("isAway", bool),
            scan=Payload(row.body["scan"]) if row.get("scan", dict) else None,
            day=row.get("day", str),
        )
        for row in rows
    ]


class RowFinder:
    """It finds the rows of the pupils whom a name may mean, or else the rows that bear it."""

    def __init__(self, call: Call, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._index_by_id = {row.pupil: index for index, row in enumerate(rows) if row.pupil}
        records = []
        if self._index_by_id:
            with call.book.read() as book:
                records = [record for record in book.pupils.all() if record.id in self._index_by_id]
        self._finder = NameFinder(Circle(group_in_book(records).members))

    def find_pupil(self, name: str) -> int | None:
        """Return the row of the one pupil of the class whom a name fits."""
        members = self._finder.candidates(name)
        return self._index_by_id[members[0].record.id or 0] if len(members) == 1 else None

    def find_all(self, name: str) -> list[int]:
        """Return the pupil's row, if there is one, and then the other rows with this very name."""
        pupil_row = self.find_pupil(name)
        namesakes = [
            index
            for index, row in enumerate(self._rows)
            if not row.pupil and (fold(row.name) or row.name) == (fold(name) or name)
        ]
        return namesakes if pupil_row is None else [pupil_row, *namesakes]

"""Entry tables as they come back: saved by any program, sorted, or with columns added."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import fold, shorten
from worksheets.formats.entry_table import ITEM
from worksheets.marking.marks import DOUBT, Response
from worksheets.reading.notes import Notes
from worksheets.reading.roles import NAME_ROLES, role_of
from worksheets.reading.rows import Row
from worksheets.reading.table import Hints, read_tabs
from worksheets.wording.vocabulary import vocabulary

_LIKE_A_CODE = re.compile(r"[0-9][0-9 .\-–]{11,}")
# Our own headings, and those of a table made by hand.
_HEADINGS = (re.compile(rf"{ITEM} ?([0-9]{{1,4}})\b.*"), re.compile(r"[A-Za-z]{0,8} ?([0-9]{1,4})"))


class _Columns(NamedTuple):
    name: int | None
    code: int
    tick: int
    items: Sequence[int | None] | None  # None if they just follow the tick


def read_entries(source: Source, hints: Hints, notes: Notes) -> list[Response]:
    tabs = read_tabs(source, hints, notes)
    notes.say_code_page()
    found = [response for tab in tabs for response in _responses(tab.rows, source.name)]
    if not found:
        raise InputError("error.no_entries", file=source.name)
    return found


def _responses(rows: Sequence[Row], file: str) -> Iterator[Response]:
    """The headings may have been sorted in among the pupils."""
    header = next((row for row in rows if _column(row, "code") is not None), None)
    if (columns := _columns(header, rows)) is None:
        return
    for row in rows:
        name, code, tick = (_text(row.cell(column)) for column in columns[:3])
        if row is header or not (code or (name and tick)):
            continue
        items = columns.items or range(columns.tick + 1, len(row.cells))
        cells = [DOUBT if column is None else _text(row.cell(column)) for column in items]
        if not code:
            raise InputError("error.entry_no_code", file=file, line=row.line, name=shorten(name))
        pupil = None if name.startswith(DOUBT) else name or None
        is_marked = bool(tick) and fold(tick) not in ("false", "faux", "ψευδεσ")  # a check box
        yield Response(pupil, code, cells, is_marked, file, row.line)


def _text(cell: str) -> str:
    return cell.removeprefix("'").strip()


def _column(row: Row, key: str) -> int | None:
    return next((at for at, cell in enumerate(row.cells) if fold(cell) in vocabulary(key)), None)


def _columns(header: Row | None, rows: Sequence[Row]) -> _Columns | None:
    codes = (
        at
        for row in rows[:50]
        for at, c in enumerate(row.cells)
        if _LIKE_A_CODE.fullmatch(_text(c))
    )
    code = _column(header, "code") if header else next(codes, None)
    if code is None:
        return None
    if header is None:
        return _Columns(code - 1 if code else None, code, code + 1, None)
    names = [at for at, cell in enumerate(header.cells) if role_of(cell) in NAME_ROLES]
    name = max((at for at in names if at < code), default=names[0] if names else None)
    tick = _column(header, "marked")
    columns = _Columns(
        name if names or not code else code - 1, code, code + 1 if tick is None else tick, None
    )
    for heading in _HEADINGS:
        matches = enumerate(map(heading.fullmatch, header.cells))
        if numbered := {int(found[1]): at for at, found in matches if found}:
            return columns._replace(items=[numbered.get(n) for n in range(1, max(numbered) + 1)])
    return columns

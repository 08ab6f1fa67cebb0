"""Read any text file or workbook as rows, going by its content and not by its name.

This is the one way in for lists.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from worksheets.basics.decoding import decode
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.reading.notes import Notes
from worksheets.reading.rows import Row, Tab
from worksheets.reading.text_table import read_text_rows

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx or ods, and xls


@dataclass(frozen=True)
class TableHints:
    """What is known of a file that could be read in two ways."""

    language: str = "en"  # the job's, which narrows down the encoding
    encoding: str | None = None
    columns: Sequence[str] = ()  # what each column holds, from the left
    skip_rows: int = 0
    known_cell: re.Pattern[str] | None = None  # which most rows have, so the separator follows it


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def read_tabs(
    source: Source, hints: TableHints, notes: Notes, max_rows: int | None = None
) -> list[Tab]:
    """Return the tabs that hold anything. A text file is one tab, read up to `max_rows` rows."""
    data = source.data
    if is_pdf(data):
        raise InputError("error.not_a_table", file=source.name)

    def wanted_rows(rows: Iterable[Row]) -> Iterator[Row]:
        return (row for row in rows if row.line > hints.skip_rows and any(row.cells))

    if data.startswith(_WORKBOOK_SIGNATURES):
        from worksheets.reading.workbooks import read_workbook

        tabs = [Tab(name, list(wanted_rows(rows))) for name, rows in read_workbook(data, notes)]
    else:
        decoded = decode(data, source.name, hints.encoding, hints.language)
        notes.code_page = decoded.code_page
        rows = read_text_rows(decoded.text, source.name, hints.known_cell)
        tabs = [Tab(None, list(islice(wanted_rows(rows), max_rows)))]
    tabs = [tab for tab in tabs if tab.rows]
    if not tabs:
        raise InputError("error.empty", file=source.name)
    return tabs

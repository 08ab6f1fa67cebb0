"""The one way in for lists: any text file or workbook, as rows. It goes by content, not by name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from worksheets.basics.decoding import decode
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.reading.notes import Notes
from worksheets.reading.rows import Row, Tab
from worksheets.reading.text_table import text_rows

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Hints:
    """What a user may say about a file that could be read in two ways."""

    language: str = "en"  # the job's, which narrows down the encoding
    encoding: str | None = None
    columns: Sequence[str] = ()  # what each column holds, from the left
    skip_rows: int = 0


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def read_tabs(source: Source, hints: Hints, notes: Notes, enough: int | None = None) -> list[Tab]:
    """The tabs that hold anything. A text file is one tab, read up to `enough` rows."""
    data, file = source.data, source.name
    if is_pdf(data):
        raise InputError("error.not_a_table", file=file)

    def wanted(rows: Iterable[Row]) -> Iterator[Row]:
        return (row for row in rows if row.line > hints.skip_rows and any(row.cells))

    if data.startswith(_WORKBOOK_STARTS):
        from worksheets.reading.workbooks import read_workbook

        tabs = [Tab(name, list(wanted(rows))) for name, rows in read_workbook(data, notes)]
    else:
        text, notes.code_page = decode(data, file, hints.encoding, hints.language)
        rows = text_rows(text, file)
        tabs = [Tab(None, list(islice(wanted(rows), enough)))]
    if not any(tab.rows for tab in tabs):
        raise InputError("error.empty", file=file)
    return [tab for tab in tabs if tab.rows]

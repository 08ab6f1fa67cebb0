"""The one way in for lists: any text file or workbook, as rows. It goes by content, not by name."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.decoding import decode
from worksheets.basics.errors import File, InputError
from worksheets.basics.text import tidy

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r"\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|\[?\s*\{\s*\")", re.IGNORECASE)
_SEPARATORS = "\t;,|"
# Lines of `Name: numbers`, whose commas and semicolons are no columns.
_TYPED_LINE = re.compile(r'[^\t;,|"]*[^\d\t;,|"]:\s*\d')
# UTF-8 that some program once read as Windows-1252 and saved again, or letters lost as "?".
_GARBLED = re.compile(r"Ã[\xa0-\xbf]|(?:[ÎÏ][^\x00-\x7f]){2}|\ufffd")


@dataclass(frozen=True)
class Hints:
    """What a user may say about a file that could be read in two ways."""

    encoding: str | None = None
    columns: tuple[str, ...] = ()  # what each column holds, from the left
    skip_rows: int = 0


NO_HINTS = Hints()


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str | None = None  # the line as typed, in a text file

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Tab(NamedTuple):
    name: str | None  # None for a text file
    rows: list[Row]  # without the empty ones


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def read_tabs(
    data: bytes, file: File, hints: Hints = NO_HINTS, enough: int | None = None
) -> list[Tab]:
    """The sheets that hold anything. A text file is one sheet, read up to `enough` rows."""
    if is_pdf(data):
        raise InputError("error.not_a_table", file=file)

    def wanted(rows: Iterable[Row]) -> Iterator[Row]:
        return (row for row in rows if row.line > hints.skip_rows and any(row.cells))

    if data.startswith(_WORKBOOK_STARTS):
        from worksheets.reading.workbook import read_workbook

        sheets = [
            Tab(tidy(name), list(wanted(_workbook_rows(cells))))
            for name, cells in read_workbook(data, file)
        ]
    else:
        rows = _text_rows(decode(data, file, hints.encoding), file)
        sheets = [Tab(None, list(islice(wanted(rows), enough)))]
    if not any(sheet.rows for sheet in sheets):
        raise InputError("error.empty", file=file)
    return [sheet for sheet in sheets if sheet.rows]


def _workbook_rows(cells: list[list[str]]) -> Iterator[Row]:
    return (Row(line, list(map(tidy, row))) for line, row in enumerate(cells, 1))


def _text_rows(text: str, file: File) -> Iterator[Row]:
    if _MARKUP.match(text):
        raise InputError("error.not_a_table", file=file)
    if text.count("\n") > limits.ROWS or max(map(text.count, _SEPARATORS)) > limits.CELLS:
        raise InputError("error.too_many_rows", file=file, rows=limits.ROWS, cells=limits.CELLS)
    if garbled := _GARBLED.search(text):
        raise InputError("error.garbled", file=file, line=text.count("\n", 0, garbled.start()) + 1)
    if declared := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        text = "\n" + text[declared.end() :]
    lines = text.split("\n")
    if max(map(len, lines)) > csv.field_size_limit():
        raise InputError("error.not_a_table", file=file)
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(lines)
    ended = (f"{line}\n" for line in (*lines, ""))
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            # A quote that never closes would swallow every pupil after it.
            if (
                reader.line_num > start + 1
                and "".join(lines[start : reader.line_num]).count('"') % 2
            ):
                raise InputError("error.open_quote", file=file, line=start + 1)
            if cells:
                yield Row(start + 1, list(map(tidy, cells)), lines[start])
            start = reader.line_num
    except csv.Error:
        raise InputError("error.open_quote", file=file, line=start + 1) from None


def _separator(lines: list[str]) -> str:
    """The one that gives the most lines the same number of columns. `csv.Sniffer` fails here."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in lines[:200] if line.strip()]
    sample = [line for line in sample if not _TYPED_LINE.match(line)]

    def agreement(separator: str) -> float:
        counts = Counter(line.count(separator) for line in sample if separator in line)
        most = max(counts.values(), default=0) + sum(counts.values())
        # Commas also stand in titles, decimals and names, so they must win clearly.
        return most * (0.7 if separator == "," else 1)

    return max(_SEPARATORS, key=agreement)

"""The rows of a text file, whichever sign parts its columns."""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError
from worksheets.basics.text import tidy
from worksheets.reading.rows import Row

_MARKUP = re.compile(r"\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|\[?\s*\{\s*\")", re.IGNORECASE)
_SEPARATORS = "\t;,|"
# Lines of `Name: numbers`, whose commas and semicolons are no columns.
_TYPED_LINE = re.compile(r'[^\t;,|"]*[^\d\t;,|"]:\s*\d')
# UTF-8 that some program once read as Windows-1252 and saved again, or letters lost as "?".
_GARBLED = re.compile(r"Ã[\xa0-\xbf]|(?:[ÎÏ][^\x00-\x7f]){2}|\ufffd|¶[α-ω]")


def text_rows(text: str, file: File) -> Iterator[Row]:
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
                yield Row(start + 1, [sys.intern(tidy(cell)) for cell in cells], lines[start])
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

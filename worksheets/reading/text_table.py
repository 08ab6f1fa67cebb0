"""Read the rows of a text file, whichever sign parts its columns."""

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
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 400  # of a line
# Commas also stand in titles, decimals and names, so they must win clearly.
_COMMA_WEIGHT = 0.7


def read_text_rows(
    text: str, file: File, known_cell: re.Pattern[str] | None = None
) -> Iterator[Row]:
    _validate_text(text, file)
    # A first line such as `sep=;` names the separator. It is blanked, so that line numbers hold.
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    if declared:
        text = "\n" + text[declared.end() :]
    lines = text.split("\n")
    if max(map(len, lines)) > csv.field_size_limit():
        raise InputError("error.not_a_table", file=file)
    if declared and declared[1] in _SEPARATORS:
        separator = declared[1]
    else:
        separator = _separator_after(known_cell, lines) or _guess_separator(lines)
    yield from _parse_lines(lines, separator, file)


def _validate_text(text: str, file: File) -> None:
    """Refuse markup, a table that is too large, and letters spoilt by a wrong encoding."""
    if _MARKUP.match(text):
        raise InputError("error.not_a_table", file=file)
    if text.count("\n") > limits.ROWS or max(map(text.count, _SEPARATORS)) > limits.CELLS:
        raise InputError("error.too_many_rows", file=file, rows=limits.ROWS, cells=limits.CELLS)
    if garbled := _GARBLED.search(text):
        raise InputError("error.garbled", file=file, line=text.count("\n", 0, garbled.start()) + 1)


def _parse_lines(lines: list[str], separator: str, file: File) -> Iterator[Row]:
    ended_lines = (f"{line}\n" for line in (*lines, ""))
    reader = csv.reader(ended_lines, delimiter=separator, skipinitialspace=True)
    start = 0  # the index of the row's first line
    try:
        for cells in reader:
            end = reader.line_num
            # A quote that never closes would swallow every pupil after it.
            if end > start + 1 and "".join(lines[start:end]).count('"') % 2 == 1:
                raise InputError("error.open_quote", file=file, line=start + 1)
            if cells:
                yield Row(start + 1, [sys.intern(tidy(cell)) for cell in cells], lines[start])
            start = end
    except csv.Error:
        raise InputError("error.open_quote", file=file, line=start + 1) from None


def _separator_after(known_cell: re.Pattern[str] | None, lines: list[str]) -> str | None:
    """Return the sign that most often ends a cell of a known kind."""
    if known_cell is None:
        return None
    cell_end = re.compile(f'(?:{known_cell.pattern})"?([{_SEPARATORS}])')
    starts = (line[:_SAMPLE_CHARACTERS] for line in lines[:_SAMPLE_LINES])
    signs = [match[1] for match in map(cell_end.search, starts) if match]
    return max(signs, key=signs.count, default=None)


def _guess_separator(lines: list[str]) -> str:
    """Return the sign that gives the most lines the same width. `csv.Sniffer` fails at this."""
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines[:_SAMPLE_LINES] if line.strip()]
    sample = [line for line in unquoted if not _TYPED_LINE.match(line)]

    def agreement(separator: str) -> float:
        lines_by_count = Counter(line.count(separator) for line in sample if separator in line)
        score = max(lines_by_count.values(), default=0) + lines_by_count.total()
        return score * _COMMA_WEIGHT if separator == "," else score

    return max(_SEPARATORS, key=agreement)

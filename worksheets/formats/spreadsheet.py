"""Tables that a Greek or a French Excel opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

TextRows = Sequence[Sequence[object]]  # the first holds the headings

# What a spreadsheet would run as a formula, strip of a leading zero, or take for a date or decimal.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@\t\r].*|0[0-9]+|[0-9]+(?:[.,/:eE][0-9]+)+", re.DOTALL)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Both countries' Excel expects semicolons, and reads UTF-8 only after a BOM."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_as_text(str(c)) for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell != "-" and _NOT_LEFT_ALONE.fullmatch(cell) else cell


def xlsx_bytes(tabs: Mapping[str, TextRows]) -> bytes:
    """Headings and names stay in view. Every cell but a count is text, even while it is empty."""
    from xlsxwriter import Workbook

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2026, 1, 1)})  # the same table, the same bytes
        count = book.add_format()  # or else it would take its column's
        text = book.add_format({"num_format": "@"})
        heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        for name, rows in tabs.items():
            sheet = book.add_worksheet(re.sub(r"[][:*?/\\']", " ", name)[:31])
            sheet.freeze_panes(1, 1)
            for column, cells in enumerate(zip(*rows[:200], strict=False)):
                widest = max(len(str(cell)) for cell in cells)
                sheet.set_column(column, column, min(100, max(9, widest + 2)), text)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(number, column, cell, count)
                    elif cell:
                        sheet.write_string(number, column, str(cell), text if number else heading)
                    else:
                        sheet.write_blank(number, column, None, text)
    return stream.getvalue()

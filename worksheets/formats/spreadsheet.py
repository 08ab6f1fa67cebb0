"""Write tables that a Greek or a French Excel opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

TextRows = Sequence[Sequence[object]]  # the first holds the headings

# What a spreadsheet would run as a formula, strip of a leading zero, or take for a date or decimal.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@\t\r].*|0[0-9]+|[0-9]+(?:[.,/:eE][0-9]+)+", re.DOTALL)

_NOT_IN_A_TAB_NAME = re.compile(r"[][:*?/\\']")
_LONGEST_TAB_NAME = 31
_ROWS_MEASURED = 200  # for the width of a column
_NARROWEST_COLUMN = 9  # characters
_WIDEST_COLUMN = 100


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Write a CSV file.

    Both countries' Excel expects semicolons, and reads UTF-8 only after a BOM.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerows([_escape_cell(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _escape_cell(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would not take as plain text."""
    return f"'{cell}" if cell != "-" and _NOT_LEFT_ALONE.fullmatch(cell) else cell


def xlsx_bytes(tabs: Mapping[str, TextRows]) -> bytes:
    """Write a workbook with a tab for each table.

    Headings and names stay in view. Every cell but a count is text, even while it is empty.
    """
    from xlsxwriter import Workbook

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2026, 1, 1)})  # the same table, the same bytes
        count_format = book.add_format()  # or else it would take its column's
        text_format = book.add_format({"num_format": "@"})
        heading_format = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        for name, rows in tabs.items():
            sheet = book.add_worksheet(_NOT_IN_A_TAB_NAME.sub(" ", name)[:_LONGEST_TAB_NAME])
            sheet.freeze_panes(1, 1)
            for column, width in enumerate(_column_widths(rows)):
                sheet.set_column(column, column, width, text_format)
            for row, cells in enumerate(rows):
                string_format = heading_format if row == 0 else text_format
                for column, cell in enumerate(cells):
                    if isinstance(cell, int | float):
                        sheet.write_number(row, column, cell, count_format)
                    elif cell:
                        sheet.write_string(row, column, str(cell), string_format)
                    else:
                        sheet.write_blank(row, column, None, text_format)
    return stream.getvalue()


def _column_widths(rows: TextRows) -> list[int]:
    widths = []
    for cells in zip(*rows[:_ROWS_MEASURED], strict=False):
        longest = max(len(str(cell)) for cell in cells)
        widths.append(min(_WIDEST_COLUMN, max(_NARROWEST_COLUMN, longest + 2)))
    return widths

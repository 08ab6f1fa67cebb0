"""The sheets of an xls file. xlrd stores only the cells that exist, and each text once."""

import io
from collections.abc import Iterator

import xlrd
from xlrd.biffh import XLRDError
from xlrd.sheet import Cell

from worksheets.basics.errors import InputError
from worksheets.reading.workbooks.survey import Survey, validate_extent, validate_unpacked


def xls_sheets(data: bytes) -> Iterator[tuple[str, list[list[object]], Survey]]:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError("error.encrypted")
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
    except XLRDError as error:
        raise InputError(
            "error.encrypted" if "encrypted" in str(error) else "error.damaged"
        ) from None
    cells = characters = 0
    for sheet in (sheet for sheet in book.sheets() if not sheet.visibility):
        rows = [[_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
        for row in rows:
            while row and row[-1] == "":
                row.pop()  # only formatted
        used = max((number for number, row in enumerate(rows, 1) if row), default=0)
        cells += used * max(map(len, rows), default=0)
        characters += sum(len(value) for row in rows for value in row if isinstance(value, str))
        validate_extent(used, cells)
        validate_unpacked(characters)
        hidden = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        merged = [(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]
        yield sheet.name, rows, Survey(hidden, {}, merged)


def _value(cell: Cell, date_mode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= float(cell.value) < 2_900_000:
        return xlrd.xldate_as_datetime(float(cell.value), 1 if date_mode else 0)
    return cell.value

"""Read the sheets of an xls file. xlrd stores only the cells that exist, and each text once."""

import io
from collections.abc import Iterator

import xlrd
from xlrd.biffh import XLRDError
from xlrd.sheet import Cell

from worksheets.basics.errors import InputError
from worksheets.reading.workbooks.survey import (
    Merge,
    Survey,
    Worksheet,
    shows_percentage,
    validate_extent,
    validate_unpacked_size,
)

_DATE_LIMIT = 2_900_000  # days; Python's dates end soon after


def read_xls_sheets(data: bytes) -> Iterator[Worksheet]:
    """Yield the visible sheets."""
    book = _open_workbook(data)
    percent_styles = {
        style.xf_index
        for style in book.xf_list
        if shows_percentage(book.format_map[style.format_key].format_str or "")
    }
    cell_count = 0
    character_count = 0
    for sheet in book.sheets():
        is_hidden = sheet.visibility != 0
        if is_hidden:
            continue
        rows = [[_cell_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
        for row in rows:
            while row and row[-1] == "":
                row.pop()  # only formatted
        height = max((number for number, row in enumerate(rows, 1) if row), default=0)
        width = max(map(len, rows), default=0)
        cell_count += height * width
        character_count += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        validate_extent(rows=height, cells=cell_count)
        validate_unpacked_size(character_count)
        survey = Survey(
            hidden_rows={index for index, info in sheet.rowinfo_map.items() if info.hidden},
            merges=[Merge(top, end - 1, left) for top, end, left, _ in sheet.merged_cells],
            percentages={
                (index, column)
                for index, row in enumerate(rows)
                for column in range(len(row))
                if sheet.cell_xf_index(index, column) in percent_styles
            },
        )
        yield Worksheet(sheet.name, rows, survey)


def _open_workbook(data: bytes) -> xlrd.Book:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError("error.encrypted")
    try:
        return xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
    except XLRDError as error:
        phrase = "error.encrypted" if "encrypted" in str(error) else "error.damaged"
        raise InputError(phrase) from None


def _cell_value(cell: Cell, date_mode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= float(cell.value) < _DATE_LIMIT:
        return xlrd.xldate_as_datetime(float(cell.value), 1 if date_mode else 0)
    return cell.value

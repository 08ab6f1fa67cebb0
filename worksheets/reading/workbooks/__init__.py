"""Read the rows of an xlsx, xls or ods workbook, as a teacher sees them."""

import datetime
import io
import zipfile
from collections.abc import Iterator, Sequence

from worksheets.basics.errors import InputError
from worksheets.basics.text import tidy
from worksheets.reading.notes import Notes
from worksheets.reading.rows import NO_COLUMNS, Row
from worksheets.reading.workbooks.ods import survey_ods
from worksheets.reading.workbooks.survey import (
    Merge,
    Survey,
    Worksheet,
    validate_extent,
    validate_unpacked_size,
)
from worksheets.reading.workbooks.xlsx import survey_xlsx

_ZIP_ENCRYPTED_FLAG = 1
_ODS_MANIFEST = "META-INF/manifest.xml"


def read_workbook(data: bytes, notes: Notes) -> list[tuple[str, list[Row]]]:
    """Return the name and the rows of each visible sheet."""
    try:
        if data.startswith(b"PK"):
            sheets = list(_read_zipped_sheets(data))
        else:
            from worksheets.reading.workbooks.xls import read_xls_sheets

            sheets = list(read_xls_sheets(data))
    except InputError as error:
        raise error.with_location(notes.file) from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError("error.damaged", file=notes.file) from error
    return [(tidy(sheet.name), list(_visible_rows(sheet, notes))) for sheet in sheets]


def _read_zipped_sheets(data: bytes) -> Iterator[Worksheet]:
    """Yield the visible sheets of an xlsx or ods file."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    surveys, is_ods = _survey_archive(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cell_count = 0
    for metadata in workbook.sheets_metadata:
        if metadata.visible != SheetVisibleEnum.Visible:
            continue
        # calamine knows no merged cells in ods, so the survey has found them.
        sheet = workbook.get_sheet_by_name(metadata.name, load_merged_cells=not is_ods)
        survey = surveys.get(metadata.name, Survey())
        last_row, last_column = sheet.end or (0, 0)
        cell_count += (last_row + 1) * (last_column + 1)
        validate_extent(rows=last_row + 1, cells=cell_count)
        for (top, left), (bottom, _) in () if is_ods else sheet.merged_cell_ranges:
            survey.merges.append(Merge(top, bottom, left))
        yield Worksheet(metadata.name, sheet.to_python(skip_empty_area=False), survey)


def _survey_archive(data: bytes) -> tuple[dict[str, Survey], bool]:
    """Return each sheet's survey by name, and whether it is ods. Refuse a locked or huge file."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        validate_unpacked_size(sum(member.file_size for member in archive.infolist()))
        if _is_encrypted(archive):
            raise InputError("error.encrypted")
        is_ods = "mimetype" in archive.namelist() and b"spreadsheet" in archive.read("mimetype")
        return (survey_ods(archive) if is_ods else survey_xlsx(archive)), is_ods


def _is_encrypted(archive: zipfile.ZipFile) -> bool:
    if any(member.flag_bits & _ZIP_ENCRYPTED_FLAG for member in archive.infolist()):
        return True
    return _ODS_MANIFEST in archive.namelist() and b"encryption-data" in archive.read(_ODS_MANIFEST)


def _visible_rows(sheet: Worksheet, notes: Notes) -> Iterator[Row]:
    """Yield the rows that are not hidden, with their errors and merged cells filled in."""
    rows = [_make_row(index, values, sheet.survey) for index, values in enumerate(sheet.rows)]
    for (index, column), text in sheet.survey.errors.items():
        if index < len(rows):
            _set_cell(rows[index], column, tidy(text))
    _spread_merged_cells(rows, sheet.survey.merges)
    for index, row in enumerate(rows):
        if index not in sheet.survey.hidden_rows:
            yield row
        elif any(row.cells):
            notes.add_to_list("error.rows_hidden", "lines", row.line)


def _make_row(index: int, values: Sequence[object], survey: Survey) -> Row:
    cells = [tidy(_cell_text(value)) for value in values]
    decimals = set()
    for column, value in enumerate(values):
        if not isinstance(value, int | float):
            continue
        if (index, column) in survey.percentages:
            cells[column] = f"{100 * value:.10g}%"
        elif "." in cells[column]:
            decimals.add(column)
    return Row(index + 1, cells, decimals=frozenset(decimals) or NO_COLUMNS)


def _spread_merged_cells(rows: list[Row], merges: Sequence[Merge]) -> None:
    """Copy each merged cell down into those of its rows that hold anything."""
    cell_count = 0
    for top, bottom, column in merges:
        below = range(top + 1, min(bottom + 1, len(rows)))
        cell_count += len(below)
        validate_extent(cells=cell_count)
        for index in below:
            row = rows[index]
            text = rows[top].cell(column)
            if text and any(row.cells):
                _set_cell(row, column, text)
                rows[index] = row._replace(copied=row.copied | {column})


def _set_cell(row: Row, column: int, text: str) -> None:
    """Set a cell, and lengthen its row if need be."""
    row.cells.extend([""] * (column + 1 - len(row.cells)))
    row.cells[column] = text


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.12g}"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)

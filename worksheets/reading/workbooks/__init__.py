"""The rows of an xlsx, xls or ods workbook, as a teacher sees them."""

import datetime
import io
import zipfile
from collections.abc import Iterator, Sequence

from worksheets.basics.errors import InputError
from worksheets.basics.text import tidy
from worksheets.reading.notes import Notes
from worksheets.reading.rows import Row
from worksheets.reading.workbooks.ods import survey_ods
from worksheets.reading.workbooks.survey import Survey, validate_extent, validate_unpacked
from worksheets.reading.workbooks.xlsx import survey_xlsx

Cells = Sequence[Sequence[object]]


def read_workbook(data: bytes, notes: Notes) -> list[tuple[str, list[Row]]]:
    """The name and the rows of each visible sheet."""
    try:
        if data.startswith(b"PK"):
            sheets = list(_archived_sheets(data))
        else:
            from worksheets.reading.workbooks.xls import xls_sheets

            sheets = list(xls_sheets(data))
    except InputError as error:
        raise error.at(notes.file) from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError("error.damaged", file=notes.file) from error
    return [(tidy(name), list(_rows(cells, survey, notes))) for name, cells, survey in sheets]


def _archived_sheets(data: bytes) -> Iterator[tuple[str, Cells, Survey]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    surveys = _survey(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet, survey = (
                workbook.get_sheet_by_name(about.name),
                surveys.get(about.name, Survey()),
            )
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            validate_extent(last_row + 1, cells)
            spans = sheet.merged_cell_ranges or ()
            survey.merged += [(top, bottom, left) for (top, left), (bottom, _) in spans]
            yield about.name, sheet.to_python(skip_empty_area=False), survey


def _survey(data: bytes) -> dict[str, Survey]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members, names = archive.infolist(), archive.namelist()
        validate_unpacked(sum(member.file_size for member in members))
        if any(member.flag_bits & 1 for member in members) or (
            "META-INF/manifest.xml" in names
            and b"encryption-data" in archive.read("META-INF/manifest.xml")
        ):
            raise InputError("error.encrypted")
        is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
        return survey_ods(archive) if is_ods else survey_xlsx(archive)


def _rows(cells: Cells, survey: Survey, notes: Notes) -> Iterator[Row]:
    """With merged cells spread down their rows, and without the rows that are hidden."""
    rows = [Row(line, [tidy(_text(value)) for value in row]) for line, row in enumerate(cells, 1)]
    for (index, column), text in survey.errors.items():
        if index < len(rows):
            _put(rows[index], column, tidy(text))
    spread = 0
    for top, bottom, column in survey.merged:
        below = range(top + 1, min(bottom + 1, len(rows)))
        validate_extent(0, spread := spread + len(below))
        for index in below:
            if any(rows[index].cells) and rows[top].cell(column):
                _put(rows[index], column, rows[top].cell(column))
                rows[index] = rows[index]._replace(copied=rows[index].copied | {column})
    for index, row in enumerate(rows):
        if index not in survey.hidden:
            yield row
        elif any(row.cells):
            notes.list_in("error.rows_hidden", "lines", row.line)


def _put(row: Row, column: int, text: str) -> None:
    row.cells.extend([""] * (column + 1 - len(row.cells)))
    row.cells[column] = text


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.12g}"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)

"""The cells of an xlsx, xls or ods workbook."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
_CHUNK = limits.MEGABYTE


def read_workbook(data: bytes, file: File) -> list[tuple[str, list[list[str]]]]:
    """The name and the rows of each visible sheet."""
    try:
        if data.startswith(b"PK"):
            _check_archive(data, file)
        elif "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("error.encrypted", file=file)
        return list(_sheets(data, file))
    except (InputError, KeyboardInterrupt):
        raise
    except PasswordError:
        raise InputError("error.encrypted", file=file) from None
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError("error.damaged", file=file) from error


def _sheets(data: bytes, file: File) -> Iterator[tuple[str, list[list[str]]]]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            _check_size(last_row + 1, cells, file)
            rows = sheet.to_python(skip_empty_area=False)
            yield about.name, [[_text(value) for value in row] for row in rows]


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.12g}"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)


def _check_size(rows: int, cells: int, file: File) -> None:
    if rows > limits.ROWS or cells > limits.CELLS:
        raise InputError("error.too_many_rows", file=file, rows=limits.ROWS, cells=limits.CELLS)


def _check_archive(data: bytes, file: File) -> None:
    """Refuse what calamine would blow up in memory: it stores every cell up to the last one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise InputError("error.too_big_unpacked", file=file, megabytes=megabytes)
        names = archive.namelist()
        if any(member.flag_bits & 1 for member in members) or (
            "META-INF/manifest.xml" in names
            and b"encryption-data" in archive.read("META-INF/manifest.xml")
        ):
            raise InputError("error.encrypted", file=file)
        is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
        if not is_ods and not any(name.lower().startswith("xl/") for name in names):
            raise InputError("error.not_a_table", file=file)
        for member in members:
            # Reading to the end also fails on a member that lies about its size.
            with archive.open(member) as stream:
                chunks = iter(lambda: stream.read(_CHUNK), b"")
                try:
                    if member.filename == "content.xml":
                        _OdsExtent(file).check(chunks)
                    else:
                        _check_xlsx_extent(chunks, file)
                except (zlib.error, expat.ExpatError):
                    raise InputError("error.damaged", file=file) from None


def _check_xlsx_extent(chunks: Iterator[bytes], file: File) -> None:
    rows = columns = unnamed = 0
    tail = b""
    for chunk in chunks:
        # A row may leave out its address, and then only counts.
        unnamed += chunk.count(b"<row>")
        _check_size(unnamed, 0, file)
        if cells := _XLSX_CELL.findall(tail + chunk):
            letters, numbers = zip(*cells, strict=True)
            rows = max(rows, *map(int, set(numbers)))
            columns = max(columns, *map(_column_number, set(letters)))
            _check_size(rows, rows * columns, file)
        tail = chunk[-300:]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(letters.upper()[:-9:-1]))


class _OdsExtent:
    """Follows an ods file's repeat counts, by which a few bytes stand for a million rows."""

    def __init__(self, file: File) -> None:
        self._file = file
        self._row = self._column = self._widest = 0

    def check(self, chunks: Iterator[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        for chunk in chunks:
            parser.Parse(chunk)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._row = self._widest = 0
        elif tag == "table:table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._widest = max(self._widest, self._column)
                _check_size(self._row, self._row * self._widest, self._file)

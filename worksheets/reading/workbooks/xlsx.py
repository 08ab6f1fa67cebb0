"""Survey an xlsx file before calamine, which holds every cell up to the last in memory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from worksheets.basics.errors import InputError
from worksheets.reading.workbooks.survey import (
    Survey,
    shows_percentage,
    validate_extent,
    validate_unpacked_size,
)

_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
_ROW = re.compile(rb"<(?:\w+:)?row\b[^<>]*")
_VALUE = rb"""[^<>]*>\s*(?:<(?:\w+:)?f\b[^<>]*(?:/>|>[^<>]*<[^<>]*>)\s*)?<(?:\w+:)?v\b[^<>]*>\s*"""
_SHARED_STRING_USE = re.compile(rb"""\st=["']s["']""" + _VALUE + rb"(\d+)")
_ERROR_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?=[^<>]*\bt=["']e["'])[^<>]*?\br=["']([A-Z]+)(\d+)""" + _VALUE + rb"([^<]*)"
)
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
_STYLE = re.compile(rb"""\ss=["'](\d{1,9})["']""")
_BUILT_IN_PERCENT_FORMATS = {"9", "10"}
_MAX_COLUMN_LETTERS = 8  # any more are far past the limit anyway


def survey_xlsx(archive: ZipFile) -> dict[str, Survey]:
    """Return the survey of each sheet, by its name.

    Parts are known by their content, since exporters put them anywhere. A sheet's name leads to
    its part through a link, which the format calls a relationship.
    """
    link_by_sheet: dict[str, str] = {}
    part_by_link: dict[str, str] = {}
    survey_by_part: dict[str, Survey] = {}
    string_uses: Counter[bytes] = Counter()  # by the index of the shared string
    string_lengths: list[int] = []
    percent_styles = _find_percent_styles(archive)
    for member in archive.infolist():
        # Reading to the end also fails on a member that lies about its size.
        data = archive.read(member)
        part = _base_name(member.filename)
        if part.endswith(".xml.rels") and b"/worksheet" in data:
            for link in ElementTree.fromstring(data):
                part_by_link[link.get("Id", "")] = _base_name(link.get("Target", ""))
        elif re.search(rb"<(?:\w+:)?workbook\b", data[:2000]):
            link_by_sheet.update(_sheet_links(data))
        else:
            survey_by_part[part] = _survey_part(data, percent_styles)
            string_uses.update(_SHARED_STRING_USE.findall(data))
            if strings := _SHARED_STRING.split(data)[1:]:
                string_lengths = [len(string) for string in strings]
    if not link_by_sheet:
        raise InputError("error.not_a_table")
    validate_unpacked_size(_shared_text_size(string_uses, string_lengths))
    return {
        sheet: survey_by_part.get(part_by_link.get(link, ""), Survey())
        for sheet, link in link_by_sheet.items()
    }


def _base_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name.lower()


def _sheet_links(workbook_xml: bytes) -> Iterator[tuple[str, str]]:
    """Yield the name and the link of each sheet."""
    for sheet in ElementTree.fromstring(workbook_xml).iterfind(".//{*}sheet"):
        [link] = [value for key, value in sheet.items() if key.endswith("}id")]
        yield sheet.get("name", ""), link


def _shared_text_size(uses: Counter[bytes], lengths: Sequence[int]) -> int:
    """Return the size of the shared strings, once each cell has its own copy."""
    return sum(
        lengths[int(index)] * count for index, count in uses.items() if int(index) < len(lengths)
    )


def _find_percent_styles(archive: ZipFile) -> set[int]:
    """Return the numbers of the styles that show a percentage."""
    names = [name for name in archive.namelist() if _base_name(name) == "styles.xml"]
    if not names:
        return set()
    styles = ElementTree.fromstring(archive.read(names[0]))
    percent_formats = _BUILT_IN_PERCENT_FORMATS | {
        number_format.get("numFmtId")
        for number_format in styles.iterfind("{*}numFmts/{*}numFmt")
        if shows_percentage(number_format.get("formatCode", ""))
    }
    cell_styles = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {number for number, style in cell_styles if style.get("numFmtId") in percent_formats}


def _find_cells_in_styles(data: bytes, styles: set[int]) -> Iterator[tuple[int, int]]:
    """Yield the row and the column of each cell that has one of the styles."""
    for cell in _CELL.finditer(data) if styles else ():
        style = _STYLE.search(cell[0])
        if style and int(style[1]) in styles:
            letters, line = cell.groups()
            yield int(line) - 1, _column_number(letters) - 1


def _survey_part(data: bytes, percent_styles: set[int]) -> Survey:
    hidden_rows = _find_hidden_rows(data)
    _validate_cell_addresses(data)
    errors = {
        (int(line) - 1, _column_number(letters) - 1): text.decode()
        for letters, line, text in _ERROR_CELL.findall(data)
    }
    return Survey(hidden_rows, errors, percentages=set(_find_cells_in_styles(data, percent_styles)))


def _find_hidden_rows(data: bytes) -> set[int]:
    hidden_rows = set()
    line = 0
    for count, match in enumerate(_ROW.finditer(data)):
        tag = match[0]
        if address := re.search(rb"""\br=["'](\d+)""", tag):
            line = int(address[1])
        else:  # a row may leave out its address, and then only counts
            line += 1
            validate_extent(rows=count)
        if re.search(rb"""\bhidden=["'](?:1|true)""", tag):
            hidden_rows.add(line - 1)
    return hidden_rows


def _validate_cell_addresses(data: bytes) -> None:
    """Refuse a sheet with a cell too far down or to the right."""
    height = 0
    width = 0
    for cell in _CELL.finditer(data):
        letters, line = cell.groups()
        height = max(height, int(line))
        width = max(width, _column_number(letters))
        validate_extent(rows=height, cells=height * width)


@lru_cache(maxsize=1024)
def _column_number(letters: bytes) -> int:
    """Return 1 for `A`, and 27 for `AA`."""
    number = 0
    for letter in letters.upper()[-_MAX_COLUMN_LETTERS:]:
        number = 26 * number + letter - ord("A") + 1
    return number

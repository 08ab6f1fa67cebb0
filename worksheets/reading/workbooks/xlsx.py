"""A look into an xlsx file before calamine, which holds every cell up to the last in memory."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from worksheets.basics.errors import InputError
from worksheets.reading.workbooks.survey import Survey, validate_extent, validate_unpacked

_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
_ROW = re.compile(rb"<(?:\w+:)?row\b[^<>]*")
_VALUE = rb"""[^<>]*>\s*(?:<(?:\w+:)?f\b[^<>]*(?:/>|>[^<>]*<[^<>]*>)\s*)?<(?:\w+:)?v\b[^<>]*>\s*"""
_SHARED = re.compile(rb"""\st=["']s["']""" + _VALUE + rb"(\d+)")
_ERROR = re.compile(
    rb"""<(?:\w+:)?c\s(?=[^<>]*\bt=["']e["'])[^<>]*?\br=["']([A-Z]+)(\d+)""" + _VALUE + rb"([^<]*)"
)
_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")


def survey_xlsx(archive: ZipFile) -> dict[str, Survey]:
    """Each sheet by its name. Parts go by their content, since exporters put them anywhere."""
    surveys: dict[str, Survey] = {}  # by part
    parts: dict[str, str] = {}  # by relationship
    sheets: dict[str, str] = {}  # their relationships, by name
    uses: Counter[bytes] = Counter()
    lengths: list[int] = []
    for member in archive.infolist():
        # Reading to the end also fails on a member that lies about its size.
        data, name = archive.read(member), _base_name(member.filename)
        if name.endswith(".xml.rels") and b"/worksheet" in data:
            links = ElementTree.fromstring(data)
            parts |= {link.get("Id", ""): _base_name(link.get("Target", "")) for link in links}
        elif re.search(rb"<(?:\w+:)?workbook\b", data[:2000]):
            for sheet in ElementTree.fromstring(data).iterfind(".//{*}sheet"):
                (link,) = (value for key, value in sheet.items() if key.endswith("}id"))
                sheets[sheet.get("name", "")] = link
        else:
            surveys[name] = _survey_part(data)
            uses.update(_SHARED.findall(data))
            lengths = list(map(len, _STRING.split(data)[1:])) or lengths
    if not sheets:
        raise InputError("error.not_a_table")
    validate_unpacked(sum(lengths[int(i)] * n for i, n in uses.items() if int(i) < len(lengths)))
    return {name: surveys.get(parts.get(link, ""), Survey()) for name, link in sheets.items()}


def _base_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name.lower()


def _survey_part(data: bytes) -> Survey:
    survey, line = Survey(), 0
    for count, row in enumerate(_ROW.finditer(data)):
        # A row may leave out its address, and then only counts.
        stated = re.search(rb"""\br=["'](\d+)""", row[0])
        line = int(stated[1]) if stated else line + 1
        if not stated:
            validate_extent(count, 0)
        if re.search(rb"""\bhidden=["'](?:1|true)""", row[0]):
            survey.hidden.add(line - 1)
    rows = columns = 0
    for cell in _CELL.finditer(data):
        rows, columns = max(rows, int(cell[2])), max(columns, _column_number(cell[1]))
        validate_extent(rows, rows * columns)
    for column, number, text in _ERROR.findall(data):
        survey.errors[int(number) - 1, _column_number(column) - 1] = text.decode()
    return survey


@lru_cache(maxsize=1024)
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(letters.upper()[:-9:-1]))

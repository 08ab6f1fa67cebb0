"""Survey an ods file before calamine loads it. A repeat count makes a million rows of one."""

from itertools import product
from xml.parsers import expat
from zipfile import ZipFile

from worksheets.reading.workbooks.survey import (
    Merge,
    Survey,
    validate_extent,
    validate_unpacked_size,
)


def survey_ods(archive: ZipFile) -> dict[str, Survey]:
    """Return the survey of each sheet, by its name."""
    surveyor = _Surveyor()
    parser = expat.ParserCreate()
    parser.StartElementHandler = surveyor.handle_start_tag
    parser.CharacterDataHandler = surveyor.handle_text
    with archive.open("content.xml") as content:
        parser.ParseFile(content)
    return surveyor.surveys


class _Surveyor:
    """It follows the XML of the sheets, and stops as soon as they would be too big."""

    def __init__(self) -> None:
        self.surveys: dict[str, Survey] = {}
        self._survey = Survey()  # of the current sheet
        self._sheet_width = 0
        self._character_count = 0
        # The rows and the columns that the current cell stands for.
        self._rows = range(0)
        self._columns = range(0)
        self._is_hidden_row = False
        self._is_error_cell = False

    def handle_start_tag(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._survey = self.surveys.setdefault(attributes.get("table:name", ""), Survey())
            self._rows = range(0)
            self._sheet_width = 0
        elif tag == "table:table-row":
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._rows = _next_range(self._rows, repeats)
            self._columns = range(0)
            self._is_hidden_row = attributes.get("table:visibility", "visible") != "visible"
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            repeats = int(attributes.get("table:number-columns-repeated", 1))
            self._columns = _next_range(self._columns, repeats)
            self._is_error_cell = attributes.get("calcext:value-type") == "error"
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._add_filled_cell(int(attributes.get("table:number-rows-spanned", 1)))
                if attributes.get("office:value-type") == "percentage":
                    self._survey.percentages.update(product(self._rows, self._columns))
        elif tag == "text:s":  # a run of spaces
            self._count_characters(int(attributes.get("text:c", 1)))
        self._count_characters(len(attributes.get("office:string-value", "")))

    def handle_text(self, text: str) -> None:
        self._count_characters(len(text))
        if self._is_error_cell and text.startswith("#"):
            self._survey.errors[self._rows.start, self._columns.start] = text

    def _add_filled_cell(self, rows_spanned: int) -> None:
        self._sheet_width = max(self._sheet_width, self._columns.stop)
        validate_extent(rows=self._rows.stop, cells=self._rows.stop * self._sheet_width)
        if self._is_hidden_row:
            self._survey.hidden_rows.update(self._rows)
        if rows_spanned > 1:
            top = self._rows.start
            self._survey.merges.append(Merge(top, top + rows_spanned - 1, self._columns.start))

    def _count_characters(self, count: int) -> None:
        self._character_count += count * len(self._rows) * len(self._columns)
        validate_unpacked_size(self._character_count)


def _next_range(previous: range, length: int) -> range:
    return range(previous.stop, previous.stop + length)

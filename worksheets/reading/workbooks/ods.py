"""A look into an ods file before calamine. A repeat count makes a million rows of one."""

from xml.parsers import expat
from zipfile import ZipFile

from worksheets.reading.workbooks.survey import Survey, validate_extent, validate_unpacked


def survey_ods(archive: ZipFile) -> dict[str, Survey]:
    surveyor, parser = _Surveyor(), expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = surveyor.start, surveyor.text
    with archive.open("content.xml") as content:
        parser.ParseFile(content)
    return surveyor.surveys


class _Surveyor:
    def __init__(self) -> None:
        self.surveys: dict[str, Survey] = {}
        self._sheet = Survey()
        self._rows = self._columns = range(0)  # that the current cell stands for
        self._widest = self._characters = 0
        self._is_hidden = self._is_error = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def after(span: range, key: str) -> range:
            return range(span.stop, span.stop + int(attributes.get(f"table:number-{key}", 1)))

        if tag == "table:table":
            self._sheet = self.surveys.setdefault(attributes.get("table:name", ""), Survey())
            self._rows, self._widest = range(0), 0
        elif tag == "table:table-row":
            self._rows, self._columns = after(self._rows, "rows-repeated"), range(0)
            self._is_hidden = attributes.get("table:visibility", "visible") != "visible"
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._columns = after(self._columns, "columns-repeated")
            self._is_error = attributes.get("calcext:value-type") == "error"
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._note_cell(int(attributes.get("table:number-rows-spanned", 1)))
        elif tag == "text:s":
            self._count(int(attributes.get("text:c", 1)))
        self._count(len(attributes.get("office:string-value", "")))

    def text(self, text: str) -> None:
        self._count(len(text))
        if self._is_error and text.startswith("#"):
            self._sheet.errors[self._rows.start, self._columns.start] = text

    def _note_cell(self, spanned: int) -> None:
        top = self._rows.start
        self._widest = max(self._widest, self._columns.stop)
        validate_extent(self._rows.stop, self._rows.stop * self._widest)
        if self._is_hidden:
            self._sheet.hidden.update(self._rows)
        if spanned > 1:
            self._sheet.merged.append((top, top + spanned - 1, self._columns.start))

    def _count(self, characters: int) -> None:
        self._characters += characters * len(self._rows) * len(self._columns)
        validate_unpacked(self._characters)

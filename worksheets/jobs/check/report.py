"""This module writes the checker's findings as a PDF or as a spreadsheet."""

from collections.abc import Iterator

from worksheets.basics import limits
from worksheets.basics.printing import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Source
from worksheets.formats.seal import is_untouched
from worksheets.formats.spreadsheet import csv_bytes, xlsx_bytes
from worksheets.games.facts import Rule
from worksheets.jobs.bundle import FileContent, Printout
from worksheets.jobs.check.findings import CheckResult, Entry, Work
from worksheets.wording import Wording


def report_csv(result: CheckResult, words: Wording) -> FileContent:
    """Make a table with a row for each entry and its faults."""
    return FileContent(csv_bytes(_csv_rows(result, words)))


def report_workbook(result: CheckResult, words: Wording) -> FileContent:
    """Make a table of the numbers as they were read, to be corrected and checked again."""
    fleets = {sheet.game.fleet for sheet in result.scanned}
    if len(fleets) == 1 and len(result.scanned) == len(result.works):
        # All are scans of one variant, so each ship has a column of its own.
        ship_headings = [words("mark.column_ship", n=length) for length in fleets.pop()]
        cells = [
            [_number_cell(ship.text, ship.is_doubtful) for ship in sheet.ships]
            for sheet in result.scanned
        ]
    else:
        cells = [_number_cells(work) for work in result.works]
        width = max(map(len, cells))
        ship_headings = [words("mark.column_any_ship", n=number) for number in range(1, width + 1)]
    headings = [words("mark.column_pupil"), *ship_headings]
    rows = [[work.label or "", *row] for work, row in zip(result.works, cells, strict=True)]
    return FileContent(xlsx_bytes({words("check.report"): [headings, *rows]}))


def _number_cells(work: Work) -> list[str]:
    return [
        _number_cell(entry.number or "", _is_unclear(entry))
        for entry in work.entries
        if entry.typed is not None
    ]


def _number_cell(number: str, is_doubtful: bool) -> str:
    return f"?{number}" if is_doubtful else number


def _is_unclear(entry: Entry) -> bool:
    return any(fault.rule == Rule.UNCLEAR for fault in entry.faults)


def report_printout(result: CheckResult, words: Wording, printing: Printing) -> Printout:
    """Lay out the table of the class, and a slip of advice for each pupil."""
    from worksheets.layout.frame import unprintable_warnings
    from worksheets.layout.reports.check import report_pages
    from worksheets.layout.style import Style

    style = Style(words, printing)
    rows = (work.row(words) for work in result.works)
    slips = ((work.label or "", work.advice_with_pictures(words)) for work in result.works)
    pages = report_pages(style, result.summary(words), rows, result.most_broken(words), slips)
    warnings = unprintable_warnings(work.label or "" for work in result.works)
    return Printout(style, words("check.report"), pages, warnings)


def is_our_output(source: Source, words: Wording) -> bool:
    """Return whether a file is a report or a key, which may lie among the pupils' work."""
    data = source.bytes_or_path(limits.SCAN_BYTES)
    if not isinstance(data, bytes):
        return False
    if is_untouched(data):
        return b"/AcroForm" not in data
    wordings = (words, *map(Wording, LANGUAGES))
    return data.startswith(tuple(csv_bytes([_csv_headings(wording)]) for wording in wordings))


def _csv_headings(words: Wording) -> list[str]:
    return [words(f"check.column_{key}") for key in ("pupil", "number", "ok", "faults", "repair")]


def _csv_rows(result: CheckResult, words: Wording) -> Iterator[list[str]]:
    yield _csv_headings(words)
    for work in result.works:
        for entry in work.entries:
            yield [
                work.label or "",
                entry.number or "",
                words("exercises.yes" if entry.ok else "exercises.no"),
                " ".join(fault.message for fault in entry.faults),
                entry.repair or "",
            ]

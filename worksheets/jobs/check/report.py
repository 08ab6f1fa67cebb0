"""The checker's findings as a PDF or as a spreadsheet."""

from collections.abc import Iterator

from worksheets.basics import limits
from worksheets.basics.printing import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Source
from worksheets.formats.seal import is_untouched
from worksheets.formats.spreadsheet import csv_bytes, xlsx_bytes
from worksheets.games.facts import Rule
from worksheets.jobs.bundle import Made, Printout
from worksheets.jobs.check.findings import CheckResult, Entry
from worksheets.wording import Wording


def report_csv(checked: CheckResult, words: Wording) -> Made:
    return Made(csv_bytes(_rows(checked, words)))


def report_table(checked: CheckResult, words: Wording) -> Made:
    """The numbers as they were read, to be corrected and checked again."""
    rows = [
        [
            work.label or "",
            *("?" * _is_unclear(e) + (e.number or "") for e in work.entries if e.typed is not None),
        ]
        for work in checked.works
    ]
    ships = [words("mark.column_any_ship", n=n) for n in range(1, max(map(len, rows)))]
    fleets = {fleet.game.fleet for fleet in checked.scanned}
    if len(fleets) == 1 and len(checked.scanned) == len(rows):
        ships = [words("mark.column_ship", n=length) for length in fleets.pop()]
        for row, fleet in zip(rows, checked.scanned, strict=True):
            row[1:] = ("?" * ship.is_doubtful + ship.text for ship in fleet.ships)
    return Made(xlsx_bytes({words("check.report"): [[words("mark.column_pupil"), *ships], *rows]}))


def _is_unclear(entry: Entry) -> bool:
    return any(fault.rule == Rule.UNCLEAR for fault in entry.faults)


def report_printout(checked: CheckResult, words: Wording, printing: Printing) -> Printout:
    from worksheets.layout.frame import unprintable
    from worksheets.layout.reports.check import report_pages
    from worksheets.layout.style import Style

    style = Style(words, printing)
    rows = (work.row(words) for work in checked.works)
    slips = ((work.label or "", work.illustrated(words)) for work in checked.works)
    pages = report_pages(style, checked.summary(words), rows, checked.most_broken(words), slips)
    warnings = unprintable(work.label or "" for work in checked.works)
    return Printout(style, words("check.report"), pages, warnings)


def is_our_own(source: Source, words: Wording) -> bool:
    """A report or a key, which lies among the pupils' files but is nobody's work."""
    data = source.whole(limits.SCAN_BYTES)
    if not isinstance(data, bytes):
        return False
    if is_untouched(data):
        return b"/AcroForm" not in data
    speakers = (words, *map(Wording, LANGUAGES))
    return data.startswith(tuple(csv_bytes([_headings(speaker)]) for speaker in speakers))


def _headings(words: Wording) -> list[str]:
    return [words(f"check.column_{key}") for key in ("pupil", "number", "ok", "faults", "repair")]


def _rows(checked: CheckResult, words: Wording) -> Iterator[list[str]]:
    yield _headings(words)
    for work in checked.works:
        for entry in work.entries:
            yield [
                work.label or "",
                entry.number or "",
                words("exercises.yes" if entry.ok else "exercises.no"),
                " ".join(fault.message for fault in entry.faults),
                entry.repair or "",
            ]

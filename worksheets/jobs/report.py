"""The checker's findings as a PDF or as a spreadsheet."""

from collections.abc import Iterator

from worksheets.basics.printing import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.formats.seal import is_untouched
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.jobs.bundle import Made, Printout
from worksheets.jobs.findings import Checked
from worksheets.wording import Wording


def report_csv(checked: Checked, words: Wording) -> Made:
    return Made(csv_bytes(_rows(checked, words)))


def report_printout(checked: Checked, words: Wording, printing: Printing) -> Printout:
    from worksheets.layout.frame import unprintable
    from worksheets.layout.report import report_pages
    from worksheets.layout.style import Style

    style = Style(words, printing)
    rows = (work.row(words) for work in checked.works)
    slips = ((work.label or "", work.advice(words)) for work in checked.works)
    pages = report_pages(style, checked.summary(words), rows, checked.most_broken(words), slips)
    warnings = unprintable(work.label or "" for work in checked.works)
    return Printout(style, words("check.report"), pages, warnings)


def is_our_own(data: bytes, words: Wording) -> bool:
    """A report or a key, which lies among the pupils' files but is nobody's work."""
    if is_untouched(data):
        return b"/AcroForm" not in data
    speakers = (words, *map(Wording, LANGUAGES))
    return data.startswith(tuple(csv_bytes([_headings(speaker)]) for speaker in speakers))


def _headings(words: Wording) -> list[str]:
    return [words(f"check.column_{key}") for key in ("pupil", "number", "ok", "faults", "repair")]


def _rows(checked: Checked, words: Wording) -> Iterator[list[str]]:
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

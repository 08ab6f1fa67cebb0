"""The checker's findings as a PDF or as a spreadsheet."""

from collections.abc import Iterator

from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.jobs.done import Done
from worksheets.jobs.findings import Checked
from worksheets.jobs.save.batch import pdf_path, writing
from worksheets.wording import Wording


def write_report(
    checked: Checked,
    output: File,
    words: Wording,
    printing: Printing = DEFAULT_PRINTING,
    force: bool = False,
) -> Done:
    """The ending of `output` chooses the kind of file."""
    path = pdf_path(output, "report")
    if path.suffix.lower() not in (".pdf", ".csv"):
        raise InputError("error.report_kind", file=path)
    warnings: list[Message] = []
    with writing(force, checked.sources) as batch:
        batch.claim(path)
        if path.suffix.lower() == ".csv":
            batch.add(path, csv_bytes(_rows(checked, words)))
        else:
            from worksheets.layout.frame import unprintable
            from worksheets.layout.report import report_pdf

            rows = (work.row(words) for work in checked.works)
            slips = ((work.label or "", work.advice(words)) for work in checked.works)
            summary, common = checked.summary(words), checked.most_broken(words)
            batch.add(path, *report_pdf(words, printing, summary, rows, common, slips))
            warnings = unprintable(work.label or "" for work in checked.works)
    return Done(files=batch.written, warnings=warnings)


def _rows(checked: Checked, words: Wording) -> Iterator[list[str]]:
    yield [words(f"check.column_{key}") for key in ("pupil", "number", "ok", "faults", "repair")]
    for work in checked.works:
        for entry in work.entries:
            yield [
                work.label or "",
                entry.number or "",
                words("exercises.yes" if entry.ok else "exercises.no"),
                " ".join(fault.message for fault in entry.faults),
                entry.repair or "",
            ]

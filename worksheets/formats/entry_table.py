"""Entry tables: a row for each pupil, in which the teacher types only the mistakes."""

from collections.abc import Iterator, Sequence

from worksheets.exercises.answers import item_labels
from worksheets.exercises.sheets import Sheet
from worksheets.formats.spreadsheet import TextRows
from worksheets.wording import Wording

ITEM = "#"  # opens the heading of an item's column, before its number
TICK = "✓"


def entry_table(
    rows: Sequence[tuple[str, Sheet, Sequence[str] | None]], words: Wording
) -> TextRows:
    """A row is a name, a sheet and, once that is marked, its cells."""
    labels = {tuple(item_labels(sheet, words)) for _, sheet, _ in rows}
    widest = max(map(len, labels), default=0)
    shared = [f" ({label})" for label in labels.pop()] if len(labels) == 1 else [""] * widest
    headings = [words(f"mark.column_{key}") for key in ("pupil", "code", "marked")]
    headings += (f"{ITEM}{number}{label}" for number, label in enumerate(shared, 1))

    def lines() -> Iterator[list[str]]:
        for name, sheet, cells in rows:
            line = [name, sheet.code, "" if cells is None else TICK, *(cells or ())]
            yield line + [""] * (len(headings) - len(line))

    return [headings, *lines()]


def ships_table(names: Sequence[str], fleet: Sequence[int], words: Wording) -> TextRows:
    ships = [words("mark.column_ship", n=length) for length in fleet]
    return [[words("mark.column_pupil"), *ships], *([name, *[""] * len(fleet)] for name in names)]

"""An entry table has a row for each pupil, in which the teacher types only the mistakes."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from worksheets.classroom.paper_names import NO_PAPER_NAME, PaperName
from worksheets.exercises.answers import item_labels
from worksheets.exercises.sheets import Sheet
from worksheets.formats.spreadsheet import TextRows
from worksheets.marking.marks import MarkedItem, MarkSource
from worksheets.wording import Wording

ITEM_PREFIX = "#"  # opens the heading of an item's column, before its number
TICK = "✓"
_NAME_HEADINGS = {
    "first": "mark.column_first",
    "last": "mark.column_last",
    "class_label": "mark.column_class",
    "paper_id": "mark.column_paper_id",
}


class EntryRow(NamedTuple):
    """One pupil's sheet in an entry table."""

    name: str
    sheet: Sheet
    cells: Sequence[str] | None = None  # None until it is marked
    paper_name: PaperName = NO_PAPER_NAME
    is_absent: bool = False


def entry_table(rows: Sequence[EntryRow], words: Wording) -> TextRows:
    """Make the table for exercises. Full names, classes and ids stand at its right."""
    headings = [words(f"mark.column_{key}") for key in ("pupil", "code", "marked")]
    headings += _item_headings([row.sheet for row in rows], words)
    name_columns = {
        field: words(phrase)
        for field, phrase in _NAME_HEADINGS.items()
        if any(getattr(row.paper_name, field) for row in rows)
    }
    labels = {row.sheet: item_labels(row.sheet, words) for row in rows}
    needs_guide = len({tuple(each) for each in labels.values()}) > 1
    guide_heading = [words("mark.column_guide")] if needs_guide else []
    table = [[*headings, *guide_heading, *name_columns.values()]]
    for row in rows:
        line = [row.name, row.sheet.code]
        if row.is_absent:
            line.append(words("mark.cell_absent"))
        elif row.cells is not None:
            line += [TICK, *row.cells]
        line += [""] * (len(headings) - len(line))
        if needs_guide:
            line.append(_column_guide(row.sheet, labels[row.sheet]))
        table.append(line + [getattr(row.paper_name, field) or "" for field in name_columns])
    return table


def sent_cells(items: Sequence[MarkedItem]) -> list[str]:
    """Return cells that tell another copy of the book who gave each mark."""
    return [
        (item._replace(source=MarkSource.PHONE) if item.source.is_teachers else item).full_cell
        for item in items
    ]


def _column_guide(sheet: Sheet, labels: Sequence[str]) -> str:
    """Say in which column each exercise of a sheet begins, and where the sheet ends."""
    starts = accumulate((len(exercise.items) for exercise in sheet.exercises[:-1]), initial=0)
    indexes = dict.fromkeys([*starts, len(labels) - 1])
    return " · ".join(f"{labels[index]} = {ITEM_PREFIX}{index + 1}" for index in indexes)


def _item_headings(sheets: Sequence[Sheet], words: Wording) -> list[str]:
    """Number the items' columns, and add the items' labels if all sheets have the same."""
    label_lists = {tuple(item_labels(sheet, words)) for sheet in sheets}
    if len(label_lists) == 1:
        (labels,) = label_lists
        return [f"{ITEM_PREFIX}{number} ({label})" for number, label in enumerate(labels, 1)]
    most_items = max(map(len, label_lists), default=0)
    return [f"{ITEM_PREFIX}{number}" for number in range(1, most_items + 1)]


def ships_table(names: Sequence[str], fleet: Sequence[int], words: Wording) -> TextRows:
    """Make an empty table in which to type each pupil's ships."""
    ship_headings = [words("mark.column_ship", n=length) for length in fleet]
    headings = [words("mark.column_pupil"), *ship_headings]
    blanks = [""] * len(fleet)
    return [headings, *([name, *blanks] for name in names)]

"""An entry table has a row for each pupil, in which the teacher types only the mistakes."""

from collections.abc import Sequence

from worksheets.exercises.answers import item_labels
from worksheets.exercises.sheets import Sheet
from worksheets.formats.spreadsheet import TextRows
from worksheets.wording import Wording

ITEM_PREFIX = "#"  # opens the heading of an item's column, before its number
TICK = "✓"


def entry_table(
    rows: Sequence[tuple[str, Sheet, Sequence[str] | None]], words: Wording
) -> TextRows:
    """Make the table for exercises from each name, sheet and, once that is marked, its cells."""
    headings = [words(f"mark.column_{key}") for key in ("pupil", "code", "marked")]
    headings += _item_headings([sheet for _, sheet, _ in rows], words)
    table = [headings]
    for name, sheet, cells in rows:
        line = [name, sheet.code]
        if cells is not None:
            line += [TICK, *cells]
        table.append(line + [""] * (len(headings) - len(line)))
    return table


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

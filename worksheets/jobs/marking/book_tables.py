"""A class book is shown and exported as three tables: its answers, its pupils and its handouts."""

from collections import Counter
from collections.abc import Sequence

from worksheets.basics.source import Source
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import open_book
from worksheets.formats.spreadsheet import TextRows
from worksheets.jobs.shared.handouts import handout_title
from worksheets.marking.handouts import Handout, SheetState
from worksheets.wording import Wording

_PUPIL_COLUMNS = ("first", "last", "class", "grade", "step", "large")
_ANSWER_COLUMNS = (
    *("pupil", "day", "code", "item", "type", "skill", "step", "mark", "mistake", "written"),
    *("handout", "source"),
)
_STATES = (SheetState.MARKED, SheetState.DOUBT, SheetState.OUT, SheetState.ABSENT)


def pupils_table(pupils: Sequence[PupilRecord], words: Wording) -> TextRows:
    headings = [words(f"cli.column_{key}") for key in _PUPIL_COLUMNS]
    rows: list[Sequence[object]] = [
        [*headings, words("mark.column_left"), words("mark.column_number")]
    ]
    for record in pupils:
        pupil, level = record.pupil, record.level
        name = [pupil.first, pupil.last or "", pupil.group or ""]
        ticks = ["✓" if is_set else "" for is_set in (level.large, record.has_left)]
        rows.append([*name, level.grade or "", level.step or "", *ticks, record.id])
    return rows


def handouts_table(
    handouts: Sequence[Handout], pupils: Sequence[PupilRecord], words: Wording
) -> TextRows:
    """Return a row for each handout, with how many of its sheets are in each state."""
    keys = ("handout", "day", *(f"state_{state}" for state in _STATES), "title")
    classes = {record.id: record.pupil.group for record in pupils}
    has_several_classes = len(set(classes.values())) > 1
    rows: list[Sequence[object]] = [[words(f"mark.column_{key}") for key in keys]]
    for handout in handouts:
        counts = Counter(sheet.state for sheet in handout.sheets)
        cells = [counts[state] or "" for state in _STATES]
        title = handout_title(handout, words)
        if has_several_classes and handout.pupils and (name := classes[handout.pupils[0]]):
            title = f"{name} · {title}"
        rows.append([handout.id, handout.day.isoformat(), *cells, title])
    return rows


def export_tabs(source: Source, words: Wording) -> dict[str, TextRows]:
    with open_book(source) as book:
        pupils = book.pupils.all()
        handouts = book.handouts.all()
        answers = book.answers.rows()
    names: dict[object, str] = {record.id: record.pupil.full_name for record in pupils}
    rows = [
        [names[pupil_id], *("" if cell is None else cell for cell in cells)]
        for pupil_id, *cells in answers
    ]
    return {
        words("mark.marks"): [[words(f"mark.column_{key}") for key in _ANSWER_COLUMNS], *rows],
        words("mark.pupils"): pupils_table(pupils, words),
        words("mark.handouts"): handouts_table(handouts, pupils, words),
    }

"""Read entry tables as they come back: saved by any program, sorted, or with columns added."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import fold, shorten
from worksheets.classroom.paper_names import PaperName
from worksheets.formats.entry_table import ITEM_PREFIX
from worksheets.marking.marks import BLANK, DOUBT, WRONG, Response
from worksheets.reading.names import is_summary
from worksheets.reading.notes import Notes
from worksheets.reading.roles import Role, is_half_name, role_of
from worksheets.reading.rows import Row
from worksheets.reading.table import TableHints, read_tabs
from worksheets.wording.vocabulary import mentions, vocabulary

_LIKE_A_CODE = re.compile(r"[0-9][0-9 .\-–]{11,}")
_CODE_SEARCH_ROWS = 50
_OUR_ITEM_HEADING = re.compile(rf"{ITEM_PREFIX} ?([0-9]{{1,4}})(?: ?\([0-9][\w.]*\))?")
_REWORDED_ITEM_HEADING = re.compile(rf"{ITEM_PREFIX} ?([0-9]{{1,4}})\b.*")
_HAND_MADE_ITEM_HEADING = re.compile(r"[A-Za-z]{0,8} ?([0-9]{1,4})")
_SIGNS_FOR_NOT_YET = ("-", "–", "—", "?", ";", "…", "...", "☐")
# The words of `input.toml` that head each field of a `PaperName`.
_NAME_HEADINGS = ("first", "last", "entry_class", "paper_id")


class _Columns(NamedTuple):
    """Where an entry table keeps each part of a response."""

    name: int | None
    code: int
    tick: int
    items: Sequence[int | None] | None  # None if they just follow the tick
    paper_name: Sequence[int | None] = (None, None, None, None)
    surname: int | None = None  # beside the name, in a table made by hand


def read_entries(source: Source, hints: TableHints, notes: Notes) -> list[Response]:
    """Return the responses on all the tabs of an entry table."""
    tabs = read_tabs(source, replace(hints, known_cell=_LIKE_A_CODE), notes)
    notes.add_code_page()
    responses = [response for tab in tabs for response in _read_responses(tab.rows, notes)]
    if not responses:
        raise InputError("error.no_entries", file=source.name)
    return responses


def _read_responses(rows: Sequence[Row], notes: Notes) -> Iterator[Response]:
    file = notes.file
    # The headings may have been sorted in among the pupils.
    header = next((row for row in rows if _find_column(row, "code") is not None), None)
    columns = _columns_by_heading(header, file) if header else _columns_by_content(rows)
    if columns is None:
        return
    for row in rows:
        name = _bare_text(row.cell(columns.name))
        code = _bare_text(row.cell(columns.code))
        tick = _bare_text(row.cell(columns.tick))
        if row is header or not (code or (name and tick)):
            continue
        if not _LIKE_A_CODE.fullmatch(code) and any(map(is_summary, (name, row.filled[0]))):
            continue
        if not code:
            raise InputError("error.entry_no_code", file=file, line=row.line, name=shorten(name))
        items = columns.items or range(columns.tick + 1, len(row.cells))
        cells = [DOUBT if column is None else _bare_text(row.cell(column)) for column in items]
        pupil = name if name and not name.startswith(DOUBT) else None
        paper_name = _read_paper_name(row, columns)
        typed = [cell for cell in cells if cell]
        if mentions(tick, "absent") or (
            typed and all(fold(cell) in vocabulary("absent") for cell in typed)
        ):
            answers = [cell for cell in typed if not mentions(cell, "absent")]
            yield Response(
                pupil, code, answers, False, file, row.line, is_absent=True, paper_name=paper_name
            )
            continue
        is_marked = _is_ticked(tick)
        if is_marked and not typed and not _is_usual_tick(tick):
            notes.add("error.odd_tick", line=row.line, value=shorten(tick))
        response = Response(pupil, code, cells, is_marked, file, row.line, paper_name=paper_name)
        decimals = (index for index, column in enumerate(items) if column in row.decimals)
        yield response._replace(decimal_cells=frozenset(decimals))


def _read_paper_name(row: Row, columns: _Columns) -> PaperName:
    texts = [_bare_text(row.cell(column)) for column in columns.paper_name]
    # A sign that was dragged on past the last item is nobody's name.
    paper_name = PaperName.read("" if text in (WRONG, BLANK, DOUBT) else text for text in texts)
    name, surname = (_bare_text(row.cell(column)) for column in (columns.name, columns.surname))
    if paper_name.last or not surname or f" {fold(surname)} " in f" {fold(name)} ":
        return paper_name
    halves = PaperName.read((name, surname, "", ""))
    return paper_name._replace(first=halves.first, last=halves.last)


def _is_ticked(text: str) -> bool:
    """Say whether a cell ticks its row as marked. Any text does, unless it says the opposite."""
    if not text or text in _SIGNS_FOR_NOT_YET:
        return False
    words = fold(text).split()
    return not (words and words[0] in vocabulary("no")) and not mentions(text, "not_marked")


def _is_usual_tick(text: str) -> bool:
    has_letters = any(character.isalpha() for character in text)
    return not has_letters or any(
        fold(text) in vocabulary(key) for key in ("yes", "marked", "is_marked")
    )


def _bare_text(cell: str) -> str:
    """Return a cell without the apostrophe that makes a spreadsheet treat it as text."""
    return cell.removeprefix("'").strip()


def _find_column(row: Row, vocabulary_key: str) -> int | None:
    """Return the first column whose cell is one of the key's words."""
    for column, cell in enumerate(row.cells):
        if fold(cell) in vocabulary(vocabulary_key):
            return column
    return None


def _column_before(column: int) -> int | None:
    return column - 1 if column > 0 else None


def _columns_by_content(rows: Sequence[Row]) -> _Columns | None:
    """Find the columns of a table without headings, around the first cell that is like a code."""
    for row in rows[:_CODE_SEARCH_ROWS]:
        for column, cell in enumerate(row.cells):
            if _LIKE_A_CODE.fullmatch(_bare_text(cell)):
                name = _column_before(column)
                return _Columns(name=name, code=column, tick=column + 1, items=None)
    return None


def _columns_by_heading(header: Row, file: str) -> _Columns | None:
    code = _find_column(header, "code")
    if code is None:
        return None
    tick = _find_column(header, "marked")
    items = _item_columns(header, file)
    last_item = max(
        (column for column in items or () if column is not None), default=len(header.cells)
    )
    after_items = header._replace(
        cells=[""] * (last_item + 1) + list(header.cells[last_item + 1 :])
    )
    name, surname = _name_columns(header, code)
    paper_name = [_find_column(after_items, key) for key in _NAME_HEADINGS]
    return _Columns(
        name=name,
        surname=None if surname in paper_name else surname,
        code=code,
        tick=code + 1 if tick is None else tick,
        items=items,
        paper_name=paper_name,
    )


def _name_columns(header: Row, code_column: int) -> tuple[int | None, int | None]:
    """Return the column that names the pupil, and any that adds the surname.

    Columns to the left of the code count before others, and the nearest first.
    """
    whole, first, half, last = [], [], [], []
    for column in (*reversed(range(code_column)), *range(code_column, len(header.cells))):
        heading = header.cell(column)
        match role_of(heading):
            case Role.NAME if is_half_name(heading):
                half.append(column)
            case Role.NAME:
                whole.append(column)
            case Role.FIRST | Role.USUAL_FIRST:
                first.append(column)
            case Role.LAST | Role.USUAL_LAST:
                last.append(column)
    columns = sorted([*whole, *first, *half, *last], key=lambda column: column > code_column)
    if not columns:
        return _column_before(code_column), None
    name, *others = columns
    surnames = [column for column in others if column in (*half, *last)]
    return name, surnames[0] if surnames and name not in whole else None


def _item_columns(header: Row, file: str) -> list[int | None] | None:
    """Return the column of each item, by the numbers in the headings. A lost one has None."""
    ours = _numbered_columns(header, _OUR_ITEM_HEADING)
    columns_by_number = _numbered_columns(header, _REWORDED_ITEM_HEADING) | ours
    columns_by_number = columns_by_number or _numbered_columns(header, _HAND_MADE_ITEM_HEADING)
    if not columns_by_number:
        return None
    items: list[int | None] = [None] * max(columns_by_number)
    for number, (column, *twins) in columns_by_number.items():
        if twins:
            title = shorten(header.cell(column))
            raise InputError("error.twin_items", file=file, line=header.line, title=title)
        items[number - 1] = column
    return items


def _numbered_columns(header: Row, pattern: re.Pattern[str]) -> dict[int, list[int]]:
    """Return the columns whose headings fit, by their numbers. Remarks are no items."""
    columns_by_number: dict[int, list[int]] = {}
    for column, heading in enumerate(header.cells):
        match = pattern.fullmatch(heading)
        if match and int(match[1]) and not mentions(heading, "remark_words"):
            columns_by_number.setdefault(int(match[1]), []).append(column)
    return columns_by_number

"""Read the answers in a table with headings."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.reading import names
from worksheets.reading.answers.answer import Answer, says_absent
from worksheets.reading.answers.ship_columns import stated_lengths
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import is_date, leading_date, read_cell, read_cell_numbers
from worksheets.reading.roles import CLASS_ROLES, Role
from worksheets.reading.rows import Row

_DASHES = ("-", "–", "—")  # for a cell that is left empty


class _AnswerRow(NamedTuple):
    """An answer, with the row that it was read from."""

    row: Row
    answer: Answer


def read_tabled_answers(
    table: HeadedTable, ship_columns: Sequence[int], tab_name: str, notes: Notes
) -> list[Answer]:
    answer_rows = list(_read_rows(table, ship_columns, tab_name, notes))
    if len(ship_columns) > 1:
        answer_rows = _drop_replaced(answer_rows, notes)
    return [answer for _, answer in answer_rows]


def _find_name_columns(table: HeadedTable, notes: Notes) -> list[int]:
    """Return the columns of first name and surname; failing those, the one with unknown words."""
    first = table.find_column(Role.FIRST, Role.NAME)
    last = table.find_column(Role.LAST)
    headed = [column for column in (first, last) if column is not None]
    if any(map(table.sample, headed)):
        return headed
    wordy = [
        column
        for column in table.columns_with(None)
        if 2 * sum(map(names.is_wordy, table.sample(column))) > len(table.sample_rows)
    ]
    if len(wordy) > 1:
        raise InputError("error.no_header", file=notes.file, line=table.body[0].line)
    if wordy:
        notes.add("error.names_guessed", title=table.title(wordy[0]))
    return wordy


def _read_rows(
    table: HeadedTable, ship_columns: Sequence[int], tab_name: str, notes: Notes
) -> Iterator[_AnswerRow]:
    """Yield the answer on each row, but for headings, totals and absent pupils."""
    header = table.header
    lengths = stated_lengths(table, ship_columns)
    name_columns = _find_name_columns(table, notes)
    length_column = table.find_column(Role.LENGTH)
    class_column = table.find_column(*CLASS_ROLES)
    has_fleet_per_row = len(ship_columns) > 1
    pupil = None
    for row in table.body:
        if table.is_repeated_header(row):
            continue
        if header and row.text is not None and any(row.cells[len(header.cells) :]):
            raise InputError("error.ragged_row", file=notes.file, line=row.line)
        name = " ".join(filter(None, map(row.cell, name_columns)))
        cells = ["" if cell in _DASHES else cell for cell in map(row.cell, ship_columns)]
        if not _is_pupil_row(row, name, cells):
            notes.add_skipped_line(row.line)
            continue
        names.validate_name(name, notes.file, row.line)
        # In a list of one number a row, a name often stands only beside its first number.
        if name or has_fleet_per_row:
            pupil = name or None
        if not any(map(str.isdigit, cells)) and _is_absent(row, cells):
            notes.add_to_list("error.absent", "names", pupil or row.line)
            continue
        if has_fleet_per_row:
            attempts = [
                read_cell(cell, length) for cell, length in zip(cells, lengths, strict=True) if cell
            ]
        else:
            length_cell = row.cell(length_column)
            length = int(length_cell) if re.fullmatch("[3-9]", length_cell) else lengths[0]
            attempts = read_cell_numbers(cells[0], length) if cells[0] else []
        group = sys.intern(f"{tab_name}/{row.cell(class_column)}")
        yield _AnswerRow(row, Answer(pupil, attempts, has_fleet_per_row, group))


def _is_pupil_row(row: Row, name: str, ship_cells: Sequence[str]) -> bool:
    """Return whether a row has a name or a ship, and is neither a label nor a total."""
    is_total = names.is_summary(name or row.filled[0]) and not names.is_formula_error(name)
    if is_total or names.is_label(row):
        return False
    return any(ship_cells) or names.is_wordy(name)


def _is_absent(row: Row, ship_cells: Sequence[str]) -> bool:
    """Return whether a row says "absent" in place of the ships or, if it has none, beside them."""
    if any(ship_cells):
        return says_absent(cell for cell in ship_cells if cell)
    return any(says_absent([cell]) for cell in row.filled)


def _drop_replaced(answer_rows: Sequence[_AnswerRow], notes: Notes) -> list[_AnswerRow]:
    """Let a form that was sent again replace the earlier one, if it is surely the same pupil's."""
    namesakes = defaultdict(list)
    for index, (_, answer) in enumerate(answer_rows):
        if answer.pupil:
            namesakes[answer.pupil.casefold(), answer.group].append(index)
    replaced: set[int] = set()
    for (name, _), indexes in namesakes.items():
        if len(indexes) == 1:
            continue
        pupil = answer_rows[indexes[0]].answer.pupil
        rows = [answer_rows[index].row for index in indexes]
        time_stamps = [_time_stamp(row) for row in rows]
        emails = {cell for row in rows for cell in row.cells if names.is_email(cell)}
        is_one_pupil = len(emails) == 1 or (not emails and " " in name)
        if is_one_pupil and all(time_stamps):
            _, latest = max(zip(time_stamps, indexes, strict=True))
            replaced.update(index for index in indexes if index != latest)
            notes.add_to_list("error.sent_again", "names", pupil)
        elif len(emails) < len(rows):
            notes.add_to_list("error.fleet_twice", "names", pupil)
    return [answer_row for index, answer_row in enumerate(answer_rows) if index not in replaced]


def _time_stamp(row: Row) -> tuple[date, int, int] | None:
    """Return the day, hour and minute at which a form was sent.

    An hour that may be before or after noon counts as 0, which leaves it to the order of rows.
    """
    for cell in filter(is_date, row.cells):
        if day := leading_date(cell):
            time = re.fullmatch(r"\S+[ T](?P<hour>\d\d?):(?P<minute>\d\d)[\d:.]*(?: UTC)?", cell)
            return (day, int(time["hour"]), int(time["minute"])) if time else (day, 0, 0)
    return None

"""Decide which columns of a table hold the ships."""

import re
from collections.abc import Sequence

from worksheets.reading.answers.answer import says_absent
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import bare_digits
from worksheets.reading.roles import NAME_ROLES, Role, ship_length
from worksheets.wording.vocabulary import mentions

_WHOLE_FLEET = 4  # columns


def find_ship_columns(table: HeadedTable, notes: Notes) -> list[int]:
    """Return the columns headed as ships; failing those, any unknown ones with long numbers."""
    headed = _candidate_columns(table, Role.SHIP) or _candidate_columns(table, Role.NUMBER)
    headed = _without_remarks(table, headed, notes)
    unknown = [
        column
        for column in _candidate_columns(table, None)
        if _share_of_numbers(table, column, r"\d{3,9}") > 0.5
    ]
    if headed:
        if unknown:
            notes.add("error.columns_skipped", titles=_join_titles(table, unknown))
        return headed
    # Numbers to the left of the names more likely register the pupils.
    name_column = table.find_column(*NAME_ROLES) or 0
    guessed = [column for column in unknown if column >= name_column] or unknown
    if guessed:
        notes.add("error.columns_guessed", titles=_join_titles(table, guessed))
    return guessed


def stated_lengths(table: HeadedTable, ship_columns: Sequence[int]) -> list[int | None]:
    """Return the number of digits that each column's heading asks for, if it does."""
    header = table.header
    return [ship_length(header.cell(column)) if header else None for column in ship_columns]


def _candidate_columns(table: HeadedTable, role: Role | None) -> list[int]:
    """Return the columns with a role, but not one of 1, 2, 3, which only counts the ships."""
    return [
        column
        for column in table.columns_with(role)
        if _share_of_numbers(table, column, r"\d\d?") < 0.9
    ]


def _share_of_numbers(table: HeadedTable, column: int, digits_pattern: str) -> float:
    """Return the share of a column's filled cells that are numbers with such digits."""
    cells = table.sample(column)
    fitting = [cell for cell in cells if re.fullmatch(digits_pattern, bare_digits(cell) or "")]
    return len(fitting) / len(cells) if cells else 0


def _without_remarks(table: HeadedTable, columns: Sequence[int], notes: Notes) -> list[int]:
    """Leave out the columns whose headings speak of ships, but which hold remarks about them."""
    sure = [column for column in columns if _share_of_numbers(table, column, r"\d{3,}") > 0.5]
    remarks = [
        column
        for column in columns
        if column not in sure and _holds_remarks(table, column, len(sure))
    ]
    if filled_remarks := [column for column in remarks if table.sample(column)]:
        notes.add("error.columns_remarks", titles=_join_titles(table, filled_remarks))
    return [column for column in columns if column not in remarks]


def _holds_remarks(table: HeadedTable, column: int, sure_ship_count: int) -> bool:
    """Return whether a column's heading says so, or it holds only words beside a whole fleet."""
    heading = table.heading(column)
    if table.header and mentions(heading, "remark_words"):
        return True
    cells = table.sample(column)
    if not cells or sure_ship_count < _WHOLE_FLEET or ship_length(heading):
        return False
    return all(re.search(r"[^\W\d]{3}", cell) for cell in cells) and not says_absent(cells)


def _join_titles(table: HeadedTable, columns: Sequence[int]) -> str:
    return ", ".join(map(table.title, columns))

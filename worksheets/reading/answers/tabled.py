"""The answers in a table with headings."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from worksheets.basics.errors import InputError
from worksheets.reading import names
from worksheets.reading.answers.answer import Answer, says_absent
from worksheets.reading.headings import Headed, repeats_header
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import bare_digits, day_in, is_date, read_cell, read_cells
from worksheets.reading.roles import CLASS_ROLES, NAME_ROLES, Role, ship_length
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions

_DASHES = ("-", "–", "—")  # for a cell that is left empty
_WHOLE_FLEET = 4  # columns


def ship_columns(table: Headed, notes: Notes) -> list[int]:
    """The columns headed as ships; failing those, any unknown ones that hold long numbers."""

    def share(column: int, pattern: str) -> float:
        cells = table.sample(column)
        fitting = sum(bool(re.fullmatch(pattern, bare_digits(cell) or "")) for cell in cells)
        return fitting / len(cells) if cells else 0

    def having(role: Role | None) -> list[int]:
        # A column of 1, 2, 3 under "Ship" counts the ships; it does not hold them.
        return [column for column in table.having(role) if share(column, r"\d\d?") < 0.9]

    def titles(columns: Sequence[int]) -> str:
        return ", ".join(map(table.title, columns))

    def is_remark(column: int) -> bool:
        if table.header and mentions(table.header.cell(column), "remark_words"):
            return True
        cells = table.sample(column)
        has_words = all(re.search(r"[^\W\d]{3}", cell) for cell in cells) and not says_absent(cells)
        return bool(cells) and has_words and len(sure) >= _WHOLE_FLEET and not stated[column]

    headed = having(Role.SHIP) or having(Role.NUMBER)
    stated = dict(zip(headed, stated_lengths(table, headed), strict=True))
    sure = [column for column in headed if share(column, r"\d{3,}") > 0.5]
    remarks = [column for column in headed if column not in sure and is_remark(column)]
    if told := list(filter(table.sample, remarks)):
        notes.say("error.columns_remarks", titles=titles(told))
    headed = [column for column in headed if column not in remarks]
    unknown = [column for column in having(None) if share(column, r"\d{3,9}") > 0.5]
    if not headed and len(unknown) > 1:
        name_at = table.column(*NAME_ROLES) or 0
        unknown = [column for column in unknown if column >= name_at] or unknown
    if unknown:
        notes.say(
            "error.columns_skipped" if headed else "error.columns_guessed", titles=titles(unknown)
        )
    return headed or unknown


def stated_lengths(table: Headed, ships: Sequence[int]) -> list[int | None]:
    header = table.header
    return [ship_length(header.cell(column)) if header else None for column in ships]


def tabled_answers(table: Headed, ships: Sequence[int], tab: str, notes: Notes) -> list[Answer]:
    found = list(_row_by_row(table, ships, tab, notes))
    return _latest_only(found, notes) if len(ships) > 1 else [answer for _, answer in found]


def _name_columns(table: Headed, notes: Notes) -> list[int]:
    """First name then surname; failing those, the only unknown column that holds words."""
    first, last = table.column(Role.FIRST, Role.NAME), table.column(Role.LAST)
    named = [column for column in (first, last) if column is not None]
    if any(map(table.sample, named)):
        return named
    rows = len(table.body[:200])
    wordy = [c for c in table.having(None) if 2 * sum(map(names.is_wordy, table.sample(c))) > rows]
    if len(wordy) > 1:
        raise InputError("error.no_header", file=notes.file, line=table.body[0].line)
    for column in wordy:
        notes.say("error.names_guessed", title=table.title(column))
    return wordy


def _row_by_row(
    table: Headed, ships: Sequence[int], tab: str, notes: Notes
) -> Iterator[tuple[Row, Answer]]:
    header, lengths, named = table.header, stated_lengths(table, ships), _name_columns(table, notes)
    length_column, class_column = table.column(Role.LENGTH), table.column(*CLASS_ROLES)
    one_a_row = len(ships) == 1
    pupil = None
    for row in table.body:
        if repeats_header(row, table):
            continue
        if header and row.text is not None and any(row.cells[len(header.cells) :]):
            raise InputError("error.ragged_row", file=notes.file, line=row.line)
        name = " ".join(filter(None, map(row.cell, named)))
        cells = ["" if (cell := row.cell(column)) in _DASHES else cell for column in ships]
        is_total = names.is_summary(name or row.filled[0]) and not names.is_formula_error(name)
        is_somebody = any(cells) or (names.is_wordy(name) and names.has_letter(name))
        if names.is_label(row) or is_total or not is_somebody:
            notes.skip(row.line)
            continue
        # In a list of one number a row, a name often stands only beside its first number.
        pupil = names.validated_name(name, notes.file, row.line) or (pupil if one_a_row else None)
        if not any(map(str.isdigit, cells)) and _is_absent(row, cells):
            notes.list_in("error.absent", "names", pupil or row.line)
            continue
        if one_a_row:
            stated = row.cell(length_column)
            length = int(stated) if re.fullmatch("[3-9]", stated) else lengths[0]
            attempts = read_cells(cells[0], length) if cells[0] else []
        else:
            attempts = [read_cell(cell, n) for cell, n in zip(cells, lengths, strict=True) if cell]
        group = sys.intern(f"{tab}/{row.cell(class_column)}")
        yield row, Answer(pupil, attempts, not one_a_row, group)


def _is_absent(row: Row, ships: Sequence[str]) -> bool:
    """It says so in place of the ships or, if those are empty, beside them."""
    if any(ships):
        return says_absent(filter(None, ships))
    return any(says_absent([cell]) for cell in row.filled)


def _latest_only(found: Sequence[tuple[Row, Answer]], notes: Notes) -> list[Answer]:
    """A form that was sent again replaces the earlier one, where it is surely the same pupil's."""
    places = defaultdict(list)
    for index, (_, answer) in enumerate(found):
        if answer.pupil:
            places[answer.pupil.casefold(), answer.group].append(index)
    replaced = set()
    for (name, _), own in places.items():
        if len(own) == 1:
            continue
        sent = {index: _when(found[index][0]) for index in own}
        addresses = {cell for index in own for cell in found[index][0].cells if "@" in cell[1:]}
        one_pupil = len(addresses) == 1 or (not addresses and " " in name)
        if one_pupil and all(sent.values()):
            replaced |= set(sorted(own, key=lambda index: sent[index] or ())[:-1])
            notes.list_in("error.sent_again", "names", found[own[0]][1].pupil)
        elif len(addresses) < len(own):
            notes.list_in("error.fleet_twice", "names", found[own[0]][1].pupil)
    return [answer for index, (_, answer) in enumerate(found) if index not in replaced]


def _when(row: Row) -> tuple[date, int, int] | None:
    """A form's time stamp. Hours that may be before or after noon leave it to the order of rows."""
    for cell in filter(is_date, row.cells):
        if day := day_in(cell):
            time = re.fullmatch(r"\S+[ T](\d\d?):(\d\d)[\d:.]*(?: UTC)?", cell)
            return (day, int(time[1]), int(time[2])) if time else (day, 0, 0)
    return None

"""Finding a table's headings, turning it the right way, and saying what each column holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import fold, shorten
from worksheets.reading.names import is_label, is_wordy
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import bare_digits
from worksheets.reading.roles import (
    NAME_ROLES,
    SHIP_ROLES,
    Role,
    hinted_role,
    is_half_name,
    role_of,
)
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions

# Roles that the user may give; "-" skips a column.
GIVEN_ROLES = ("first", "last", "name", "class", "ship", "-")

_DEPTH = 40  # rows in which headings are sought
_SAMPLE = 200  # rows by which a column is judged


class Headed(NamedTuple):
    """A table under its headings."""

    above: Sequence[Row]
    header: Row | None
    roles: list[Role | None]
    body: Sequence[Row]

    def column(self, *roles: Role) -> int | None:
        """The first column with the first of these roles that any has."""
        return next((self.roles.index(role) for role in roles if role in self.roles), None)

    def having(self, *roles: Role | None) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def title(self, column: int) -> str:
        return shorten(self.header.cell(column) if self.header else "") or str(column + 1)

    def sample(self, column: int) -> list[str]:
        return [cell for row in self.body[:_SAMPLE] if (cell := row.cell(column))]

    def is_wordy(self, column: int) -> bool:
        """Whether most rows hold a word there, and mostly not the same one."""
        words = set(filter(is_wordy, self.sample(column)))
        return 2 * len(words) > len(self.body[:_SAMPLE])


def find_table(
    rows: Sequence[Row], given: Sequence[str], ships: bool, notes: Notes
) -> Headed | None:
    """None for rows without headings. `given` are the columns as the user named them."""
    given = _given_roles(given)
    rows = rows if given else _the_right_way(rows, ships)
    best, index = _best_header(rows, ships)
    if not best and not given:
        return None
    above, header, body = _with_second_row(rows, index) if best else ([], None, rows)
    if given or header is None:
        roles = [Role.OTHER if role == "-" else Role(role) for role in given]
        return Headed(above, header, list(roles), body)
    table = Headed(above, header, [], body)
    table.roles.extend(_roles(table, header))
    _settle_names(table, header, notes)
    return table


def _given_roles(given: Sequence[str]) -> list[str]:
    """Each is one of `GIVEN_ROLES`, or any heading that stands for one."""
    alike = {Role.SECTION: Role.CLASS, Role.NUMBER: Role.SHIP}
    found = [None if text in GIVEN_ROLES else role_of(text) for text in given]
    roles = [
        str(alike.get(role, role) if role else text)
        for role, text in zip(found, given, strict=True)
    ]
    halves = [half for half in ("first", "last") if half not in roles]
    if len(halves) == 1:
        roles = [
            halves[0] if role == Role.NAME else r for role, r in zip(found, roles, strict=True)
        ]
    return [limits.one_of(Option("columns"), role, GIVEN_ROLES) for role in roles]


def strength(row: Row, ships: bool) -> int:
    """How much a row looks like headings: 0 if not at all."""
    filled = list(dict.fromkeys(row.filled))
    if is_label(row) or any(len(bare_digits(cell) or "") > 2 for cell in filled):
        return 0
    if len(filled) == 1 and (re.search(r"\d{3}|:\s*\S", filled[0]) or len(filled[0].split()) > 4):
        return 0  # a title or a typed line that happens to speak of ships
    roles = [role_of(cell) for cell in filled]
    names = sum(role in NAME_ROLES for role in roles)
    fleet = sum(role in SHIP_ROLES for role in roles) if ships else 0
    return 3 * min(names, 2) + 2 * min(fleet, 2) + (len(filled) > 1) if names or fleet else 0


def repeats_header(row: Row, table: Headed) -> bool:
    header = table.header
    if header is None or fold(row.filled[0]) != fold(header.filled[0]):
        return False
    return list(map(fold, row.filled)) == list(map(fold, header.filled))


def _best_header(rows: Sequence[Row], ships: bool) -> tuple[int, int]:
    strengths = [strength(row, ships) for row in rows[:_DEPTH]]
    return max(strengths), strengths.index(max(strengths))


def _the_right_way(rows: Sequence[Row], ships: bool) -> Sequence[Row]:
    """A table with a column for each pupil is turned, so that each has a row."""
    wide = [row for row in rows[:_DEPTH] if any(row.cells[1:])]
    side = Row(0, [row.cell(0) for row in wide])
    headings = {cell for cell in side.filled if role_of(cell) in (*NAME_ROLES, *SHIP_ROLES)}
    if len(rows) > _DEPTH or len(headings) < 2 or 2 * len(headings) < len(wide):
        return rows
    if strength(side, ships) <= _best_header(rows, ships)[0]:
        return rows
    columns = zip_longest(*(row.cells for row in wide), fillvalue="")
    return [Row(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]


def _with_second_row(rows: Sequence[Row], index: int) -> tuple[Sequence[Row], Row, Sequence[Row]]:
    """What stands above the headings, the headings of one row or two, and what stands below."""
    header = rows[index]
    if index and _groups(rows[index - 1], header) and not is_label(rows[index - 1]):
        return rows[: index - 1], _joined(rows[index - 1], header), rows[index + 1 :]
    for lower in rows[index + 1 : index + 2]:
        named = (c for c, cell in enumerate(header.cells) if role_of(cell) in NAME_ROLES)
        is_a_pupil = any(lower.cell(c) and c not in lower.copied for c in named)
        has_ships = any(len(bare_digits(cell) or "") > 2 for cell in lower.cells)
        if _groups(header, lower) and not is_a_pupil and not has_ships:
            return rows[:index], _joined(header, lower), rows[index + 2 :]
    return rows[:index], header, rows[index + 1 :]


def _groups(upper: Row, lower: Row) -> bool:
    """Whether the upper row has headings that each reach over several of the lower one's."""
    gaps = [c for c, cell in enumerate(lower.cells) if cell and not upper.cell(c)]
    reaches = bool(gaps) and any(upper.cells[: gaps[-1]])
    known = any(map(role_of, upper.filled)) and not any(re.search(r"\d", c) for c in upper.cells)
    return lower.line == upper.line + 1 and len(upper.filled) > 1 and reaches and known


def _joined(upper: Row, lower: Row) -> Row:
    cells, group = [], ""
    for top, own in zip_longest(upper.cells, lower.cells, fillvalue=""):
        group = top or group
        if not own or own == top:
            cells.append(top)
        elif role_of(own) and not mentions(group, "other_words"):
            cells.append(own)
        else:  # the first of the ships, or the name of a parent
            cells.append(f"{group} {own}".strip())
    return lower._replace(cells=cells)


def _roles(table: Headed, header: Row) -> Iterator[Role | None]:
    """A column with no heading continues the ships to its left, as under a merged cell."""
    widest = max(len(row.cells) for row in (header, *table.body[:_SAMPLE]))
    role = None
    for column in range(widest if header.text is None else len(header.cells)):
        if heading := header.cell(column):
            role = role_of(heading)
        elif role not in SHIP_ROLES or not any(map(bare_digits, table.sample(column))):
            role = None
        yield role


def _settle_names(table: Headed, header: Row, notes: Notes) -> None:
    """Leave at most one column for each part of a name, and one that can go on a sheet."""
    roles = table.roles
    filled = [column for column in table.having(*NAME_ROLES) if table.sample(column)]
    for column in set(table.having(*NAME_ROLES)).difference(filled) if filled else ():
        if roles.count(roles[column]) > 1:
            roles[column] = Role.OTHER
    for column in table.having(None):
        if (hinted := hinted_role(header.cell(column))) and hinted not in roles:
            roles[column] = hinted
    if Role.FIRST not in roles and (Role.NAME not in roles or Role.LAST in roles):
        _recast(table, Role.USUAL_FIRST, Role.FIRST, unless=Role.NAME)
    if (Role.FIRST in roles) != (Role.LAST in roles):
        missing = Role.LAST if Role.FIRST in roles else Role.FIRST
        for column in table.having(Role.NAME):
            roles[column] = missing if is_half_name(header.cell(column)) else Role.NAME
    _find_other_half(table, header, notes)
    if Role.FIRST not in roles:
        _recast(table, Role.LAST, Role.NAME, unless=Role.NAME)
    for role in (Role.FIRST, Role.LAST) if Role.FIRST in roles else (Role.NAME,):
        if len({tuple(table.sample(column)) for column in table.having(role)}) > 1:
            title = table.title(roles.index(role))
            raise InputError("error.twin_columns", file=notes.file, line=header.line, title=title)


def _recast(table: Headed, old: Role, new: Role, unless: Role) -> None:
    if unless not in table.roles:
        table.roles[:] = [new if role == old else role for role in table.roles]


def _find_other_half(table: Headed, header: Row, notes: Notes) -> None:
    """Names under one heading that fill two columns, or surnames beside an unknown heading."""
    roles = table.roles
    unknown = [column for column in table.having(None) if table.is_wordy(column)]
    if Role.FIRST in roles or not unknown:
        return
    whole = table.column(Role.NAME)
    if whole is not None and whole + 1 in unknown and not header.cell(whole + 1):
        words = map(role_of, header.cell(whole).split())
        first_leads = next((r for r in words if r in (Role.FIRST, Role.LAST)), None) == Role.FIRST
        roles[whole : whole + 2] = [Role.FIRST, Role.LAST][:: 1 if first_leads else -1]
        if not first_leads:
            notes.say("error.surname_first")
    elif whole is None and Role.LAST in roles:
        if len(unknown) > 1:
            raise InputError("error.no_header", file=notes.file, line=header.line)
        roles[unknown[0]] = Role.FIRST
        notes.say("error.names_guessed", title=table.title(unknown[0]))

"""Find a table's headings, turn it the right way, and say what each column holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import mode

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.basics.text import fold
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.name_columns import settle_name_columns
from worksheets.reading.names import is_label, is_wordy
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import bare_digits
from worksheets.reading.roles import NAME_ROLES, SHIP_ROLES, Role, role_of, ship_length
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions, vocabulary

# The roles that the user may give to columns; "-" skips one.
_USER_ROLES = ("first", "last", "name", "class", "ship", "-")
_NEAREST_USER_ROLE = {Role.SECTION: Role.CLASS, Role.NUMBER: Role.SHIP}
_HEADER_SEARCH_ROWS = 40


def find_table(
    rows: Sequence[Row], column_hints: Sequence[str], notes: Notes, *, with_ships: bool
) -> HeadedTable | None:
    """Return the table in some rows, or None if nothing says what their columns hold.

    `column_hints` are the columns as the user named them, which overrule any headings.
    """
    user_roles = _read_column_hints(column_hints)
    if not user_roles:
        rows = _transpose_if_sideways(rows, with_ships)
    strength, index = _best_header(rows, with_ships)
    if not strength:
        if not user_roles:
            return None
        return HeadedTable(above=[], header=None, roles=user_roles, body=rows)
    above, header, body = _split_at_header(rows, index)
    table = HeadedTable(above, header, user_roles, body)
    if not user_roles:
        table = table._replace(roles=list(_roles_by_heading(table, header)))
        settle_name_columns(table, header, notes)
    return table


def _read_column_hints(hints: Sequence[str]) -> list[Role | None]:
    """Return each hint's role. A hint is one of `_USER_ROLES`, or a heading that stands for one."""
    heading_roles = [None if hint in _USER_ROLES else role_of(hint) for hint in hints]
    names = [
        str(_NEAREST_USER_ROLE.get(role, role)) if role else hint
        for role, hint in zip(heading_roles, hints, strict=True)
    ]
    # Beside a first name or a surname, a heading such as `Nom` is the other half.
    missing_halves = [half for half in ("first", "last") if half not in names]
    if len(missing_halves) == 1:
        for column, role in enumerate(heading_roles):
            if role == Role.NAME:
                names[column] = missing_halves[0]
    names = [limits.validate_choice(Option("columns"), name, _USER_ROLES) for name in names]
    return [Role.OTHER if name == "-" else Role(name) for name in names]


def header_strength(row: Row, with_ships: bool) -> int:
    """Return how much a row looks like headings: 0 if not at all."""
    cells = list(dict.fromkeys(row.filled))
    if is_label(row) or any(map(_is_long_number, cells)):
        return 0
    if len(cells) == 1 and (re.search(r"\d{3}|:\s*\S", cells[0]) or len(cells[0].split()) > 4):
        return 0  # a title or a typed line that happens to speak of ships
    roles = [role_of(cell) for cell in cells]
    name_count = sum(role in NAME_ROLES for role in roles)
    ship_count = sum(role in SHIP_ROLES for role in roles) if with_ships else 0
    if not (name_count or ship_count):
        return 0
    strength = 3 * min(name_count, 2) + 2 * min(ship_count, 2)
    return strength + 1 if len(cells) > 1 else strength


def _is_long_number(cell: str) -> bool:
    """Return whether a cell has enough digits for a ship, and so is no heading."""
    return len(bare_digits(cell) or "") > 2


def _best_header(rows: Sequence[Row], with_ships: bool) -> tuple[int, int]:
    """Return the strength and the index of the row that looks most like headings."""
    strengths = [header_strength(row, with_ships) for row in rows[:_HEADER_SEARCH_ROWS]]
    best = max(strengths)
    return best, strengths.index(best)


def _transpose_if_sideways(rows: Sequence[Row], with_ships: bool) -> Sequence[Row]:
    """Turn a table that has a column for each pupil, so that each has a row."""
    if len(rows) > _HEADER_SEARCH_ROWS:
        return rows
    wide_rows = [row for row in rows if any(row.cells[1:])]
    if with_ships and (fleets := _fleets_in_columns(wide_rows)):
        return fleets
    first_column = Row(0, [row.cell(0) for row in wide_rows])
    headings = {cell for cell in first_column.filled if role_of(cell) in (*NAME_ROLES, *SHIP_ROLES)}
    if len(headings) < 2 or 2 * len(headings) < len(wide_rows):
        return rows
    upright_strength, _ = _best_header(rows, with_ships)
    if header_strength(first_column, with_ships) <= upright_strength:
        return rows
    cells_by_row = [row.cells for row in wide_rows]
    corner, *pupils = cells_by_row[0]
    has_name_row = any(role_of(heading) in NAME_ROLES for heading in headings)
    if role_of(corner) and not has_name_row and not any(map(bare_digits, pupils)):
        cells_by_row[0] = [Role.NAME, *pupils]  # the corner heads the ships below it
    columns = zip_longest(*cells_by_row, fillvalue="")
    return [Row(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]


def _fleets_in_columns(rows: Sequence[Row]) -> list[Row] | None:
    """Turn a table of names over fleets, which shows by ships of one length standing in a row."""
    start = next((at for at, row in enumerate(rows) if any(map(_is_long_number, row.cells))), 0)
    if not 0 < start < len(rows) - 1:
        return None
    top, body = rows[start - 1], rows[start:]
    columns = [
        column
        for column in range(len(top.cells))
        if 2 * sum(_is_long_number(row.cell(column)) for row in body) > len(body)
    ]
    names = [top.cell(column) for column in columns]
    if len(names) < 2 or any(not is_wordy(name) or role_of(name) for name in names):
        return None
    lengths = [mode(len(bare_digits(row.cell(column)) or "") for column in columns) for row in body]
    if len(set(lengths)) < len(lengths) or min(lengths) < 3:
        return None
    ships = [
        next(filter(ship_length, row.cells), f"{Role.SHIP} {number}")
        for number, row in enumerate(body, 1)
    ]
    fleets = ([row.cell(column) for row in (top, *body)] for column in columns)
    return [Row(line, cells) for line, cells in enumerate([[Role.NAME, *ships], *fleets], 1)]


def _split_at_header(rows: Sequence[Row], index: int) -> tuple[Sequence[Row], Row, Sequence[Row]]:
    """Return the rows above the headings, the headings of one row or two, and the rows below."""
    above, header, below = rows[:index], rows[index], rows[index + 1 :]
    if above and _spans_columns(above[-1], header) and not is_label(above[-1]):
        return above[:-1], _join_headings(above[-1], header), below
    if below and _spans_columns(header, below[0]) and not _is_pupil_row(below[0], header):
        return above, _join_headings(header, below[0]), below[1:]
    return above, header, below


def _is_pupil_row(row: Row, header: Row) -> bool:
    """Return whether a row under the headings has a name of its own, or a ship."""
    has_name = any(
        row.cell(column) and column not in row.copied
        for column, heading in enumerate(header.cells)
        if role_of(heading) in NAME_ROLES
    )
    return has_name or any(map(_is_long_number, row.cells))


def _spans_columns(upper: Row, lower: Row) -> bool:
    """Return whether the upper row has headings that each reach over several of the lower one's."""
    if lower.line != upper.line + 1:
        return False
    if len(upper.filled) < 2 and (upper.cell(0) or role_of(upper.filled[0]) != Role.SHIP):
        return False  # a title
    gaps = [
        column for column, cell in enumerate(lower.cells) if cell and _is_spanned(upper, column)
    ]
    if not gaps or not any(upper.cells[: gaps[-1]]):
        return False
    has_digit = any(re.search(r"\d", cell) for cell in upper.cells)
    return any(map(role_of, upper.filled)) and not has_digit


def _is_spanned(upper: Row, column: int) -> bool:
    """Return whether a cell is empty, or repeats the "Ships" of a merged cell to its left."""
    heading = upper.cell(column)
    is_repeated = column > 0 and heading == upper.cell(column - 1)
    return not heading or (is_repeated and role_of(heading) == Role.SHIP)


def _join_headings(upper: Row, lower: Row) -> Row:
    """Make one row of headings out of two."""
    cells = []
    spanning = ""  # the upper heading that reaches over this column
    for top, bottom in zip_longest(upper.cells, lower.cells, fillvalue=""):
        spanning = top or spanning
        counts_ships = role_of(spanning) in SHIP_ROLES and fold(bottom) in vocabulary("ordinal")
        if not bottom or bottom == top:
            cells.append(top)
        elif role_of(bottom) and not mentions(spanning, "other_words") and not counts_ships:
            cells.append(bottom)
        else:  # the first of the ships, or the name of a parent
            cells.append(f"{spanning} {bottom}".strip())
    return lower._replace(cells=cells)


def _roles_by_heading(table: HeadedTable, header: Row) -> Iterator[Role | None]:
    """Yield each column's role.

    A column with no heading continues the ships to its left, as under a merged cell.
    """
    if header.text is None:
        width = max(len(row.cells) for row in (header, *table.sample_rows))
    else:
        width = len(header.cells)
    role = None
    for column in range(width):
        if heading := header.cell(column):
            role = role_of(heading)
        elif role not in SHIP_ROLES or not any(map(bare_digits, table.sample(column))):
            role = None
        yield role

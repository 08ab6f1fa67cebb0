"""Decide which columns of a table hold the first names, the surnames or the whole names."""

from worksheets.basics.errors import InputError
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.notes import Notes
from worksheets.reading.roles import NAME_ROLES, Role, hinted_role, is_half_name, role_of
from worksheets.reading.rows import Row


def settle_name_columns(table: HeadedTable, header: Row, notes: Notes) -> None:
    """Leave at most one column for each part of a name, and one that can go on a sheet.

    The table's roles are changed in place.
    """
    roles = table.roles
    _drop_empty_twins(table)
    _apply_hinted_roles(table)
    if Role.FIRST not in roles and Role.NAME not in roles:
        _replace_role(table, Role.USUAL_FIRST, Role.FIRST)
    _complete_half_name(table)
    _guess_first_names(table, header, notes)
    if Role.FIRST not in roles and Role.NAME not in roles:
        _replace_role(table, Role.LAST, Role.NAME)
    _validate_twins(table, header, notes.file)


def _drop_empty_twins(table: HeadedTable) -> None:
    """Ignore an empty column of names if another one has the same role."""
    roles = table.roles
    columns = table.columns_with(*NAME_ROLES)
    filled_columns = [column for column in columns if table.sample(column)]
    if not filled_columns:
        return
    for column in set(columns).difference(filled_columns):
        if roles.count(roles[column]) > 1:
            roles[column] = Role.OTHER


def _apply_hinted_roles(table: HeadedTable) -> None:
    """Give an unknown column the part of a name that its heading speaks of, if none has it yet."""
    for column in table.columns_with(None):
        role = hinted_role(table.heading(column))
        if role and role not in table.roles:
            table.roles[column] = role


def _replace_role(table: HeadedTable, old: Role, new: Role) -> None:
    for column in table.columns_with(old):
        table.roles[column] = new


def _complete_half_name(table: HeadedTable) -> None:
    """Where only one half of the name has a column, take a heading such as `Nom` for the other."""
    has_first = Role.FIRST in table.roles
    has_last = Role.LAST in table.roles
    if has_first == has_last:
        return
    for column in table.columns_with(Role.NAME):
        if is_half_name(table.heading(column)):
            table.roles[column] = Role.LAST if has_first else Role.FIRST


def _guess_first_names(table: HeadedTable, header: Row, notes: Notes) -> None:
    """Find first names that no heading names.

    Either the names under one heading fill two columns, or surnames stand beside an unknown one.
    """
    roles = table.roles
    candidates = [column for column in table.columns_with(None) if table.has_varied_words(column)]
    if Role.FIRST in roles or not candidates:
        return
    name_column = table.find_column(Role.NAME)
    if name_column is not None:
        if name_column + 1 in candidates and not header.cell(name_column + 1):
            _split_name_column(table, name_column, notes)
    elif Role.LAST in roles:
        if len(candidates) > 1:
            raise InputError("error.no_header", file=notes.file, line=header.line)
        roles[candidates[0]] = Role.FIRST
        notes.add("error.names_guessed", title=table.title(candidates[0]))


def _split_name_column(table: HeadedTable, column: int, notes: Notes) -> None:
    """Share a name between this column and the next, in the order of the heading's words."""
    word_roles = map(role_of, table.heading(column).split())
    halves = [role for role in word_roles if role in (Role.FIRST, Role.LAST)]
    if halves and halves[0] == Role.FIRST:
        table.roles[column : column + 2] = [Role.FIRST, Role.LAST]
    else:
        table.roles[column : column + 2] = [Role.LAST, Role.FIRST]
        notes.add("error.surname_first")


def _validate_twins(table: HeadedTable, header: Row, file: str) -> None:
    """Refuse two columns that have the same role but hold different names."""
    used_roles = (Role.FIRST, Role.LAST) if Role.FIRST in table.roles else (Role.NAME,)
    for role in used_roles:
        columns = table.columns_with(role)
        if len({tuple(table.sample(column)) for column in columns}) > 1:
            title = table.title(columns[0])
            raise InputError("error.twin_columns", file=file, line=header.line, title=title)

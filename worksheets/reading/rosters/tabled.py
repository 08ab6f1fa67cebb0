"""Read the pupils of a table with headings."""

from collections.abc import Iterator

from worksheets.basics import clock
from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.reading import names
from worksheets.reading.headed_table import HeadedTable
from worksheets.reading.headings import find_table, header_strength
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import leading_date
from worksheets.reading.roles import NAME_ROLES, Role, role_of
from worksheets.reading.rosters.classes import find_class_column, read_classes
from worksheets.reading.rosters.levels import read_levels
from worksheets.reading.rosters.typed import read_typed_pupils
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions


def used_titles(table: HeadedTable) -> list[str]:
    """Return the titles of the columns that give the names and the class."""
    class_column = find_class_column(table)
    return [
        table.title(column)
        for column, role in enumerate(table.roles)
        if role in NAME_ROLES or column == class_column
    ]


def split_table(table: HeadedTable, notes: Notes) -> Iterator[HeadedTable]:
    """Yield the parts of a table. Each ends where other headings begin."""
    index = _find_next_header(table)
    if index is None:
        yield table
        return
    body = table.body
    has_title = index > 0 and len(body[index - 1].filled) == 1
    end = index - 1 if has_title else index
    yield table._replace(body=body[:end])
    if next_table := find_table(body[index : index + 2], (), notes, with_ships=False):
        next_table = next_table._replace(above=body[end:index], body=body[index + 1 :])
        yield from split_table(next_table, notes)


def _find_next_header(table: HeadedTable) -> int | None:
    """Return the index of the first row of the body that holds other headings."""
    name_columns = table.columns_with(*NAME_ROLES)
    for index, row in enumerate(table.body):
        has_name = any(cell and not role_of(cell) for cell in map(row.cell, name_columns))
        if has_name:
            continue
        headings = [cell for cell in row.filled if role_of(cell)]
        is_header = len(headings) > 1 and header_strength(row, with_ships=False) > 0
        if is_header and not table.is_repeated_header(row):
            return index
    return None


def read_tabled_pupils(table: HeadedTable, notes: Notes) -> list[Enrolled]:
    if not table.columns_with(*NAME_ROLES):
        raise InputError("error.no_pupils", file=notes.file)
    class_above = _class_above(table)
    header = table.header
    if header and header.text and len(header.cells) == 1 and len(table.roles) == 1:
        # It is a typed list under a heading.
        rows = [row for row in table.body if not table.is_repeated_header(row)]
        typed_pupils = read_typed_pupils(rows, notes, class_above, is_title_removed=True)
        return [Enrolled(pupil) for pupil in typed_pupils]

    pupil_rows = list(_find_pupil_rows(table, class_above, notes))
    rows = [row for row, _ in pupil_rows]
    pupils = []
    for (row, pupil), group in zip(pupil_rows, read_classes(rows, table, notes), strict=True):
        pupil = pupil._replace(group=group or pupil.group)
        for text in (pupil.first, pupil.last, pupil.group):
            names.validate_name(text or "", notes.file, row.line)
        pupils.append(pupil)
    levels = read_levels(rows, table, notes)
    return [Enrolled(pupil, level) for pupil, level in zip(pupils, levels, strict=True)]


def _class_above(table: HeadedTable) -> str | None:
    """Return the class that the nearest label above the headings names."""
    for row in reversed(table.above):
        if group := names.labelled_class(row):
            return group
    return None


def _find_pupil_rows(
    table: HeadedTable, group: str | None, notes: Notes
) -> Iterator[tuple[Row, Pupil]]:
    """Yield each pupil with their row. Their class is `group`, until a row names another."""
    for row in table.body:
        if new_group := _class_on_row(row):
            group = new_group
        elif not table.is_repeated_header(row):
            pupil = _read_pupil(row, table, group, notes)
            if pupil:
                yield row, pupil


def _class_on_row(row: Row) -> str | None:
    """Return the class that a row names for the pupils below it."""
    if group := names.labelled_class(row):
        return group
    return names.class_heading(row) if len(row.filled) == 1 else None


def _read_pupil(row: Row, table: HeadedTable, group: str | None, notes: Notes) -> Pupil | None:
    """Return the pupil on a row, or None if the row is no pupil's."""
    name_columns = table.columns_with(*NAME_ROLES)
    name_cells = [cell for cell in map(row.cell, name_columns) if cell]
    if errors := [cell for cell in name_cells if names.is_formula_error(cell)]:
        notes.add("error.name_error", line=row.line, text=errors[0])
        return None
    if row.copied.issuperset(name_columns):
        return None  # a second line about the pupil above

    name_text = " ".join(name_cells)
    is_label = names.is_label(row)
    is_comment = row.cells[0].startswith("# ")
    if is_label or is_comment or names.is_summary(name_text or row.filled[0]):
        if not mentions(" ".join(row.filled) if is_label else name_text, "expected_rows"):
            notes.add_skipped_line(row.line)
        return None

    first, last = _read_name(row, table)
    is_lone_cell = len(row.filled) == 1 and len(table.roles) > 1
    if not names.could_be_name(first) or (is_lone_cell and names.is_title(first)):
        notes.add_skipped_line(row.line)
        return None
    pupil = Pupil(first, last, group)
    column = _find_excluding_column(row, table)
    if column is not None:
        notes.add_to_list("error.not_pupils", "names", pupil.full_name, title=table.title(column))
        return None
    _validate_width(row, table, first, notes)
    if is_lone_cell and Role.FIRST in table.roles and Role.LAST in table.roles:
        notes.add("error.half_name", line=row.line, name=shorten(first))
    return pupil


def _read_name(row: Row, table: HeadedTable) -> tuple[str, str | None]:
    """Return the first name and the surname on a row. Those that a pupil goes by come first."""

    def cell(role: Role) -> str:
        return row.cell(table.find_column(role))

    first = names.bare_name(cell(Role.FIRST))
    last: str | None = names.bare_name(cell(Role.LAST))
    if not first:
        first, last = names.split_name(names.bare_name(cell(Role.NAME)) or last or "")
    return cell(Role.USUAL_FIRST) or first, cell(Role.USUAL_LAST) or last or None


def _find_excluding_column(row: Row, table: HeadedTable) -> int | None:
    """Return the column that shows a row to be a teacher's, or that of a pupil who has left."""
    for column in table.columns_with(Role.STATUS):
        if mentions(row.cell(column), "not_pupils"):
            return column
    for column in table.columns_with(Role.LEFT):
        day = leading_date(row.cell(column))
        if day and day < clock.today():
            return column
    return None


def _validate_width(row: Row, table: HeadedTable, name: str, notes: Notes) -> None:
    """Refuse a line with more cells than the header, and warn of a last one with fewer.

    Either may have its names out of place.
    """
    if table.header is None or row.text is None:
        return
    width = len(table.header.cells)
    if any(row.cells[width:]):
        raise InputError("error.ragged_row", file=notes.file, line=row.line)
    if len(row.cells) < width and row is table.body[-1]:
        notes.add("error.short_row", line=row.line, name=shorten(name))

"""The pupils of a table with headings."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate, groupby

from worksheets.basics.errors import InputError
from worksheets.basics.text import label_key, shorten
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.reading import names
from worksheets.reading.headings import Headed, find_table, repeats_header, strength
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import day_in
from worksheets.reading.roles import NAME_ROLES, Role, role_of
from worksheets.reading.rosters.levels import levels_in
from worksheets.reading.rosters.typed import typed_pupils
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions

_CLASS_ROLES = (Role.CLASS, Role.SECTION, Role.GRADE)


def used_titles(table: Headed) -> list[str]:
    group = table.column(*_CLASS_ROLES)
    return [
        table.title(c) for c, role in enumerate(table.roles) if role in NAME_ROLES or c == group
    ]


def parts_of(table: Headed, notes: Notes) -> Iterator[Headed]:
    """A table ends where other headings begin."""
    named = table.having(*NAME_ROLES)
    for index, row in enumerate(table.body):
        unnamed = all(role_of(row.cell(column)) or not row.cell(column) for column in named)
        known = sum(map(bool, map(role_of, row.filled))) if unnamed else 0
        if known > 1 and strength(row, False) and not repeats_header(row, table):
            title = table.body[:index][-1:]
            title = title if title and len(title[0].filled) == 1 else []
            yield table._replace(body=table.body[: index - len(title)])
            rest = find_table([row, *table.body[index + 1 : index + 2]], (), False, notes)
            if rest is None:
                return
            yield from parts_of(rest._replace(above=title, body=table.body[index + 1 :]), notes)
            return
    yield table


def tabled_pupils(table: Headed, notes: Notes) -> list[Enrolled]:
    if not table.having(*NAME_ROLES):
        raise InputError("error.no_pupils", file=notes.file)
    heading = next(filter(None, map(names.labelled_class, reversed(table.above))), None)
    if table.header and table.header.text and len(table.header.cells) == 1 == len(table.roles):
        rows = [row for row in table.body if not repeats_header(row, table)]
        return list(map(Enrolled, typed_pupils(rows, notes, heading, titled=True)))
    found: list[tuple[Row, Pupil]] = []
    for row in table.body:
        if label := names.labelled_class(row) or _lone_class(row):
            heading = label
        elif not repeats_header(row, table) and (name := _name_in(row, table, notes)):
            found.append((row, Pupil(*name, heading)))
    rows = [row for row, _ in found]
    groups = _classes(rows, table, notes)
    pupils = []
    for (row, pupil), group in zip(found, groups, strict=True):
        pupils.append(pupil._replace(group=group or pupil.group))
        for part in pupils[-1]:
            names.validated_name(part or "", notes.file, row.line)
    return list(map(Enrolled, pupils, levels_in(rows, table, notes)))


def _lone_class(row: Row) -> str | None:
    return names.class_heading(row) if len(row.filled) == 1 else None


def _name_in(row: Row, table: Headed, notes: Notes) -> tuple[str, str | None] | None:
    """The first name and the surname on a row, or None if the row is no pupil's."""

    def cell(*roles: Role) -> str:
        return next(filter(None, (row.cell(table.column(role)) for role in roles)), "")

    written = [row.cell(column) for column in table.having(*NAME_ROLES)]
    if error := next(filter(names.is_formula_error, written), None):
        notes.say("error.name_error", line=row.line, text=error)
        return None
    if row.copied.issuperset(table.having(*NAME_ROLES)):
        return None  # a second line about the pupil above
    first: str = names.bare_name(cell(Role.FIRST))
    last: str | None = names.bare_name(cell(Role.LAST))
    if not first:
        first, last = names.split_name(names.bare_name(cell(Role.NAME)) or last or "")
    first, last = cell(Role.USUAL_FIRST) or first, cell(Role.USUAL_LAST) or last or None
    whole = " ".join(filter(None, written))
    lone = len(row.filled) == 1 and len(table.roles) > 1
    is_comment = row.cells[0].startswith("# ")
    if names.is_label(row) or is_comment or names.is_summary(whole or row.filled[0]):
        if not mentions(" ".join(row.filled) if names.is_label(row) else whole, "expected_rows"):
            notes.skip(row.line)
        return None
    if not names.has_letter(first) or (lone and names.is_title(first)):
        notes.skip(row.line)
        return None
    if (column := _why_not_a_pupil(row, table)) is not None:
        notes.list_in(
            "error.not_pupils", "names", Pupil(first, last).full_name, table.title(column)
        )
        return None
    _check_shape(row, table, first, notes)
    if lone and Role.FIRST in table.roles and Role.LAST in table.roles:
        notes.say("error.half_name", line=row.line, name=shorten(first))
    return first, last


def _why_not_a_pupil(row: Row, table: Headed) -> int | None:
    """The column that shows this to be a teacher, or a pupil who has left."""
    for column in table.having(Role.STATUS):
        if mentions(row.cell(column), "not_pupils"):
            return column
    for column in table.having(Role.LEFT):
        if (day := day_in(row.cell(column))) and day < date.today():
            return column
    return None


def _check_shape(row: Row, table: Headed, name: str, notes: Notes) -> None:
    """A row with more or fewer cells than the header may have its names out of place."""
    if table.header is None or row.text is None:
        return
    width = len(table.header.cells)
    if any(row.cells[width:]):
        raise InputError("error.ragged_row", file=notes.file, line=row.line)
    if len(row.cells) < width and row is table.body[-1]:
        notes.say("error.short_row", line=row.line, name=shorten(name))


def _classes(rows: Sequence[Row], table: Headed, notes: Notes) -> list[str]:
    """Each pupil's class, from one column or from two."""

    def read(column: int | None) -> list[str]:
        cells = [row.cell(column) for row in rows]
        written = list(filter(None, cells))
        runs = [cell for cell, _ in groupby(written)]
        # Written once at the top of each class, as a merged cell is when it is saved as text.
        if (
            column is not None
            and cells[:1] != [""]
            and len(cells) >= 2 * len(written) == 2 * len(runs) > 0
        ):
            notes.say("error.classes_filled", title=table.title(column))
            cells = list(accumulate(cells, _or_above))
        return cells

    own = table.column(*_CLASS_ROLES)
    labels = read(own)
    wider = table.column(Role.GRADE, Role.MAYBE_GRADE, Role.CLASS)
    narrower = table.column(Role.SECTION, Role.CLASS)
    if wider is None or narrower is None or wider == narrower:
        return labels
    pairs = list(zip(read(wider), read(narrower), strict=True))
    if not _are_sections(pairs, table.roles[narrower] == Role.SECTION, own == narrower):
        return labels
    notes.say("error.classes_joined", first=table.title(wider), second=table.title(narrower))
    return [f"{grade}{' ' * (len(grade) > 2)}{section}".strip() for grade, section in pairs]


def _or_above(above: str, cell: str) -> str:
    return cell or above


def _are_sections(pairs: Sequence[tuple[str, str]], headed_so: bool, is_the_class: bool) -> bool:
    """Whether (grade, label) are like Δ 1 and Ε 1, and not the two grades of one class."""
    distinct = {(label_key(grade), label_key(label)) for grade, label in pairs}
    grades, labels = ({pair[side] for pair in distinct} for side in (0, 1))
    if any(len(label) > 1 for label in labels) or 2 * len(distinct) > len(pairs):
        return False
    if not is_the_class:  # the groups within a class are no classes, unless that is a bare number
        return all(map(str.isdigit, grades)) and len(distinct) > len(grades)
    return len(distinct) > len(labels) and (headed_so or len(distinct) > len(grades))

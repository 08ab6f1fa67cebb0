"""Pupils' numbers from a spreadsheet, a form's export or typed lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.text import tidy
from worksheets.games.facts import Attempt
from worksheets.reading.columns import (
    NAME_ROLES,
    Layout,
    find_layout,
    is_label,
    repeats_header,
    role_of,
    ship_length,
)
from worksheets.reading.numerals import bare_digits, is_date, read_cell, read_several
from worksheets.reading.roster import LIST_MARK, checked_name, is_summary
from worksheets.reading.table import NO_HINTS, Hints, Row, read_tabs
from worksheets.wording.vocabulary import mentions

_AFTER_A_NAME = re.compile(r"(?<!\d):|:(?!\S)")  # any colon but that of 9:30
_BEFORE_A_NUMBER = " \t\xa0,;|=–-"
# A number gone wrong, such as `3.45` or `1O5`, which is no title even on the first line.
_SLIP = re.compile(r"\s*(?![0-9]{4}[-–/])[-−]?\w?[0-9][\w.,' ]{0,12}")
_DASHES = ("-", "–", "—")  # for a cell that is left empty
_SAMPLE = 200


class Answer(NamedTuple):
    """What one row holds. Rows of a single number join up into their pupil's fleet."""

    pupil: str | None
    attempts: list[Attempt]
    whole: bool  # a fleet by itself, even if another row bears the same name
    group: str = ""  # tells namesakes in two classes apart


@dataclass
class Answers:
    rows: list[Answer] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # of the ships, if the headings give them
    warnings: list[Message] = field(default_factory=list)


def read_answers(data: bytes, file: File, hints: Hints = NO_HINTS) -> Answers:
    answers = Answers()
    sheets = read_tabs(data, file, hints)
    layouts = [find_layout(sheet.rows, file, hints, ships=True) for sheet in sheets]
    for sheet, layout in zip(sheets, layouts, strict=True):
        if layout and len(layout.roles) == 1 and layout.roles[0] in NAME_ROLES:
            layout = None  # a lone "Pupils" over typed lines
        ships = _ship_columns(sheet.rows, layout, file, answers) if layout else []
        if layout and ships:
            _read_table(sheet.rows, layout, ships, file, answers, sheet.name or "")
        elif len(sheets) > 1 and any(layouts):
            answers.warnings.append(Message("error.sheet_skipped", file=file, name=sheet.name))
        elif not layout:
            _read_lines(sheet.rows, file, answers)
    typed = [attempt.typed for answer in answers.rows for attempt in answer.attempts]
    # Many words and no digit are some other list, not a class that got everything wrong.
    if len(typed) != 1 and not any(re.search("[0-9]", text) for text in typed):
        raise InputError("error.no_numbers", file=file)
    return answers


def _body(rows: Sequence[Row], layout: Layout) -> Iterator[Row]:
    start = layout.header.line if layout.header else 0
    return (row for row in rows if row.line > start)


def _ship_columns(rows: Sequence[Row], layout: Layout, file: File, answers: Answers) -> list[int]:
    """The columns headed as ships; failing those, any unknown ones that hold long numbers."""
    sample = list(_body(rows[:_SAMPLE], layout))

    def share(column: int, pattern: str) -> float:
        cells = [cell for row in sample if (cell := row.cell(column))]
        fitting = sum(bool(re.fullmatch(pattern, bare_digits(cell) or "")) for cell in cells)
        return fitting / len(cells) if cells else 0

    def having(role: str | None) -> list[int]:
        # A column of 1, 2, 3 under "Ship" counts the ships; it does not hold them.
        roles = enumerate(layout.roles)
        return [c for c, own in roles if own == role and share(c, r"\d\d?") < 0.9]

    unknown = [column for column in having(None) if share(column, r"\d{3,9}") > 0.5]
    headed = having("ship") or having("number")
    if not headed and len(unknown) > 1:
        name_at = layout.column(*NAME_ROLES) or 0
        unknown = [column for column in unknown if column >= name_at] or unknown
    if unknown:
        titles = ", ".join(map(layout.title, unknown))
        phrase = "error.columns_skipped" if headed else "error.columns_guessed"
        answers.warnings.append(Message(phrase, file=file, titles=titles))
    return headed or unknown


def _name_columns(rows: Sequence[Row], layout: Layout, file: File, answers: Answers) -> list[int]:
    """First name then surname; failing those, the only unknown column that holds words."""
    first, last = layout.column("first", "name"), layout.column("last")
    if first is not None or last is not None:
        return [column for column in (first, last) if column is not None]
    sample = list(_body(rows[:_SAMPLE], layout))
    wordy = [
        column
        for column, role in enumerate(layout.roles)
        if role is None and 2 * sum(_is_name(row.cell(column)) for row in sample) > len(sample)
    ]
    if len(wordy) > 1:
        raise InputError("error.no_header", file=file, line=rows[0].line)
    answers.warnings += [
        Message("error.names_guessed", file=file, title=layout.title(column)) for column in wordy
    ]
    return wordy


def _read_table(
    rows: Sequence[Row], layout: Layout, ships: list[int], file: File, answers: Answers, sheet: str
) -> None:
    header = layout.header
    lengths = [ship_length(header.cell(column)) if header else None for column in ships]
    if len(ships) > 1 and all(lengths):
        answers.lengths = [length for length in lengths if length]
    names = _name_columns(rows, layout, file, answers)
    length_column, class_column = layout.column("length"), layout.column("class")
    pupil = None
    for row in _body(rows, layout):
        if repeats_header(row, layout):
            continue
        if header and row.text is not None and any(row.cells[len(header.cells) :]):
            raise InputError("error.ragged_row", file=file, line=row.line)
        name = " ".join(filter(None, map(row.cell, names)))
        cells = ["" if (cell := row.cell(column)) in _DASHES else cell for column in ships]
        if is_label(row) or is_summary(name or row.filled[0]) or not (any(cells) or _is_name(name)):
            answers.warnings.append(Message("error.row_skipped", file=file, line=row.line))
            continue
        # In a list of one number a row, a name often stands only beside its first number.
        pupil = checked_name(name, file, row.line) or (pupil if len(ships) == 1 else None)
        stated = row.cell(length_column)
        own = [int(stated)] if re.fullmatch("[3-9]", stated) and len(ships) == 1 else lengths
        attempts = [read_cell(cell, n) for cell, n in zip(cells, own, strict=True) if cell]
        if len(ships) == 1 and attempts and attempts[0].digits is None:
            several = read_several(cells[0])
            attempts = several if len(several) > 1 else attempts
        group = f"{sheet}/{row.cell(class_column)}"
        answers.rows.append(Answer(pupil, attempts, len(ships) > 1, group))


def _read_lines(rows: Sequence[Row], file: File, answers: Answers) -> None:
    """Rows without headings: perhaps a name, then numbers."""
    parsed = [(row, *_name_and_numbers(row)) for row in rows]
    has_numbers = [any(attempt.digits for attempt in attempts) for _, _, attempts in parsed]
    first_with_numbers = has_numbers.index(True) if any(has_numbers) else 0
    heading_name = None  # one that stands alone, over its numbers
    for index, (row, name, attempts) in enumerate(parsed):
        opening = name or row.filled[0]
        titled = len(attempts) < 2 and len(rows) > 1 and _is_heading(opening)
        above = index < first_with_numbers and not name and not _SLIP.fullmatch(row.text or "?")
        if titled or above or not (name or attempts):
            answers.warnings.append(Message("error.row_skipped", file=file, line=row.line))
        else:
            name = checked_name(name, file, row.line) if name else None
            if name:
                heading_name = None if attempts else name
            whole = bool(name) and len(attempts) > 2
            answers.rows.append(Answer(name or heading_name, attempts, whole))


def _is_heading(text: str) -> bool:
    titled = mentions(text, "title_words") and role_of(text) != "name"
    return text.startswith("#") or (titled and not re.fullmatch(r"\w+ \d+", text))


def _name_and_numbers(row: Row) -> tuple[str | None, list[Attempt]]:
    line = (row.text or "").strip()
    if mark := LIST_MARK.match(line):
        line = line[mark.end() :]
    name, *rest = _AFTER_A_NAME.split(line, maxsplit=1)
    if rest and '"' not in line and re.search(r"[^\d\s]", name) and not is_date(line):
        return tidy(name), read_several(rest[0])
    if row.text is None or (len(row.filled) > 1 and re.search(r'[\t;"]|[^\d\s],|^\d+/', line)):
        return _from_cells([cell for cell in row.filled if not is_date(cell)])
    opening = re.split(r"\d", line, maxsplit=1)[0]
    name = opening.rstrip(_BEFORE_A_NUMBER)
    if name != opening != line and any(map(str.isalpha, name)):
        return tidy(name), read_several(line[len(opening) :])
    return None, read_several(line)


def _from_cells(cells: list[str]) -> tuple[str | None, list[Attempt]]:
    """Numbers to the left of a name count or register the pupils."""
    words = [index for index, cell in enumerate(cells) if _is_name(cell)]
    if not words or (words[0] == len(cells) - 1 and words[0] > 1):
        name = cells[words[0]] if words else None
        return name, [read_cell(cell) for cell in cells if cell != name]
    end = words[0]
    while end in words:
        end += 1
    if end == len(cells) and words[0]:
        return " ".join(cells[words[0] :]), [read_cell(cells[0])]
    name = " ".join(cells[words[0] : end]).rstrip(" :")
    return name, [read_cell(cell) for cell in cells[end:] if "@" not in cell]


def _is_name(cell: str) -> bool:
    return bool(cell) and not cell[0].isdigit() and "@" not in cell[1:] and not is_date(cell)

"""Read the answers on lines without headings: perhaps a name, then numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from worksheets.basics.text import tidy
from worksheets.games.facts import Attempt
from worksheets.reading.answers.answer import Answer, says_absent
from worksheets.reading.names import LIST_MARK, is_summary, is_wordy, validate_name
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import is_date, read_cell, read_cell_numbers, read_numbers
from worksheets.reading.roles import Role, role_of
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions

_AFTER_A_NAME = re.compile(r"(?<!\d):|:(?!\S)")  # any colon but that of 9:30
_BEFORE_A_NUMBER = " \t\xa0,;|=–-"
_NAME_AND_WORD = re.compile(r"(?P<name>\D+?)[\s,;:(–-]+(?P<word>\w+)\)?")  # `Léa (absente)`
_SIGN_OF_COLUMNS = re.compile(r'[\t;"]|[^\d\s],|^\d+/')
# A number gone wrong, such as `3.45` or `1O5`, which is no title even on the first line.
_SLIP = re.compile(r"\s*(?![0-9]{4}[-–/])[-−]?\w?[0-9][\w.,' ]{0,12}")
_SMALLEST_FLEET = 3
_LARGEST_FLEET = 5
_LINES_UNDER_A_NAME = 7  # that are searched for its numbers


class _Line(NamedTuple):
    """A row, split into its name and its numbers."""

    row: Row
    name: str | None
    attempts: list[Attempt]

    @property
    def has_numbers(self) -> bool:
        return any(attempt.digits for attempt in self.attempts)

    @property
    def says_absent(self) -> bool:
        return says_absent(attempt.typed for attempt in self.attempts)


def read_typed_answers(rows: Sequence[Row], notes: Notes) -> Iterator[Answer]:
    lines = _join_wrapped_lines(_find_lone_names([_split_row(row) for row in rows]))
    first_with_numbers = next((index for index, line in enumerate(lines) if line.has_numbers), 0)
    name_above = None  # one that stands alone, over its numbers
    for index, line in enumerate(lines):
        row, name, attempts = line
        is_title = len(attempts) < 2 and len(rows) > 1 and _is_heading(name or row.filled[0])
        is_preamble = (
            index < first_with_numbers and not name and not _SLIP.fullmatch(row.text or "")
        )
        if line.says_absent and (name or name_above):
            notes.add_to_list("error.absent", "names", name or name_above)
        elif is_title or is_preamble or not (name or attempts):
            notes.add_skipped_line(row.line)
        elif name:
            validate_name(name, notes.file, row.line)
            name_above = None if attempts else name
            yield Answer(name, attempts, is_whole_fleet=len(attempts) >= _SMALLEST_FLEET)
        else:
            yield Answer(name_above, attempts, is_whole_fleet=False)


def _find_lone_names(lines: list[_Line]) -> list[_Line]:
    """Take words alone on a line for a name, from the first that has a fleet's numbers under it."""
    names_have_begun = False
    result = []
    for index, line in enumerate(lines):
        if _is_words_alone(line):
            names_have_begun = names_have_begun or _has_fleet_below(lines, index)
            if names_have_begun:
                line = _Line(line.row, name=line.attempts[0].typed, attempts=[])
        result.append(line)
    return result


def _is_words_alone(line: _Line) -> bool:
    """Return whether a line holds only words, which are neither a heading nor "absent"."""
    if line.name or len(line.attempts) != 1:
        return False
    text = line.attempts[0].typed
    if not re.fullmatch(r"[^\W\d][^\d]{0,60}", text) or line.says_absent:
        return False
    return not _is_heading(text) and role_of(text) is None


def _has_fleet_below(lines: Sequence[_Line], index: int) -> bool:
    """Return whether a fleet's worth of bare numbers follows a line."""
    count = 0
    for line in lines[index + 1 : index + 1 + _LINES_UNDER_A_NAME]:
        if line.name or _is_words_alone(line):
            break
        count += len(line.attempts)
    return _SMALLEST_FLEET <= count <= _LARGEST_FLEET + 1


def _join_wrapped_lines(lines: Sequence[_Line]) -> list[_Line]:
    """Join each line that goes on from a pupil's line to that one."""
    joined: list[_Line] = []
    previous_row = None
    for line in lines:
        if previous_row and _continues(line, joined[-1], previous_row):
            joined[-1] = joined[-1]._replace(attempts=joined[-1].attempts + line.attempts)
        else:
            joined.append(line)
        previous_row = line.row
    return joined


def _continues(line: _Line, above: _Line, previous_row: Row) -> bool:
    """Return whether a line holds the rest of the ships above it, or "absent" in their place."""
    if line.name or not above.name or line.row.line != previous_row.line + 1:
        return False
    count = len(above.attempts) + len(line.attempts)
    follows_comma = (previous_row.text or "").rstrip().endswith(",")
    max_count = _LARGEST_FLEET + 1 if follows_comma else _LARGEST_FLEET
    if above.attempts and line.has_numbers and count <= max_count:
        return True
    return count == 1 and line.says_absent


def _is_heading(text: str) -> bool:
    """Return whether a text is a total or a title. `Pupil 3` is neither."""
    has_title_words = mentions(text, "title_words") and role_of(text) != Role.NAME
    return is_summary(text) or (has_title_words and not re.fullmatch(r"\w+ \d+", text))


def _line_text(row: Row) -> str:
    """Return a row as typed, or else its only cell, without a number or bullet before it."""
    only_cell = row.filled[0] if len(row.filled) == 1 else ""
    text = (row.text or only_cell).strip()
    mark = LIST_MARK.match(text)
    return text[mark.end() :] if mark and mark.end() < len(text) else text


def _split_row(row: Row) -> _Line:
    """Part a row's name from its numbers: at a colon, between cells, or at the first digit."""
    text = _line_text(row)
    match = _NAME_AND_WORD.fullmatch(text[:200])
    if match and says_absent([match["word"]]):
        return _Line(row, tidy(match["name"]), [read_cell(match["word"])])

    name, *after_colon = _AFTER_A_NAME.split(text, maxsplit=1)
    if after_colon and '"' not in text and re.search(r"[^\d\s]", name) and not is_date(text):
        return _Line(row, tidy(name), read_numbers(after_colon[0]))

    if _is_in_cells(row, text):
        return _split_cells(row)

    before_digits = re.split(r"\d", text, maxsplit=1)[0]
    name = before_digits.rstrip(_BEFORE_A_NUMBER)
    has_digits = before_digits != text
    has_separator = name != before_digits
    if has_digits and has_separator and any(map(str.isalpha, name)):
        return _Line(row, tidy(name), read_numbers(text.removeprefix(before_digits)))
    return _Line(row, None, read_numbers(text))


def _is_in_cells(row: Row, text: str) -> bool:
    """Return whether a row is to be read cell by cell, and not as a typed line."""
    is_from_workbook = row.text is None
    if len(row.filled) > 1:
        return is_from_workbook or bool(_SIGN_OF_COLUMNS.search(text))
    return is_from_workbook and not is_wordy(text)


def _split_cells(row: Row) -> _Line:
    """Take the first run of words among a row's cells for its name."""
    cells = [cell for cell in row.filled if not is_date(cell)]
    if len(cells) > 1 and says_absent([cells[-1]]):
        return _Line(row, " ".join(filter(is_wordy, cells[:-1])), [read_cell(cells[-1])])
    start = next((index for index, cell in enumerate(cells) if is_wordy(cell)), None)
    if start is None:
        return _Line(row, None, [read_cell(cell) for cell in cells])
    before = cells[:start]
    name_cells = list(takewhile(is_wordy, cells[start:]))
    after = cells[start + len(name_cells) :]
    name = " ".join(name_cells)
    if before and not after:  # the name comes last
        ships = before if len(name_cells) == 1 else before[:1]
        return _Line(row, name, [read_cell(cell) for cell in ships])
    # Otherwise, numbers to the left of a name count or register the pupils.
    attempts = [attempt for cell in after if "@" not in cell for attempt in read_cell_numbers(cell)]
    return _Line(row, name.rstrip(" :"), attempts)

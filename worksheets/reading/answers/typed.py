"""The answers on lines without headings: perhaps a name, then numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.basics.text import tidy
from worksheets.games.facts import Attempt
from worksheets.reading.answers.answer import Answer, says_absent
from worksheets.reading.names import LIST_MARK, is_summary, is_wordy, validated_name
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import is_date, read_cell, read_cells, read_several
from worksheets.reading.roles import Role, role_of
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions

_AFTER_A_NAME = re.compile(r"(?<!\d):|:(?!\S)")  # any colon but that of 9:30
_BEFORE_A_NUMBER = " \t\xa0,;|=–-"
# A number gone wrong, such as `3.45` or `1O5`, which is no title even on the first line.
_SLIP = re.compile(r"\s*(?![0-9]{4}[-–/])[-−]?\w?[0-9][\w.,' ]{0,12}")
_LARGEST_FLEET = 5


class _Line(NamedTuple):
    row: Row
    name: str | None
    attempts: list[Attempt]

    @property
    def has_numbers(self) -> bool:
        return any(attempt.digits for attempt in self.attempts)


def typed_answers(rows: Sequence[Row], notes: Notes) -> Iterator[Answer]:
    lines = _with_lone_names([_Line(row, *_name_and_numbers(row)) for row in rows])
    first_with_numbers = next((i for i, line in enumerate(lines) if line.has_numbers), 0)
    heading_name = None  # one that stands alone, over its numbers
    for index, (row, name, attempts) in enumerate(_unwrapped(lines)):
        titled = len(attempts) < 2 and len(rows) > 1 and _is_heading(name or row.filled[0])
        above = index < first_with_numbers and not name and not _SLIP.fullmatch(row.text or "?")
        if says_absent(attempt.typed for attempt in attempts) and (name or heading_name):
            notes.list_in("error.absent", "names", name or heading_name)
        elif titled or above or not (name or attempts):
            notes.skip(row.line)
        else:
            name = validated_name(name, notes.file, row.line) if name else None
            if name:
                heading_name = None if attempts else name
            yield Answer(name or heading_name, attempts, bool(name) and len(attempts) > 2)


def _with_lone_names(lines: Sequence[_Line]) -> list[_Line]:
    """Words alone on a line are a name if a fleet's worth of bare numbers follows any of them."""

    def is_lone(line: _Line) -> bool:
        text = line.attempts[0].typed if len(line.attempts) == 1 and not line.name else ""
        plain = bool(re.fullmatch(r"[^\W\d][^\d]{0,60}", text)) and not says_absent([text])
        return plain and not _is_heading(text) and role_of(text) is None

    def owned(index: int) -> int:
        count = 0
        for line in lines[index + 1 : index + 8]:
            if line.name or is_lone(line):
                break
            count += len(line.attempts)
        return count

    lone = {index for index, line in enumerate(lines) if is_lone(line)}
    owners = [index for index in sorted(lone) if 3 <= owned(index) <= _LARGEST_FLEET + 1]
    return [
        _Line(line.row, line.attempts[0].typed, [])
        if owners and index in lone and index >= owners[0]
        else line
        for index, line in enumerate(lines)
    ]


def _unwrapped(lines: Sequence[_Line]) -> list[_Line]:
    """A pupil's ships may run on to the next line, and a word such as "absent" may stand there."""
    joined: list[_Line] = []
    ends_at, is_open = 0, False
    for line in lines:
        above = joined[-1] if joined and joined[-1].name and not line.name else None
        count = len(above.attempts) + len(line.attempts) if above else 0
        runs_on = line.has_numbers and len(line.attempts) < count <= _LARGEST_FLEET + is_open
        is_note = count == 1 and says_absent(attempt.typed for attempt in line.attempts)
        if above and line.row.line == ends_at + 1 and (runs_on or is_note):
            joined[-1] = above._replace(attempts=above.attempts + line.attempts)
        else:
            joined.append(line)
        ends_at, is_open = line.row.line, (line.row.text or "").rstrip().endswith(",")
    return joined


def _is_heading(text: str) -> bool:
    titled = mentions(text, "title_words") and role_of(text) != Role.NAME
    return is_summary(text) or (titled and not re.fullmatch(r"\w+ \d+", text))


def _name_and_numbers(row: Row) -> tuple[str | None, list[Attempt]]:
    line = (row.text or (row.filled[0] if len(row.filled) == 1 else "")).strip()
    if (mark := LIST_MARK.match(line)) and mark.end() < len(line):
        line = line[mark.end() :]
    if (ending := re.fullmatch(r"(\D+?)[\s,;:(–-]+(\w+)\)?", line[:200])) and says_absent(
        [ending[2]]
    ):
        return tidy(ending[1]), [read_cell(ending[2])]
    name, *rest = _AFTER_A_NAME.split(line, maxsplit=1)
    if rest and '"' not in line and re.search(r"[^\d\s]", name) and not is_date(line):
        return tidy(name), read_several(rest[0])
    is_cell = row.text is None and (len(row.filled) > 1 or not is_wordy(line))
    if is_cell or (len(row.filled) > 1 and re.search(r'[\t;"]|[^\d\s],|^\d+/', line)):
        return _from_cells([cell for cell in row.filled if not is_date(cell)])
    opening = re.split(r"\d", line, maxsplit=1)[0]
    name = opening.rstrip(_BEFORE_A_NUMBER)
    if name != opening != line and any(map(str.isalpha, name)):
        return tidy(name), read_several(line[len(opening) :])
    return None, read_several(line)


def _from_cells(cells: list[str]) -> tuple[str | None, list[Attempt]]:
    """Numbers to the left of a name count or register the pupils."""
    words = [index for index, cell in enumerate(cells) if is_wordy(cell)]
    if len(cells) > 1 and says_absent(cells[-1:]):
        return " ".join(filter(is_wordy, cells[:-1])), [read_cell(cells[-1])]
    if not words or (words[0] == len(cells) - 1 and words[0] > 1):
        name = cells[words[0]] if words else None
        return name, [read_cell(cell) for cell in cells if cell != name]
    end = words[0]
    while end in words:
        end += 1
    if end == len(cells) and words[0]:
        return " ".join(cells[words[0] :]), [read_cell(cells[0])]
    name = " ".join(cells[words[0] : end]).rstrip(" :")
    return name, [n for cell in cells[end:] if "@" not in cell for n in read_cells(cell)]

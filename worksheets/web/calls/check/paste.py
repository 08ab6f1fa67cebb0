"""Read what is pasted into the table of fleets, and say which rows it fills."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple, TypedDict

from worksheets.basics.errors import Message
from worksheets.basics.source import PipedSource, Source
from worksheets.basics.text import tidy
from worksheets.games.numbers.game import NumbersGame
from worksheets.jobs.requests.check import CheckRequest
from worksheets.reading import names
from worksheets.reading.answers import read_answers
from worksheets.reading.answers.answer import Answer, says_absent
from worksheets.reading.headings import find_table
from worksheets.reading.notes import Notes
from worksheets.reading.numerals import bare_digits, is_date, read_numbers
from worksheets.reading.rosters import read_roster
from worksheets.reading.table import TableHints, read_tabs
from worksheets.web.call import Call
from worksheets.web.calls.check.rows import Row, RowFinder, read_rows
from worksheets.web.messages import explain_all

_WORD = re.compile(r"[^\W\d]{2}")
_SHIP = re.compile(r"[0-9]{3}")
_COUNTER = re.compile(r"[0-9]{1,2}[.)]?")


class PastedRow(TypedDict):
    row: int  # which may lie beyond the last
    name: str
    ships: list[str]


class Paste(TypedDict):
    rows: list[PastedRow]
    warnings: list[str]


class _Fleet(NamedTuple):
    name: str
    ships: list[str]


def read_paste(call: Call) -> Paste:
    """A fleet with a name goes to its pupil. Bare ships go where the cursor is."""
    payload = call.payload
    text = payload.get("text", str)
    rows = read_rows(payload)
    start = max(0, payload.get("row", int))
    fleets, warnings = _read_fleets(call, text) if _WORD.search(text) else ([], [])
    if not any(fleet.name for fleet in fleets):
        block = _place_block(_read_block(text), rows, start, max(0, payload.get("ship", int)))
        return {"rows": list(block), "warnings": []}
    return {
        "rows": list(_place_fleets(fleets, rows, start, RowFinder(call, rows))),
        "warnings": explain_all(warnings, call.words),
    }


def _read_fleets(call: Call, text: str) -> tuple[list[_Fleet], Sequence[Message]]:
    """Read a text as a list of answers or, if it has no ships, as a class list."""
    language = call.words.language
    source = PipedSource(call.words("app_check.pasted"), text.encode(errors="replace"))
    call.payload.control_by_file[source.name] = "grid"
    if not _SHIP.search(text):
        roster = read_roster(source, TableHints(language))
        return [_Fleet(pupil.full_name, []) for pupil, _ in roster.enrolled], roster.warnings
    answers = read_answers(source, _hints_for(source, language))
    digits = call.payload.make_request(CheckRequest).digits
    lengths = (NumbersGame(digits) if digits else NumbersGame()).fleet
    fleets = [_Fleet(name, _align(ships, lengths)) for name, ships in _join(answers.rows)]
    return fleets, answers.warnings


def _read_block(text: str) -> list[list[str]]:
    """Return the cells of each line, without headings or a column that only counts the lines.

    The line of a pupil who has no ships stays, or those below it would move up.
    """
    lines = [
        [tidy(cell) for cell in line.split("\t")]
        if "\t" in line
        else [attempt.typed for attempt in read_numbers(line)]
        for line in text.splitlines()
    ]
    lines = [["" if says_absent([cell]) else cell for cell in cells] for cells in lines]
    if lines and _WORD.search("".join(lines[0])) and not any(map(_SHIP.search, lines[0])):
        del lines[0]
    filled = [cells for cells in lines if any(cells)]
    is_counted = all(_COUNTER.fullmatch(cells[0]) and len(cells) > 1 for cells in filled)
    return [cells[1:] for cells in lines] if is_counted else lines


def _place_block(
    block: Sequence[list[str]], rows: Sequence[Row], start: int, first_ship: int
) -> Iterator[PastedRow]:
    for index, cells in enumerate(block, start):
        if not any(cells):
            continue
        row = rows[index] if index < len(rows) else Row(None, "", [])
        ships = row.ships + [""] * (first_ship - len(row.ships))
        ships[first_ship : first_ship + len(cells)] = cells
        yield {"row": index, "name": row.name, "ships": ships}


def _hints_for(source: Source, language: str) -> TableHints:
    """Name the columns of cells that were copied without their headings.

    They would otherwise be read as typed lines, where a name with no ships is hard to tell.
    """
    hints = TableHints(language)
    notes = Notes(source.name)
    (tab,) = read_tabs(source, hints, notes)
    has_cells = all("\t" in (row.text or "") for row in tab.rows if _SHIP.search(row.text or ""))
    if not has_cells or find_table(tab.rows, (), notes, with_ships=True):
        return hints
    width = max(len(row.cells) for row in tab.rows)
    columns = [[row.cell(index) for row in tab.rows if row.cell(index)] for index in range(width)]
    first = next((index for index, cells in enumerate(columns) if _are_names(cells)), width)
    name_count = len(list(takewhile(_are_names, columns[first : first + 2])))
    after_names = ["ship" if _are_ships(cells) else "-" for cells in columns[first + name_count :]]
    if "ship" not in after_names:
        return hints
    # Numbers to the left of the names count or register the pupils.
    name_roles = ["first", "last"] if name_count == 2 else ["name"]
    return TableHints(language, columns=["-"] * first + name_roles + after_names)


def _are_names(cells: Sequence[str]) -> bool:
    wordy = [cell for cell in cells if names.is_wordy(cell) and not names.is_class_name(cell)]
    return 2 * len(wordy) > len(cells)


def _are_ships(cells: Sequence[str]) -> bool:
    return any(_SHIP.search(cell) and not is_date(cell) and "@" not in cell for cell in cells)


def _join(answers: Sequence[Answer]) -> list[_Fleet]:
    """Gather into one fleet the rows of a list that has a number on each."""
    fleets: dict[object, _Fleet] = {}
    for index, answer in enumerate(answers):
        stands_alone = answer.is_whole_fleet or not answer.pupil
        owner = index if stands_alone else (answer.group, answer.pupil)
        fleet = fleets.setdefault(owner, _Fleet(answer.pupil or "", []))
        fleet.ships.extend(attempt.typed for attempt in answer.attempts)
    return list(fleets.values())


def _align(ships: list[str], lengths: Sequence[int]) -> list[str]:
    """Put each ship under the heading of its length, if every one of them has such a place."""
    cells = [""] * len(lengths)
    for ship in ships:
        length = len(bare_digits(ship) or "")
        free = [index for index, cell in enumerate(cells) if not cell and lengths[index] == length]
        if not free:
            return ships
        cells[free[0]] = ship
    return cells


def _place_fleets(
    fleets: Sequence[_Fleet], rows: Sequence[Row], start: int, finder: RowFinder
) -> Iterator[PastedRow]:
    """Give each fleet a row of its own. One that no row can be sure of gets a new row."""
    has_ships = any(any(fleet.ships) for fleet in fleets)
    # Names alone may be for the ships that are there already.
    unnamed = [
        index
        for index, row in enumerate(rows[start:], start)
        if not row.name and not (has_ships and row.has_ships)
    ]
    new_rows = count(len(rows))
    taken: set[int] = set()
    for name, ships in fleets:
        found = [index for index in finder.find_all(name) if index not in taken] if name else []
        free = found or unnamed
        index = free.pop(0) if free else next(new_rows)
        taken.add(index)
        row = rows[index] if index < len(rows) else Row(None, "", [])
        yield {"row": index, "name": name or row.name, "ships": ships if has_ships else row.ships}

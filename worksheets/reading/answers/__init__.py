"""Read pupils' numbers from a spreadsheet, a form's export or typed lines."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.reading.answers.answer import Answer
from worksheets.reading.answers.ship_columns import find_ship_columns, stated_lengths
from worksheets.reading.answers.tabled import read_tabled_answers
from worksheets.reading.answers.typed import read_typed_answers
from worksheets.reading.headings import find_table
from worksheets.reading.notes import Notes
from worksheets.reading.roles import NAME_ROLES
from worksheets.reading.table import TableHints, read_tabs


class Answers(NamedTuple):
    """All that a file of answers holds."""

    rows: list[Answer]
    lengths: list[int]  # of the ships, if the headings give them
    warnings: list[Message]


def read_answers(source: Source, hints: TableHints) -> Answers:
    notes = Notes(source.name)
    tabs = read_tabs(source, hints, notes)
    notes.add_code_page()
    tables = [find_table(tab.rows, hints.columns, notes, with_ships=True) for tab in tabs]
    answers: list[Answer] = []
    fleet_lengths: list[int] = []
    for tab, table in zip(tabs, tables, strict=True):
        if table and len(table.roles) == 1 and table.roles[0] in NAME_ROLES:
            table = None  # a lone "Pupils" over typed lines
        ship_columns = find_ship_columns(table, notes) if table else []
        if table and ship_columns:
            answers += read_tabled_answers(table, ship_columns, tab.name or "", notes)
            lengths = [length for length in stated_lengths(table, ship_columns) if length]
            if len(ship_columns) > 1 and len(lengths) == len(ship_columns):
                fleet_lengths = lengths
        elif len(tabs) > 1 and any(tables):
            notes.add("error.sheet_skipped", name=tab.name)
        elif not table:
            answers += read_typed_answers(tab.rows, notes)
    _validate_has_numbers(answers, source.name)
    return Answers(answers, fleet_lengths, notes.messages())


def _validate_has_numbers(answers: Sequence[Answer], file: str) -> None:
    """Refuse many words and no digit: that is some other list, not a class that got all wrong."""
    texts = [attempt.typed for answer in answers for attempt in answer.attempts]
    if len(texts) != 1 and not any(re.search("[0-9]", text) for text in texts):
        raise InputError("error.no_numbers", file=file)

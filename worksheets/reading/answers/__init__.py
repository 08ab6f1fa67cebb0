"""Pupils' numbers from a spreadsheet, a form's export or typed lines."""

import re
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.reading.answers.answer import Answer
from worksheets.reading.answers.tabled import ship_columns, stated_lengths, tabled_answers
from worksheets.reading.answers.typed import typed_answers
from worksheets.reading.headings import find_table
from worksheets.reading.notes import Notes
from worksheets.reading.roles import NAME_ROLES
from worksheets.reading.table import Hints, read_tabs


class Answers(NamedTuple):
    rows: list[Answer]
    lengths: list[int]  # of the ships, if the headings give them
    warnings: list[Message]


def read_answers(source: Source, hints: Hints) -> Answers:
    notes = Notes(source.name)
    tabs = read_tabs(source, hints, notes)
    notes.say_code_page()
    tables = [find_table(tab.rows, hints.columns, True, notes) for tab in tabs]
    rows: list[Answer] = []
    lengths: list[int] = []
    for tab, table in zip(tabs, tables, strict=True):
        if table and len(table.roles) == 1 and table.roles[0] in NAME_ROLES:
            table = None  # a lone "Pupils" over typed lines
        if table and (ships := ship_columns(table, notes)):
            rows += tabled_answers(table, ships, tab.name or "", notes)
            stated = stated_lengths(table, ships)
            lengths = list(filter(None, stated)) if len(ships) > 1 and all(stated) else lengths
        elif len(tabs) > 1 and any(tables):
            notes.say("error.sheet_skipped", name=tab.name)
        elif not table:
            rows += typed_answers(tab.rows, notes)
    typed = [attempt.typed for answer in rows for attempt in answer.attempts]
    # Many words and no digit are some other list, not a class that got everything wrong.
    if len(typed) != 1 and not any(re.search("[0-9]", text) for text in typed):
        raise InputError("error.no_numbers", file=source.name)
    return Answers(rows, lengths, notes.messages())

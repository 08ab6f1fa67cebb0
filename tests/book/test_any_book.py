"""A book with a year and handouts, damaged or edited elsewhere: a value, or our own error."""

import sqlite3
from contextlib import closing
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.book.teacher import table_bytes
from tests.test_any_input import value_or_our_error
from tests.test_any_returned_input import damaged, flips
from worksheets import BookRequest, MarkRequest, ProgressRequest, Response, Source, WeekRequest, run

GAME_WEEK = 6
ODD_VALUES = ["", "x", 0, 99, -1, 1.5, b"\xff", "round", "2026-09-01", "[]", "[1]"]


@cache
def used_book():
    """It has a former name, a leaver, a pair kept apart, a game, and a sheet with marks."""
    names = ["Léa Roy", "Tom Py", "Noé Do", "Zoé Li", "Max Ba", "Eva Nu", "Sam Lo", "Ava Bo"]
    rows = [["First name", "Surname"], *(name.split() for name in names)]
    roster = Source("list.csv", table_bytes(rows))
    book = Source.read("no such.book")
    year = {"grade": "CM1", "calendar": "fr-B", "year": 2026, "seed": 1, "apart": [("Léa", "Tom")]}
    for options in ({"roster": roster, "week": 1, **year}, {"week": 2}, {"week": GAME_WEEK}):
        week = run(WeekRequest(book=book, **options))
        book = week.book_change.changed_book()
        for copy in week.sheets[:1]:
            row = Response(copy.pupil, copy.sheet.code, ["?", "12", "x"])
            book = run(MarkRequest(inputs=[row], book=book)).book_change.changed_book()
    edits = BookRequest(book=book, rename=[("Tom", "Thomas")], leave=["Noé"])
    return run(edits).book_change.changed_book().data


@cache
def columns():
    with closing(sqlite3.connect(":memory:")) as book:
        book.deserialize(used_book())
        return book.execute(
            "SELECT tables.name, columns.name FROM sqlite_schema AS tables"
            " JOIN pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
            " AND columns.name != 'id'"
        ).fetchall()


def edited(table, column, value):
    with closing(sqlite3.connect(":memory:")) as book:
        book.deserialize(used_book())
        book.execute(f"UPDATE OR IGNORE {table} SET {column} = ?", [value])
        book.commit()
        return book.serialize()


def use(data):
    book = Source("c.book", data)
    requests = [
        BookRequest(book=book, add=["Noé"]),
        ProgressRequest(book=book),
        MarkRequest(book=book, handout=1),
        *(WeekRequest(book=book, week=week) for week in (1, 2, 3, GAME_WEEK)),
    ]
    results = 0
    for request in requests:
        with value_or_our_error():
            bundle = run(request)
            assert bundle.as_json()
            assert not bundle.book_change or bundle.book_change.changed_book().data
            results += 1
    return results == len(requests)


def test_the_sound_book_gives_a_result_for_every_request():
    assert use(used_book())


@pytest.mark.slow
@settings(max_examples=15)
@given(flips)
def test_damaged_books(changes):
    use(damaged(used_book(), changes))


@pytest.mark.slow
@settings(max_examples=25)
@given(st.data(), st.sampled_from(ODD_VALUES))
def test_books_that_were_edited(data, value):
    use(edited(*data.draw(st.sampled_from(columns())), value))


def test_a_table_with_more_than_two_players_is_a_damaged_book():
    assert not use(edited("seats", "table_label", "1"))

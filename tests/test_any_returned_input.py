"""Tables, answers, page codes, books and pictures: a value, or our own error."""

import io
import sqlite3
from contextlib import closing
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.conftest import ROOT
from tests.test_any_input import texts, value_or_our_error
from worksheets import BookRequest, ExercisesRequest, MarkRequest, ProgressRequest, Source, run
from worksheets.exercises.catalogue import TYPES
from worksheets.formats.page_code import page_digits, read_page_code
from worksheets.wording import Wording

RELEASED = ROOT / "tests/released"
BOOK = (RELEASED / "class-1.book").read_bytes()
flips = st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 255)), min_size=1, max_size=6)


def damaged(data, changes):
    data = bytearray(data)
    for at, byte in changes:
        data[at % len(data)] = byte
    return bytes(data)


@cache
def every_type():
    return run(
        ExercisesRequest(types=TYPES, items=1, step=2, seed=1, entry="e.csv", pupils=["Léa"])
    )


@given(texts)
def test_any_answer_gets_a_mark(text):
    for item in every_type().sheets[0].sheet.items:
        assert item.mark(text, Wording()).mark in ("right", "wrong", "blank", "doubt")


@settings(max_examples=40)
@given(st.integers(0, 1000), texts)
def test_entry_tables(at, text):
    table = every_type().files[-1].data.decode().replace(";;", ";ok;", 1)
    at %= len(table)
    with value_or_our_error():
        edited = Source("e.csv", (table[:at] + text + table[at:]).encode(errors="replace"))
        marked = run(MarkRequest(inputs=[edited]))
        assert marked.sheets or marked.waiting or marked.unread


@given(st.sampled_from(["7741", "7742"]), st.text("0123456789", min_size=1, max_size=300))
def test_page_codes(prefix, digits):
    code = read_page_code(prefix + digits)
    assert code is None or page_digits(code) == prefix + digits


def use(data):
    book = Source("c.book", data)
    for request in (ProgressRequest, BookRequest):
        with value_or_our_error():
            assert run(request(book=book)).files[0].data
    with value_or_our_error():
        assert run(ExercisesRequest(book=book, next=True, seed=1)).sheets


@settings(max_examples=30)
@given(flips)
def test_damaged_books(changes):
    use(damaged(BOOK, changes))


@pytest.mark.slow
@settings(max_examples=60)
@given(
    st.sampled_from(
        [
            *(("pupils", column) for column in ("first", "last", "class", "grade", "step")),
            *(("sheets", column) for column in ("code", "day")),
            *(("marks", column) for column in ("type", "skill", "step", "misconception")),
        ]
    ),
    st.sampled_from(["", "x", 0, 99, 1.5, b"\xff", "round"]),
)
def test_books_that_were_edited(place, value):
    with closing(sqlite3.connect(":memory:")) as book:
        book.deserialize(BOOK)
        book.execute("UPDATE {} SET {} = ?".format(*place), [value])
        book.commit()
        use(book.serialize())


@pytest.mark.slow
@settings(max_examples=40)
@given(st.sampled_from(["JPEG", "PNG", "TIFF", "PDF"]), st.sampled_from([1, 90, 300]), flips)
def test_pictures(kind, side, changes):
    with Image.open(RELEASED / "scanned-exercises-1.jpg") as page:
        page.resize((side, 420)).save(stream := io.BytesIO(), kind)
    with value_or_our_error():
        marked = run(MarkRequest(inputs=[Source("a", damaged(stream.getvalue(), changes))]))
        assert marked.unread or marked.sheets

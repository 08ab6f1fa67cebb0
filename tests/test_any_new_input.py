"""Codes, lessons, answers and entry tables, changed a little: a value, or our own error.

Pure noise is refused at the first character, so these start from what we print ourselves.
"""

from base64 import b64decode, b64encode
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

import worksheets
from tests.book.teacher import table_bytes, table_rows
from tests.book.test_any_book import used_book
from tests.test_any_input import texts, value_or_our_error
from tests.test_any_returned_input import damaged, every_type, flips
from worksheets import ExercisesRequest, MarkRequest, SheetsRequest, Source, YearRequest, run
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.paper_names import paper_id_of
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import TYPES
from worksheets.formats.page_code import (
    PAPERS,
    PageCode,
    PupilTag,
    SlotPlace,
    page_digits,
    read_page_code,
)
from worksheets.formats.plan.parse import read_plan
from worksheets.formats.plan.write import plan_toml
from worksheets.marking.marks import mark_item
from worksheets.web.books import pack_book, unpack_book
from worksheets.wording import Wording

digit_changes = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from(b"0123456789")), min_size=1, max_size=2
)


def with_other_digits(digits, changes):
    return damaged(digits.encode(), changes).decode()


def joined(*pieces, most):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=most).map("".join)


@cache
def printed_codes():
    duel = run(SheetsRequest(game="duel", digits=2, decimals=1, seed=1)).as_json()["code"]
    requests = [
        ExercisesRequest(types=["round", "compare"], items=2, crab=True, seed=1),
        ExercisesRequest(grade="CM1", period=2, assessment=True, seed=1),
    ]
    return [duel, *(run(request).sheets[0].sheet.code for request in requests)]


@settings(max_examples=60)
@given(st.data(), digit_changes)
def test_codes_of_duels_and_of_exercises(data, changes):
    digits = data.draw(st.sampled_from(printed_codes())).replace("-", "")
    body = digits[0] + with_other_digits(digits[1:-2], changes)
    code = f"{body}{98 - int(body) * 100 % 97:02}"  # sound check digits, so that it is unpacked
    with value_or_our_error():
        recovered = worksheets.recover(code)
        assert recovered.code.replace("-", "") == code
        assert recovered.as_json()


@given(digit_changes)
def test_page_codes_with_a_pupils_id(changes):
    name = SlotPlace("name", x=30, y=20, width=80, height=10, cells=1, owner=-1)
    boxes = [SlotPlace("digit", 40, 60 + 20 * row, 10, 12, 4, owner=row) for row in range(4)]
    tag = PupilTag(salt=1, name=2, group=3, paper_id=paper_id_of(4))
    page = PageCode(PAPERS[0], "512345678901", tag=tag, places=(name, *boxes))
    assert read_page_code(page_digits(page)) == page
    digits = "7742" + with_other_digits(page_digits(page).removeprefix("7742"), changes)
    code = read_page_code(digits)
    assert code is None or page_digits(code) == digits


PLAN = """format = 3
grade = "CM1"
year = 2026
lang = "en"
seed = 1
lessons = [{{ date = 2026-09-08, week = 2, period = 2, digits = 4, {} }}]
school = [2026-09-01, 2027-07-02]
"""
OPTIONS = [" crab", " falling", " digits=2", " digits=13", " decimals=2", " up_to=2000", " crab=1"]
topics = st.tuples(
    st.sampled_from(TYPES),
    st.sampled_from(["", ":1:2", ":3:1", ":0", ":"]),
    st.just("") | joined(*OPTIONS, most=2),
).map("".join)
odd_values = st.sampled_from(["true", "1", "-1", '""', "[]", '["free 4"]', "{}", '"duel 2+1"'])
contents = st.one_of(
    st.builds('{} = ["{}"]'.format, st.sampled_from(["practice", "check"]), topics),
    st.sampled_from([*Skill, "Rounding", "x"]).map('skill = "{}"'.format),
    joined("duel ", "2", "9", "+1", "+4", "+", most=3).map('game = "{}"'.format),
)
keys = st.sampled_from(["skill", "skipped", "textbook", "diagnostic", "ending", "new", "game"])
extras = st.just("") | st.builds(", {} = {}".format, keys, st.just("true") | odd_values)


@settings(max_examples=60)
@given(contents, extras)
def test_lessons_of_a_plan(content, extra):
    source = Source("plan.toml", PLAN.format(content + extra).encode())
    with value_or_our_error():
        year = run(YearRequest(plan=source))
        assert [lesson["date"] for lesson in year.as_json()["lessons"]] == ["2026-09-08"]
        written = Source("plan.toml", plan_toml(year.plan, Wording()).encode())
        assert read_plan(written).lessons == year.plan.lessons


SIGNS = [*"+-×x*:÷/=≈<>;,.()[]%^ ", "->", "E+", " 000", "½", "²", "０"]
FIGURES = ["0", "1", "5", "10", "100", "2026", "9" * 40]
WORDS = ["mille", "vingt", " et ", "dixièmes", "χιλιάδες", "δέκατα", " και ", "hundred", "point"]
answers = joined(*SIGNS, *FIGURES * 3, *(f" {word} " for word in WORDS), most=10)


@settings(max_examples=60)
@given(st.sampled_from(["", "phone:x ", "phone:✓ ", "scan:? ", "form:_"]), answers, st.data())
def test_any_sum_or_phrase_gets_a_mark_that_a_phone_can_send(prefix, answer, data):
    words = Wording(data.draw(st.sampled_from(LANGUAGES)))
    for question in every_type().sheets[0].sheet.items:
        item = mark_item(question, (prefix + answer).strip(), words)
        assert mark_item(question, item.full_cell, words).mark == item.mark


@cache
def books_table():
    """It has full names and ids at its right, and marks in its first row."""
    request = MarkRequest(book=Source("c.book", used_book()), handout=1)
    (table,) = (file for file in run(request).files if file.ending == ".csv")
    return table.data


CELLS = ["phone:✓", "phone:x 12", "phone:", "scan:_", "absent", "✓", "Léa", "Roy", "#1", "Id"]


@settings(max_examples=30)
@given(st.integers(0, 2), st.integers(-5, 4), st.sampled_from(CELLS) | texts)
def test_names_ids_and_marks_of_a_books_entry_table(row, column, text):
    rows = table_rows(books_table())
    rows[row][column] = text
    book = Source("c.book", used_book())
    with value_or_our_error():
        marked = run(MarkRequest(inputs=[Source("e.csv", table_bytes(rows))], book=book))
        assert marked.sheets or marked.waiting or marked.unread
        assert not marked.book_change or marked.book_change.changed_book().data


@settings(max_examples=50)
@given(flips, st.integers(0, 8))
def test_books_that_a_browser_kept(changes, lost):
    packed = b64decode(pack_book(used_book()))
    spoilt = damaged(packed, changes) if not lost else packed[: -lost * 50]
    with value_or_our_error():
        assert unpack_book(b64encode(spoilt).decode()) == used_book()

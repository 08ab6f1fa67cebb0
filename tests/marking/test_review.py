"""The review of answers, and the table that takes marks from one copy of a book to another."""

import json
import shutil
from base64 import b64decode
from pathlib import Path

import pytest

from tests.marking.scanned import codes_in, key_of, questions_of, scan_into
from tests.pages import texts
from tests.web.marking import LEA, TOM, ZOE, begin_class, hand_out, saved, saved_sheet
from worksheets.basics.source import Source
from worksheets.exercises.responses import Mark
from worksheets.formats.book import open_book
from worksheets.marking.marks import MarkSource, mark_item
from worksheets.web.api import Api
from worksheets.web.books import pack_book, unpack_book
from worksheets.wording import Wording

COMPUTER, PHONE = Path("computer.book"), Path("phone.book")


def call(book, name, handout=1, **body):
    kept = {"packed": pack_book(book.read_bytes()), "mayChange": True}
    body |= {"call": f"marking/{name}", "handout": handout, "book": kept, "usesBook": True}
    answer = json.loads(Api().answer(json.dumps(body)))
    assert "error" not in answer
    book.write_bytes(unpack_book(answer["book"]["after"]))
    return answer


def edit(book, pupil, item, value, kind="review"):
    (row,) = [row for row in call(book, "grid")["grid"]["rows"] if row["pupil"] == pupil]
    change = {"handout": 1, "sheet": row["id"], "kind": kind, "item": item, "value": value}
    call(book, "edit", edits=[change])


def send(cli):
    table = call(PHONE, "send")
    Path("sent.csv").write_bytes(b64decode(table["data"]))
    done = cli("mark sent.csv --lang en --book", COMPUTER)
    assert done.code == 0, done.err
    return done


@pytest.fixture
def code(cli):
    begin_class(cli, COMPUTER)
    hand_out(cli, COMPUTER)
    shutil.copy(COMPUTER, PHONE)
    return codes_in(COMPUTER)[LEA]


def test_confirming_keeps_the_reading_and_its_mistake_and_drops_the_picture(code):
    question = questions_of(code)[0]
    mistake, answer = next(iter(question.mistakes.items()))
    usual = question.format_wrong_answer(answer, Wording())
    scan_into(PHONE, {LEA: {0: f"? {usual}", 1: "x 7", 2: f"? {key_of(code, 2)}", 3: "-"}})
    assert set(saved_sheet(PHONE, LEA).pictures) == {0, 1, 2, 3}
    review = call(PHONE, "grid")["grid"]["review"]
    suggested = [group["suggested"] for question in review for group in question["groups"]]
    assert suggested == ["wrong", "wrong", "right", "blank"]

    for item, mark in enumerate(["wrong", "right", "wrong"]):
        edit(PHONE, LEA, item, mark)
    scan_into(PHONE, {LEA: {0: "-", 1: "x 7", 3: "-"}})
    sheet = saved_sheet(PHONE, LEA)
    assert [item[1:4] for item in sheet.items[:3]] == [
        (usual, "wrong", mistake),
        (None, "right", None),
        (None, "wrong", None),
    ]
    assert set(sheet.pictures) == {3}


def test_a_review_that_comes_late_changes_nothing(code):
    scan_into(PHONE, {LEA: {0: "x 7"}})
    edit(PHONE, LEA, 0, "right", kind="mark")
    edit(PHONE, LEA, 0, "wrong")
    edit(PHONE, TOM, 0, "wrong")
    assert saved(PHONE) == {LEA: "++++++", TOM: "out", ZOE: "out"}


def test_a_pupil_cannot_write_the_teacher_s_mark_on_a_form(code):
    item = mark_item(questions_of(code)[0], "teacher:✓", Wording(), MarkSource.FORM)
    assert (item.mark, item.source) == (Mark.DOUBT, MarkSource.FORM)


def test_the_report_lists_pictures_by_question_with_like_readings_together(cli, code):
    scan_into(PHONE, {LEA: {0: "x 7", 1: "-"}, TOM: {0: "x 8"}, ZOE: {0: "? 7"}})
    assert cli("mark --handout 1 --lang en -o report.pdf --book", PHONE).code == 0
    text = texts(Path("report.pdf").read_bytes())[0].partition("For you to look at")[2]
    parts = ["“7”", "Léa, 1a", "Zoé, 1a", "in doubt", "“8”", "Tom, 1a", "as blank", "Léa, 1b"]
    assert sorted(parts, key=text.index) == parts


def test_sent_marks_arrive_as_they_are_in_parts_and_only_once(cli, code):
    scan_into(PHONE, {LEA: {0: "x 3.45", 1: "x 7", 2: "? 8", 3: "-", 5: "_"}})
    edit(PHONE, LEA, 0, "wrong")
    send(cli)
    assert saved(COMPUTER) == {LEA: "xx?-+_", TOM: "out", ZOE: "out"}
    arrived = saved_sheet(COMPUTER, LEA).items
    assert (arrived[0].source, arrived[0].written) == (MarkSource.PHONE, "3.45")
    assert arrived[1:] == saved_sheet(PHONE, LEA).items[1:]
    review = call(COMPUTER, "grid")["grid"]["review"]
    assert [question["groups"][0]["suggested"] for question in review] == ["wrong", None, "blank"]

    scan_into(PHONE, {TOM: {}})
    edit(PHONE, LEA, 2, "right")
    edit(PHONE, LEA, 0, "blank", kind="mark")
    edit(PHONE, ZOE, 0, "", kind="absent")
    send(cli)
    before = COMPUTER.read_bytes()
    send(cli)
    assert COMPUTER.read_bytes()[100:] == before[100:]
    assert saved(COMPUTER) == {LEA: "-x+-+_", TOM: "++++++", ZOE: "absent"}
    scan_into(COMPUTER, {LEA: {2: "x 8"}})
    assert saved(COMPUTER)[LEA] == "-+++++"


def test_nothing_that_is_sent_replaces_a_mark_given_on_the_computer(cli, code):
    scan_into(PHONE, {LEA: {1: "x 7", 2: "? 8", 3: "x 9", 5: "_"}})
    edit(PHONE, LEA, 3, "wrong")
    edit(COMPUTER, LEA, 0, "wrong", kind="mark")
    warnings = send(cli).err
    assert saved(COMPUTER)[LEA] == "x+++++"
    assert "Léa, 1d: the phone sent another mark" in warnings


def test_a_later_handout_of_different_sheets_comes_back_to_renamed_pupils(cli):
    begin_class(cli, COMPUTER)
    shutil.copy(COMPUTER, PHONE)
    hand_out(cli, COMPUTER, "--type round --items 3 --seed 7 --lang en --versions each")
    cli("book --rename Tom,Thomas --add Tom", COMPUTER)
    cli("book --rename Léa,Leïla", PHONE)
    for pupil, faults in {LEA: {0: "x 7"}, TOM: {1: "-"}, ZOE: {}}.items():
        scan_into(PHONE, {pupil: faults}, codes_in(COMPUTER))  # as the camera brings them
    send(cli)
    assert saved(COMPUTER) == saved(PHONE) == {LEA: "x++", TOM: "+-+", ZOE: "+++"}
    with open_book(Source.read(COMPUTER)) as book:
        assert (len(book.handouts.all()), len(book.pupils.all())) == (1, 4)

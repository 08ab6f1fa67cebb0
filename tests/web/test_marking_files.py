"""Marking from dropped scans, photos and tables."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pages import texts
from tests.scans.pile import filled, picture
from tests.web.marking import LEA, TOM, ZOE, begin_class, entries, hand_out, saved, shown
from tests.web.test_access import faults_of
from tests.web.test_marking import has_pictures
from worksheets import ExercisesRequest, run, save_book
from worksheets.basics.source import Source
from worksheets.formats.spreadsheet import csv_bytes

WITH_DOUBTS = {"types": ["round", "digits-to-words"], "items": 2}  # since words are never read


def scan(name="page", **options):
    """Print scannable sheets, and return a photo of each page, filled in rightly."""
    bundle = run(ExercisesRequest(scannable=True, seed=1, **options))
    if "book" in options:
        save_book(bundle)
    paths = []
    for number, page in enumerate(filled(bundle)):
        paths.append(Path(f"{name}{number}.jpg"))
        picture(page).rotate(90, expand=True).save(paths[-1])
    return paths


def drop(app, *paths):
    with app.page.expect_request(lambda request: "marking/" in (request.post_data or "")):
        app.drop("files", *paths)
    return app.settled()


def press(app, *keys):
    """Press keys in the review, which takes none until its answers have been in view a moment."""
    for key in keys:
        expect(app["confirm-question"]).to_be_enabled()
        app.page.keyboard.press(key)
    return app.settled()


@pytest.fixture
def the_class(cli, book):
    begin_class(cli, book)
    return book


def test_doubts_are_kept_with_their_pictures_and_each_is_settled_by_one_key(app, the_class):
    lea, tom, _ = scan(book=Source.read(the_class), **WITH_DOUBTS)
    drop(app.open("mark"), tom, lea).shows("pile-report", "No marked sheet: Zoé")
    assert saved(the_class) == {LEA: "++??", TOM: "++??", ZOE: "out"}
    press(app, "2")
    assert has_pictures(app.download("report-pdf")[1])

    app.reload().shows("review", "(3)")
    assert app.page.locator("#review .writing").is_visible()
    assert not faults_of(app)
    for key in ({"key": "&", "code": "Digit1"}, {"key": "1", "repeat": True}):
        expect(app["confirm-question"]).to_be_enabled()
        app["review"].dispatch_event("keydown", key)
    press(app, "3").reload()
    assert saved(the_class) == {LEA: "++x-", TOM: "+++?", ZOE: "out"}

    drop(app, lea)
    assert shown(app, LEA) == "++x-"


def test_a_missing_page_is_reported_until_it_comes(app, the_class):
    first, second, *_ = scan(book=Source.read(the_class), types=["compare"], items=60)
    drop(app.open("mark"), first).reload().shows("lack-page", "Léa")
    app.shows("pile-report", "No marked sheet: Tom, Zoé")
    app.click("mark-1-0")
    assert saved(the_class)[LEA].startswith("x")
    assert saved(the_class)[LEA].endswith("_")
    drop(app, second)
    assert "_" not in saved(the_class)[LEA]
    assert not app["lack-page"].count()


def test_a_sheet_without_a_name_waits_for_one(app, the_class):
    (master,) = scan(**WITH_DOUBTS)
    drop(drop(app.open("mark"), master), master).reload().shows("unnamed", "(1)")
    assert app.page.locator("#unnamed .writing").is_visible()
    assert not faults_of(app)

    def give_to(pupil):
        app["name-0-to"].select_option(str(pupil))
        app.click("name-0")

    give_to(TOM)
    assert not app["unnamed"].count()
    app.click("undo-change")
    give_to(ZOE)
    assert not app.reload()["unnamed"].count()
    assert saved(the_class) == {ZOE: "++??"}
    assert app.page.locator("#review .writing").is_visible()


def test_a_table_finds_renamed_pupils_by_their_ids(app, the_class, cli):
    hand_out(cli, the_class, "--type round --items 3 --seed 7 --entry table.csv")
    lines = Path("table.csv").read_text("utf-8-sig").splitlines()
    headings, lea, tom, zoe = [line.split(";") for line in lines]
    tom[2:5] = "y", "", "x"
    zoe[2] = "absent"
    Path("table.csv").write_bytes(csv_bytes([headings, lea, tom, zoe]))
    cli("book --rename Tom,Thomas --add Tom", the_class)
    drop(app.open("mark"), "table.csv").shows("notice", "Rounding: 1 marked, Zoé absent")
    assert saved(the_class) == {LEA: "out", TOM: "+x+", ZOE: "absent"}


def test_the_names_of_another_class_never_join(app, the_class, cli):
    hand_out(cli, the_class)
    before = the_class.read_bytes()
    code = entries(the_class)[TOM].code
    Path("theirs.csv").write_text(f"Name,Code,Marked\nTom,{code},y,x\nOmar,{code},y\n")
    drop(app.open("mark"), "theirs.csv").reload().shows("pile-report", "“Omar” is not in the class")
    (theirs,) = scan(pupils=["Omar"], **WITH_DOUBTS)
    drop(app, theirs).click("discard-0").answer()
    assert the_class.read_bytes() == before


def scans_are_read(app):
    """With no class, so that it holds wherever the app runs."""
    (tom,) = scan(pupils=["Tom"], **WITH_DOUBTS)
    app.open("mark").drop("files", tom)
    app.shows("loose-marks", "2–4 / 4")
    assert app.reload().page.locator("#review .writing").is_visible()
    assert not faults_of(app)
    press(app, "1").shows("loose-marks", "3–4 / 4")
    app.click("undo-review").shows("loose-marks", "2–4 / 4")
    press(app, "2", "Enter").reload().shows("loose-marks", "3 / 4")
    assert not app["review"].count()
    assert has_pictures(app.download("report-pdf")[1])


def test_with_no_class_files_still_make_a_report(app, book):
    scans_are_read(app)
    code = run(ExercisesRequest(types=["round"], items=3, seed=1)).sheets[0].sheet.code
    Path("table.csv").write_text(f"Name,Code,Marked\nOmar,{code},y,x\n")
    drop(app, "table.csv").shows("loose-marks", "Omar")
    assert "Omar" in texts(app.download("report-pdf")[1])[0]
    assert not book.exists()
    app.click("clear").answer().click("to-setup")
    assert "#setup" in app.page.url

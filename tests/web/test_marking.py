"""Marking, the class book, progress and scans in the app."""

from pathlib import Path

import pypdfium2 as pdfium

from tests.scans.pile import filled, picture, ships
from tests.web.test_access import faults_of
from worksheets import ExercisesRequest, SheetsRequest, run

SHEETS = "lang=en&seed=7&exercises.types=round&exercises.items=6"


def with_names(app, settings=SHEETS):
    Path("class.csv").write_text("First name\nLéa\nTom\n", encoding="utf-8")
    app.open("class", settings).drop("roster", "class.csv")
    app.page.wait_for_selector("#first-0")
    return app


def would_warn(app):
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    return app.page.evaluate(leaving)


def saved(app, button):
    Path("c.book").write_bytes(app.download(button)[1])


def test_from_the_sheets_to_the_next_ones(app, cli, printed):
    with_names(app).go("exercises")["mark-these"].click()
    app["mark-0-1"].click()
    for key in ("ArrowLeft", "1", "ArrowRight", "ArrowRight", "-", "ArrowRight", "x"):
        app.page.keyboard.press(key)
    app["marked-1"].check()
    app.shows("missed", "1 × ")
    assert not faults_of(app)
    assert would_warn(app)
    saved(app, "keep-marks")
    assert not would_warn(app)
    lea, tom = cli("progress c.book --json").json["pupils"]
    assert [pupil["skills"]["round"]["right"] for pupil in (lea, tom)] == [2, 6]
    assert sum(lea["misconceptions"].values()) == 1

    assert app.go("progress").download()[1] == printed("progress c.book")
    assert app.choose(pupil="Tom").download()[1] == printed("progress c.book --pupil Tom")
    assert "Tom" not in app.page.url
    app["next-sheets"].click()
    line = "exercises --book c.book --next --seed 7 --type round --items 6"
    assert app.settled().download()[1] == printed(line)

    app.go("mark").go("book")["first-1"].fill("Thomas")
    app["new-first"].fill("Zoé")
    app["add-pupil"].click()
    app.page.on("dialog", lambda dialog: dialog.accept())
    app["first-2"].wait_for()
    assert not faults_of(app)
    app["erase-0"].click()
    app["first-2"].wait_for(state="detached")
    assert would_warn(app)
    saved(app, "save-book")
    pupils = cli("progress c.book --json").json["pupils"]
    assert [(pupil["pupil"], len(pupil["skills"])) for pupil in pupils] == [
        ("Thomas", 1),
        ("Zoé", 0),
    ]


def test_a_code_a_week_and_what_is_no_book(app):
    code = run(ExercisesRequest(seed=1)).sheets[0].sheet.code
    with_names(app, "lang=en&seed=7&year.year=2026&year.calendar=gr").go("mark").choose(code=code)
    app["from-code"].click()
    app.shows("marks", "Tom")
    app.drop("book", "class.csv")
    assert "class book" in app.problem_beside("book")
    app.go("year")["day-2026-09-22"].click()
    app.settled()["mark-these"].click()
    app.shows("marks", "Léa")


def has_pictures(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return any(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])) for page in document)


def scans_are_read(app):
    request = ExercisesRequest(
        types=["round", "digits-to-words"], items=2, pupils=["Tom"], scannable=True, seed=1
    )
    picture(next(filled(run(request)))).rotate(90, expand=True).save("tom.jpg")
    with_names(app).go("mark").drop("files", "tom.jpg")
    app.shows("marks", "Tom")
    assert app.settled().page.locator(".writing").count() >= 2
    assert not faults_of(app)
    while app["settle-right"].count():
        app.page.keyboard.press("2")
    assert app["marks"].inner_text().count("✗") >= 2
    assert has_pictures(app.download("report-pdf")[1])

    master = run(SheetsRequest(scannable=True, digits=4))
    picture(next(filled(master, ships("2301", "5034", "310", "105")))).save("fleet.png")
    app.go("number").go("fleets").drop("files", "fleet.png")
    app["whose-0"].fill("Léa")
    app["whose-0"].press("Tab")
    app.shows("findings", "Léa")
    assert app.settled()["ship-0-1"].input_value() == "5034"
    assert has_pictures(app.download("report-pdf")[1])
    app["ship-0-1"].fill("5014")
    app["ship-0-1"].press("Enter")
    app.shows("findings", "4/4")


def test_scans_are_read_and_each_doubt_is_settled_by_one_key(app):
    scans_are_read(app)

"""A whole class's fleets: typed, pasted, scanned or in files, with a class book and without."""

from pathlib import Path

import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.scans.pile import filled, picture, ships
from worksheets import SheetsRequest, run
from worksheets.basics.source import Source

GOOD = ["8570917", "680491", "91086", "9018", "710"]
BAD = ["8570917", "680491", "91086", "4715", "710"]
BLANK = [""] * 5


def lines(*rows):
    return "".join("\t".join(row) + "\n" for row in rows)


FLEETS = lines(["Ann", *GOOD], ["Bob", *BAD])


def table(app):
    """The name and the ships of each row, but for the spare one."""
    read = """rows => rows.map(row => [...row.querySelectorAll("th, input")]
        .map(cell => cell.value ?? cell.firstChild.textContent))"""
    return app.settled().page.locator("#fleet tbody tr").evaluate_all(read)[:-1]


def ships_of(app, name):
    (ships,) = (ships for shown, *ships in table(app) if shown == name)
    return ships


def paste(app, cell, text):
    before = table(app)
    app.paste(cell, text)
    for _ in range(100):
        if table(app) != before:
            return
        app.page.wait_for_timeout(50)
    pytest.fail("the paste changed nothing")


def test_a_paste_from_a_spreadsheet_fills_the_grid(app, printed):
    app.open("fleets").paste("fleet-0-0", FLEETS)
    app.shows("findings", "Bob")
    assert app.reload().page.locator("input.faulty").input_value() == "4715"
    Path("fleets.tsv").write_text(FLEETS, encoding="utf-8")
    assert app.download("report-pdf")[1] == printed("check fleets.tsv")
    app["fleet-1-4"].fill("4710")
    assert not app.settled().page.locator("input.faulty").count()


def test_dropped_answers_give_the_commands_table(app, printed, samples):
    answers = samples / "answers/reponses.xlsx"
    app.open("fleets").drop("files", answers)
    assert app.download("report-csv")[1] == printed("check", answers, to="out.csv")
    assert app.reload().download("report-csv")[1] == printed("check", answers, to="out.csv")


def test_numbers_and_two_name_columns_shift_nothing(app):
    rows = [["1", "Roy", "Zoé", *BLANK], ["2", "Roy", "Ann", *GOOD], ["3", "Day", "Bob", *BAD]]
    expected = [["Roy Zoé", *BLANK], ["Roy Ann", *GOOD], ["Day Bob", *BAD]]
    paste(app.open("fleets"), "fleet-0-0", lines(*rows))
    assert table(app.reload()) == expected
    app.shows("findings", "1 of 3")
    app.shows("no-ships", "Roy Zoé")
    assert b"Roy Zo" in app.download("report-csv")[1]

    app.click("clear").answer("cancel")
    assert table(app) == expected
    assert table(app.click("clear").answer().reload()) == []


def test_every_cell_that_is_judged_is_shown(app):
    paste(app.open("fleets"), "fleet-0-0", lines(["Ann", *GOOD, "510"]))
    assert app.reload().page.locator("input.faulty").input_value() == "510"
    app["fleet-0-6"].fill("")
    app.shows("findings", "1 of 1")
    assert ships_of(app.choose(digits=3), "Ann") == GOOD


def test_names_and_ships_may_be_pasted_one_after_the_other(app):
    paste(app.open("fleets"), "fleet-0-0", "Ann\nZoé\nBob\n")
    paste(app, "fleet-0-1", lines(GOOD, BLANK, BAD))
    assert table(app.reload()) == [["Ann", *GOOD], ["Zoé", *BLANK], ["Bob", *BAD]]
    app["fleet-0-1"].press("Enter")
    expect(app["fleet-1-1"]).to_be_focused()


@pytest.mark.parametrize("width", [360, 1024])
def test_the_last_pupils_fault_is_told_above_the_fold(tab, served, width):
    rows = [[f"Pupil {letter}", *GOOD] for letter in "abcdefghijklmnopqrstuvwx"]
    app = tab(served, width).open("fleets")
    paste(app, "fleet-0-0", lines(*rows, ["Zoé", *BAD]))
    app.reload().page.evaluate("scrollTo(0, 0)")
    app.shows("offenders", "Zoé")
    expect(app["offenders"]).to_be_in_viewport(ratio=1)


def test_a_fleet_stays_with_its_pupil_and_its_class(app, cm1, cli):
    app.on("2026-09-02").open("fleets")
    size = len(table(app))
    paste(app, "fleet-0-1", lines(["Tom", *BAD], ["Jade", *GOOD], ["Tomm", *GOOD]))
    app["option-absent"].select_option(label="Noé")
    app.shows("findings", f"2 of {size}")
    assert "Noé" not in app["no-ships"].inner_text()

    app.shows("strangers", "Tomm")
    app[f"whose-{size}"].select_option(label="Tom")
    assert ships_of(app.answer("cancel"), "Tom") == BAD
    app[f"whose-{size}"].select_option(label="Hugo")
    assert ships_of(app.reload(), "Hugo") == GOOD
    assert len(table(app)) == size

    Path("other.csv").write_text("first name,class\nTom,Blue\nZoé,Blue\n", encoding="utf-8")
    assert cli("book --rename Tom,Thomas --leave Jade", cm1).code == 0
    assert cli("book --roster other.csv --class Blue", cm1).code == 0
    assert ships_of(app.on("2026-09-16").reload(), "Thomas") == BAD
    app.shows("entry", "from an earlier day")
    app["class-switch"].select_option(label="Blue")
    expect(app.page.locator("#fleet tbody tr")).to_have_count(3)
    assert table(app) == [["Tom", *BLANK], ["Zoé", *BLANK]]


def test_a_pupil_whose_fleet_is_in_a_file_does_not_lack_one(app, cm1):
    Path("answers.tsv").write_text(lines(["Tom", *GOOD]), encoding="utf-8")
    size = len(table(app.open("fleets")))
    app.drop("files", "answers.tsv")
    app.shows("findings", f"1 of {size}")
    assert "Tom" not in app["no-ships"].inner_text()


def test_a_filled_form_stays_a_file(app, printed):
    form = ROOT / "tests/released/filled-1.pdf"
    app.open("fleets").drop("files", form)
    assert app.download("report-csv")[1] == printed("check", form, to="out.csv")


def has_pictures(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return any(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])) for page in document)


def scanned_fleets_are_read(app):
    """Reads a sheet with no name, where there is no class."""
    master = run(SheetsRequest(scannable=True, digits=4))
    picture(next(filled(master, ships("2301", "5034", "310", "105")))).save("fleet.png")
    app.go("number").go("fleets").drop("files", "fleet.png")
    app["whose-0"].fill("Léa")
    app.reload().shows("findings", "Léa")
    assert app["ship-0-1"].input_value() == "5034"
    assert has_pictures(app.download("report-pdf")[1])
    app["ship-0-1"].fill("5014")
    app["ship-0-1"].press("Enter")
    app.shows("ready", "Léa")


def test_a_scanned_fleet_is_named_and_corrected(app):
    scanned_fleets_are_read(app.open("number"))
    assert not app.click("remove-scans")["findings"].count()


def test_a_scan_finds_its_pupil_through_the_book(app, cm1, cli):
    sheets = run(SheetsRequest(scannable=True, digits=4, pairs=True, book=Source.read(cm1), seed=1))
    picture(next(filled(sheets, ships("2301", "5034", "310", "105")))).save("fleet.png")
    name = cli("check fleet.png --json --book", cm1).json["entries"][0]["pupil"]
    assert cli("book --rename", f"{name},Newname", cm1).code == 0
    app.open("fleets").drop("files", "fleet.png")
    app.shows("offenders", "Newname")
    row = app.reload().page.locator("#fleet tr[data-pupil]", has_text="Newname")
    assert "5034" in row.inner_text()

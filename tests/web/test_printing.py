"""Games, exercises and keys through `serve`: what is downloaded is what the command writes."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from tests import pages
from tests.conftest import ROOT

NAMES = "Léa\nNoé\nΆννα\nΒασίλης\n<b>Zoé</b> {{ 7*7 }}\n"
CODE = r"\d{4}(-\d+)+"
GRADES = ("CE1", "CM2")
OF_GRADE = "exercises --lang en --period 2 --seed 7 --grade"
WITHOUT_PDF_VIEWER = "Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })"


@pytest.mark.parametrize(
    ("locale", "lang", "name"),
    [
        ("el-GR", "el", "Αριθμοναυμαχία"),
        ("fr-CA", "fr", "Bataille-navale"),
        ("de", "en", "Number"),
    ],
)
def test_it_opens_on_a_finished_sheet_in_the_browsers_language(
    tab, served, printed, locale, lang, name
):
    app = tab(served, locale=locale)
    app.page.goto(served)
    app.settled()
    assert app["preview"].evaluate("image => image.naturalWidth") > 400
    seed = re.search(r"seed=(\d+)", app.page.url)[1]
    saved_as, data = app.download()
    assert saved_as.startswith(name)
    assert data == printed(f"sheets --lang {lang} --seed {seed}")
    assert app.reload().download()[1] == data
    assert app.lasting_storage() == []


def test_a_class_set_bears_the_names_and_the_address_does_not(app, book, printed):
    app.open("setup").paste("option-names", NAMES)
    app.shows("understood", "Pupils found: 5")
    app.choose(computer="own").click("create-class").go("game").choose(dealt=True, digits=5)
    data = app.download()[1]
    assert data == printed("sheets --dealt --digits 5 --seed 7 --book", book)
    assert "<b>Zoé</b>" in "".join(pages.texts(data))
    assert app.download("download-key")[1] == Path("out-key.pdf").read_bytes()
    assert app.settled()["paper"].inner_text() == f"Sheets of paper: {len(pages.texts(data))}"
    assert "Zoé" not in app.page.url


def test_folded_options_reach_the_pdf_and_the_count_of_paper(app, printed):
    app.open("game").unfold()
    app.choose(game="classic", who="count", pupils=6, duplex=True, paper="letter", title="<i>6B")
    expected = printed(
        "sheets --game classic --pupils 6 --duplex --paper letter --title <i>6B --seed 7"
    )
    assert app.download()[1] == expected
    app.shows("paper", f": {len(pages.texts(expected)) // 2}")


def test_a_file_for_each_pupil_comes_as_a_zip(app, printed):
    app.open("game").unfold()
    app.choose(who="count", pupils=3, fillable=True, split=True)
    archive = zipfile.ZipFile(io.BytesIO(app.download()[1]))
    folder = printed("sheets --pupils 3 --fillable --split --seed 7", to="out")
    assert sorted(map(archive.read, archive.namelist())) == sorted(
        file.read_bytes() for file in (*folder.glob("*.pdf"), Path("out-teacher.pdf"))
    )


def test_exercises_by_their_pictures_and_their_key_from_the_code(app, printed):
    app.open("exercises", "lang=fr&seed=7&exercises.types=compare")
    app.unfold("types")["type-order"].check()
    app.choose(digits=5, step=2)
    line = "exercises --lang fr --type compare --type order --digits 5 --step 2 --seed 7"
    sheet = app.download()[1]
    assert sheet == printed(line)
    assert app.download("download-key")[1] == Path("out-key.pdf").read_bytes()
    app.page.wait_for_selector("img[data-type=order][src]")

    before = app["preview"].get_attribute("src")
    assert app.choose(side="key")["preview"].get_attribute("src") != before

    code = re.search(CODE, pages.texts(sheet)[0])[0]
    app.go("number").go("key").choose(code=code)
    assert app.download()[1] == printed(f"key {code}")


def test_print_hands_the_same_pdf_to_the_browser(app, printed):
    app.page.add_init_script(WITHOUT_PDF_VIEWER)
    assert app.open("game").download("print")[1] == printed("sheets --seed 7")


def test_an_error_stands_beside_its_control_and_loses_nothing(app):
    app.open("game").unfold()
    app.choose(title="Mine", who="count", pupils="many")
    assert "“For whom?”" in app.problem_beside("pupils")
    assert "--" not in app.problem_beside("pupils")
    assert (app["option-pupils"].input_value(), app["option-title"].input_value()) == (
        "many",
        "Mine",
    )
    assert not app.choose(pupils=4).page.locator(".problem").count()


def test_reload_back_and_a_link_keep_the_settings(app, tab):
    expected = app.open("game").choose(digits=4, dealt=True).download()[1]
    app.go("exercises").page.go_back()
    app.page.reload()
    assert app.settled().download()[1] == expected
    colleague = tab(app.url, locale="fr")
    colleague.page.goto(app.page.url)
    assert colleague.settled().download()[1] == expected


def test_long_work_shows_progress_and_can_be_cancelled(app):
    app.open("game", "lang=en&seed=7&pupils=10000&sheets.dealt=1")
    app["download"].click()
    app.page.wait_for_selector("progress[value]")
    app.page.get_by_role("button", name="Cancel").click()
    app.shows("screen", "Cancelled.")
    assert len(pages.texts(app.choose(pupils=2).download()[1])) < 5


def test_a_teachers_own_phrases_are_used(app, printed):
    folder = ROOT / "tests/released/wording-1"
    app.open("game", "lang=el&seed=7").unfold()
    app.drop("wording", *folder.rglob("*.toml"))
    app.shows("choices", ".toml")
    expected = printed("sheets --lang el --seed 7 --wording", folder)
    assert app.settled().download()[1] == expected != printed("sheets --lang el --seed 7")


def test_the_lesson_card_the_slides_and_an_absence(app, cm1, printed):
    app.open("game").choose(period=2, lesson=True, absent="Noé")
    line = "sheets --seed 7 --period 2 --lesson --absent Noé --book"
    assert app.download()[1] == printed(line, cm1)
    for side in ("lesson", "slides"):
        assert app.choose(side=side).download()[1] == Path(f"out-{side}.pdf").read_bytes()
    assert "BERTIN" not in app.page.url


def test_on_the_keys_tab_print_and_download_both_give_the_key(app, printed):
    app.page.add_init_script(WITHOUT_PDF_VIEWER)
    app.open("exercises").choose(side="key")
    printed("exercises --seed 7")
    assert app.download("print")[1] == app.download()[1] == Path("out-key.pdf").read_bytes()
    app.shows("what", "Key")


@pytest.fixture
def two_grades(book, cli):
    Path("c.csv").write_text("Prénom;Niveau\nLéa;CE1\nTom;CM2\nZoé;CE1\nMax;CM2\n", "utf-8")
    assert cli("book", book, "--roster", "c.csv").code == 0


def codes_in(pdf):
    return [re.search(CODE, text)[0] for text in pages.texts(pdf)]


def test_a_chosen_grade_holds_for_pupils_who_have_their_own(app, two_grades, printed):
    own = codes_in(app.open("exercises").choose(period=2).download()[1])
    assert own[0] != own[1]
    chosen = codes_in(app.choose(grade="CM1").reload().download()[1])
    assert chosen == 4 * codes_in(printed(f"{OF_GRADE} CM1"))


def test_one_to_photocopy_gives_a_master_for_each_grade(app, two_grades, printed):
    app.open("exercises").choose(who="master", period=2)
    for_each = [printed(f"{OF_GRADE} {grade}") for grade in GRADES]
    assert codes_in(app.download()[1]) == [code for pdf in for_each for code in codes_in(pdf)]

    app.go("game").choose(period=2, game="numbers")
    for_each = [
        printed("sheets --lang en --game numbers --period 2 --grade", grade) for grade in GRADES
    ]
    assert pages.texts(app.download()[1]) == [text for pdf in for_each for text in pages.texts(pdf)]


def test_where_a_link_cannot_work_a_colleague_gets_a_file_without_names(app, two_grades):
    hers = app.open("exercises").download()[1]
    shared = app.download("share")[1]
    assert codes_in(shared) == codes_in(hers)[:2]
    assert "Léa" in "".join(pages.texts(hers))
    assert "Léa" not in "".join(pages.texts(shared))


def test_a_copied_link_gives_a_colleague_the_same_sheets_months_later(tab, hosted):
    app = tab(hosted, permissions=["clipboard-read", "clipboard-write"]).on("2026-09-07")
    app.set_up("Prénom;Niveau\nLéa;CE1\nTom;CM2", calendar="fr-B").go("exercises")
    hers = codes_in(app.download()[1])
    link = app.click("share").page.evaluate("navigator.clipboard.readText()")
    assert "Tom" not in link
    colleague = tab(hosted, locale="el").on("2027-03-15")
    colleague.page.goto(link)
    assert codes_in(colleague.settled().download()[1]) == hers

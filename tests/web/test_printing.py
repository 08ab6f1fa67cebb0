"""Games, exercises and keys through `serve`: what is downloaded is what the command writes."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from tests import pages
from tests.conftest import ROOT

NAMES = "Léa\nNoé\nΆννα\nΒασίλης\n<b>Zoé</b> {{ 7*7 }}\n"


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


def test_a_named_class_set_takes_one_click_and_one_paste(app, printed):
    app.open("game").choose(who="names")
    app.paste("option-names", NAMES)
    app.shows("choices", "Pupils: 5")
    app.choose(dealt=True, digits=5)
    Path("class.txt").write_text(NAMES, encoding="utf-8")
    expected = printed("sheets --roster class.txt --dealt --digits 5 --seed 7")
    assert app.download()[1] == expected
    assert app.download("download-key")[1] == Path("out-key.pdf").read_bytes()
    assert app["paper"].inner_text() == f"Sheets of paper: {len(pages.texts(expected))}"
    assert "Zoé" not in app.page.url


def test_folded_options_reach_the_pdf_and_the_count_of_paper(app, printed):
    app.open("game").unfold()
    app.choose(game="classic", who="count", count=6, duplex=True, paper="letter", title="<i>6B")
    expected = printed(
        "sheets --game classic --pupils 6 --duplex --paper letter --title <i>6B --seed 7"
    )
    assert app.download()[1] == expected
    app.shows("paper", f": {len(pages.texts(expected)) // 2}")


def test_a_file_for_each_pupil_comes_as_a_zip(app, printed):
    app.open("game").unfold()
    app.choose(who="count", count=3, fillable=True, split=True)
    archive = zipfile.ZipFile(io.BytesIO(app.download()[1]))
    folder = printed("sheets --pupils 3 --fillable --split --seed 7", to="out")
    assert sorted(map(archive.read, archive.namelist())) == sorted(
        file.read_bytes() for file in (*folder.glob("*.pdf"), Path("out-teacher.pdf"))
    )


def test_exercises_by_their_pictures_and_their_key_from_the_code(app, printed):
    app.open("exercises", "lang=fr&seed=7&exercises.types=compare")
    app["type-order"].check()
    app.choose(digits=5, step=2)
    line = "exercises --lang fr --type compare --type order --digits 5 --step 2 --seed 7"
    sheet = app.download()[1]
    assert sheet == printed(line)
    assert app.download("download-key")[1] == Path("out-key.pdf").read_bytes()
    app.page.wait_for_selector("img[data-type=order][src]")

    before = app["preview"].get_attribute("src")
    assert app.choose(side="key")["preview"].get_attribute("src") != before

    code = re.search(r"\d{4}(-\d+)+", pages.texts(sheet)[0])[0]
    app.go("number").go("key").choose(code=code)
    assert app.download()[1] == printed(f"key {code}")


def test_print_hands_the_same_pdf_to_the_browser(app, printed):
    app.page.add_init_script(
        "Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })"
    )
    assert app.open("game").download("print")[1] == printed("sheets --seed 7")


def test_an_error_stands_beside_its_control_and_loses_nothing(app):
    app.open("game").unfold()
    app.choose(title="Mine", who="count", count="many")
    assert "“For whom?”" in app.problem_beside("pupils")
    assert "--" not in app.problem_beside("pupils")
    assert (app["option-count"].input_value(), app["option-title"].input_value()) == (
        "many",
        "Mine",
    )
    assert not app.choose(count=4).page.locator(".problem").count()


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
    assert len(pages.texts(app.choose(count=2).download()[1])) < 5


def test_a_teachers_own_phrases_are_used(app, printed):
    folder = ROOT / "tests/released/wording-1"
    app.open("game", "lang=el&seed=7").unfold()
    app.drop("wording", *folder.rglob("*.toml"))
    app.shows("choices", ".toml")
    expected = printed("sheets --lang el --seed 7 --wording", folder)
    assert app.settled().download()[1] == expected != printed("sheets --lang el --seed 7")


def test_the_lesson_card_the_slides_and_an_absence(app, printed):
    app.open("class").drop("roster", roster := ROOT / "examples/cm1.csv")
    app.page.wait_for_selector("#first-0")
    app.go("game").choose(lesson=True, absent="Noé BERTIN")
    assert app.download()[1] == printed(
        "sheets --seed 7 --levels --lesson --absent Noé --roster", roster
    )
    for side in ("lesson", "slides"):
        assert (
            app.choose(side=side).download(f"download-{side}")[1]
            == Path(f"out-{side}.pdf").read_bytes()
        )
    assert "BERTIN" not in app.page.url

    app.go("year").unfold()
    app.choose(calendar="fr-B", year=2026)["day-2026-09-15"].click()
    line = "year --grade CM1 --calendar fr-B --year 2026 --lang en --seed 7 --week 3 --absent Noé"
    assert app.settled().download()[1] == printed(line, "--levels", "--roster", roster)


@pytest.mark.parametrize("settings", ["match.digits=4", "match.game=classic"])
def test_the_projector_plays_and_undoes(app, settings):
    app.open("projector", f"lang=en&{settings}")
    start = app["projector"].inner_text()
    for name in ("The class", "The computer"):
        app.page.locator("#computer, [id^=call-]").first.click()
        app.shows("said", f"{name}: “")
        while app.settled().page.locator("[id^=digit-]").count():
            app.page.locator("[id^=digit-]").first.click()
    while app.settled()["undo"].is_enabled():
        app["undo"].click()
    assert app["projector"].inner_text() == start
    app["full-screen"].click()
    app.page.wait_for_selector("#projector:fullscreen")

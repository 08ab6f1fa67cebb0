"""Every screen on a phone and a desktop, for a screen reader, and by keyboard alone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.conftest import ROOT
from tests.web.app import SCREENS

FILES = {
    "setup": ("roster", "examples/cm1.csv", "#understood"),
    "fleets": ("files", "examples/answers.csv", "#report-pdf"),
    "referee": ("files", "examples/game.toml", "#result-pdf"),
}


def faults_of(app):
    found = Axe().run(app.settled().page).response["violations"]
    faults = [
        (f["id"], f["nodes"][0]["html"]) for f in found if f["impact"] in ("serious", "critical")
    ]
    if app.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("wider than the window")
    text = app.page.locator("body").inner_text()
    faults += re.findall(r"\bapp\w*\.\w+|plan\.toml|seed|undefined|\{\{", text)
    return faults


@pytest.mark.parametrize("has_class", [False, True])
@pytest.mark.parametrize(("lang", "width"), [("el", 360), ("fr", 1024)])
def test_no_screen_has_a_serious_fault(request, tab, served, lang, width, has_class):
    if has_class:
        request.getfixturevalue("cm1")
    app = tab(served, width).on("2026-09-07")
    for screen in SCREENS:
        app.open(screen, f"lang={lang}&seed=7")
        assert not app.page.locator(".problem").count(), screen
        for folded in app.page.locator("summary").all():
            folded.evaluate("summary => (summary.parentElement.open = true)")
        assert not faults_of(app), screen
        if screen in FILES:
            control, file, result = FILES[screen]
            app.drop(control, ROOT / file)
            app.page.wait_for_selector(result)
            assert not faults_of(app), screen


def test_a_class_set_by_keyboard_alone(app, printed):
    keys = app.open("game").page.keyboard

    def tab_to(name):
        for _ in range(40):
            keys.press("Tab")
            if app.page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("option-who-master")
    keys.press("ArrowRight")
    tab_to("download")
    with app.page.expect_download() as started:
        keys.press("Enter")
    assert started.value.path().read_bytes() == printed("sheets --pupils 24 --seed 7")

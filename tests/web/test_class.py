"""My class, and where names may and may not go."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests import pages

STORED = (
    "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, location.href])"
)


def first_names(app):
    app.page.wait_for_selector("#first-0")
    return app.page.locator("[id^=first-]").evaluate_all("cells => cells.map(c => c.value)")


def test_a_dropped_list_is_shown_as_read_and_can_be_corrected(app, cli, samples):
    roster = samples / "rosters/myschool.xlsx"
    app.open("class").drop("roster", roster)
    expected = [pupil["first"] for pupil in cli("roster --json", roster).json["pupils"]]
    assert first_names(app) == expected
    app["first-0"].fill("Ζηνοβία")
    assert "Ζηνοβία" in "".join(pages.texts(app.go("game").download()[1]))


def test_a_second_list_is_a_second_class(app):
    app.open("class")
    for names in (["Ann", "Bob"], ["Cat", "Dan", "Eve"]):
        app.choose(names="\n".join(names))["use-names"].click()
        expect(app["first-0"]).to_have_value(names[0])
    assert first_names(app) == ["Cat", "Dan", "Eve"]
    assert first_names(app.choose(class_name="Class 1")) == ["Ann", "Bob"]
    text = "".join(pages.texts(app.go("game").download()[1]))
    assert "Bob" in text
    assert "Eve" not in text


def test_a_file_that_is_no_list_is_refused_beside_its_place(app, samples):
    app.open("class").drop("roster", samples.parent / "released/key-1.pdf")
    assert "key-1.pdf" in app.problem_beside("roster")


def test_names_stay_only_if_asked_and_one_button_forgets(app):
    def enter():
        app.choose(names="Xenia\nYann")["use-names"].click()
        assert first_names(app) == ["Xenia", "Yann"]

    app.open("class")
    enter()
    assert "Xenia" not in app.page.evaluate(STORED)
    app.page.reload()
    app.shows("screen", "No names yet")

    enter()
    app.choose(remember=True).page.reload()
    assert first_names(app) == ["Xenia", "Yann"]
    app["forget"].click()
    app.shows("screen", "No names yet")
    assert json.loads(app.page.evaluate(STORED))[:2] == [{}, {}]


def test_levels_from_the_list_and_from_the_screen_reach_the_sheets(app, printed):
    Path("c.csv").write_text("Prénom;Niveau;Groupe de besoin\nLéa;CE2;1\nTom;CM1;\n", "utf-8")
    app.open("class", "lang=fr&seed=7").drop("roster", "c.csv")
    app["step-1"].select_option("3")
    app["large-1"].check()
    app.go("exercises").choose(period=3, skills="round")
    Path("c.csv").write_text(
        "Prénom;Niveau;Groupe de besoin;Gros caractères\nLéa;CE2;1;\nTom;CM1;3;x\n", "utf-8"
    )
    line = "exercises --lang fr --seed 7 --roster c.csv --levels --period 3 --skill round"
    assert app.download()[1] == printed(line)

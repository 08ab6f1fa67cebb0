"""The duel on the screen for games, from its code, and on the projector."""

import re

import worksheets
from tests.web.test_access import faults_of

CODE = "4491-3099-2547"


def called(app):
    return [int(digit) for digit in app.settled()["called"].locator("li").all_inner_texts()]


def test_the_projector_calls_the_digits_of_the_sheets_on_show(app):
    app.open("game", "lang=en&seed=7&sheets.dealt=1").choose(game="duel").choose(digits=2)
    assert not app["option-dealt"].count()
    code = re.search(r"4\d{3}-\d{4}-\d{4}", app.page.locator(".paper").text_content())[0]
    first, second, *_ = worksheets.recover(code).as_json()["rounds"]

    app.click("project-duel")
    for count in range(1, 7):
        assert called(app) == first["calls"][:count]
        assert not app["large-board"].count()
        app.click("next-digit")
        if count == 3:
            app.reload()
    best = app["small-board"].locator(".duel-square").all_inner_texts()
    assert "".join(best) == "".join(first["best"])
    assert called(app.click("next-round").reload()) == second["calls"][:1]

    app.go("game").choose(game="numbers")  # which has no ships of two digits
    assert app["option-digits-7"].is_checked()


def test_the_class_plays_the_computer_from_a_typed_code(app):
    app.open("key", f"lang=en&key.code={CODE}").click("project-duel").choose(class_plays=True)
    app.click("write-2-2").click("undo-turn")
    for square in ("0-0", "1-1", "2-0", "0-2", "0-1", "1-2", "1-0", "2-1"):  # 9 3 7 4 5 3 0 4
        app.click(f"write-{square}")
    assert not faults_of(app)
    app["new-game"].click()
    app.answer("cancel").reload().click("write-2-2")
    ships = app["large-board"].locator(".duel-square").all_inner_texts()
    assert "".join(ships) == "954033741"
    assert app["large-board"].locator(".duel-sign").all_inner_texts() == [
        "<",
        "=",
        ">",
    ]  # 975 033 144
    app.shows("duel-result", "Draw")
    assert not faults_of(app)


def test_another_kind_of_code_is_refused_on_the_stage(app):
    code = worksheets.run(worksheets.ExercisesRequest(seed=1)).sheets[0].sheet.code
    app.open("duel").choose(code=code)
    app["option-code"].press("Enter")
    app.shows("next", "is not that of a duel")
    assert len(called(app.click("new-game"))) == 1

"""The class against the computer."""

import pytest

# What is cut off or overlaps: a heading wider than its column, or a part outside its place.
MISFITS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const isWithin = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1
    && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const misfits = [];
  for (const [parts, place] of [["thead b, .place, .worth, .content > *:not(.unseen)", "th, td"],
      ["table", ".match-board"], [".said, .match-next", ".match-talk"]]) {
    for (const part of document.querySelectorAll(`#projector :is(${parts})`)) {
      const outer = part.closest(place);
      if (!outer || !part.offsetWidth) continue;
      const isTooWide = part.scrollWidth > outer.offsetWidth;
      if (isTooWide || !isWithin(box(part), box(outer))) misfits.push(part.innerText);
    }
  }
  const stage = box(document.getElementById("projector"));
  const side = document.getElementById("choices");
  if (document.documentElement.scrollWidth > innerWidth) misfits.push("too wide");
  if (innerWidth > 820 && stage.bottom > innerHeight) misfits.push("too tall");
  if (side.scrollHeight > side.clientHeight) misfits.push("the side is cut off");
  return misfits;
}"""


def move(app):
    app.page.locator("#computer, [id^=call-], [id^=digit-]").first.click()
    return app.settled()


def boards(app):
    return app.settled()["large-board"].inner_text(), app["small-board"].inner_text()


@pytest.mark.parametrize("settings", ["match.digits=4", "match.game=classic"])
def test_the_projector_plays_and_undoes(app, settings):
    app.open("projector", f"lang=en&{settings}")
    start = app["projector"].inner_text()
    for name in ("The class", "The computer"):
        move(app).reload().shows("said", f"{name}: “")
        while app.page.locator("[id^=digit-]").count():
            move(app)
    while app.settled()["undo-turn"].is_enabled():
        app["undo-turn"].click()
    assert app["projector"].inner_text() == start
    app["full-screen"].click()
    app.page.wait_for_selector("#projector:fullscreen")


def test_a_game_is_not_wiped_unasked(app):
    played = boards(move(app.open("projector", "lang=en&seed=7&match.digits=4")))
    app.click("full-screen").click("new-game").answer("cancel").click("full-screen")
    app.unfold()
    app.click("option-aligned").answer("cancel")
    assert not app["option-aligned"].is_checked()
    assert boards(app.reload()) == played
    assert boards(app.open("projector", "lang=en").reload()) == played  # another day's address

    app.unfold()
    app.click("option-aligned").answer().reload()
    assert app["undo-turn"].is_disabled()
    assert app.page.locator("#large-board tbody tr").count() == 4


@pytest.mark.parametrize("way_on", ["retry", "call-0-1"])
def test_play_goes_on_after_a_failed_call(app, way_on):
    app.open("projector", "lang=en&seed=7&match.game=classic")
    app.page.route("**/call", lambda route: route.fulfill(body="not an answer"), times=1)
    app.click("call-0-0").shows("projector", "no longer answers")
    app.click(way_on).shows("said", "A1" if way_on == "retry" else "A2")
    app.click("computer").shows("said", "The computer")
    assert not app.page.locator(".problem").count()


def test_sunk_ships_are_marked_and_the_winner_stands_out(app):
    app.open("projector", "lang=en&seed=7&match.digits=3")
    while not app["winner"].count():
        move(app)
    lost = app.reload().page.locator("#losses b").all_inner_texts()
    sunk = [app[f"{size}-board"].locator("tr.sunk").count() for size in ("large", "small")]
    assert list(map(int, lost)) == sunk != [0, 0]
    assert app["winner"].inner_text() not in app["said"].inner_text()
    assert app.click("new-game")["undo-turn"].is_disabled()  # a finished game needs no question


def test_a_sunk_ship_is_marked_on_the_radar(app):
    app.open("projector", "lang=en&seed=7&match.game=classic")
    while "Hit and sunk" not in app["said"].inner_text() or not app["computer"].count():
        assert not app["large-board"].locator(".sunk").count()
        move(app)
    assert app["large-board"].locator("td.last.sunk").count() == 1


@pytest.mark.parametrize(
    ("lang", "width", "height"), [("el", 1024, 768), ("fr", 1366, 768), ("el", 360, 740)]
)
def test_nothing_overlaps_or_is_cut_off(tab, served, cm1, lang, width, height):
    app = tab(served)
    app.page.set_viewport_size({"width": width, "height": height})
    for level in ("digits=3", "digits=9", "game=classic", "game=classic&match.board=10x10"):
        move(app.open("projector", f"lang={lang}&seed=7&match.{level}"))
        assert app.page.evaluate(MISFITS) == [], level
        app["full-screen"].click()
        app.page.wait_for_selector("#projector:fullscreen")
        assert app.page.evaluate(MISFITS) == [], level
        app.click("full-screen").click("undo-turn")

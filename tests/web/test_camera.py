"""The camera, to which Chromium plays films of pages being turned."""

import json
import shutil
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.scans.pile import digits, filled, picture, ships
from tests.web.app import PATIENCE, App
from tests.web.film import save_film, turning, view
from tests.web.marking import LEA, TOM, ZOE, begin_class, saved, shown
from tests.web.test_access import faults_of
from training import paper
from worksheets import ExercisesRequest, SheetsRequest, run, save_book
from worksheets.basics.source import Source
from worksheets.formats.page_code import read_page_code
from worksheets.scans.squares import find_square_codes
from worksheets.web.api import Api

ROUNDING = {"types": ["round"], "items": 2, "scannable": True, "seed": 1}
SOUND_FLEET = ("2301", "5014", "310", "105")
FAULTY_FLEET = ("2301", "5034", "310", "105")
SPIES = """
window.clicks = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { window.clicks++; start.call(this); };
window.said = "";
new MutationObserver(() => {
  const text = document.getElementById("camera")?.innerText ?? "";
  if (!said.endsWith(text)) window.said += text;
}).observe(document, { subtree: true, childList: true, characterData: true });
window.tracks = [];
const ask = MediaDevices.prototype.getUserMedia;
MediaDevices.prototype.getUserMedia = async function (wish) {
  const stream = await ask.call(this, (window.wish = wish));
  window.tracks.push(...stream.getTracks());
  return stream;
};
"""
# Until a slow Python has named a page, it is taken again, so the clicks are no count of pages.
PAGES_TAKEN = """new Set(
  Object.entries({ ...localStorage, ...sessionStorage })
    .filter(([key]) => key.includes("cameraPages"))
    .flatMap(([, pages]) => pages.match(/"codes":"\\d+"/g) ?? [])
).size"""
IS_FILMING = "tracks.some((track) => track.readyState === 'live')"


@pytest.fixture(scope="module")
def film_file(tmp_path_factory):
    return tmp_path_factory.mktemp("film") / "film.y4m"


@pytest.fixture(scope="module")
def browser_with_camera(browser, film_file):
    chromium = browser.browser_type
    names = (chromium.executable_path, "chromium", "google-chrome")
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film_file}"]
    save_film(film_file, [view(np.ones((2376, 1680)))])
    path = next(filter(None, map(shutil.which, names)))
    with chromium.launch(executable_path=path, args=flags) as launched:
        yield launched


@pytest.fixture
def filming(browser_with_camera, film_file):
    """Opens a tab whose camera shows these frames."""
    apps = []

    def new(url, frames, width=1280):
        save_film(film_file, frames)
        size = {"width": width, "height": 800}
        context = browser_with_camera.new_context(viewport=size, permissions=["camera"])
        context.set_default_timeout(PATIENCE)
        context.add_init_script(SPIES)
        apps.append(App(context.new_page(), url))
        return apps[-1]

    yield new
    for app in apps:
        app.page.context.close()
        assert not app.errors


@pytest.fixture
def the_class(cli, book):
    begin_class(cli, book)
    return book


def class_pages(book):
    """The sheets of Léa and Zoé are right, and Tom's first answer is not."""
    bundle = run(ExercisesRequest(book=Source.read(book), **ROUNDING))
    save_book(bundle)
    lea, _, zoe = filled(bundle)

    def with_a_slip(slot, place):
        is_first = slot["item"] == 0 and place == 0
        return ("4" if slot["answer"] == "3" else "3") if is_first else slot["answer"]

    _, tom, _ = filled(bundle, with_a_slip)
    return lea, tom, zoe


def signed(page, seed):
    """A copy of a master, on whose name line a child has written."""
    (square,) = find_square_codes(np.asarray(picture(page)))
    line = read_page_code(square.text).places[0]
    hand, page = paper.Hand(digits(), np.random.default_rng(seed)), page.copy()
    for index, letter in enumerate("2358"):
        hand.write(page, [line.x + 3 + 7 * index, line.y, 7, line.height], hand.character(letter))
    return page


def clicks(app):
    return app.page.evaluate("clicks")


def says(app, *texts):
    """Waits until the camera has said these in this order, however briefly."""
    pattern = ".*".join(texts)
    app.page.wait_for_function("(pattern) => new RegExp(pattern, 's').test(said)", arg=pattern)


def test_a_pile_gives_each_pupil_once(filming, served, the_class):
    lea, tom, zoe = class_pages(the_class)
    app = filming(served, turning(lea, tom, lea, zoe), width=360).open("home")
    app["camera-1"].click()
    says(app, "Still missing", "Tom…")
    says(app, "Léa: already read")
    app.shows("camera-count", "3")
    app.shows("camera-missing", "Nobody")
    assert not faults_of(app)
    assert clicks(app) == 3
    assert app.page.evaluate("wish.video.facingMode") == "environment"
    assert not app.click("camera-done").page.evaluate(IS_FILMING)
    assert saved(the_class) == {LEA: "++", TOM: "x+", ZOE: "++"}


@pytest.mark.parametrize("site", ["single_file", "hosted"])
def test_the_browsers_python_reads_on_after_she_has_left(request, filming, the_class, site):
    address = request.getfixturevalue(site)
    url = address.as_uri() if isinstance(address, Path) else address
    lea, tom, zoe = class_pages(the_class)
    app = filming(url, turning(lea, tom, lea, zoe)).open("home")
    app.drop("book", the_class)
    app.page.wait_for_selector("#to-mark, #question")
    if app["question"].count():
        app.answer("own")
    app.settled().go("mark")["use-camera"].click()
    app.page.wait_for_function(f"() => {PAGES_TAKEN} === 3")
    app.page.go_back()
    app.page.wait_for_function(f"() => !{IS_FILMING}")
    app.settled().go("mark").reload()
    assert [shown(app, pupil) for pupil in (LEA, TOM, ZOE)] == ["++", "x+", "++"]
    assert not app["camera-failures"].count()


def test_copies_of_a_master_are_told_apart_by_their_name_lines(filming, served, the_class):
    (master,) = filled(run(ExercisesRequest(**ROUNDING)))
    first, second = signed(master, seed=1), signed(master, seed=2)
    app = filming(served, turning(first, second, first)).open("mark")
    app["use-camera"].click()
    app.page.wait_for_function("() => clicks >= 3")
    app.shows("camera-count", "2")
    app.click("camera-done").reload().shows("unnamed", "(2)")


def test_a_master_that_stays_in_view_is_taken_once(filming, served, the_class):
    (master,) = filled(run(ExercisesRequest(**ROUNDING)))
    held = view(master)
    app = filming(served, [held] * 3 + [view(master, light=0.97, blur=5)] * 3).open("mark")
    app["use-camera"].click()
    says(app, "Next page", "No sharp square code", "Next page")
    assert clicks(app) == 1
    app.click("camera-done").shows("unnamed", "(1)")


def test_fleets_are_taken_once_each(filming, served, the_class):
    sheets = run(SheetsRequest(scannable=True, digits=4, pairs=True, book=Source.read(the_class)))
    first, second, *_ = filled(sheets, ships(*FAULTY_FLEET))
    app = filming(served, turning(first, second, first)).open("fleets")
    app["use-camera"].click()
    app.page.wait_for_function("() => clicks >= 3")
    app.shows("camera-missing", "(1)")
    rows = app.click("camera-done").reload().page.locator("#fleet tr", has_text="5034")
    expect(rows).to_have_count(2)


def test_it_says_what_stands_in_the_way(filming, served, the_class):
    lea, _, _ = class_pages(the_class)
    troubles = {
        "More light": view(lea, light=0.25),
        "Closer": view(lea, distance=2.2),
        "Further back": view(lea, distance=0.7, shift=(400, 250)),
    }
    app = filming(served, [frame for frame in troubles.values() for _ in range(3)]).open("mark")
    app["use-camera"].click()
    for advice in troubles:
        says(app, advice)
    assert clicks(app) == 0


def test_a_page_that_was_not_read_is_named_until_it_comes_again(
    filming, film_file, served, the_class
):
    bundle = run(ExercisesRequest(book=Source.read(the_class), **ROUNDING))
    save_book(bundle)
    unwritten, *_ = filled(bundle, lambda *_: "")
    written, *_ = filled(bundle)
    app = filming(served, [view(unwritten)]).open("mark")
    app["use-camera"].click()
    app.shows("camera-latest", "Léa: there is a problem")
    app.shows("camera-missing", "Léa")
    app.click("camera-done").reload().shows("camera-failures", "Nothing is written")

    save_film(film_file, [view(written)])
    app["use-camera"].click()
    app.shows("camera-latest", "✓ Léa")
    assert not app["camera-failures"].count()


def test_the_camera_rests_while_the_tab_is_hidden(filming, served):
    app = filming(served, [view(np.ones((2376, 1680)))]).open("mark")
    app.click("use-camera").page.wait_for_function(f"() => {IS_FILMING}")
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    app.page.evaluate(set_hidden, True)
    app.page.wait_for_function(f"() => !{IS_FILMING}")
    app.page.evaluate(set_hidden, False)
    app.page.wait_for_function(f"() => {IS_FILMING}")


@pytest.mark.parametrize(
    ("error", "sentence"), [("NotAllowedError", "does not let"), ("NotFoundError", "No camera")]
)
def test_without_a_camera_files_still_work(app, error, sentence):
    refusal = f"() => Promise.reject(new DOMException('', '{error}'))"
    app.page.add_init_script(f"MediaDevices.prototype.getUserMedia = {refusal}")
    app.open("mark").click("use-camera").shows("camera-problem", sentence)
    assert not faults_of(app)
    picture(next(filled(run(ExercisesRequest(**ROUNDING))))).save("page.png")
    app.click("camera-done").drop("files", "page.png")
    app.shows("loose-marks", "2 / 2")


@pytest.mark.parametrize(
    ("earlier", "day", "kept"),
    [
        (SOUND_FLEET, "2026-09-08", SOUND_FLEET),  # the teacher corrected a misread digit
        (SOUND_FLEET, "2026-09-01", FAULTY_FLEET),
        (("2301", "5044", "310", "105"), "2026-09-08", FAULTY_FLEET),  # the pupil tried again
        (("7462", "8172", "682", "461"), "2026-09-08", FAULTY_FLEET),  # of another game
    ],
)
def test_another_picture_of_a_fleet_leaves_what_was_settled(earlier, day, kept):
    sheets = run(SheetsRequest(scannable=True, digits=4, pairs=True, pupils=["Léa", "Tom"], seed=1))
    picture(next(filled(sheets, ships(*FAULTY_FLEET)))).save("fleet.png")
    file = {"name": "fleet.png", "data": b64encode(Path("fleet.png").read_bytes()).decode()}

    def read(rows):
        call = {"call": "check/scan", "file": file, "rows": rows, "today": "2026-09-08"}
        return json.loads(Api().answer(json.dumps(call)))["fleets"][0]

    rows = [{"name": "Léa"}, {"name": "Tom"}]
    first = read(rows)
    rows[first["row"]] |= {"ships": earlier, "scan": first["scan"], "day": day}
    assert tuple(read(rows)["ships"]) == kept

"""Reviewing a class's answers question by question, and sending the marks from a phone."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.marking.scanned import codes_in, key_of, scan_into
from tests.web.fixtures import serving
from tests.web.marking import LEA, TOM, ZOE, begin_class, hand_out, saved, saved_sheet
from tests.web.test_access import faults_of
from tests.web.test_marking_files import drop, press

ON_A_PHONE = {"width": 360, "has_touch": True, "is_mobile": True}
# Each picture that is in view, as its pupil, its item, and the key that it stands under.
PICTURES = """(images) => images.filter((image) => {
  const { top, bottom } = image.getBoundingClientRect();
  return top >= 0 && bottom <= document.querySelector(".review-foot").getBoundingClientRect().top;
}).map((image) => [
  image.naturalWidth - 200,
  image.naturalHeight - 50,
  image.closest(".review-group").querySelector(".review-key b").textContent,
])"""
# A share sheet that refuses in the ways given, and after that takes the file.
SHARING = """(refusals) => {
  navigator.canShare = ({ files: [file] }) => file.type === "text/csv" && /[.]csv$/.test(file.name);
  navigator.share = async ({ files }) => {
    if (refusals.length) throw new DOMException("", refusals.shift());
    window.shared = await files[0].text();
  };
}"""


def pictures(app):
    expect(app["confirm-question"]).to_be_enabled()
    return app.page.locator("#review .writing").evaluate_all(PICTURES)


def button_of(app, name, mark):
    return app["review"].get_by_role("button", name=f"{name}: {mark}", exact=True)


def touch(button):
    """Tap where it stands. Playwright's own tap would scroll first."""
    box = button.bounding_box()
    button.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.fixture
def code(cli, book):
    begin_class(cli, book)
    hand_out(cli, book)
    return codes_in(book)[LEA]


def test_a_class_is_reviewed_with_one_thumb_in_at_most_40_taps(tab, served, book, cli, capsys):
    names = {pupil: f"Mar{chr(96 + pupil)}" for pupil in range(1, 26)}
    Path("class.csv").write_text("\n".join(["First name", *names.values()]), encoding="utf-8")
    cli("book --roster class.csv", book)
    hand_out(cli, book, "--type round --items 12 --seed 7 --lang en")
    code = codes_in(book)[1]
    # A tenth are wrong, no two alike. Another 4% are right but in doubt, and half of those misread.
    places = random.Random(1).sample([(pupil, item) for pupil in names for item in range(12)], 42)
    wrong, misread, doubtful = places[:30], places[30:36], places[36:]
    faults = {pupil: {} for pupil in names}
    for number, (pupil, item) in enumerate(wrong + misread, 1):
        faults[pupil][item] = f"x {number}" if (pupil, item) in wrong else f"? {number}"
    for pupil, item in doubtful:
        faults[pupil][item] = f"? {key_of(code, item)}"
    scan_into(book, faults)

    app = tab(served, **ON_A_PHONE).open("home")
    app.shows("to-mark", "Review the answers (42)")
    app.page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    app["mark-1"].tap()
    seen = set()
    while app.settled()["confirm-question"].count():
        shown = pictures(app)
        assert len({item for _, item, _ in shown}) == 1
        assert all(key == key_of(code, item) for _, item, key in shown)
        assert app.page.evaluate("document.documentElement.scrollWidth") <= 360
        expect(app["confirm-question"]).to_be_in_viewport(ratio=1)
        seen |= {(pupil, item) for pupil, item, _ in shown}
        spotted = [names[pupil] for pupil, item, _ in shown if (pupil, item) in misread]
        if spotted:
            button_of(app, spotted[0], "Right").tap()
        else:
            touch(app["confirm-question"])
    expect(app["review"].get_by_text("Every answer has been reviewed")).to_be_in_viewport()
    taps = app.page.evaluate("taps")
    with capsys.disabled():
        print(f"\n25 copies of 12 answers were reviewed in {taps} taps")
    assert taps <= 40
    assert seen == set(places)
    app.reload()
    assert saved(book) == {
        pupil: "".join("x" if (pupil, item) in wrong else "+" for item in range(12))
        for pupil in names
    }
    assert not app["review"].count()
    app.go("week").shows("to-mark", "Nothing")


def test_a_group_is_confirmed_without_the_answer_that_was_taken_out(app, book, code):
    scan_into(book, {LEA: {0: "x 7", 4: "-"}, TOM: {0: "x 7", 2: "x 8"}, ZOE: {0: "x 7", 4: "-"}})
    app.open("mark").shows("group-0", "Read as “7”")
    assert not faults_of(app)
    button_of(app, "Tom", "Right").click()
    app.reload().click("group-0-wrong").shows("review-question", "1c")
    assert saved(book) == {LEA: "x+++-+", TOM: "++x+++", ZOE: "x+++-+"}
    assert saved_sheet(book, LEA).items[0].written == "7"

    app.click("undo-review").shows("review-question", "1a")
    assert [pupil for pupil, *_ in pictures(app)] == [LEA, ZOE]
    app.click("next-question").click("next-question").reload().shows("review-question", "1e")
    press(app, "ArrowRight", "2", " ").shows("review-question", "1a")
    press(app, "Enter", "Enter").shows("review", "Every answer")
    assert saved(book) == {LEA: "x+++-+", TOM: "++x+++", ZOE: "x+++x+"}
    assert not any(saved_sheet(book, pupil).pictures for pupil in (LEA, TOM, ZOE))


def test_one_tap_settles_only_what_it_says_and_a_double_tap_no_more(app, book, code):
    faults = {LEA: {0: f"? {key_of(code, 0)}", 1: "x 8"}, TOM: {0: "? 7"}, ZOE: {0: "?"}}
    scan_into(book, faults)
    app.open("mark").shows("confirm-question", "✓ Right (1) · ✗ Wrong (1)")
    expect(app["confirm-question"]).to_be_enabled()
    app["confirm-question"].evaluate(
        "async (button) => { button.click(); await new Promise(setTimeout); button.click(); }"
    )
    app.settled().shows("group-0", "Not read")
    assert saved(book) == {LEA: "+x++++", TOM: "x+++++", ZOE: "?+++++"}
    app.click("confirm-question")
    assert saved(book)[ZOE] == "++++++"


def test_each_picture_stands_under_the_key_of_its_own_version(app, book, cli):
    begin_class(cli, book)
    hand_out(cli, book, "--type round --items 3 --seed 7 --lang en --versions each")
    scan_into(book, {pupil: {1: "x 7"} for pupil in (LEA, TOM, ZOE)})
    expected = [[pupil, 1, key_of(code, 1)] for pupil, code in codes_in(book).items()]
    assert len({key for *_, key in expected}) == 3
    assert pictures(app.open("mark")) == expected


def test_marks_go_from_the_phone_s_copy_to_the_computer(app, tab, book, cli, tmp_path):
    begin_class(cli, book)
    Path("copy.book").write_bytes(app.open("class").download("copy-book")[1])
    hand_out(cli, book)
    cli("book --rename Tom,Thomas", book)
    with serving(tmp_path / "phone") as url:
        phone = tab(url, **ON_A_PHONE).open("mark").unfold("phone-steps")
        phone.drop("book", "copy.book")
        phone.answer("own").shows("to-mark", "Nothing")
        phones_book = tmp_path / "phone" / "worksheets" / "class.book"
        scan_into(phones_book, {LEA: {0: "x 7", 1: "? 8"}, TOM: {0: "x 7"}}, codes_in(book))
        phone.reload().click("mark-1").click("confirm-question")
        assert not faults_of(phone)

        phone.page.evaluate("navigator.canShare = undefined")
        name, table = phone.download("send-marks")
        Path(name).write_bytes(table)
        drop(app.open("mark"), name).shows("review", "No picture")
        assert saved(book) == {LEA: "x?++++", TOM: "x+++++", ZOE: "out"}
        app.click("mark-2-0")

        phone.click("confirm-question")
        phone.page.evaluate(SHARING, ["AbortError", "NotAllowedError"])
        assert not phone.click("send-reviewed")["question"].count()
        phone["send-reviewed"].tap()
        Path("shared.csv").write_text(phone.answer().page.evaluate("shared"), "utf-8")
    drop(app, "shared.csv").shows("pile-report", "Thomas, 1a: the phone sent another mark")
    assert saved(book) == {LEA: "xx++++", TOM: "++++++", ZOE: "out"}
    assert not app["review"].count()

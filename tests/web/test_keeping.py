"""Where a class is kept: the server's file, the browser, a linked file, or the tab alone."""

import json
from pathlib import Path

import pytest

from tests import pages
from tests.released.test_released import stored
from tests.web.fixtures import serving

CLASS = "Xenia\nYann"
# The page's private file system stands in for the dialogue in which she picks a file.
PICKER = """showSaveFilePicker = async () =>
  (await navigator.storage.getDirectory()).getFileHandle("mine.book", { create: true })"""
READ_PICKED = """async () =>
  [...new Uint8Array(await (await (await showSaveFilePicker()).getFile()).arrayBuffer())]"""
WRITE_PICKED = """async (bytes) => {
  const stream = await (await showSaveFilePicker()).createWritable();
  await stream.write(new Uint8Array(bytes));
  await stream.close();
}"""


@pytest.fixture
def names_in(cli):
    def read(book):
        if isinstance(book, bytes):
            Path("read.book").write_bytes(book)
            book = "read.book"
        return [pupil["first"] for pupil in cli("book --json", book).json["pupils"]]

    return read


def add(app, name):
    return app.type_in("newcomer", name)


def test_the_app_and_the_command_share_a_file_and_lose_nothing(app, book, cli, names_in):
    app.on("2026-09-07").set_up(CLASS).go("class").shows("saved", "Saved in class.book")
    add(app, "Ann")
    assert cli("book --add Bob", book).code == 0
    app.click("undo-change").shows("problems", "changed elsewhere")
    add(app, "Cat")
    assert names_in(book) == app.first_names() == ["Xenia", "Yann", "Ann", "Bob", "Cat"]


def test_a_named_book_is_kept_up_to_date_and_never_deleted(tab, tmp_path, names_in):
    with serving(tmp_path / "data", "mine.book") as url:
        app = tab(url).on("2026-09-07").set_up(CLASS, computer="shared").go("class")
        app.shows("saved", "Saved in mine.book")
        assert app.lasting_storage() == []
        app["forget"].click()
        app.answer().shows("notice", "mine.book is as it was")
        app.page.close()
    assert names_in("mine.book") == ["Xenia", "Yann"]
    assert not list(tmp_path.glob("data/**/*.book"))


@pytest.mark.parametrize("place", ["served", "hosted"])
def test_on_a_shared_computer_work_survives_a_reload_and_not_the_tab(
    request, tab, book, place, names_in
):
    app = tab(request.getfixturevalue(place)).on("2026-09-07")
    app.page.on("dialog", lambda dialog: dialog.accept())
    add(app.set_up(CLASS, computer="shared").go("class"), "Ann").reload()
    assert app.first_names() == ["Xenia", "Yann", "Ann"]
    app.shows("saved", "goes when this tab closes")
    copy = app.download("save-copy")[1]
    app.shows("saved", "last copy holds everything")
    assert names_in(copy) == ["Xenia", "Yann", "Ann"]
    assert (app.lasting_storage(), book.exists()) == ([], False)

    later = app.beside()
    app.page.close()
    later.open("home").shows("screen", "Set up my class")
    later.unfold().drop("book", "read.book")
    assert later.answer("shared").go("class").first_names() == ["Xenia", "Yann", "Ann"]


@pytest.mark.parametrize("place", ["served", "single_file"])
def test_two_tabs_lose_nothing_and_forget_together(request, tab, book, place):
    where = request.getfixturevalue(place)
    first = tab(where if place == "served" else where.as_uri()).on("2026-09-07")
    first.set_up(CLASS).go("class")
    assert first["storage-warning"].count() == (place == "single_file")
    second = first.beside().open("class")
    for app, name in ((first, "Ann"), (second, "Bob")):
        app["newcomer"].fill(name)
    for app in (first, second):
        app["newcomer"].press("Enter")
    for app in (first, second):
        app.shows("screen", "Pupils: 4")
        assert sorted(app.first_names()) == ["Ann", "Bob", "Xenia", "Yann"]

    first["forget"].click()
    first.answer()
    for app in (first, second):
        app.shows("screen", "Set up my class")
        assert app.settled().page.evaluate("sessionStorage.length") == 0
    assert (first.lasting_storage(), book.exists()) == ([], False)
    assert second.reload().page.locator("#set-up").count() == 1


def test_a_linked_file_follows_every_change_and_is_never_written_over(tab, hosted, cli, names_in):
    app = tab(hosted).on("2026-09-07")
    app.page.add_init_script(PICKER)

    def linked():
        app.shows("saved", "Saved in mine.book")
        return names_in(bytes(app.page.evaluate(READ_PICKED)))

    def add_with_the_command(name):
        assert cli("book read.book --add", name).code == 0
        app.page.evaluate(WRITE_PICKED, list(Path("read.book").read_bytes()))

    app.set_up(CLASS).go("class").shows("saved", "only in this browser")
    add(app.click("link-file"), "Ann")
    assert linked() == ["Xenia", "Yann", "Ann"]

    add_with_the_command("Bob")
    app.reload().shows("screen", "Pupils: 4")
    assert linked()[-1] == "Bob"

    add_with_the_command("Cat")
    add(app, "Dan").shows("saved", "changed elsewhere")
    app["settle-file"].click()
    app.answer("both").shows("saved", "only in this browser")
    assert app.first_names()[-1] == "Dan"
    app["forget"].click()
    app.answer()
    assert names_in(bytes(app.page.evaluate(READ_PICKED)))[-1] == "Cat"


def test_a_browser_that_stores_nothing_says_so_and_gives_a_copy(tab, hosted, names_in):
    app = tab(hosted).on("2026-09-07")
    app.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('denied') }")
    app.set_up(CLASS).shows("saved", "Not saved")
    assert names_in(app.download("save-copy")[1]) == ["Xenia", "Yann"]


def test_a_wrong_file_replaces_nothing_and_another_book_only_after_a_question(
    app, cm1, samples, cli
):
    app.open("class").drop("book", samples / "rosters/myschool.xlsx")
    assert "not a class book" in app.problem_beside("book")
    cli("book other.book --add Ann --add Bob")
    app.drop("book", "other.book")
    assert len(app.answer("cancel").first_names()) == 26
    app.drop("book", "other.book")
    assert app.answer().answer("own").go("class").first_names() == ["Ann", "Bob"]
    assert len(app.click("undo-change").reload().first_names()) == 26


def test_the_classes_of_release_2_move_into_the_browsers_book(tab, single_file):
    kept = stored("app-2.json")["kept"]["local_storage"]["worksheets.classes"]
    app = tab(single_file.as_uri()).open("home")
    app.page.evaluate("text => localStorage.setItem('worksheets.classes', text)", json.dumps(kept))
    app.reload().reload().go("class").shows("choices", "Léa – Thomas")
    assert app.first_names() == ["Léa", "Thomas", "Maël", "Inès", "Hugo"]
    assert (app["step-1"].input_value(), app["large-2"].is_checked()) == ("1", True)
    app["class-switch"].select_option("Δ1")
    assert "Ζηνοβία" in "".join(pages.texts(app.settled().go("exercises").download()[1]))

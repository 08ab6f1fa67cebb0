"""What 3.0 printed, stored and offered. The files here are added to, never changed."""

import json
import shlex
import shutil

import pytest

import worksheets
from tests.conftest import ROOT
from tests.released.interface import flags_of, json_fields, parameters_of
from tests.released.test_released import HERE, as_far_as, stored

OFFERED = stored("interface-3.json")
PUT_BACK = """async ({ local_storage, indexed_db }) => {
  for (const entry of Object.entries(local_storage)) localStorage.setItem(...entry);
  const opening = indexedDB.open("worksheets", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("kept", "readwrite");
  for (const [key, value] of Object.entries(indexed_db)) {
    transaction.objectStore("kept").put(value, key);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


@pytest.fixture
def book():
    """It has two grades, a former name, a leaver, an absence, a doubt, a game and a duel."""
    return shutil.copy(HERE / "class-2.book", "c.book")


def test_codes_of_kinds_4_and_5():
    for code, old in map(json.loads, (HERE / "codes-4-and-5.jsonl").read_bytes().splitlines()):
        assert as_far_as(old, json.loads(json.dumps(worksheets.recover(code).as_json()))) == old


def test_a_plan_of_format_3(cli):
    old = stored("plan-3.toml.json")
    assert as_far_as(old, cli("year --dry-run --json --plan", HERE / "plan-3.toml").json) == old


def test_a_class_book_of_format_2_has_its_pupils_marks_and_handouts(cli, book):
    for line, old in stored("class-2.book.json").items():
        assert as_far_as(old, cli(line, "--json").json) == old


def test_an_entry_table_with_ids(cli, book):
    old = stored("entry-2.xlsx.json")
    assert as_far_as(old, cli("mark --json --book", book, HERE / "entry-2.xlsx").json) == old


def test_a_page_code_of_format_2_finds_its_pupil_after_she_is_renamed(cli, book):
    assert cli("book --rename Léa,Lila", book).code == 0
    (sheet,) = cli("mark --json --book", book, HERE / "scanned-exercises-2.jpg").json["sheets"]
    assert (sheet["pupil"], sheet["right"], sheet["of"]) == ("Lila", 6, 6)


def test_names_keep_their_arguments_and_commands_their_flags():
    for name, old in OFFERED["names"].items():
        new = parameters_of(name)
        assert new["by_position"][: len(old["by_position"])] == old["by_position"]
        assert set(old["by_keyword"]) <= {*new["by_position"], *new["by_keyword"]}
    for command, flags in OFFERED["commands"].items():
        assert set(flags) <= set(flags_of(command))


@pytest.mark.parametrize("line", OFFERED["json"])
def test_a_command_keeps_its_json_fields_and_exit_code(cli, line):
    for name in OFFERED["inputs"]:
        shutil.copy(ROOT / name, ".")
    old, call = OFFERED["json"][line], cli("", *shlex.split(line), "--json")
    assert call.code == old["exit"]
    assert set(old["fields"]) <= json_fields(call.json)


def test_what_the_app_kept_in_the_browser_is_still_there(tab, hosted):
    kept = stored("app-3.json")
    app = tab(hosted).on("2026-09-07").open("game")
    app.page.evaluate(PUT_BACK, kept)
    assert app.reload().go("class").first_names() == ["Xenia", "Yann", "Zoé", "Ann"]
    assert app.open("number")["number"].input_value() == "4715"

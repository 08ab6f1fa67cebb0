"""What 2.0 printed and stored. The files here are added to, never changed."""

import json
import shutil

import worksheets
from tests.released.test_released import HERE, as_far_as, stored


def test_codes_of_kind_3():
    for code, old in map(json.loads, (HERE / "codes-3.jsonl").read_bytes().splitlines()):
        assert as_far_as(old, json.loads(json.dumps(worksheets.recover(code).as_json()))) == old


def test_a_plan_of_format_2(cli):
    old = stored("plan-2.toml.json")
    assert as_far_as(old, cli("year --dry-run --json --plan", HERE / "plan-2.toml").json) == old


def test_an_entry_table(cli):
    old, new = stored("entry-1.xlsx.json"), cli("mark --json", HERE / "entry-1.xlsx").json
    assert as_far_as(old["sheets"], new["sheets"]) == old["sheets"]


def test_a_class_book_opens_and_takes_marks(cli):
    shutil.copy(HERE / "class-1.book", "c.book")
    for _ in range(2):
        for command, old in stored("class-1.book.json").items():
            assert as_far_as(old, cli(f"{command} c.book --json").json) == old
        assert cli("mark --book c.book", HERE / "entry-1.xlsx").code == 0


def test_scannable_pages():
    names = ["Tom", "Léa"]
    exercises, fleet = (
        [worksheets.Source.read(HERE / f"scanned-{name}-1.jpg")] for name in ("exercises", "fleet")
    )
    (sheet,) = worksheets.run(worksheets.MarkRequest(inputs=exercises, pupils=names)).sheets
    assert (sheet.pupil, [item.mark for item in sheet.items]) == ("Léa", ["right"] * 6)
    entries = worksheets.run(worksheets.CheckRequest(inputs=fleet, pupils=names)).entries
    assert [entry.number for entry in entries] == ["2301", "5034", "310", "105"]
    assert {entry.pupil for entry in entries} < set(names)


def test_a_class_book_with_leavers_and_former_names(cli):
    for command, old in stored("class-with-history-1.book.json").items():
        new = cli(command, HERE / "class-with-history-1.book", "--json").json
        assert as_far_as(old, new) == old


def test_a_sheet_that_was_one_page_stays_one():
    options = {
        "plain": {},
        "letter": {"paper": "letter"},
        "half": {"per_page": 2},
        "scan": {"scannable": True},
        "large": {"large": True},
    }
    for code, ways in stored("one-page-3.json").items():
        for way in ways:
            request = worksheets.KeyRequest(code=code, sheet=True, **options[way])
            pages = list(worksheets.run(request).files[0].lay_out().pages)
            assert len({page.drawing.placed[-1][0] for page in pages}) == 1, (code, way)

"""Entry tables, the class book, progress and the next sheets, from the command line."""

import csv
import io
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from tests import pages
from worksheets import ExercisesRequest, MarkRequest, ProgressRequest, Response, Source, run
from worksheets.basics.errors import InputError
from worksheets.formats.spreadsheet import xlsx_bytes

NAMES = ["Léa", "Tom", "N'Golo"]


def write(path, rows):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def rows_of(path):
    return (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )


@pytest.fixture
def table(cli):
    """Léa has all her rounding wrong, Tom is right, and the third is not marked."""
    write("class.csv", [["First name"], *([name] for name in NAMES)])
    line = "exercises --type round --type compare --items 6 --versions each --seed 1"
    assert cli(f"{line} --roster class.csv --entry e.xlsx -o e.pdf").code == 0
    rows = rows_of("e.xlsx")
    rows[1][2:9], rows[2][2] = ["ok", *"xxxxx-"], "1"
    write("e.csv", rows)
    return rows


def counts(cli):
    pupils = cli("progress c.book --json").json["pupils"]
    return {p["pupil"]: [(s["right"], s["of"]) for s in p["skills"].values()] for p in pupils}


def test_a_table_marks_the_same_however_it_was_saved_again(cli, table):
    assert [row[0] for row in table[1:]] == NAMES
    first = cli("mark e.csv --json").json
    assert [(s["pupil"], s["right"], s["of"]) for s in first["sheets"]] == [
        ("Léa", 6, 12),
        ("Tom", 12, 12),
    ]
    assert first["missing"] == NAMES[2:]
    shuffled = [[*row[:4], "note", *row[4:]] for row in (table[0], *reversed(table[1:]))]
    Path("again.xlsx").write_bytes(xlsx_bytes({"Sheet1": shuffled}))
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(shuffled)
    Path("again.csv").write_bytes(text.getvalue().encode("cp1252"))
    assert cli("mark e.csv -o out.xlsx").code == 0
    for name in ("again.xlsx", "again.csv", "out.xlsx"):
        sheets = cli(f"mark {name} --json").json["sheets"]
        assert sorted(sheets, key=lambda sheet: sheet["pupil"]) == first["sheets"]


@pytest.mark.parametrize("options", ["--lang el --large", "--lang fr --paper letter", "--lang en"])
def test_the_reports_print_without_a_flaw(cli, table, options):
    assert cli(f"mark e.csv --book c.book -o marks.pdf {options}").code == 0
    assert cli(f"progress c.book -o progress.pdf {options}").code == 0
    for name in ("marks.pdf", "progress.pdf"):
        assert pages.flaws(name) == []
        assert "Léa" in "".join(pages.texts(name))


def test_marking_again_replaces_a_mark_but_a_doubt_does_not(cli, table):
    for _ in range(2):
        cli("mark e.csv --book c.book")
        assert sorted(counts(cli)["Léa"]) == [(0, 6), (6, 6)]
    table[1][3:5] = "", "?"
    write("e.csv", table)
    cli("mark e.csv --book c.book")
    assert sorted(counts(cli)["Léa"]) == [(1, 6), (6, 6)]
    assert counts(cli)[NAMES[2]] == []


def test_pupils_come_and_go_and_nobody_elses_sheet_changes(cli, table):
    cli("mark e.csv --book c.book")
    line = "exercises --book c.book --versions each --seed 4 --json --force"

    def codes():
        return {sheet["pupil"]: sheet["code"] for sheet in cli(line).json["sheets"]}

    before, marks = codes(), counts(cli)
    assert cli("book c.book --add Abel --leave Tom --rename Léa,Éléa").code == 0
    assert codes() == {"Éléa": before["Léa"], NAMES[2]: before[NAMES[2]], "Abel": codes()["Abel"]}
    cli("book c.book --add Tom")
    assert cli("mark e.csv --book c.book").code == 0  # under her former name
    assert (counts(cli)["Éléa"], counts(cli)["Tom"]) == (marks["Léa"], marks["Tom"])
    cli("book c.book -o all.xlsx")
    assert len(rows_of("all.xlsx")) == 1 + 24
    cli("book c.book --erase Éléa")
    assert not any(name.encode() in Path("c.book").read_bytes() for name in ("Éléa", "Léa"))


@pytest.mark.parametrize(
    ("column", "text", "cause"), [(0, "Zoé", "Zoé"), (1, "1234-5678-9012-34", "code")]
)
def test_a_stranger_or_a_mistyped_code_changes_nothing(cli, table, column, text, cause):
    cli("mark e.csv --book c.book")
    before = Path("c.book").read_bytes()
    table[1][3], table[2][column] = "", text
    write("bad.csv", table)
    message = cli("mark bad.csv --book c.book").refusal()
    assert cause in message and "bad.csv" in message and "3" in message
    assert Path("c.book").read_bytes() == before


@pytest.mark.parametrize("name", ["=1+1');DROP/**/TABLE/**/pupils--", "<r>a&b</r>"])
def test_a_name_stays_text(cli, name):
    assert cli("book c.book -o all.xlsx --add", name).code == 0
    sheet = CalamineWorkbook.from_path("all.xlsx").get_sheet_by_index(1, load_merged_cells=False)
    assert sheet.to_python()[1][0] == name


def test_a_newer_book_and_what_is_no_book_are_refused(cli, table):
    cli("mark e.csv --book c.book")
    with closing(sqlite3.connect("c.book")) as newer, closing(sqlite3.connect("other.db")) as other:
        newer.execute("PRAGMA user_version = 99")
        other.execute("CREATE TABLE pupils (x)")
    for name, cause in (("c.book", "newer"), ("other.db", "class book"), ("e.pdf", "class book")):
        before = Path(name).read_bytes()
        assert cause in cli(f"mark e.csv --book {name}").refusal()
        assert Path(name).read_bytes() == before


def test_a_full_disk_leaves_the_book_whole(cli, table, monkeypatch):
    cli("mark e.csv --book c.book")
    before = sorted(Path().iterdir()), Path("c.book").read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "c.book" in cli("book c.book --add Abel").refusal()
    assert (sorted(Path().iterdir()), Path("c.book").read_bytes()) == before


@pytest.mark.slow
def test_runs_at_once_lose_nothing_and_a_killed_one_blocks_none(cli, table):
    cli("mark e.csv --book c.book")
    dying = "import os; os.replace = lambda *_: os._exit(9); import worksheets.__main__"
    line = ["book", "c.book", "--add"]
    assert subprocess.run([sys.executable, "-c", dying, *line, "Dead"]).returncode == 9
    names = ["Ana", "Ben", "Cléo", "Dan"]
    runs = [subprocess.Popen([sys.executable, "-m", "worksheets", *line, name]) for name in names]
    assert [process.wait() for process in runs] == [0] * 4
    assert set(counts(cli)) == {*NAMES, *names}


def test_the_next_sheet_goes_to_the_weakest_skill_and_its_mistake(cli, table):
    sheet = run(MarkRequest(inputs=[Response("Léa", table[1][1], ())])).sheets[0].sheet
    table[1][3:9] = [str(item.mistakes.get("truncates", "x")) for item in sheet.items[:6]]
    write("e.csv", table)
    cli("mark e.csv --book c.book")
    lea, tom, unmarked = cli("exercises --book c.book --next --seed 1 --json -o n.pdf").json[
        "sheets"
    ]
    again = run(MarkRequest(inputs=[Response("Léa", lea["code"], ())])).sheets[0].sheet
    assert [item.given for item in again.items] == [item["given"] for item in lea["items"]]
    exposing = [item for item in again.items if "truncates" in item.mistakes]
    assert 3 * len(exposing) >= len(again.items)
    assert "weakest" in lea["why"] and "step up" in tom["why"] and "No marks" in unmarked["why"]
    assert "weakest" in "".join(pages.texts("n-key.pdf"))


def test_a_week_of_the_year_is_marked_and_followed(cli):
    write("class.csv", [["First name"], ["Léa"], ["Tom"]])
    line = "year --grade CM1 --calendar fr-B --year 2026 --seed 1 --closed 1/3..30/6"
    cli(f"{line} --roster class.csv -o y")
    assert cli("year --plan y/plan.toml --week 1 --entry e.xlsx -o w1").code == 0
    head, lea, tom = rows_of("e.xlsx")
    write("e.csv", [head, [*lea[:2], *["x"] * (len(head) - 2)], [*tom[:2], "ok"]])
    cli("mark e.csv --book c.book")
    assert cli("year --plan y/plan.toml --week 2 --book c.book -o w2").code == 0
    keys = (text for path in Path().glob("w2*/*key.pdf") for text in pages.texts(path))
    assert "réussite" in "".join(keys)


def test_hidden_weak_skills_are_found_in_a_simulation():
    """Each pupil slips on a tenth of the answers, and in a weak skill knows only a third."""
    chance, names = random.Random(1), [f"Pupil {n}" for n in range(200)]
    types = ["round", "compare", "digit-value", "words-to-digits"]
    weak = {name: chance.sample(types, chance.randint(0, 2)) for name in names}
    responses, skills = [], {}
    for seed in range(3):
        sheet = run(ExercisesRequest(types=types, seed=seed)).sheets[0].sheet
        skills |= {item.name: item.skill for item in sheet.items}
        for name in names:
            odds = (0.9 * (1 / 3 if item.name in weak[name] else 1) for item in sheet.items)
            responses.append(
                Response(name, sheet.code, ["x" if chance.random() > p else "" for p in odds])
            )
    new = Source("c.book", InputError("error.not_found"))
    book = Source("c.book", run(MarkRequest(inputs=responses, book=new)).extras[0].data)
    groups = run(ProgressRequest(book=book)).as_json()["groups"]
    flagged = {(name, group["skill"]) for group in groups for name in group["pupils"]}
    hidden = {(name, skills[kind]) for name in names for kind in weak[name]}
    assert len(flagged & hidden) >= 0.9 * len(hidden)
    assert len(flagged - hidden) <= 0.1 * (4 * len(names) - len(hidden))


def test_a_parent_sees_one_pupil_and_nobody_else(cli, table):
    cli("mark e.csv --book c.book")
    (only,) = cli("progress c.book --pupil léa --json -o p.pdf").json["pupils"]
    assert only["pupil"] == "Léa"
    (text,) = pages.texts("p.pdf")
    assert "Léa" in text and "Tom" not in text
    assert cli("progress c.book -o new.pdf --pupil", NAMES[2]).code == 0
    assert "No sheet has been marked" in pages.texts("new.pdf")[0]
    assert "Zoé" in cli("progress c.book --pupil Zoé").err


def test_without_a_grade_the_next_sheets_keep_to_the_size_of_the_last(cli):
    write("class.csv", [["First name"], ["Léa"], ["Tom"]])
    cli("exercises --type round --up-to 2000 --roster class.csv --entry e.xlsx -o e.pdf")
    head, lea, tom = rows_of("e.xlsx")
    write("e.csv", [head, [*lea[:2], "ok", "x"], tom])
    cli("mark e.csv --book c.book")

    def largest(more):
        sheets = cli(f"exercises --book c.book --next --seed 1 --json {more}").json["sheets"]
        given = [item["given"].get("number") for sheet in sheets for item in sheet["items"]]
        return max(int(number) for number in given if number)

    assert 1000 <= largest("") < 2000 < 10_000 <= largest("--digits 5")


def test_an_sqlite_that_is_too_old_is_named_as_the_cause(cli, table, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    refused = cli("mark e.csv --book c.book")
    assert refused.code == 2 and "SQLite 3.36" in refused.err

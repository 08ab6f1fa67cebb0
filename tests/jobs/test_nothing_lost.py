"""Writing over an earlier run keeps what is the teacher's, and clears away what is ours."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import vobject

import worksheets
from tests import pages
from tests.conftest import ROOT
from worksheets.jobs.bundle import Bundle, FileContent, Output
from worksheets.jobs.save import save

YEAR = "year --grade CE2 --calendar fr-B --year 2026 --json --closed 1/9..31/3"


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def edit_plan(old="2027-05-11", new="2027-05-10"):
    text = Path("y/plan.toml").read_text("utf-8")
    assert old in text
    Path("y/plan.toml").write_bytes(edited := text.replace(old, new).encode())
    return edited


def events(folder="y"):
    calendar = vobject.readOne(Path(folder, "plan.ics").read_text("utf-8"))
    return {e.uid.value: (e.dtstart.value, int(e.sequence.value)) for e in calendar.vevent_list}


@pytest.mark.slow
def test_the_same_command_again_gives_the_same_year(cli):
    seed = cli(f"{YEAR} -o y").json["seed"]
    before = contents("y")
    assert cli(f"{YEAR} -o y --force").json["seed"] == seed
    assert contents("y") == before
    planned = worksheets.plan_year("CE2", calendar="fr-B", year=2026, closed=["1/9..31/3"])
    assert worksheets.write_year(planned, "y", force=True).seed == seed
    assert cli(f"{YEAR} -o y --force --seed {seed + 1} --pupils 3").json["seed"] == seed + 1
    assert contents("y").keys() == before.keys()


@pytest.mark.sampled(every=7)
@pytest.mark.parametrize("built_on_first", [False, True])
@pytest.mark.parametrize("again", [YEAR, "year --plan y/plan.toml --large --json"])
@pytest.mark.parametrize(
    "change", [(), ("format = 3", "format = 3 # mine"), ("lang =", "lang = =")]
)
def test_an_edited_plan_is_never_destroyed(cli, again, built_on_first, change):
    seed = cli(f"{YEAR} -o y").json["seed"]
    edited = edit_plan(*change)
    if built_on_first:
        cli("year --plan y/plan.toml -o y --force")
    call = cli(f"{again} -o y --force --lang en")
    assert edited in contents("y").values()
    assert call.code == 2 or (call.json["seed"] == seed and "kept as plan-edited.toml" in call.err)


@pytest.mark.slow
def test_an_edited_spreadsheet_is_kept_too(cli):
    cli(f"{YEAR} -o y")
    for text in ("mine", "mine again"):
        Path("y/plan.csv").write_text(text, encoding="utf-8")
        cli(f"{YEAR} -o y --force")
    assert {b"mine", b"mine again"} <= set(contents("y").values())


def test_a_smaller_class_leaves_no_earlier_sheet_or_key(cli):
    cli("sheets --pupils 6 --dealt --fillable --split -o d")
    pages.fill("d/05.pdf", lambda _: {"name": "Ann"})
    Path("d/09.pdf").write_text("mine", encoding="utf-8")
    Path("d/copy.pdf").write_bytes(Path("d/06.pdf").read_bytes())
    call = cli("sheets --pupils 3 --duplex --split -o d --force")
    assert sorted(contents("d")) == ["01.pdf", "02.pdf", "03.pdf", "05.pdf", "09.pdf", "copy.pdf"]
    assert [path.name for path in Path().iterdir()] == ["d"]
    assert re.findall(r"0\d(?=.pdf: This file does not belong)", call.err) == ["05", "09"]


def test_a_stale_key_goes_only_if_it_is_ours_unchanged_and_we_may(cli):
    cli("sheets --dealt -o a.pdf")
    key = Path("a-key.pdf").read_bytes()
    for held, stays in (
        (key, False),
        (released := (ROOT / "tests/released/key-1.pdf").read_bytes(), False),
        (released + b"1 0 obj\n%%EOF\n", True),
        (key.replace(b"/Author ()", b"/Author(x)"), True),
        (b"mine", True),
    ):
        Path("a-key.pdf").write_bytes(held)
        call = cli("sheets -o a.pdf --force")
        assert (Path("a-key.pdf").exists(), "left as it is" in call.err) == (stays, stays)
    Path("b-key.pdf").write_bytes(key)
    assert "b-key.pdf" in cli("sheets -o b.pdf").err
    assert "b-key.pdf" in cli("sheets --pupils 2 --split -o b --force").err
    assert Path("b-key.pdf").exists()


KILLED = """
import os, sys
from pathlib import Path
from worksheets.cli.start import run
method, left = sys.argv[1], [int(sys.argv[2])]
works = getattr(Path, method)
def dies(*arguments):
    left[0] -= 1
    return works(*arguments) if left[0] else os._exit(9)
setattr(Path, method, dies)
run(sys.argv[3:])
"""


def kill(method, call, line):
    command = [sys.executable, "-c", KILLED, method, str(call), *line.split()]
    return subprocess.run(command, capture_output=True, check=False).returncode == 9


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(("method", "call"), [("write_bytes", 4), ("replace", 1), ("replace", 6)])
def test_a_killed_first_run_does_not_block_the_next(cli, method, call):
    assert kill(method, call, f"{YEAR} -o y --seed 1")
    assert cli(f"{YEAR} -o y --seed 1").code == cli(f"{YEAR} -o z --seed 1").code == 0
    assert contents("y") == contents("z")


@pytest.mark.parametrize("call", [2, 3, 9, *range(33, 41)])
@pytest.mark.slow
def test_a_killed_later_run_loses_no_edit_and_no_seed(cli, call):
    seed = cli(f"{YEAR} -o y").json["seed"]
    edited = edit_plan()
    kill("replace", call, f"{YEAR} -o y --force --weekday jeudi")
    assert cli(f"{YEAR} -o y --force").json["seed"] == seed
    cli(f"{YEAR} -o z --seed {seed}")
    now = contents("y")
    assert now.pop("plan-edited.toml") == edited
    assert now.keys() == contents("z").keys()


def test_an_input_is_known_by_the_file_and_not_by_its_name(cli):
    Path("a.csv").write_text("Name,Ship\nAnn,710", encoding="utf-8")
    os.link("a.csv", "b.csv")
    assert "being read" in cli("check a.csv -o b.csv --force").err
    os.link("a.csv", "c.pdf")
    assert "being read" in cli("sheets --roster a.csv -o c.pdf --force").refusal()
    assert Path("a.csv").stat().st_nlink == 3


@pytest.mark.slow
def test_a_calendar_sees_each_move_of_a_lesson(cli):
    cli(f"{YEAR} -o y --seed 1")
    history = [events()]
    for change in ((), ("2027-05-10", "2027-05-11")):
        edit_plan(*change)
        cli("year --plan y/plan.toml -o y --force")
        history.append(events())
    (moved,) = (uid for uid in history[0] if history[0][uid] != history[1][uid])
    assert [events[moved][1] for events in history] == [0, 1, 2]
    Path("alone.toml").write_bytes(edit_plan())
    cli("year --plan alone.toml -o z")
    assert events("z")[moved][1] > 0
    cli(f"{YEAR.replace('CE2', 'CM1')} -o other --seed 1")
    assert events("other").keys().isdisjoint(events())


@pytest.mark.slow
def test_a_released_plan_keeps_the_ids_of_its_lessons(cli):
    cli("year -o y --plan", ROOT / "tests/released/plan-1.toml")
    assert list(events())[:7] == [f"2026-9-{week}@worksheets.invalid" for week in range(1, 8)]
    cli("year -o y --force --grade CM1 --calendar fr-B --year 2026 --closed 1/11..31/3")
    assert next(iter(events())) == "2026-9-1@worksheets.invalid"


def test_a_folder_of_folders_is_written_anew_without_its_stale_files():
    def write(*names, force=False):
        files = [Output("app", f"/{name}", lambda: FileContent(b"ours")) for name in names]
        save(Bundle(stem="app", files=files, keeps_earlier_file=lambda _: False), "s", force=force)

    write("a/screen.js", "b/screen.js")
    Path("s/b/mine.js").write_text("hers", encoding="utf-8")
    write("a/screen.js", "c/screen.js", force=True)
    scripts = {path.as_posix() for path in Path("s").rglob("*.js")}
    assert scripts == {"s/a/screen.js", "s/b/mine.js", "s/c/screen.js"}

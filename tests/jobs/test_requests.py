import builtins
import dataclasses
import io
import re
from collections import Counter
from pathlib import Path

import pytest

import worksheets
from tests import pages
from tests.conftest import ROOT
from worksheets import Source
from worksheets.basics.errors import Option

LIST = Source("class.csv", "Prénom;Nom\nLéa;Roy\nNoé;Petit\nZoé;Blanc\n".encode())
YEAR = {"grade": "Δ", "year": 2026, "seed": 1, "start": "15/5"}


def test_a_request_touches_no_disk_and_gives_the_commands_bytes(cli):
    bundle = worksheets.run(worksheets.SheetsRequest(lang="el", pupils=6, dealt=True, seed=1))
    made = [(file.name, file.pages, file.data) for file in bundle.files]
    assert list(Path().iterdir()) == []
    told = cli("sheets --lang el --pupils 6 --dealt --seed 1 --json").json
    assert made == [(f["path"], f["pages"], Path(f["path"]).read_bytes()) for f in told["files"]]
    assert bundle.as_json() == {"tables": told["tables"]}


def test_a_request_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        worksheets.SheetsRequest().dealt = True


@pytest.mark.parametrize(
    "request_",
    [
        worksheets.YearRequest(roster=LIST, dealt=True, **YEAR),
        worksheets.SheetsRequest(roster=LIST, split=True, fillable=True, dealt=True, seed=1),
    ],
)
def test_files_are_the_same_in_whatever_order_they_are_asked_for(request_):
    forwards = {file.name: file.data for file in worksheets.run(request_).files}
    assert {file.name: file.data for file in worksheets.run(request_).files[::-1]} == forwards


def test_a_preview_is_one_page_and_draws_no_later_table():
    drawn = []
    bundle = worksheets.run(worksheets.SheetsRequest(pupils=300), lambda n, _: drawn.append(n))
    Path("one.pdf").write_bytes(bundle.files[0].page(2))
    assert drawn == []
    Path("all.pdf").write_bytes(bundle.files[0].data)
    assert pages.texts("one.pdf") == pages.texts("all.pdf")[2:3]


def test_an_error_names_a_field_and_the_command_its_flag(cli):
    with pytest.raises(worksheets.InputError) as caught:
        worksheets.run(worksheets.SheetsRequest(per_page=3))
    assert caught.value.values["option"] == Option("per_page")
    assert cli("sheets --per-page 3").refusal().startswith("--per-page must be")


def test_no_flag_stands_below_the_command_line():
    code = [
        f for f in (ROOT / "worksheets").rglob("*.py") if f.parent.name not in ("cli", "site")
    ]  # site calls pip
    phrases = [f for f in (ROOT / "templates").rglob("*.toml") if f.stem != "help"]
    assert [f for f in code + phrases if re.search("--[a-z]", f.read_text("utf-8"))] == []


def test_every_input_is_read_once(cli, monkeypatch, samples):
    cli("wording -o mine --lang el")
    Path("a.csv").write_bytes(LIST.data)
    cli("year --grade Δ --year 2026 --from 15/5 --roster a.csv -o y")
    opened, real = Counter(), io.open

    def counting(file, mode="r", *more, **options):
        opened[Path(str(file)).as_posix()] += 1 if "r" in mode else 0
        return real(file, mode, *more, **options)

    monkeypatch.setattr(io, "open", counting)
    monkeypatch.setattr(builtins, "open", counting)
    record = samples / "games/numbers.toml"
    assert cli("year --plan y/plan.toml --roster a.csv --wording mine -o z").code == 0
    assert cli("score -o r.pdf", record).code == 0
    inputs = ("y/plan.toml", "a.csv", "mine/el/play.toml", record.as_posix())
    assert [opened[name] for name in inputs] == [1, 1, 1, 1]


def test_a_plan_can_be_opened_undealt():
    worksheets.write_year(worksheets.plan_year(dealt=True, pairs=True, **YEAR), "y")
    assert worksheets.open_plan("y/plan.toml").plan.dealt
    undealt = worksheets.open_plan("y/plan.toml", dealt=False).plan
    assert (undealt.dealt, undealt.pairs) == (False, True)


def test_a_plan_given_as_bytes_opens_no_folder():
    worksheets.save(worksheets.run(worksheets.YearRequest(**YEAR)), "y")
    text = b'wording = "/no/such/folder"\n' + Path("y/plan.toml").read_bytes()
    assert worksheets.run(worksheets.YearRequest(plan=Source("plan.toml", text))).lessons

"""One number, a class of fleets, and the referee."""

import tomllib
from pathlib import Path

from tests.conftest import ROOT

FLEETS = "Ann\t8570917\t680491\t91086\t9018\t710\nBob\t8570917\t680491\t91086\t4715\t710\n"


def test_the_rules_tick_as_a_pupil_types(app, cli):
    app.open("number")
    for key, typed in zip("9910", ("9", "99", "991", "9910"), strict=True):
        app.page.keyboard.type(key)
        broken = app.settled().page.locator("#rules .broken")
        shown = set(broken.evaluate_all("items => items.map(item => item.dataset.rule)"))
        (number,) = cli(f"check {typed} --json").json["entries"]
        assert shown == {fault["rule"] for fault in number["faults"]} - {"wrong_length"}
    app["number"].fill("510")
    app.shows("advice", "510")
    assert app.page.locator("#rules .kept").count() == app.page.locator("#rules li").count()


def test_a_paste_from_a_spreadsheet_fills_the_grid(app, printed):
    app.open("fleets").paste("fleet-0-0", FLEETS)
    app.shows("findings", "Bob")
    assert app.settled().page.locator("input.faulty").input_value() == "4715"
    Path("fleets.tsv").write_text(FLEETS)
    assert app.download("report-pdf")[1] == printed("check fleets.tsv")
    app["fleet-1-4"].fill("4710")
    assert not app.settled().page.locator("input.faulty").count()


def test_dropped_answers_give_the_commands_table(app, printed, samples):
    answers = samples / "answers/reponses.xlsx"
    app.open("fleets").drop("files", answers)
    assert app.download("report-csv")[1] == printed("check", answers, to="out.csv")


def test_the_referee_of_two_typed_boards(app, cli, printed, samples):
    record = samples / "games/classic.toml"
    game = tomllib.loads(record.read_text(encoding="utf-8"))
    app.open("referee").choose(game="classic", moves=", ".join(game["moves"]))
    for seat, player in enumerate(game["player"], 1):
        app.choose(**{f"player{seat}": player["name"]})
        app.paste(f"board{seat}-0-0", "\n".join(map("\t".join, player["board"].split())))
    assert app.settled().page.locator("#ruling h2").inner_text() in cli("score", record).out
    assert app.download("result-pdf")[1] == printed("score", record)


def test_the_referee_of_a_dropped_record(app, printed):
    record = ROOT / "examples/game.toml"
    app.open("referee", "lang=el").drop("files", record)
    assert app.download("result-pdf")[1] == printed("score --lang el", record)

from pathlib import Path

import pytest

from tests import pages
from tests.conftest import ROOT

ROSTER = ROOT / "examples/cm1.csv"
YEAR = "year --grade CM1 --calendar fr-B --year 2026 --seed 1 --dealt --json -o year --roster"


def seated(tables):
    return sorted(name for table in tables for name in table["players"] + table["supervisors"])


def test_the_class_is_seated_without_them(cli):
    everyone = seated(cli("sheets --seed 1 --json --roster", ROSTER).json["tables"])
    call = cli(
        "sheets --seed 1 --json -o a.pdf --absent noe --absent Carré --apart Hugo,Noé --roster",
        ROSTER,
    )
    assert seated(call.json["tables"]) == [name for name in everyone if name not in ("Noé", "Inès")]
    assert all(len(table["players"]) == 2 for table in call.json["tables"])
    assert "Noé" not in "".join(pages.texts("a.pdf"))


def test_the_others_keep_their_exercise_sheets(cli):
    line = "exercises --seed 1 --versions each --json --roster"
    sheets = cli(line, ROSTER).json["sheets"]
    assert cli(line, ROSTER, "--absent", "Noé").json["sheets"] == sheets[:1] + sheets[2:]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sheets --absent Tom", "--absent needs"),
        ("sheets --pupils 4 --absent Tom", "--absent names “Tom”"),
        ("exercises --pupils 2 --absent 1 --absent 2", "nobody"),
        ("year --grade Δ --pupils 4 --absent 1 --lang en", "--week"),
        ("year --grade Δ --week 50 --lang en", "no lesson"),
    ],
)
def test_what_cannot_be_is_named(cli, line, cause):
    assert cause in cli(line).refusal()
    assert not list(Path().iterdir())


@pytest.mark.slow
def test_one_week_is_reprinted_from_the_plan_and_the_year_is_left_alone(cli):
    lessons = cli(YEAR, ROSTER).json["lessons"]
    before = {file: file.read_bytes() for file in Path("year").iterdir()}
    game = next(lesson for lesson in lessons if lesson.get("game") == "numbers")
    line = "year --plan year/plan.toml --json --week"
    for lesson in (lessons[0], game):
        assert cli(line, lesson["week"], "-o", "same.pdf", "--force").json["lessons"] == [lesson]
        assert (
            Path("same.pdf").read_bytes()
            == before[Path(f"year/{lesson['date']}-{lesson['kind']}.pdf")]
        )

    away = game["tables"][0]["players"][0]
    (again,) = cli(line, game["week"], "--absent", away, "-o", "today").json["lessons"]
    assert seated(again["tables"]) == [name for name in seated(game["tables"]) if name != away]
    pairs = [[table["players"] for table in lesson["tables"]] for lesson in (game, again)]
    assert sum(pair in pairs[0] for pair in pairs[1]) >= len(pairs[1]) - 1
    assert len(list(Path("today").glob("*.pdf"))) == 4  # with its key, card and slides
    assert {file: file.read_bytes() for file in Path("year").iterdir()} == before

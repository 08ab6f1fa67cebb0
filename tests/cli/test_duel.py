"""The duel's sheets, its teacher's page and its code."""

from itertools import pairwise
from pathlib import Path

import pytest

import worksheets
from tests import pages
from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import group_in_book
from worksheets.formats.book import open_book
from worksheets.jobs.shared.handouts import tables_of
from worksheets.layout.shapes import Rectangles
from worksheets.wording import Wording

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_the_json_the_teachers_page_and_the_code_agree(cli):
    facts = cli("sheets --game duel --digits 2 --decimals 1 --lang fr -o a.pdf --json").json
    code, rounds = facts["code"], facts["rounds"]
    assert cli("key --json", code).json["rounds"] == rounds
    sheet, rules = pages.texts("a.pdf")
    assert code in sheet
    assert sheet.count("Manche") == len(rounds) == 8
    assert "04,7" in rules
    (key,) = map(pages.plain, pages.texts("a-key.pdf"))
    terminal = pages.plain(cli("key", code).out)
    for number, one in enumerate(rounds, 1):
        assert one["goals"] == ["largest", "smallest", "largest"]
        assert len(one["calls"]) == 9
        calls = "".join(map(str, one["calls"]))
        first, middle, last = (ship.replace(".", ",") for ship in one["best"])
        best = f"Lameilleureflotte:plusgrand{first}·pluspetit{middle}·plusgrand{last}"
        assert f"Manche{number}{calls}{best}" in key
        assert f"Manche{number}:{calls}{best}" in terminal

    cli("key --sheet -o again.pdf", code)
    assert pages.texts("again.pdf") == [sheet]
    assert pages.texts("again-key.pdf") == pages.texts("a-key.pdf")
    cli("key --sheet --large -o large.pdf", code)
    assert "".join(pages.texts("large.pdf")).count("Manche") == 8


@pytest.mark.parametrize(
    ("lang", "options"),
    [
        ("el", "--digits 9 --decimals 3 --large --paper letter --lesson"),
        ("el", "--digits 3 --colour"),
        ("fr", "--digits 9 --decimals 3 --per-page 2 --paper letter"),
        ("fr", "--digits 2 --large --duplex"),
        ("en", "--digits 2 --per-page 2"),
    ],
)
def test_no_page_has_a_flaw(cli, lang, options):
    assert cli(f"sheets --game duel --seed 1 -o a.pdf --lang {lang} {options}").code == 0
    assert len(pages.texts("a.pdf")) == 2
    assert [flaw for path in Path().glob("*.pdf") for flaw in pages.flaws(path)] == []
    if "--large" in options:
        assert min(pages.type_sizes("a.pdf")) >= 14


@pytest.mark.parametrize(("digits", "decimals"), [(2, None), (3, None), (9, None), (9, 3)])
def test_every_square_is_large_enough_to_write_in(digits, decimals):
    request = worksheets.SheetsRequest(game="duel", lang="el", digits=digits, decimals=decimals)
    bundle = worksheets.run(request)
    sheet, _ = bundle.pupil_file.lay_out().pages
    ((frame, *_),) = sheet.drawing.placed
    outlined = [one for one in frame.shapes if isinstance(one, Rectangles) and one.pen.weight]
    ships = [box for one in outlined for box in one.boxes]
    assert len(ships) == 3 * len(bundle.as_json()["rounds"])
    length = digits + (decimals or 0)
    assert min(min(box.height, box.width / length) for box in ships) >= 10


def test_everyone_who_is_present_plays_and_a_third_joins_a_table():
    saved = worksheets.write_sheets(
        "a.pdf", game="Μονομαχία", pupils=NAMES, absent=["Flo"], apart=[("Ann", "Bo")], seed=3
    )
    tables = [table.players for table in saved.bundle.tables]
    assert sorted(map(len, tables)) == [2, 3]
    assert sorted(name for table in tables for name in table) == NAMES[:5]
    assert not any({"Ann", "Bo"} <= set(table) for table in tables)
    *sheets, _, seating = map(pages.plain, pages.texts("a.pdf"))
    facing = [one + other for table in tables for one, other in pairwise((*table, table[0]))]
    assert all(names in sheet for names, sheet in zip(facing, sheets, strict=True))
    assert all("–".join(table) in seating for table in tables)


def test_two_grades_of_a_book_play_from_one_caller(cli):
    rows = ["Ann;CE1;", "Bo;CE1;", "Cy;CM1;", "Di;CM1;yes"]
    Path("list.csv").write_text(
        "\n".join(["First name;Grade;Large print", *rows]), encoding="utf-8"
    )
    cli("book c.book --roster list.csv")
    line = "sheets --game duel --book c.book --period 1 --seed 1 --lang en -o a.pdf --force --json"
    facts = cli(line).json
    (shorter,) = facts["shorter"]
    codes = {frozenset(table["players"]): table["code"] for table in facts["tables"]}
    assert codes == {
        frozenset({"Ann", "Bo"}): shorter["code"],
        frozenset({"Cy", "Di"}): facts["code"],
    }
    for long, short in zip(facts["rounds"], shorter["rounds"], strict=True):
        assert long["calls"][:6] == short["calls"] != long["calls"]
    in_large_print = [text for text in pages.texts("a.pdf") if "Di Cy" in " ".join(text.split())]
    assert len(in_large_print) == 2
    assert "".join(in_large_print).count("Round") == len(facts["rounds"])
    assert pages.plain(Wording()("duel.shorter_ships")) in pages.plain(pages.texts("a-key.pdf")[0])
    for duel in (facts, shorter):
        digits = duel["level"].removeprefix("duel ")
        assert pages.plain(f"{duel['code']} ({digits} digits)") in pages.plain(
            pages.texts("a-key.pdf")[0]
        )
        assert cli("key --json", duel["code"]).json["rounds"] == duel["rounds"]

    assert cli(line).json["handout"] == facts["handout"]
    (handout,) = cli("book c.book --json").json["handouts"]
    assert {sheet["code"] for sheet in handout["sheets"]} == set(codes.values())
    assert handout["title"].startswith("Digit Duel")


def test_a_book_takes_a_table_of_three_and_gives_the_duel_its_language(cli):
    Path("list.txt").write_text("\n".join(NAMES[:4]), encoding="utf-8")
    cli("week c.book --roster list.txt --grade CE2 --calendar fr-B --year 2026 --on 1/9")
    (table,) = cli("sheets --game duel --book c.book --absent Bo -o a.pdf --json").json["tables"]
    assert "Duel des chiffres" in pages.texts("a.pdf")[0]
    assert "inscrit sur ta fiche" in " ".join(pages.texts("a.pdf")[3].split())

    assert cli("book c.book --json").json["handouts"][-1]["title"].startswith("Duel des chiffres")
    with open_book(Source.read("c.book")) as book:
        members = {one.record.id: one for one in group_in_book(book.pupils.all()).members}
        (kept,) = tables_of(book.handouts.all()[-1].seats, members)
    assert (list(kept.players), kept.code) == (table["players"], table["code"])
    assert len(kept.players) == 3


@pytest.mark.parametrize(
    ("options", "offered"),
    [("--digits 2", {"Longer ships", "Decimals"}), ("--digits 9 --decimals 1", {"Shorter ships"})],
)
def test_the_lesson_card_offers_only_ships_that_there_are(cli, options, offered):
    cli(f"sheets --game duel --lesson -o a.pdf {options}")
    (card,) = pages.texts("a-lesson.pdf")
    assert {way for way in ("Shorter ships", "Longer ships", "Decimals") if way in card} == offered


def test_a_duel_has_nothing_to_mark():
    response = worksheets.Response("Ann", "4491-3099-2547", ["1"])
    with pytest.raises(worksheets.InputError, match="code_of_game"):
        worksheets.run(worksheets.MarkRequest(inputs=[response]))


def test_split_files_keep_the_calls_out_of_the_pupils_folder(cli):
    cli("sheets --game duel --pupils 3 --split -o out")
    assert len(list(Path("out").iterdir())) == 3
    assert Path("out-key.pdf").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sheets --game duel --dealt", "--dealt does not work with the duel"),
        ("sheets --game duel --fillable", "--fillable does not work with the duel"),
        ("sheets --game duel --scannable", "--scannable does not work with the duel"),
        ("sheets --game duel --entry a.csv", "--entry does not work with the duel"),
        ("key 4491-3099-2547 --lang en --entry a.csv", "--entry does not work with the duel"),
        ("sheets --game duel --aligned", "--aligned only works with --game numbers"),
        ("sheets --game duel --board 8", "--board only works with --game classic"),
        ("sheets --game duel --digits 10", "from 2 to 9"),
        ("sheets --game duel --decimals 4", "from 1 to 3"),
        ("sheets --decimals 1", "--decimals only works with --game duel"),
        ("sheets --digits 2", "from 3 to 9"),
        ("sheets --digits 10", "from 3 to 9"),
        ("score --new a.toml --game duel", "choose from numbers, classic"),
    ],
)
def test_what_the_duel_cannot_do_is_one_sentence(cli, line, cause):
    assert cause in cli(line).refusal()
    assert list(Path().iterdir()) == []

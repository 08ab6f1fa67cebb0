import csv
import json
from datetime import datetime
from pathlib import Path

import pytest

from tests import pages
from tests.conftest import ROOT
from tests.reading.test_rosters import workbook
from worksheets.basics.resources import LANGUAGES

EXPECTED = json.loads((ROOT / "tests/samples/answers/expected.json").read_text(encoding="utf-8"))
FLEET = ["8570917", "680491", "91086", "9018", "710"]


def found(call):
    return [
        {
            "pupil": e["pupil"],
            "number": e["number"],
            "faults": sorted(f["rule"] for f in e["faults"]),
        }
        for e in call.json["entries"]
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_gives_its_entries(cli, samples, name):
    call = cli("check --json", samples / "answers" / name)
    assert (found(call), call.code, call.err) == (EXPECTED[name], 1, "")


@pytest.mark.parametrize(
    "text",
    [
        "Anna: 8.570.917, 680.491, 91.086, 9.018, 710",
        "1. Anna - 8570917 680491 91086 9018 710",
        "Anna;12/10/2026;8 570 917;680 491;91 086;9 018;710",
        "Anna:\n8570917\n680491\n91086\n9018\n710",
        "Class 4\n\nID\tNAME\tship 1\tship 2\tship 3\tship 4\tship 5\r\n"
        "1206\tAnna\t8570917\t680491\t91086\t9018\t710.0",
        "Αριθμός μητρώου,Όνομα,Αριθμός\n" + "".join(f"1206,Anna,{ship}\n" for ship in FLEET),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1253"])
def test_a_fleet_reads_the_same_however_it_is_written(cli, text, encoding):
    Path("a").write_bytes(text.encode(encoding))
    assert found(cli("check a --json")) == [
        {"pupil": "Anna", "number": n, "faults": []} for n in FLEET
    ]


@pytest.mark.parametrize("rule", ["-----", "***", "```"])
def test_a_line_of_signs_under_the_table_is_no_pupil(cli, rule):
    table = f"Name,Ship 1,Ship 2,Ship 3,Ship 4,Ship 5\nAnna,{','.join(FLEET)}\n{rule}\n"
    Path("a.csv").write_text(table, encoding="utf-8")
    assert {entry["pupil"] for entry in found(cli("check a.csv --json"))} == {"Anna"}


def test_a_workbooks_floats_are_numbers_or_unclear_and_its_dates_are_no_ships(cli):
    header = ["Horodateur", "Prénom", *(f"Bateau {n}" for n in range(1, 6))]
    row = [datetime(2026, 10, 12), "Léa", 8570917.0, 680491, 91086, 3.45, 710.0]
    Path("a.xlsx").write_bytes(workbook([header, row]))
    entries = found(cli("check a.xlsx --json"))
    assert [(e["number"], e["faults"]) for e in entries[3:]] == [("3.45", ["unclear"]), ("710", [])]


def test_long_lines_of_spaces_and_colons_end_in_a_message(cli):
    Path("a").write_text(
        ("a" + " " * 5000 + "b\n") * 50 + ("a " * 2500 + "1:1\n") * 50, encoding="utf-8"
    )
    assert "longer than the limit" in cli("check a").refusal()


def test_fleets_of_another_level_point_to_the_option(cli):
    Path("a").write_text("Anna: 680491, 91086, 9018, 710", encoding="utf-8")
    assert "--digits 6" in cli("check a").err
    assert cli("check a --digits 6").code == 0


def test_a_bad_file_stops_no_other(cli, samples):
    Path("box").mkdir()
    Path("box/a.txt").write_bytes(b"")
    Path("box/b.txt").write_text("510", encoding="utf-8")
    Path("box/.DS_Store").write_bytes(b"\0")
    call = cli("check box lost.csv --json")
    assert (call.code, call.json["ok"], len(call.json["entries"])) == (2, False, 1)
    assert [Path(error["file"]).name for error in call.json["errors"]] == ["a.txt", "lost.csv"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_report_has_the_class_and_a_slip_for_each_pupil(cli, samples, lang):
    call = cli(f"check --json -o r.pdf --lang {lang}", samples / "answers/google_forms.csv")
    overview, *slips = map(pages.plain, pages.texts("r.pdf"))
    for entry in call.json["entries"]:
        assert pages.plain(entry["pupil"]) in overview
        assert all(pages.plain(fault["message"]) in "".join(slips) for fault in entry["faults"])
    assert pages.flaws("r.pdf") == []


def test_the_csv_report_opens_in_excel_with_names_as_text(cli):
    Path("a.csv").write_text("Name,Ship\n=1+1,012\nΆννα,710", encoding="utf-8")
    cli("check a.csv -o r.csv")
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(Path("r.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row[:2] for row in rows[1:] if row[1]] == [["'=1+1", "'012"], ["Άννα", "710"]]
    assert "being read" in cli("check a.csv -o a.csv --force").err
    assert Path("a.csv").read_text(encoding="utf-8").startswith("Name,Ship")

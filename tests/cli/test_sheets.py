import errno
from pathlib import Path

import pytest

from tests import pages


def seats(call):
    return [(len(table["players"]), len(table["supervisors"])) for table in call.json["tables"]]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--pupils 6", [(2, 1), (2, 1)]),
        ("--pupils 7", [(2, 1), (2, 2)]),
        ("--pupils 8", [(2, 1), (2, 1), (2, 0)]),
        ("--pupils 4 --pairs", [(2, 0), (2, 0)]),
        ("--pupils 5 --game classic", [(2, 0), (2, 1)]),
        ("--pupils 1 --dealt", [(1, 0)]),
    ],
)
def test_each_pupil_gets_a_seat_and_a_page(cli, options, expected):
    call = cli(f"sheets {options} -o a.pdf --json")
    assert seats(call) == expected
    kinds = [
        kind for players, others in expected for kind in ["Play"] * players + ["Score"] * others
    ]
    *texts, rules = pages.texts("a.pdf")
    assert ["Play" if "Play sheet" in text else "Score" for text in texts] == kinds
    assert "Rules" in rules
    assert call.json["files"][0] == {"path": "a.pdf", "pages": len(kinds) + 1}


def test_the_same_call_gives_the_same_bytes_and_a_drawn_seed_repeats_it(cli):
    seed = cli("sheets --dealt --pupils 6 -o a.pdf --json").json["seed"]
    cli(f"sheets --dealt --pupils 6 -o b.pdf --seed {seed}")
    cli(f"sheets --dealt --pupils 6 -o c.pdf --seed {seed + 1}")
    for ending in (".pdf", "-key.pdf"):
        a, b, c = (Path(f"{name}{ending}").read_bytes() for name in "abc")
        assert a == b != c


def test_more_pupils_leave_the_earlier_boards_alone(cli):
    few, many = (
        cli(f"sheets --dealt --seed 4 --json --pupils {n}").json["tables"] for n in (9, 20)
    )
    assert few == many[:3]


def test_classes_sit_on_their_own_and_pairs_are_kept_apart(cli, samples):
    roster = samples / "rosters/myschool.csv"
    for seed in range(6):
        call = cli(f"sheets --json --seed {seed} --roster", roster, "--apart", "μαρία α.,Μάρκος")
        tables = [{*table["players"], *table["supervisors"]} for table in call.json["tables"]]
        assert tables[0] | tables[1] == {
            "ΜΑΡΙΑ Α.",
            "ΜΑΡΙΑ Κ.",
            "ΝΙΚΟΛΑΟΣ",
            "ΑΓΛΑΪΑ",
            "ΜΑΡΚΟΣ",
            "ΟΔΥΣΣΕΑΣ",
        }
        assert not any({"ΜΑΡΙΑ Α.", "ΜΑΡΚΟΣ"} <= table for table in tables)
    assert len(cli("sheets --json --class δ2 --roster", roster).json["tables"]) == 2
    assert "Δ1, Δ2" in cli("sheets --class Δ3 --roster", roster).refusal()


def test_play_sheets_name_the_table_and_nothing_else_of_the_list(cli, samples):
    first = cli("sheets -o a.pdf --json --roster", samples / "rosters/onde.csv").json["tables"][0]
    texts = pages.texts("a.pdf")
    assert all(name in texts[0] for name in first["players"] + first["supervisors"])
    assert not any(private in "".join(texts) for private in ("2017", "Villexemple", "AUBRELLE"))


def test_without_a_name_no_file_is_replaced(cli):
    paths = [file["path"] for _ in "12" for file in cli("sheets --dealt --json").json["files"]]
    assert paths == [
        "numbers-en.pdf",
        "numbers-en-key.pdf",
        "numbers-en-2.pdf",
        "numbers-en-2-key.pdf",
    ]


def test_an_existing_key_stops_both_files_unless_forced(cli):
    Path("a-key.pdf").write_text("mine")
    assert "a-key.pdf" in cli("sheets --dealt -o a.pdf").refusal()
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a-key.pdf": "mine"}
    assert cli("sheets --dealt -o a.pdf --force").code == 0


def test_a_key_that_is_open_in_a_viewer_leaves_both_old_files(cli, monkeypatch):
    for name in ("a.pdf", "a-key.pdf"):
        Path(name).write_text("old")
    replace = Path.replace

    def locked(source, target):
        if source.name == "a-key.pdf":
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert "open in a viewer" in cli("sheets --dealt -o a.pdf --force").refusal()
    assert [path.read_text() for path in Path().iterdir()] == ["old", "old"]


def test_one_word_of_an_undivided_name_will_do_if_it_fits_one_pupil(cli):
    Path("class.txt").write_text("Tom Blanc\nLéa Roux\nLéa Petit\nZoé Li\n", encoding="utf-8")
    assert "Tom" not in cli("sheets --roster class.txt --absent Tom -o a.pdf --json").out
    assert "Léa Petit" in cli("sheets --roster class.txt --absent Léa -o b.pdf").refusal()

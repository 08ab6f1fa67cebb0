"""Grades, skills and each pupil's own level, from a class list to the paper."""

from pathlib import Path

import pytest

import worksheets
from tests import pages
from worksheets.classroom.skills import Skill

LIST = """Nom;Prénom;Niveau;Groupe de besoin;Gros caractères
Roy;Léa;CE2;1;
Blanc;Léa;CM1;3;oui
Petit;Tom;CE2;1;non
Faure;Zoé;CM1;3;
Noir;Ali;CE2;;
Vert;Eva;CE2;2;
"""
OF_THE_LIST = "--roster c.csv --seed 1 --json --lang fr"


@pytest.fixture(autouse=True)
def _class_list():
    Path("c.csv").write_text(LIST, "utf-8")


def test_a_list_gives_levels_and_keeps_its_classes(cli):
    first, second, *_ = cli("roster c.csv --json").json["pupils"]
    assert first == {"first": "Léa", "last": "Roy", "class": "CE2"} | {
        "grade": "CE2", "step": 1, "large": False
    }  # fmt: skip
    assert (second["grade"], second["step"], second["large"]) == ("CM1", 3, True)


def test_a_column_counts_only_if_its_values_are_such(cli):
    Path("c.csv").write_text("Name,Grade,Level\nAnn,17,1\nBob,12,2\nCy,9,high\n", "utf-8")
    call = cli("roster c.csv --json")
    assert {(p["grade"], p["step"]) for p in call.json["pupils"]} == {(None, None)}
    assert "line 4: The column “Level” was not used" in call.err


def test_levels_apply_only_when_asked_for(cli):
    call = cli(f"exercises {OF_THE_LIST}")
    assert len({sheet["code"] for sheet in call.json["sheets"]}) == 1
    assert "--levels" in call.err


@pytest.mark.parametrize("more", ["", "--per-page 2"])
def test_each_pupil_gets_their_grade_step_and_print_and_no_label(cli, more):
    sheets = cli(f"exercises {OF_THE_LIST} --levels --period 3 --skill compare -o a.pdf {more}")
    by_name = {sheet["pupil"]: sheet["items"] for sheet in sheets.json["sheets"]}
    assert [{item["step"] for item in by_name[name]} for name in ("Léa R.", "Léa B.")] == [{1}, {3}]
    longest = {
        n: len(str(max(max(i["given"]["numbers"]) for i in items))) for n, items in by_name.items()
    }
    assert (longest["Tom"], longest["Zoé"]) == (4, 6)
    assert len(by_name["Tom"]) == len(by_name["Eva"])
    assert not any(
        word in text for text in pages.texts("a.pdf") for word in ("CE2", "CM1", "niveau")
    )
    assert 15.5 in pages.type_sizes("a.pdf") and pages.flaws("a.pdf") == []
    assert all(name in "".join(pages.texts("a-key.pdf")) for name in by_name)


def test_a_dictation_is_the_same_for_all_and_only_on_the_key(cli):
    call = cli(f"exercises {OF_THE_LIST} --levels --type dictation --versions each -o a.pdf")
    first, *others = (sheet["items"] for sheet in call.json["sheets"])
    assert others == [first] * 5
    sheet, key = (pages.plain("".join(pages.texts(f))) for f in ("a.pdf", "a-key.pdf"))
    assert all(i["given"]["words"] in key and i["given"]["words"] not in sheet for i in first)


def test_like_plays_like_at_the_level_that_suits_them(cli):
    call = cli(f"sheets {OF_THE_LIST} --levels --period 3 --game numbers --pairs --dealt -o a.pdf")
    tables = {frozenset(table["players"]): table["level"] for table in call.json["tables"]}
    assert tables == {
        frozenset(("Léa R.", "Tom")): "aligned 3",
        frozenset(("Ali", "Eva")): "aligned 4",
        frozenset(("Léa B.", "Zoé")): "free 6",
    }
    assert pages.flaws("a.pdf") == pages.flaws("a-key.pdf") == []


@pytest.mark.slow
def test_a_year_takes_its_grades_from_the_list(cli):
    call = cli(f"year {OF_THE_LIST} --calendar fr-A --year 2026 --from 1/6 --booklets -o y")
    assert {lesson["grade"] for lesson in call.json["lessons"]} == {"CE2", "CM1", None}
    assert [flaw for name in Path("y").glob("[bp]*.pdf") for flaw in pages.flaws(name)] == []
    week = cli("year --plan y/plan.toml --week 1 --absent Tom -o w.pdf --json").json
    assert [Path(file["path"]).name for file in week["files"]][:2] == ["w.pdf", "w-CM1.pdf"]


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("grade", ["Β", "Γ", "Δ", "Ε", "ΣΤ", "CE1", "CE2", "CM1", "CM2", "6e"])
def test_a_grade_alone_gives_one_full_page_that_its_period_and_seed_give_again(cli, grade):
    today = cli(f"exercises --grade {grade} --json --seed 4 -o a.pdf").json
    for period in range(1, 6 if grade[0] in "C6" else 4):
        written = worksheets.write_exercises(grade=grade, period=period, seed=4)
        (fill,) = pages.fills(written.bundle.files[0].data)
        assert fill > 2 / 3
        assert (written.as_json()["sheets"] == today["sheets"]) == (period == today["period"])


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("skill", Skill)
def test_a_skill_gives_its_own_items_under_three_lines_to_remember(cli, skill):
    (sheet,) = cli(f"exercises --skill {skill} --json --seed 1 -o a.pdf").json["sheets"]
    assert {item["skill"] for item in sheet["items"]} == {skill}
    assert "Remember ·" in pages.texts("a.pdf")[0]
    cli(f"key {sheet['code']} --sheet -o b.pdf")
    assert pages.texts("b.pdf") == pages.texts("a.pdf")


@pytest.mark.parametrize("options", ["--aligned --dealt", "--dealt --large", "--per-page 2"])
def test_the_youngest_play_with_three_digits(cli, options):
    call = cli(f"sheets --digits 3 --pupils 7 --lesson --lang el --json -o a.pdf {options}")
    assert [flaw for file in call.json["files"] for flaw in pages.flaws(file["path"])] == []
    assert cli("check --fleet --digits 3 105 710 201").code == 0

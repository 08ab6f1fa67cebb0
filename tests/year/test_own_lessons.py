"""What a plan of format 3 may hold: a diagnostic, the duel, and a skill from her textbook."""

import tomllib
from pathlib import Path

import pytest

from tests import pages
from tests.book.teacher import fill, wrong
from worksheets.classroom.grades import GRADES
from worksheets.formats.book.years import read_stored_plan
from worksheets.jobs.year.textbook import fill_wanted_skills
from worksheets.layout.style import Style
from worksheets.layout.year.weeks import WeekPages
from worksheets.wording import Wording
from worksheets.year.curriculum import periods_of
from worksheets.year.schedule import make_weeks
from worksheets.year.textbook import skills_for

SHEET = 'practice = ["compare:1:4", "round:1:4"]'
NAMES = ("Léa", "Tom", "Zoé", "Max", "Eva", "Noé", "Ana")
TWO_GRADES = ["CE2"] * 3 + ["CM1"] * 4


def write_plan(*lessons, grade="CM1", version=3, settings="", grades=None, digits=4):
    """Write a plan with a lesson on each Tuesday. A tuple holds the lines of one week."""
    lines = [
        f"{{ date = 2026-09-{7 * week - 6:02}, week = {week}, period = 1, "
        f"digits = {digits}, {part} }},"
        for week, lesson in enumerate(lessons, 1)
        for part in ([lesson] if isinstance(lesson, str) else lesson)
    ]
    levels = [f', grade = "{name}"' for name in grades] if grades else [""] * len(NAMES)
    pupils = [f'{{ first = "{name}"{level} }}' for name, level in zip(NAMES, levels, strict=True)]
    text = f'format = {version}\ngrade = "{grade}"\nyear = 2026\nlang = "en"\nseed = 1\n'
    text += f"{settings}\nschool = [2026-09-01, 2027-07-02]\npupils = [{', '.join(pupils)}]\n"
    Path("p.toml").write_text(text + "lessons = [\n" + "\n".join(lines) + "\n]\n", "utf-8")


def facts(cli, line):
    call = cli(f"{line} --json")
    assert call.code == 0, call.err
    return call.json


def lessons(cli, options="--dry-run", plan="p.toml"):
    return facts(cli, f"year --plan {plan} {options}")["lessons"]


def test_a_diagnostic_is_named_and_the_same_for_all_whatever_their_marks(cli):
    write_plan(SHEET, f"diagnostic = true, {SHEET}", settings='versions = "each"')
    usual, diagnostic = lessons(cli, "-o y")
    assert (usual["diagnostic"], len(usual["codes"])) == (False, 7)
    assert (diagnostic["kind"], diagnostic["diagnostic"]) == ("practice", True)
    assert all("Diagnostic" in text for text in pages.texts("y/plan.pdf")[:2])
    assert "Diagnostic" in Path("y/plan.ics").read_text("utf-8")

    facts(cli, "week c.book --plan y/plan.toml --on 2026-09-01 --entry t.csv")
    fill("t.csv", {"Léa": wrong(4), "Tom": wrong(0)})
    cli("mark t.csv --book c.book")
    sheets = facts(cli, "week c.book --on 2026-09-08")["sheets"]
    assert [sheet["code"] for sheet in sheets] == diagnostic["codes"] * 7


def test_two_grades_duel_to_the_calls_that_the_key_and_the_code_give(cli):
    settings = "dealt = true\nscannable = true\nbooklets = true"
    write_plan(
        'game = ["duel 3", "duel 2+2"]', grade="CE2,CM1", grades=TWO_GRADES, settings=settings
    )
    (duel,) = lessons(cli, "-o y")
    (shorter,) = duel["shorter"]
    assert (duel["kind"], duel["game"], duel["level"]) == ("game", "duel", "duel 3")
    assert facts(cli, f"key {duel['code']}")["rounds"] == duel["rounds"]
    assert shorter["rounds"][0]["calls"] == duel["rounds"][0]["calls"][:9]
    codes = {name: table["code"] for table in duel["tables"] for name in table["players"]}
    assert sorted(codes) == sorted(NAMES)
    assert {codes[name] for name in NAMES[:3]} == {shorter["code"]}
    assert duel["code"] in {codes[name] for name in NAMES[3:]}

    (key,) = pages.texts("y/keys.pdf")
    assert all(part in key for part in ("Week 1", duel["code"], shorter["code"]))
    sheets = pages.texts("y/2026-09-01-game.pdf")
    for code in duel["codes"]:
        assert sum(code in text for text in sheets) == list(codes.values()).count(code)
    assert len(pages.texts("y/booklets-1.pdf")) == 2 * len(NAMES)
    assert Path("y/duel-lesson.pdf").exists() and Path("y/duel-slides.pdf").exists()
    assert pages.flaws("y/2026-09-01-game.pdf") == []


def test_a_duel_that_was_handed_out_keeps_its_calls_and_tables(cli):
    write_plan('game = "duel 4"', 'game = "duel 4"', settings="per_page = 2")
    planned, later = lessons(cli)
    assert planned["rounds"] != later["rounds"]
    line = "week c.book --on 2026-09-01 --force -o w.pdf"
    first = facts(cli, f"{line} --plan p.toml --entry t.csv")
    assert first["lessons"] == [planned] and not Path("t.csv").exists()
    assert len(pages.texts("w.pdf")) == 5  # seven sheets, the rules and the seating, in halves
    again = facts(cli, f"{line} --per-page 1")
    assert (again["handout"], again["lessons"]) == (first["handout"], [planned])
    (fewer,) = facts(cli, f"{line} --absent Tom")["lessons"]
    assert fewer["codes"] == planned["codes"]
    assert [len(table["players"]) for table in fewer["tables"]] == [2, 2, 2]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_skill_changes_only_its_own_week(cli, version):
    game = 'game = "aligned 4"'
    write_plan(SHEET, game, 'check = ["round:1:4"]', game, version=version)
    before = lessons(cli, "-o old")
    assert tomllib.loads(Path("old/plan.toml").read_text("utf-8"))["format"] == version
    write_plan(
        SHEET, f'skill = "Στρογγυλοποίηση", {game}', 'skill = "order"', game, version=version
    )
    after = lessons(cli, "-o y")
    assert [after[0], after[3]] == [before[0], before[3]]
    assert [(lesson["kind"], lesson["skills"], lesson["new"]) for lesson in after[1:3]] == [
        ("practice", ["round"], ["round"]),
        ("practice", ["order"], ["order"]),
    ]
    assert after[1]["codes"][0].startswith("5")
    assert len(pages.texts("y/2026-09-08-practice.pdf")) == len(NAMES)
    assert tomllib.loads(Path("y/plan.toml").read_text("utf-8"))["format"] == 3
    assert lessons(cli, plan="y/plan.toml") == after


def test_marks_do_not_displace_her_skill_and_her_skill_changes_no_handout(cli):
    write_plan(SHEET, 'skill = "order"')
    first = facts(cli, "week c.book --plan p.toml --on 2026-09-01 --entry t.csv")
    fill("t.csv", {"Léa": wrong(4)})
    cli("mark t.csv --book c.book")
    second = facts(cli, "week c.book --on 2026-09-08")
    assert {sheet["code"] for sheet in second["sheets"]} == set(lessons(cli)[1]["codes"])
    write_plan('skill = "bracket"', 'skill = "order"')
    again = facts(cli, "week c.book --plan p.toml --on 2026-09-01 --force")
    assert again["sheets"] == first["sheets"]


def test_decimals_go_only_to_a_grade_that_learns_them(cli):
    write_plan('skill = "decimals-compare"', grade="CE2,CM1", grades=TWO_GRADES)
    assert [(lesson["grade"], lesson["new"]) for lesson in lessons(cli)] == [
        ("CE2", ["represent"]),
        ("CM1", ["decimals-compare"]),
    ]
    write_plan('skill = "decimals-compare"', grade="CE1")
    assert "Week 1: CE1 has no decimals yet" in cli("year --plan p.toml --dry-run").err
    write_plan('skill = "rond"')
    refused = cli("year --plan p.toml --dry-run")
    assert refused.code == 2 and "round" in refused.err and "p.toml" in refused.err


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_every_skill_fills_one_page_from_easy_to_hard(cli, grade):
    for skill in skills_for(grade):
        write_plan(f'skill = "{skill}"', grade=grade.name, digits=periods_of(grade)[0].digits)
        text = Path("p.toml").read_text("utf-8").replace('"en"', f'"{grade.language}"')
        plan = fill_wanted_skills(read_stored_plan(text))
        (week,) = make_weeks(plan)
        steps = [topic.step for topic in week.lesson.topics if not topic.crab]
        assert set(week.lesson.skills) == {skill} and steps == sorted(steps), skill
        week_pages = WeekPages(Style(Wording(plan.language), plan.printing), pairs=False)
        assert len(week_pages.pupil_pages(week, week.copies[0].owner)) == 1, skill


def test_each_of_a_periods_checks_has_its_own_columns(cli):
    write_plan(SHEET, 'check = ["compare:1:4"]', 'check = ["round:1:4"]')
    lessons(cli, "-o y")
    grid = pages.texts("y/plan.pdf")[-1]
    assert "Period 1 · Week 2" in grid and "Period 1 · Week 3" in grid


@pytest.mark.parametrize("options", ["", "--large", "--lang el --scannable"])
def test_a_cover_has_the_pupils_name_and_an_island_for_each_week(cli, options):
    write_plan(SHEET, 'game = "duel 3"', 'check = ["round:1:4"]', SHEET)
    lessons(cli, f"--booklets -o y {options}")
    cover = pages.texts("y/booklets-1.pdf")[0]
    days = [day for day in ("01/09", "08/09", "15/09", "22/09") if f"{day}/2026" in cover]
    assert "Léa" in cover and days == ["01/09", "08/09", "22/09"]

from datetime import date
from pathlib import Path

import pytest

import worksheets

YEAR = "year --grade CE2 --calendar fr-B --year 2026 --seed 5 --json --lang en --from 20/6"
AGAIN = "year --plan plan.toml --dry-run --json --lang en"


@pytest.fixture
def before(cli):
    cli(f"{YEAR} -o y")
    text = Path("y/plan.toml").read_text("utf-8")
    Path("plan.toml").write_text(text.replace("from = 2027-06-20", ""), "utf-8")
    return cli(AGAIN).json["lessons"]


def test_postponing_shifts_the_rest_and_changes_no_sheet(cli, before):
    call = cli(f"{AGAIN} --postpone 17/11")
    after, at = call.json["lessons"], [n["date"] for n in before].index("2026-11-17")
    assert after[:at] == before[:at]
    assert [n["date"] for n in after[at:]] == [n["date"] for n in before[at + 1 :]]
    assert [n["codes"] for n in after] == [n["codes"] for n in before[:-1]]
    assert "was dropped" in call.err
    assert "no lesson in the week" in cli(f"{AGAIN} --postpone 25/12").refusal()


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("old", [False, True])
def test_no_closure_deletes_a_check(cli, before, old):
    if old:
        text = (Path(__file__).parent.parent / "released/plan-1.toml").read_text("utf-8")
        Path("plan.toml").write_text(text, "utf-8")
        before = cli(AGAIN).json["lessons"]
    checks = [lesson for lesson in before if lesson["kind"] == "check"]
    day = date.fromisoformat(checks[-2]["date"])
    monday = day.toordinal() - day.weekday()
    call = cli(f"{AGAIN} --closed {date.fromordinal(monday)}..{date.fromordinal(monday + 18)}")
    assert [n["codes"] for n in call.json["lessons"] if n["kind"] == "check"] == [
        check["codes"] for check in checks
    ]
    assert "move on" in call.err


@pytest.mark.slow
def test_a_lesson_moves_earlier_only_as_a_last_resort_and_says_so(cli, before):
    later = cli(f"{AGAIN} --closed 17/11")
    assert "2026-11-19" in later.out and "earlier" not in later.err
    earlier = cli(f"{AGAIN} --closed 17/11..20/11")
    assert "2026-11-16" in earlier.out and "earlier in its week on: 16/11/2026" in earlier.err
    assert "earlier in its week on: 16/11/2026" in cli(f"{YEAR} --dry-run --closed 17/11").err


@pytest.mark.parametrize(("grade", "is_school"), [("CE2", False), ("6e", True)])
def test_wednesday_is_a_school_day_only_where_it_is_one(grade, is_school):
    plan = worksheets.plan_year(grade, calendar="fr-B", year=2026).plan
    assert plan.is_school_day(date(2026, 11, 18)) == is_school


@pytest.mark.slow
def test_closing_a_day_moves_a_lesson_that_stood_there_though_it_was_closed(cli, before):
    text = Path("plan.toml").read_text("utf-8")
    Path("plan.toml").write_text(text.replace("date = 2026-11-10", "date = 2026-11-11"), "utf-8")
    assert "a day without school" in cli(AGAIN).err
    days = [lesson["date"] for lesson in cli(f"{AGAIN} --closed 11/11").json["lessons"]]
    assert "2026-11-12" in days and "2026-11-11" not in days


@pytest.mark.slow
def test_postponing_leaves_an_earlier_lesson_of_the_same_week(cli, before):
    text = Path("plan.toml").read_text("utf-8")
    Path("plan.toml").write_text(text.replace("date = 2026-11-24", "date = 2026-11-20"), "utf-8")
    days = [lesson["date"] for lesson in cli(f"{AGAIN} --postpone 20/11").json["lessons"]]
    assert {"2026-11-17", "2026-11-24"} <= set(days) and "2026-11-20" not in days


def test_a_year_that_starts_late_has_the_card_of_its_first_game(before):
    *earlier, last = (lesson["game"] for lesson in before if "game" in lesson)
    assert last in earlier and Path(f"y/{last}-lesson.pdf").exists()

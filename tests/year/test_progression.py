"""Each grade's year, held to what docs/year.md promises."""

import re
from datetime import date, timedelta
from functools import cache
from itertools import groupby, pairwise

import pytest

import worksheets
from tests import pages
from worksheets import Enrolled, Pupil, PupilLevel, YearRequest
from worksheets.year.curriculum import period_on
from worksheets.year.dates import current_year

# From the curriculum, and not from our own tables: the skills that each grade adds.
GREEK = {
    "Β": "represent read-write digit-value decompose regroup compare order neighbours "
    "number-line problems",
    "Γ": "count-of bracket times-ten decimals-fractions decimals-read-write",
    "δ΄": "round decimals-compare decimals-line",
    "E": "large-numbers",
    "ΣΤ'": "",
}
FRENCH = {
    "CE1": f"{GREEK['Β']} bracket count-of times-ten",
    "ce2": "",
    "CM 1": "round decimals-fractions decimals-read-write decimals-compare decimals-line",
    "CM2": "large-numbers",
    "6ème": "",
}
NEEDS = """read-write digit-value:represent|decompose compare:digit-value|regroup problems:decompose
count-of times-ten decimals-fractions:regroup|order decimals-compare:compare|round:bracket
neighbours large-numbers:read-write|bracket number-line:order|decimals-line:number-line
decimals-read-write:decimals-fractions|decimals-compare decimals-line:decimals-read-write"""
# The longest whole number in each period.
DIGITS = {"Β": "223", "Γ": "344", "δ΄": "556", "CE1": "23333", "ce2": "44444", "CM 1": "44666"}
DIGITS |= {"CM2": "66999"}
TOTALS = {"E": "10", "ΣΤ'": "10", "6ème": "20"}
SHIP_TYPES = {"legal-or-not", "repair", "extreme-ship", "mystery-ship", "referee"}
# These enter again, when longer numbers or another decimal place or division does.
WITH_NEW_PLACES = {"represent", "digit-value", "large-numbers", "read-write"}
WITH_NEW_PLACES |= {"decimals-fractions", "decimals-read-write", "times-ten"}
GRADES = [*GREEK, *FRENCH]


def skills_of(grade):
    country = GREEK if grade in GREEK else FRENCH
    return set(" ".join(list(country.values())[: list(country).index(grade) + 1]).split())


@cache
def year_of(grade, **more):
    calendar = "fr-C" if grade[0] in "Cc6" else None
    return worksheets.run(YearRequest(grade=grade, calendar=calendar, year=2026, seed=1, **more))


def lessons_of(grade, **more):
    year = year_of(grade, **more)
    return [week.as_json(year.plan, year.words) for week in year.lessons]


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("grade", GRADES)
def test_every_skill_enters_after_its_needs_returns_ever_later_and_is_checked(grade):
    lessons, weeks = lessons_of(grade), {}
    for lesson in (n for n in lessons if n["kind"] == "practice" and not n["diagnostic"]):
        assert set(lesson["skills"]) - set(weeks) == set(lesson["new"]) - set(weeks)
        assert set(lesson["new"]) & set(weeks) <= WITH_NEW_PLACES
        for skill in lesson["skills"]:
            weeks.setdefault(skill, []).append(lesson["week"])
    assert set(weeks) - {"coordinates"} == skills_of(grade)
    for rule in NEEDS.replace("\n", "|").split("|"):
        skills, need = rule.split(":")
        assert all(weeks[need][0] < weeks[skill][0] for skill in skills.split() if skill in weeks)
    waits = [[b - a for a, b in pairwise(weeks[skill])] for skill in weeks if skill != "problems"]
    assert all(len(gaps) >= 2 and gaps[0] <= 8 for gaps in waits), weeks
    # A full page may delay one skill's return, so the waits grow over the year as a whole.
    assert 3 * sum(gaps[0] for gaps in waits) < 2 * sum(gaps[1] for gaps in waits)
    for skill, practised in weeks.items():
        checks = [n["week"] for n in lessons if n["kind"] == "check" and skill in n["skills"]]
        assert checks[0] > practised[0] if skill != "coordinates" else not checks
    assert all(lesson["objective"] for lesson in lessons)


@pytest.mark.parametrize("grade", GRADES)
def test_numbers_games_and_checks_come_when_they_should(grade):
    year, lessons = year_of(grade), lessons_of(grade)
    if grade in DIGITS:
        assert all(n["digits"] == int(DIGITS[grade][n["period"] - 1]) for n in lessons)
    else:
        assert max(lesson["digits"] for lesson in lessons) == 12
    games = [lesson for lesson in lessons if lesson["kind"] == "game"]
    assert max(len(list(run)) for _, run in groupby(games, lambda n: n["game"])) <= 3
    first = next(lesson for lesson in games if lesson["game"] == "numbers")
    assert first["level"].startswith("aligned")
    assert all(n["week"] > first["week"] for n in lessons if SHIP_TYPES & set(n["types"]))
    assert {"/numbers-lesson.pdf", "/classic-slides.pdf"} <= {file.ending for file in year.files}
    checks = [lesson for lesson in lessons if lesson["kind"] == "check"]
    assert {check["period"] for check in checks} == {n["period"] for n in lessons}
    assert date.fromisoformat(checks[-1]["date"]) <= year.plan.calendar.last - timedelta(14)


@pytest.mark.sampled(every=5)
@pytest.mark.parametrize("grade", GRADES)
def test_every_sheet_fills_its_pages_and_comes_back_from_its_code(grade):
    year = year_of(grade)
    for file, week in zip(year.files, year.lessons, strict=False):
        if week.lesson.game:
            continue
        text, is_assessment = pages.texts(file.data), week.lesson.kind == "check"
        assert len(text) == len(week.copies) or (
            is_assessment and len(text) == 2 * len(week.copies)
        )
        assert min(pages.fills(file.data)) >= 2 / 3, file.name
        words = year.words
        assert text[0].count(f"{words('exercises.remember')} ·") == week.lesson.new
        assert (words("exercises.signature") in text[-1]) == is_assessment
        total = re.search(f"{words('exercises.total')}\\s*/ ([0-9]+)", text[-1])
        assert (total and total[1]) == (TOTALS.get(grade) if is_assessment else None)
        for copy in week.copies:
            assert worksheets.recover(copy.sheet.code).as_json() == {"sheets": [copy.as_json()]}


def test_no_two_grades_start_alike():
    starts = [[(n["types"], n["digits"]) for n in lessons_of(grade)[:13]] for grade in GREEK]
    assert all(sum(a == b for a, b in zip(*pair, strict=True)) < 4 for pair in pairwise(starts))


@pytest.mark.parametrize("closed", [("7/9..9/10",), ("1/10..20/12", "1/2..30/4")])
@pytest.mark.parametrize("grade", ["Β", "ΣΤ", "CE1", "CM2"])
def test_a_year_cut_short_still_checks_only_what_it_taught(grade, closed):
    taught = set()
    for lesson in lessons_of(grade, closed=closed):
        assert lesson["kind"] != "check" or set(lesson["skills"]) <= taught
        taught |= set(lesson["new"])


def test_two_grades_work_on_one_day_and_play_together():
    grades = ["CE2", "CM1"] * 6
    pupils = tuple(Enrolled(Pupil("Léa", chr(65 + n)), PupilLevel(g)) for n, g in enumerate(grades))
    year = year_of("CM1,CE2", pupils=pupils, dealt=True)
    names = {member.name: member.level.grade for member in year.plan.pupil_group.members}
    assert len(names) == 12
    for _, same_day in groupby(
        lessons_of("CM1,CE2", pupils=pupils, dealt=True), lambda n: n["date"]
    ):
        same_day = list(same_day)
        assert [n["grade"] for n in same_day] == (
            [None] if same_day[0]["kind"] == "game" else ["CE2", "CM1"]
        )
        for table in same_day[0]["tables"] if same_day[0].get("game") != "duel" else []:
            assert worksheets.recover(table["code"]).content.game.variant == table["level"]
        mixed = [t for t in same_day[0]["tables"] if len({names[p] for p in t["players"]}) > 1]
        assert len(mixed) <= 1
    for week in year.lessons:
        assert {copy.owner.level.grade for copy in week.copies} <= {week.lesson.grade}
    last_game = [week for week in year.lessons if week.lesson.older_games][-1]
    assert {table.game.variant for table in last_game.tables} == {"free 4", "free 7"}
    again = worksheets.Source("plan.toml", year.files[-1].data)
    assert worksheets.run(YearRequest(plan=again)).plan.fingerprint == year.plan.fingerprint
    assert worksheets.run(YearRequest(plan=again)).plan.members == year.plan.members


@pytest.mark.slow
def test_booklets_save_a_third_of_the_paper_and_leave_out_the_check():
    year = year_of("CM1", pupils=25, booklets=True)
    facts = year.as_json()
    sides = [file.count_pages() for file in year.files if "check" in file.name]
    assert set(sides) <= {25, 50}
    checks = 25 * len(sides)  # sheets of paper
    assert sum(booklet["sheets"] for booklet in facts["booklets"]) + checks <= 961 * 2 / 3
    texts = pages.texts(year.booklets[1].data)
    covers = [n for n, text in enumerate(texts) if "Mon livret" in text]
    assert len(covers) == 25 and not any(n % 2 for n in covers)
    assert not any("Signature" in text for text in texts)


@pytest.mark.parametrize(
    ("today", "year"), [("2026-05-31", 2025), ("2026-06-01", 2026), ("2026-12-25", 2026)]
)
def test_from_june_the_default_is_next_year(today, year):
    assert current_year(date.fromisoformat(today)) == year


def test_the_period_of_a_day():
    days = ["2026-09-11", "2026-12-10", "2026-12-11", "2027-03-11", "2027-06-15", "2027-08-20"]
    assert [period_on(date.fromisoformat(day), "GR") for day in days] == [1, 1, 2, 3, 3, 1]
    assert [period_on(date.fromisoformat(day), "FR") for day in days] == [1, 2, 2, 4, 5, 1]

"""All ten years teach before they ask, and their checks assess what they name."""

import re
from collections import Counter
from functools import cache
from itertools import groupby, pairwise

import pytest

import worksheets
from worksheets.year.schedule import make_weeks

AGES = {"Β΄": 7, "Γ΄": 8, "Δ΄": 9, "Ε΄": 10, "ΣΤ΄": 11}
AGES |= {"CE1": 7, "CE2": 8, "CM1": 9, "CM2": 10, "6e": 11}
# From the curriculum: the digits and the decimal places that the grade before ended on.
BEFORE = {"Β΄": (2, 0), "Γ΄": (3, 0), "Δ΄": (4, 2), "Ε΄": (6, 3), "ΣΤ΄": (12, 3)}
BEFORE |= {"CE1": (2, 0), "CE2": (3, 0), "CM1": (4, 0), "CM2": (6, 2), "6e": (9, 3)}
GAME_OF_TYPE = dict.fromkeys(
    ("legal-or-not", "repair", "extreme-ship", "mystery-ship", "referee"), "numbers"
) | {"classic-referee": "classic"}
ABOUT_GAMES = {*GAME_OF_TYPE, "coordinates", "solitaire"}
PICTURES = {"decimal-picture", "decimal-shade", "decimal-measure"}
# What a type asks besides its skill, when that skill is about decimals.
BUILDS_ON = {"order": "order", "bracket": "bracket"}
SHOWN_BY = {
    "decimals-compare": {"compare"},
    "problems": {"fleet-problem"},
    "digit-value": {"digit-value"},
    "decompose": {"expanded-form"},
}


def case(grades, calendar=None, year=2026, seed=1, is_slow=False):
    calendar = calendar or ("fr-B" if grades[0] in "C6" else "gr")
    name = f"{grades}-{calendar}-{year}"
    marks = [pytest.mark.slow] if is_slow else []
    return pytest.param((grades, calendar, year, seed), id=name, marks=marks)


FRENCH = list(AGES)[5:]
CASES = [
    *(case(grade, is_slow=grade not in ("Β΄", "Δ΄", "CE1", "6e")) for grade in AGES),
    *(case(grade, year=2027, seed=3, is_slow=True) for grade in list(AGES)[:5]),
    *(case(grade, "fr-C", seed=7, is_slow=True) for grade in FRENCH),
    *(case(grade, "fr-A", year=2025, seed=3, is_slow=True) for grade in FRENCH),
    *(case(grades, is_slow=True) for grades in ("Β΄,Γ΄", "Γ΄,Δ΄", "CE1,CE2", "CE2,CM1", "CM1,CM2")),
]
every_year = pytest.mark.parametrize("options", CASES)


@cache
def years_of(options):
    """Return the weeks of each grade of a class, each with the facts of its JSON."""
    grades, calendar, year, seed = options
    planned = worksheets.plan_year(grades, calendar=calendar, year=year, seed=seed)
    words = planned.inputs.words
    weeks = [(week, week.as_json(planned.plan, words)) for week in make_weeks(planned.plan)]
    return {
        grade: [(week, facts) for week, facts in weeks if week.lesson.grade in (None, grade)]
        for grade in grades.split(",")
    }


def sheets_of(weeks, kind=None):
    for week, facts in weeks:
        if week.versions and not facts["diagnostic"] and kind in (None, facts["kind"]):
            yield week.versions[0].sheet, facts


def decimal_places(exercise):
    """Return the most decimal places in what the items give or ask, read from their JSON."""
    text = str([(item.given, item.as_json()["answer"]) for item in exercise.items])
    places = [len(digits) for digits in re.findall(r"[0-9]\.([0-9]+)", text)]
    places += [len(zeros) for zeros in re.findall(r"'denominator': 1(0+)", text)]
    return max([exercise.spec.decimals, *places])


@every_year
def test_nothing_is_asked_before_it_is_taught(options):
    for grade, weeks in years_of(options).items():
        skills, types, games = set(), set(), set()
        digits, places = BEFORE[grade][0], 0
        for week, facts in weeks[1:]:
            if facts["kind"] == "game":
                games.add(facts["game"])
                continue
            sheet = week.versions[0].sheet
            boxed = sheet.exercises[: sheet.recipe.boxes]
            assert len(boxed) <= 2 and not skills & {"coordinates"} & set(facts["new"])
            assert "coordinates" not in facts["new"] or "classic" not in games
            for exercise in boxed:
                digits = max(digits, exercise.spec.digits)
                places = max(places, exercise.spec.decimals)
            for task, exercise in zip(sheet.recipe.tasks, sheet.exercises, strict=True):
                where = (grade, facts["week"], task)
                assert exercise.skill in skills or exercise.skill in facts["new"], where
                assert exercise.spec.digits <= digits and decimal_places(exercise) <= places, where
                assert GAME_OF_TYPE.get(task.type) in {None, *games}, where
                if task.crab or task.type == "match":
                    assert exercise.skill in skills, where
                if exercise.spec.decimals and task.type not in PICTURES:
                    assert types & PICTURES, where
                    assert BUILDS_ON.get(task.type) in {None, *skills, *facts["new"]}, where
            skills |= set(facts["new"])
            types |= set(facts["types"])


@every_year
def test_nothing_is_out_of_its_age(options):
    for grade, weeks in years_of(options).items():
        sheets = [sheet for sheet, _ in sheets_of(weeks)]
        assert all(e.spec.digits <= BEFORE[grade][0] for e in sheets[0].exercises)
        items = [item for sheet in sheets for item in sheet.items]
        assert {item.spec.age for item in items} == {AGES[grade]}
        if grade == "CE1":
            assert all(item.power > 0 for item in items if item.name == "times-ten")
        if AGES[grade] > 7:
            assert not any(item.name == "coordinates" for item in items)


@every_year
def test_a_type_stands_in_one_place_and_easy_before_hard(options):
    for weeks in years_of(options).values():
        for week, facts in weeks:
            names = [name for name, _ in groupby(facts["types"])]
            assert len(names) == len(set(names)), facts
            for first, second in pairwise(week.lesson.topics):
                assert first.type != second.type or first.step <= second.step, facts


@every_year
def test_problems_the_crab_and_matching_take_their_turns(options):
    for weeks in years_of(options).values():
        practice = [facts["types"] for _, facts in weeks if facts["kind"] == "practice"]
        assert 3 * sum("fleet-problem" in types for types in practice) >= len(practice)
        assert any("match" in types for types in practice)
        assert sum(topic.crab for week, _ in weeks for topic in week.lesson.topics) >= 3


@every_year
def test_all_three_games_are_played(options):
    for grade, weeks in years_of(options).items():
        games = [week.lesson for week, _ in weeks if week.lesson.game]
        assert {lesson.game.name for lesson in games} == {"numbers", "classic", "duel"}
        if grade in ("Δ΄", "CM1"):
            assert games[-1].game_of(list(years_of(options)).index(grade)).variant == "free 7"


@every_year
def test_the_year_opens_with_a_diagnostic_of_the_grade_before(options):
    for grade, weeks in years_of(options).items():
        assert [facts["week"] for _, facts in weeks if facts["diagnostic"]] == [1]
        week, facts = weeks[0]
        assert facts["kind"] == "practice" and not facts["new"] and len(facts["skills"]) >= 3
        digits, places = BEFORE[grade]
        for exercise in week.versions[0].sheet.exercises:
            assert exercise.spec.digits <= digits and decimal_places(exercise) <= places
            assert exercise.example is None


@every_year
def test_a_check_assesses_what_it_names(options):
    for weeks in years_of(options).values():
        checks = list(sheets_of(weeks, "check"))
        for sheet, facts in checks:
            counts = Counter(item.as_json()["skill"] for item in sheet.items)
            assert set(facts["skills"]) == {skill for skill in counts if counts[skill] >= 4}
            assert set(counts) - set(facts["skills"]) <= {"problems"}
            assert "fleet-problem" in facts["types"] and not ABOUT_GAMES & set(facts["types"])
            for item in sheet.items:
                assert item.name in SHOWN_BY.get(item.practised_skill, {item.name})
            assert not any(task.crab for task in sheet.recipe.tasks)
        for _, lesson in sheets_of(weeks, "practice"):
            assessed = {
                skill
                for _, check in checks
                if check["period"] == lesson["period"] and check["week"] > lesson["week"]
                for skill in check["skills"]
            }
            assert set(lesson["new"]) - {"coordinates"} <= assessed, lesson
        assert max(Counter(facts["period"] for _, facts in checks).values()) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("options", CASES[: len(AGES)])
def test_a_sheet_for_any_day_brings_in_what_is_new_under_a_box(options):
    ((grade, weeks),) = years_of(options).items()
    for period in sorted({facts["period"] for _, facts in weeks})[1:]:
        request = worksheets.ExercisesRequest(grade=grade, period=period, seed=period)
        sheet = worksheets.run(request).sheets[0].sheet
        names = [task.type for task in sheet.recipe.tasks]
        assert len(set(names)) == len(names) and not ABOUT_GAMES & set(names)
        earlier = [other for other, facts in sheets_of(weeks) if facts["period"] < period]
        taught = [exercise for other in earlier for exercise in other.exercises]
        taught += sheet.exercises[: sheet.recipe.boxes]
        for exercise in sheet.exercises:
            assert exercise.skill in {other.skill for other in taught}
            assert exercise.spec.digits <= max(other.spec.digits for other in taught)
            assert decimal_places(exercise) <= max(other.spec.decimals for other in taught)


def needs_exchange(item):
    """Say whether an item counts ten or more of one place."""
    return item.name in ("blocks", "abacus", "riddle") and max(n for n, _ in item.parts) >= 10


@every_year
def test_exchanges_division_and_decimal_operations_are_shown_before_they_are_asked(options):
    for grade, weeks in years_of(options).items():
        shown = set()
        for sheet, facts in sheets_of(weeks):
            for index, exercise in enumerate(sheet.exercises):
                name, where = exercise.exercise_type.name, (grade, facts["week"], index)
                has_box = index < sheet.recipe.boxes
                if any(map(needs_exchange, exercise.items)):
                    assert "regroup" in shown, where
                if name == "times-ten" and any(item.power < 0 for item in exercise.items):
                    assert has_box or "division" in shown, where
                    shown.add("division")
                if name in ("times-ten", "round", "fleet-problem") and exercise.spec.decimals:
                    assert exercise.example or f"{name} with decimals" in shown, where
                    shown.add(f"{name} with decimals")
            shown |= set(facts["new"])
        assert ("division" in shown) == (AGES[grade] > 7)


@every_year
def test_the_last_check_is_of_the_year_s_numbers(options):
    for grade, weeks in years_of(options).items():
        *_, (last, facts) = sheets_of(weeks, "check")
        if AGES[grade] >= 10:
            assert not {"represent", "read-write"} & set(facts["skills"])
            assert any(exercise.spec.decimals for exercise in last.exercises)
        if grade == "Β΄":
            in_words = {(item.name, item.spec.digits) for item in last.items}
            assert {("words-to-digits", 3), ("digits-to-words", 3)} <= in_words


@every_year
def test_a_practice_sheet_is_not_about_a_game_and_repeats_no_heading(options):
    for weeks in years_of(options).values():
        for _, facts in sheets_of(weeks, "practice"):
            assert len(set(facts["types"])) == len(facts["types"]), facts
            assert facts["types"][0] not in GAME_OF_TYPE, facts

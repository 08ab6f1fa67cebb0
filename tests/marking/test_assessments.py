"""A check's printed points, its key, its marks and its retake all agree."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest

from tests import pages
from tests.book import teacher
from worksheets import ExercisesRequest, run
from worksheets.basics.codes import Unpacker
from worksheets.basics.errors import InputError
from worksheets.exercises.draw import NEWEST_GENERATOR
from worksheets.exercises.points import item_points
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import draw_versions
from worksheets.layout.drawing import Drawing
from worksheets.layout.flow import Block, balance_pages, paginate, total_height

TOTALS = {"Ε΄": 10, "ΣΤ΄": 10, "6e": 20}
LEVELS = {"Β΄": "Τα καταφέρνει", "Δ΄": "Α = Άριστα", "Ε΄": "9–10 = Άριστα", "6e": "D = Dépassés"}


def check(**options):
    return run(ExercisesRequest(assessment=True, seed=1, **options))


def printed_points(text):
    return [
        Fraction(n.replace(",", ".")) for n in re.findall(r"____ / ([0-9]+(?:[.,][0-9]+)?)", text)
    ]


@pytest.mark.parametrize("grade", LEVELS)
def test_a_period_s_check_prints_its_scale_and_only_some_grades_a_total(grade):
    bundle = check(grade=grade, period=2)
    sides = pages.texts(bundle.pupil_file.data)
    text = " ".join(" ".join(sides).split())
    assert len(sides) <= 2 and LEVELS[grade] in text
    total = re.search(r"(?:Σύνολο|Total) / ([0-9]+)", text)
    assert (total and int(total[1])) == TOTALS.get(grade)
    points = printed_points(text)
    assert len(points) == len(bundle.sheets[0].sheet.exercises)
    assert sum(points) == TOTALS.get(grade, sum(map(int, points)))
    assert not re.search("[\U0001f300-\U0001faff]", text)
    problems = bundle.words("skills.problems.name")
    assert (
        text.count(problems) == text.count(bundle.words("assessment.unrated", skill=problems)) == 1
    )


@pytest.mark.parametrize("items", [4, 5, 7, 9, 13, 30])
@pytest.mark.parametrize("grade", TOTALS)
def test_any_counts_add_up_to_the_total_and_longer_work_earns_more(grade, items):
    types = ["compare", "order", "fleet-problem"]
    recipe = check(grade=grade, period=1, types=types, items=4).sheets[0].sheet.recipe
    tasks = (recipe.tasks[0]._replace(items=items), *recipe.tasks[1:])
    points = item_points(replace(recipe, tasks=tasks))
    assert sum(points) == TOTALS[grade] and min(points) > 0
    assert max(points[:items]) < min(points[items:])


def test_a_check_of_skills_has_four_items_on_each_and_a_word_problem():
    items = check(skills=["decimals-compare", "order"]).as_json()["sheets"][0]["items"]
    counts = Counter((item["skill"], item["type"]) for item in items)
    assert counts.pop(("problems", "fleet-problem")) < 4
    assert set(counts) == {("decimals-compare", "compare"), ("order", "order")}
    assert min(counts.values()) >= 4


@pytest.mark.parametrize("options", [{"crab": True}, {"items": 3}, {"types": ["legal-or-not"]}])
def test_what_would_spoil_a_check_is_refused(options):
    with pytest.raises(InputError):
        check(**options)


def test_the_mark_follows_the_printed_points_and_a_retake_asks_the_weak_skill(cli):
    teacher.write_list("list.csv", "Léa", "Tom", "Zoé")
    teacher.book(cli, "--roster", "list.csv")
    line = "exercises --assessment --grade 6e --period 2 --book c.book --json"
    first = cli(f"{line} --skill order --skill compare --seed 1 --entry t.csv -o a.pdf").json
    items = first["sheets"][0]["items"]
    cells = ["x" if item["skill"] == "order" else "" for item in items]
    teacher.fill("t.csv", {"Léa": ["✓", *cells], "Tom": ["✓"]})
    lea, tom = cli("mark t.csv --book c.book --json").json["sheets"]
    _, for_order, _ = printed_points(" ".join(pages.texts("a.pdf")))[:3]
    assert (lea["assessment"]["points"], tom["assessment"]["points"]) == (20 - for_order, 20)
    levels = {skill["skill"]: skill["level"] for skill in lea["assessment"]["skills"]}
    assert levels == {"compare": 4, "order": 1}
    assert "20 / 20" in cli("mark t.csv").out

    retake, usual, unmarked = cli(f"{line} --next --seed 1 -o b.pdf").json["sheets"]
    assert {item["skill"] for item in retake["items"]} == {"order"} and len(retake["items"]) >= 4
    assert not any(item in items for item in retake["items"])
    assert usual["code"] == unmarked["code"] != retake["code"] and usual["why"] != unmarked["why"]


def test_the_crab_answers_every_exercise_that_has_mistakes():
    sheet = run(ExercisesRequest(grade="CM1", period=3, crab=True, seed=1)).sheets[0].sheet
    assert all(len(exercise.crab_answers) == len(exercise.items) for exercise in sheet.exercises)


def test_a_remedial_exercise_has_no_answer_to_copy():
    released = decode_recipe(Unpacker("3766-4806-9972-9553-5546-7380-4925-39"))
    recipe = replace(released, generator=NEWEST_GENERATOR)
    for sheet in islice(draw_versions(recipe), 10):
        remedial = sheet.exercises[-1]
        answers = Counter(item.answer for item in remedial.items)
        assert max(answers.values()) <= 2
        assert sum("ignores_place" in item.mistakes for item in remedial.items) >= 3


def test_a_page_break_leaves_an_exercise_whole_unless_that_costs_a_page():
    def exercise(rows):
        heading = Block(Drawing(height=10), keep_with_next=True)
        head = Drawing(height=10)
        return [heading, *(Block(Drawing(height=20), head=head) for _ in range(rows))]

    def heights(*row_counts):
        blocks = [block for rows in row_counts for block in exercise(rows)]
        return [total_height(page) for page in balance_pages(list(paginate(blocks, 100)), 100)]

    assert heights(2, 3) == [50, 70]
    assert heights(2, 3, 2) == [100, 80]

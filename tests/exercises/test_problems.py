"""Word problems suit their pupils, and nothing is asked beyond a sheet's age or its places."""

import re
from collections import Counter
from fractions import Fraction
from itertools import islice, product

import pytest

from tests.exercises import strand
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.grades import find_grade
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import draw_versions
from worksheets.exercises.type_helpers.stories import SETTINGS
from worksheets.wording import Wording
from worksheets.wording.catalogue import load_section

WORDS = Wording("en")
SIZES = [(2, None, 0), (3, None, 0), (4, 2000, 0), (5, 20_000, 0), (7, None, 0), (2, None, 1)]
SIZES += [(2, None, 2), (3, None, 3)]


def items_of(name, step, digits, ceiling=None, decimals=0, grade=None, seeds=8, items=4):
    grade = grade and find_grade(grade)
    recipes = (
        Recipe(
            "en",
            digits,
            (Task(name, step, items),),
            seed,
            0,
            ceiling,
            decimals=decimals,
            grade=grade,
        )
        for seed in range(seeds)
    )
    return [item for recipe in recipes for item in next(draw_versions(recipe)).items]


def numbers_in(text):
    return [Fraction(n.replace(",", "")) for n in re.findall(r"\d(?:[\d,.]*\d)?", text)]


def worked_out(side):
    """Work out one side of an equation, in fractions."""
    total = Fraction(0)
    for term in side.replace(",", "").replace("− ", "+ -").split("+"):
        value, *others = re.split("([×÷/])", term)
        value = Fraction(value.strip())
        for sign, other in zip(others[::2], others[1::2], strict=True):
            value = (
                value * Fraction(other.strip()) if sign == "×" else value / Fraction(other.strip())
            )
        total += value
    return total


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_story_of_each_setting_has_its_text_and_its_answer_sentence(language):
    told = {f"problems.{s.name}.{story}" for s in SETTINGS for story in s.stories.split()}
    phrases = load_section(language, "problems")
    assert phrases.keys() == told | {f"{key}_answer" for key in told}
    assert all(phrases[f"{key}_answer"].count("{{ answer }}") == 1 for key in told)


def test_problems_stay_within_their_numbers_and_their_working_is_true():
    settings = set()
    for (digits, ceiling, decimals), step in product(SIZES, (1, 2, 3)):
        for item in items_of("fleet-problem", step, digits, ceiling, decimals):
            settings.add(item.setting)
            answer = strand.problem(item.given)
            text = item.show(WORDS).rows[0][0].text
            numbers = [answer, *(n for n in numbers_in(text) if n != item.size)]
            assert max(numbers) < (ceiling or 10**digits), text
            assert all(number * 10**decimals % 1 == 0 for number in numbers), text
            assert answer > 0
            assert 1 not in (answer, item.number, item.loose), text  # which would be singular
            lines = item.working(WORDS)
            assert answer in numbers_in(lines[-1])
            for line in lines:
                left, right = line.split("=")
                assert worked_out(left) == worked_out(right), line
    assert settings == {setting.name for setting in SETTINGS}


def test_no_child_has_thousands_of_marbles():
    settings = {item.setting for step in (1, 2, 3) for item in items_of("fleet-problem", step, 6)}
    assert settings == {"game", "library", "town", "factory", "caps", "forest", "printer"}


@pytest.mark.parametrize(("digits", "step"), list(product((2, 3), (1, 2, 3))))
def test_the_youngest_neither_divide_nor_read_products(digits, step):
    def items(name):
        return items_of(name, step, digits, grade="CE1")

    assert {item.story for item in items("fleet-problem")} <= {"total", "more", "less", "mixed"}
    assert all(item.power > 0 and item.answer < 10**digits for item in items("times-ten"))
    assert not any(item.products for item in items("expanded-form"))


@pytest.mark.parametrize("name", ["decimal-picture", "decimal-shade", "decimal-measure"])
def test_pictures_keep_to_their_places_and_begin_without_a_decimal_mark(name):
    for step, (decimals, parts) in product((1, 2, 3), ((1, {10}), (3, {10, 100}))):
        items = items_of(name, step, 2, decimals=decimals, seeds=4)
        assert max(parts) in {item.parts for item in items} <= parts
        if step == 1:
            shown = "".join(str(item.show(WORDS).rows) for item in items)
            assert not re.search(r"\d\.\d", shown)


@pytest.mark.parametrize("seed", [3, 7])
def test_neighbours_cannot_copy_who_wins_a_battle(seed):
    sheets = islice(draw_versions(Recipe("en", 4, (Task("referee", 1, 1),), seed)), 26)
    winners = Counter(sheet.items[0].answer.winner for sheet in sheets)
    assert winners.keys() == {1, 2, None}
    assert max(winners.values()) <= 0.6 * 26

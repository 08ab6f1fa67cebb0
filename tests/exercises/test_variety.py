"""No one trick answers a whole exercise, and its numbers and notation suit its pupils."""

import re
from decimal import Decimal
from itertools import product

import pytest

from tests.exercises.test_problems import items_of
from tests.exercises.test_working import claims_in
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import draw_versions
from worksheets.exercises.types.digits_to_words import DigitsToWords
from worksheets.exercises.types.round import Round
from worksheets.exercises.working import work_lines
from worksheets.wording import Wording

WORDS = Wording("en")


def exercise_of(name, digits, count, seed):
    (exercise,) = next(draw_versions(Recipe("en", digits, (Task(name, 1, count),), seed))).exercises
    return exercise


@pytest.mark.parametrize(
    ("number", "named", "everyday"),
    [
        ("80.005", "ογδόντα μονάδες και πέντε χιλιοστά", "ογδόντα και πέντε χιλιοστά"),
        ("1.1", "μία μονάδα και ένα δέκατο", "ένα και ένα δέκατο"),
        (
            "213.3",
            "διακόσιες δεκατρείς μονάδες και τρία δέκατα",
            "διακόσια δεκατρία και τρία δέκατα",
        ),
        (
            "1021.04",
            "χίλιες είκοσι μία μονάδες και τέσσερα εκατοστά",
            "χίλια είκοσι ένα και τέσσερα εκατοστά",
        ),
    ],
)
def test_a_greek_decimal_names_its_wholes_and_either_reading_is_right(number, named, everyday):
    for generator, key in ((2, everyday), (3, named)):
        spec = QuestionSpec(4, 2, language="el", generator=generator, decimals=3)
        question = DigitsToWords(spec, Decimal(number))
        assert question.answer == key
        assert {question.mark(text, Wording("el")).mark for text in (named, everyday)} == {
            Mark.RIGHT
        }


@pytest.mark.parametrize("step", [1, 2, 3])
def test_half_the_items_ask_for_a_digit(step):
    assert [item.wanted for item in items_of("count-of", step, 3, seeds=1)].count("digit") == 2


@pytest.mark.parametrize("name", ["words-to-digits", "digits-to-words", "expanded-form"])
def test_three_short_numbers_have_their_zeros_in_three_ways(name):
    items = items_of(name, 1, 3, seeds=1, items=3)
    assert {str(item.number).find("0") for item in items} == {-1, 1, 2}


def test_an_example_shares_neither_its_tick_nor_its_setting_with_an_item():
    for seed, (name, field) in product(
        range(8), [("line-read", "at"), ("fleet-problem", "setting")]
    ):
        exercise = exercise_of(name, 2, 3, seed)
        assert len({getattr(item, field) for item in (exercise.example, *exercise.items)}) == 4


def test_twelve_digits_are_no_test_of_copying():
    orders = items_of("order", 3, 12, seeds=2)
    assert {len(item.numbers) for item in orders} == {4}
    assert all(number % 10**7 == 0 for item in orders for number in item.numbers)
    assert all(item.answer % 10**7 == 0 for item in items_of("line-read", 2, 12, seeds=2))


@pytest.mark.parametrize("digits", [2, 3, 4])
def test_shuffled_places_are_at_least_two(digits):
    assert min(len(item.places) for item in items_of("place-in-grid", 3, digits, seeds=3)) >= 2


@pytest.mark.parametrize(
    ("digits", "ceiling"), [(2, None), (3, None), (3, 200), (4, 2000), (6, None)]
)
def test_the_first_problems_need_no_exchange(digits, ceiling):
    for item in items_of("fleet-problem", 1, digits, ceiling, seeds=4):
        if item.story == "total":
            assert item.number < 10
            assert item.loose < item.size
        else:
            before, after = (number // (10 * item.size) for number in (item.number, item.answer))
            assert before == after


@pytest.mark.parametrize("name", ["fleet-problem", "line-read", "count-of"])
def test_the_youngest_see_true_working_without_a_product(name):
    for step, digits in product((1, 2, 3), (2, 3)):
        for item in items_of(name, step, digits, grade="CE1", seeds=2):
            working = "\n".join(work_lines(item, WORDS))
            assert not re.search("[×(]", working)
            assert all(holds for _, holds in claims_in(working, WORDS))


def test_a_key_shows_a_rounded_decimal_with_its_last_zero_too():
    question = Round(QuestionSpec(2, 2, language="fr", decimals=3), Decimal("39.957"), -1)
    words = Wording("fr")
    assert question.show(words).also == "40,0"
    assert question.mark("40,0", words).mark == Mark.RIGHT

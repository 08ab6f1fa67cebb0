import json
from collections import Counter
from itertools import islice, product

import pytest

from tests import oracles
from tests.exercises import solver
from worksheets.basics.resources import LANGUAGES
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.question import to_json_value
from worksheets.exercises.recipe import Recipe
from worksheets.exercises.sheets import draw_versions, make_task

SEAS = ("coordinates", "classic-referee", "solitaire")


def draw(names, digits, step, seed, versions=1, ceiling=None, items=None, **more):
    """The items of each version, by type."""
    spec = QuestionSpec(digits, step, ceiling, LANGUAGES[seed % len(LANGUAGES)], **more)
    tasks = tuple(
        make_task(
            load_exercise_type(name),
            spec,
            items or load_exercise_type(name).usual[step - 1],
            versions,
            bool(items),
        )
        for name in names
    )
    sheets = islice(
        draw_versions(Recipe(spec.language, digits, tasks, seed, 0, ceiling, **more)), versions
    )
    return [{each.exercise_type.name: each.items for each in sheet.exercises} for sheet in sheets]


@pytest.mark.sampled(every=5)
@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("name", TYPES)
def test_a_solver_reaches_every_answer_and_no_item_repeats(name, step):
    kind = load_exercise_type(name)
    lengths = [(digits, 0) for digits in (kind.lengths if name not in SEAS else [6])]
    if kind.takes_decimals:
        lengths += [(2, 1), (2, 2), (2, 3), (5, 2), (12, 3)]
    for (digits, decimals), seed in product(lengths, range(6)):
        lang, more = LANGUAGES[seed % len(LANGUAGES)], {"decimals": decimals, "falling": seed > 3}
        first, second = (sheet[name] for sheet in draw([name], digits, step, seed, 2, **more))
        assert (first == second) == (name == "dictation")
        shown = [json.dumps(item.given) for item in dict.fromkeys((*first, *second))]
        versions = 1 if kind.is_heard else 2
        assert len(set(shown)) == len(shown) == versions * len(first) > 0
        for item in (*first, *second):
            assert solver.is_right(name, item.given, to_json_value(item.answer), lang), item
            for wrong in item.mistakes.values():
                assert not solver.is_right(name, item.given, to_json_value(wrong), lang), item


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("digits", range(3, 10))
def test_a_mystery_ship_has_no_needless_clue(digits, step):
    for seed in range(3):
        for item in draw(["mystery-ship"], digits, step, seed)[0]["mystery-ship"]:
            clues = item.given["clues"]
            assert digits - sum(clue["kind"] == "value" for clue in clues) <= 3
            for clue in clues:
                rest = [other for other in clues if other != clue]
                assert len(list(islice(solver.mystery_ships(digits, rest), 2))) == 2, item
            if item.wrong:
                assert solver.fits(item.wrong, clues)
                assert not oracles.legal(item.wrong)


def test_other_types_on_the_sheet_change_nothing():
    (everything,) = draw(TYPES, 5, 2, seed=4)
    for name in TYPES:
        assert draw([name], 5, 2, seed=4)[0][name] == everything[name]


def test_no_item_shows_a_number_that_another_asks_for():
    for seed in range(20):
        (sheet,) = draw(TYPES, 4, 2, seed)
        for asks, shows in (("words-to-digits", "digits-to-words"), ("mystery-ship", "repair")):
            answers = {str(item.answer) for item in sheet[asks]}
            assert answers.isdisjoint(
                number for item in sheet[shows] for number in item.used_numbers
            )


@pytest.mark.parametrize("name", TYPES[:5])
def test_versions_share_lengths_and_zeros(name):
    def shape(items):
        return [[digit == "0" for digit in item.used_numbers[0]] for item in items]

    for seed in range(5):
        first, second = draw([name], 7, 2, seed, versions=2)
        assert shape(first[name]) == shape(second[name])


@pytest.mark.parametrize("step", [1, 2, 3])
def test_a_ceiling_holds(step):
    names = [*TYPES[:9], "mystery-ship"]
    for seed in range(6):
        (sheet,) = draw(names, 4, step, seed, ceiling=3000)
        assert (
            max(int(n) for items in sheet.values() for item in items for n in item.used_numbers)
            < 3000
        )


def test_six_comparisons_have_their_traps():
    for seed in range(20):
        items = draw(["compare"], 6, 2, seed)[0]["compare"]
        pairs = [sorted(map(str, item.given["numbers"]), key=len) for item in items]
        assert sum(len(a) < len(b) and a[0] > b[0] for a, b in pairs) == 2
        assert sum(a != b and sorted(a) == sorted(b) for a, b in pairs) == 3
        assert sorted(Counter(item.answer for item in items).values()) == [1, 2, 3]


def test_half_the_ships_are_legal_and_every_rule_gets_its_turn():
    items = draw(["legal-or-not"], 6, 2, seed=1, items=10)[0]["legal-or-not"]
    assert sum(not item.answer for item in items) == 5
    assert len({rule for item in items for rule in item.answer}) == 5


def test_wrong_answers_follow_from_their_misconceptions():
    (sheet,) = draw(TYPES, 6, 2, seed=2)
    for item in sheet["digit-value"]:
        assert item.wrong in (None, int(str(item.answer)[0]))
    for item in sheet["expanded-form"]:
        assert item.wrong in (None, int(str(item.answer).replace("0", "")))
    with_shorter, without = sheet["order"]
    assert with_shorter.wrong[-1] == with_shorter.answer[0]
    assert without.wrong is None
    for item in sheet["repair"]:
        assert item.wrong is None or not oracles.legal(item.wrong)
    for item in sheet["extreme-ship"]:
        assert item.wrong is None or len(set(item.wrong)) == 6
    (battle,) = sheet["referee"]
    for player, row in battle.as_json()["wrong"]:
        marks = battle.answer.marks[player - 1][row]
        assert marks.count("✓") == marks.count("✗")


@pytest.mark.parametrize("name", TYPES)
def test_every_named_mistake_shows_on_some_question(name):
    sizes = product((1, 2, 3), ((2, 0), (6, 0), (12, 0), (2, 2)), range(2))
    sheets = (
        draw([name], digits, step, seed, decimals=decimals, falling=bool(seed))[0][name]
        for step, (digits, decimals), seed in sizes
    )
    shown = {mistake for items in sheets for item in items for mistake in item.mistakes}
    assert shown == set(load_exercise_type(name).mistake_ids) != set()


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("name", [name for name in TYPES if not load_exercise_type(name).game])
def test_the_fewest_numbers_still_fill_a_sheet_for_every_pupil(name):
    kind = load_exercise_type(name)
    for step, decimals in product((1, 2, 3), (0, 1) if name not in SEAS else ()):
        spec = QuestionSpec(2, step, decimals=decimals)
        task = make_task(kind, spec, 2 * kind.usual[step - 1], 2, exact=False)
        recipe = Recipe("en", 2, (task,), seed=step, decimals=decimals, all_worked=True)
        for sheet in islice(draw_versions(recipe), 12):
            (exercise,) = sheet.exercises
            assert len({item.identity for item in exercise.items}) == task.items
            assert exercise.example not in exercise.items
            assert exercise.example or kind.example_index is None

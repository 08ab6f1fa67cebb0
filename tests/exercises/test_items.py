import json
from collections import Counter
from itertools import islice

import pytest

from tests import oracles
from tests.exercises import solver
from worksheets.basics.resources import LANGUAGES
from worksheets.exercises.catalogue import TYPES, type_named
from worksheets.exercises.draw import Ask
from worksheets.exercises.question import plain
from worksheets.exercises.recipe import Recipe
from worksheets.exercises.sheets import task_for, versions_of


def draw(names, digits, step, seed, versions=1, ceiling=None, items=None):
    """The items of each version, by type."""
    ask = Ask(digits, step, ceiling, LANGUAGES[seed % len(LANGUAGES)])
    tasks = tuple(
        task_for(
            type_named(name), ask, items or type_named(name).usual[step - 1], versions, bool(items)
        )
        for name in names
    )
    sheets = islice(versions_of(Recipe(ask.language, digits, tasks, seed, 0, ceiling)), versions)
    return [{each.kind.name: each.items for each in sheet.exercises} for sheet in sheets]


@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("name", TYPES)
def test_a_solver_reaches_every_answer_and_no_item_repeats(name, step):
    for digits in range(3, 10):
        for seed in range(9):
            first, second = (sheet[name] for sheet in draw([name], digits, step, seed, versions=2))
            shown = [json.dumps(item.given) for item in (*first, *second)]
            assert len(set(shown)) == len(shown) == 2 * len(first) > 0
            for item in (*first, *second):
                assert solver.is_right(
                    name, item.given, plain(item.answer), LANGUAGES[seed % len(LANGUAGES)]
                ), item
                assert item.wrong != item.answer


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
            assert answers.isdisjoint(number for item in sheet[shows] for number in item.used)


@pytest.mark.parametrize("name", TYPES[:5])
def test_versions_share_lengths_and_zeros(name):
    def shape(items):
        return [[digit == "0" for digit in item.used[0]] for item in items]

    for seed in range(5):
        first, second = draw([name], 7, 2, seed, versions=2)
        assert shape(first[name]) == shape(second[name])


@pytest.mark.parametrize("step", [1, 2, 3])
def test_a_ceiling_holds(step):
    names = [*TYPES[:9], "mystery-ship"]
    for seed in range(6):
        (sheet,) = draw(names, 4, step, seed, ceiling=3000)
        assert max(int(n) for items in sheet.values() for item in items for n in item.used) < 3000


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
    for item in sheet["order"]:
        assert item.wrong[-1] == item.answer[0]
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
    sheets = (draw([name], 6, step, seed)[0][name] for step in (1, 2, 3) for seed in range(3))
    shown = {mistake for items in sheets for item in items for mistake in item.mistakes}
    assert shown == set(type_named(name).mistake_ids) != set()

"""Puzzles have one solution, guessing does not pay, and examples give nothing away."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import worksheets
from tests.exercises import solver
from tests.exercises.test_items import draw
from worksheets.basics.codes import CodeKind, Packer, Unpacker
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.recipe import NumberSize, Recipe, Task
from worksheets.exercises.recipe_code import decode_recipe, encode_recipe
from worksheets.exercises.sheets import draw_versions
from worksheets.exercises.type_helpers.solitaire_solver import (
    SQUARES,
    KnownSquares,
    deduce_all,
    square_bits,
)


def items_of(name, digits, step, seeds, **more):
    return [
        item for seed in range(seeds) for item in draw([name], digits, step, seed, **more)[0][name]
    ]


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("step", [1, 2, 3])
def test_each_solitaire_has_one_solution_that_needs_just_its_step(step):
    puzzles = items_of("solitaire", 6, step, 20, items=5)
    assert len({json.dumps(puzzle.given) for puzzle in puzzles}) == 100
    for puzzle in puzzles:
        assert list(solver.solitaires(**puzzle.given)) == [list(puzzle.answer)]
        shown = [
            square_bits(s for s in SQUARES if puzzle.shown[s.row][s.column] == sign)
            for sign in "#."
        ]
        left = [
            deduce_all(KnownSquares(*shown), puzzle.rows + puzzle.columns, n).open
            for n in (step - 1, step)
        ]
        assert left[0]
        assert not left[1]
        if wrong := puzzle.wrong:
            assert tuple(row.count("#") for row in wrong) == puzzle.rows
            assert tuple(column.count("#") for column in zip(*wrong, strict=True)) == puzzle.columns


def guessable_parts(name, answer):
    """What a pupil could answer with one constant."""
    if name == "referee":
        return [answer.winner]
    if name == "legal-or-not":
        return [bool(answer)]
    return answer if name == "classic-referee" else [answer]


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("name", TYPES)
def test_no_constant_answer_scores_over_three_fifths(name, step):
    for digits, ceiling in ((3, None), (5, 20_000), (6, None)):
        items = items_of(name, digits, step, 150 if name == "referee" else 12, ceiling=ceiling)
        answers = Counter(part for item in items for part in guessable_parts(name, item.answer))
        assert max(answers.values()) <= 0.6 * answers.total(), (digits, answers)


@pytest.mark.parametrize("ceiling", [2000, 20_000])
def test_below_a_ceiling_of_2_a_ship_can_lack_its_1_and_its_length_is_no_hint(ceiling):
    items = items_of("legal-or-not", len(str(ceiling)), 1, 20, ceiling=ceiling)
    assert sum("no_one" in item.answer for item in items) >= 20
    assert {bool(item.answer) for item in items if len(item.number) < len(str(ceiling))} == {
        True,
        False,
    }


@pytest.mark.parametrize("name", [name for name in TYPES if name != "place-in-grid"])
def test_step_1_has_a_right_example_that_is_none_of_its_items(name):
    for digits in range(3, 10):
        recipe = Recipe("en", digits, (Task(name, 1, load_exercise_type(name).usual[0]),), digits)
        (exercise,) = next(draw_versions(recipe)).exercises
        example = exercise.example.as_json()
        assert solver.is_right(name, example["given"], example["answer"], "en")
        assert example["given"] not in [item.given for item in exercise.items]


def test_a_code_holds_each_exercises_own_numbers_and_aim():
    tasks = (
        Task("compare", 2, 4, aim="compares_first_digits"),
        Task("order", 1, 2, NumberSize(4, 3000)),
        Task("solitaire", 3, 1),
    )
    recipe = Recipe("fr", 7, tasks, 99_999, version=3)
    assert decode_recipe(Unpacker(encode_recipe(recipe))) == recipe
    compare, order, _ = next(draw_versions(replace(recipe, version=0))).exercises
    assert compare.items[0].spec.digits == 7
    assert max(number for item in order.items for number in item.numbers) < 3000
    aimed = Recipe("en", 6, (Task("digit-value", 2, 20, aim="ignores_place"),), 1)
    assert (
        sum(item.wrong is not None for item in next(draw_versions(aimed)).exercises[0].items) >= 14
    )
    special = replace(
        recipe, decimals=3, falling=True, boxes=2, is_assessment=True, all_worked=True
    )
    assert decode_recipe(Unpacker(encode_recipe(special))) == special


def test_a_usual_code_is_short_and_one_for_a_later_type_is_newer(cli):
    for more in ({}, {"digits": 12}, {"step": 3, "versions": 2}):
        code = worksheets.run(worksheets.ExercisesRequest(seed=1, **more)).sheets[-1].sheet.code
        assert code.startswith("5")
        assert len(code.replace("-", "")) <= 20
    packer = Packer(CodeKind.SECOND_EXERCISES, "en")
    for value, room in ((0, 11 * 2 * 2 * 4 * 2 * 2), (1, 2), (0, 48), (47, 48), (0, 10**8)):
        packer.put(value, room)
    assert "newer" in cli("key", packer.code()).refusal()

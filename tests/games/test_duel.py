"""The duel's rules against brute force, its codes, and a simulation of skill."""

from collections import Counter
from decimal import Decimal
from itertools import permutations

import pytest

import worksheets
from worksheets import DuelRequest, InputError
from worksheets.basics.codes import Unpacker
from worksheets.basics.dice import Dice
from worksheets.games.duel.examples import demonstration, opening_moves, short_example
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rounds import MOST_ROUNDS, DuelRounds
from worksheets.games.duel.rules import compare_fleets, free_squares
from worksheets.games.duel.strategy import best_fleet, play, sensible_square


def ships_left(first, second):
    """The rules again, from the printed page."""
    (a, b, c), (x, y, z) = ([Decimal(ship) for ship in fleet] for fleet in (first, second))
    return 3 - sum((a < x, b > y, c < z)), 3 - sum((x < a, y > b, z < c))


def every_fleet(calls):
    length = len(calls) // 3
    orders = {"".join(order) for order in permutations(map(str, calls))}
    return [(order[:length], order[length:-length], order[-length:]) for order in orders]


@pytest.mark.parametrize("digits", [2, 3])
def test_the_best_fleet_is_all_that_the_teachers_page_says(digits):
    rounds = DuelRounds.from_seed(DuelGame(digits), seed=1).rounds
    # Nine calls have too many orders to try, unless some of them are alike.
    for calls in [one.calls for one in rounds] if digits == 2 else [(9, 0, 4, 4, 0, 9, 7, 4, 7)]:
        best = best_fleet(calls)
        fleets = every_fleet(calls)
        assert best in fleets
        assert int(best[1]) == min(int(middle) for _, middle, _ in fleets)
        assert int(best[0]) + int(best[2]) == max(int(a) + int(c) for a, _, c in fleets)
        for fleet in fleets:
            result = compare_fleets(best, fleet)
            assert (result.ships_left(0), result.ships_left(1)) == ships_left(best, fleet)
            assert result.winner != 1


def test_a_zero_in_front_is_a_smaller_number_and_equal_ships_both_float():
    result = compare_fleets(("099", "047", "555"), ("100", "120", "555"))
    assert [tuple(one) for one in result.comparisons] == [("<", 1), ("<", 0), ("=", None)]
    assert (result.ships_left(0), result.ships_left(1), result.winner) == (2, 2, None)


def test_skill_wins():
    dice = Dice("duel simulation")

    def careless(fleet, _digit):
        return dice.pick(free_squares(fleet))

    def imperfect(fleet, digit):
        """Take the digit for one up to two away, and one time in ten do not think at all."""
        if dice.below(10) == 0:
            return careless(fleet, digit)
        return sensible_square(fleet, min(9, max(0, digit + dice.between(-2, 2))))

    games = 1000
    against_chance, alike, computer = Counter(), Counter(), Counter()
    for number in range(games):
        calls = DuelRounds(DuelGame(3), number, count=1).rounds[0].calls
        players = (imperfect, imperfect, careless, sensible_square)
        first, second, random, sensible = (play(player, 3, calls) for player in players)
        against_chance[compare_fleets(first, random).winner] += 1
        alike[compare_fleets(first, second).winner] += 1
        computer[compare_fleets(sensible, first).winner] += 1
    print(f"Of {games} rounds, won by seat 0, by seat 1 and drawn (None):")
    print("imperfect against random", against_chance, "two imperfect", alike, sep="\n")
    print("computer against imperfect", computer, sep="\n")
    assert against_chance[0] > 0.8 * games
    assert alike[None] < 0.15 * games
    assert abs(alike[0] - alike[1]) < 0.08 * games
    assert computer[0] > computer[1]


def test_every_variant_comes_back_from_its_code():
    for index, game in enumerate(DuelGame.variants()):
        duel = DuelRounds.from_seed(game, seed=index, count=index % MOST_ROUNDS + 1)
        code = duel.code("el")
        assert len(code) == len("4000-0000-0000")
        assert DuelRounds.from_code(Unpacker(code)) == duel


def test_a_printed_code_keeps_its_calls():
    rounds = worksheets.recover("4491-3099-2547").as_json()["rounds"]
    assert len(rounds) == 8
    assert rounds[0]["calls"] == [9, 3, 7, 4, 5, 3, 0, 4, 1]
    assert rounds[7]["calls"] == [3, 4, 7, 8, 6, 7, 1, 2, 1]
    assert rounds[7]["best"] == ["874", "112", "763"]


@pytest.mark.slow
def test_the_examples_could_have_been_played():
    for game in DuelGame.variants():
        for example in (short_example(game), demonstration(game)):
            assert ships_left(*example.fleets) == (2, 1)
            for fleet in example.fleets:
                assert sorted("".join(fleet)) == sorted(map(str, example.calls))
                assert {len(ship) for ship in fleet} == {example.game.length}


@pytest.mark.slow
def test_the_slides_put_each_opening_digit_where_their_words_say():
    for game in DuelGame.variants():
        example = demonstration(game)
        (first, second, third), theirs = example.fleets
        assert (first[0], second[0], third[-1]) == ("8", "1", "5")
        assert all(example.fleets[0][row][at] == str(d) for d, (row, at) in opening_moves(game))
        assert (first > theirs[0], second < theirs[1]) == (True, True)
        assert "".join(theirs) == "".join(map(str, example.calls))


def test_the_projector_holds_no_call_to_come_and_the_computer_writes_after_the_class():
    code = "4491-3099-2547"
    calls = worksheets.recover(code).as_json()["rounds"][1]["calls"]
    squares = [(ship, column) for ship in range(3) for column in range(3)]
    earlier = "........."
    for count in range(10):
        request = DuelRequest(code=code, round=2, class_plays=True, turns=squares[:count])
        facts = worksheets.run(request).as_json()
        ours, computers = ("".join(fleet) for fleet in facts["fleets"])
        assert facts["called"] == calls[: count + 1]
        assert ours == "".join(map(str, calls[:count])).ljust(9, ".")
        assert sorted(computers) == sorted(ours)
        assert all(was in (".", now) for was, now in zip(earlier, computers, strict=True))
        assert facts["finished"] == bool(facts["best"]) == (count == 9)
        earlier = computers
    assert tuple(facts["ships_left"]) == ships_left(*facts["fleets"])


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({"class_plays": True, "turns": [(0, 0), (0, 0)]}, "bad_turn"),
        ({"class_plays": True, "turns": [(3, 0)]}, "bad_turn"),
        ({"class_plays": True, "turns": [None]}, "bad_turn"),
        ({"turns": [None] * 10}, "bad_turn"),
        ({"code": "4491-3099-2547", "round": 9}, "no_round"),
        ({"code": "4491-3099-2547", "digits": 4}, "conflict"),
        ({"code": "4491-3099-2548"}, "code_mistyped"),
    ],
)
def test_the_projector_refuses_what_the_rules_do(fields, phrase):
    with pytest.raises(InputError, match=phrase):
        worksheets.run(DuelRequest(**fields))

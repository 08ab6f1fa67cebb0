from collections import Counter
from itertools import islice

import pytest

from tests import oracles
from worksheets.basics.dice import Dice
from worksheets.games.battle import deal_battles
from worksheets.games.classic.game import ClassicGame
from worksheets.games.numbers.game import NumbersGame

FLEETS = {3: "333", 4: "4433", 5: "5443", 6: "6543", 7: "76543", 8: "87654", 9: "98765"}


@pytest.mark.sampled(every=5)
@pytest.mark.parametrize("level", NumbersGame.variants(), ids=str)
def test_a_thousand_tables_keep_every_promise(level):
    fleets, first_wins, places_of_0, places_of_1 = set(), 0, Counter(), Counter()
    for battle in islice(deal_battles(level, Dice("test", 1), set()), 1000):
        first, second = battle.boards
        for board in battle.boards:
            ships = sorted(filter(None, (row.strip(".") for row in board)), key=len, reverse=True)
            assert "".join(str(len(ship)) for ship in ships) == FLEETS[level.digits]
            assert all(ship.isdigit() and oracles.legal(ship) for ship in ships)
            assert len(board) == (len(ships) if level.aligned else len(ships) + 1)
            if level.aligned:
                assert list(board) == [ship.rjust(level.digits, ".") for ship in ships]
            fleets.add(frozenset(ships))
            places_of_0[ships[0].index("0")] += 1
            places_of_1[ships[0].index("1")] += 1
        squares = zip("".join(first), "".join(second), strict=True)
        duels = [(a, b) for a, b in squares if "." not in (a, b)]
        assert all(a != b for a, b in duels)
        assert 3 * len(duels) >= 2 * sum(map(int, FLEETS[level.digits]))
        lost = [
            len(oracles.sunk_rows(oracles.marks(*p))) for p in ((first, second), (second, first))
        ]
        assert abs(lost[0] - lost[1]) == 1
        assert battle.outcome.ships_lost == tuple(lost)
        assert battle.outcome.winner + 1 == oracles.winner(first, second)
        if lost[0] < lost[1]:
            first_wins += 1
    assert len(fleets) == 2000
    assert 450 <= first_wins <= 550
    assert (len(places_of_0), len(places_of_1)) == (level.digits - 1, level.digits)
    assert (
        max(*places_of_0.values(), *places_of_1.values())
        < (0.55 if level.digits == 3 else 0.45) * 2000
    )


@pytest.mark.parametrize(
    "sea", [ClassicGame(7, 7), ClassicGame(7, 10), ClassicGame(10, 10)], ids=str
)
def test_classic_fleets_are_whole_and_straight(sea):
    for battle in islice(deal_battles(sea, Dice("test"), set()), 200):
        for board in battle.boards:
            lines = [*board, *map("".join, zip(*board, strict=True))]
            sizes = Counter("".join(board).replace(".", ""))
            assert sorted(sizes.values()) == [1, 1, 1, 2, 2, 2, 3, 3]
            assert all(any(letter * n in line for line in lines) for letter, n in sizes.items())

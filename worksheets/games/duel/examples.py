"""These rounds are played out to teach the duel: a short one for the rules, and one for slides."""

from itertools import count
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rules import GOALS, Fleet, compare_fleets, free_squares
from worksheets.games.duel.strategy import best_fleet, play, sensible_square

# A large, a small and a middling digit, each of which teaches its own lesson.
OPENING = (8, 1, 5)


class Example(NamedTuple):
    """An example is a round that two players have played to its end."""

    game: DuelGame
    calls: tuple[int, ...]
    fleets: tuple[Fleet, Fleet]


def short_example(game: DuelGame) -> Example:
    """Return a round that is like this game, with ships short enough for a small picture.

    The first player wins it by two ships to one, and one of theirs starts with 0.
    """
    if game.length == 2:
        return Example(game, (8, 0, 5, 3, 6, 2), (("85", "03", "62"), ("80", "23", "65")))
    short_game = DuelGame(2, 1) if game.decimals else DuelGame(3)
    fleets = (("852", "047", "631"), ("835", "120", "764"))
    return Example(short_game, (8, 0, 5, 3, 6, 2, 7, 4, 1), fleets)


def demonstration(game: DuelGame) -> Example:
    """Return a round in which thought beats filling the squares in order, two ships to one."""
    later_calls = len(GOALS) * game.length - len(OPENING)
    for attempt in count():
        dice = Dice("duel demonstration", attempt)
        calls = (*OPENING, *(dice.below(10) for _ in range(later_calls)))
        first = play(sensible_square, game.length, calls)
        second = play(lambda fleet, _digit: free_squares(fleet)[0], game.length, calls)
        result = compare_fleets(first, second)
        if (result.ships_left(0), result.ships_left(1)) == (2, 1) and first != best_fleet(calls):
            break
    return Example(game, calls, (first, second))

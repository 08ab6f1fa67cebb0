"""A battle to show the class, whose first few moves hold all that can happen."""

from itertools import count
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.games.match import Match

_MOST_CALLS = 6


class Demonstration(NamedTuple):
    opening: list[Match]  # as set up, and after each call or rewrite
    end: Match


def demonstration(level: Game) -> Demonstration:
    """Always the same for a level."""
    game = level.for_demonstration()
    tries = (Dice("demonstration", game.variant, attempt) for attempt in count())
    openings = (_opening(Match(game, game.deal_for_practice(dice))) for dice in tries)
    opening = next(filter(None, openings))
    end, dice = opening[-1], Dice("demonstration", game.variant)
    while not end.outcome.finished:
        end = _untied(end) if end.tied else end.call(end.computers_call(dice))
    return Demonstration(opening, end)


def _opening(match: Match) -> list[Match] | None:
    """The game's lessons in turn, and then a sinking, if these boards allow it."""
    states = [match]
    for lesson in (*match.game.lessons, *[None] * _MOST_CALLS)[:_MOST_CALLS]:
        calls = map(states[-1].call, _nearest_first(states[-1]))
        if not (after := next((m for m in calls if lesson in (None, m.result)), None)):
            return None
        states += [after, _untied(after)] if after.tied else [after]
        if any(states[-1].outcome.ships_lost):
            return states if _is_clear(states[-1]) else None
    return None


def _is_clear(match: Match) -> bool:
    """It opens on no 0, and the ship that sinks does so on a move of its own, after a hit."""
    held = [[board[row][column] for board in match.boards] for _, (row, column) in match.shots]
    if len(held) < len(match.game.lessons) or match.shots[-1].square in match.ties:
        return False
    target = 1 - match.shots[-1].seat
    last, before = held[-1][target], held[-3][target]
    return "0" not in held[0] and (last == before or not last.isalpha())


def _nearest_first(match: Match) -> list[Square]:
    """The first call is as far left as can be. Then a player keeps to a row, for all to follow."""
    if not match.shots:
        return sorted(match.choices, key=lambda square: square.column)
    row, column = (match.called_by(match.seat) or match.called_by(0))[-1]
    return sorted(match.choices, key=lambda s: (abs(s.row - row), abs(s.column - column)))


def _untied(match: Match) -> Match:
    first = match.new_digits(0)[-1]
    return match.rewrite(first, next(d for d in match.new_digits(1)[::-1] if d != first))

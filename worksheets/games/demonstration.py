"""A battle to show the class, whose first few moves hold all that can happen."""

from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.games.match import Match

_MOST_CALLS = 6


class Demonstration(NamedTuple):
    """A demonstration is the opening of a match, step by step, and how that match ends."""

    opening: list[Match]  # as set up, and after each call or rewrite
    end: Match


def make_demonstration(game: Game) -> Demonstration:
    """Return the demonstration of a variant, which is always the same.

    Boards are dealt until they allow a good opening, and a player wins by ships.
    """
    attempt = 0
    while True:
        boards = game.deal_for_practice(Dice("demonstration", game.variant, attempt))
        if opening := _play_opening(Match(game, boards)):
            end = _play_to_end(opening[-1])
            if end.outcome.winner is not None:
                return Demonstration(opening, end)
        attempt += 1


def _play_to_end(match: Match) -> Match:
    dice = Dice("demonstration", match.game.variant)
    while not match.outcome.finished:
        match = _break_tie(match) if match.tied_square else match.call(match.computers_call(dice))
    return match


def _play_opening(match: Match) -> list[Match] | None:
    """Play the game's lessons in turn and then sink a ship, if these boards allow it."""
    lessons = match.game.lessons_to_show()
    steps = [match]
    for index in range(_MOST_CALLS):
        wanted_result = lessons[index] if index < len(lessons) else None
        after_call = _call_for_result(match, wanted_result)
        if after_call is None:
            return None
        match = after_call
        steps.append(match)
        if match.tied_square:
            match = _break_tie(match)
            steps.append(match)
        if any(match.outcome.ships_lost):
            return steps if _is_easy_to_follow(match) else None
    return None


def _call_for_result(match: Match, wanted_result: str | None) -> Match | None:
    """Make the nearest call that has the wanted result. With None, any result will do."""
    for square in _nearest_first(match):
        after_call = match.call(square)
        if wanted_result is None or after_call.result == wanted_result:
            return after_call
    return None


def _is_easy_to_follow(match: Match) -> bool:
    """Tell whether it opens on no 0, and its ship sinks on a move of its own, after a hit."""
    first_shot, last_shot = match.shots[0], match.shots[-1]
    if len(match.shots) < len(match.game.lessons) or last_shot.square in match.ties:
        return False
    if "0" in _contents(match, first_shot.square):
        return False
    defender = 1 - last_shot.seat
    previous_shot = match.shots[-3]  # by the same player
    last_target = _contents(match, last_shot.square)[defender]
    previous_target = _contents(match, previous_shot.square)[defender]
    return last_target == previous_target or not last_target.isalpha()


def _contents(match: Match, square: Square) -> list[str]:
    """Return what each player's board holds on a square."""
    return [board[square.row][square.column] for board in match.boards]


def _nearest_first(match: Match) -> list[Square]:
    """Return the squares that may be called, starting with those that are easiest to follow.

    The first call is as far left as can be. After that, a player keeps to a row.
    """
    if not match.shots:
        return sorted(match.choices, key=lambda square: square.column)
    earlier_calls = match.called_by(match.seat) or match.called_by(0)
    row, column = earlier_calls[-1]
    return sorted(
        match.choices, key=lambda square: (abs(square.row - row), abs(square.column - column))
    )


def _break_tie(match: Match) -> Match:
    """Rewrite the tied square with the highest digits that differ."""
    first = max(match.new_digits(0))
    second = max(digit for digit in match.new_digits(1) if digit != first)
    return match.rewrite(first, second)

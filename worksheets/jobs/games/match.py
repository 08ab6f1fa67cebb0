"""The class against the computer. A request holds every turn so far, so undo is one less."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.games.match import Match
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.games import MatchRequest, Turn
from worksheets.wording.commentary import commentary, spoken_square
from worksheets.wording.results import verdict_of

_CLASS, _COMPUTER = 0, 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class MatchResult(Bundle):
    match: Match
    names: Sequence[str]
    said: Sequence[str]  # about the last turn
    choices: dict[Square, str]  # what the class may call now, and how each is said

    def as_json(self) -> dict[str, Any]:
        """No more than the class may know."""
        match, outcome = self.match, self.match.outcome
        return {
            "level": match.game.variant,
            "names": list(self.names),
            "boards": [list(outcome.boards[_CLASS]), list(self._seen())],
            "marks": [[[*at, won] for at, won in own.items()] for own in outcome.marks],
            "ships_lost": list(outcome.ships_lost),
            "last": list(match.shots[-1].square) if match.shots else None,
            "said": list(self.said),
            "choices": [[*square, said] for square, said in self.choices.items()],
            "digits": match.new_digits(_CLASS),
            "finished": outcome.finished,
        }

    def _seen(self) -> Board:
        """The computer's board as far as it was called. A hit does not say which ship it is."""
        outcome = self.match.outcome
        if outcome.finished:
            return outcome.boards[_COMPUTER]
        known = {*outcome.marks[_COMPUTER], *outcome.open_squares}
        return tuple(
            "".join(
                EMPTY if (row, column) not in known else "#" if held.isalpha() else held
                for column, held in enumerate(line)
            )
            for row, line in enumerate(outcome.boards[_COMPUTER])
        )


def run(request: MatchRequest, progress: Progress | None = None) -> MatchResult:
    game, words, seed = request.chosen_game(), request.words, seed_or_fresh(request.seed)
    before = match = Match(game, game.deal_for_practice(Dice("match", seed)))
    for number, turn in enumerate(request.turns, 1):
        if not (after := _after(match, turn, Dice("match", seed, number))):
            raise InputError("error.bad_turn", n=number)
        before, match = match, after
    names = words("lesson.class"), words("lesson.computer")
    said = commentary(words, names, before, match) if match.shots else []
    if match.outcome.finished:
        said.append(verdict_of(words, names, match.outcome))
    choices = match.choices if match.seat == _CLASS else []
    spoken = {square: spoken_square(words, game, square) for square in choices}
    return MatchResult(seed=seed, match=match, names=names, said=said, choices=spoken)


def _after(match: Match, turn: Turn, dice: Dice) -> Match | None:
    """None if the rules do not allow this turn now."""
    if isinstance(turn, str):
        is_allowed = turn in match.new_digits(_CLASS)
        return match.rewrite(turn, match.computers_digit(_COMPUTER, dice)) if is_allowed else None
    if not match.choices or match.seat != (_COMPUTER if turn is None else _CLASS):
        return None
    square = match.computers_call(dice) if turn is None else Square(*turn)
    return match.call(square) if square in match.choices else None

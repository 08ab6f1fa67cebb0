"""A game under way, one call at a time. The referee decides all that happens in it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.games.facts import TIE, Boards, Square, Ties
from worksheets.games.game import Game, Outcome

_BOLD_DIGITS = 3  # the computer takes one of the highest, so that it cannot be foreseen


class Shot(NamedTuple):
    seat: int
    square: Square


@dataclass(frozen=True)
class Match:
    game: Game
    boards: Boards  # as set up
    shots: tuple[Shot, ...] = ()
    ties: Ties = field(default_factory=dict)

    @cached_property
    def outcome(self) -> Outcome:
        outcome = self.game.referee(self.boards, self.ties, [shot.square for shot in self.shots])
        # Given no moves, a referee settles all that the boards decide.
        return outcome if self.shots else replace(outcome, marks=({}, {}), open_squares=())

    @property
    def tied(self) -> Square | None:
        return next(iter(self.outcome.open_squares), None)

    @property
    def result(self) -> str:
        """What the last call came to."""
        return self.outcome.results[-1] or TIE

    @property
    def seat(self) -> int:
        """Who calls next. A player with nothing left to call passes."""
        due = 1 - self.shots[-1].seat if self.shots else 0
        return due if self._calls_left(due) else 1 - due

    @property
    def choices(self) -> list[Square]:
        return [] if self.tied or self.outcome.finished else self._calls_left(self.seat)

    def called_by(self, seat: int) -> list[Square]:
        return [shot.square for shot in self.shots if shot.seat == seat]

    def _calls_left(self, seat: int) -> list[Square]:
        mine, theirs = set(self.called_by(seat)), set(self.called_by(1 - seat))
        return self.game.calls_left(self.boards[seat], mine, theirs)

    def new_digits(self, seat: int) -> list[str]:
        """What a player may write on the tied square, from the lowest."""
        if not (square := self.tied):
            return []
        earlier = [pair[seat] for pair in self.ties.get(square, ())]
        tried = [self.boards[seat][square.row][square.column], *earlier]
        allowed = self.game.new_digits(self.outcome.boards[seat], square)
        return [digit for digit in allowed if digit not in tried]

    def call(self, square: Square) -> "Match":
        return replace(self, shots=(*self.shots, Shot(self.seat, square)))

    def rewrite(self, first: str, second: str) -> "Match":
        square = self.shots[-1].square
        rewrites = [*self.ties.get(square, ()), (first, second)]
        return replace(self, ties={**self.ties, square: rewrites})

    def computers_call(self, dice: Dice) -> Square:
        """From its own board and the replies that it was given, and never from the other board."""
        seat, results = self.seat, zip(self.shots, self.outcome.results, strict=True)
        replies = [(shot.square, result) for shot, result in results if shot.seat == seat]
        return dice.pick(self.game.best_calls(self.choices, replies))

    def computers_digit(self, seat: int, dice: Dice) -> str:
        return dice.pick(self.new_digits(seat)[-_BOLD_DIGITS:])

"""A game under way, one call at a time. The referee decides all that happens in it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.games.facts import TIE, Boards, Square, Ties
from worksheets.games.game import Game, Outcome

_BOLD_DIGITS = 3  # the computer takes one of the highest, so that it cannot be foreseen


class Shot(NamedTuple):
    """A shot is a square that was called, and the seat of the player who called it."""

    seat: int
    square: Square


@dataclass(frozen=True)
class Match:
    """A match is a game under way. Each call or rewrite returns a new match."""

    game: Game
    boards: Boards  # as set up
    shots: tuple[Shot, ...] = ()
    ties: Ties = field(default_factory=dict)

    @cached_property
    def outcome(self) -> Outcome:
        outcome = self.game.referee(self.boards, self.ties, [shot.square for shot in self.shots])
        if self.shots:
            return outcome
        # Given no moves, a referee settles all that the boards decide, but nothing is played yet.
        return replace(outcome, marks=({}, {}), open_squares=())

    @property
    def tied_square(self) -> Square | None:
        """Return the square that must be rewritten before play goes on, if there is one."""
        open_squares = self.outcome.open_squares
        return open_squares[0] if open_squares else None

    @property
    def result(self) -> str:
        """Return what the last call came to."""
        return self.outcome.results[-1] or TIE

    @property
    def seat(self) -> int:
        """Return the seat that calls next. A player with nothing left to call passes."""
        due = 1 - self.shots[-1].seat if self.shots else 0
        return due if self._calls_left(due) else 1 - due

    @property
    def choices(self) -> list[Square]:
        """Return the squares that may be called now."""
        if self.tied_square or self.outcome.finished:
            return []
        return self._calls_left(self.seat)

    def called_by(self, seat: int) -> list[Square]:
        return [shot.square for shot in self.shots if shot.seat == seat]

    def _calls_left(self, seat: int) -> list[Square]:
        my_calls = set(self.called_by(seat))
        their_calls = set(self.called_by(1 - seat))
        return self.game.calls_left(self.boards[seat], my_calls, their_calls)

    def new_digits(self, seat: int) -> list[str]:
        """Return the digits that a player may write on the tied square, lowest first."""
        square = self.tied_square
        if square is None:
            return []
        earlier = [rewrite[seat] for rewrite in self.ties.get(square, ())]
        tried = [self.boards[seat][square.row][square.column], *earlier]
        allowed = self.game.new_digits(self.outcome.boards[seat], square)
        return [digit for digit in allowed if digit not in tried]

    def call(self, square: Square) -> "Match":
        """Return the match after the player who is due has called a square."""
        return replace(self, shots=(*self.shots, Shot(self.seat, square)))

    def rewrite(self, first: str, second: str) -> "Match":
        """Return the match after each player has written a new digit on the tied square."""
        square = self.shots[-1].square
        rewrites = [*self.ties.get(square, ()), (first, second)]
        return replace(self, ties={**self.ties, square: rewrites})

    def computers_call(self, dice: Dice) -> Square:
        """Choose a call from the player's own board and replies, never from the other board."""
        seat = self.seat
        replies = [
            (shot.square, result)
            for shot, result in zip(self.shots, self.outcome.results, strict=True)
            if shot.seat == seat
        ]
        return dice.pick(self.game.best_calls(self.choices, replies))

    def computers_digit(self, seat: int, dice: Dice) -> str:
        """Choose a new digit for the tied square."""
        return dice.pick(self.new_digits(seat)[-_BOLD_DIGITS:])

"""The interfaces of games: what every game offers, and what those with boards add to it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from worksheets.basics.dice import Dice
from worksheets.basics.errors import Message
from worksheets.games.facts import (
    Attempt,
    Board,
    Boards,
    FilledPlaySheet,
    Foul,
    Marks,
    Square,
    Ties,
    Verdict,
)


@dataclass(frozen=True)
class Outcome(ABC):
    """An outcome is a game as far as it is decided. `marks` are on each player's own board."""

    boards: Boards
    marks: tuple[Marks, Marks]
    results: tuple[str | None, ...] = ()  # of each move; None while it is undecided
    open_squares: tuple[Square, ...] = ()  # those that are still tied
    fouls: tuple[Foul, ...] = ()

    @property
    @abstractmethod
    def ships_lost(self) -> tuple[int, int]: ...

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """Return the winner's seat, or None for a draw or an unfinished game."""

    @property
    def squares_won(self) -> tuple[int, int] | None:
        """Return how many squares each player won, or None in a game where none are won."""
        return None

    @property
    def tie_break(self) -> int | None:
        """After a draw, return the seat that won more squares, if one did."""
        if not self.finished or self.winner is not None or self.squares_won is None:
            return None
        first, second = self.squares_won
        if first == second:
            return None
        return 0 if first > second else 1

    def sunk_rows(self, seat: int) -> Sequence[int]:
        """Return the rows of a player's sunk ships, in a game where each ship has its own row."""
        return ()


class AnyGame(ABC):
    """A subclass is a game, and an instance of it is one variant of that game."""

    name: ClassVar[str]
    options: ClassVar[tuple[str, ...]]  # the fields of a request that choose its variant
    refused_options: ClassVar[tuple[str, ...]] = ()  # those for sheets that it cannot honour
    supervised: ClassVar[bool]  # whether a third pupil sits at each table

    @classmethod
    @abstractmethod
    def variants(cls) -> Sequence[Self]:
        """Return every variant of the game."""

    @classmethod
    @abstractmethod
    def from_options(cls, options: Mapping[str, object]) -> Self:
        """Return the variant that some of the game's `options` ask for."""

    @property
    @abstractmethod
    def option_values(self) -> Mapping[str, object]:
        """Return the options that ask for this variant."""

    @property
    @abstractmethod
    def variant(self) -> str:
        """Return the variant's name in plans and in codes: `aligned 4`, `classic 8x8`."""

    def details(self) -> Sequence[Message]:
        """Return what a plan says of this variant, after the game's name."""
        return ()

    def at_step(self, step: int) -> Self:
        """Return this variant made easier for step 1, or harder for step 3."""
        return self

    def for_beginners(self) -> Self:
        """Return this variant as a class should first meet it."""
        return self


class Game(AnyGame):
    """This is a game on two boards, in which the players take turns to call squares."""

    deal_decides: ClassVar[bool]  # whether two boards settle the result, whatever the moves
    has_ties: ClassVar[bool]  # whether it has ties, and passes too
    lessons: ClassVar[tuple[str, ...]]  # what the first moves of a demonstration come to
    square_pattern: ClassVar[str]  # what a ship's square holds in a record

    @property
    @abstractmethod
    def rows(self) -> int: ...

    @property
    @abstractmethod
    def columns(self) -> int: ...

    @property
    @abstractmethod
    def fleet(self) -> tuple[int, ...]:
        """Return the ships' lengths, longest first."""

    @abstractmethod
    def deal(self, dice: Dice) -> Boards:
        """Return a random, legal board for each player."""

    @abstractmethod
    def fleet_on(self, board: Board) -> Hashable:
        """Return a value that is equal for two boards that would seem one fleet to a pupil."""

    @abstractmethod
    def judge(self, board: Board) -> Sequence[Verdict]:
        """Return the verdicts on how a board is set up."""

    @abstractmethod
    def read_sheet(
        self, boxes: Sequence[Attempt], squares: Mapping[Square, str]
    ) -> FilledPlaySheet:
        """Read and judge a play sheet, from what its ship boxes and its squares hold."""

    @abstractmethod
    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> Outcome:
        """Play a game as far as its moves go. With `fouls` in its set-up, it never starts."""

    @abstractmethod
    def calls_left(
        self, board: Board, my_calls: Collection[Square], their_calls: Collection[Square]
    ) -> list[Square]:
        """Return the squares that a board's player may call, after both sides' calls so far."""

    def best_calls(
        self, squares: Sequence[Square], replies: Sequence[tuple[Square, str | None]]
    ) -> Sequence[Square]:
        """Return the squares that a sensible player picks from, given only their own replies."""
        return squares

    def new_digits(self, board: Board, square: Square) -> list[str]:
        """Return the digits that a tied square could hold without spoiling its ship."""
        return []

    def deal_for_practice(self, dice: Dice) -> Boards:
        """Deal boards that need no key, and so may hold a tie."""
        return self.deal(dice)

    def lessons_to_show(self) -> Sequence[str]:
        """Return the game's `lessons`, with another in place of any that this variant lacks."""
        return self.lessons

    def in_workable_order(self, boards: Boards, ties: Ties) -> Ties:
        """Put ties whose order nobody noted into an order that the rules allow, if any does."""
        return ties

    def place_at(self, column: int) -> int | None:
        """Return a column's place, 0 being the ones, or None where columns are numbered."""
        return None

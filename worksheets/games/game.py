"""What every game offers. Shared code knows a game by this alone."""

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
    Filled,
    Foul,
    Marks,
    Square,
    Ties,
    Verdict,
)


@dataclass(frozen=True)
class Outcome(ABC):
    """A game as far as it is decided. `marks` are on each player's own board."""

    boards: Boards
    marks: tuple[Marks, Marks]
    results: tuple[str | None, ...] = ()  # of each move; None while it is undecided
    open_squares: tuple[Square, ...] = ()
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
        """A seat; None for a draw or an unfinished game."""

    @property
    def squares_won(self) -> tuple[int, int] | None:
        """None where squares are not won."""
        return None

    def sunk_rows(self, seat: int) -> Sequence[int]:
        """Where each ship has a row of its own, those of the ships that sank."""
        return ()


class Game(ABC):
    """A subclass is a game, and an instance of it is that game at one level."""

    name: ClassVar[str]
    options: ClassVar[tuple[str, ...]]  # the fields of a request that choose its level
    supervised: ClassVar[bool]  # whether a third pupil sits at each table
    deal_decides: ClassVar[bool]  # whether two boards settle the result, whatever the moves
    has_ties: ClassVar[bool]  # and passes
    lessons: ClassVar[tuple[str, ...]]  # what the first moves of a demonstration come to
    square_pattern: ClassVar[str]  # what a ship's square holds in a record

    @classmethod
    @abstractmethod
    def levels(cls) -> Sequence[Self]: ...

    @classmethod
    @abstractmethod
    def chosen(cls, options: Mapping[str, object]) -> Self:
        """The level that some of its `options` ask for."""

    @property
    @abstractmethod
    def choices(self) -> Mapping[str, object]:
        """The options that ask for this level."""

    @property
    @abstractmethod
    def variant(self) -> str:
        """Its name in plans and in the table of codes: `aligned 4`, `classic 8x8`."""

    @property
    @abstractmethod
    def rows(self) -> int: ...

    @property
    @abstractmethod
    def columns(self) -> int: ...

    @property
    @abstractmethod
    def fleet(self) -> tuple[int, ...]:
        """The ships' lengths, longest first."""

    @abstractmethod
    def deal(self, dice: Dice) -> Boards: ...

    @abstractmethod
    def fleet_on(self, board: Board) -> Hashable:
        """The same for two boards that would seem one fleet to a pupil."""

    @abstractmethod
    def judge(self, board: Board) -> Sequence[Verdict]: ...

    @abstractmethod
    def read_sheet(self, boxes: Sequence[Attempt], squares: Mapping[Square, str]) -> Filled:
        """A play sheet, from what its ship boxes and its squares hold."""

    @abstractmethod
    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> Outcome:
        """A game as far as its moves go. With `fouls` in its set-up, it never starts."""

    @abstractmethod
    def calls_left(
        self, own: Board, mine: Collection[Square], theirs: Collection[Square]
    ) -> list[Square]:
        """The squares that a player may call, after both sides' calls so far."""

    def best_calls(
        self, left: Sequence[Square], replies: Sequence[tuple[Square, str | None]]
    ) -> Sequence[Square]:
        """Those that a sensible player picks from, knowing only how their own calls went."""
        return left

    def new_digits(self, own: Board, square: Square) -> list[str]:
        """What a tied square could hold without spoiling its ship."""
        return []

    def deal_for_practice(self, dice: Dice) -> Boards:
        """Boards that need no key, and so may hold a tie."""
        return self.deal(dice)

    def for_demonstration(self) -> Self:
        """The nearest level at which all of the `lessons` can come up."""
        return self

    def in_workable_order(self, boards: Boards, ties: Ties) -> Ties:
        """Ties whose order nobody noted."""
        return ties

    def place_at(self, column: int) -> int | None:
        """The place value of a column, 0 being the ones; None where columns are numbered."""
        return None

    def details(self) -> Sequence[Message]:
        """What a plan says of this level, after the game's name."""
        return ()

    def at_step(self, step: int) -> Self:
        """This level made easier for step 1, or harder for step 3."""
        return self

    def for_beginners(self) -> Self:
        """This level as a class should first meet it."""
        return self

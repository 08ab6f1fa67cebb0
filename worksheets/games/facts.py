"""What both games speak of: a square, a board, and a rule that was broken."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

EMPTY = "."
TIE = "tie"  # what a call comes to while its square is still tied

# One string a row, one character a square: a digit, a ship's letter, or EMPTY.
Board = tuple[str, ...]
Boards = tuple[Board, Board]


class Rule(StrEnum):
    """Each rule is named after the way in which it can be broken."""

    # A number
    NO_ZERO = auto()
    NO_ONE = auto()
    REPEATED_DIGIT = auto()
    TOO_MANY_NINES = auto()
    LEADING_ZERO = auto()
    WRONG_LENGTH = auto()
    NOT_A_NUMBER = auto()
    UNCLEAR = auto()
    # A fleet
    MISSING_SHIP = auto()
    EXTRA_SHIP = auto()
    # A board
    SHARED_ROW = auto()
    NOT_ALIGNED = auto()
    BAD_SQUARE = auto()
    NOT_ON_BOARD = auto()
    NOT_IN_BOXES = auto()
    BENT_SHIP = auto()
    # A move
    NO_DIGIT_THERE = auto()
    ALREADY_MARKED = auto()
    NEEDLESS_PASS = auto()
    CALLED_TWICE = auto()
    GAME_OVER = auto()
    # A rewrite
    DIGIT_TRIED = auto()
    NEEDLESS_REWRITE = auto()
    TOO_MANY_REWRITES = auto()
    LONE_REWRITE = auto()


class Cause(StrEnum):
    """A cause says why a text is not a number."""

    NEGATIVE = auto()
    DECIMAL = auto()
    GROUPING = auto()
    LETTER_O = auto()
    LETTER_L = auto()


class Square(NamedTuple):
    """A square of a board. Rows and columns count from 0, from the top left."""

    row: int
    column: int


# For each tied square, each rewrite as (first player's digit, second player's).
Ties = Mapping[Square, Sequence[tuple[str, str]]]
# True for ✓, False for ✗.
Marks = dict[tuple[int, int], bool]


class Fault(NamedTuple):
    """A fault is a broken rule, with the facts that explain it."""

    rule: Rule
    digit: str | None = None
    digit_count: int | None = None  # how many of that digit, or how many digits
    length: int | None = None  # what the ship should have
    cause: Cause | None = None
    row: int | None = None
    square: Square | None = None


class Foul(NamedTuple):
    """A foul is a fault in a game. It says whose it is, and in which ship or move."""

    fault: Fault
    seat: int | None = None
    number: str | None = None
    move: int | None = None  # counted from 1


def winner_of(ships_lost: tuple[int, int]) -> int | None:
    """Return the seat that lost fewer ships, or None for a draw."""
    first, second = ships_lost
    if first == second:
        return None
    return 0 if first < second else 1


class Attempt(NamedTuple):
    """An attempt is a ship as it was written down."""

    typed: str
    digits: str | None
    unreadable: Fault | None = None  # why there are no digits
    length: int | None = None  # what its column or its ship box asks for


class Verdict(NamedTuple):
    """A verdict lists the faults of one ship, and may offer a legal number in its place."""

    typed: str | None  # None for a ship that is missing
    number: str | None
    faults: tuple[Fault, ...]
    repair: str | None = None

    def fouls(self, seat: int) -> list[Foul]:
        """Return the faults as fouls of the player in this seat."""
        return [Foul(fault, seat, self.typed) for fault in self.faults]


class FilledPlaySheet(NamedTuple):
    """A filled sheet is what a pupil's play sheet holds, once it is read and judged."""

    board: Board  # as set up
    rewrites: Mapping[Square, str]  # the later digits of each square
    verdicts: Sequence[Verdict]
    is_blank: bool


def faults_alone(faults: Sequence[Fault]) -> list[Verdict]:
    """Return a verdict for each fault of a board, which belongs to no number."""
    return [Verdict(None, None, (fault,)) for fault in faults]


def board_from(squares: Mapping[Square, str], rows: int, columns: int) -> Board:
    """Return the board that has the first character of each square's text."""
    return tuple(
        "".join(squares.get(Square(row, column), EMPTY)[0] for column in range(columns))
        for row in range(rows)
    )

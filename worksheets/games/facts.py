"""What both games speak of: a square, a board, and a rule that was broken."""

from enum import StrEnum, auto
from typing import NamedTuple

EMPTY = "."

# One string a row, one character a square: a digit, a ship's letter, or EMPTY.
Board = tuple[str, ...]
Boards = tuple[Board, Board]


class Rule(StrEnum):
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
    """Why a text is no number."""

    NEGATIVE = auto()
    DECIMAL = auto()
    GROUPING = auto()
    LETTER_O = auto()
    LETTER_L = auto()


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int


class Fault(NamedTuple):
    """A broken rule, with the facts that explain it."""

    rule: Rule
    digit: str | None = None
    found: int | None = None  # how many of that digit, or how many digits
    length: int | None = None  # what the ship should have
    cause: Cause | None = None
    row: int | None = None
    square: Square | None = None


class Foul(NamedTuple):
    """A fault in a game: whose it is, and in which ship or move."""

    fault: Fault
    seat: int | None = None
    number: str | None = None
    move: int | None = None  # counted from 1


def winner_of(ships_lost: tuple[int, int]) -> int | None:
    """The seat that lost fewer ships; None for a draw."""
    first, second = ships_lost
    return None if first == second else int(second < first)

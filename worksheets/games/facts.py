"""What both games speak of: a square, a board, and a rule that was broken."""

from typing import NamedTuple

EMPTY = "."

# One string a row, one character a square: a digit, a ship's letter, or EMPTY.
Board = tuple[str, ...]
Boards = tuple[Board, Board]


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int


class Fault(NamedTuple):
    """A broken rule, with the facts that explain it."""

    rule: str
    digit: str | None = None
    found: int | None = None  # how many of that digit, or how many digits
    length: int | None = None  # what the ship should have
    cause: str | None = None  # why a text is no number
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

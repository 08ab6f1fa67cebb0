"""The few parts that every item is shown with. The page decides their sizes and places.

A part holds its answer too: the sheet and the key are one value, drawn twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Board


class Text(NamedTuple):
    text: str
    figures: bool = False  # a number or a sum, which is set larger than words
    underline: int | None = None  # the position of an underlined character


class Blank(NamedTuple):
    """A line with room for so many handwritten characters. A long one takes several lines."""

    answer: str
    room: int


class Sign(NamedTuple):
    """A box for one character."""

    answer: str


class Tick(NamedTuple):
    ticked: bool
    label: str = ""


class ShipBoxes(NamedTuple):
    digits: str
    secret: bool = False


class DigitBoxes(NamedTuple):
    """Squares to write a number in. It need not be a ship, so they do not look like one."""

    digits: str


class Puzzle(NamedTuple):
    """A sea with a count for each row and column. `shown` has `#`, `.` or `?` for each square."""

    rows: Sequence[int]
    columns: Sequence[int]
    shown: Sequence[str]
    ships: Sequence[classic.SeaShip]


class Chart(NamedTuple):
    """A row of a place-value chart; "." is an empty square."""

    digits: str
    secret: bool = False
    underline: int | None = None


class ChartHead(NamedTuple):
    columns: int


class Classes(NamedTuple):
    """A number under the headings of its classes."""

    digits: str


class NumbersBoard(NamedTuple):
    title: str
    board: Board
    marks: Mapping[tuple[int, int], bool]
    sunk: Sequence[int]  # rows


class SeaBoard(NamedTuple):
    """A classic board, and beside it a line for each (label, answer)."""

    ships: Sequence[classic.SeaShip]
    numbered: bool
    lines: Sequence[tuple[str, Blank]]


Part = (
    Text
    | Blank
    | Sign
    | Tick
    | ShipBoxes
    | Chart
    | ChartHead
    | Classes
    | NumbersBoard
    | SeaBoard
    | DigitBoxes
    | Puzzle
)


@dataclass(frozen=True)
class View:
    """An item on paper. Rows wrap where the page is narrow."""

    rows: Sequence[Sequence[Part]]
    wrong: str | None = None  # the usual wrong answer, for the key
    also: str | None = None  # another right answer
    # With column headings, each item is one row of a table, under an example if there is one.
    head: Sequence[Part] = ()
    example: Sequence[Part] = ()

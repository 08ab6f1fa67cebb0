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
    boxes: int = 0  # that stand in its place on a page to be scanned, if it holds a number


class Spoken(NamedTuple):
    """What the teacher reads out, which only the key shows."""

    text: str


class Fraction(NamedTuple):
    numerator: str
    denominator: str


class NumberLine(NamedTuple):
    """Positions are shares of the way from its start to its end."""

    labels: Mapping[float, str]
    intervals: int  # 1 for a line with no ticks between its ends
    arrow: float | None = None
    mark: float | None = None  # the pupil's, which only the key shows
    leeway: float = 0  # to either side of it


class BaseTen(NamedTuple):
    counts: Sequence[int]  # of cubes, rods, flats and large cubes


class Rods(NamedTuple):
    """An abacus."""

    beads: Sequence[tuple[int, int]]  # the count and the place of each rod, from the left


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
    decimals: int = 0  # of its columns


class ChartHead(NamedTuple):
    columns: int
    decimals: int = 0


class Classes(NamedTuple):
    """A number under the headings of its classes."""

    digits: str
    decimals: int = 0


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
    | Spoken
    | Fraction
    | NumberLine
    | BaseTen
    | Rods
)


@dataclass(frozen=True)
class View:
    """An item on paper. Rows wrap where the page is narrow."""

    rows: Sequence[Sequence[Part]]
    also: str | None = None  # another right answer
    # With column headings, each item is one row of a table, under an example if there is one.
    head: Sequence[Part] = ()
    example: Sequence[Part] = ()

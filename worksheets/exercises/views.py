"""Every item is shown with these few parts. The page decides their sizes and places.

A part holds its answer too: the sheet and the key are one value, drawn twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Board


class Text(NamedTuple):
    """A text is printed alike on the sheet and on the key."""

    text: str
    figures: bool = False  # a number or a sum, which is set larger than words
    underline: int | None = None  # the position of an underlined character


class Blank(NamedTuple):
    """A blank is a line to write on. A long one takes several lines."""

    answer: str
    room: int  # in handwritten characters
    boxes: int = 0  # that stand in its place on a page to be scanned, if it holds a number


class Spoken(NamedTuple):
    """A spoken text is what the teacher reads out, and only the key shows it."""

    text: str


class Speech(NamedTuple):
    """A speech is what the crab answered, in a bubble."""

    text: str


class Fraction(NamedTuple):
    """A fraction is printed with a bar between its two numbers."""

    numerator: str
    denominator: str


class NumberLine(NamedTuple):
    """A number line gives its positions as shares of the way from its start to its end."""

    labels: Mapping[float, str]
    intervals: int  # 1 for a line with no ticks between its ends
    arrow: float | None = None
    mark: float | None = None  # the pupil's, which only the key shows
    leeway: float = 0  # to either side of it


class BaseTen(NamedTuple):
    """This is a picture of base-ten blocks."""

    counts: Sequence[int]  # of cubes, rods, flats and large cubes


class Rods(NamedTuple):
    """This is a picture of an abacus."""

    beads: Sequence[tuple[int, int]]  # the count and the place of each rod, from the left


class Wholes(NamedTuple):
    """These are strips of ten parts, or squares of a hundred. Only the key shades secret ones."""

    parts: int  # of each
    wholes: int
    shaded: int  # parts in all
    secret: bool = False


class Coins(NamedTuple):
    """This is a picture of euro coins."""

    cents: Sequence[int]  # that each is worth


class Ruler(NamedTuple):
    """This is a picture of a ribbon on a ruler, which has a label at every tenth tick."""

    labels: Sequence[str]
    reach: int  # the tick at which the ribbon ends
    is_cut: bool = False  # both begin further left than the picture


class Harbour(NamedTuple):
    """A harbour has boats to be joined to its numbered ports."""

    boats: Sequence[str]
    ports: Sequence[str]
    pairs: Sequence[int]  # the port of each boat, from 1


class Sign(NamedTuple):
    """A sign is a box for one character."""

    answer: str


class Tick(NamedTuple):
    """A tick is a box that the pupil may tick."""

    ticked: bool
    label: str = ""


class ShipBoxes(NamedTuple):
    """These boxes hold the digits of a ship. Only the key shows a secret ship."""

    digits: str
    secret: bool = False


class DigitBoxes(NamedTuple):
    """These squares are for a number. It need not be a ship, so they do not look like one."""

    digits: str


# What a puzzle shows of a square.
SHIP = "#"
WATER = "."
UNKNOWN = "?"


class Puzzle(NamedTuple):
    """A puzzle is a sea with a count for each row and column."""

    rows: Sequence[int]
    columns: Sequence[int]
    shown: Sequence[str]  # one of those signs for each square
    ships: Sequence[classic.SeaShip]


class Chart(NamedTuple):
    """This is a row of a place-value chart, in which "." is an empty square."""

    digits: str
    secret: bool = False
    underline: int | None = None
    decimals: int = 0  # of its columns


class ChartHead(NamedTuple):
    """These are the column headings of a place-value chart."""

    columns: int
    decimals: int = 0


class Classes(NamedTuple):
    """This is a number under the headings of its classes."""

    digits: str
    decimals: int = 0


class NumbersBoard(NamedTuple):
    """This is one player's board in a numbers battle, for the pupil to mark."""

    title: str
    board: Board
    marks: Mapping[tuple[int, int], bool]
    sunk: Sequence[int]  # rows


class SeaBoard(NamedTuple):
    """This is a classic board, and beside it a line for each (label, answer)."""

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
    | Speech
    | Fraction
    | NumberLine
    | BaseTen
    | Rods
    | Wholes
    | Coins
    | Ruler
    | Harbour
)


@dataclass(frozen=True)
class View:
    """A view is an item on paper. Rows wrap where the page is narrow."""

    rows: Sequence[Sequence[Part]]
    also: str | None = None  # another right answer
    # With column headings, each item is one row of a table, under an example if there is one.
    head: Sequence[Part] = ()
    example: Sequence[Part] = ()

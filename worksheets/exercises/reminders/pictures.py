"""These values say what the picture of a reminder shows. The page decides how large it is."""

from typing import NamedTuple

from worksheets.basics.numbers import Number


class PlaceChart(NamedTuple):
    """This is a place-value chart with a number in each row."""

    numbers: tuple[Number, ...]
    ringed: range = range(0)  # places
    has_pieces: bool = False  # blocks or counters above the digits
    shows_shift: bool = False  # an arrow from each digit to the place on its left, a row lower


class NumberTree(NamedTuple):
    """This is a number that branches into its terms."""

    number: Number
    terms: tuple[Number, ...]


class Exchange(NamedTuple):
    """Ten of a place become one of the next, and a few stay as they are."""

    place: int
    loose: int
    has_decimals: bool


class Stairs(NamedTuple):
    """These are numbers on steps that are higher for the larger ones."""

    numbers: tuple[Number, ...]


class Jump(NamedTuple):
    """A jump is an arrow over a line, between two shares of its length."""

    start: float
    end: float
    label: str = ""


class JumpLine(NamedTuple):
    """This is a number line. Its positions are shares of its length."""

    intervals: int
    labels: tuple[tuple[float, Number], ...]
    point: tuple[float, Number] | None = None
    jumps: tuple[Jump, ...] = ()


class Zoom(NamedTuple):
    """Each line enlarges one interval of the line above, down to a decimal's last place."""

    number: Number


class ShadedSquare(NamedTuple):
    """This is one whole, with a decimal below 1 shaded in it."""

    number: Number


class Bar(NamedTuple):
    """A bar shows a total as equal parts, and perhaps a rest."""

    total: Number
    parts: int
    size: Number
    rest: Number = 0


class GridSquare(NamedTuple):
    """This is a small grid, in which a row meets a column."""

    row: int
    column: int


Picture = (
    PlaceChart | NumberTree | Exchange | Stairs | JumpLine | Zoom | ShadedSquare | Bar | GridSquare
)

"""Pages list their slots. Form fields and a key's answers both come from them."""

from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.games.facts import Square
from worksheets.layout.shapes import Box


class SlotKind(StrEnum):
    """A slot's kind says what a pupil puts in it."""

    DIGIT = auto()
    SIGN = auto()
    TICK = auto()
    LINE = auto()
    TEXT = auto()
    NAME = auto()


class Slot(NamedTuple):
    """A slot is a place to answer."""

    kind: SlotKind
    box: Box
    answer: str = ""  # what a right sheet holds there
    cells: int = 1  # a row of so many boxes, each for one character
    printed: bool = False  # the answer is on the page already, as a dealt fleet is
    is_chart: bool = False  # it matters which of its boxes a digit stands in
    # What it belongs to, if anything:
    item: int | None = None  # among the sheet's questions
    ship: int | None = None  # in the fleet, longest first
    square: Square | None = None  # of the player's own board
    note: str | None = None  # what it is called, if it only helps during play

    @property
    def boxes(self) -> list[Box]:
        """Return the box of each cell."""
        return self.box.columns(self.cells)

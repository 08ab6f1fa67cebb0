"""A board of the numbers game on a key or a slide."""

from operator import getitem

from worksheets.games.numbers.legality import DIGITS
from worksheets.games.numbers.referee import Fate, NumbersOutcome
from worksheets.games.numbers.ships import Level
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class NumbersKeyBoard:
    def __init__(self, style: Style, level: Level, blank: Drawing) -> None:
        self._style, self.legend = style, style.words("key.legend")
        height = figures.board_heading_height(style) + level.rows * (9 if style.large else 6.6)
        box = Box(0, 0, blank.width, height)
        self.grid = figures.place_board(blank, style, box, range(level.rows), level.columns)
        self._sunk, self._afloat = style.words("key.sunk"), style.words("key.afloat")
        self._worths = [
            {digit: style.words.said(int(digit), place).replace(" ", "\u00a0") for digit in DIGITS}
            for place in reversed(range(level.columns))
        ]
        self._rows = list(map(style.words.row, range(level.rows)))

    def fill(self, board: Drawing, side: Drawing, outcome: NumbersOutcome, seat: int) -> None:
        figures.write_marked(
            board, self._style, self.grid, outcome.boards[seat], outcome.marks[seat]
        )
        for fate in outcome.fates[seat]:
            self._ship(side, fate)

    def _ship(self, side: Drawing, fate: Fate) -> None:
        """A ship's count and fate, and under them what each digit is worth."""
        style, words, ship = self._style, self._style.words, fate.ship
        y, left = side.height + style.small.line / 2, self.grid.x
        side.text(style.small_bold, 1.5, y, self._rows[ship.row])
        side.text(style.small_bold, left, y, words.grouped(ship.digits))
        side.text(style.small, 0.45 * side.width, y, f"{fate.won} ✓   {fate.lost} ✗")
        decided = fate.won + fate.lost == len(ship.digits)
        if fate.sunk:
            side.text(style.small_bold, side.width, y, self._sunk, "right")
        elif decided:
            side.text(style.small, side.width, y, self._afloat, "right")
        said = words.series(map(getitem, self._worths[ship.column :], ship.digits))
        top = side.height + style.small.line - 0.3
        side.height = side.paragraph(style.note, left, top, side.width - left, said) + 0.4


def numbers_slide(
    drawing: Drawing, style: Style, box: Box, level: Level, outcome: NumbersOutcome, seat: int
) -> figures.Grid:
    grid = figures.place_board(drawing, style, box, range(level.rows), level.columns)
    figures.write_marked(drawing, style, grid, outcome.boards[seat], outcome.marks[seat])
    return grid

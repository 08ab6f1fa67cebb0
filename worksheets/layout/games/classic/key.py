"""A board of the classic game on a key or a slide."""

from worksheets.games.classic import ships as classic
from worksheets.games.classic.referee import ClassicOutcome
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class ClassicKeyBoard:
    legend = ""

    def __init__(self, style: Style, sea: classic.Sea, blank: Drawing) -> None:
        self._style = style
        self.grid = figures.sea(
            blank, style, Box(0, 0, blank.width, 100 if style.large else 68), sea
        )

    def fill(self, board: Drawing, side: Drawing, outcome: ClassicOutcome, seat: int) -> None:
        style, words = self._style, self._style.words
        _fleet_and_shots(board, style, self.grid, outcome, seat)
        sunk = outcome.sunk(seat)
        for ship in classic.ships_on(outcome.boards[seat]):
            y = side.height + style.small.line / 2
            side.text(style.small, self.grid.x, y, words(f"key.kinds.{len(ship) - 1}"))
            squares = ", ".join(words.sea_square(*square) for square in ship)
            side.text(style.small_bold, 0.38 * side.width, y, squares)
            if ship in sunk:
                side.text(style.small_bold, side.width, y, words("key.sunk"), "right")
            side.height += style.small.line


def classic_slide(
    drawing: Drawing, style: Style, box: Box, sea: classic.Sea, outcome: ClassicOutcome, seat: int
) -> figures.Grid:
    grid = figures.sea(drawing, style, box.inset((box.width - box.height - 1) / 2), sea)
    _fleet_and_shots(drawing, style, grid, outcome, seat)
    return grid


def _fleet_and_shots(
    drawing: Drawing, style: Style, grid: figures.Grid, outcome: ClassicOutcome, seat: int
) -> None:
    afloat = Drawing()  # placed, so that it lies above the grid's lines
    figures.sea_ships(afloat, style, grid, classic.ships_on(outcome.boards[seat]))
    figures.sea_shots(afloat, style, grid, outcome.boards[seat], outcome.marks[seat])
    drawing.place(afloat)

"""A board of the classic game is drawn here for a key or a slide."""

from worksheets.games.classic import ships as classic
from worksheets.games.classic.referee import ClassicOutcome
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.sea import circle_sinking_shots, draw_sea, draw_sea_ships, draw_sea_shots
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class ClassicKeyBoard:
    """This is the classic game's `KeyBoard`. Under the sea it lists the squares of each ship."""

    legend = ""

    def __init__(self, style: Style, sea: classic.Sea, blank: Drawing) -> None:
        self._style = style
        box = Box(0, 0, blank.width, 100 if style.large else 68)
        self.grid = draw_sea(blank, style, box, sea)

    def fill(self, board: Drawing, panel: Drawing, outcome: ClassicOutcome, seat: int) -> None:
        style = self._style
        words = style.words
        _draw_fleet_and_shots(board, style, self.grid, outcome, seat)
        sunk = outcome.sunk_ships(seat)
        for ship in classic.ships_on(outcome.boards[seat]):
            y = panel.height + style.small.line_height / 2
            panel.text(style.small, self.grid.x, y, words(f"key.kinds.{len(ship) - 1}"))
            squares = ", ".join(words.sea_square(*square) for square in ship)
            panel.text(style.small_bold, 0.38 * panel.width, y, squares)
            if ship in sunk:
                panel.text(style.small_bold, panel.width, y, words("key.sunk"), "right")
            panel.height += style.small.line_height


def draw_slide_board(
    drawing: Drawing, style: Style, box: Box, sea: classic.Sea, outcome: ClassicOutcome, seat: int
) -> figures.Grid:
    """Draw one player's sea in the middle of the box, and return its squares."""
    grid = draw_sea(drawing, style, box.inset((box.width - box.height - 1) / 2), sea)
    _draw_fleet_and_shots(drawing, style, grid, outcome, seat)
    return grid


def _draw_fleet_and_shots(
    drawing: Drawing, style: Style, grid: figures.Grid, outcome: ClassicOutcome, seat: int
) -> None:
    layer = Drawing()  # placed, so that it lies above the grid's lines
    draw_sea_ships(layer, style, grid, classic.ships_on(outcome.boards[seat]))
    circle_sinking_shots(layer, grid, outcome.sinking_shots(seat))
    draw_sea_shots(layer, style, grid, outcome.boards[seat], outcome.marks[seat])
    drawing.place(layer)

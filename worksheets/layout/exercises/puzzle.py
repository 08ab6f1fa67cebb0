"""A solitaire on paper: the sea with its counts, and the fleet to cross out."""

from itertools import product

from worksheets.exercises.views import Puzzle
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


def puzzle(style: Style, part: Puzzle, solved: bool) -> Drawing:
    side = style.box * (0.94 if style.half else 1)
    grid = Grid(0, 0, side, side, len(part.rows), len(part.columns))
    edge, drawing = 0.7 * side, Drawing(grid.box.right + 0.7 * side)
    figures.ruled(drawing, grid)
    for row, count in enumerate(part.rows):
        middle = grid.cell(row, 0).middle
        drawing.text(style.heading, grid.box.right + edge / 2, middle, str(count), "centre")
    for column, count in enumerate(part.columns):
        centre = grid.cell(0, column).centre
        drawing.text(style.heading, centre, grid.box.bottom + edge / 2, str(count), "centre")
    if solved:
        figures.sea_ships(drawing, style, grid, part.ships)
    _squares(drawing, style, grid, part, solved)

    x, square = 0.0, 0.32 * side
    for ship in part.ships:
        figures.ruled(
            drawing, Grid(x, grid.box.bottom + edge + 1, square, square, 1, len(ship)), 0.8
        )
        x += (len(ship) + 0.95) * square
    drawing.height = grid.box.bottom + edge + square + 2
    return drawing


def _squares(drawing: Drawing, style: Style, grid: Grid, part: Puzzle, solved: bool) -> None:
    for row, column in product(range(grid.rows), range(grid.columns)):
        cell = grid.cell(row, column)
        sign, is_ship = part.shown[row][column], any((row, column) in s for s in part.ships)
        if sign == "#":
            drawing.rectangle(cell.square(0.48 * grid.width), 0, BLACK)
        elif sign == "." or (solved and not is_ship):
            drawing.text(style.heading, cell.centre, cell.middle, "•", "centre")
        elif solved:
            drawing.text(style.bold, cell.centre, cell.middle, "✗", "centre")
        if sign == "?":
            drawing.slots += (Slot(SlotKind.SIGN, cell, "✗" if is_ship else "•"),)

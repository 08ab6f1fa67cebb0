"""A solitaire on paper is the sea with its counts, and the fleet to cross out."""

from worksheets.exercises.views import SHIP, UNKNOWN, WATER, Puzzle
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.sea import draw_sea_ships
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


def draw_puzzle(style: Style, part: Puzzle, solved: bool) -> Drawing:
    side = 0.94 * style.box_side if style.is_half_page else style.box_side
    grid = Grid(0, 0, side, side, len(part.rows), len(part.columns))
    edge = 0.7 * side  # the room for the counts
    drawing = Drawing(grid.box.right + edge)
    figures.draw_grid(drawing, grid)
    for row, count in enumerate(part.rows):
        middle = grid.cell(row, 0).middle
        drawing.text(style.heading, grid.box.right + edge / 2, middle, str(count), "centre")
    for column, count in enumerate(part.columns):
        centre = grid.cell(0, column).centre
        drawing.text(style.heading, centre, grid.box.bottom + edge / 2, str(count), "centre")
    if solved:
        draw_sea_ships(drawing, style, grid, part.ships)
    _fill_squares(drawing, style, grid, part, solved)

    fleet_side = 0.32 * side
    x = 0.0
    y = grid.box.bottom + edge + 1
    for ship in part.ships:
        squares = Grid(x, y, fleet_side, fleet_side, rows=1, columns=len(ship))
        figures.draw_grid(drawing, squares, outline=0.8)
        x += (len(ship) + 0.95) * fleet_side
    drawing.height = grid.box.bottom + edge + fleet_side + 2
    return drawing


def _fill_squares(drawing: Drawing, style: Style, grid: Grid, part: Puzzle, solved: bool) -> None:
    """Draw what is known of each square, and give each unknown square a slot."""
    for square in grid.squares():
        cell = grid.cell(*square)
        shown = part.shown[square.row][square.column]
        is_ship = any(square in ship for ship in part.ships)
        if shown == SHIP:
            drawing.rectangle(cell.square(0.48 * grid.cell_width), weight=0, fill=BLACK)
        elif shown == WATER or (solved and not is_ship):
            drawing.text(style.heading, cell.centre, cell.middle, "•", "centre")
        elif solved:
            drawing.text(style.bold, cell.centre, cell.middle, "✗", "centre")
        if shown == UNKNOWN:
            drawing.slots += (Slot(SlotKind.SIGN, cell, "✗" if is_ship else "•"),)

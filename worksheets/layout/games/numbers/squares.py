"""A square holds a digit, a ring for its mark and boxes for a tie. A ship may carry it."""

from worksheets.games.numbers.referee import MOST_REWRITES
from worksheets.games.numbers.ships import NumbersVariant
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.place_grid import draw_board_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_LARGEST_RING = 5.6  # mm
_LARGEST_TIE_BOX = 7
_SHIP_SCALE = 0.8  # of the hull and flag of a ship on the board, against those of the fleet


def _ring_box(cell: Box) -> Box:
    side = min(_LARGEST_RING, 0.41 * cell.height, 0.36 * cell.width)
    margin = min(0.9, 0.05 * cell.height)
    return Box(cell.right - side - 0.9, cell.y + margin, side, side)


def _tie_boxes(cell: Box) -> list[Box]:
    """Return a box for each digit that ties may call for, in the square's bottom right corner."""
    height = min(_LARGEST_TIE_BOX, 0.48 * cell.height)
    width = min(1.15 * height, 0.27 * cell.width) * MOST_REWRITES
    corner = Box(cell.right - width - 0.3, cell.bottom - height - 0.3, width, height)
    return corner.columns(MOST_REWRITES)


def draw_empty_square(cell: Box, has_ties: bool) -> Drawing:
    """Return what is printed in each square, to be placed at its top left."""
    drawing = Drawing(cell.width, cell.height)
    cell = cell._replace(x=0, y=0)
    ring = _ring_box(cell)
    drawing.rounded_box(ring, radius=ring.width / 2)
    if has_ties:
        for box in _tie_boxes(cell):
            drawing.rounded_box(box.inset(0.2, 0.2), radius=0.15 * box.height, weight=0.3)
    return drawing


def draw_played_square(
    drawing: Drawing, style: Style, cell: Box, digit: str, won: bool | None = None
) -> None:
    """Draw a square for a rule's picture, with its digit and any mark."""
    drawing.rectangle(cell, weight=0.9, fill=style.shade if won is False else None)
    face = figures.digit_face(style, Grid(*cell, rows=1, columns=1))
    across = 0.5 if won is None else 0.28
    drawing.text(face, cell.x + across * cell.width, cell.middle, digit, "centre")
    if won is not None:
        mark_face, mark = style.mark(won, face.size)
        drawing.text(mark_face, cell.x + 0.7 * cell.width, cell.middle, mark, "centre")


def draw_tied_square(drawing: Drawing, style: Style, cell: Box, digit: str, new: str) -> None:
    """Draw a square whose digit is crossed out, and has a new one in a small box."""
    drawing.rectangle(cell, weight=0.9)
    face = figures.digit_face(style, Grid(*cell, rows=1, columns=1))
    old = cell._replace(width=0.52 * cell.width).inset(0.08 * cell.width, 0.2 * cell.height)
    drawing.text(face, old.centre, old.middle, digit, "centre")
    drawing.line(old.x, old.bottom, old.right, old.y, weight=0.9)
    width, height = 0.42 * cell.width, 0.66 * cell.height
    box = Box(cell.right - width, cell.bottom - height, width, height)
    drawing.rectangle(box, weight=0.4)
    drawing.text(face.at_size(0.8 * face.size), box.centre, box.middle, new, "centre")


def draw_harbour(
    drawing: Drawing, style: Style, box: Box, game: NumbersVariant, for_play: bool = False
) -> Grid:
    """Draw a board's headings and row labels, with room for its ships' bows and sterns."""
    ship = ShipShape(length=0, side=_SHIP_SCALE * style.box_side)
    stern_width = ship.width - ship.bow_width
    return draw_board_labels(
        drawing,
        style,
        box._replace(width=box.width - stern_width),
        range(game.rows),
        game.columns,
        for_play,
        bow_room=ship.bow_width,
    )


def draw_ship_on_board(drawing: Drawing, style: Style, grid: Grid, row: int, columns: range) -> Box:
    """Draw a ship in these squares, with its hull at their foot. Return the part above the hull."""
    side = min(_SHIP_SCALE * style.box_side, 0.5 * grid.cell_height)
    ship = ShipShape(len(columns), side, has_classes=False)
    squares = grid.cell(row, columns.start, span=len(columns))
    gap = 0.07 * grid.cell_height
    height = squares.height - gap - (ship.height - side)
    deck = Grid(squares.x, squares.y + gap, grid.cell_width, height, 1, len(columns))
    ship.draw_around(drawing, style, deck)
    figures.draw_grid(drawing, deck)
    for column in range(grid.columns - 3, columns.start, -3):  # between the classes
        if column < columns.stop:
            x = grid.cell(row, column).x
            drawing.line(x, deck.y, x, deck.box.bottom, weight=2)
    return deck.box

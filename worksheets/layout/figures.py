"""These functions draw what is made of squares: grids with their digits, ships and tick boxes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.games.facts import EMPTY, Board, Square
from worksheets.games.numbers.ships import ships_on
from worksheets.layout.drawing import Drawing, PlacedText
from worksheets.layout.faces import POINT, Face
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

# How far a ship reaches beyond its squares, as shares of one square.
BOW = 0.65  # to the left, with its flag
STERN = 0.3  # to the right
HULL = 0.28  # below


class Grid(NamedTuple):
    """A grid says where a figure's squares lie."""

    x: float
    y: float
    cell_width: float
    cell_height: float
    rows: int
    columns: int

    def cell(self, row: int, column: int, span: int = 1) -> Box:
        """Return the box of a square, or of `span` squares side by side."""
        x = self.x + column * self.cell_width
        y = self.y + row * self.cell_height
        return Box(x, y, self.cell_width * span, self.cell_height)

    def squares(self) -> list[Square]:
        """Return all the squares, row by row."""
        return [Square(row, column) for row in range(self.rows) for column in range(self.columns)]

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.columns * self.cell_width, self.rows * self.cell_height)


def draw_grid(drawing: Drawing, grid: Grid, outline: float = 1.2) -> None:
    """Draw the lines between a grid's squares, and an outline of the given weight."""
    box = grid.box
    for row in range(1, grid.rows):
        y = box.y + row * grid.cell_height
        drawing.line(box.x, y, box.right, y)
    for column in range(1, grid.columns):
        x = box.x + column * grid.cell_width
        drawing.line(x, box.y, x, box.bottom)
    drawing.rectangle(box, outline)


def digit_face(style: Style, grid: Grid) -> Face:
    """Return the face whose digits suit a grid's squares."""
    return style.bold.at_size(min(26, 0.62 * min(grid.cell_height, grid.cell_width) / POINT))


def write_digits(
    drawing: Drawing, face: Face, grid: Grid, rows: Sequence[str], across: float = 0.5
) -> None:
    """Write digits in their squares, `across` of the way from each square's left."""
    spread_face, digit_width = _spread_digits(face, grid.cell_width)
    left = grid.x + across * grid.cell_width - digit_width / 2
    for ship in ships_on(tuple(rows)):
        x = left + ship.column * grid.cell_width
        y = grid.y + (ship.row + 0.5) * grid.cell_height
        drawing.texts.append((spread_face, x, y, ship.digits))


@lru_cache(maxsize=64)
def _spread_digits(face: Face, pitch: float) -> tuple[Face, float]:
    """Return a face whose digits stand `pitch` apart, and the width that all digits share."""
    return face._replace(pitch=pitch), face.width("0")


def write_marked_digits(
    drawing: Drawing, style: Style, grid: Grid, board: Board, marks: Mapping[tuple[int, int], bool]
) -> None:
    """Write digits with ✓ or ✗ beside them. Lost squares are shaded, under the grid's lines."""
    face, signs, cells = _marked_grid(style, grid)
    write_digits(drawing, face, grid, board, across=0.3)
    drawing.texts += [signs[won][square] for square, won in marks.items()]
    drawing.shade_under([cells[square] for square, won in marks.items() if not won], style.shade)


class _MarkedGrid(NamedTuple):
    """This is what all marked boards on one grid have in common."""

    digit_face: Face
    signs: dict[bool, dict[tuple[int, int], PlacedText]]  # each square's ✓ if won, and ✗ if not
    cells: dict[tuple[int, int], Box]


@lru_cache(maxsize=8)
def _marked_grid(style: Style, grid: Grid) -> _MarkedGrid:
    wanted_size = max(16, 1.5 * style.small.size)
    largest_size = 0.5 * min(grid.cell_height * 1.15, grid.cell_width) / POINT
    face = style.bold.at_size(min(wanted_size, largest_size))
    cells: dict[tuple[int, int], Box] = {square: grid.cell(*square) for square in grid.squares()}
    signs = {}
    for won in (False, True):
        sign_face, sign = style.mark(won, 0.8 * face.size)
        indent = 0.72 * grid.cell_width - sign_face.width(sign) / 2
        signs[won] = {
            square: (sign_face, cell.x + indent, cell.middle, sign)
            for square, cell in cells.items()
        }
    return _MarkedGrid(face, signs, cells)


def ship_width(length: int, side: float) -> float:
    return side * (BOW + length + STERN)


def draw_ship(drawing: Drawing, style: Style, x: float, y: float, length: int, side: float) -> Grid:
    """Draw a ship with its flag at `x` and the top of its squares at `y`. Return the squares."""
    grid = Grid(x + BOW * side, y, side, side, rows=1, columns=length)
    deck = y + side
    keel = y + side * (1 + HULL)
    end = grid.box.right + STERN * side
    hull = [(x + 0.08 * side, deck), (end, deck), (end - 0.3 * side, keel), (x + 0.38 * side, keel)]
    drawing.polygon(hull, style.shade)
    mast = x + 0.42 * side
    drawing.line(mast, deck, mast, y + 0.12 * side)
    flag = [(mast, y + 0.12 * side), (x + 0.2, y + 0.3 * side), (mast, y + 0.48 * side)]
    drawing.polygon(flag)
    draw_grid(drawing, grid, outline=0.6)
    return grid


def tick_box_side(style: Style) -> float:
    return (0.6 if style.large else 0.5) * style.box_side


def draw_tick_box(drawing: Drawing, style: Style, box: Box, ticked: bool = False) -> Box:
    """Draw a small square in the middle of `box`, and return it."""
    square = box.square(tick_box_side(style))
    if ticked:
        drawing.rounded_box(square, radius=0.8, weight=1.1, fill=style.shade)
        drawing.text(style.bold, box.centre, box.middle, "✓", "centre")
    else:
        drawing.rounded_box(square, radius=0.8, fill=WHITE)
    return square


def square_slots(grid: Grid, kind: SlotKind, dealt: Board | None) -> Iterator[Slot]:
    """Yield a slot for each square of a player's own board, row by row."""
    for square in grid.squares():
        content = dealt[square.row][square.column].strip(EMPTY) if dealt else ""
        box = grid.cell(*square).inset(0.6, 0.6)
        yield Slot(kind, box, content, printed=bool(dealt), square=square)

"""These functions draw the sea of the classic game, with its ships and its shots."""

from collections.abc import Iterable

from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY, Board
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import POINT
from worksheets.layout.figures import Grid, draw_grid
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_SMALLEST_SQUARE_WITH_DECK = 8  # mm; in any smaller, a ship's deck would hide its marks


def draw_sea(drawing: Drawing, style: Style, box: Box, sea: classic.Sea) -> Grid:
    """Draw the largest classic board that fits the top left of the box, and return its squares."""
    face = style.bold if box.height > 60 else style.small_bold
    edge = 0.82 * face.line_height  # the room for labels
    side = min((box.width - edge - 1) / sea.columns, (box.height - edge) / sea.rows)
    grid = Grid(box.x + edge + 1, box.y + edge, side, side, sea.rows, sea.columns)
    draw_grid(drawing, grid)
    for column in range(sea.columns):
        x = grid.cell(0, column).centre
        drawing.text(face, x, box.y + 0.42 * edge, str(column + 1), "centre")
    for row in range(sea.rows):
        label = Box(box.x, grid.cell(row, 0).y, edge, side)
        drawing.squeeze(face, label, style.words.row(row), "centre")
    return grid


def draw_sea_ships(
    drawing: Drawing, style: Style, grid: Grid, ships: Iterable[classic.SeaShip]
) -> None:
    """Draw each ship with an outline of its own, so that two that touch stay two."""
    side = grid.cell_width
    for squares in ships:
        first = grid.cell(*squares[0])
        is_down = squares[0][0] != squares[-1][0]
        hull = Box(0, 0, len(squares) * side, side).inset(0.05 * side, 0.15 * side)
        outlines = [(_hull_from_above(hull, bow=0.6 * side), style.shade, 1.1)]
        if side >= _SMALLEST_SQUARE_WITH_DECK:
            deck = hull.inset(0.12 * side, 0.08 * side)._replace(x=hull.x + 0.16 * side)
            outlines.append((_hull_from_above(deck, bow=0.48 * side), style.tint, 0.4))
        for points, fill, weight in outlines:
            turned = [(y, x) for x, y in points] if is_down else points
            drawing.polygon([(first.x + x, first.y + y) for x, y in turned], fill, weight)
        if side >= _SMALLEST_SQUARE_WITH_DECK:
            for square in squares[1:]:  # a bench between each two squares
                cell = grid.cell(*square)
                bench = Box(cell.x, cell.middle, 0, 0).inset(-0.05 * side, -0.27 * side)
                if is_down:
                    bench = Box(cell.centre, cell.y, 0, 0).inset(-0.27 * side, -0.05 * side)
                drawing.rectangle(bench, weight=0.4, fill=style.shade)


def _hull_from_above(box: Box, bow: float) -> list[tuple[float, float]]:
    """Return the outline of a boat that fills a box, and comes to a point over `bow` mm."""
    half_beam = box.height / 2
    steps = (0, 0.2, 0.4, 0.6, 0.8, 1)
    side = [(box.x + step * bow, half_beam * step * (2 - step)) for step in steps]
    corner = min(0.25 * bow, half_beam / 2)
    side += [(box.right - 2 * corner, half_beam), (box.right - corner / 2, half_beam - corner / 2)]
    side.append((box.right, half_beam - 1.5 * corner))
    upper = [(x, box.middle - reach) for x, reach in side]
    lower = [(x, box.middle + reach) for x, reach in reversed(side[1:])]
    return upper + lower


def draw_sea_shots(
    drawing: Drawing, style: Style, grid: Grid, board: Board, shots: Iterable[tuple[int, int]]
) -> None:
    """Draw a ✗ for each hit and a dot for each miss."""
    size = 0.6 * grid.cell_width / POINT
    for row, column in sorted(shots):
        cell = grid.cell(row, column)
        if board[row][column] == EMPTY:
            drawing.text(style.bold.at_size(size), cell.centre, cell.middle, "•", "centre")
        else:
            face, cross = style.mark(won=False, size=size)
            drawing.text(face, cell.centre, cell.middle, cross, "centre")


def circle_sinking_shots(drawing: Drawing, grid: Grid, shots: Iterable[tuple[int, int]]) -> None:
    """Circle the ✗ of each of these shots, which sank a ship."""
    for shot in shots:
        ring = grid.cell(*shot).square(0.98 * grid.cell_width)
        drawing.rounded_box(ring, radius=ring.width / 2, weight=1.6)

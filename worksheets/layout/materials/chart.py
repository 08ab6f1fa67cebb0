"""A place-value chart for a plastic sleeve. Each of its squares holds one digit card."""

from worksheets.basics.numbers import worth
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BOLD, POINT, Face
from worksheets.layout.figures import Grid
from worksheets.layout.materials.scale import CardSize, Places
from worksheets.layout.materials.strips import MaterialSet, count_fitting
from worksheets.layout.place_grid import board_heading_height, draw_place_heading, draw_place_rows
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

_CUT_MARGIN = 3  # mm between a chart and the cut that parts it from its neighbour
_SHORTEST_LINE = 40  # mm, for writing a number in another way
_MARK_SIZE = 0.8  # of the decimal mark's type, as a share of a square's width


def make_chart(style: Style, places: Places, size: CardSize, body: Box) -> MaterialSet:
    """Return a chart that takes half a page if it can, with lines to write on in the spare room."""
    chart_width = places.columns * size.width
    is_half_page = chart_width + 2 * _CUT_MARGIN <= body.width / 2
    sheet = Drawing(body.width / 2 if is_half_page else body.width, body.height)
    margin = _CUT_MARGIN if is_half_page else 0
    room = Box(0, 0, sheet.width, sheet.height).inset(margin)
    has_lines = room.width - chart_width >= _SHORTEST_LINE
    left = room.x if has_lines else room.centre - chart_width / 2

    # The heading takes the room that whole rows of squares leave.
    heading_style = style.in_large_print()
    least_height = board_heading_height(heading_style, places.columns, places.decimals)
    rows = count_fitting(size.height, body.height - least_height)
    heading = Box(left, 0, chart_width, body.height - rows * size.height)
    _draw_heading(sheet, style, heading, places)
    grid = Grid(left, heading.bottom, size.width, size.height, rows, places.columns)
    draw_place_rows(sheet, grid, places.decimals)
    if places.decimals:
        _draw_decimal_marks(sheet, style, grid, places.digits)
    if has_lines:
        _draw_writing_lines(sheet, heading_style, grid, room.right)
    return MaterialSet([sheet], 1, (room.width if has_lines else chart_width) * sheet.height)


def _draw_heading(sheet: Drawing, style: Style, box: Box, places: Places) -> None:
    """Draw the classes and the places in large type, and under them what else there is room for."""
    words = style.words
    heading_style = style.in_large_print()
    labels = [words.place(place, "chart") for place in places.from_right]
    grid = draw_place_heading(sheet, heading_style, box, labels, places.decimals)

    # The class above a column completes its name.
    names = [words.place_name(place if place < 0 else place % 3) for place in places.from_right]
    values = [words.format_number(worth(1, place)) for place in places.from_right]
    top = grid.y + heading_style.small.line_height
    for texts in (names, values):
        face = _face_for_all(style, texts, grid.cell_width - 0.6)
        if face and top + face.line_height <= box.bottom:
            for column, text in enumerate(reversed(texts)):
                x = grid.cell(0, column).centre
                sheet.text(face, x, top + face.line_height / 2, text, "centre")
            top += face.line_height


def _face_for_all(style: Style, texts: list[str], width: float) -> Face | None:
    """Return the larger face in which each of the texts fits on a line, if there is one."""
    for face in (style.body, style.small):
        if max(map(face.width, texts)) <= width:
            return face
    return None


def _draw_decimal_marks(sheet: Drawing, style: Style, grid: Grid, digits: int) -> None:
    """Draw the mark in every row, in a gap of the line between the ones and the tenths."""
    height = _MARK_SIZE * grid.cell_width
    points = round(height / POINT, 1)
    face = Face(BOLD, points, floor=points)
    for row in range(grid.rows):
        tenths = grid.cell(row, digits)
        baseline = tenths.y + 0.72 * tenths.height
        gap = Box(tenths.x - 1, baseline - 0.26 * height, 2, 0.52 * height)
        sheet.rectangle(gap, weight=0, fill=WHITE)
        mark = style.words("board.decimal_mark")
        sheet.text(face, tenths.x, baseline - 0.33 * height, mark, "centre")


def _draw_writing_lines(sheet: Drawing, style: Style, grid: Grid, right: float) -> None:
    """Continue each row with = and a line, for the same number in words or as a sum."""
    left = grid.box.right
    for row in range(grid.rows):
        square = grid.cell(row, 0)
        sheet.text(style.title._replace(font=BOLD), left + 5, square.middle, "=", "centre")
        y = square.y + 0.75 * square.height
        sheet.line(left + 10, y, right, y)

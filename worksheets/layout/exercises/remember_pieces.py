"""These functions draw the blocks, counters and shaded squares of the boxes to remember."""

from math import ceil, hypot

from worksheets.basics.numbers import decimals_of, digit_at
from worksheets.exercises.reminders import pictures
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

CUBE, ROD, FLAT = 0, 1, 2  # each is ten of the one before
# The rows and columns of small squares in each block.
_SQUARES = {CUBE: (1, 1), ROD: (10, 1), FLAT: (10, 10)}
_SMALLEST_CUBE = 2.0  # mm, or a loose cube would be a speck


def block_of(place: int, has_decimals: bool) -> int:
    """Return the block that stands for a place. Among decimals, the flat is one whole."""
    return place + FLAT if has_decimals else place


def draw_arrow(
    drawing: Drawing, start: tuple[float, float], tip: tuple[float, float], size: float
) -> None:
    """Draw a straight arrow, whose head is `size` mm long."""
    (x1, y1), (x2, y2) = start, tip
    length = hypot(x2 - x1, y2 - y1)
    across, down = size * (x2 - x1) / length, size * (y2 - y1) / length
    x, y = x2 - across, y2 - down
    drawing.line(x1, y1, x, y, weight=0.9)
    wings = [(x + 0.4 * down, y - 0.4 * across), (x - 0.4 * down, y + 0.4 * across)]
    drawing.polygon([tip, *wings], BLACK)


def draw_blocks(block: int, count: int, unit: float, is_to_scale: bool = False) -> Drawing:
    """Draw so many blocks of one kind, whose small squares are `unit` mm wide.

    Loose cubes are enlarged, unless their size is the lesson, as a hundredth's is.
    """
    rows, columns = _SQUARES[block]
    side = max(unit, _SMALLEST_CUBE) if block == CUBE and not is_to_scale else unit
    width = columns * side
    height = rows * side
    per_row = max(1, count) if block > CUBE else 3 if count < 10 else 5
    gap = 0.8 * unit
    drawing = Drawing()
    for index in range(count):
        row, column = divmod(index, per_row)
        box = Box(column * (width + gap), row * (height + gap), width, height)
        _draw_ruled(drawing, box, rows, columns)
        drawing.width = max(drawing.width, box.right)
        drawing.height = box.bottom
    return drawing


def draw_counters(count: int, diameter: float, per_row: int) -> Drawing:
    pitch = 1.35 * diameter
    spare = pitch - diameter
    drawing = Drawing(min(count, per_row) * pitch - spare, ceil(count / per_row) * pitch - spare)
    for index in range(count):
        row, column = divmod(index, per_row)
        box = Box(column * pitch, row * pitch, diameter, diameter)
        drawing.rounded_box(box, diameter / 2, weight=0, fill=BLACK)
    return drawing


def draw_exchange(style: Style, picture: pictures.Exchange) -> Drawing:
    """Draw ten pieces in a ring and a few more, an arrow, and what they become."""
    unit = style.box_side / 10
    place, loose, _ = picture
    ten = _draw_pieces(style, picture, place, 10)
    before = _side_by_side([_in_ring(ten, unit), _draw_pieces(style, picture, place, loose)], unit)
    one = _draw_pieces(style, picture, place + 1, 1)
    after = _side_by_side([_in_ring(one, unit), _draw_pieces(style, picture, place, loose)], unit)
    arrow = Drawing(6 * unit, 0)
    draw_arrow(arrow, (0, 0), (arrow.width, 0), 2.4 * unit)
    return _side_by_side([before, arrow, after], unit)


def _draw_pieces(style: Style, picture: pictures.Exchange, place: int, count: int) -> Drawing:
    """Draw blocks where both places of an exchange have them, and else tokens with their names."""
    unit = style.box_side / 10
    smaller = block_of(picture.place, picture.has_decimals)
    if smaller in (CUBE, ROD):
        block = block_of(place, picture.has_decimals)
        return draw_blocks(block, count, unit * (2 if smaller == CUBE else 1.2))
    name = style.words.place(place)
    face = style.note._replace(font=style.bold.font)
    width = max(face.width(name) + 2 * unit, face.line_height + unit)
    height = face.line_height + unit
    drawing = Drawing()
    for index in range(count):
        column, row = divmod(index, 5)
        token = Box(column * (width + unit / 2), row * (height + unit / 2), width, height)
        is_larger = place > picture.place
        drawing.rounded_box(token, height / 2, weight=1.6 if is_larger else 0.6)
        drawing.text(face, token.centre, token.middle, name, "centre")
        drawing.width, drawing.height = token.right, max(drawing.height, token.bottom)
    return drawing


def _in_ring(inner: Drawing, unit: float) -> Drawing:
    ring = Drawing(inner.width + 2.4 * unit, inner.height + 2.4 * unit)
    ring.rounded_box(Box(0, 0, ring.width, ring.height), 1.5 * unit, weight=1.1)
    ring.place(inner, 1.2 * unit, 1.2 * unit)
    return ring


def _side_by_side(parts: list[Drawing], unit: float) -> Drawing:
    drawing = Drawing(-1.5 * unit, max(part.height for part in parts))
    for part in parts:
        drawing.place(part, drawing.width + 1.5 * unit, (drawing.height - part.height) / 2)
        drawing.width += 1.5 * unit + part.width
    return drawing


def draw_shaded_square(style: Style, picture: pictures.ShadedSquare) -> Drawing:
    """Draw one whole in tenths or hundredths. Thousandths lie in one hundredth, enlarged."""
    unit = style.box_side / 10
    number = picture.number
    decimals = len(decimals_of(number))
    tenths, hundredths, thousandths = (digit_at(number, -count) for count in (1, 2, 3))
    side = 2.8 * unit
    grid = Grid(0, 0, side, side, 10, 10)
    caption = style.words("skills.box.whole")
    drawing = Drawing(grid.box.width, grid.box.height + style.small.line_height + unit / 2)
    y = drawing.height - style.small.line_height / 2
    drawing.text(style.small, grid.box.centre, y, caption, "centre")
    _draw_ruled(drawing, grid.box, 10 if decimals > 1 else 1, 10)
    for column in range(tenths):
        _shade(drawing, style, Box(column * side, 0, side, grid.box.height))
    for row in range(hundredths):
        _shade(drawing, style, grid.cell(row, tenths))
    if thousandths:
        cell = grid.cell(hundredths, tenths)
        drawing.rectangle(cell._replace(width=thousandths * side / 10), weight=0, fill=BLACK)
        enlarged = Box(grid.box.right + 8 * unit, 8 * unit, 20 * unit, 20 * unit)
        drawing.line(cell.right, cell.y, enlarged.x, enlarged.y, weight=0.9)
        drawing.line(cell.right, cell.bottom, enlarged.x, enlarged.bottom, weight=0.9)
        _draw_ruled(drawing, enlarged, 1, 10)
        for strip in enlarged.columns(10)[:thousandths]:
            _shade(drawing, style, strip)
        caption = style.words.count_of_place(1, -2)
        drawing.text(style.small, enlarged.centre, y, caption, "centre")
        drawing.width = max(enlarged.right, enlarged.centre + style.small.width(caption) / 2)
    return drawing


def _shade(drawing: Drawing, style: Style, box: Box) -> None:
    """Shade a box, and give it a heavy outline for a photocopier that loses the grey."""
    drawing.shade_under([box], style.shade)
    drawing.rectangle(box, weight=1.5)


def _draw_ruled(drawing: Drawing, box: Box, rows: int, columns: int) -> None:
    for row in range(1, rows):
        y = box.y + row * box.height / rows
        drawing.line(box.x, y, box.right, y, weight=0.4)
    for column in box.columns(columns)[1:]:
        drawing.line(column.x, box.y, column.x, box.bottom, weight=0.4)
    drawing.rectangle(box, weight=0.8)

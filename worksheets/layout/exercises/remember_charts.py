"""These functions draw the place-value charts and the grid of the boxes to remember."""

from worksheets.basics.numbers import Number, count_whole_digits, decimals_of, digit_at
from worksheets.exercises.reminders import pictures
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises import remember_pieces as pieces
from worksheets.layout.faces import BLACK
from worksheets.layout.figures import Grid, draw_grid
from worksheets.layout.place_grid import CLASS_COLUMNS, CLASS_PHRASES
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_MOST_NAMED_COLUMNS = 4  # that have room for their full names

Columns = dict[int, Box]  # by place, from the left


def draw_place_chart(style: Style, chart: pictures.PlaceChart) -> Drawing:
    unit = style.box_side / 10
    places = range(_top_place(max(chart.numbers)), min(map(_last_place, chart.numbers)) - 1, -1)
    is_short = len(places) <= _MOST_NAMED_COLUMNS and places[0] < CLASS_COLUMNS
    names = {place: style.words.place_name(place) for place in places}
    if not is_short:
        names = {place: style.words.place(place, "chart") for place in places}
    heaps = _draw_heaps(style, chart.numbers[0], places) if chart.has_pieces else {}

    drawing = Drawing()
    columns: Columns = {}
    narrowest = unit * (5.6 if len(places) > 9 else 7.5 if len(places) > 5 else 12)
    for place in places:
        content = max(style.small_bold.width(names[place]), heaps.get(place, Drawing()).width)
        width = max(narrowest, content + unit * (3 if is_short else 0.8))
        if place == 0 and places[-1] < 0:  # the decimal mark stands in this column too
            width = max(width, 9 * unit)
        columns[place] = Box(drawing.width, 0, width, 0)
        drawing.width += width

    if places[0] >= CLASS_COLUMNS:
        _write_classes(drawing, style, columns)
    top = drawing.height
    for place, cell in _add_row(drawing, columns, style.small.line_height + unit).items():
        drawing.text(style.small_bold, cell.centre, cell.middle, names[place], "centre")
    if heaps:
        height = max(heap.height for heap in heaps.values()) + 2.4 * unit
        for place, cell in _add_row(drawing, columns, height).items():
            heap = heaps[place]
            drawing.place(heap, cell.centre - heap.width / 2, cell.middle - heap.height / 2)
    _write_numbers(drawing, style, chart, columns)
    _rule_columns(drawing, columns, top)
    return drawing


def _top_place(number: Number) -> int:
    return count_whole_digits(number) - 1


def _last_place(number: Number) -> int:
    return -len(decimals_of(number))


def _draw_heaps(style: Style, number: Number, places: range) -> dict[int, Drawing]:
    """Draw each digit as blocks if every place has a block, and else as counters."""
    unit = style.box_side / 10
    has_decimals = places[-1] < 0
    blocks = {place: pieces.block_of(place, has_decimals) for place in places}
    if blocks[places[0]] > pieces.FLAT or blocks[places[-1]] < pieces.CUBE:
        return {
            place: pieces.draw_counters(digit_at(number, place), 1.7 * unit, per_row=2)
            for place in places
        }
    size = 1.7 * unit if blocks[places[0]] == pieces.ROD else 1.3 * min(unit, 1.05)
    return {
        place: pieces.draw_blocks(block, digit_at(number, place), size, is_to_scale=has_decimals)
        for place, block in blocks.items()
    }


def _add_row(drawing: Drawing, columns: Columns, height: float) -> Columns:
    """Add a row under all so far, with a line above it, and return its cells."""
    y = drawing.height
    drawing.line(0, y, drawing.width, y)
    drawing.height += height
    return {place: column._replace(y=y, height=height) for place, column in columns.items()}


def _write_classes(drawing: Drawing, style: Style, columns: Columns) -> None:
    """Write the name of each class over its columns, in the longest form that fits."""
    drawing.height = style.small.line_height + 0.4
    for index in range(max(columns) // CLASS_COLUMNS + 1):
        cells = [cell for place, cell in columns.items() if place // CLASS_COLUMNS == index]
        span = Box(cells[0].x, 0, cells[-1].right - cells[0].x, drawing.height)
        names = [style.words(f"board.{phrase}.{index}") for phrase in CLASS_PHRASES]
        name = next((name for name in names if style.small.width(name) < span.width - 1), "")
        drawing.text(style.small, span.centre, span.middle, name, "centre")


def _write_numbers(
    drawing: Drawing, style: Style, chart: pictures.PlaceChart, columns: Columns
) -> None:
    unit = style.box_side / 10
    face = style.bold.at_size(style.bold.size + 3)
    top = drawing.height
    for index, number in enumerate(chart.numbers):
        if index and chart.shows_shift:
            _draw_shift(drawing, columns, chart.numbers[0], unit)
        cells = _add_row(drawing, columns, face.line_height + 1.6 * unit)
        for place in range(_last_place(number), _top_place(number) + 1):
            cell = cells[place]
            drawing.text(face, cell.centre, cell.middle, str(digit_at(number, place)), "centre")
        if decimals_of(number):
            mark = style.words("board.decimal_mark")
            drawing.text(face, cells[0].right - 0.3, cells[0].middle, mark, "right")
    if chart.ringed:
        first, last = columns[chart.ringed[-1]], columns[chart.ringed[0]]
        reach = min(3.4 * unit, first.width / 2 - 0.5)
        span = last.centre - first.centre + 2 * reach
        ring = Box(first.centre - reach, top, span, drawing.height - top).inset(0, 0.6 * unit)
        drawing.rounded_box(ring, min(reach, ring.height / 2), weight=1.3)


def _draw_shift(drawing: Drawing, columns: Columns, number: Number, unit: float) -> None:
    """Add a row of arrows, from each digit of a number to the place on its left."""
    cells = _add_row(drawing, columns, 6 * unit)
    for place in range(_last_place(number), _top_place(number) + 1):
        start = cells[place].centre, cells[place].y + unit / 2
        tip = cells[place + 1].centre, cells[place].bottom - unit / 2
        pieces.draw_arrow(drawing, start, tip, 1.8 * unit)


def _rule_columns(drawing: Drawing, columns: Columns, top: float) -> None:
    """Draw the lines between columns, heavy between classes, and the chart's outline."""
    for place, column in list(columns.items())[:-1]:
        ends_class = place >= 0 and place % CLASS_COLUMNS == 0
        y = 0 if ends_class else top
        drawing.line(column.right, y, column.right, drawing.height, 1.1 if ends_class else 0.5)
    drawing.rectangle(Box(0, 0, drawing.width, drawing.height), weight=1.1)


def draw_grid_square(style: Style, picture: pictures.GridSquare) -> Drawing:
    """Draw a grid, with arrows along a row and down a column to the square where they meet."""
    side = 0.7 * style.box_side
    grid = Grid(side, 0.8 * side, side, side, rows=picture.row + 2, columns=picture.column + 2)
    drawing = Drawing(grid.box.right, grid.box.bottom)
    draw_grid(drawing, grid)
    for row in range(grid.rows):
        face = style.bold if row == picture.row else style.body
        drawing.text(face, side / 2, grid.cell(row, 0).middle, style.words.row(row), "centre")
    for column in range(grid.columns):
        face = style.bold if column == picture.column else style.body
        drawing.text(face, grid.cell(0, column).centre, 0.35 * side, str(column + 1), "centre")
    cell = grid.cell(*picture)
    drawing.rounded_box(cell.square(0.6 * side), 0.3 * side, weight=0, fill=BLACK)
    pieces.draw_arrow(drawing, (grid.x, cell.middle), (cell.x, cell.middle), 0.3 * side)
    pieces.draw_arrow(drawing, (cell.centre, grid.y), (cell.centre, cell.y), 0.3 * side)
    return drawing

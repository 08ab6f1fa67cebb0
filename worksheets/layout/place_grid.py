"""These functions draw the place-value grid, with the names of its classes and places."""

from collections.abc import Iterable, Iterator, Sequence

from worksheets.basics.text import capitals
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK, Face
from worksheets.layout.figures import Grid, draw_grid
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

# The phrases of headings, from the longest to the shortest.
CLASS_PHRASES = ["classes", "classes_short", "classes_shortest"]
_WHOLE_PART_PHRASES = ["whole_part", "whole_part_short"]
_DECIMAL_PART_PHRASES = ["decimal_part", "decimal_part_short"]
CLASS_COLUMNS = 3  # hundreds, tens and units


def draw_place_heading(
    drawing: Drawing, style: Style, box: Box, labels: Sequence[str], decimals: int = 0
) -> Grid:
    """Draw the names of the classes, and under them a cell for each label. Return those cells.

    The labels are counted from the right. If they are empty, the classes fill the whole box.
    """
    columns = len(labels)
    has_labels = bool(labels[0])
    if has_labels and not has_classes(columns, decimals):
        # A lone class has no name, which would stand over the tens.
        grid = Grid(box.x, box.y, box.width / columns, box.height, 1, columns)
        drawing.rectangle(box, weight=1.2, fill=style.shade)
        _draw_column_labels(drawing, style, grid, labels)
        return grid
    band = min(style.small.line_height, box.height / 2) if has_labels else box.height
    grid = Grid(box.x, box.y + band, box.width / columns, box.height - band, 1, columns)
    face = style.small_bold.at_size(style.small.size - 1)
    for span, fill, phrases in _class_spans(style, grid, decimals):
        drawing.rectangle(span._replace(y=box.y, height=box.height), weight=1.2, fill=fill)
        room = span._replace(y=box.y, height=band).inset(0.4)
        for phrase in phrases:
            if drawing.fit_if_room(face, room, capitals(style.words(f"board.{phrase}")), "centre"):
                break
    if has_labels:
        _draw_column_labels(drawing, style, grid, labels)
    return grid


def _class_spans(style: Style, grid: Grid, decimals: int) -> Iterator[tuple[Box, str, list[str]]]:
    """Yield the columns, the fill and the phrases of each class, and last of the decimal part."""
    whole_columns = grid.columns - decimals
    for index, end in enumerate(range(whole_columns, 0, -CLASS_COLUMNS)):
        start = max(0, end - CLASS_COLUMNS)
        fill = style.shade if index % 2 == 0 else style.tint
        phrases = [f"{phrase}.{index}" for phrase in CLASS_PHRASES]
        if decimals and whole_columns <= CLASS_COLUMNS:
            phrases = _WHOLE_PART_PHRASES
        yield grid.cell(0, start, span=end - start), fill, phrases
    if decimals:
        yield grid.cell(0, whole_columns, span=decimals), style.tint, _DECIMAL_PART_PHRASES


def _draw_column_labels(drawing: Drawing, style: Style, grid: Grid, labels: Sequence[str]) -> None:
    """Draw a cell for each label, from the right, all at the size that suits the widest."""
    draw_grid(drawing, grid, outline=0.5)
    widest = max(labels, key=style.bold.width)
    face, _ = style.small_bold.squeeze(widest, grid.cell_width - 0.5, height=0)
    middle = grid.y + min(grid.cell_height, style.small.line_height + 0.6) / 2
    for place, label in enumerate(labels):
        cell = grid.cell(0, grid.columns - 1 - place)
        drawing.text(face, cell.centre, middle, label, "centre")


def _column_details(style: Style, face: Face, columns: int, width: float) -> list[list[str]]:
    """Return the lines under each column's label: its full name and its value, if they fit.

    Every column gets the same number of lines.
    """
    words = style.words
    places = range(columns)

    def all_fit(cells: Iterable[list[str]]) -> bool:
        return all(face.width(line) <= width - 0.4 for lines in cells for line in lines)

    names = [face.wrap(words.place_name(place), width - 3) for place in places]
    if not all_fit(names):  # the class above a column completes its name
        names = [[words.place_name(place % CLASS_COLUMNS)] for place in places]
    values = [[words.format_number(10**place)] for place in places]

    details: list[list[str]] = [[] for _ in places]
    if all_fit(names) and not style.large:
        most_lines = max(map(len, names))
        details = [name + [""] * (most_lines - len(name)) for name in names]
    if all_fit(values):
        details = [lines + value for lines, value in zip(details, values, strict=True)]
    return details


def draw_place_rows(drawing: Drawing, grid: Grid, decimals: int = 0) -> None:
    """Draw the squares under a place heading, with a heavy line between classes."""
    draw_grid(drawing, grid)
    last_group = decimals or CLASS_COLUMNS
    for column in range(grid.columns - last_group, 0, -CLASS_COLUMNS):
        x = grid.x + column * grid.cell_width
        drawing.line(x, grid.y, x, grid.box.bottom, weight=1.2)


def draw_place_board(
    drawing: Drawing,
    style: Style,
    box: Box,
    rows: Sequence[int],
    columns: int,
    for_play: bool = False,
) -> Grid:
    """Draw a place-value board that fills the box, and return its squares."""
    grid = draw_board_labels(drawing, style, box, rows, columns, for_play)
    draw_place_rows(drawing, grid)
    return grid


def draw_board_labels(
    drawing: Drawing,
    style: Style,
    box: Box,
    rows: Sequence[int],
    columns: int,
    for_play: bool = False,
    bow_room: float = 0,
) -> Grid:
    """Draw the labels of a board's columns and rows, and return where its squares lie.

    A board for play has larger row labels, and each column's full name and value.
    `bow_room` is left between the row labels and the squares.
    """
    label_width = (0.64 if for_play or style.large else 0.56) * style.box_side
    left = box.x + label_width + 1.4 + bow_room
    cell_width = (box.right - left) / columns
    detail_face = style.note._replace(leading=1.1)
    details = _column_details(style, detail_face, columns, cell_width) if for_play else []
    details_height = max(map(len, details), default=0) * detail_face.line_height
    heading_height = board_heading_height(style, columns) + details_height
    cell_height = (box.height - heading_height) / len(rows)
    grid = Grid(left, box.y + heading_height, cell_width, cell_height, len(rows), columns)

    labels = [style.words.place(place) for place in range(columns)]
    heading_box = Box(left, box.y, grid.box.width, heading_height)
    heading = draw_place_heading(drawing, style, heading_box, labels)
    for place, lines in enumerate(details):
        cell = heading.cell(0, columns - 1 - place)
        room = cell._replace(y=grid.y - details_height - 0.5, height=details_height)
        drawing.text_lines(detail_face, room, lines, "centre")

    # Rows are labelled in white on black, since Δ and Ε are also columns.
    label_face = (style.bold if for_play else style.small_bold)._replace(ink=WHITE)
    side = min(cell_height - 0.8, label_width)
    for index, row in enumerate(rows):
        label = Box(
            box.x + label_width + 0.2 - side, grid.cell(index, 0).middle - side / 2, side, side
        )
        drawing.rounded_box(label, radius=1, weight=0, fill=BLACK)
        drawing.squeeze(label_face, label, style.words.row(row), "centre")
    return grid


def has_classes(columns: int, decimals: int = 0) -> bool:
    """Return whether a chart has several groups of columns, which get a heading each."""
    return columns > CLASS_COLUMNS or decimals > 0


def board_heading_height(style: Style, columns: int, decimals: int = 0) -> float:
    lines = 2 if has_classes(columns, decimals) else 1
    return lines * style.small.line_height + 0.6

"""These functions draw the figures of both games: the ship, the place-value grid and the sea."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.basics.text import capitals
from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.games.numbers.ships import ships_on
from worksheets.layout.drawing import Drawing, PlacedText
from worksheets.layout.faces import BLACK, POINT, Face
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

# How far a ship reaches beyond its squares, as shares of one square.
BOW = 0.65  # to the left, with its flag
STERN = 0.3  # to the right
HULL = 0.28  # below

# The phrases of headings, from the longest to the shortest.
_CLASS_PHRASES = ["classes", "classes_short", "classes_shortest"]
_WHOLE_PART_PHRASES = ["whole_part", "whole_part_short"]
_DECIMAL_PART_PHRASES = ["decimal_part", "decimal_part_short"]
_CLASS_COLUMNS = 3  # hundreds, tens and units

_SMALLEST_SQUARE_WITH_DECK = 8  # mm; in any smaller, a ship's deck would hide its marks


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
    for index, end in enumerate(range(whole_columns, 0, -_CLASS_COLUMNS)):
        start = max(0, end - _CLASS_COLUMNS)
        fill = style.shade if index % 2 == 0 else style.tint
        phrases = [f"{phrase}.{index}" for phrase in _CLASS_PHRASES]
        if decimals and whole_columns <= _CLASS_COLUMNS:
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
        names = [[words.place_name(place % _CLASS_COLUMNS)] for place in places]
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
    last_group = decimals or _CLASS_COLUMNS
    for column in range(grid.columns - last_group, 0, -_CLASS_COLUMNS):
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
    return columns > _CLASS_COLUMNS or decimals > 0


def board_heading_height(style: Style, columns: int, decimals: int = 0) -> float:
    lines = 2 if has_classes(columns, decimals) else 1
    return lines * style.small.line_height + 0.6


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

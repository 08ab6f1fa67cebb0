"""The figures of both games: the ship, the place-value grid and the sea."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product, starmap
from typing import NamedTuple

from worksheets.basics.text import capitals
from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.layout.drawing import Drawing, Lettering
from worksheets.layout.faces import BLACK, POINT, Face
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

# A ship's flag and bow, and its hull, as shares of one of its squares.
BOW, STERN, HULL = 0.65, 0.3, 0.28
# Headings, from the longest to the shortest.
_CLASSES = ["classes", "classes_short", "classes_shortest"]
_DECIMAL_PART = ["decimal_part", "decimal_part_short"]
_DIGITS = re.compile(f"[^{EMPTY}]+")


class Grid(NamedTuple):
    """Where a figure's squares lie."""

    x: float
    y: float
    width: float  # of one square
    height: float
    rows: int
    columns: int

    def cell(self, row: int, column: int, span: int = 1) -> Box:
        x, y = self.x + column * self.width, self.y + row * self.height
        return Box(x, y, self.width * span, self.height)

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.columns * self.width, self.rows * self.height)


def ruled(drawing: Drawing, grid: Grid, frame: float = 1.2) -> None:
    box = grid.box
    for row in range(1, grid.rows):
        y = box.y + row * grid.height
        drawing.line(box.x, y, box.right, y)
    for column in range(1, grid.columns):
        x = box.x + column * grid.width
        drawing.line(x, box.y, x, box.bottom)
    drawing.rectangle(box, frame)


def digit_face(style: Style, grid: Grid) -> Face:
    return style.bold.sized(min(26, 0.62 * min(grid.height, grid.width) / POINT))


def write_digits(
    drawing: Drawing, face: Face, grid: Grid, rows: Sequence[str], across: float = 0.5
) -> None:
    """Digits in their squares, `across` of the way from the left."""
    spread, width = _spread(face, grid.width)
    left = grid.x + across * grid.width - width / 2
    drawing.texts += [
        (spread, left + run.start() * grid.width, grid.y + (row + 0.5) * grid.height, run[0])
        for row, line in enumerate(rows)
        for run in _DIGITS.finditer(line)
    ]


@lru_cache(maxsize=64)
def _spread(face: Face, pitch: float) -> tuple[Face, float]:
    """A face whose digits stand `pitch` apart, and their width, which is the same for all."""
    return face._replace(pitch=pitch), face.width("0")


def write_marked(
    drawing: Drawing, style: Style, grid: Grid, board: Board, marks: Mapping[tuple[int, int], bool]
) -> None:
    """Digits with ✓ or ✗ beside them. Lost squares are shaded, under the grid's lines."""
    face, signs, cells = _marked_squares(style, grid)
    write_digits(drawing, face, grid, board, across=0.3)
    drawing.texts += [signs[won][square] for square, won in marks.items()]
    drawing.shade_under([cells[square] for square, won in marks.items() if not won], style.shade)


@lru_cache(maxsize=8)
def _marked_squares(
    style: Style, grid: Grid
) -> tuple[Face, list[dict[tuple[int, int], Lettering]], dict[tuple[int, int], Box]]:
    """What every marked board on a grid has: its digits' face, each ✗ and ✓, and its squares."""
    face = style.bold.sized(
        min(max(16, 1.5 * style.small.size), 0.5 * min(grid.height * 1.15, grid.width) / POINT)
    )
    cells = {at: grid.cell(*at) for at in product(range(grid.rows), range(grid.columns))}
    signs = []
    for own, sign in (style.mark(won, 0.8 * face.size) for won in (False, True)):
        indent = 0.72 * grid.width - own.width(sign) / 2
        signs.append({at: (own, box.x + indent, box.middle, sign) for at, box in cells.items()})
    return face, signs, cells


def ship_width(length: int, side: float) -> float:
    return side * (BOW + length + STERN)


def ship(drawing: Drawing, style: Style, x: float, y: float, length: int, side: float) -> Grid:
    """A ship of squares, with its flag at `x` and its squares' top at `y`."""
    grid = Grid(x + BOW * side, y, side, side, 1, length)
    deck, keel, end = y + side, y + side * (1 + HULL), grid.box.right + STERN * side
    hull = [(x + 0.08 * side, deck), (end, deck), (end - 0.3 * side, keel), (x + 0.38 * side, keel)]
    drawing.polygon(hull, style.shade)
    mast = x + 0.42 * side
    drawing.line(mast, deck, mast, y + 0.12 * side)
    drawing.polygon([(mast, y + 0.12 * side), (x + 0.2, y + 0.3 * side), (mast, y + 0.48 * side)])
    ruled(drawing, grid, 0.6)
    return grid


def place_heading(
    drawing: Drawing, style: Style, box: Box, labels: Sequence[str], decimals: int = 0
) -> Grid:
    """The classes, and under them a cell for each column, counted from the right."""
    words, columns = style.words, len(labels)
    band = min(style.small.line, box.height / 2) if labels[0] else box.height
    grid = Grid(box.x, box.y + band, box.width / columns, box.height - band, 1, columns)
    spans = [
        (grid.cell(0, max(0, end - 3), min(3, end)), group % 2, [f"{k}.{group}" for k in _CLASSES])
        for group, end in enumerate(range(columns - decimals, 0, -3))
    ]
    if decimals:
        spans.append((grid.cell(0, columns - decimals, decimals), 1, _DECIMAL_PART))
    for span, is_light, names in spans:
        fill = style.tint if is_light else style.shade
        drawing.rectangle(span._replace(y=box.y, height=box.height), 1.2, fill)
        room = span._replace(y=box.y, height=band).inset(0.4)
        face = style.small_bold.sized(style.small.size - 1)
        for name in names:
            if drawing.fit_if_room(face, room, capitals(words(f"board.{name}")), "centre"):
                break
    if labels[0]:
        ruled(drawing, grid, 0.5)
        widest = max(labels, key=style.bold.width)
        face = style.small_bold.squeezed(widest, grid.width - 0.5, 0)[0]
        middle = grid.y + min(grid.height, style.small.line + 0.6) / 2
        for place, label in enumerate(labels):
            drawing.text(face, grid.cell(0, columns - 1 - place).centre, middle, label, "centre")
    return grid


def _column_details(style: Style, face: Face, columns: int, width: float) -> list[list[str]]:
    """The lines under each column's short name: its full name and its value, as far as they fit."""
    words, places = style.words, range(columns)

    def fit(cells: Iterable[list[str]]) -> bool:
        return all(face.width(line) <= width - 0.4 for lines in cells for line in lines)

    names = [face.wrap(words.place_name(place), width - 3) for place in places]
    if not fit(names):  # the class above a column completes its name
        names = [[words.place_name(place % 3)] for place in places]
    values = [[words.grouped(10**place)] for place in places]
    rows = max(map(len, names)) if fit(names) and not style.large else 0
    return [
        [*(name + [""] * rows)[:rows], *value * fit(values)]
        for name, value in zip(names, values, strict=True)
    ]


def place_rows(drawing: Drawing, grid: Grid, decimals: int = 0) -> None:
    """The squares under a place heading, with a heavy line between classes."""
    ruled(drawing, grid)
    for column in range(grid.columns - (decimals or 3), 0, -3):
        x = grid.x + column * grid.width
        drawing.line(x, grid.y, x, grid.box.bottom, 1.2)


def place_board(
    drawing: Drawing, style: Style, box: Box, rows: Sequence[int], columns: int, play: bool = False
) -> Grid:
    """A board that fills the box. Rows are white on black, since Δ and Ε are also columns."""
    tab = 0.8 * style.box if play or style.large else 0.56 * style.box
    left = box.x + tab + 1.4
    width = (box.right - left) / columns
    face = style.note._replace(leading=1.1)
    details = _column_details(style, face, columns, width) if play else [[]]
    height = len(details[0]) * face.line
    head = board_heading_height(style) + height
    grid = Grid(left, box.y + head, width, (box.height - head) / len(rows), len(rows), columns)
    labels = [style.words.place(place) for place in range(columns)]
    cells = place_heading(drawing, style, Box(left, box.y, grid.box.width, head), labels)
    for place, lines in enumerate(details):
        cell = cells.cell(0, columns - 1 - place)._replace(y=grid.y - height - 0.5, height=height)
        drawing.lines(face, cell, lines, "centre")
    place_rows(drawing, grid)
    letter = (style.bold if play else style.small_bold)._replace(ink=WHITE)
    side = min(grid.height - 0.8, tab)
    for index, row in enumerate(rows):
        label = Box(left - 1.2 - side, grid.cell(index, 0).middle - side / 2, side, side)
        drawing.rounded(label, 1, 0, BLACK)
        drawing.name(letter, label, style.words.row(row), "centre")
    return grid


def board_heading_height(style: Style) -> float:
    return 2 * style.small.line + 0.6


def mark_rings(drawing: Drawing, grid: Grid, squares: Iterable[Square]) -> None:
    """A ring for the ✓ or ✗ in each square's corner, which leaves room for rewritten digits."""
    side = min(5.2, 0.4 * grid.height, 0.34 * grid.width)
    for square in squares:
        cell = grid.cell(*square)
        ring = Box(cell.right - side - 0.9, cell.y + 0.9, side, side)
        drawing.rounded(ring, side / 2, 0.6)


def sea(drawing: Drawing, style: Style, box: Box, size: classic.Sea) -> Grid:
    """The largest classic board that fits the top left of the box, with its labels."""
    face = style.bold if box.height > 60 else style.small_bold
    edge = 0.82 * face.line
    side = min((box.width - edge - 1) / size.columns, (box.height - edge) / size.rows)
    grid = Grid(box.x + edge + 1, box.y + edge, side, side, size.rows, size.columns)
    ruled(drawing, grid)
    for column in range(size.columns):
        x = grid.cell(0, column).centre
        drawing.text(face, x, box.y + 0.42 * edge, str(column + 1), "centre")
    for row in range(size.rows):
        label = Box(box.x, grid.cell(row, 0).y, edge, side)
        drawing.name(face, label, style.words.row(row), "centre")
    return grid


def sea_ships(drawing: Drawing, style: Style, grid: Grid, ships: Iterable[classic.SeaShip]) -> None:
    """Each ship with an outline of its own, so that two that touch stay two."""
    margin = 0.13 * grid.width
    for squares in ships:
        first, last = grid.cell(*squares[0]), grid.cell(*squares[-1])
        outline = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        drawing.rounded(outline.inset(margin, margin), grid.width / 2 - margin, 1.1, style.shade)


def sea_shots(
    drawing: Drawing, style: Style, grid: Grid, board: Board, shots: Iterable[tuple[int, int]]
) -> None:
    size = 0.6 * grid.width / POINT
    for row, column in sorted(shots):
        hit = board[row][column] != EMPTY
        face, sign = style.mark(False, size) if hit else (style.bold.sized(size), "•")
        cell = grid.cell(row, column)
        drawing.text(face, cell.centre, cell.middle, sign, "centre")


def tick_side(style: Style) -> float:
    return (0.6 if style.large else 0.5) * style.box


def tick_box(drawing: Drawing, style: Style, box: Box, ticked: bool = False) -> Box:
    """A small box in the middle of `box`."""
    square = box.square(tick_side(style))
    drawing.rounded(square, 0.8, 1.1 if ticked else 0.6, style.shade if ticked else WHITE)
    if ticked:
        drawing.text(style.bold, box.centre, box.middle, "✓", "centre")
    return square


def square_slots(grid: Grid, kind: SlotKind, dealt: Board | None) -> Iterator[Slot]:
    """The squares of a player's own board, row by row."""
    for square in starmap(Square, product(range(grid.rows), range(grid.columns))):
        held = dealt[square.row][square.column].strip(EMPTY) if dealt else ""
        box = grid.cell(*square).inset(0.6, 0.6)
        yield Slot(kind, box, held, printed=bool(dealt), square=square)

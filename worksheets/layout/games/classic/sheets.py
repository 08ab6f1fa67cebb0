"""The classic game's play sheet and score sheet: two boards, each with a fleet beside it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Board
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.frame import Frame, frame, name_line, step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class ClassicPlay:
    """The blank sheet. The board is on top: folded up, it faces its owner alone."""

    def __init__(self, style: Style, sea: classic.Sea, lines: Sequence[str], dealt: bool) -> None:
        self._style = style
        words = style.words
        self.frames = [frame(style, words("play.classic"), words("play.play_sheet"), lines)]
        drawing, _, body = self.frames[0]
        upper, lower = _halves(style, sea, body)
        _fold_line(drawing, style, (upper.bottom + lower.y) / 2)

        self._grid, side = _board(drawing, style, upper, sea, 1, words("play.my_board"))
        y, self._ships = _fleet(drawing, style, side, words("play.my_fleet"))
        if not dealt:
            drawing.paragraph(style.small, side.x, y, side.width, words("play.place_classic"))

        self._radar, side = _board(drawing, style, lower, sea, 2, words("play.radar"))
        top = drawing.paragraph(style.small, side.x, side.y, side.width, words("play.call_hint"))
        y, self._sunk = _fleet(drawing, style, side._replace(y=top), words("play.ships_i_sank"))
        drawing.paragraph(style.small, side.x, y, side.width, words("play.radar_legend"))
        _winner_line(drawing, style, side)

    def deal(self, page: Drawing, board: Board) -> None:
        ships = Drawing()
        figures.sea_ships(ships, self._style, self._grid, classic.ships_on(board))
        page.place(ships)

    def slots(self, dealt: Board | None) -> Iterator[Slot]:
        """The ships to tick off and the board, then all that is marked during play."""
        for index, grid in enumerate(self._ships):
            yield Slot(SlotKind.SIGN, grid.box, cells=grid.columns, ship=index)
        yield from figures.square_slots(self._grid, SlotKind.SIGN, dealt)
        yield from _notes("radar", self._radar)
        for number, grid in enumerate(self._sunk, 1):
            yield Slot(SlotKind.SIGN, grid.box, cells=grid.columns, note=f"sunk-{number}")
        if dealt:
            yield from _notes("hit", self._grid)


def _notes(name: str, grid: Grid) -> Iterator[Slot]:
    for row, column in product(range(grid.rows), range(grid.columns)):
        box = grid.cell(row, column).inset(0.6, 0.6)
        yield Slot(SlotKind.SIGN, box, note=f"{name}-{row + 1}-{column + 1}")


def classic_score(style: Style, sea: classic.Sea) -> list[Frame]:
    words = style.words
    lines = ("player1", "player2", "supervisor", "date")
    blank = frame(style, words("play.classic"), words("play.score_sheet"), lines)
    drawing = blank.drawing
    for seat, half in enumerate(_halves(style, sea, blank.body), 1):
        _, side = _board(drawing, style, half, sea, seat, words("play.shots_of", n=seat))
        y, _ = _fleet(drawing, style, side, words("play.ships_sunk"))
        if seat == 1:
            drawing.paragraph(style.small, side.x, y, side.width, words("play.radar_legend"))
    _winner_line(drawing, style, side)
    return [blank]


def _halves(style: Style, sea: classic.Sea, body: Box) -> tuple[Box, Box]:
    # Ten rows of squares that a child can write in leave large print no room to spare.
    air = 0 if style.large and sea.rows == 10 else style.air
    gap = (1 if style.large else 1.8 * style.gap) + air
    body = body.inset(0, air / 2)
    half = body._replace(height=(body.height - gap) / 2)
    return half, half._replace(y=half.bottom + gap)


def _fold_line(drawing: Drawing, style: Style, y: float) -> None:
    label = style.words("play.fold")
    drawing.dashes(0, y, style.width - style.small.width(label) - 2, y)
    drawing.fit(style.small, Box(0, y, style.width, 0), label, "right")


def _board(
    drawing: Drawing, style: Style, half: Box, sea: classic.Sea, number: int, title: str
) -> tuple[Grid, Box]:
    """A board as high as the half page, and its heading. Returns the room beside it too."""
    widest = 0.65 * half.width
    grid = figures.sea(drawing, style, half._replace(width=widest), sea)
    left = max(grid.box.right + 1.7 * style.gap, 0.6 * half.width)
    heading = Box(left, half.y + 1, half.width - left, step_height(style))
    if style.heading.width(title) > heading.width - step_height(style):
        heading = heading._replace(height=2 * style.heading.line)
    step(drawing, style, heading, number, title)
    return grid, Box(left, heading.bottom, heading.width, half.bottom - heading.bottom)


def _fleet(drawing: Drawing, style: Style, side: Box, title: str) -> tuple[float, list[Grid]]:
    """Small ships to tick off, kind by kind. Returns where they end, and their squares."""
    square = min(6.5, side.width / (3 * figures.ship_width(2, 1) + 0.7))
    space = 0.6 if style.large else style.gap / 2 + style.air / 2
    y = drawing.paragraph(style.small_bold, side.x, side.y + space / 2, side.width, title) + space
    grids = []
    for length, ships in groupby(classic.FLEET):
        label = style.words(f"play.kinds.{length - 1}")
        y = drawing.paragraph(style.small, side.x, y, side.width, label) + 0.5
        for index, _ in enumerate(ships):
            x = side.x + index * (figures.ship_width(length, square) + square / 4)
            grids.append(figures.ship(drawing, style, x, y, length, square))
        y += square * (1 + figures.HULL) + space + (0 if style.large else 1)
    return y, grids


def _winner_line(drawing: Drawing, style: Style, side: Box) -> None:
    line = Box(side.x, side.bottom - style.line - 0.5, side.width, style.line)
    name_line(drawing, style, line, style.words("play.winner"))

"""The classic game's play sheet and score sheet have two boards, each with a fleet beside it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Board
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.frame import (
    Frame,
    draw_name_line,
    draw_numbered_heading,
    make_frame,
    numbered_heading_height,
)
from worksheets.layout.games.classic.pictures import rule_panels
from worksheets.layout.games.rule_card import draw_one_row_strip
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.sea import draw_sea, draw_sea_ships
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

_LARGEST_SHIP_BOX = 6.5  # mm


class ClassicPlaySheet:
    """This is the classic game's `PlaySheet`.

    The player's board is on top: folded up, it faces its owner alone.
    """

    def __init__(
        self, style: Style, sea: classic.Sea, line_keys: Sequence[str], dealt: bool
    ) -> None:
        self._style = style
        words = style.words
        frame = make_frame(style, words("play.classic"), words("play.play_sheet"), line_keys)
        self.frames = [frame]
        drawing = frame.drawing
        upper, lower = _split_in_halves(style, sea, frame.body)
        _draw_fold_line(drawing, style, (upper.bottom + lower.y) / 2)

        self._board, aside = _draw_board(drawing, style, upper, sea, 1, words("play.my_board"))
        if not style.large:  # which has no room to spare
            bottom = _draw_question(drawing, style, aside, words("play.write_cruiser"))
            aside = aside._replace(height=bottom - aside.y)
        notes = [] if dealt else [words("play.place_classic")]
        self._ships = _draw_fleet(drawing, style, aside, words("play.my_fleet"), notes)

        self._radar, aside = _draw_board(drawing, style, lower, sea, 2, words("play.radar"))
        y = drawing.paragraph(style.small, aside.x, aside.y, aside.width, words("play.call_hint"))
        bottom = _draw_winner_line(drawing, style, aside)
        room = aside._replace(y=y, height=bottom - y)
        notes = [words("play.radar_legend")]
        self._enemy_ships = _draw_fleet(drawing, style, room, words("play.ships_i_sank"), notes)

    def draw_dealt_fleet(self, page: Drawing, board: Board) -> None:
        layer = Drawing()
        draw_sea_ships(layer, self._style, self._board, classic.ships_on(board))
        page.place(layer)

    def slots(self, dealt: Board | None) -> Iterator[Slot]:
        """Yield the ships to tick off and the board, then all that is marked during play."""
        for index, ship in enumerate(self._ships):
            yield Slot(SlotKind.SIGN, ship.box, cells=ship.columns, ship=index)
        yield from figures.square_slots(self._board, SlotKind.SIGN, dealt)
        yield from _note_slots("radar", self._radar)
        for number, ship in enumerate(self._enemy_ships, 1):
            yield Slot(SlotKind.SIGN, ship.box, cells=ship.columns, note=f"sunk-{number}")
        if dealt:
            yield from _note_slots("hit", self._board)


def _note_slots(name: str, grid: Grid) -> Iterator[Slot]:
    """Yield a slot for each square of a grid that only helps during play."""
    for row, column in grid.squares():
        box = grid.cell(row, column).inset(0.6, 0.6)
        yield Slot(SlotKind.SIGN, box, note=f"{name}-{row + 1}-{column + 1}")


def draw_score_sheet(style: Style, sea: classic.Sea) -> list[Frame]:
    """Draw the supervisor's sheet, with a board for the shots of each player."""
    words = style.words
    line_keys = ("player1", "player2", "supervisor", "date")
    frame = make_frame(style, words("play.classic"), words("play.score_sheet"), line_keys)
    drawing = frame.drawing
    body = frame.body
    if not style.large:  # whose two boards fill the page
        strip = draw_one_row_strip(style, rule_panels(style))
        drawing.place(strip, 0, body.y)
        taken = strip.height + 1
        body = body._replace(y=body.y + taken, height=body.height - taken)
    for player, half in enumerate(_split_in_halves(style, sea, body), 1):
        _, aside = _draw_board(drawing, style, half, sea, player, words("play.shots_of", n=player))
        notes = [words("play.radar_legend")] if player == 1 else []
        if player == 2:
            aside = aside._replace(height=_draw_winner_line(drawing, style, aside) - aside.y)
        _draw_fleet(drawing, style, aside, words("play.ships_sunk"), notes)
    return [frame]


def _split_in_halves(style: Style, sea: classic.Sea, body: Box) -> tuple[Box, Box]:
    # Ten rows of squares that a child can write in leave large print no room to spare.
    padding = 0 if style.large and sea.rows == 10 else style.section_gap
    gap = (1 if style.large else 1.8 * style.gap) + padding
    body = body.inset(0, padding / 2)
    upper = body._replace(height=(body.height - gap) / 2)
    return upper, upper._replace(y=upper.bottom + gap)


def _draw_fold_line(drawing: Drawing, style: Style, y: float) -> None:
    label = style.words("play.fold")
    drawing.dashes(0, y, style.width - style.small.width(label) - 2, y)
    drawing.fit(style.small, Box(0, y, style.width, 0), label, "right")


def _draw_board(
    drawing: Drawing, style: Style, half: Box, sea: classic.Sea, number: int, title: str
) -> tuple[Grid, Box]:
    """Draw a board as high as half a page, and its heading. Return it and the room beside it."""
    grid = draw_sea(drawing, style, half._replace(width=0.65 * half.width), sea)
    left = max(grid.box.right + 1.7 * style.gap, 0.6 * half.width)
    heading = Box(left, half.y + 1, half.width - left, numbered_heading_height(style))
    if style.heading.width(title) > heading.width - heading.height:
        heading = heading._replace(height=2 * style.heading.line_height)
    draw_numbered_heading(drawing, style, heading, number, title)
    return grid, Box(left, heading.bottom, heading.width, half.bottom - heading.bottom)


def _draw_fleet(
    drawing: Drawing, style: Style, box: Box, title: str, notes: Sequence[str]
) -> list[Grid]:
    """Draw ships to tick off, kind by kind, and notes under them. Return the ships' squares.

    The ships are as large as the words leave room for.
    """
    face = style.small._replace(leading=1.15)
    kinds = Counter(classic.FLEET)
    labels = [style.words(f"play.kinds.{length - 1}") for length in kinds]
    top = drawing.paragraph(style.small_bold, box.x, box.y, box.width, title)
    lines = sum(len(face.wrap(text, box.width)) for text in (*labels, *notes))
    row_height = (box.bottom - top - lines * face.line_height) / len(kinds)
    row = Box(0, 0, box.width / kinds[2] - 1, row_height - 1)
    destroyer = ShipShape(2, _LARGEST_SHIP_BOX, has_classes=False).fitted_to(row)
    pitch = min(row_height, destroyer.height + 1.5 * style.gap)

    grids = []
    y = top
    for (length, count), label in zip(kinds.items(), labels, strict=True):
        y = drawing.paragraph(face, box.x, y, box.width, label)
        ship = destroyer._replace(length=length)
        for index in range(count):
            grids.append(ship.draw(drawing, style, box.x + index * (ship.width + 1), y + 0.3))
        y += pitch
    for note in notes:
        y = drawing.paragraph(face, box.x, y, box.width, note)
    return grids


def _draw_question(drawing: Drawing, style: Style, box: Box, question: str) -> float:
    """Draw a question and a line for its answer at the foot of the box. Return their top."""
    face = style.small_bold
    height = len(face.wrap(question, box.width)) * face.line_height + 0.85 * style.line_height
    top = box.bottom - height - 0.5
    drawing.paragraph(face, box.x, top, box.width, question)
    drawing.line(box.x, box.bottom - 0.5, box.right, box.bottom - 0.5)
    return top - style.gap / 2


def _draw_winner_line(drawing: Drawing, style: Style, box: Box) -> float:
    """Draw the winner's line at the foot of the box, and return the y where its label starts."""
    line = Box(box.x, box.bottom - style.line_height - 0.5, box.width, style.line_height)
    draw_name_line(drawing, style, line, style.words("play.winner"))
    return line.bottom - style.small.line_height - style.gap / 3

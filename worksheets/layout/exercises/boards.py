"""Some exercises ask about a board of one of the games, which is drawn here."""

from functools import cache
from math import ceil

from worksheets.exercises import views
from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.blanks import BLANK_MARGIN, draw_blank, tick_slot
from worksheets.layout.figures import Grid
from worksheets.layout.place_grid import board_heading_height, draw_place_board
from worksheets.layout.sea import draw_sea, draw_sea_ships
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class BoardDrawer:
    """A board drawer draws boards with their places to answer, for pupils or for a key."""

    def __init__(self, style: Style, show_answers: bool) -> None:
        self._style = style
        self._show_answers = show_answers
        self._empty_board = cache(self._draw_empty_board)

    def draw_numbers_board(self, part: views.NumbersBoard, room: float) -> Drawing:
        """Draw a board with room for a mark beside each digit, and a box for each ship to tick."""
        style = self._style
        rows = len(part.board)
        columns = len(part.board[0])
        label = style.words("exercises.sinks")
        ticks_width = style.small.width(label) + 2
        width = self._numbers_board_width(columns, ticks_width, room)
        title_height = style.small.line_height
        height = title_height + board_heading_height(style, columns) + rows * 0.85 * style.box_side
        box = Box(0, title_height, width, height - title_height)
        empty_board, grid = self._empty_board(box, rows, columns)

        drawing = Drawing(width + ticks_width, height)
        drawing.place(empty_board)
        drawing.text(style.small_bold, grid.x, title_height / 2 - 0.3, part.title)
        drawing.text(style.small, drawing.width, grid.y - title_height / 2, label, "right")
        marks = part.marks if self._show_answers else {}
        figures.write_marked_digits(drawing, style, grid, part.board, marks)
        for row, digits in enumerate(part.board):
            if not digits.strip(EMPTY):
                continue
            for column, digit in enumerate(digits):
                if digit != EMPTY:
                    mark = "✓" if part.marks[row, column] else "✗"
                    drawing.slots += (Slot(SlotKind.SIGN, grid.cell(row, column), mark),)
            sinks = row in part.sunk
            cell = grid.cell(row, 0)._replace(x=width, width=ticks_width)
            square = figures.draw_tick_box(drawing, style, cell, self._show_answers and sinks)
            drawing.slots += (tick_slot(square, sinks),)
        return drawing

    def _numbers_board_width(self, columns: int, ticks_width: float, room: float) -> float:
        """Return a board's width. Two boards share a line where their squares stay wide enough."""
        style = self._style
        half_room = (room - 2 * style.gap) / 2
        narrowest_square = (1.1 if style.large else 0.9) * style.box_side
        if (half_room - ticks_width - 7) / columns >= narrowest_square:
            room = half_room
        return min(room - ticks_width, 9 + columns * 1.3 * style.box_side)

    def _draw_empty_board(self, box: Box, rows: int, columns: int) -> tuple[Drawing, Grid]:
        drawing = Drawing(box.right, box.bottom, shared=True)
        return drawing, draw_place_board(drawing, self._style, box, range(rows), columns)

    def draw_sea_board(self, part: views.SeaBoard, room: float) -> Drawing:
        """Draw a classic board with its ships, and beside it the lines to answer on."""
        style = self._style
        if style.large:
            side = 6.6 * style.box_side
        elif style.is_half_page:
            side = 5.4 * style.box_side
        else:
            side = 4.5 * style.box_side
        drawing = Drawing(room, side)
        grid = draw_sea(drawing, style, Box(0, 0, side + 1, side), classic.Sea())
        draw_sea_ships(drawing, style, grid, part.ships)
        if part.numbered:
            for number, ship in enumerate(part.ships, 1):
                first = grid.cell(*ship[0])
                last = grid.cell(*ship[-1])
                x = (first.centre + last.centre) / 2
                y = (first.middle + last.middle) / 2
                drawing.text(style.small_bold, x, y, str(number), "centre")
        lines_height = self._draw_answer_lines(drawing, part, grid.box.right + 2 * style.gap, room)
        drawing.height = max(side + 0.8, lines_height)
        return drawing

    def _draw_answer_lines(
        self, drawing: Drawing, part: views.SeaBoard, left: float, right: float
    ) -> float:
        """Draw the labelled lines, in two columns if there is room, and return their height."""
        style = self._style
        letter_width = style.letter_width
        indent = max(style.body.width(label) for label, _ in part.lines) + 2
        _, first_blank = part.lines[0]
        needed = indent + first_blank.room * letter_width + BLANK_MARGIN + style.gap
        columns = 2 if right - left >= 2 * needed else 1
        rows = ceil(len(part.lines) / columns)
        for index, (label, blank) in enumerate(part.lines):
            column, row = divmod(index, rows)
            x = left + column * (right - left) / columns
            y = row * style.line_height
            label_y = y + style.line_height - 0.8 - style.body.line_height / 2
            drawing.text(style.body, x, label_y, label)
            letters = min(blank.room, int((right - x - indent - BLANK_MARGIN) / letter_width))
            line = draw_blank(style, blank._replace(room=letters), right, self._show_answers)
            drawing.place(line, x + indent, y)
        return rows * style.line_height

"""The numbers game's play sheet has ship boxes, rules to tick, the board and the result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.games.facts import Board
from worksheets.games.numbers.legality import RULES
from worksheets.games.numbers.ships import NumbersVariant, ships_longest_first
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, place_blocks, text_block
from worksheets.layout.frame import (
    Frame,
    draw_numbered_heading,
    make_frame,
    numbered_heading_height,
)
from worksheets.layout.games.numbers import after_board, squares
from worksheets.layout.games.pictures import draw_wreck
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.place_grid import board_heading_height, draw_place_board
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class _Fit(NamedTuple):
    """A fit says how much room the parts around the board take."""

    ship_scale: float  # of a ship's boxes, against the usual square to write in
    writing_lines: int
    is_brief: bool  # it leaves the rule card to say what a column is worth and how to call it


# From the roomiest. A sheet takes the first that leaves its board's rows high enough.
_FITS = (
    _Fit(1.25, 3, is_brief=False),
    _Fit(1, 3, is_brief=False),
    _Fit(0.92, 3, is_brief=False),
    _Fit(0.9, 2, is_brief=False),
    _Fit(0.88, 2, is_brief=True),
    _Fit(0.85, 1, is_brief=True),
)
_LOWEST_ROW = 1.1  # as a share of a square to write in
_LINES_ABOVE_BOARD = 4  # of its hint, and of its columns' names and values
_MOST_DIGITS_IN_LARGE_BOXES = 5


class NumbersPlaySheet:
    """This is the numbers game's `PlaySheet`. In large print the result is on a second page."""

    def __init__(
        self, style: Style, game: NumbersVariant, line_keys: Sequence[str], dealt: bool
    ) -> None:
        self._style = style
        self._game = game
        self._dealt = dealt
        front = self._make_frame(line_keys)
        self.frames = [front, self._draw_back()] if style.large else [front]
        for fit in _FITS if game.digits <= _MOST_DIGITS_IN_LARGE_BOXES else _FITS[1:]:
            fleet, self._ships = self._draw_fleet_section(front.body.y, fit)
            foot = self._draw_foot(fit)
            foot_top = front.body.bottom - foot.height
            if foot_top - fleet.height >= self._wanted_board_height():
                break
        front.drawing.place(fleet)
        front.drawing.place(foot, 0, foot_top)
        self._board = self._draw_board_section(front.drawing, fleet.height, foot_top, fit)

    def draw_dealt_fleet(self, page: Drawing, board: Board) -> None:
        """Write a dealt fleet in the ship boxes and on the board."""
        face = figures.digit_face(self._style, self._ships[0])
        for grid, ship in zip(self._ships, ships_longest_first(board), strict=True):
            figures.write_digits(page, face, grid, [ship.digits])
        face = figures.digit_face(self._style, self._board)
        figures.write_digits(page, face, self._board, board, across=0.38)

    def slots(self, dealt: Board | None) -> Iterator[Slot]:
        """Yield the ship boxes, and then the squares of the board."""
        if dealt:
            numbers = [ship.digits for ship in ships_longest_first(dealt)]
        else:
            numbers = [""] * len(self._ships)
        for index, (grid, digits) in enumerate(zip(self._ships, numbers, strict=True)):
            yield Slot(
                SlotKind.DIGIT, grid.box, digits, grid.columns, printed=bool(dealt), ship=index
            )
        yield from figures.square_slots(self._board, SlotKind.DIGIT, dealt)

    def _make_frame(self, line_keys: Sequence[str]) -> Frame:
        words = self._style.words
        return make_frame(self._style, words("play.numbers"), words("play.play_sheet"), line_keys)

    def _wanted_board_height(self) -> float:
        style = self._style
        headings = numbered_heading_height(style) + board_heading_height(style, self._game.columns)
        notes = (2 if style.large else _LINES_ABOVE_BOARD) * style.small.line_height
        return headings + notes + self._game.rows * _LOWEST_ROW * style.box_side

    def _draw_foot(self, fit: _Fit) -> Drawing:
        """Draw all that stands under the board."""
        style = self._style
        game = self._game
        if style.large:
            foot = text_block(style, style.small, style.words("play.fire_hint")).drawing
            foot.stack(after_board.draw_sinking_rules(style, game))
        else:
            foot = after_board.draw_fire_section(style, game, self._dealt, fit.is_brief)
            foot.stack(after_board.draw_writing_section(style, game, fit.writing_lines))
        foot.height += 0.5 * style.section_gap if fit.is_brief else style.gap
        return foot

    def _draw_back(self) -> Frame:
        """Draw all that large print has no room for on the front."""
        style = self._style
        game = self._game
        back = self._make_frame(["name"])
        fire = after_board.draw_fire_section(style, game, self._dealt, is_brief=False)
        writing = after_board.draw_writing_section(style, game, lines=3)
        blocks = [Block(fire), Block(writing, style.gap, stretch=4)]
        blocks += after_board.column_name_blocks(style, game)
        place_blocks(back.drawing, blocks, back.body)
        return back

    def _draw_fleet_section(self, top: float, fit: _Fit) -> tuple[Drawing, list[Grid]]:
        """Draw the ships and the rules to tick from `top` down. Return the ships' boxes too."""
        style = self._style
        drawing = style.block()
        lengths = self._game.fleet
        side = round(fit.ship_scale * style.box_side, 1)  # a page's code holds tenths
        clearance = (0.13 if fit.is_brief else 0.19) * side if style.scannable else 0
        longest = ShipShape(lengths[0], side, clearance=clearance)
        pitch = longest.height + max(clearance, 0.12 * side)
        heading = Box(0, top, style.width, numbered_heading_height(style))
        fleet_top = heading.bottom + (0 if style.large else 1)

        # The ships end in line, so that their units stand under each other.
        ships = []
        for row, length in enumerate(lengths):
            ship = longest._replace(length=length)
            ships.append(
                ship.draw(drawing, style, longest.width - ship.width, fleet_top + row * pitch)
            )

        left = longest.width + style.gap / 2
        fleet_height = pitch * len(lengths)
        if style.large:
            self._draw_rule_list(drawing, Box(left, fleet_top, style.width - left, fleet_height))
        else:
            left = max(left, 0.42 * style.width)
            heading = heading._replace(width=left)
            head = Box(left, top, style.width - left, fleet_top - top)
            self._draw_rule_columns(drawing, head, ships)
        title = style.words("play.check_fleet" if self._dealt else "play.build_fleet")
        draw_numbered_heading(drawing, style, heading, 1, title)
        drawing.height = fleet_top + fleet_height
        return drawing, ships

    def _draw_rule_columns(self, drawing: Drawing, head: Box, ships: Sequence[Grid]) -> None:
        """Draw a column for each rule, with a box to tick for each ship."""
        style = self._style
        labels = [style.words(f"play.tick_{rule}") for rule in RULES]
        widths = [max(map(style.small.width, label.split("\n"))) + 3 for label in labels]
        x = head.x
        for label, width in zip(labels, widths, strict=True):
            column = head._replace(x=x, width=head.width * width / sum(widths))
            drawing.squeeze(style.small, column.inset(0.6), label, "centre")
            for ship in ships:
                cell = column._replace(y=ship.y, height=ship.cell_height)
                figures.draw_tick_box(drawing, style, cell)
            x = column.right

    def _draw_rule_list(self, drawing: Drawing, box: Box) -> None:
        """Draw a single box to tick for each rule, which is all that large print has room for."""
        style = self._style
        # Without a frame and a heading, each rule would seem to be for the ship beside it.
        box = box._replace(width=box.width - 0.3, height=box.height - 1)
        drawing.rounded_box(box, radius=2)
        pitch = (box.height - 2) / (len(RULES) + 1)
        title = Box(box.x + 2, box.y + 1, box.width - 3, pitch)
        drawing.fit(style.bold, title.inset(2), style.words("rules.reminder_title"))
        for index, rule in enumerate(RULES):
            row = title._replace(y=title.bottom + index * pitch)
            figures.draw_tick_box(drawing, style, row._replace(width=style.box_side))
            label = style.words(f"play.tick_{rule}").replace("\n", " ")
            drawing.fit(style.body, row._replace(x=row.x + 11, width=row.width - 11), label)

    def _draw_board_section(self, drawing: Drawing, top: float, bottom: float, fit: _Fit) -> Grid:
        """Draw the board under its heading, with a box for "sunk" after each row."""
        style = self._style
        words = style.words
        aligned = self._game.aligned
        title = words("play.my_board" if self._dealt else "play.place_ships")
        hints = []
        if not self._dealt:
            hints.append(words("play.place_aligned" if aligned else "play.place_free"))
        if not aligned and (style.large or not fit.is_brief):
            hints.append(words("play.column_value"))
        sunk = words("key.sunk")
        sunk_width = min(style.small_bold.width(sunk) + 0.1, 0.2 * style.width)
        heading = Box(0, top, style.width - sunk_width - style.gap, numbered_heading_height(style))
        top = draw_numbered_heading(drawing, style, heading, 2, title, " ".join(hints))

        height = bottom - top - style.gap / 2
        aside_width = figures.tick_box_side(style) + 0.5 * style.gap
        grid = self._draw_board(drawing, Box(0, top, style.width - aside_width, height))
        aside = Box(style.width - aside_width + 0.5, top, aside_width - 0.5, grid.y - top)
        label_height = style.small.line_height
        label = Box(style.width - sunk_width, top - label_height, sunk_width, label_height)
        drawing.squeeze(style.small_bold, label, sunk, "right")
        draw_wreck(drawing, style, aside)
        for row in range(grid.rows):
            cell = aside._replace(y=grid.cell(row, 0).y, height=grid.cell_height)
            figures.draw_tick_box(drawing, style, cell)
        return grid

    def _draw_board(self, drawing: Drawing, box: Box) -> Grid:
        """Draw the board. If ships are aligned, it has only the squares that they carry."""
        style = self._style
        game = self._game
        rows = range(game.rows)
        if game.aligned:
            grid = squares.draw_harbour(drawing, style, box, game, for_play=True)
            cells = []
            for row, length in zip(rows, game.fleet, strict=True):
                columns = range(game.columns - length, game.columns)
                cells += squares.draw_ship_on_board(drawing, style, grid, row, columns).columns(
                    length
                )
        else:
            grid = draw_place_board(drawing, style, box, rows, game.columns, for_play=True)
            cells = [grid.cell(*square) for square in grid.squares()]
        empty_square = squares.draw_empty_square(cells[0], has_ties=not self._dealt)
        for cell in cells:
            drawing.place(empty_square, cell.x, cell.y)
        return grid

"""The numbers game's play sheet has ship boxes, rules to tick, the board and the result."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import Board
from worksheets.games.numbers.legality import RULES
from worksheets.games.numbers.ships import NumbersVariant, ships_longest_first
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, heading_block, place_blocks
from worksheets.layout.frame import (
    draw_name_line,
    draw_numbered_heading,
    make_frame,
    numbered_heading_height,
)
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class NumbersPlaySheet:
    """This is the numbers game's `PlaySheet`. In large print the result is on a second page."""

    def __init__(
        self, style: Style, game: NumbersVariant, line_keys: Sequence[str], dealt: bool
    ) -> None:
        self._style = style
        self._game = game
        title = style.words("play.numbers")
        subtitle = style.words("play.play_sheet")
        front = make_frame(style, title, subtitle, line_keys)
        self.frames = [front]
        body = front.body.inset(0, style.section_gap)

        self._ships, fleet_bottom = self._draw_fleet_section(front.drawing, body, dealt)

        result = self._draw_result_section()
        bottom = body.bottom
        if style.large:
            back = make_frame(style, title, subtitle, ["name"])
            self.frames.append(back)
            blocks = [Block(result), *self._column_name_blocks()]
            place_blocks(back.drawing, blocks, back.body.inset(0, style.section_gap))
        else:
            front.drawing.place(result, 0, body.bottom - result.height)
            bottom -= result.height + style.gap / 2 + style.section_gap / 2

        top = fleet_bottom + style.section_gap / 2
        self._board = self._draw_board_section(front.drawing, top, bottom, dealt)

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

    def _draw_fleet_section(
        self, drawing: Drawing, body: Box, dealt: bool
    ) -> tuple[list[Grid], float]:
        """Draw the ships and the rules to tick. Return the ships and the y where they end."""
        style = self._style
        heading_height = numbered_heading_height(style)
        side = 1.25 * style.box_side if self._game.digits < 6 else style.box_side
        pitch = side * (1 + figures.HULL) + (0.7 if style.large else 1.3)
        top = body.y + heading_height + (0 if style.large else 1.5)
        fleet = Box(0, top, style.width, pitch * len(self._game.fleet))
        ships = self._draw_ships(drawing, fleet, side)
        left = ships[0].box.right + figures.STERN * side + style.gap
        title = style.words("play.check_fleet" if dealt else "play.build_fleet")
        if style.large:
            draw_numbered_heading(drawing, style, body._replace(height=heading_height), 1, title)
            self._draw_rule_list(drawing, fleet._replace(x=left, width=style.width - left))
        else:
            left = max(left, 0.42 * style.width)
            draw_numbered_heading(drawing, style, Box(0, body.y, left, heading_height), 1, title)
            head = Box(left, body.y, style.width - left, top - body.y)
            self._draw_rule_columns(drawing, head, ships)
        return ships, fleet.bottom

    def _draw_ships(self, drawing: Drawing, box: Box, side: float) -> list[Grid]:
        """Draw ships that end in line, so that their units stand under each other."""
        fleet = self._game.fleet
        longest = fleet[0]
        pitch = box.height / len(fleet)
        ships = []
        for row, length in enumerate(fleet):
            x = (longest - length) * side
            y = box.y + row * pitch
            ships.append(figures.draw_ship(drawing, self._style, x, y, length, side))
        return ships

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

    def _draw_board_section(self, drawing: Drawing, top: float, bottom: float, dealt: bool) -> Grid:
        """Draw the board under its heading, and return its squares."""
        style = self._style
        words = style.words
        aligned = self._game.aligned
        title = words("play.my_board" if dealt else "play.place_ships")
        hints = []
        if not dealt:
            hints.append(words("play.place_aligned" if aligned else "play.place_free"))
        if not aligned:
            hints.append(words("play.column_value"))
        heading = Box(0, top, style.width, numbered_heading_height(style))
        top = draw_numbered_heading(drawing, style, heading, 2, title, " ".join(hints))
        top += style.section_gap / 3
        return self._draw_board(drawing, Box(0, top, style.width, bottom - top))

    def _draw_board(self, drawing: Drawing, box: Box) -> Grid:
        """Draw the board. If ships are aligned, each is outlined and the other squares shaded."""
        style = self._style
        game = self._game
        rows = range(game.rows)
        grid = figures.draw_place_board(drawing, style, box, rows, game.columns, for_play=True)
        usable = grid.squares()
        if game.aligned:
            starts = [game.columns - length for length in game.fleet]
            for row, start in enumerate(starts):
                if start > 0:
                    drawing.shade_under([grid.cell(row, 0, span=start)], style.shade)
                ship = grid.cell(row, start, span=game.columns - start)
                drawing.rounded_box(ship.inset(0.55, 0.55), radius=2, weight=1.3)
            usable = [square for square in usable if square.column >= starts[square.row]]
        figures.draw_mark_rings(drawing, grid, usable)
        return grid

    def _column_name_blocks(self) -> Iterator[Block]:
        """List the columns' full names, which large print has no room for above the board."""
        style = self._style
        words = style.words
        height = style.line_height
        yield heading_block(style, words("play.columns"))._replace(gap=3 * style.gap)
        for place in reversed(range(self._game.columns)):
            row = style.block(height)
            row.text(style.bold, 0, height / 2, words.place(place))
            row.fit(style.body, Box(20, 0, style.width - 65, height), words.place_name(place))
            row.text(style.body, style.width, height / 2, words.format_number(10**place), "right")
            yield Block(row)

    def _draw_result_section(self) -> Drawing:
        """Draw how to fire, a box for each player's lost ships, and a line for the winner."""
        style = self._style
        words = style.words
        drawing = style.block()
        box = Box(0, 0, style.width, numbered_heading_height(style))
        hint = words("play.fire_hint")
        top = draw_numbered_heading(drawing, style, box, 3, words("play.fire"), hint)
        place = 5 if self._game.digits > 5 else 2
        example = words(
            "play.example",
            square=words.spoken_place_square(0, place),
            value=words.spoken_value(3, place),
        )
        top = drawing.paragraph(style.small, 0, top - 0.5, style.width, example)

        row = Box(0, top + style.section_gap / 2, style.width, style.box_side)
        drawing.height = row.bottom
        count_width = 1.1 * style.box_side
        suffix = "_short" if style.large or style.is_half_page else ""
        x = 0.0
        for key in ("lost_me", "lost_them"):
            label = words(f"play.{key}{suffix}")
            label_width = min(style.body.width(label) + 0.1, 0.27 * style.width)
            drawing.fit(style.body, row._replace(x=x, width=label_width), label)
            drawing.rounded_box(row._replace(x=x + label_width + 2, width=count_width), radius=1.2)
            x += label_width + 2 + count_width + 1.5 * style.gap
        line = Box(x, row.y, style.width - x, 0.8 * row.height)
        draw_name_line(drawing, style, line, words("play.winner"))
        return drawing

"""The numbers game's play sheet: ship boxes, rules to tick, the board and the result."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import Board, Square
from worksheets.games.numbers.legality import RULES
from worksheets.games.numbers.ships import Level, longest_first
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, heading_block, pour
from worksheets.layout.frame import frame, name_line, step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class NumbersPlay:
    """The blank sheet, drawn once, and where a pupil's own digits go on it."""

    def __init__(self, style: Style, level: Level, lines: Sequence[str], dealt: bool) -> None:
        self._style, self._level = style, level
        words = style.words
        titles = words("play.numbers"), words("play.play_sheet")
        self.frames = [frame(style, *titles, lines)]
        drawing, _, body = self.frames[0]

        body = body.inset(0, style.air)
        heading = step_height(style)
        side = style.box * (1.25 if level.digits < 6 else 1)
        pitch = side * (1 + figures.HULL) + (0.7 if style.large else 1.3)
        top = body.y + heading + (0 if style.large else 1.5)
        fleet = Box(0, top, style.width, pitch * len(level.fleet))
        self._ships = self._fleet(drawing, fleet, side)
        left = self._ships[0].box.right + figures.STERN * side + style.gap
        title = words("play.check_fleet" if dealt else "play.build_fleet")
        if style.large:
            step(drawing, style, body._replace(height=heading), 1, title)
            self._rule_list(drawing, fleet._replace(x=left, width=style.width - left))
        else:
            left = max(left, 0.42 * style.width)
            step(drawing, style, Box(0, body.y, left, heading), 1, title)
            self._rule_ticks(drawing, Box(left, body.y, style.width - left, top - body.y))

        result, bottom = self._result(), body.bottom
        if style.large:
            self.frames.append(back := frame(style, *titles, ["name"]))
            pour(back.drawing, [Block(result), *self._column_list()], back.body.inset(0, style.air))
        else:
            drawing.place(result, 0, body.bottom - result.height)
            bottom -= result.height + style.gap / 2 + style.air / 2

        title = words("play.my_board" if dealt else "play.place_ships")
        hints = (
            [] if dealt else [words("play.place_aligned" if level.aligned else "play.place_free")]
        )
        hints += [] if level.aligned else [words("play.column_value")]
        box = Box(0, fleet.bottom + style.air / 2, style.width, heading)
        top = step(drawing, style, box, 2, title, " ".join(hints)) + style.air / 3
        self._grid = self._board(drawing, Box(0, top, style.width, bottom - top))

    def _fleet(self, drawing: Drawing, box: Box, side: float) -> list[Grid]:
        """The ships end in line, so that their units stand under each other."""
        fleet = self._level.fleet
        pitch = box.height / len(fleet)
        return [
            figures.ship(drawing, self._style, (fleet[0] - n) * side, box.y + i * pitch, n, side)
            for i, n in enumerate(fleet)
        ]

    def _rule_ticks(self, drawing: Drawing, head: Box) -> None:
        """A column a rule, and a box a ship."""
        style = self._style
        labels = [style.words(f"play.tick_{rule}") for rule in RULES]
        needs = [max(map(style.small.width, label.split("\n"))) + 3 for label in labels]
        x = head.x
        for label, need in zip(labels, needs, strict=True):
            column = head._replace(x=x, width=head.width * need / sum(needs))
            drawing.name(style.small, column.inset(0.6), label, "centre")
            for ship in self._ships:
                figures.tick_box(drawing, style, column._replace(y=ship.y, height=ship.height))
            x = column.right

    def _rule_list(self, drawing: Drawing, box: Box) -> None:
        """Large print has room for each rule only once."""
        style = self._style
        # A frame and a heading, or each rule would seem to be for the ship beside it.
        box = box._replace(width=box.width - 0.3, height=box.height - 1)
        drawing.rounded(box, 2)
        pitch = (box.height - 2) / (len(RULES) + 1)
        title = Box(box.x + 2, box.y + 1, box.width - 3, pitch)
        rows = [title._replace(y=title.bottom + index * pitch) for index in range(len(RULES))]
        drawing.fit(style.bold, title.inset(2), style.words("rules.reminder_title"))
        for rule, row in zip(RULES, rows, strict=True):
            figures.tick_box(drawing, style, row._replace(width=style.box))
            label = style.words(f"play.tick_{rule}").replace("\n", " ")
            drawing.fit(style.body, row._replace(x=row.x + 11, width=row.width - 11), label)

    def _board(self, drawing: Drawing, box: Box) -> Grid:
        style, level = self._style, self._level
        grid = figures.place_board(drawing, style, box, range(level.rows), level.columns, play=True)
        if level.aligned:
            for row, length in enumerate(level.fleet):
                start = level.columns - length
                if start:
                    drawing.shade_under([grid.cell(row, 0, start)], style.shade)
                drawing.rounded(grid.cell(row, start, length).inset(0.55, 0.55), 2, 1.3)
        figures.mark_rings(drawing, grid, self._usable_squares())
        return grid

    def _usable_squares(self) -> list[Square]:
        level = self._level
        return [
            Square(row, column)
            for row in range(level.rows)
            for column in range(level.columns)
            if not level.aligned or column >= level.columns - level.fleet[row]
        ]

    def _column_list(self) -> Iterator[Block]:
        """Large print has no room for the columns' full names above the board."""
        style, words = self._style, self._style.words
        yield heading_block(style, words("play.columns"))._replace(gap=3 * style.gap)
        for place in reversed(range(self._level.columns)):
            row = style.block(style.line)
            row.text(style.bold, 0, style.line / 2, words.place(place))
            row.fit(style.body, Box(20, 0, style.width - 65, style.line), words.place_name(place))
            row.text(style.body, style.width, style.line / 2, words.grouped(10**place), "right")
            yield Block(row)

    def _result(self) -> Drawing:
        style, words = self._style, self._style.words
        drawing, box = style.block(), Box(0, 0, style.width, step_height(style))
        top = step(drawing, style, box, 3, words("play.fire"), words("play.fire_hint"))
        place = 5 if self._level.digits > 5 else 2
        example = words("play.example", square=words.called(0, place), value=words.said(3, place))
        top = drawing.paragraph(style.small, 0, top - 0.5, style.width, example)
        row = Box(0, top + style.air / 2, style.width, style.box)
        drawing.height = row.bottom
        x = 0.0
        short = style.large or style.half
        for key in ("lost_me", "lost_them"):
            label = words(f"play.{key}_short" if short else f"play.{key}")
            width = min(style.body.width(label) + 0.1, 0.27 * box.width)
            drawing.fit(style.body, row._replace(x=x, width=width), label)
            drawing.rounded(Box(x + width + 2, row.y, 1.1 * style.box, style.box), 1.2)
            x += width + 2 + 1.1 * style.box + 1.5 * style.gap
        line = Box(x, row.y, box.width - x, 0.8 * row.height)
        name_line(drawing, style, line, words("play.winner"))
        return drawing

    def deal(self, page: Drawing, board: Board) -> None:
        """A dealt fleet, in the ship boxes and on the board."""
        face = figures.digit_face(self._style, self._ships[0])
        for grid, ship in zip(self._ships, longest_first(board), strict=True):
            figures.write_digits(page, face, grid, [ship.digits])
        face = figures.digit_face(self._style, self._grid)
        figures.write_digits(page, face, self._grid, board, across=0.38)

    def slots(self, dealt: Board | None) -> Iterator[Slot]:
        ships = [ship.digits for ship in longest_first(dealt or ())] or [""] * len(self._ships)
        for index, (grid, digits) in enumerate(zip(self._ships, ships, strict=True)):
            yield Slot(SlotKind.DIGIT, grid.box, digits, grid.columns, bool(dealt), ship=index)
        yield from figures.square_slots(self._grid, SlotKind.DIGIT, dealt)

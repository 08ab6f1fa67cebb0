"""The numbers game's play sheet: ship boxes, rules to tick, the board and the result."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import Board, Square
from worksheets.games.numbers.legality import RULES
from worksheets.games.numbers.ships import Level, longest_first
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.frame import footer_hint, frame, name_line, step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style


class NumbersPlay:
    """The blank sheet, drawn once, and where a pupil's own digits go on it."""

    def __init__(self, style: Style, level: Level, lines: Sequence[str], dealt: bool) -> None:
        self._style, self._level = style, level
        words = style.words
        self.frame = frame(style, words("play.numbers"), words("play.play_sheet"), lines)
        drawing, body = self.frame.drawing, self.frame.body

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

        result = Box(0, body.bottom - heading - style.box, style.width, heading + style.box)
        self._result(drawing, result)
        top = fleet.bottom + 1.3 * style.air
        title = words("play.my_board" if dealt else "play.place_ships")
        hint = words("play.place_aligned" if level.aligned else "play.place_free")
        step(drawing, style, Box(0, top, style.width, heading), 2, title, "" if dealt else hint)
        top += heading + style.air / 3
        self._grid = self._board(
            drawing, Box(0, top, style.width, result.y - top - style.gap / 2 - style.air)
        )

        place = 5 if level.digits > 5 else 2
        example = words(
            "play.example", square=words.place_square(0, place), value=words.said(3, place)
        )
        if not dealt:
            footer_hint(drawing, style, example)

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

    def _result(self, drawing: Drawing, box: Box) -> None:
        style, words = self._style, self._style.words
        heading = box._replace(height=step_height(style))
        step(drawing, style, heading, 3, words("play.fire"), words("play.fire_hint"))
        row = Box(0, heading.bottom, box.width, style.box)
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

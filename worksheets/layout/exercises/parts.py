"""Each part of an exercise item becomes a small drawing, with its answer on a key."""

from collections.abc import Callable

from worksheets.exercises import views
from worksheets.games.facts import EMPTY
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises import pictures
from worksheets.layout.exercises.blanks import draw_blank, draw_sign_box, tick_slot
from worksheets.layout.exercises.boards import BoardDrawer
from worksheets.layout.exercises.bubbles import draw_bubble
from worksheets.layout.exercises.harbour import HarbourDrawer
from worksheets.layout.exercises.puzzle import draw_puzzle
from worksheets.layout.exercises.tenths import draw_coins, draw_ruler, draw_wholes
from worksheets.layout.faces import POINT, Face
from worksheets.layout.figures import Grid
from worksheets.layout.place_grid import (
    board_heading_height,
    draw_place_heading,
    draw_place_rows,
    has_classes,
)
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

_SHIP_TO_READ_IN_LARGE_PRINT = 6.2  # mm, of a square
_MOST_NAMED_COLUMNS = 9  # beyond which the class above a column has to complete its label


class PartDrawer:
    """This draws parts for a pupil's sheet, which gets no trace of an answer, or for its key."""

    def __init__(self, style: Style, show_answers: bool) -> None:
        self._style = style
        self._show_answers = show_answers
        self._number_face = style.body.at_size(style.body.size + (3 if style.is_ruled else 1.5))
        self._answer_face = self._number_face._replace(font=style.bold.font)  # in boxes
        self._backgrounds: dict[object, Drawing] = {}
        self._boards = BoardDrawer(style, show_answers)

    def draw(self, part: views.Part, room: float) -> Drawing:
        """Draw a part at its natural size, or wrapped or shrunk to `room`."""
        style = self._style
        match part:
            case views.Text():
                return self._draw_text(part, room)
            case views.Blank() if part.boxes and style.scannable:
                digits = part.answer.replace(style.words("board.group_separator"), "")
                return self._draw_scannable_boxes(digits, part.boxes, room)
            case views.Blank():
                return draw_blank(style, part, room, self._show_answers)
            case views.Sign():
                return draw_sign_box(style, part, self._show_answers)
            case views.Tick():
                return self._draw_tick(part)
            case views.ShipBoxes():
                return self._draw_ship(part, room)
            case views.DigitBoxes() if style.scannable:
                return self._draw_scannable_boxes(part.digits, len(part.digits) + 1, room)
            case views.DigitBoxes():
                return self._draw_digit_boxes(part.digits)
            case views.Puzzle():
                return draw_puzzle(style, part, self._show_answers)
            case views.Chart():
                return self._draw_chart(part)
            case views.ChartHead():
                return self._draw_chart_head(part)
            case views.Classes():
                return self._draw_classes(part)
            case views.Spoken() if self._show_answers:
                return self._draw_text(views.Text(part.text), room)
            case views.Spoken():
                return Drawing()
            case views.Speech():
                return draw_bubble(style, part.text, room)
            case views.Fraction():
                return pictures.draw_fraction(self._number_face, part)
            case views.NumberLine():
                return pictures.draw_number_line(style, part, room, self._show_answers)
            case views.BaseTen():
                return pictures.draw_base_ten(style, part, room)
            case views.Rods():
                return pictures.draw_abacus(style, part.beads)
            case views.Wholes():
                return draw_wholes(style, part, room, self._show_answers)
            case views.Coins():
                return draw_coins(style, part, room)
            case views.Ruler():
                return draw_ruler(style, part, room)
            case views.Harbour():
                return HarbourDrawer(style, part, self._show_answers).draw(room)
            case views.NumbersBoard():
                return self._boards.draw_numbers_board(part, room)
            case views.SeaBoard():
                return self._boards.draw_sea_board(part, room)

    def narrow(self, drawing: Drawing, part: views.Part, room: float) -> Drawing:
        """Return a part's drawing if it fits this smaller room, or else draw the part again."""
        return drawing if drawing.width <= room else self.draw(part, room)

    def _on_background(
        self, cache_key: object, width: float, height: float, paint: Callable[[Drawing], object]
    ) -> Drawing:
        """Return a new drawing on top of a figure that is painted once and shared."""
        if cache_key not in self._backgrounds:
            self._backgrounds[cache_key] = Drawing(width, height, shared=True)
            paint(self._backgrounds[cache_key])
        drawing = Drawing(width, height)
        drawing.place(self._backgrounds[cache_key])
        return drawing

    def _draw_text(self, part: views.Text, room: float) -> Drawing:
        face = self._number_face if part.figures else self._style.body
        drawing = Drawing()
        drawing.height = drawing.paragraph(face, 0, 0, room, part.text)
        drawing.width = max(line_face.width(line) for line_face, _, _, line in drawing.texts)
        if part.underline is not None:
            left = face.width(part.text[: part.underline])
            _underline_digit(drawing, face, left + face.width("0") / 2, drawing.height / 2)
        return drawing

    def _draw_tick(self, part: views.Tick) -> Drawing:
        style = self._style
        show_tick = self._show_answers and part.ticked
        side = 0.64 * style.box_side
        box = Box(0, 0, side, side)

        def paint(background: Drawing) -> None:
            figures.draw_tick_box(background, style, box, show_tick)

        drawing = self._on_background(("tick", show_tick), side, side, paint)
        drawing.slots = (tick_slot(box.square(figures.tick_box_side(style)), part.ticked),)
        if part.label:
            drawing.text(style.body, side + 0.8, side / 2, part.label)
            drawing.width += style.body.width(part.label) + 3
        return drawing

    def _draw_ship(self, part: views.ShipBoxes, room: float) -> Drawing:
        """Draw a ship. Squares to write in are full size; those that are only read are smaller."""
        style = self._style
        length = len(part.digits)
        side = style.box_side
        if not part.secret:
            side = _SHIP_TO_READ_IN_LARGE_PRINT if style.large else 0.56 * side
        side = min(side, room / figures.ship_width(length, side=1))

        def paint(background: Drawing) -> None:
            figures.draw_ship(background, style, 0, 0, length, side)

        width = figures.ship_width(length, side)
        height = side * (1 + figures.HULL)
        drawing = self._on_background(("ship", length, side), width, height, paint)
        grid = Grid(figures.BOW * side, 0, side, side, rows=1, columns=length)
        self._fill_squares(drawing, grid, part.digits, part.secret)
        return drawing

    def _draw_digit_boxes(self, digits: str) -> Drawing:
        side = self._style.box_side
        grid = Grid(0, 0, side, side, rows=1, columns=len(digits))

        def paint(background: Drawing) -> None:
            draw_place_rows(background, grid)

        drawing = self._on_background(("boxes", grid), grid.box.width, side, paint)
        self._fill_squares(drawing, grid, digits, secret=True)
        return drawing

    def _draw_scannable_boxes(self, answer: str, count: int, room: float) -> Drawing:
        """Draw at least so many boxes. They are all alike, since the pupil may start in any."""
        count = max(count, len(answer))
        side = self._style.box_side
        grid = Grid(0, 0.4, min(side, room / count), side, rows=1, columns=count)

        def paint(background: Drawing) -> None:
            figures.draw_grid(background, grid, outline=0.6)

        drawing = self._on_background(("scannable", grid), grid.box.width, side + 0.8, paint)
        slot = Slot(SlotKind.DIGIT, grid.box, answer, cells=count)
        drawing.slots = (slot,)
        if self._show_answers:
            # It ends in the last box, as a number does in a chart.
            for box, character in zip(slot.boxes, answer.rjust(count), strict=True):
                drawing.text(self._answer_face, box.centre, box.middle, character, "centre")
        return drawing

    def _fill_squares(
        self, drawing: Drawing, grid: Grid, digits: str, secret: bool, is_chart: bool = False
    ) -> None:
        """Write digits in a row of squares. Secret digits are a slot's, which only a key shows."""
        if not secret:
            figures.write_digits(drawing, self._number_face, grid, [digits])
            return
        drawing.slots = (Slot(SlotKind.DIGIT, grid.box, digits, grid.columns, is_chart=is_chart),)
        if self._show_answers:
            start = len(digits) - len(digits.lstrip(EMPTY))
            squares = grid.cell(0, start, span=len(digits.strip(EMPTY)))
            drawing.rectangle(squares, weight=0, fill=self._style.shade)
            figures.write_digits(drawing, self._answer_face, grid, [digits])

    def _chart_cell_width(self, columns: int) -> float:
        style = self._style
        if columns > 9:
            share_of_page = 0.66
        elif style.large:
            share_of_page = 0.6
        else:
            share_of_page = 0.57
        return min(1.3 * style.box_side, share_of_page * style.width / columns)

    def _draw_chart_squares(self, drawing: Drawing, grid: Grid, decimals: int) -> None:
        draw_place_rows(drawing, grid, decimals)
        if decimals and not self._style.scannable:  # a reader would take the mark for writing
            tenths = grid.cell(0, grid.columns - decimals)
            pictures.draw_decimal_mark(drawing, self._style, tenths.x, tenths.middle + 1)

    def _draw_chart(self, part: views.Chart) -> Drawing:
        columns = len(part.digits)
        is_only_read = part.underline is not None
        height = self._style.line_height if is_only_read else self._style.box_side
        grid = Grid(0, 0, self._chart_cell_width(columns), height, rows=1, columns=columns)

        def paint(background: Drawing) -> None:
            self._draw_chart_squares(background, grid, part.decimals)

        drawing = self._on_background(("chart", grid, part.decimals), grid.box.width, height, paint)
        self._fill_squares(drawing, grid, part.digits, part.secret, is_chart=True)
        if part.underline is not None:
            centre = grid.cell(0, part.underline).centre
            _underline_digit(drawing, self._number_face, centre, height / 2)
        return drawing

    def _draw_chart_head(self, part: views.ChartHead) -> Drawing:
        style = self._style
        width = part.columns * self._chart_cell_width(part.columns)
        box = Box(0, 0, width, board_heading_height(style, part.columns, part.decimals))
        places = range(-part.decimals, part.columns - part.decimals)
        label_style = "places" if part.columns <= _MOST_NAMED_COLUMNS else "chart"
        labels = [style.words.place(place, label_style) for place in places]

        def paint(background: Drawing) -> None:
            draw_place_heading(background, style, box, labels, part.decimals)

        return self._on_background(("head", part), box.width, box.height, paint)

    def _draw_classes(self, part: views.Classes) -> Drawing:
        style = self._style
        columns = len(part.digits)
        cell_width = 0.8 * style.box_side
        head = Box(0, 0, cell_width * columns, style.small.line_height)
        grid = Grid(0, head.bottom, cell_width, 0.65 * style.box_side, rows=1, columns=columns)

        labels = [""] * columns
        if not has_classes(columns, part.decimals):
            labels = [style.words.place(place) for place in range(columns)]

        def paint(background: Drawing) -> None:
            draw_place_heading(background, style, head, labels, part.decimals)
            self._draw_chart_squares(background, grid, part.decimals)

        cache_key = ("classes", columns, part.decimals)
        drawing = self._on_background(cache_key, head.width, grid.box.bottom, paint)
        figures.write_digits(drawing, self._number_face, grid, [part.digits])
        return drawing


def _underline_digit(drawing: Drawing, face: Face, centre: float, middle: float) -> None:
    half_width = 0.55 * face.width("0")
    y = middle + 0.5 * face.size * POINT
    drawing.line(centre - half_width, y, centre + half_width, y, weight=1.5)

"""A board of the numbers game is drawn here for a key or a slide."""

from worksheets.games.numbers.legality import DIGITS
from worksheets.games.numbers.referee import Fate, NumbersOutcome
from worksheets.games.numbers.ships import NumberShip, NumbersVariant, ships_on
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.games.numbers import squares
from worksheets.layout.place_grid import board_heading_height, draw_place_board, draw_place_rows
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class NumbersKeyBoard:
    """This is the numbers game's `KeyBoard`. Under the board it lists how each ship fared."""

    def __init__(self, style: Style, game: NumbersVariant, blank: Drawing) -> None:
        words = style.words
        self._style = style
        self.legend = words("key.legend")
        if not game.aligned:
            self.legend = f"{self.legend}   {words('key.legend_worth')}"
        row_height = 9 if style.large else 6.6
        box = Box(
            0,
            0,
            blank.width,
            board_heading_height(style, game.columns) + game.rows * row_height,
        )
        self.grid = draw_place_board(blank, style, box, range(game.rows), game.columns)
        # Every ship of every battle needs these texts.
        self._sunk_label = words("key.sunk")
        self._afloat_label = words("key.afloat")
        self._values_by_column = [
            {
                digit: words.spoken_value(int(digit), place).replace(" ", "\u00a0")
                for digit in DIGITS
            }
            for place in reversed(range(game.columns))
        ]
        self._column_labels = [words.place(place) for place in reversed(range(game.columns))]
        self._row_labels = [words.row(row) for row in range(game.rows)]

    def fill(self, board: Drawing, panel: Drawing, outcome: NumbersOutcome, seat: int) -> None:
        marks = outcome.marks[seat]
        figures.write_marked_digits(board, self._style, self.grid, outcome.boards[seat], marks)
        for fate in outcome.fates[seat]:
            self._list_ship(panel, fate)

    def _list_ship(self, panel: Drawing, fate: Fate) -> None:
        """Write a ship's count and fate, and under them what each digit is worth."""
        style = self._style
        ship = fate.ship
        left = self.grid.x
        y = panel.height + style.small.line_height / 2
        panel.text(style.small_bold, 1.5, y, self._row_labels[ship.row])
        panel.text(style.small_bold, left, y, style.words.format_number(ship.digits))
        panel.text(style.small, 0.45 * panel.width, y, f"{fate.won} ✓   {fate.lost} ✗")
        is_decided = fate.won + fate.lost == len(ship.digits)
        if fate.sunk:
            panel.text(style.small_bold, panel.width, y, self._sunk_label, "right")
        elif is_decided:
            panel.text(style.small, panel.width, y, self._afloat_label, "right")
        text = self._describe_values(ship)
        top = panel.height + style.small.line_height - 0.3
        panel.height = panel.paragraph(style.note, left, top, panel.width - left, text) + 0.4

    def _describe_values(self, ship: NumberShip) -> str:
        """List what the digits are worth. Away from the ones, that is not the ship's number."""
        words = self._style.words
        values = [
            self._values_by_column[column][digit]
            for column, digit in enumerate(ship.digits, ship.column)
        ]
        if ship.columns.stop == self.grid.columns:
            return words.series(values)
        by_square = [
            f"{self._column_labels[column]}\u00a0→\u00a0{value}"
            for column, value in zip(ship.columns, values, strict=True)
        ]
        return words.series(by_square)


def draw_slide_board(
    drawing: Drawing,
    style: Style,
    box: Box,
    game: NumbersVariant,
    outcome: NumbersOutcome,
    seat: int,
) -> figures.Grid:
    """Draw one player's board with its marks so far, and return its squares."""
    grid = squares.draw_harbour(drawing, style, box, game)
    if not game.aligned:
        draw_place_rows(drawing, grid)
    board = outcome.boards[seat]
    for ship in ships_on(board):
        deck = squares.draw_ship_on_board(drawing, style, grid, ship.row, ship.columns)
        row = grid._replace(y=deck.y, cell_height=deck.height, rows=1)
        marks = {
            (0, column): won for (at, column), won in outcome.marks[seat].items() if at == ship.row
        }
        figures.write_marked_digits(drawing, style, row, (board[ship.row],), marks)
    return grid

"""The form fields of a board, in either game."""

from collections.abc import Iterator

from worksheets.formats import form_fields as fields
from worksheets.games.facts import EMPTY, Board
from worksheets.layout.drawing import Field
from worksheets.layout.figures import Grid


def square_fields(grid: Grid, dealt: Board | None) -> Iterator[Field]:
    """Row by row. A dealt board is printed, so its fields are hidden and hold it."""
    for row in range(grid.rows):
        for column in range(grid.columns):
            name = fields.square(row, column)
            if dealt:
                yield Field(name, None, dealt[row][column].strip(EMPTY))
            else:
                yield Field(name, grid.cell(row, column).inset(0.6, 0.6), most=3)

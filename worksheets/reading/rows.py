"""The rows and tabs of a table, as every reader sees them."""

from typing import NamedTuple

NO_COLUMNS: frozenset[int] = frozenset()


class Row(NamedTuple):
    """A row of a workbook or a line of a text file, with its number there."""

    line: int
    cells: list[str]
    text: str | None = None  # the line as typed, in a text file
    copied: frozenset[int] = NO_COLUMNS  # columns whose cell is merged down from above
    decimals: frozenset[int] = NO_COLUMNS  # columns in which a workbook holds a decimal number

    def cell(self, column: int | None) -> str:
        """Return the cell in a column, or an empty text if there is none."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return list(filter(None, self.cells))


class Tab(NamedTuple):
    """A sheet of a workbook, or a whole text file."""

    name: str | None  # None for a text file
    rows: list[Row]  # without the empty ones

"""A table as every reader sees it."""

from typing import NamedTuple


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str | None = None  # the line as typed, in a text file
    copied: frozenset[int] = frozenset()  # columns whose cell is merged down from above

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Tab(NamedTuple):
    name: str | None  # None for a text file
    rows: list[Row]  # without the empty ones

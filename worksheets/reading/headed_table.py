"""A table whose headings have been found, with the role of each column."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics.text import fold, shorten
from worksheets.reading.names import is_wordy
from worksheets.reading.roles import Role
from worksheets.reading.rows import Row

_SAMPLE_ROWS = 200


class HeadedTable(NamedTuple):
    """A table under its headings. It has no header only if the user named its columns."""

    above: Sequence[Row]
    header: Row | None
    roles: list[Role | None]  # None for a column that is unknown
    body: Sequence[Row]

    def find_column(self, *roles: Role) -> int | None:
        """Return the first column with the first of these roles that any column has."""
        return next((self.roles.index(role) for role in roles if role in self.roles), None)

    def columns_with(self, *roles: Role | None) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def title(self, column: int) -> str:
        """Return what a message calls a column: its heading, or else its number."""
        return shorten(self.heading(column)) or str(column + 1)

    @property
    def sample_rows(self) -> Sequence[Row]:
        """The rows by which a column is judged."""
        return self.body[:_SAMPLE_ROWS]

    def sample(self, column: int) -> list[str]:
        """Return the filled cells by which a column is judged."""
        return [cell for row in self.sample_rows if (cell := row.cell(column))]

    def has_varied_words(self, column: int) -> bool:
        """Return whether most rows hold a word in a column, and mostly not the same one."""
        words = set(filter(is_wordy, self.sample(column)))
        return 2 * len(words) > len(self.sample_rows)

    def is_repeated_header(self, row: Row) -> bool:
        # The first cell alone rules out most rows, and cheaply.
        if self.header is None or fold(row.filled[0]) != fold(self.header.filled[0]):
            return False
        return list(map(fold, row.filled)) == list(map(fold, self.header.filled))

"""What a workbook's cells do not say by themselves, and the limits on their size."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError


class Merge(NamedTuple):
    """The first column of a merged cell, from its top row to its bottom one."""

    top: int
    bottom: int
    column: int


@dataclass
class Survey:
    """What one sheet hides, merges or shows otherwise. Rows and columns count from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    merges: list[Merge] = field(default_factory=list)
    percentages: set[tuple[int, int]] = field(default_factory=set)  # which hold 0.17 for 17%


class Worksheet(NamedTuple):
    """A sheet of a workbook, with its values as they are stored."""

    name: str
    rows: Sequence[Sequence[object]]
    survey: Survey


def shows_percentage(number_format: str) -> bool:
    """Return whether a cell's format has a percent sign, other than as a quoted text."""
    return "%" in re.sub(r'"[^"]*"|\\.', "", number_format)


def validate_extent(*, rows: int = 0, cells: int = 0) -> None:
    """Refuse a table with too many rows or cells."""
    if rows > limits.ROWS or cells > limits.CELLS:
        raise InputError("error.too_many_rows", rows=limits.ROWS, cells=limits.CELLS)


def validate_unpacked_size(size: int) -> None:
    """Refuse a workbook that is too big. Repeated text counts each time, as it will in memory."""
    if size > limits.UNPACKED_BYTES:
        megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError("error.too_big_unpacked", megabytes=megabytes)

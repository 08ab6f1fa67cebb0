"""What a workbook's cells do not say by themselves, and the limits on their size."""

from dataclasses import dataclass, field

from worksheets.basics import limits
from worksheets.basics.errors import InputError


@dataclass
class Survey:
    """Of one sheet. Rows and columns count from 0."""

    hidden: set[int] = field(default_factory=set)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # top, bottom, column


def validate_extent(rows: int, cells: int) -> None:
    if rows > limits.ROWS or cells > limits.CELLS:
        raise InputError("error.too_many_rows", rows=limits.ROWS, cells=limits.CELLS)


def validate_unpacked(size: int) -> None:
    """Repeated text counts each time, as it will in memory."""
    if size > limits.UNPACKED_BYTES:
        megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError("error.too_big_unpacked", megabytes=megabytes)

"""CSV that a Greek or a French Excel opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable

# What a spreadsheet would run as a formula, strip of a leading zero, or take for a date or decimal.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@\t\r].*|0[0-9]+|[0-9]+(?:[.,/:eE][0-9]+)+", re.DOTALL)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Both countries' Excel expects semicolons, and reads UTF-8 only after a BOM."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_as_text(str(c)) for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_LEFT_ALONE.fullmatch(cell) else cell

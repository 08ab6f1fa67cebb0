"""What the columns of a list hold, going by their headings in any of our languages."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError, Option
from worksheets.basics.text import fold, shorten
from worksheets.reading.table import Hints, Row
from worksheets.wording.vocabulary import mentions, vocabulary

NAME_ROLES = ("first", "last", "name", "usual_last")
# Roles that the user may give; "-" skips a column.
GIVEN_ROLES = ("first", "last", "name", "class", "ship", "-")

_EXACT_ROLES = ("first", "last", "usual_last", "name", "class", "grade", "number", "length")
_LENGTH = re.compile(r"(?<!\d)([3-9])(?!\d)")
_HEADER_DEPTH = 40


class Layout(NamedTuple):
    """The role of each column, and the row that named them."""

    roles: Sequence[str | None]
    header: Row | None

    def column(self, *roles: str) -> int | None:
        """The first column with the first of these roles that any has."""
        return next((self.roles.index(role) for role in roles if role in self.roles), None)

    def title(self, column: int) -> str:
        return shorten(self.header.cell(column)) if self.header else str(column + 1)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str | None:
    """`Όνομα μαθητή` is a first name; `Όνομα πατέρα` is nothing of ours."""
    if len(heading) > 200:
        return None
    words = _words(heading)
    for candidate in (" ".join(words), _without_filler(heading)):
        if candidate in vocabulary("other"):
            return "other"
        for role in _EXACT_ROLES:
            if candidate in vocabulary(role):
                return role
    if mentions(heading, "other_words"):
        return "other"
    if mentions(heading, "ship") or ship_length(heading):
        return "ship"
    if len(words) == 2 and words[0] in vocabulary("number") and words[1].isdigit():
        return "number"
    return None


def _words(heading: str) -> list[str]:
    return fold(re.sub(r"\(.*?\)", "", heading[:200])).split()


def _without_filler(heading: str) -> str:
    return " ".join(word for word in _words(heading) if word not in vocabulary("filler"))


def ship_length(heading: str) -> int | None:
    """The 7 of `Πλοίο με 7 ψηφία`, `7-digit ship` or `επταψήφιο`."""
    folded = fold(heading)
    for length in range(3, 10):
        if any(word in folded for word in vocabulary(f"long_{length}")):
            return length
    for word in vocabulary("digit_stems"):
        if found := re.search(f"{_LENGTH.pattern} ?{word}", folded):
            return int(found[1])
    return None


def find_layout(rows: Sequence[Row], file: File, hints: Hints, ships: bool) -> Layout | None:
    """The header among the first rows, or the columns as the user gave them."""
    for role in hints.columns:
        limits.one_of(Option("columns"), role, GIVEN_ROLES)
    candidates = [(_strength(row, ships), -row.line, row) for row in rows[:_HEADER_DEPTH]]
    strength, _, header = max(candidates)
    if hints.columns:
        return Layout(hints.columns, header if strength else None)
    if not strength:
        return None
    roles = [role_of(cell) for cell in header.cells]
    # `Nom` alone is a whole name, and `Name` beside a surname or a first name is the other half.
    if "name" in roles and ("first" in roles) != ("last" in roles):
        plain = [_without_filler(cell) in vocabulary("half_name") for cell in header.cells]
        missing = "last" if "first" in roles else "first"
        roles = [missing if half else role for role, half in zip(roles, plain, strict=True)]
    if "first" not in roles and "name" not in roles:
        roles = ["name" if role == "last" else role for role in roles]
    for role in ("first", "last") if "first" in roles else ("name",):
        if roles.count(role) > 1:
            title = shorten(header.cells[roles.index(role)])
            raise InputError("error.twin_columns", file=file, line=header.line, title=title)
    return Layout(roles, header)


def _strength(row: Row, ships: bool) -> int:
    """How much a row looks like a header: 0 if not at all."""
    filled = row.filled
    if is_label(row) or any(re.fullmatch(r"[\d .,]{3,}", cell) for cell in filled):
        return 0
    roles = [role_of(cell) for cell in filled]
    names = sum(role in NAME_ROLES for role in roles)
    fleet = sum(role in ("ship", "number") for role in roles) if ships else 0
    if len(filled) == 1 and (re.search(r"\d{3}|:\s*\S", filled[0]) or len(filled[0].split()) > 4):
        return 0  # a title or a typed line that happens to speak of ships
    return 3 * min(names, 2) + 2 * min(fleet, 2) + (len(filled) > 1) if names or fleet else 0


def is_label(row: Row) -> bool:
    """A row such as `Τμήμα: ; Δ1`, which says something about the rows below it."""
    cells = row.filled if len(row.filled) == 2 else row.filled[:1]
    return any(cell.endswith(":") and role_of(cell) not in NAME_ROLES for cell in cells)


def repeats_header(row: Row, layout: Layout) -> bool:
    header = layout.header
    if header is None or fold(row.filled[0]) != fold(header.filled[0]):
        return False
    return list(map(fold, row.filled)) == list(map(fold, header.filled))

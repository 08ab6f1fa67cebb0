"""Read numbers as people write them. Whatever could mean two things is named, never guessed."""

import re
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache

from worksheets.basics.text import tidy
from worksheets.games.facts import Attempt, Cause, Fault, Rule
from worksheets.wording.vocabulary import input_words

_GROUPED = re.compile(r"[0-9]{1,3}([ .,'’])[0-9]{3}(?:\1[0-9]{3})*")
# `8.570,917`: one number, a decimal, or two ships.
_MIXED_GROUPS = re.compile(r"[0-9]{1,3}(?:[.,][0-9]{3})+")
_CUT_SHORT = re.compile(r"[0-9]{1,3}[.,][0-9]{1,2}")
_WHOLE_FLOAT = re.compile(r"([0-9]+)[.,]00?")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+?[0-9]+|#+|#[A-ZÀ-Ω/0]+[!?]?")
_DATE = re.compile(
    r"\d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|\d{1,2}([-/.])\d{1,2}\1(?:\d{4}|\d\d)(?!\d)|\d{1,2}:\d\d"
)
_CAUSES = (
    (Cause.NEGATIVE, re.compile(r"[-−–] ?[0-9][0-9 .,]*")),
    (Cause.DECIMAL, re.compile(r"[0-9]*[.,][0-9]{1,2}|[0-9]{1,3}(?:[ .,][0-9]{3})+[.,][0-9]{1,2}")),
    (Cause.GROUPING, re.compile(r"[0-9][0-9 .,'’]*")),
    (Cause.LETTER_O, re.compile(r"(?=.*[0-9])(?=.*[OoΟο])[0-9OoΟο .,]+")),
    (Cause.LETTER_L, re.compile(r"(?=.*[0-9])[0-9lIΙ| .,]+")),
)
_CAUSE_SEARCH_LENGTH = 60  # characters
_SHORTEST_SHIP = 3  # digits


def bare_digits(text: str) -> str | None:
    """Return the digits of a whole number, grouped in threes or not, and None for other text."""
    if text.isascii() and text.isdigit():
        return text
    if grouped := _GROUPED.fullmatch(text):
        separator = grouped[1]
        return text.replace(separator, "")
    return None


def read_number(text: str, length: int | None = None) -> Attempt:
    """Read a number typed by hand. A leading zero is kept, to be judged."""
    typed = tidy(text)
    if digits := bare_digits(typed):
        return Attempt(typed, digits, None, length)
    return Attempt(typed, None, Fault(Rule.NOT_A_NUMBER, cause=_find_cause(typed)), length)


def _find_cause(typed: str) -> Cause | None:
    """Return why a text is not a number, if it comes near to being one."""
    for cause, pattern in _CAUSES:
        if pattern.fullmatch(typed[:_CAUSE_SEARCH_LENGTH]):
            return cause
    return None


@lru_cache(maxsize=4096)
def read_cell(cell: str, length: int | None = None) -> Attempt:
    """Read a number that went through a spreadsheet, which takes `3.450` for three and a bit."""
    cell = cell.removeprefix("'")  # typed to keep a leading zero
    if digits := bare_digits(cell):
        return Attempt(cell, digits, None, length)
    if whole_float := _WHOLE_FLOAT.fullmatch(cell):
        digits = whole_float[1]
        # `345.0` may be what is left of `345.000`, unless so few digits are expected.
        if len(digits) > 3 or len(digits) == (length or _SHORTEST_SHIP):
            return Attempt(digits, digits, None, length)
    if _CUT_SHORT.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell) or is_date(cell):
        return Attempt(cell, None, Fault(Rule.UNCLEAR), length)
    return read_number(cell, length)


def is_date(text: str) -> bool:
    """Return whether a text starts as a date or a time of day does."""
    return bool(_DATE.match(text))


def leading_date(text: str) -> date | None:
    """Return the date that a text starts with: year first, or else day first if that fits."""
    match = re.match(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text)
    if not match:
        return None
    first, second, third = map(int, match.groups())
    if first > 31:
        readings = [(first, second, third)]
    else:
        full_year = 2000 + third if third < 100 else third
        readings = [(full_year, second, first), (full_year, first, second)]
    for year, month, day in readings:
        with suppress(ValueError):
            return date(year, month, day)
    return None


def read_numbers(text: str) -> list[Attempt]:
    """Read the numbers on a typed line, where commas and spaces may also group digits."""
    attempts: list[Attempt] = []
    for piece in _ship_separator().split(text):
        piece = tidy(piece).rstrip(".,").strip('"')
        if not piece or is_date(piece):
            continue
        parts = [piece] if bare_digits(piece) else _split_list(piece)
        attempts += map(read_number, parts)
    return attempts


@cache
def _ship_separator() -> re.Pattern[str]:
    """Return the pattern of a sign, the word for "and", or the `2)` that counts the next ship."""
    and_words = "|".join(map(re.escape, ("&", *input_words("and"))))
    counter = r"(?:^|(?<=\s))\(?(?:[1-9]|[a-eα-ε])(?:\)|[.:]\s)\s*(?=\d{1,3}\W\d{3}|\d{3})"
    return re.compile(
        rf"[;\t|·\u037e]|, |\s[-–/]\s|\s{{2,}}|(?<!\S)(?:{and_words})\s(?=\d)|{counter}"
    )


def _split_list(piece: str) -> list[str]:
    """Split `9018,710` or `9.018 710` into its parts, if each could be a ship on its own."""
    if _MIXED_GROUPS.fullmatch(piece):
        return [piece]
    for separator in (",", " ", "/", "-"):
        parts = [part.strip() for part in piece.split(separator)]
        if len(parts) > 1 and all(map(_could_be_ship, parts)):
            return parts
    return [piece]


def _could_be_ship(text: str) -> bool:
    return len(text) >= _SHORTEST_SHIP and bool(re.search("[0-9]", text))


def read_cell_numbers(cell: str, length: int | None = None) -> list[Attempt]:
    """Read a cell's number, or all of them if it holds a list."""
    attempt = read_cell(cell, length)
    if attempt.digits is not None:
        return [attempt]
    attempts = read_numbers(cell)
    return attempts if len(attempts) > 1 else [attempt]

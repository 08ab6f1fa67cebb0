"""Numbers as people write them. Whatever could mean two things is named, never guessed."""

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


def bare_digits(text: str) -> str | None:
    if text.isascii() and text.isdigit():
        return text
    if grouped := _GROUPED.fullmatch(text):
        return text.replace(grouped[1], "")
    return None


def read_number(text: str, length: int | None = None) -> Attempt:
    """A number typed by hand. A leading zero is kept, to be judged."""
    typed = tidy(text)
    if digits := bare_digits(typed):
        return Attempt(typed, digits, None, length)
    causes = (cause for cause, pattern in _CAUSES if pattern.fullmatch(typed[:60]))
    return Attempt(typed, None, Fault(Rule.NOT_A_NUMBER, cause=next(causes, None)), length)


@lru_cache(maxsize=4096)
def read_cell(cell: str, length: int | None = None) -> Attempt:
    """A number that has been through a spreadsheet, which takes `3.450` for three and a bit."""
    cell = cell.removeprefix("'")  # typed to keep a leading zero
    if digits := bare_digits(cell):
        return Attempt(cell, digits, None, length)
    whole = _WHOLE_FLOAT.fullmatch(cell)
    if whole and (len(whole[1]) > 3 or len(whole[1]) == (length or 3)):
        return Attempt(whole[1], whole[1], None, length)
    if _CUT_SHORT.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell) or is_date(cell):
        return Attempt(cell, None, Fault(Rule.UNCLEAR), length)
    return read_number(cell, length)


def is_date(text: str) -> bool:
    """Whether it starts as a date or a time of day does."""
    return bool(_DATE.match(text))


def day_in(text: str) -> date | None:
    """The date that a text starts with: the year first, or else the day if that makes sense."""
    found = re.match(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})", text)
    first, second, third = map(int, found.groups()) if found else (0, 0, 0)
    year = third + 2000 * (third < 100)
    readings = (
        [(first, second, third)] if first > 31 else [(year, second, first), (year, first, second)]
    )
    for reading in readings:
        with suppress(ValueError):
            return date(*reading)
    return None


def read_several(text: str) -> list[Attempt]:
    """The numbers on a typed line, where commas and spaces may also group digits."""
    attempts: list[Attempt] = []
    for piece in _between_ships().split(text):
        piece = tidy(piece).rstrip(".,").strip('"')
        if not piece or is_date(piece):
            continue
        attempts += map(read_number, [piece] if bare_digits(piece) else _split_list(piece))
    return attempts


@cache
def _between_ships() -> re.Pattern[str]:
    """A sign, the word for "and", or the `2)` that counts the next ship."""
    joining = "|".join(map(re.escape, ("&", *input_words("and"))))
    counter = r"(?:^|(?<=\s))\(?(?:[1-9]|[a-eα-ε])(?:\)|[.:]\s)\s*(?=\d{1,3}\W\d{3}|\d{3})"
    return re.compile(
        rf"[;\t|·\u037e]|, |\s[-–/]\s|\s{{2,}}|(?<!\S)(?:{joining})\s(?=\d)|{counter}"
    )


def _split_list(piece: str) -> list[str]:
    """The parts of `9018,710` or `9.018 710`, if each could be a ship on its own."""
    if _MIXED_GROUPS.fullmatch(piece):
        return [piece]
    for separator in ", /-":
        parts = [part.strip() for part in piece.split(separator)]
        if len(parts) > 1 and all(len(p) >= 3 and re.search("[0-9]", p) for p in parts):
            return parts
    return [piece]


def read_cells(cell: str, length: int | None = None) -> list[Attempt]:
    """A cell's number, or all of them if it holds a list."""
    attempt = read_cell(cell, length)
    several = read_several(cell) if attempt.digits is None else []
    return several if len(several) > 1 else [attempt]

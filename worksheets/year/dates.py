"""Dates, school years and weekdays as teachers type them. The day comes first."""

import re
from datetime import date

from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold, shorten, tidy
from worksheets.wording.catalogue import stock
from worksheets.wording.vocabulary import input_words, vocabulary

_FIRST_YEAR, _LAST_YEAR = 1990, 2200
_AUGUST = 8
_RANGE = r"\.{2,3}|…|\s[-–]\s|(?<=\d)–|(?<=/\d\d)-(?=\d+/)|(?<=/\d)-(?=\d+/)|(?<=/\d{4})-"


def current_year(today: date) -> int:
    """The school year that a teacher is most likely planning: from June, the next."""
    return today.year if today.month >= 6 else today.year - 1


def read_year(typed: str) -> int:
    """`2026`, `2026-27` or `2026/2027`."""
    found = re.fullmatch(r"([0-9]{4})(?: ?[-–/] ?([0-9]{2}|[0-9]{4}))?", tidy(typed))
    year = int(found[1]) if found else 0
    if (
        not found
        or not _FIRST_YEAR <= year <= _LAST_YEAR
        or not str(year + 1).endswith(found[2] or "")
    ):
        raise InputError("error.year", value=shorten(tidy(typed)))
    return year


def read_weekday(typed: str) -> int:
    """Monday is 0. Any of our languages, whole or cut short."""
    found = {
        weekday
        for weekday in range(5)
        for language in LANGUAGES
        if len(fold(typed)) > 1
        and fold(stock(language, f"year.weekdays.{weekday}")).startswith(fold(typed))
    }
    if len(found) != 1:
        raise InputError("error.weekday", value=shorten(tidy(typed)))
    return found.pop()


def read_date(typed: str, year: int) -> date:
    """A day of the school year that starts in `year`, which a date may leave out."""
    text = shorten(tidy(typed))
    parts = _parts(text)
    if len(parts) == 3 and len(parts[0]) == 4:
        parts.reverse()
    try:
        day, month = int(parts[0]), _month(parts[1])
        (stated,) = parts[2:] or [str(year + (month < _AUGUST))]
        found = date(int(stated) + 2000 * (len(stated) == 2), month, day)
    except (ValueError, IndexError, OverflowError):
        raise InputError("error.date", value=text) from None
    return in_year(found, year)


def _parts(text: str) -> list[str]:
    parts = re.findall(r"[0-9]+|[^\W\d]+", fold(text))
    return [part for part in parts if part not in vocabulary("date_filler")]


def in_year(day: date, year: int) -> date:
    if not date(year, _AUGUST, 1) <= day <= date(year + 1, _AUGUST, 31):
        raise InputError("error.date_outside", value=day, year=f"{year}-{year + 1}")
    return day


def _month(word: str) -> int:
    if word.isdigit():
        return int(word)
    (month,) = {
        month
        for month in range(1, 13)
        if len(word) > 2 and any(fold(n).startswith(word) for n in input_words(f"month_{month}"))
    }
    return month


def read_span(typed: str, year: int) -> tuple[date, date]:
    """One day, or `DATE..DATE` with both included."""
    until = "|".join(map(re.escape, input_words("until")))
    # In `10-13/11` and `du 10 au 13 novembre`, the first day has the month of the last.
    text = re.sub(r"(?:^|(?<=\s))(\d\d?)-(?=\d\d?(?:[/.]\d| [^\W\d]))", r"\1..", tidy(typed))
    first, *rest = re.split(rf"{_RANGE}|\s(?:{until})\s", text, maxsplit=1)
    if rest and len(_parts(first)) == 1 and len(ending := _parts(rest[0])) > 1:
        first = " ".join((first, *(ending[1::-1] if len(ending[0]) == 4 else ending[1:])))
    start, end = read_date(first, year), read_date(rest[0] if rest else first, year)
    if end < start:
        raise InputError("error.span", value=shorten(tidy(typed)))
    return start, end

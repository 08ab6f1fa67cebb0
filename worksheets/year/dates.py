"""Read dates, school years and weekdays as teachers type them. The day comes first."""

import re
from datetime import date

from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold, shorten, tidy
from worksheets.wording.catalogue import stock_phrase
from worksheets.wording.vocabulary import input_words, vocabulary
from worksheets.year.calendar import AUGUST, SATURDAY, calendar_year

_FIRST_YEAR = 1990
_LAST_YEAR = 2200
_JUNE = 6
# What parts two dates: dots, or a dash that cannot belong to either of them.
_SPAN_SEPARATOR = r"\.{2,3}|…|\s[-–]\s|(?<=\d)–|(?<=/\d\d)-(?=\d+/)|(?<=/\d)-(?=\d+/)|(?<=/\d{4})-"
_JULY = 7


def current_year(today: date) -> int:
    """Return the school year that a teacher is most likely planning: from June, the next."""
    return today.year if today.month >= _JUNE else today.year - 1


def school_year_of(day: date) -> int:
    """Return the school year that a day belongs to. July is nearer to the next."""
    return day.year if day.month >= _JULY else day.year - 1


def read_year(typed: str) -> int:
    """Read a school year typed as `2026`, `2026-27` or `2026/2027`, and return its first year."""
    match = re.fullmatch(r"([0-9]{4})(?: ?[-–/] ?([0-9]{2}|[0-9]{4}))?", tidy(typed))
    if match:
        year = int(match[1])
        next_year = match[2] or ""
        if _FIRST_YEAR <= year <= _LAST_YEAR and str(year + 1).endswith(next_year):
            return year
    raise InputError("error.year", value=shorten(tidy(typed)))


def read_weekday(typed: str) -> int:
    """Read a weekday in any of our languages, whole or cut short. Monday is 0."""
    prefix = fold(typed)
    weekdays = {
        weekday
        for weekday in range(SATURDAY)
        for language in LANGUAGES
        if fold(stock_phrase(language, f"year.weekdays.{weekday}")).startswith(prefix)
    }
    if len(prefix) < 2 or len(weekdays) != 1:
        raise InputError("error.weekday", value=shorten(tidy(typed)))
    return weekdays.pop()


def read_date(typed: str, year: int) -> date:
    """Read a day of the school year that starts in `year`. The date may leave its year out."""
    return validate_in_year(read_any_date(typed, year), year)


def read_any_date(typed: str, year: int) -> date:
    """Read a date. One that leaves its year out is in the school year that starts in `year`."""
    text = shorten(tidy(typed))
    parts = _date_parts(text)
    if len(parts) == 3 and _is_full_year(parts[0]):
        parts.reverse()
    try:
        return _make_date(parts, year)
    except (ValueError, OverflowError):
        raise InputError("error.date", value=text) from None


def _date_parts(text: str) -> list[str]:
    """Split a date into its numbers and words, without those that only fill it out."""
    parts = re.findall(r"[0-9]+|[^\W\d]+", fold(text))
    return [part for part in parts if part not in vocabulary("date_filler")]


def _is_full_year(part: str) -> bool:
    return len(part) == 4


def _make_date(parts: list[str], school_year: int) -> date:
    """Make a date from a day, a month and perhaps a year, or raise ValueError."""
    if len(parts) == 2:
        day, month_word = parts
        month = _read_month(month_word)
        return date(calendar_year(month, school_year), month, int(day))
    day, month_word, year_digits = parts
    year = 2000 + int(year_digits) if len(year_digits) == 2 else int(year_digits)
    return date(year, _read_month(month_word), int(day))


def _read_month(word: str) -> int:
    """Read a month's number, or three letters or more of its name, or raise ValueError."""
    if word.isdigit():
        return int(word)
    months = [
        month
        for month in range(1, 13)
        if any(fold(name).startswith(word) for name in input_words(f"month_{month}"))
    ]
    if len(word) < 3 or len(months) != 1:
        raise ValueError(f"{word} names no single month")
    return months[0]


def validate_in_year(day: date, year: int) -> date:
    """Return a day, or raise an error if it is outside the school year and its two Augusts."""
    if not date(year, AUGUST, 1) <= day <= date(year + 1, AUGUST, 31):
        raise InputError("error.date_outside", value=day, year=f"{year}-{year + 1}")
    return day


def read_span(typed: str, year: int) -> tuple[date, date]:
    """Read one day, or `DATE..DATE` with both included, and return its first and last day."""
    first, last = _split_span(typed)
    start = read_date(first, year)
    end = read_date(last, year)
    if end < start:
        raise InputError("error.span", value=shorten(tidy(typed)))
    return start, end


def _split_span(typed: str) -> tuple[str, str]:
    """Return the texts of a span's first and last day.

    In `10-13/11` and `du 10 au 13 novembre`, the first day has the month of the last.
    """
    until = "|".join(map(re.escape, input_words("until")))
    # `10-13/11` becomes `10..13/11`.
    text = re.sub(r"(?:^|(?<=\s))(\d\d?)-(?=\d\d?(?:[/.]\d| [^\W\d]))", r"\1..", tidy(typed))
    ends = re.split(rf"{_SPAN_SEPARATOR}|\s(?:{until})\s", text, maxsplit=1)
    if len(ends) == 1:
        return text, text
    first, last = ends
    last_parts = _date_parts(last)
    if len(_date_parts(first)) == 1 and len(last_parts) > 1:
        first = " ".join((first, *_month_and_year(last_parts)))
    return first, last


def _month_and_year(parts: list[str]) -> list[str]:
    """Return the month of a date, and then its year if it has one."""
    if _is_full_year(parts[0]):
        year, month, *_ = parts
        return [month, year]
    return parts[1:]

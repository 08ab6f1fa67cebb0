"""A school calendar from an `.ics` file. An event's title says whether it closes the school."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from zoneinfo import ZoneInfo

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.basics.text import fold, shorten
from worksheets.reading.ics_events import Event, read_events
from worksheets.reading.notes import Notes
from worksheets.wording.vocabulary import mentions, vocabulary
from worksheets.year.calendar import DAY, Calendar, days, weekday_from
from worksheets.year.countries import plain_year

_TIME_ZONES = {"GR": "Europe/Athens", "FR": "Europe/Paris"}
_SHORTEST_BREAK, _LONGEST_BREAK = 5, 23  # days, but for the summer


def read_calendar(source: Source, country: str, year: int) -> tuple[Calendar, list[Message]]:
    """The file's closures and the country's public holidays, which the ministry leaves out."""
    file, notes = source.name, Notes(source.name)
    window = date(year, 6, 1), date(year + 1, 9, 1)
    events = read_events(source, ZoneInfo(_TIME_ZONES[country]), *window)
    closures = list(_closures(events, notes))
    _check_one_zone(closures, file)

    def closes(first: date, last: date) -> bool:
        return any(event.first <= last and first <= event.last for event in closures)

    if not (
        closes(date(year, 10, 1), date(year, 12, 31))
        and closes(date(year + 1, 2, 1), date(year + 1, 5, 31))
    ):
        raise InputError("error.ics_year", file=file, year=f"{year}-{year + 1}")
    plain = plain_year(country, year)
    before, after = _summer(closures, year), _summer(closures, year + 1)
    first = weekday_from(before.last + DAY, 1) if before and before.last.month > 7 else None
    last = weekday_from(after.first - DAY, -1) if after else None
    calendar = Calendar(first or plain.first, last or plain.last, plain.closed)
    calendar = calendar.closing((event.first, event.last) for event in closures)
    if not any((end - start).days + 1 >= _SHORTEST_BREAK for start, end in calendar.closures()):
        raise InputError("error.ics_no_breaks", file=file)
    if any(map(calendar.is_open, days(date(year, 12, 26), date(year, 12, 31)))):
        notes.say("error.ics_christmas")
    if not (first and last):
        notes.say("error.ics_bounds", first=calendar.first, last=calendar.last)
    return calendar, notes.messages()


def _closures(events: Sequence[Event], notes: Notes) -> Iterator[Event]:
    returns = [event.first for event in events if _is_return(event)]
    for event in events:
        title = event.title
        is_holiday = mentions(title, "holiday")
        if _is_return(event):
            continue
        if is_holiday and event.days == 1 and mentions(title, "begins"):
            # Only its first day is marked, and then the day on which school resumes.
            ahead = (day for day in returns if 0 < (day - event.first).days <= _LONGEST_BREAK)
            yield event._replace(last=next(ahead, event.first + DAY) - DAY)
        elif is_holiday or mentions(title, "closed") or _is_staff_return(event):
            yield event
        elif event.is_brief:
            continue
        elif not _may_close(event):
            notes.list_in("error.ics_open", "titles", shorten(title))
        else:
            if not mentions(title, "feast") and not _is_summer(event):
                notes.list_in("error.ics_closed", "titles", shorten(title or str(event.first)))
            yield event


def _is_return(event: Event) -> bool:
    """The pupils' first day back, or their last before a break: a school day either way."""
    title = event.title
    is_school = mentions(title, "return") and not mentions(title, "closed")
    return event.days == 1 and is_school and not mentions(title, "staff")


def _is_staff_return(event: Event) -> bool:
    return mentions(event.title, "staff") and mentions(event.title, "return")


def _may_close(event: Event) -> bool:
    """Not a term, a meeting, or anything else too long for a break."""
    if _is_summer(event) and not mentions(event.title, "term"):
        return True
    is_term = mentions(event.title, "term") and not mentions(event.title, "feast")
    return not (is_term or mentions(event.title, "staff") or event.days > _LONGEST_BREAK)


def _is_summer(event: Event) -> bool:
    named = mentions(event.title, "summer") and mentions(event.title, "holiday")
    return event.first.month in (6, 7, 8) and (named or 22 < event.days < 120)


def _summer(events: Sequence[Event], year: int) -> Event | None:
    """The summer holiday, which the ministry's last year marks only by its first day."""
    found = [event for event in events if event.first.year == year and _is_summer(event)]
    return max(found, key=lambda event: event.days, default=None)


def _check_one_zone(events: Sequence[Event], file: str) -> None:
    word = "|".join(vocabulary("zone"))
    pattern = re.compile(rf"\b(?:{word}) ((?:[abc]\b ?(?:et |and )?)+)")
    named = [
        {
            letter
            for found in pattern.findall(fold(f"{e.title} {e.place}"))
            for letter in found.split()
        }
        & set("abc")
        for e in events
    ]
    zones = list(filter(None, named))
    if zones and not set.intersection(*zones):
        listed = ", ".join(sorted(set.union(*zones))).upper()
        raise InputError("error.ics_zones", file=file, zones=listed)

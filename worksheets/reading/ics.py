"""A school calendar from an `.ics` file, whose whole-day events are the closures."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import icalendar
from dateutil.rrule import rrulestr

from worksheets.basics.decoding import decode
from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.wording.vocabulary import mentions
from worksheets.year.calendar import DAY, Calendar, weekday_from
from worksheets.year.countries import plain_year

_ZONES = {"GR": "Europe/Athens", "FR": "Europe/Paris"}
_MOST_REPEATS = 20_000


class _Event(NamedTuple):
    first: date
    last: date
    title: str


def read_calendar(source: Source, country: str, year: int) -> tuple[Calendar, list[Message]]:
    """The file's closures and the country's public holidays, which the ministry leaves out."""
    path = source.name
    text = decode(source.data, path)
    if "BEGIN:VCALENDAR" not in text.upper():
        raise InputError("error.not_ics", file=path)
    try:
        unfolded = re.sub("\n[ \t]", "", text).split("\n")
        tidied = "\n".join(filter(None, map(str.strip, unfolded)))
        calendars = icalendar.Calendar.from_ical(tidied.encode(), multiple=True)
        components = [event for each in calendars for event in each.walk("VEVENT")]
        zone = ZoneInfo(_ZONES[country])
        events = [event for each in components for event in _occurrences(each, zone, year)]
    except Exception as error:  # icalendar and dateutil raise many kinds on a broken file
        raise InputError("error.damaged", file=path) from error
    if not calendars:
        raise InputError("error.damaged", file=path)

    def closes(first: date, last: date) -> bool:
        return any(event.first <= last and first <= event.last for event in events)

    if not (
        closes(date(year, 10, 1), date(year, 12, 31))
        and closes(date(year + 1, 2, 1), date(year + 1, 5, 31))
    ):
        raise InputError("error.ics_year", file=path, year=f"{year}-{year + 1}")
    plain = plain_year(country, year)
    before, after = _summer(events, year), _summer(events, year + 1)
    first = weekday_from(before.last + DAY, 1) if before and before.last.month > 7 else None
    last = weekday_from(after.first - DAY, -1) if after else None
    calendar = Calendar(first or plain.first, last or plain.last, plain.closed)
    guessed = Message("error.ics_bounds", file=path, first=calendar.first, last=calendar.last)
    spans = ((event.first, event.last) for event in events)
    return calendar.closing(spans), [] if first and last else [guessed]


def _summer(events: list[_Event], year: int) -> _Event | None:
    """The summer holiday, which the ministry's last year marks only by its first day."""
    found = [
        event
        for event in events
        if date(year, 6, 1) <= event.first <= date(year, 8, 31)
        and (
            (event.last - event.first).days > 21
            or (mentions(event.title, "summer") and mentions(event.title, "holiday"))
        )
    ]
    return max(found, key=lambda event: event.last - event.first, default=None)


def _occurrences(component: Any, zone: ZoneInfo, year: int) -> Iterator[_Event]:
    title = str(component.get("SUMMARY", ""))
    if mentions(title, "staff") or str(component.get("STATUS", "")).upper() == "CANCELLED":
        return
    start = component["DTSTART"].dt
    if "DTEND" in component:
        end = component["DTEND"].dt
    else:
        end = start + (component["DURATION"].dt if "DURATION" in component else timedelta())
    start, end = _local(start, zone), _local(end, zone)
    if start.time() != time.min and end - start < timedelta(hours=6):
        return  # a meeting, not a day off
    # An event that begins after school leaves that day open, and its end is exclusive.
    first = (start + timedelta(hours=9)).date()
    length = max((end - timedelta(hours=9)).date() - first, timedelta())
    for day in _repeats(component, first, year):
        yield _Event(day, day + length, title)


def _local(moment: date, zone: ZoneInfo) -> datetime:
    """Midnight in Paris is the evening before in UTC."""
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time.min)
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment


def _repeats(component: Any, first: date, year: int) -> list[date]:
    if "RRULE" not in component:
        return [first]
    rule = component["RRULE"].to_ical().decode()
    moments = rrulestr(rule, dtstart=datetime.combine(first, time.min), ignoretz=True)
    until = takewhile(lambda moment: moment.year <= year + 1, islice(moments, _MOST_REPEATS))
    lists = component.get("EXDATE", [])
    left_out = {
        f"{moment.dt:%Y%m%d}"
        for each in (lists if isinstance(lists, list) else [lists])
        for moment in each.dts
    }
    return [moment.date() for moment in until if f"{moment:%Y%m%d}" not in left_out]

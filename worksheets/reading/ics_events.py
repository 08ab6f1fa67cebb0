"""The events of an `.ics` file, as the school days that each covers."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from worksheets.basics.decoding import decode
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.year.calendar import DAY

_MORNING = time(9), time(12)  # an event takes a day away only if it lasts through this
_MANY_A_DAY = re.compile(r"SECONDLY|MINUTELY|HOURLY|BY(?:SECOND|MINUTE|HOUR)=\d+,")


class Event(NamedTuple):
    first: date
    last: date
    title: str
    place: str
    is_brief: bool  # a few hours

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


def read_events(source: Source, zone: ZoneInfo, first: date, last: date) -> list[Event]:
    """Every occurrence between two days."""
    # Lines are folded after so many bytes, even inside a letter.
    unfolded = re.sub(rb"\r?\n[ \t](?!\x00)", b"", source.data)
    text = re.sub("\n[ \t]", "", decode(unfolded, source.name).text)
    if "BEGIN:VCALENDAR" not in text.upper():
        raise InputError("error.not_ics", file=source.name)
    try:
        tidied = "\n".join(filter(None, map(str.strip, text.split("\n"))))
        calendars = icalendar.Calendar.from_ical(tidied.encode(), multiple=True)
        found = [
            _event(occurrence, zone)
            for calendar in calendars
            for occurrence in _occurrences(calendar, first, last)
        ]
    except Exception as error:  # icalendar and dateutil raise many kinds on a broken file
        raise InputError("error.damaged", file=source.name) from error
    if not calendars:
        raise InputError("error.damaged", file=source.name)
    return sorted(event for event in found if event.first <= event.last)


def _occurrences(calendar: Any, first: date, last: date) -> Iterator[Any]:
    series = {str(e.get("UID")) for e in calendar.walk("VEVENT") if "RECURRENCE-ID" in e}
    for number, event in enumerate(calendar.walk("VEVENT")):
        if "RRULE" in event and _MANY_A_DAY.search(event.to_ical().decode().replace("\r\n ", "")):
            del event["RRULE"]  # no closure, and too many to list
        # Home-made files give all events one id, or none, and only the last would count.
        if str(event.get("UID")) not in series:
            event["UID"] = f"{number}:{event.get('UID')}"
    for event in recurring_ical_events.of(calendar).between(first, last):
        if str(event.get("STATUS", "")).upper() != "CANCELLED":
            yield event


def _event(occurrence: Any, zone: ZoneInfo) -> Event:
    start, end = (_local(occurrence[key].dt, zone) for key in ("DTSTART", "DTEND"))
    if start == end and start.time() == time.min:
        end += DAY  # the ministry marks a day so
    first = start.date() + DAY * (start.time() > _MORNING[0])
    last = end.date() - DAY * (end.time() < _MORNING[1])
    title, place = (tidy(str(occurrence.get(key, ""))) for key in ("SUMMARY", "LOCATION"))
    return Event(first, last, title, place, end - start < timedelta(hours=6))


def _local(moment: date, zone: ZoneInfo) -> datetime:
    """Midnight in Paris is the evening before in UTC."""
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time.min)
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment

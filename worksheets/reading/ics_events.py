"""Read the events of an `.ics` file, as the school days that each covers."""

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

# An event takes a day away only if it lasts through the morning.
_MORNING_START = time(9)
_MORNING_END = time(12)
_BRIEF = timedelta(hours=6)
_MANY_A_DAY = re.compile(r"SECONDLY|MINUTELY|HOURLY|BY(?:SECOND|MINUTE|HOUR)=\d+,")


class Event(NamedTuple):
    """One occurrence of an event, with the first and the last day that it covers."""

    first: date
    last: date
    title: str
    place: str
    is_brief: bool  # a few hours

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


def read_events(source: Source, time_zone: ZoneInfo, first: date, last: date) -> list[Event]:
    """Return every occurrence between two days, in order."""
    # Lines are folded after so many bytes, even inside a letter.
    unfolded = re.sub(rb"\r?\n[ \t](?!\x00)", b"", source.data)
    text = re.sub("\n[ \t]", "", decode(unfolded, source.name).text)
    if "BEGIN:VCALENDAR" not in text.upper():
        raise InputError("error.not_ics", file=source.name)
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    try:
        calendars = icalendar.Calendar.from_ical("\n".join(lines).encode(), multiple=True)
        events = [
            _make_event(occurrence, time_zone)
            for calendar in calendars
            for occurrence in _occurrences(calendar, first, last)
        ]
    except Exception as error:  # icalendar and dateutil raise many kinds on a broken file
        raise InputError("error.damaged", file=source.name) from error
    if not calendars:
        raise InputError("error.damaged", file=source.name)
    return sorted(event for event in events if event.first <= event.last)


def _occurrences(calendar: Any, first: date, last: date) -> Iterator[Any]:
    """Yield the occurrences between two days that are not cancelled."""
    events = calendar.walk("VEVENT")
    series_ids = {str(event.get("UID")) for event in events if "RECURRENCE-ID" in event}
    for number, event in enumerate(events):
        if "RRULE" in event and _MANY_A_DAY.search(event.to_ical().decode().replace("\r\n ", "")):
            del event["RRULE"]  # no closure, and too many to list
        # Home-made files give all events one id, or none, and only the last would count.
        if str(event.get("UID")) not in series_ids:
            event["UID"] = f"{number}:{event.get('UID')}"
    for event in recurring_ical_events.of(calendar).between(first, last):
        if str(event.get("STATUS", "")).upper() != "CANCELLED":
            yield event


def _make_event(occurrence: Any, time_zone: ZoneInfo) -> Event:
    start = _local_time(occurrence["DTSTART"].dt, time_zone)
    end = _local_time(occurrence["DTEND"].dt, time_zone)
    if start == end and start.time() == time.min:
        end += DAY  # the ministry marks a day so
    return Event(
        first=start.date() + DAY if start.time() > _MORNING_START else start.date(),
        last=end.date() - DAY if end.time() < _MORNING_END else end.date(),
        title=tidy(str(occurrence.get("SUMMARY", ""))),
        place=tidy(str(occurrence.get("LOCATION", ""))),
        is_brief=end - start < _BRIEF,
    )


def _local_time(moment: date, time_zone: ZoneInfo) -> datetime:
    """Return a moment by the school's clock. Midnight in Paris is the evening before in UTC."""
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time.min)
    return moment.astimezone(time_zone).replace(tzinfo=None) if moment.tzinfo else moment

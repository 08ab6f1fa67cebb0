"""Read a school calendar from an `.ics` file. An event's title says if it closes the school."""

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
from worksheets.year.calendar import DAY, Calendar, days_between, nearest_working_day
from worksheets.year.countries import calendar_without_breaks

_TIME_ZONES = {"GR": "Europe/Athens", "FR": "Europe/Paris"}
_SHORTEST_BREAK = 5  # days
_LONGEST_BREAK = 23  # days, but for the summer
_SUMMER_LENGTHS = range(23, 120)  # days
_JUNE, _JULY, _AUGUST = 6, 7, 8


def read_calendar(source: Source, country: str, year: int) -> tuple[Calendar, list[Message]]:
    """Return the calendar of the school year that starts in `year`, and any warnings.

    It has the file's closures and the country's public holidays, which the ministry leaves out.
    """
    file = source.name
    notes = Notes(file)
    time_zone = ZoneInfo(_TIME_ZONES[country])
    events = read_events(source, time_zone, first=date(year, 6, 1), last=date(year + 1, 9, 1))
    closures = list(_find_closures(_with_summer_until_return(events, year), notes))
    _validate_one_zone(closures, file)
    _validate_year(closures, year, file)

    plain = calendar_without_breaks(country, year)
    first = _first_school_day(closures, year)
    last = _last_school_day(closures, year + 1)
    calendar = Calendar(first or plain.first, last or plain.last, plain.closed)
    calendar = calendar.with_closures((event.first, event.last) for event in closures)
    if not any((end - start).days + 1 >= _SHORTEST_BREAK for start, end in calendar.closures()):
        raise InputError("error.ics_no_breaks", file=file)
    if any(map(calendar.is_open, days_between(date(year, 12, 26), date(year, 12, 31)))):
        notes.add("error.ics_christmas")
    if not (first and last):
        notes.add("error.ics_bounds", first=calendar.first, last=calendar.last)
    return calendar, notes.messages()


def _with_summer_until_return(events: Sequence[Event], year: int) -> Sequence[Event]:
    """Let the summer holiday take in the days after it on which only the teachers are back."""
    summer = _find_summer([event for event in events if not mentions(event.title, "term")], year)
    if summer is None or summer.last.month <= _JULY:
        return events
    first_day = _pupils_first_day(events, nearest_working_day(summer.last + DAY, 1))
    others = [
        event
        for event in events
        if event != summer and not summer.last < event.first <= event.last < first_day
    ]
    return [summer._replace(last=max(summer.last, first_day - DAY)), *others]


def _pupils_first_day(events: Sequence[Event], after_summer: date) -> date:
    """Return the day of the pupils' return, or else the first that is not for the staff alone."""
    soon = [
        event
        for event in events
        if event.days <= _LONGEST_BREAK
        and event.last >= after_summer
        and (event.first - after_summer).days <= _LONGEST_BREAK
    ]
    on_that_day = [event for event in soon if event.first <= after_summer]
    # A title such as "Photo de rentrée" says little, unless something else takes the first day.
    returns = [
        event for event in soon if _opens_school(event) or (on_that_day and _is_return(event))
    ]
    for_pupils = [event for event in returns if mentions(event.title, "for_pupils")]
    if returns:
        return (for_pupils or returns)[0].first
    for event in on_that_day:
        if mentions(event.title, "staff") and not event.is_brief:
            return _pupils_first_day(events, nearest_working_day(event.last + DAY, 1))
    return after_summer


def _find_closures(events: Sequence[Event], notes: Notes) -> Iterator[Event]:
    """Yield the events that close the school, and note those for which that is a guess."""
    return_days = [event.first for event in events if _is_return(event)]
    for event in events:
        if _is_return(event):
            continue
        title = event.title
        is_holiday = mentions(title, "holiday")
        if is_holiday and event.days == 1 and mentions(title, "begins"):
            yield _extend_until_return(event, return_days)
        elif is_holiday or mentions(title, "closed") or _is_staff_return(event):
            yield event
        elif event.is_brief:
            continue
        elif not _may_close(event):
            notes.add_to_list("error.ics_open", "titles", shorten(title))
        else:
            if not mentions(title, "feast") and not _is_summer(event):
                notes.add_to_list("error.ics_closed", "titles", shorten(title or str(event.first)))
            yield event


def _extend_until_return(holiday: Event, return_days: Sequence[date]) -> Event:
    """Lengthen a holiday that is marked only by its first day and the day when school resumes."""
    for day in return_days:
        if 0 < (day - holiday.first).days <= _LONGEST_BREAK:
            return holiday._replace(last=day - DAY)
    return holiday


def _is_return(event: Event) -> bool:
    """Return whether it is the pupils' first day back, or their last before a break.

    That is a school day either way.
    """
    title = event.title
    is_school = mentions(title, "return") and not mentions(title, "closed")
    return event.days == 1 and is_school and not mentions(title, "staff")


def _opens_school(event: Event) -> bool:
    first_word = fold(event.title).partition(" ")[0]
    is_for_staff = mentions(event.title, "staff")
    says_so = _is_return(event) or mentions(event.title, "feast")  # the blessing, in Greece
    return event.days == 1 and says_so and first_word in vocabulary("opening") and not is_for_staff


def _is_staff_return(event: Event) -> bool:
    return mentions(event.title, "staff") and mentions(event.title, "return")


def _may_close(event: Event) -> bool:
    """Return whether it could be a break: not a term, a meeting, or anything else too long."""
    if _is_summer(event) and not mentions(event.title, "term"):
        return True
    is_term = mentions(event.title, "term") and not mentions(event.title, "feast")
    return not (is_term or mentions(event.title, "staff") or event.days > _LONGEST_BREAK)


def _is_summer(event: Event) -> bool:
    says_so = mentions(event.title, "summer") and mentions(event.title, "holiday")
    return _JUNE <= event.first.month <= _AUGUST and (says_so or event.days in _SUMMER_LENGTHS)


def _find_summer(closures: Sequence[Event], year: int) -> Event | None:
    """Return the summer holiday, which the ministry's last year marks only by its first day."""
    summers = [event for event in closures if event.first.year == year and _is_summer(event)]
    return max(summers, key=lambda event: event.days, default=None)


def _first_school_day(closures: Sequence[Event], year: int) -> date | None:
    """Return the weekday after a year's summer holiday, if the file says when that ends."""
    summer = _find_summer(closures, year)
    return (
        nearest_working_day(summer.last + DAY, 1) if summer and summer.last.month > _JULY else None
    )


def _last_school_day(closures: Sequence[Event], year: int) -> date | None:
    """Return the weekday before a year's summer holiday, if the file has that."""
    summer = _find_summer(closures, year)
    return nearest_working_day(summer.first - DAY, -1) if summer else None


def _validate_year(closures: Sequence[Event], year: int, file: str) -> None:
    """Refuse the file of another year, which has no closure in this autumn or this spring."""
    autumn = date(year, 10, 1), date(year, 12, 31)
    spring = date(year + 1, 2, 1), date(year + 1, 5, 31)
    for first, last in (autumn, spring):
        if not any(event.first <= last and first <= event.last for event in closures):
            raise InputError("error.ics_year", file=file, year=f"{year}-{year + 1}")


def _validate_one_zone(closures: Sequence[Event], file: str) -> None:
    """Refuse a file that mixes the holidays of the French zones A, B and C."""
    zone_word = "|".join(vocabulary("zone"))
    pattern = re.compile(rf"\b(?:{zone_word}) ((?:[abc]\b ?(?:et |and )?)+)")
    zones_by_event = []
    for event in closures:
        zone_lists = pattern.findall(fold(f"{event.title} {event.place}"))
        if zones := set(" ".join(zone_lists).split()) & set("abc"):
            zones_by_event.append(zones)
    if zones_by_event and not set.intersection(*zones_by_event):
        all_zones = ", ".join(sorted(set.union(*zones_by_event))).upper()
        raise InputError("error.ics_zones", file=file, zones=all_zones)

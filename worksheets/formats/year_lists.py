"""Write a year as a calendar file and as a spreadsheet."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import icalendar

from worksheets.classroom.grades import find_grade
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.wording import Wording
from worksheets.wording.results import table_text
from worksheets.year.calendar import DAY
from worksheets.year.lesson_text import content_text, kind_text, objective_text, period_text
from worksheets.year.plan import Edition, Plan
from worksheets.year.schedule import Week

_CSV_COLUMNS = (
    "date",
    "week",
    "period",
    "digits",
    "kind",
    "content",
    "codes",
    "tables",
    "objective",
)


class _EarlierEvent(NamedTuple):
    """This is a lesson as calendars may have imported it already."""

    sequence: int
    facts: list[object]


def plan_ics(plan: Plan, weeks: Sequence[Week], words: Wording, earlier: bytes = b"") -> bytes:
    """Write a year's calendar file. `earlier` is one that calendars may have imported already."""
    # Release 1.0 stated no sequence, which calendars take as 0.
    edition = plan.edition or Edition(f"{plan.year}-{plan.seed}", revision=1)
    earlier_events = _read_events(earlier)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//worksheets//year//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", plan.name)
    for week in weeks:
        uid = _event_id(edition, week)
        event = _make_event(uid, plan, week, words)
        event.add("sequence", _sequence_number(event, earlier_events.get(uid), edition))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _event_id(edition: Edition, week: Week) -> str:
    """Return an id that survives edits, so that importing again moves a lesson, not doubles it."""
    lesson = week.lesson
    grade_suffix = f"-{find_grade(lesson.grade).age}" if lesson.grade else ""
    return f"{edition.id}-{lesson.week}{grade_suffix}@worksheets.invalid"


def _make_event(uid: str, plan: Plan, week: Week, words: Wording) -> icalendar.Event:
    lesson = week.lesson
    event = icalendar.Event()
    event.add("uid", uid)
    # Not the time of writing: the same plan gives the same bytes.
    event.add("dtstamp", datetime(plan.year, 8, 1, tzinfo=UTC))
    event.add("dtstart", lesson.day)
    event.add("dtend", lesson.day + DAY)
    event.add("transp", "TRANSPARENT")
    number = words("year.week", n=lesson.week)
    event.add("summary", f"{plan.grade} · {kind_text(words, lesson)} · {number}")
    lines = [period_text(words, lesson)]
    if plan.behaviour.has_objectives:
        lines.append(objective_text(words, lesson))
    lines.append(content_text(words, lesson))
    lines += [table_text(table) for table in week.seated_tables]
    event.add("description", "\n".join(lines))
    return event


def _sequence_number(
    event: icalendar.Event, earlier: _EarlierEvent | None, edition: Edition
) -> int:
    """Return an event's sequence number, which has to rise whenever the event changes."""
    if earlier is None:
        return edition.revision
    if earlier.facts == _event_facts(event):
        return earlier.sequence
    return max(earlier.sequence + 1, edition.revision)


def _read_events(data: bytes) -> dict[str, _EarlierEvent]:
    """Return the events of a calendar file by their ids, or none if it cannot be read."""
    try:
        events = icalendar.Calendar.from_ical(data).walk("VEVENT")
        return {
            str(event["UID"]): _EarlierEvent(int(event.get("SEQUENCE", 0)), _event_facts(event))
            for event in events
        }
    except (ValueError, KeyError, TypeError):
        return {}


def _event_facts(event: icalendar.Component) -> list[object]:
    return [event.decoded("DTSTART"), str(event.get("SUMMARY")), str(event.get("DESCRIPTION"))]


def plan_csv(weeks: Sequence[Week], words: Wording) -> bytes:
    """Write a year as a table with a row for each lesson."""
    headings = [words(f"year.column_{column}") for column in _CSV_COLUMNS]
    return csv_bytes([headings, *(_csv_row(week, words) for week in weeks)])


def _csv_row(week: Week, words: Wording) -> Sequence[object]:
    lesson = week.lesson
    return (
        lesson.day,
        lesson.week,
        lesson.period,
        lesson.digits,
        kind_text(words, lesson),
        content_text(words, lesson),
        " ".join(week.codes),
        " | ".join(map(table_text, week.seated_tables)),
        objective_text(words, lesson),
    )

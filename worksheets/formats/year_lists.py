"""A year as a calendar file and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import icalendar

from worksheets.formats.spreadsheet import csv_bytes
from worksheets.wording import Wording
from worksheets.wording.results import table_text
from worksheets.year.calendar import DAY
from worksheets.year.describe import content_text, kind_text, period_text
from worksheets.year.plan import Plan
from worksheets.year.schedule import Week


def plan_ics(plan: Plan, weeks: Sequence[Week], words: Wording) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//worksheets//year//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", plan.name)
    for week in weeks:
        lesson, event = week.lesson, icalendar.Event()
        # The same id after an edit, so that importing again moves a lesson and does not double it.
        event.add("uid", f"{plan.year}-{plan.seed}-{lesson.week}@worksheets.invalid")
        # Not the time of writing: the same plan gives the same bytes.
        event.add("dtstamp", datetime(plan.year, 8, 1, tzinfo=UTC))
        event.add("dtstart", lesson.day)
        event.add("dtend", lesson.day + DAY)
        event.add("transp", "TRANSPARENT")
        number = words("year.week", n=lesson.week)
        event.add("summary", f"{plan.grade} · {kind_text(words, lesson)} · {number}")
        lines = [period_text(words, lesson), content_text(words, lesson)]
        event.add("description", "\n".join([*lines, *map(table_text, week.seated)]))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def plan_csv(weeks: Sequence[Week], words: Wording) -> bytes:
    return csv_bytes(_rows(weeks, words))


def _rows(weeks: Sequence[Week], words: Wording) -> Iterator[Sequence[object]]:
    columns = ("date", "week", "period", "digits", "kind", "content", "codes", "tables")
    yield [words(f"year.column_{column}") for column in columns]
    for week in weeks:
        lesson = week.lesson
        yield (
            *(lesson.day, lesson.week, lesson.period, lesson.digits),
            *(kind_text(words, lesson), content_text(words, lesson)),
            *(" ".join(week.codes), " | ".join(map(table_text, week.seated))),
        )

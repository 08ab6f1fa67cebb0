"""A year as a calendar file and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import icalendar

from worksheets.classroom.grades import find_grade
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.wording import Wording
from worksheets.wording.results import table_text
from worksheets.year.calendar import DAY
from worksheets.year.describe import content_text, kind_text, objective_text, period_text
from worksheets.year.plan import Plan
from worksheets.year.schedule import Week


def plan_ics(plan: Plan, weeks: Sequence[Week], words: Wording, earlier: bytes = b"") -> bytes:
    """`earlier` is the file that calendars may have imported already."""
    # Release 1.0 stated no sequence, which calendars take as 0.
    name, revision = plan.edition or (f"{plan.year}-{plan.seed}", 1)
    known = _events(earlier)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//worksheets//year//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", plan.name)
    for week in weeks:
        lesson, event = week.lesson, icalendar.Event()
        of_grade = f"-{find_grade(lesson.grade).age}" if lesson.grade else ""
        # The same id after an edit, so that importing again moves a lesson and does not double it.
        event.add("uid", uid := f"{name}-{lesson.week}{of_grade}@worksheets.invalid")
        # Not the time of writing: the same plan gives the same bytes.
        event.add("dtstamp", datetime(plan.year, 8, 1, tzinfo=UTC))
        event.add("dtstart", lesson.day)
        event.add("dtend", lesson.day + DAY)
        event.add("transp", "TRANSPARENT")
        number = words("year.week", n=lesson.week)
        event.add("summary", f"{plan.grade} · {kind_text(words, lesson)} · {number}")
        lines = [period_text(words, lesson), content_text(words, lesson)]
        if plan.behaviour.has_objectives:
            lines.insert(1, objective_text(words, lesson))
        event.add("description", "\n".join([*lines, *map(table_text, week.seated)]))
        sequence, was = known.get(uid, (revision, _facts(event)))
        event.add("sequence", sequence if was == _facts(event) else max(sequence + 1, revision))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _events(data: bytes) -> dict[str, tuple[int, list[object]]]:
    try:
        events = icalendar.Calendar.from_ical(data).walk("VEVENT")
        return {str(e["UID"]): (int(e.get("SEQUENCE", 0)), _facts(e)) for e in events}
    except (ValueError, KeyError, TypeError):
        return {}


def _facts(event: icalendar.Component) -> list[object]:
    return [event.decoded("DTSTART"), *(str(event.get(key)) for key in ("SUMMARY", "DESCRIPTION"))]


def plan_csv(weeks: Sequence[Week], words: Wording) -> bytes:
    return csv_bytes(_rows(weeks, words))


def _rows(weeks: Sequence[Week], words: Wording) -> Iterator[Sequence[object]]:
    columns = (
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
    yield [words(f"year.column_{column}") for column in columns]
    for week in weeks:
        lesson = week.lesson
        yield (
            *(lesson.day, lesson.week, lesson.period, lesson.digits),
            *(kind_text(words, lesson), content_text(words, lesson)),
            *(" ".join(week.codes), " | ".join(map(table_text, week.seated))),
            objective_text(words, lesson),
        )

"""A school year's open days, and the day of each week's lesson."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby

DAY = timedelta(days=1)
WEDNESDAY, SATURDAY = 2, 5

Span = tuple[date, date]  # both days included


def days(first: date, last: date) -> Iterator[date]:
    return (first + offset * DAY for offset in range((last - first).days + 1))


def week_of(day: date) -> tuple[int, int]:
    return day.isocalendar()[:2]


def weekday_from(day: date, direction: int, closed: Iterable[date] = ()) -> date:
    """The day itself, or the nearest working day after it (1) or before it (-1)."""
    while day.weekday() >= SATURDAY or day in closed:
        day += direction * DAY
    return day


@dataclass(frozen=True)
class Calendar:
    first: date  # the first and last days that may hold a lesson
    last: date
    closed: frozenset[date]

    def closing(self, spans: Iterable[Span]) -> "Calendar":
        clipped = (days(max(start, self.first), min(end, self.last)) for start, end in spans)
        return replace(self, closed=self.closed.union(*clipped))

    def is_open(self, day: date) -> bool:
        return (
            self.first <= day <= self.last and day.weekday() < SATURDAY and day not in self.closed
        )

    def closures(self) -> list[Span]:
        """The runs of closed weekdays; a weekend does not break a run."""
        weekdays = (day for day in days(self.first, self.last) if day.weekday() < SATURDAY)
        runs = (list(run) for is_open, run in groupby(weekdays, self.is_open) if not is_open)
        return [(run[0], run[-1]) for run in runs]

    def holidays(self) -> list[Span]:
        """The closures of more than a week."""
        return [(start, end) for start, end in self.closures() if (end - start).days >= 7]

    def lesson_days(self, weekday: int, free_wednesday: bool) -> list[date]:
        """A day in each week: the chosen one, or else the nearest open one, later if two are."""
        usable = (
            day
            for day in days(self.first, self.last)
            if self.is_open(day) and not (free_wednesday and day.weekday() == WEDNESDAY != weekday)
        )
        return [
            min(week, key=lambda day: (abs(day.weekday() - weekday), -day.weekday()))
            for _, week in groupby(usable, key=week_of)
        ]

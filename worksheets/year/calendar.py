"""Find a school year's open days, and the day of each week's lesson."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby

DAY = timedelta(days=1)
WEDNESDAY = 2
SATURDAY = 5
AUGUST = 8  # the month in which one school year gives way to the next

Span = tuple[date, date]  # both days included


def days_between(first: date, last: date) -> Iterator[date]:
    """Yield the days from `first` to `last`, both included."""
    return (first + offset * DAY for offset in range((last - first).days + 1))


def calendar_year(month: int, school_year: int) -> int:
    """Return the year in which a month of a school year falls."""
    return school_year + 1 if month < AUGUST else school_year


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def week_of(day: date) -> tuple[int, int]:
    """Return the ISO year and week of a day, which sort in the order of time."""
    year, week, _ = day.isocalendar()
    return year, week


def nearest_working_day(day: date, direction: int, closed: Iterable[date] = ()) -> date:
    """Return the day itself, or the nearest working day after it (1) or before it (-1)."""
    while day.weekday() >= SATURDAY or day in closed:
        day += direction * DAY
    return day


@dataclass(frozen=True)
class Calendar:
    """A calendar says on which days of a year the school is open."""

    first: date  # the first and last days that may hold a lesson
    last: date
    closed: frozenset[date]

    def with_closures(self, spans: Iterable[Span]) -> "Calendar":
        """Return the calendar with more days closed."""
        clipped = (
            days_between(max(start, self.first), min(end, self.last)) for start, end in spans
        )
        return replace(self, closed=self.closed.union(*clipped))

    def is_open(self, day: date) -> bool:
        return (
            self.first <= day <= self.last and day.weekday() < SATURDAY and day not in self.closed
        )

    def closures(self) -> list[Span]:
        """Return the runs of closed weekdays. A weekend does not break a run."""
        weekdays = (day for day in days_between(self.first, self.last) if day.weekday() < SATURDAY)
        runs = (list(run) for is_open, run in groupby(weekdays, self.is_open) if not is_open)
        return [(run[0], run[-1]) for run in runs]

    def holidays(self) -> list[Span]:
        """Return the closures of more than a week."""
        return [(start, end) for start, end in self.closures() if (end - start).days >= 7]

    def lesson_days(self, weekday: int, free_wednesday: bool) -> list[date]:
        """Return a day in each week: the chosen one, or the nearest open one, the later of two.

        A free Wednesday is used only if it is the chosen day.
        """
        usable = [day for day in days_between(self.first, self.last) if self.is_open(day)]
        if free_wednesday and weekday != WEDNESDAY:
            usable = [day for day in usable if day.weekday() != WEDNESDAY]
        return [
            min(week, key=lambda day: (abs(day.weekday() - weekday), -day.weekday()))
            for _, week in groupby(usable, key=week_of)
        ]

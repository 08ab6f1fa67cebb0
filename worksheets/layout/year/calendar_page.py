"""The calendar shows a year on one page, as French and Greek staff rooms pin it up."""

from calendar import monthrange
from datetime import date
from itertools import groupby

from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.figures import Grid
from worksheets.layout.frame import draw_legend, make_frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.year.lesson_text import period_text
from worksheets.year.plan import Lesson, LessonKind, Plan

_SIGNS = {"practice": "□", "game": "●", "check": "✓", "diagnostic": "?"}
_LONGEST_MONTH = 31
_MOST_PERIODS_LISTED = 9


def make_calendar_page(style: Style, plan: Plan, title: str) -> Page:
    """Draw a column for each month, with a line for each day."""
    words = style.words
    frame = make_frame(style, title, plan.school_year)
    drawing = frame.drawing
    legend = words("year.legend_large" if style.large else "year.legend")
    legend += f" {words('year.legend_struck')}"
    if style.large and any(lesson.is_diagnostic for lesson in plan.lessons):
        legend = f"{_SIGNS['diagnostic']} {words('year.diagnostic').lower()}    {legend}"
    body = draw_legend(frame, style, legend)
    if not style.large:
        top = drawing.paragraph(style.small, 0, body.y, body.width, _periods_text(style, plan))
        body = body._replace(y=top + 1, height=body.bottom - top - 1)

    lessons_by_day = {lesson.day: lesson for lesson in plan.lessons}
    first_day = min(plan.calendar.first, *lessons_by_day)
    last_day = max(plan.calendar.last, *lessons_by_day)
    months = _months_between(first_day, last_day)
    head_height = style.body.line_height + 2
    grid = Grid(
        x=0,
        y=body.y + head_height,
        cell_width=body.width / len(months),
        cell_height=(body.height - head_height - 1) / _LONGEST_MONTH,
        rows=_LONGEST_MONTH,
        columns=len(months),
    )
    for column, (year, month) in enumerate(months):
        first_cell = grid.cell(0, column)
        label = first_cell._replace(y=body.y, height=head_height)
        drawing.squeeze(style.bold, label, words(f"year.months.{month - 1}"), "centre")
        _, day_count = monthrange(year, month)
        for row in range(day_count):
            day = date(year, month, row + 1)
            _draw_day(drawing, style, grid.cell(row, column), day, plan, lessons_by_day.get(day))
        drawing.rectangle(first_cell._replace(height=day_count * grid.cell_height), weight=1)
    return Page(frame.make_page(style, names={}), bookmarks=((0, words("year.title")),))


def _months_between(first: date, last: date) -> list[tuple[int, int]]:
    """Return the year and the month of every month from that of `first` to that of `last`."""
    return [
        (year, month)
        for year in range(first.year, last.year + 1)
        for month in range(1, 13)
        if (first.year, first.month) <= (year, month) <= (last.year, last.month)
    ]


def _periods_text(style: Style, plan: Plan) -> str:
    """Return the weeks and the name of each period, as a text that wraps only between periods."""
    words = style.words
    periods = []
    for _, group in groupby(plan.lessons, lambda lesson: lesson.period):
        lessons = list(group)
        first_week = words("year.week_short", n=lessons[0].week)
        last_week = words("year.week_short", n=lessons[-1].week)
        text = f"{first_week}–{last_week}  {period_text(words, lessons[0])}"
        periods.append(text.replace(" ", "\u00a0"))
    return "        ".join(periods[:_MOST_PERIODS_LISTED])


def _draw_day(
    drawing: Drawing, style: Style, cell: Box, day: date, plan: Plan, lesson: Lesson | None
) -> None:
    """Draw a day with its lesson, if it has one. A day off is shaded and struck through."""
    words = style.words
    plain = style.small.at_size(7.5)
    bold = style.bold.at_size(8)
    is_day_off = lesson is None and not plan.is_school_day(day)
    if is_day_off:
        drawing.shade_under([cell], style.shade)
    elif lesson and lesson.kind == LessonKind.ASSESSMENT:
        drawing.shade_under([cell], style.accent)
        plain = plain._replace(ink=WHITE)
        bold = bold._replace(ink=WHITE)
    drawing.line(cell.x, cell.bottom, cell.right, cell.bottom, weight=0.4)

    initial = "" if style.large else words(f"year.weekdays_short.{day.weekday()}")
    label = f"{day.day} {initial}".strip()
    room = cell.inset(0.8, 0.3)
    first_line = room._replace(height=room.height / 2) if lesson and not style.large else room
    drawing.text(plain, first_line.x, first_line.middle, label)
    if is_day_off:  # a photocopier loses the grey
        drawing.line(room.x + plain.width(label) + 1, cell.middle, room.right, cell.middle)
    if lesson is None:
        return

    drawing.rectangle(cell, weight=0.9)
    if style.large:
        drawing.text(bold, room.right, room.middle, _SIGNS[lesson.kind_name], "right")
    else:
        right_half = first_line._replace(x=first_line.centre, width=first_line.width / 2)
        drawing.squeeze(bold, right_half, words("year.week_short", n=lesson.week), "right")
        second_line = first_line._replace(y=first_line.bottom)
        drawing.squeeze(bold, second_line, words(f"year.{lesson.kind_name}"), "centre")

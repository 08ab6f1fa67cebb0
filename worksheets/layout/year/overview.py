"""`plan.pdf`: the year on one page, what each lesson holds, the rota, and a grid for the checks."""

from calendar import monthrange
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from worksheets.classroom.pupil_group import Classmate
from worksheets.games.table import GameTable
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import footer_legend, frame, joined, printable, shown_name, shown_table
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.wording.results import table_text
from worksheets.year.describe import content_text, kind_text, objective_text, period_text
from worksheets.year.plan import Lesson, LessonKind, Plan

_SIGNS = {LessonKind.PRACTICE: "□", LessonKind.GAME: "●", LessonKind.ASSESSMENT: "✓"}
_BLANK_LINES = 25  # in the grid of a class that has no list


def plan_pages(
    style: Style,
    plan: Plan,
    games: Sequence[tuple[Lesson, Sequence[GameTable]]],
    pupils: Sequence[Classmate],
) -> Iterator[Page]:
    words = style.words
    title = f"{words('year.title')} · {plan.grade}"
    yield _calendar_page(style, plan, title)
    yield from teacher_pages(style, title, words("year.lessons"), _lesson_blocks(style, plan))
    if any(tables for _, tables in games):
        hint = words("year.rota_hint")
        yield from teacher_pages(style, title, words("year.rota"), _rota_blocks(style, games), hint)
    checks = [lesson for lesson in plan.lessons if lesson.kind == LessonKind.ASSESSMENT]
    for grade in dict.fromkeys(check.grade for check in checks):
        own = [check for check in checks if check.grade == grade]
        names = [shown_name(words, pupil) for pupil in plan.following(own[0]) if pupil in pupils]
        blocks = _check_blocks(style, own, names or [""] * _BLANK_LINES)
        subtitle = joined(words("year.checks"), grade)
        yield from teacher_pages(style, title, subtitle, blocks, words("year.secure"))


def _calendar_page(style: Style, plan: Plan, title: str) -> Page:
    """A column a month and a line a day, as French and Greek staff rooms pin up."""
    words = style.words
    blank = frame(style, title, plan.school_year)
    drawing = blank.drawing
    legend = words("year.legend_large" if style.large else "year.legend")
    body = footer_legend(blank, style, f"{legend} {words('year.legend_struck')}")
    if not style.large:
        top = drawing.paragraph(style.small, 0, body.y, body.width, _periods_text(style, plan))
        body = body._replace(y=top + 1, height=body.bottom - top - 1)
    lessons = {lesson.day: lesson for lesson in plan.lessons}
    first, last = min(plan.calendar.first, *lessons), max(plan.calendar.last, *lessons)
    months = range(12 * first.year + first.month - 1, 12 * last.year + last.month)
    head = style.body.line + 2
    grid = Grid(
        0, body.y + head, body.width / len(months), (body.height - head - 1) / 31, 31, len(months)
    )
    for column, serial in enumerate(months):
        year, month = serial // 12, serial % 12 + 1
        label = grid.cell(0, column)._replace(y=body.y, height=head)
        drawing.name(style.bold, label, words(f"year.months.{month - 1}"), "centre")
        length = monthrange(year, month)[1]
        for row in range(length):
            day = date(year, month, row + 1)
            _day(drawing, style, grid.cell(row, column), day, plan, lessons.get(day))
        drawing.rectangle(grid.cell(0, column)._replace(height=length * grid.height), 1)
    return Page(blank.filled(style, {}), ((0, words("year.title")),))


def _periods_text(style: Style, plan: Plan) -> str:
    words, spans = style.words, []
    for _, group in groupby(plan.lessons, lambda lesson: lesson.period):
        own = list(group)
        weeks = "–".join(words("year.week_short", n=end.week) for end in (own[0], own[-1]))
        spans.append(f"{weeks}  {period_text(words, own[0])}".replace(" ", "\u00a0"))
    return "        ".join(spans[:9])


def _day(
    drawing: Drawing, style: Style, cell: Box, day: date, plan: Plan, lesson: Lesson | None
) -> None:
    words = style.words
    is_assessment = lesson is not None and lesson.kind == LessonKind.ASSESSMENT
    if is_assessment or not (lesson or plan.is_school_day(day)):
        drawing.shade_under([cell], style.accent if is_assessment else style.shade)
    drawing.line(cell.x, cell.bottom, cell.right, cell.bottom, 0.4)
    plain, strong = style.small.sized(7.5), style.bold.sized(8)
    if is_assessment:
        plain, strong = plain._replace(ink=WHITE), strong._replace(ink=WHITE)
    initial = "" if style.large else words(f"year.weekdays_short.{day.weekday()}")
    room = cell.inset(0.8, 0.3)
    upper = room._replace(height=room.height / 2) if lesson and not style.large else room
    drawing.text(plain, upper.x, upper.middle, label := f"{day.day} {initial}".strip())
    if not lesson:
        if not plan.is_school_day(day):  # a photocopier loses the grey
            drawing.line(room.x + plain.width(label) + 1, cell.middle, room.right, cell.middle)
        return
    drawing.rectangle(cell, 0.9)
    if style.large:
        drawing.text(strong, room.right, room.middle, _SIGNS[lesson.kind], "right")
    else:
        right = upper._replace(x=upper.centre, width=upper.width / 2)
        drawing.name(strong, right, words("year.week_short", n=lesson.week), "right")
        drawing.name(strong, upper._replace(y=upper.bottom), words(f"year.{lesson.kind}"), "centre")


def _lesson_blocks(style: Style, plan: Plan) -> Iterator[Block]:
    words = style.words
    headings = [
        words(key)
        for key in ("year.column_week", "play.date", "year.column_kind", "year.column_content")
    ]
    for _, group in groupby(plan.lessons, lambda lesson: lesson.period):
        lessons = list(group)
        yield heading_block(style, period_text(words, lessons[0]))
        aims = [f"{objective_text(words, n)}\n" * plan.behaviour.has_objectives for n in lessons]
        rows = (
            (str(n.week), words.day(n.day), kind_text(words, n), aim + content_text(words, n))
            for n, aim in zip(lessons, aims, strict=True)
        )
        shares = (3, 3.2, 3.2, 9) if style.large else (1.9, 2.2, 2.6, 12.9)
        yield from table_blocks(style, headings, shares, rows, style.small)


def _rota_blocks(
    style: Style, games: Sequence[tuple[Lesson, Sequence[GameTable]]]
) -> Iterator[Block]:
    words = style.words
    across = 1 if style.large else 3
    width = style.width / across
    for lesson, tables in games:
        title = f"{words('year.week', n=lesson.week)} · {words.day(lesson.day)}"
        yield heading_block(style, title, "" if style.large else content_text(words, lesson))
        for start in range(0, len(tables), across):
            row = style.block()
            for column, table in enumerate(tables[start : start + across]):
                text = table_text(shown_table(words, table)._replace(label=printable(table.label)))
                bottom = row.paragraph(style.small, column * width, 0, width - 2, text)
                row.height = max(row.height, bottom)
            yield Block(row, 0.4, keep=start + across < len(tables) <= 20)


def _check_blocks(style: Style, checks: list[Lesson], names: Sequence[str]) -> Iterator[Block]:
    """A line a pupil and a square an exercise; as many checks side by side as have room."""
    most = 15 if style.large else 25
    while checks:
        shown = [checks.pop(0)]
        while checks and sum(len(c.topics) for c in (*shown, checks[0])) <= most:
            shown.append(checks.pop(0))
        yield from _check_grid(style, shown, names)
        for check in shown:
            kinds = (style.words(f"exercises.{topic.type}.name") for topic in check.topics)
            listed = ", ".join(f"{number}\u00a0{name}" for number, name in enumerate(kinds, 1))
            label = style.words("year.period", n=check.period)
            yield text_block(
                style, style.small, style.words("key.labelled", label=label, text=listed), 1
            )


def _check_grid(style: Style, checks: Sequence[Lesson], names: Sequence[str]) -> Iterator[Block]:
    left = 0.23 * style.width
    side = (style.width - left) / sum(len(check.topics) for check in checks)
    height = style.body.line + 1.3
    head = Drawing(style.width, 2 * style.small.line + 1)
    line = Drawing(style.width, height, shared=True)
    line.rectangle(Box(0, 0, left, height))
    x = left
    for check in checks:
        count = len(check.topics)
        head.rectangle(box := Box(x, 0, count * side, head.height), 1, style.shade)
        label = style.words("year.period", n=check.period)
        head.name(style.small_bold, box._replace(height=head.height / 2), label, "centre")
        for index in range(count):
            head.text(
                style.small, x + (index + 0.5) * side, 0.75 * head.height, str(index + 1), "centre"
            )
        figures.ruled(line, Grid(x, 0, side, height, 1, count), 0.5)
        line.line(x, 0, x, height, 1.2)
        x = box.right
    yield Block(head, 2 * style.gap, keep=True)
    for name in names:
        row = style.block(height)
        row.place(line)
        row.name(style.small, Box(1, 0, left - 2, height), name)
        yield Block(row, head=head)

"""`plan.pdf` shows the calendar, what each lesson holds, the rota, and a grid for assessments."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from worksheets.classroom.pupil_group import Classmate
from worksheets.games.table import GameTable
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import display_name, join_labels, name_or_blank, with_display_names
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.layout.year.calendar_page import make_calendar_page
from worksheets.wording import Wording
from worksheets.wording.results import table_text
from worksheets.year.lesson_text import (
    content_text,
    kind_text,
    named_skills,
    objective_text,
    period_text,
)
from worksheets.year.plan import Lesson, LessonKind, Plan

_BLANK_LINES = 25  # in the grid of a class that has no list
_MOST_TABLES_KEPT_TOGETHER = 20  # of one lesson, on one page of the rota


def plan_pages(
    style: Style,
    plan: Plan,
    games: Sequence[tuple[Lesson, Sequence[GameTable]]],
    pupils: Sequence[Classmate],
) -> Iterator[Page]:
    """Yield the pages of `plan.pdf`. Only these `pupils` get a line in the grids of assessments."""
    words = style.words
    title = f"{words('year.title')} · {plan.grade}"
    yield make_calendar_page(style, plan, title)
    yield from teacher_pages(style, title, words("year.lessons"), _lesson_blocks(style, plan))
    if any(tables for _, tables in games):
        blocks = _rota_blocks(style, games)
        yield from teacher_pages(style, title, words("year.rota"), blocks, words("year.rota_hint"))
    all_assessments = [lesson for lesson in plan.lessons if lesson.kind == LessonKind.ASSESSMENT]
    for grade in dict.fromkeys(lesson.grade for lesson in all_assessments):
        assessments = [lesson for lesson in all_assessments if lesson.grade == grade]
        grade_pupils = plan.pupils_of_grade(assessments[0])
        names = [display_name(words, pupil) for pupil in grade_pupils if pupil in pupils]
        blocks = _assessment_blocks(style, assessments, names or [""] * _BLANK_LINES)
        subtitle = join_labels(words("year.checks"), grade)
        yield from teacher_pages(style, title, subtitle, blocks, words("year.secure"))


def _lesson_blocks(style: Style, plan: Plan) -> Iterator[Block]:
    """Yield a table of lessons for each period."""
    words = style.words
    phrases = ("year.column_week", "play.date", "year.column_kind", "year.column_content")
    headings = [words(phrase) for phrase in phrases]
    shares = (3, 3.2, 3.2, 9) if style.large else (1.9, 2.2, 2.6, 12.9)
    for _, group in groupby(plan.lessons, lambda lesson: lesson.period):
        lessons = list(group)
        yield heading_block(style, period_text(words, lessons[0]))
        rows = (_lesson_row(words, plan, lesson) for lesson in lessons)
        yield from table_blocks(style, headings, shares, rows, style.small)


def _lesson_row(words: Wording, plan: Plan, lesson: Lesson) -> list[str]:
    content = content_text(words, lesson)
    if plan.behaviour.has_objectives:
        content = f"{objective_text(words, lesson)}\n{content}"
    return [str(lesson.week), words.day(lesson.day), kind_text(words, lesson), content]


def _rota_blocks(
    style: Style, games: Sequence[tuple[Lesson, Sequence[GameTable]]]
) -> Iterator[Block]:
    """Yield who sits at which table in each game."""
    words = style.words
    columns = 1 if style.large else 3
    width = style.width / columns
    for lesson, tables in games:
        title = f"{words('year.week', n=lesson.week)} · {words.day(lesson.day)}"
        yield heading_block(style, title, aside="" if style.large else content_text(words, lesson))
        keep_together = len(tables) <= _MOST_TABLES_KEPT_TOGETHER
        for start in range(0, len(tables), columns):
            row = style.block()
            for column, table in enumerate(tables[start : start + columns]):
                label = name_or_blank(table.label)
                text = table_text(with_display_names(words, table)._replace(label=label))
                bottom = row.paragraph(style.small, column * width, 0, width - 2, text)
                row.height = max(row.height, bottom)
            is_last_row = start + columns >= len(tables)
            yield Block(row, gap=0.4, keep_with_next=keep_together and not is_last_row)


def _assessment_blocks(
    style: Style, assessments: Sequence[Lesson], names: Sequence[str]
) -> Iterator[Block]:
    """Yield grids of as many assessments as fit side by side, each with its skills' names."""
    words = style.words
    for group in _group_assessments(assessments, most_skills=15 if style.large else 25):
        yield from _assessment_grid(style, group, names)
        for assessment in group:
            skills = [words(f"skills.{skill}.name") for skill in named_skills(assessment)]
            legend = ", ".join(f"{number}\u00a0{name}" for number, name in enumerate(skills, 1))
            label = join_labels(
                words("year.period", n=assessment.period), words("year.week", n=assessment.week)
            )
            text = words("key.labelled", label=label, text=legend)
            yield text_block(style, style.small, text, gap=1)


def _group_assessments(assessments: Sequence[Lesson], most_skills: int) -> list[list[Lesson]]:
    groups: list[list[Lesson]] = []
    for assessment in assessments:
        if groups and _count_skills([*groups[-1], assessment]) <= most_skills:
            groups[-1].append(assessment)
        else:
            groups.append([assessment])
    return groups


def _count_skills(assessments: Sequence[Lesson]) -> int:
    return sum(len(named_skills(assessment)) for assessment in assessments)


def _assessment_grid(
    style: Style, assessments: Sequence[Lesson], names: Sequence[str]
) -> Iterator[Block]:
    """Yield a line for each pupil, with a square for each skill."""
    left = 0.23 * style.width
    width = (style.width - left) / _count_skills(assessments)
    height = style.body.line_height + 1.3
    head = Drawing(style.width, 2 * style.small.line_height + 1)
    empty_row = Drawing(style.width, height, shared=True)
    empty_row.rectangle(Box(0, 0, left, height))
    x = left
    for assessment in assessments:
        count = len(named_skills(assessment))
        box = Box(x, 0, count * width, head.height)
        head.rectangle(box, weight=1, fill=style.shade)
        label = style.words("year.week", n=assessment.week)  # a period may have two
        head.squeeze(style.small_bold, box._replace(height=head.height / 2), label, "centre")
        for index in range(count):
            centre = x + (index + 0.5) * width
            head.text(style.small, centre, 0.75 * head.height, str(index + 1), "centre")
        figures.draw_grid(empty_row, Grid(x, 0, width, height, rows=1, columns=count), outline=0.5)
        empty_row.line(x, 0, x, height, weight=1.2)
        x = box.right
    yield Block(head, gap=2 * style.gap, keep_with_next=True)
    for name in names:
        row = style.block(height)
        row.place(empty_row)
        row.squeeze(style.small, Box(1, 0, left - 2, height), name)
        yield Block(row, head=head)

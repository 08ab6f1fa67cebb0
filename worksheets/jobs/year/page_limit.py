"""A year that would pass the page limit is refused here, before any time is spent on it."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.basics import limits
from worksheets.classroom.records import PupilRecord
from worksheets.jobs.year.lesson_weeks import weeks_to_print
from worksheets.layout.style import Style
from worksheets.layout.year.weeks import WeekPages
from worksheets.year.plan import Plan

_SAMPLE_SIZE = 6  # pupils: whole tables in any game, and as many of version A as of B
_MOST_PAGES_A_SHEET = 6  # for one of default length, in large print
_ITEMS_AN_EXTRA_PAGE = 8
_TABLES_A_PAGE = 35  # of a seating list


def validate_size(plan: Plan, style: Style) -> None:
    """Refuse a year that has too many pages. A sample is drawn only if quick bounds leave doubt."""
    class_sizes = [len(plan.participants(lesson)) for lesson in plan.lessons_to_print]
    sheet_count = sum(class_sizes)
    limits.validate_page_count(sheet_count * _sides_a_sheet(plan) // plan.printing.per_page)
    most_items = max(
        (sum(topic.items or 0 for topic in lesson.topics) for lesson in plan.lessons_to_print),
        default=0,
    )
    most_pages = sheet_count * (_MOST_PAGES_A_SHEET + most_items // _ITEMS_AN_EXTRA_PAGE)
    if most_pages > limits.PAGES:
        _validate_by_sample(plan, style, class_sizes)


def _validate_by_sample(plan: Plan, style: Style, class_sizes: Sequence[int]) -> None:
    """Judge a large class by drawing the year for a few of its pupils."""
    sample = tuple(
        PupilRecord(member.pupil._replace(group=None)) for member in plan.members[:_SAMPLE_SIZE]
    )
    pages = WeekPages(style, plan.pairs)
    sample_weeks = weeks_to_print(replace(plan, members=sample, apart=()), style.words)
    pupil_pages = 0.0
    key_pages = 0.0
    for week, class_size in zip(sample_weeks, class_sizes, strict=True):
        scale = class_size / len(sample)
        sample_key_pages = len(pages.key_pages(week))
        if week.lesson.game:
            table_count = len(week.tables) * scale
            seating_pages = table_count / _TABLES_A_PAGE if plan.named else 0
            pupil_pages += class_size * _sides_a_sheet(plan) + 1 + seating_pages
            key_pages += max(0, sample_key_pages - 1) * scale
        else:
            pupil_pages += len(pages.class_pages(week)) * class_size / len(week.copies)
            has_key_per_pupil = week.versions is week.copies
            key_pages += sample_key_pages * scale if has_key_per_pupil else sample_key_pages
        limits.validate_page_count(int(max(pupil_pages / plan.printing.per_page, key_pages)))


def _sides_a_sheet(plan: Plan) -> int:
    return 2 if plan.printing.duplex else 1

"""Refusing a year that would pass the page limit, before any time is spent on it."""

from dataclasses import replace

from worksheets.basics import limits
from worksheets.layout.style import Style
from worksheets.layout.year.weeks import WeekPages
from worksheets.year.plan import Member, Plan
from worksheets.year.schedule import weeks_of

_SAMPLE = 6  # pupils: whole tables in any game, and as many of version A as of B
_MOST_PAGES_A_SHEET = 6  # for one of default length, in large print
_TABLES_A_PAGE = 35  # of a seating list


def validate_size(plan: Plan, style: Style) -> None:
    """A large class is judged by drawing the year for a few of its pupils."""
    sizes = [len(plan.taking(lesson)) for lesson in plan.to_print]
    limits.within_page_limit(sum(sizes) * (1 + plan.printing.duplex) // plan.printing.per_page)
    items = max((sum(t.items or 0 for t in lesson.topics) for lesson in plan.to_print), default=0)
    if sum(sizes) * (_MOST_PAGES_A_SHEET + items // 8) <= limits.PAGES:
        return
    few = tuple(Member(member.pupil._replace(group=None)) for member in plan.members[:_SAMPLE])
    pages = WeekPages(style, plan.pairs)
    sheets = keys = 0.0
    for week, size in zip(weeks_of(replace(plan, members=few, apart=())), sizes, strict=True):
        share, key = size / len(few), len(pages.for_teacher(week))
        if week.lesson.game:
            tables = len(week.tables) * share
            sheets += size * (1 + plan.printing.duplex) + 1 + plan.named * tables / _TABLES_A_PAGE
            keys += max(0, key - 1) * share
        else:
            sheets += len(pages.for_pupils(week)) * size / len(week.copies)
            keys += key * (share if week.versions is week.copies else 1)
        limits.within_page_limit(int(max(sheets / plan.printing.per_page, keys)))

"""A plan's weeks are made ready for paper here, where a duel gets the rounds that fit a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from worksheets.jobs.games.duel import fit_rounds
from worksheets.layout.style import Style
from worksheets.layout.year.games import duel_style
from worksheets.wording import Wording
from worksheets.year.plan import Plan
from worksheets.year.schedule import Week, make_single_week, make_weeks


def weeks_to_print(plan: Plan, words: Wording) -> list[Week]:
    return _fit_duels(plan, make_weeks(plan), words)


def week_to_print(plan: Plan, number: int, absent: Sequence[str], words: Wording) -> list[Week]:
    """Return one week's lessons as the year prints them, but for the pupils who are away."""
    return _fit_duels(plan, make_single_week(plan, number, absent), words)


def _fit_duels(plan: Plan, weeks: Iterable[Week], words: Wording) -> list[Week]:
    style = duel_style(Style(words, plan.printing))
    return [
        replace(week, tables=fit_rounds(style, week.tables)) if week.duels else week
        for week in weeks
    ]

"""A plan's weeks are made ready for paper here, where a duel gets the rounds that fit a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from worksheets.basics.codes import Unpacker
from worksheets.basics.errors import InputError
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rounds import DuelRounds
from worksheets.jobs.games.duel import fit_rounds
from worksheets.layout.style import Style
from worksheets.layout.year.games import duel_style
from worksheets.marking.handouts import Handout
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, Plan
from worksheets.year.schedule import Week, make_single_week, make_weeks


def weeks_to_print(plan: Plan, words: Wording) -> list[Week]:
    return _fit_duels(plan, make_weeks(plan), words)


def week_to_print(plan: Plan, number: int, absent: Sequence[str], words: Wording) -> list[Week]:
    """Return one week's lessons as the year prints them, but for the pupils who are away."""
    return _fit_duels(plan, make_single_week(plan, number, absent), words)


def duel_code(plan: Plan, lesson: Lesson, handouts: Sequence[Handout]) -> str | None:
    """Return the code that has all the calls of a duel, as it was handed out or else will be."""
    if not isinstance(lesson.game, DuelGame):
        return None
    codes = {seat.code for handout in handouts for seat in handout.seats if seat.code}
    if codes:
        return max(codes, key=lambda code: DuelRounds.from_code(Unpacker(code)).game.length)
    # The calls do not depend on who sits where, so the masters will do.
    unseated = replace(plan, lessons=(lesson,), members=(), apart=(), start=None)
    words = Wording(plan.language).for_country(plan.grades[0].country)
    try:
        (week,) = weeks_to_print(unseated, words)
    except InputError:  # its ships fit no page, which printing it will say
        return None
    return next(iter(week.duels))


def _fit_duels(plan: Plan, weeks: Iterable[Week], words: Wording) -> list[Week]:
    style = duel_style(Style(words, plan.printing))
    return [
        replace(week, tables=fit_rounds(style, week.tables)) if week.duels else week
        for week in weeks
    ]

"""Choose a sheet for a grade and a period, when there is no plan to say what came before."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.basics.dice import Dice
from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.year.curriculum import Novelty, Period, periods_of, usable_types
from worksheets.year.plan import Topic
from worksheets.year.topic_scheduler import EXERCISES


def typical_topics(grade: Grade, number: int, dice: Dice) -> tuple[list[Topic], int]:
    """Return topics that suit any day of a period, and how many of them need a box to remember.

    One may be new in the period. The others are from earlier periods, or from the grade before.
    """
    *earlier_periods, period = periods_of(grade)[:number]
    earlier = [novelty for other in earlier_periods for novelty in other.new]
    known = [novelty.skill for novelty in earlier or period.new[: EXERCISES + 1]]
    opening = _opening(period, known, dice) if earlier else _longer(period)
    decimals = max((novelty.decimals for novelty in (*earlier, *opening)), default=0)
    period = replace(period, decimals=decimals)

    topics: dict[str, Topic] = {}
    for novelty in opening:
        numbers = period.numbers_for(novelty.skill)
        name = usable_types(novelty.skill, numbers, played=(), known=known)[0]
        topics[name] = Topic(name, step=1, numbers=numbers)
    taken = [Skill.COORDINATES, *(novelty.skill for novelty in opening)]
    others = [skill for skill in dice.shuffled(dict.fromkeys(known)) if skill not in taken]
    chosen = others[: EXERCISES - len(opening)]
    step = min(2, period.step) if earlier else 1
    for skill in sorted(chosen, key=list(Skill).index):
        numbers = period.numbers_for(skill)
        names = [
            name
            for name in usable_types(skill, numbers, played=(), known=known)
            if name not in topics and not load_exercise_type(name).is_heard
        ]
        if names:
            name = dice.pick(names)
            topics[name] = Topic(name, step, numbers=numbers)
    return list(topics.values()), len(opening)


def _longer(period: Period) -> list[Novelty]:
    return [novelty for novelty in period.new if novelty.is_longer]


def _opening(period: Period, known: Sequence[Skill], dice: Dice) -> list[Novelty]:
    """Return the period's longer numbers, or else one of its early novelties that can come now."""
    early = period.new[: len(period.new) // 2]
    ready = [
        novelty
        for novelty in early
        if novelty.skill != Skill.COORDINATES and all(need in known for need in novelty.skill.needs)
    ]
    return _longer(period) or dice.shuffled(ready)[:1]

"""Turning the grades' periods and a list of days into lessons."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import count, cycle, pairwise
from math import ceil

from worksheets.basics.errors import InputError
from worksheets.classroom.grades import Grade
from worksheets.games.catalogue import GAMES
from worksheets.games.game import Game
from worksheets.year.calendar import DAY, Calendar
from worksheets.year.curriculum import STARTS, Period, periods_of
from worksheets.year.plan import Lesson, LessonKind
from worksheets.year.topic_scheduler import TopicScheduler

_SHORTEST_PERIOD = 3  # lessons
_MOST_RUNNING = 3  # times that one game comes
_AFTER_THE_LAST_ASSESSMENT = 14 * DAY

# Gives a lesson's topics their counts. It may drop all but so many of them.
Fill = Callable[[Lesson, int], Lesson]


def lessons_for(
    grades: Sequence[Grade], year: int, official: Calendar, days: Sequence[date], fill: Fill
) -> list[Lesson]:
    """A week has a sheet for each grade, or one game for all."""
    curricula = [periods_of(grade) for grade in grades]
    learners, weeks = list(map(TopicScheduler, grades)), count(1)
    totals = [sum(len(period.new) for period in own) for own in curricula]
    played: list[str] = []
    lessons = []
    for index, own in enumerate(_periods(grades[0], year, official, days)):
        periods, to_come = (
            [curriculum[index] for curriculum in curricula],
            len(curricula[0]) - index,
        )
        check = len(own) - 1
        if to_come == 1:
            check = max(1, bisect_right(own, official.last - _AFTER_THE_LAST_ASSESSMENT) - 1)
        kinds, names = _kinds(len(own), check, periods), cycle(periods[0].games)
        for learner, period in zip(learners, periods, strict=True):
            learner.begin(period)
        for at, (day, kind) in enumerate(zip(own, kinds, strict=True)):
            blank = Lesson(next(weeks), day, index + 1, kind, *periods[0].numbers[:2])
            if kind == LessonKind.GAME:
                game, *others = _games(next(names), periods, played)
                lessons.append(replace(blank, game=game, older_games=tuple(others)))
                continue
            for grade, learner, period, total in zip(
                grades, learners, periods, totals, strict=True
            ):
                if kind == LessonKind.ASSESSMENT:
                    topics = learner.assessment(to_come, total)
                    new, needed = 0, len(topics)
                else:
                    left = kinds[at:check].count(LessonKind.PRACTICE)
                    topics, new = learner.practice(blank.week, left, played)
                    needed = max(1, new)
                numbers = period.numbers
                own_topics = (
                    t._replace(numbers=None) if t.numbers == numbers else t for t in topics
                )
                lesson = replace(blank, digits=numbers.digits, ceiling=numbers.ceiling, new=new)
                name = grade.name if grades[1:] else None
                lessons.append(fill(replace(lesson, topics=tuple(own_topics), grade=name), needed))
                if kind == LessonKind.PRACTICE:
                    learner.note(lessons[-1])
    return lessons


def _periods(
    grade: Grade, year: int, official: Calendar, days: Sequence[date]
) -> list[Sequence[date]]:
    """The lesson days of each period; equal shares where the calendar gives no usable ones."""
    wanted = len(periods_of(grade))
    if len(days) < 2 * wanted:
        raise InputError("error.too_few_weeks", count=len(days), least=2 * wanted)
    if grade.country == "GR":
        starts = [date(year + (month < 8), month, day) for month, day in STARTS["GR"][:-1]]
    else:
        starts = [start for start, _ in official.holidays()]
    cuts = [0, *(bisect_left(days, start) for start in starts), len(days)]
    if len(cuts) != wanted + 1 or any(b - a < _SHORTEST_PERIOD for a, b in pairwise(cuts)):
        cuts = [len(days) * index // wanted for index in range(wanted + 1)]
    return [days[start:end] for start, end in pairwise(cuts)]


def _kinds(weeks: int, check: int, periods: Sequence[Period]) -> list[LessonKind]:
    """Games are spread evenly up to the week before the check, and one ends the year.

    A period opens with practice, and gives up games if even two new skills a week would not do.
    """
    closing = [weeks - 1] if weeks - 1 > check else []
    spare = check - max(1, *(ceil(len(period.new) / 2) for period in periods))
    wanted = max(0, min(len(periods[0].games) - len(closing), spare, check // 2))
    games = [*(check * n // wanted - 1 for n in range(1, wanted + 1)), *closing]
    kinds = [LessonKind.GAME if week in games else LessonKind.PRACTICE for week in range(weeks)]
    kinds[check] = LessonKind.ASSESSMENT
    return kinds


def _games(name: str, periods: Sequence[Period], played: list[str]) -> Iterator[Game]:
    """The same game at each grade's level, noted as played."""
    if played[-_MOST_RUNNING:] == [name] * _MOST_RUNNING:
        name = next(other for other in GAMES if other != name)
    is_new = name not in played
    played.append(name)
    for game in (period.game(name) for period in periods):
        yield game.for_beginners() if is_new else game

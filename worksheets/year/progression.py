"""Turn the grades' periods and a list of days into lessons."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from itertools import cycle, pairwise
from math import ceil

from worksheets.basics.errors import InputError
from worksheets.classroom.grades import Grade
from worksheets.games.catalogue import GAMES
from worksheets.year.calendar import DAY, Calendar, calendar_year
from worksheets.year.curriculum import PERIOD_STARTS, Period, periods_of
from worksheets.year.plan import Lesson, LessonKind, Topic
from worksheets.year.topic_scheduler import TopicScheduler

_SHORTEST_PERIOD = 3  # lessons
_MOST_IN_A_ROW = 3  # times that one game is played
_AFTER_THE_LAST_ASSESSMENT = 14 * DAY

# Gives a lesson's topics their counts. It may drop all but so many of them.
PageFiller = Callable[[Lesson, int], Lesson]


def plan_lessons(
    grades: Sequence[Grade], year: int, official: Calendar, days: Sequence[date], fill: PageFiller
) -> list[Lesson]:
    """Plan the lessons on these days. A week has a sheet for each grade, or one game for all."""
    planner = _LessonPlanner(grades, fill)
    days_by_period = _split_into_periods(grades[0], year, official, days)
    for number, period_days in enumerate(days_by_period, 1):
        assessment_week = len(period_days) - 1
        if number == len(days_by_period):
            deadline = official.last - _AFTER_THE_LAST_ASSESSMENT
            assessment_week = max(1, bisect_right(period_days, deadline) - 1)
        planner.plan_period(number, period_days, assessment_week)
    return planner.lessons


class _LessonPlanner:
    """Plans a class's lessons, one period after another."""

    def __init__(self, grades: Sequence[Grade], fill: PageFiller) -> None:
        self.lessons: list[Lesson] = []
        self._schedulers = [TopicScheduler(grade) for grade in grades]
        self._fill = fill
        self._week = 0
        self._played: list[str] = []  # the name of each game so far

    def plan_period(self, number: int, days: Sequence[date], assessment_week: int) -> None:
        """Add a period's lessons. `assessment_week` is an index into `days`."""
        for scheduler in self._schedulers:
            scheduler.begin_period(number)
        periods = [scheduler.period for scheduler in self._schedulers]
        youngest = periods[0]
        kinds = _lesson_kinds(len(days), assessment_week, periods)
        game_names = cycle(youngest.games)
        for index, (day, kind) in enumerate(zip(days, kinds, strict=True)):
            self._week += 1
            blank = Lesson(self._week, day, number, kind, youngest.digits, youngest.ceiling)
            if kind == LessonKind.GAME:
                self._add_game(blank, next(game_names), periods)
            elif kind == LessonKind.ASSESSMENT:
                self._add_assessments(blank)
            else:
                self._add_practice(blank, kinds[index:assessment_week].count(LessonKind.PRACTICE))

    def _add_game(self, blank: Lesson, name: str, periods: Sequence[Period]) -> None:
        """Add a lesson with the same game in each grade's variant."""
        if self._played[-_MOST_IN_A_ROW:] == [name] * _MOST_IN_A_ROW:
            name = next(other for other in GAMES if other != name)
        games = [period.game(name) for period in periods]
        if name not in self._played:
            games = [game.for_beginners() for game in games]
        self._played.append(name)
        game, *older_games = games
        self.lessons.append(replace(blank, game=game, older_games=tuple(older_games)))

    def _add_assessments(self, blank: Lesson) -> None:
        for scheduler in self._schedulers:
            topics = scheduler.choose_assessment()
            lesson = self._sheet_lesson(blank, scheduler, topics, new=0)
            self.lessons.append(self._fill(lesson, len(topics)))

    def _add_practice(self, blank: Lesson, lessons_left: int) -> None:
        for scheduler in self._schedulers:
            topics, new = scheduler.choose_practice(blank.week, lessons_left, self._played)
            lesson = self._sheet_lesson(blank, scheduler, topics, new)
            lesson = self._fill(lesson, max(1, new))
            scheduler.record_practice(lesson)
            self.lessons.append(lesson)

    def _sheet_lesson(
        self, blank: Lesson, scheduler: TopicScheduler, topics: Sequence[Topic], new: int
    ) -> Lesson:
        """Return one grade's lesson. A topic keeps its numbers only if they are not the sheet's."""
        numbers = scheduler.period.numbers
        topics = [
            topic._replace(numbers=None) if topic.numbers == numbers else topic for topic in topics
        ]
        return replace(
            blank,
            digits=numbers.digits,
            ceiling=numbers.ceiling,
            topics=tuple(topics),
            grade=scheduler.grade.name if len(self._schedulers) > 1 else None,
            new=new,
        )


def _split_into_periods(
    grade: Grade, year: int, official: Calendar, days: Sequence[date]
) -> list[Sequence[date]]:
    """Return the lesson days of each period, in equal shares if the calendar gives no better."""
    count = len(periods_of(grade))
    if len(days) < 2 * count:
        raise InputError("error.too_few_weeks", count=len(days), least=2 * count)
    if grade.country == "GR":
        *term_starts, _summer = PERIOD_STARTS["GR"]
        starts = [date(calendar_year(month, year), month, day) for month, day in term_starts]
    else:
        starts = [start for start, _ in official.holidays()]
    cuts = [0, *(bisect_left(days, start) for start in starts), len(days)]
    lengths = [end - start for start, end in pairwise(cuts)]
    if len(lengths) != count or min(lengths) < _SHORTEST_PERIOD:
        cuts = [len(days) * index // count for index in range(count + 1)]
    return [days[start:end] for start, end in pairwise(cuts)]


def _lesson_kinds(weeks: int, assessment_week: int, periods: Sequence[Period]) -> list[LessonKind]:
    """Return the kind of each week's lesson in a period.

    Games are spread evenly up to the week before the assessment, and one ends the year. A period
    opens with practice, and gives up games if even two new skills a week would not do.
    """
    kinds = [LessonKind.PRACTICE] * weeks
    games_wanted = len(periods[0].games)
    if weeks - 1 > assessment_week:
        kinds[-1] = LessonKind.GAME
        games_wanted -= 1
    most_new_skills = max(len(period.new) for period in periods)
    practice_weeks = max(1, ceil(most_new_skills / 2))
    games = min(games_wanted, assessment_week - practice_weeks, assessment_week // 2)
    for number in range(1, games + 1):
        kinds[assessment_week * number // games - 1] = LessonKind.GAME
    kinds[assessment_week] = LessonKind.ASSESSMENT
    return kinds

"""Turning a grade's periods and a list of days into lessons."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, pairwise
from math import ceil

from worksheets.basics.errors import InputError
from worksheets.exercises.catalogue import TYPES, type_named
from worksheets.games.catalogue import LEVELS
from worksheets.games.game import Game
from worksheets.year.calendar import Calendar
from worksheets.year.grades import Grade, Period
from worksheets.year.plan import Lesson, LessonKind, Topic

_EXERCISES = 4  # on a practice sheet
_SHORTEST_PERIOD = 3  # lessons
_TEACHES_THE_RULES = "legal-or-not"
_NEEDS_NO_NUMBERS = "classic"
_RESTART_WITH_LONGER_NUMBERS = TYPES[:5]


def lessons_for(grade: Grade, year: int, official: Calendar, days: Sequence[date]) -> list[Lesson]:
    learner, weeks = _Learner(), count(1)
    lessons = []
    for number, (period, own) in enumerate(
        zip(grade.periods, _periods(grade, year, official, days), strict=True), 1
    ):
        kinds = _kinds(len(own), len(period.new))
        taught = learner.period(period, kinds)
        lessons += [
            Lesson(next(weeks), day, number, kind, period.digits, period.ceiling, topics, game)
            for day, kind, (topics, game) in zip(own, kinds, taught, strict=True)
        ]
    return lessons


def _periods(
    grade: Grade, year: int, official: Calendar, days: Sequence[date]
) -> list[Sequence[date]]:
    """The lesson days of each period; equal shares where the calendar gives no usable ones."""
    wanted = len(grade.periods)
    if len(days) < 2 * wanted:
        raise InputError("error.too_few_weeks", count=len(days), least=2 * wanted)
    if grade.country == "GR":
        starts = [date(year, 12, 11), date(year + 1, 3, 11)]
    else:
        starts = [start for start, _ in official.holidays()]
    cuts = [0, *(bisect_left(days, start) for start in starts), len(days)]
    if len(cuts) != wanted + 1 or any(b - a < _SHORTEST_PERIOD for a, b in pairwise(cuts)):
        cuts = [len(days) * index // wanted for index in range(wanted + 1)]
    return [days[start:end] for start, end in pairwise(cuts)]


def _kinds(weeks: int, new_types: int) -> list[LessonKind]:
    """The check comes last, a game the week before it and every third week back from there.

    A period opens with practice, and gives up games if even two new types a week would not do.
    """
    games = list(range(weeks - 2, 0, -3))
    while games and weeks - 1 - len(games) < ceil(new_types / 2):
        games.pop()
    return [
        LessonKind.GAME if week in games else LessonKind.PRACTICE for week in range(weeks - 1)
    ] + [LessonKind.CHECK]


class _Learner:
    """What the class has met so far, which decides what comes next."""

    def __init__(self) -> None:
        self._steps: dict[str, int] = {}  # at which each type was last practised
        self._seen: dict[str, list[int]] = {}  # on which practice sheets
        self._restart: set[str] = set()
        self._fresh: list[str] = []
        self._sheets = count()
        self._turn = count()  # through the period's games
        self._digits = 0
        self._played: set[str] = set()

    def period(
        self, period: Period, kinds: Sequence[LessonKind]
    ) -> Iterator[tuple[tuple[Topic, ...], Game | None]]:
        if period.digits > self._digits:
            self._restart = set(_RESTART_WITH_LONGER_NUMBERS)
        self._digits = period.digits
        waiting = list(period.new)
        self._turn = count()
        for week, kind in enumerate(kinds):
            if kind == LessonKind.PRACTICE:
                entering = ceil(len(waiting) / kinds[week:].count(LessonKind.PRACTICE))
                yield self._practice(waiting[:entering], period), None
                del waiting[:entering]
            elif kind == LessonKind.GAME:
                yield (
                    (),
                    self._game(
                        period, kinds[:week].count(LessonKind.GAME), kinds.count(LessonKind.GAME)
                    ),
                )
            else:
                steps = (1 if name in self._restart else self._steps[name] for name in period.check)
                yield tuple(map(Topic, period.check, steps)), None

    def _practice(self, entering: list[str], period: Period) -> tuple[Topic, ...]:
        """What enters now, what entered last time, then what has been absent longest."""
        review = sorted(self._seen, key=lambda name: (self._seen[name][-1], len(self._seen[name])))
        names = list(dict.fromkeys([*entering, *self._fresh, *review]))
        names = names[: max(_EXERCISES, len(entering))]
        sheet = next(self._sheets)
        for name in names:
            before = 0 if name in self._restart else self._steps.get(name, 0)
            self._steps[name] = min(before + 1, period.step)
            self._seen.setdefault(name, []).append(sheet)
            self._restart.discard(name)
        self._fresh = entering
        topics = [Topic(name, self._steps[name]) for name in names]
        # The first sheets of a year have few exercises, so each takes more of the page.
        if (share := _EXERCISES // len(names)) > 1:
            topics = [
                t._replace(items=share * type_named(t.type).usual[t.step - 1]) for t in topics
            ]
        return tuple(topics)

    def _game(self, period: Period, index: int, total: int) -> Game:
        if _TEACHES_THE_RULES not in self._steps:
            return LEVELS[_NEEDS_NO_NUMBERS]
        if period.later and 2 * index >= total:
            game = LEVELS[period.later]
        else:
            game = LEVELS[period.games[next(self._turn) % len(period.games)]]
        is_new = game.name not in self._played
        self._played.add(game.name)
        return game.for_beginners() if is_new else game

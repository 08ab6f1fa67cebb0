"""What a class has met so far, which decides what its next sheet holds."""

from collections import defaultdict
from collections.abc import Container
from itertools import zip_longest
from math import ceil

from worksheets.basics.dice import Dice
from worksheets.classroom.grades import Grade
from worksheets.classroom.levels import STEPS
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.recipe import MOST_BOXES, Numbers
from worksheets.year.curriculum import Period, periods_of, rotation
from worksheets.year.plan import Lesson, Topic

EXERCISES = 4  # on a sheet
_ALSO_WITH_DECIMALS = (Skill.ROUND, Skill.TIMES_TEN, Skill.NEIGHBOURS)
_NOT_IN_ASSESSMENTS = ("referee", "classic-referee", "dictation", "extreme-ship", "line-estimate")
_REVISES_FROM = 10  # the age at which a year starts with what the last one taught
_OUTGROWN = 3  # digits beyond the longest number of a type


class TopicScheduler:
    def __init__(self, grade: Grade) -> None:
        self._grade = grade
        self._waiting: list[Skill] = []
        self._weeks: dict[Skill, list[int]] = {}  # in which each was practised
        self._topics: dict[Skill, list[Topic]] = defaultdict(list)
        self._checked: list[Skill] = []
        self._period = periods_of(grade)[0]

    def begin(self, period: Period) -> None:
        self._period = period
        self._waiting += period.new

    def practice(self, week: int, left: int, played: Container[str]) -> tuple[list[Topic], int]:
        """A sheet's topics, the most pressing first, and how many of them bring in a skill.

        `left` counts this lesson and those after it in which skills may still enter.
        """
        share = ceil(len(self._waiting) / left) if left else len(self._waiting)
        ready = [s for s in self._waiting if all(need in self._weeks for need in s.needs)]
        entering = ready[: min(share, MOST_BOXES) if self._weeks else 1]
        self._waiting = [skill for skill in self._waiting if skill not in entering]
        choices = [self._choices(s, played) for s in (*entering, *self._due(week, len(entering)))]
        topics = [topic for turn in zip_longest(*choices) for topic in turn if topic]
        # Too few types for a page come again at another step.
        again = (t._replace(step=n) for n in range(1, STEPS + 1) for t in topics if n != t.step)
        spare = (t for t in again if t.step <= max(2, self._period.step) or len(topics) == 1)
        return [*topics, *(t for t in spare if not type_named(t.type).is_heard)][:EXERCISES], len(
            entering
        )

    def note(self, lesson: Lesson) -> None:
        """What a practice sheet had room for."""
        for skill, topic in zip(lesson.skills, lesson.topics, strict=True):
            if lesson.week not in self._weeks.setdefault(skill, []):
                self._weeks[skill].append(lesson.week)
                self._topics[skill].append(topic._replace(numbers=lesson.numbers_of(topic)))

    def _due(self, week: int, entering: int) -> list[Skill]:
        """Those that have waited longer than last time, the least practised first.

        Where they are too few for a page, those follow that have waited as long, or nearly.
        """

        def overdue(skill: Skill) -> int:
            *earlier, last = self._weeks[skill]
            return week - last - (last - earlier[-1] if earlier else 0)

        nearest = sorted(self._weeks, key=overdue, reverse=True)
        due = sorted((s for s in nearest if overdue(s) > 0), key=lambda s: len(self._weeks[s]))
        due += [s for s in nearest if overdue(s) == 0][: max(0, 3 - entering - len(due))]
        return due or nearest[: not entering]

    def _choices(self, skill: Skill, played: Container[str]) -> list[Topic]:
        """Its types, starting with the one whose turn it is."""
        earlier, numbers = self._topics[skill], self._period.numbers_for(skill)
        if skill in _ALSO_WITH_DECIMALS and Skill.DECIMALS_READ_WRITE in self._weeks:
            # The French objectives round decimals alone.
            is_due = len(earlier) % 2 or (skill, self._grade.country) == (Skill.ROUND, "FR")
            numbers = self._period.with_decimals if is_due else numbers
        names = usable_types(skill, numbers, played)
        turn = len(earlier) % len(names)
        is_revision = self._grade.age >= _REVISES_FROM and not skill.is_of_decimals
        before = [topic.numbers for topic in earlier if topic.numbers]
        is_longer = all(
            numbers.digits > own.digits or numbers.decimals > own.decimals for own in before
        )
        step = 1 + is_revision if not earlier else earlier[-1].step + (not is_longer)
        step = 1 if skill == Skill.LARGE_NUMBERS and not earlier else min(step, self._period.step)
        falling = skill in (Skill.ORDER, Skill.DECIMALS_COMPARE) and len(earlier) % 2 == 1
        steps = {topic.type: topic.step for topic in earlier}
        topics = []
        for name in names[turn:] + names[:turn]:
            own = min(step, steps.get(name, 1) + 1)
            topics.append(Topic(name, own, None, numbers, falling and name == "order"))
        return topics

    def assessment(self, checks_left: int, skills_in_all: int) -> list[Topic]:
        """An even share of what has not been checked, as it was last practised."""
        unchecked = [skill for skill in self._weeks if skill not in self._checked]
        share = max(EXERCISES, ceil((skills_in_all - len(set(self._checked))) / checks_left))
        longest_ago = list(dict.fromkeys(self._checked[::-1]))[::-1]
        skills = [*unchecked[:share], *longest_ago][: max(EXERCISES, min(share, len(unchecked)))]
        self._checked += skills
        return [
            next(
                topic
                for topic in self._topics[skill][::-1]
                if topic.type not in _NOT_IN_ASSESSMENTS
            )
            for skill in skills
        ]


def usable_types(skill: Skill, numbers: Numbers, played: Container[str]) -> list[str]:
    """Those that suit the numbers, and need no rules that the class has yet to learn."""
    kinds = [
        kind for kind in map(type_named, rotation(skill)) if not kind.game or kind.game in played
    ]
    kinds = [kind for kind in kinds if kind.takes_decimals or not numbers.decimals]
    fitting = [k for k in kinds if k.lengths[0] <= numbers.digits < k.lengths[-1] + _OUTGROWN]
    fitting.sort(key=lambda kind: numbers.digits not in kind.lengths and skill == Skill.REPRESENT)
    return [kind.name for kind in fitting or kinds[-1:]]


def typical_topics(grade: Grade, number: int, dice: Dice) -> list[Topic]:
    """A sheet that suits any day of a period: what opens it, and some of what came before."""
    periods = periods_of(grade)[:number]
    period, known = periods[-1], [skill for own in periods[:-1] for skill in own.new]
    opening = period.new[: max(len(period.new) // 2, (EXERCISES + 1) * (not known))]
    fresh, old = (
        [s for s in dice.shuffled(own) if s != Skill.COORDINATES] for own in (opening, known)
    )
    skills = [*fresh[: 2 if old else None], *old][:EXERCISES]
    return [
        topic_for(skill, period, dice, 1 if skill in fresh else min(2, period.step))
        for skill in sorted(skills, key=list(Skill).index)
    ]


def topic_for(skill: Skill, period: Period, dice: Dice, step: int) -> Topic:
    numbers = period.numbers_for(skill)
    names = [n for n in usable_types(skill, numbers, ()) if n != "dictation"]
    return Topic(dice.pick(names), step, None, numbers)

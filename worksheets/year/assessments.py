"""Choose what a check and a diagnostic ask."""

from collections.abc import Iterable, Sequence

from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.points import FEWEST_ITEMS
from worksheets.exercises.recipe import NumberSize
from worksheets.year.curriculum import (
    WORD_PROBLEM,
    Period,
    assessing_types,
    diagnostic_skills,
    period_before_year,
    periods_of,
    usable_types,
)
from worksheets.year.plan import Topic
from worksheets.year.topic_scheduler import TopicScheduler

USUAL_STEP = 2  # of a check that follows no lessons of ours
_USUAL_SKILLS = 4  # on a check, as far as so many have been taught
_FEWEST_SKILLS = 3  # on a check that lacks room
# So many skills fit on two sides, in the large type of the young and in the usual one.
_MOST_SKILLS_YOUNG = 5
_MOST_SKILLS = 6
_OLDEST_YOUNG = 9


def most_skills(grade: Grade | None) -> int:
    """Return how many skills one check can assess."""
    return _MOST_SKILLS_YOUNG if grade and grade.age <= _OLDEST_YOUNG else _MOST_SKILLS


def needs_two(grade: Grade, period: Period) -> bool:
    """Say whether a period has too many skills for one check."""
    return len(_assessable(period.skills)) > most_skills(grade)


def _assessable(skills: Iterable[Skill]) -> list[Skill]:
    return [skill for skill in skills if assessing_types(skill)]


class AssessmentScheduler:
    """Chooses the topics of one grade's checks, from what its practice sheets have held."""

    def __init__(self, scheduler: TopicScheduler) -> None:
        self._scheduler = scheduler
        self._waiting: list[Skill] = []  # to be assessed since they were new
        self._assessed: list[Skill] = []  # the one assessed longest ago first

    def note_new(self, skills: Iterable[Skill]) -> None:
        self._waiting += [skill for skill in _assessable(skills) if skill not in self._waiting]

    def choices(self, is_last: bool) -> list[list[Skill]]:
        """Return the skills that the next check might have, and then ever fewer of them.

        They are those that have entered since the last check. If those are few, the skills that
        were assessed longest ago join them.
        """
        own = self._waiting if is_last else self._waiting[: most_skills(self._scheduler.grade)]
        skills = list(own)
        for skill in self._assessed:
            is_free = all(self._topic(skill).type != self._topic(other).type for other in skills)
            if len(skills) < _USUAL_SKILLS and is_free and skill != Skill.PROBLEMS:
                skills.append(skill)
        fewest = max(_FEWEST_SKILLS, len(own) if is_last else 0)
        return [skills, *(skills[:count] for count in reversed(range(fewest, len(skills))))]

    def topics_for(self, skills: Sequence[Skill]) -> list[Topic]:
        """Return a check of these skills, with a word problem if the class has met those."""
        topics = {skill: self._topic(skill) for skill in skills}
        if self._scheduler.knows(Skill.PROBLEMS) and Skill.PROBLEMS not in skills:
            problem = self._topic(Skill.PROBLEMS)
            topics[Skill.PROBLEMS] = problem._replace(step=min(problem.step, USUAL_STEP), items=1)
        return in_order_of_assessment(topics)

    def record(self, skills: Sequence[Skill]) -> None:
        """Remember the skills that a check had room for."""
        self._waiting = [skill for skill in self._waiting if skill not in skills]
        self._assessed = [*(skill for skill in self._assessed if skill not in skills), *skills]

    def _topic(self, skill: Skill) -> Topic:
        """Return the type of a skill in which the class has got furthest, at its latest step."""
        practised = self._scheduler.practised[skill]
        latest = {topic.type: topic for topic in practised}
        period = self._scheduler.taught_so_far
        done = [latest[name] for name in assessing_types(skill) if name in latest]
        topic = max(done, key=lambda topic: (_can_show(topic, period.digits), topic.step))
        has_decimals = topic.numbers and topic.numbers.decimals
        numbers = period.with_decimals if has_decimals else period.numbers_for(skill)
        return Topic(topic.type, topic.step, FEWEST_ITEMS, numbers)


def _can_show(topic: Topic, digits: int) -> bool:
    return digits in load_exercise_type(topic.type).lengths


def in_order_of_assessment(topics: dict[Skill, Topic]) -> list[Topic]:
    """Return the topics with the basic skills first and problems last.

    Two of one type stand together, and the first is never the harder.
    """
    skills = sorted(topics, key=lambda skill: (skill == Skill.PROBLEMS, list(Skill).index(skill)))
    by_type: dict[str, list[Topic]] = {}
    for skill in skills:
        topic = topics[skill]
        earlier = by_type.get(topic.type, [])
        eased = [other._replace(step=min(other.step, topic.step)) for other in earlier]
        by_type[topic.type] = [*eased, topic]
    return [topic for same_type in by_type.values() for topic in same_type]


def assessing_topic(skill: Skill, numbers: NumberSize, step: int) -> Topic:
    """Return a topic that shows a skill with these numbers. A game's skill has only its own."""
    usable = usable_types(skill, numbers, played=(), known=())
    name = next((name for name in assessing_types(skill) if name in usable), usable[0])
    return Topic(name, step, FEWEST_ITEMS, numbers)


def word_problem(numbers: NumberSize, step: int) -> Topic:
    """Return the one problem of a check that does not assess problems."""
    return Topic(WORD_PROBLEM, min(step, USUAL_STEP), items=1, numbers=numbers)


def skills_of_period(grade: Grade, number: int) -> list[Skill]:
    """Return the skills for a period's check: its own, and if they are few the latest before."""
    periods = periods_of(grade)[:number]
    own = _assessable(periods[-1].skills)
    earlier = _assessable(skill for period in periods[-2::-1] for skill in period.skills)
    skills = list(dict.fromkeys([*own, *earlier]))
    return skills[: max(len(own), _USUAL_SKILLS)]


def diagnostic_topics(grade: Grade) -> Sequence[Topic]:
    """Return topics on the skills of the grade before, with the numbers that it ended on."""
    period = period_before_year(grade)
    step = min(period.step, USUAL_STEP)
    return [
        assessing_topic(skill, period.numbers_for(skill), step)._replace(items=None)
        for skill in diagnostic_skills(grade)
    ]

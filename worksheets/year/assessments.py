"""Choose what a check and a diagnostic ask."""

from collections.abc import Iterable, Iterator, Sequence

from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.points import FEWEST_ITEMS, is_long_work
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
_FEWEST_SKILLS = 2  # on a check that lacks room
# So many skills fit on two sides, in the large type of the young and in the usual one.
_MOST_SKILLS_YOUNG = 5
_MOST_SKILLS = 6
_OLDEST_YOUNG = 9
_ITEMS_OF_A_FORM = 2  # where a skill is asked in two
_INSERTING_STEP = 3  # at which `bracket` asks for a number between two
_READ_AND_WRITE = {"words-to-digits": "digits-to-words", "digits-to-words": "words-to-digits"}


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
        # How often each skill had been practised when it was assessed, the longest ago first.
        self._assessed: dict[Skill, int] = {}

    def note_new(self, skills: Iterable[Skill]) -> None:
        self._waiting += [skill for skill in _assessable(skills) if skill not in self._waiting]

    def choices(self, is_last: bool) -> Iterator[list[Topic]]:
        """Yield the topics that the next check might have, and then ever fewer of them.

        Its skills are those that have entered since the last check, and older ones if they are few.
        """
        own = self._waiting if is_last else self._waiting[: most_skills(self._scheduler.grade)]
        skills = list(own)
        for skill in self._older_skills(own):
            is_free = all(self._topic(skill).type != self._topic(other).type for other in skills)
            if len(skills) < _USUAL_SKILLS and is_free:
                skills.append(skill)
        if len(skills) <= _USUAL_SKILLS:
            yield self._with_second_forms(skills, own)
        fewest = min(len(skills), max(_FEWEST_SKILLS, len(own) if is_last else 0))
        for count in range(len(skills), fewest - 1, -1):
            yield self._topics_for(skills[:count])

    def record(self, skills: Sequence[Skill]) -> None:
        """Remember the skills that a check had room for."""
        self._waiting = [skill for skill in self._waiting if skill not in skills]
        for skill in skills:
            self._assessed.pop(skill, None)
            self._assessed[skill] = len(self._scheduler.practised[skill])

    def _older_skills(self, own: Sequence[Skill]) -> list[Skill]:
        """Return the skills that may be assessed again, those that were practised since first.

        Long work comes last, since its points would outweigh those of what is new. A skill of
        decimals leads, if the check would otherwise have none.
        """
        scheduler = self._scheduler
        skills: list[Skill] = [
            skill
            for skill in self._assessed
            if skill != Skill.PROBLEMS and not scheduler.has_outgrown(skill)
        ]
        skills.sort(key=lambda skill: len(scheduler.practised[skill]) == self._assessed[skill])
        skills.sort(key=lambda skill: is_long_work(self._topic(skill).type))
        if any(self._topic(skill).has_decimals for skill in own):
            return skills
        return [*[skill for skill in skills if skill.is_of_decimals][:1], *skills]

    def _topics_for(self, skills: Sequence[Skill]) -> list[Topic]:
        """Return a check of these skills, with a word problem if the class has met those."""
        topics = {skill: self._topic(skill) for skill in skills}
        if self._scheduler.knows(Skill.PROBLEMS) and Skill.PROBLEMS not in skills:
            problem = self._topic(Skill.PROBLEMS)
            topics[Skill.PROBLEMS] = problem._replace(step=min(problem.step, USUAL_STEP), items=1)
        return [form for topic in in_order_of_assessment(topics) for form in _forms_of(topic)]

    def _with_second_forms(self, skills: Sequence[Skill], own: Sequence[Skill]) -> list[Topic]:
        """Return a check that asks both to read and to write, if that is among its `own`."""
        topics = self._topics_for(skills)
        types = [topic.type for topic in topics]
        for skill in own:
            topic = self._topic(skill)
            other = self._latest(skill).get(_READ_AND_WRITE.get(topic.type, ""))
            if other and other.type not in types and types.count(topic.type) == 1:
                second = Topic(other.type, other.step, _ITEMS_OF_A_FORM, topic.numbers)
                topics.insert(topics.index(topic) + 1, second)
        return topics

    def _latest(self, skill: Skill) -> dict[str, Topic]:
        """Return how each of a skill's types was last practised, on whole numbers or decimals.

        Of those two, it is the one that has got further.
        """
        practised = self._scheduler.practised[skill]
        latest = {(topic.type, topic.has_decimals): topic for topic in practised}
        ranked = sorted(latest.values(), key=lambda topic: (topic.step, topic.has_decimals))
        return {topic.type: topic for topic in ranked}

    def _topic(self, skill: Skill) -> Topic:
        """Return the type of a skill in which the class has got furthest, at its latest step."""
        latest = self._latest(skill)
        period = self._scheduler.taught_so_far
        done = [latest[name] for name in assessing_types(skill) if name in latest]
        if skill == Skill.REPRESENT:
            del done[1:]  # four heaps of blocks would take the room of another skill
        topic = max(done or latest.values(), key=lambda topic: topic.step)
        numbers = period.with_decimals if topic.has_decimals else period.numbers_for(skill)
        return Topic(topic.type, topic.step, FEWEST_ITEMS, numbers)


def _forms_of(topic: Topic) -> list[Topic]:
    """Return a topic's exercises. A class that has learnt to insert numbers still brackets them."""
    if topic.type != "bracket" or topic.step < _INSERTING_STEP:
        return [topic]
    steps = (_INSERTING_STEP - 1, _INSERTING_STEP)
    return [topic._replace(step=step, items=_ITEMS_OF_A_FORM) for step in steps]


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

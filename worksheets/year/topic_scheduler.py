"""Choose what a class's next sheet holds, from what the class has met so far."""

from collections import defaultdict
from collections.abc import Container, Sequence
from itertools import zip_longest
from math import ceil

from worksheets.basics.dice import Dice
from worksheets.classroom.grades import Grade
from worksheets.classroom.levels import STEPS
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.recipe import MOST_REMINDER_BOXES, NumberSize
from worksheets.year.curriculum import Period, periods_of, types_for
from worksheets.year.plan import Lesson, Topic

EXERCISES = 4  # on a sheet
_FEWEST_SKILLS = 3  # that a practice sheet should have
_ALSO_WITH_DECIMALS = (Skill.ROUND, Skill.TIMES_TEN, Skill.NEIGHBOURS)
_NOT_IN_ASSESSMENTS = ("referee", "classic-referee", "dictation", "extreme-ship", "line-estimate")
_REVISES_FROM = 10  # the age at which a year starts with what the last one taught
_OUTGROWN = 3  # digits beyond the longest number of a type


class TopicScheduler:
    """Takes one grade through its year, and chooses the topics of each sheet."""

    def __init__(self, grade: Grade) -> None:
        self.grade = grade
        self._periods = periods_of(grade)
        self._period_number = 1
        self._waiting: list[Skill] = []  # to be brought in
        self._weeks: dict[Skill, list[int]] = {}  # in which each was practised
        self._topics: dict[Skill, list[Topic]] = defaultdict(list)  # with which it was
        self._assessed: list[Skill] = []  # in order, with repeats

    @property
    def period(self) -> Period:
        return self._periods[self._period_number - 1]

    def begin_period(self, number: int) -> None:
        self._period_number = number
        self._waiting += self.period.new

    def choose_practice(
        self, week: int, lessons_left: int, played: Container[str]
    ) -> tuple[list[Topic], int]:
        """Return a sheet's topics, the most pressing first, and how many of them bring in a skill.

        `lessons_left` counts this lesson and those after it in which skills may still enter.
        """
        new_skills = self._take_new_skills(lessons_left)
        skills = [*new_skills, *self._due_skills(week, len(new_skills))]
        choices = [self._topics_for(skill, played) for skill in skills]
        # Every skill gets its first choice before any gets its second.
        topics = [topic for turn in zip_longest(*choices) for topic in turn if topic]
        topics += self._at_other_steps(topics)
        return topics[:EXERCISES], len(new_skills)

    def record_practice(self, lesson: Lesson) -> None:
        """Remember the topics that a practice sheet had room for."""
        for skill, topic in zip(lesson.skills, lesson.topics, strict=True):
            weeks = self._weeks.setdefault(skill, [])
            if lesson.week not in weeks:
                weeks.append(lesson.week)
                self._topics[skill].append(topic._replace(numbers=lesson.numbers_of(topic)))

    def choose_assessment(self) -> list[Topic]:
        """Return an even share of the skills not yet assessed, as they were last practised.

        If those are too few for a page, the skills that were assessed longest ago fill it.
        """
        assessments_left = len(self._periods) - self._period_number + 1
        skills_in_year = sum(len(period.new) for period in self._periods)
        skills_left = skills_in_year - len(set(self._assessed))
        share = max(EXERCISES, ceil(skills_left / assessments_left))
        skills = [skill for skill in self._weeks if skill not in self._assessed][:share]
        if len(skills) < EXERCISES:
            last_assessed = {skill: position for position, skill in enumerate(self._assessed)}
            longest_ago = sorted(last_assessed, key=lambda skill: last_assessed[skill])
            skills += longest_ago[: EXERCISES - len(skills)]
        self._assessed += skills
        return [self._assessment_topic(skill) for skill in skills]

    def _assessment_topic(self, skill: Skill) -> Topic:
        latest_first = reversed(self._topics[skill])
        return next(topic for topic in latest_first if topic.type not in _NOT_IN_ASSESSMENTS)

    def _take_new_skills(self, lessons_left: int) -> list[Skill]:
        """Take this lesson's share of the waiting skills. The year's first sheet gets only one."""
        share = ceil(len(self._waiting) / lessons_left) if lessons_left else len(self._waiting)
        count = min(share, MOST_REMINDER_BOXES) if self._weeks else 1
        ready = [
            skill for skill in self._waiting if all(need in self._weeks for need in skill.needs)
        ]
        new_skills = ready[:count]
        self._waiting = [skill for skill in self._waiting if skill not in new_skills]
        return new_skills

    def _due_skills(self, week: int, new_count: int) -> list[Skill]:
        """Return the skills that have waited longer than last time, the least practised first.

        Where they are too few for a page, those follow that have waited as long, or nearly.
        """
        overdue = {skill: self._weeks_overdue(skill, week) for skill in self._weeks}
        most_overdue = sorted(overdue, key=lambda skill: overdue[skill], reverse=True)
        due = [skill for skill in most_overdue if overdue[skill] > 0]
        due.sort(key=lambda skill: len(self._weeks[skill]))
        just_due = [skill for skill in most_overdue if overdue[skill] == 0]
        due += just_due[: max(0, _FEWEST_SKILLS - new_count - len(due))]
        if not due and not new_count:
            return most_overdue[:1]
        return due

    def _weeks_overdue(self, skill: Skill, week: int) -> int:
        """Return how much longer a skill has waited than it did last time."""
        *earlier, last = self._weeks[skill]
        last_wait = last - earlier[-1] if earlier else 0
        return week - last - last_wait

    def _topics_for(self, skill: Skill, played: Container[str]) -> list[Topic]:
        """Return a topic for each of a skill's types, starting with the one whose turn it is."""
        earlier = self._topics[skill]
        numbers = self._numbers_for(skill)
        step = self._step_for(skill, numbers)
        falling = skill in (Skill.ORDER, Skill.DECIMALS_COMPARE) and self._is_odd_turn(skill)
        last_steps = {topic.type: topic.step for topic in earlier}
        names = _usable_types(skill, numbers, played)
        turn = len(earlier) % len(names)
        topics = []
        for name in names[turn:] + names[:turn]:
            type_step = min(step, last_steps.get(name, 1) + 1)  # no type skips a step
            is_falling = falling and name == "order"
            topics.append(Topic(name, type_step, numbers=numbers, falling=is_falling))
        return topics

    def _is_odd_turn(self, skill: Skill) -> bool:
        """Say yes every other time that a skill is practised, from the second on."""
        return len(self._topics[skill]) % 2 == 1

    def _numbers_for(self, skill: Skill) -> NumberSize:
        """Return a skill's numbers. Some skills take turns with decimals, once those are known."""
        if skill in _ALSO_WITH_DECIMALS and Skill.DECIMALS_READ_WRITE in self._weeks:
            # The French objectives round decimals alone.
            is_french_rounding = skill == Skill.ROUND and self.grade.country == "FR"
            if is_french_rounding or self._is_odd_turn(skill):
                return self.period.with_decimals
        return self.period.numbers_for(skill)

    def _step_for(self, skill: Skill, numbers: NumberSize) -> int:
        """Return a skill's step: one up from last time, unless its numbers are longer than ever."""
        earlier = self._topics[skill]
        if earlier:
            earlier_numbers = [topic.numbers for topic in earlier if topic.numbers]
            are_longer = all(
                numbers.digits > old.digits or numbers.decimals > old.decimals
                for old in earlier_numbers
            )
            last_step = earlier[-1].step
            step = last_step if are_longer else last_step + 1
        else:
            is_new_ground = skill.is_of_decimals or skill == Skill.LARGE_NUMBERS
            is_revision = self.grade.age >= _REVISES_FROM and not is_new_ground
            step = 2 if is_revision else 1
        return min(step, self.period.step)

    def _at_other_steps(self, topics: Sequence[Topic]) -> list[Topic]:
        """Return the topics again at other steps, in case their types are too few for a page."""
        highest = STEPS if len(topics) == 1 else max(2, self.period.step)
        return [
            topic._replace(step=step)
            for step in range(1, highest + 1)
            for topic in topics
            if step != topic.step and not load_exercise_type(topic.type).is_heard
        ]


def _usable_types(skill: Skill, numbers: NumberSize, played: Container[str]) -> list[str]:
    """Return a skill's types that suit the numbers, and need no game that is yet to be played."""
    possible = []
    for exercise in map(load_exercise_type, types_for(skill)):
        if exercise.game and exercise.game not in played:
            continue
        if exercise.takes_decimals or not numbers.decimals:
            possible.append(exercise)
    fitting = [
        exercise
        for exercise in possible
        if exercise.lengths[0] <= numbers.digits < exercise.lengths[-1] + _OUTGROWN
    ]
    if skill == Skill.REPRESENT:  # the types that show numbers of this very length come first
        fitting.sort(key=lambda exercise: numbers.digits not in exercise.lengths)
    return [exercise.name for exercise in fitting or possible[-1:]]


def typical_topics(grade: Grade, number: int, dice: Dice) -> list[Topic]:
    """Return topics that suit any day of a period: what opens it, and some of what came before."""
    *earlier_periods, period = periods_of(grade)[:number]
    known = [skill for earlier in earlier_periods for skill in earlier.new]
    opening_count = len(period.new) // 2
    if not known:  # then the new skills have to fill the sheet, even without coordinates
        opening_count = max(opening_count, EXERCISES + 1)
    fresh = _shuffle_without_coordinates(period.new[:opening_count], dice)
    old = _shuffle_without_coordinates(known, dice)
    skills = fresh[:2] + old if old else fresh
    topics = []
    for skill in sorted(skills[:EXERCISES], key=list(Skill).index):
        step = 1 if skill in fresh else min(2, period.step)
        topics.append(_draw_topic(skill, period, step, dice))
    return topics


def _shuffle_without_coordinates(skills: Sequence[Skill], dice: Dice) -> list[Skill]:
    return [skill for skill in dice.shuffled(skills) if skill != Skill.COORDINATES]


def _draw_topic(skill: Skill, period: Period, step: int, dice: Dice) -> Topic:
    numbers = period.numbers_for(skill)
    names = [name for name in _usable_types(skill, numbers, played=()) if name != "dictation"]
    return Topic(dice.pick(names), step, numbers=numbers)

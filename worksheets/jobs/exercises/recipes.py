"""This module turns what a teacher asks for into the recipe of each pupil's sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.errors import blame_option
from worksheets.basics.frozen import SEEDS
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import (
    MIX_WITHOUT_SHIPS,
    USUAL_MIX,
    find_skill,
    find_type,
    load_exercise_type,
    types_for_skill,
)
from worksheets.exercises.differentiation import recipe_at_step
from worksheets.exercises.recipe import (
    MOST_REMINDER_BOXES,
    USUAL_DIGITS,
    USUAL_DIGITS_BEFORE_DECIMALS,
    NumberSize,
    Recipe,
    Task,
    digits_and_ceiling,
)
from worksheets.exercises.sheets import make_task
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.jobs.exercises.page_fit import fit_to_page
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.wording.spellers import is_traditional
from worksheets.year.plan import Topic
from worksheets.year.topic_scheduler import typical_topics

_LARGE_NUMBER_DIGITS = 9  # usual for the skill `large-numbers`
_USUAL_DECIMALS = 2
_MIN_TASKS = 2  # on a sheet whose topics nobody chose


class _SkillType(NamedTuple):
    """This is an exercise type that practises a skill that was asked for."""

    name: str
    skill: Skill
    is_first: bool  # among the skill's types


class Recipes:
    """This makes the recipes of one request.

    What the request states holds for all. The rest follows from each pupil's grade and step.
    """

    def __init__(
        self, request: ExercisesRequest, pupil_group: PupilGroup, versions: int, seed: int
    ) -> None:
        self._request = request
        self._versions = versions
        self._seed = seed
        self.grade_period = GradePeriod.of(request, pupil_group)
        steps = {member.level.step for member in pupil_group.members}
        self._steps = sorted(steps, key=str) if any(steps) else []
        with blame_option("skills"):
            self._skills = list(dict.fromkeys(map(find_skill, request.skills)))
        with blame_option("types"):
            self._types = [find_type(name).name for name in request.types]
        self._for_grade = cache(self._make_for_grade)
        self.for_level = cache(self._make_for_level)
        # There is a master for each grade, unless there are pupils.
        grades = [grade.name for grade in self.grade_period.grades] if self.grade_period else [None]
        if pupil_group:
            grades = grades[:1]
        self.masters = [self._for_grade(grade) for grade in grades]

    def _make_for_level(self, level: PupilLevel) -> Recipe:
        recipe = self._for_grade(level.grade)
        return recipe_at_step(recipe, level.step) if self._steps else recipe

    def _make_for_grade(self, grade: str | None) -> Recipe:
        request = self._request
        numbers = self._numbers(grade, skill=None)
        recipe = Recipe(
            language=request.language,
            digits=numbers.digits,
            tasks=(),
            seed=Dice("exercises", self._seed).below(SEEDS),
            ceiling=numbers.ceiling,
            traditional=is_traditional(request.spelling),
            decimals=numbers.decimals,
            falling=request.falling,
            grade=self.grade_period.grade(grade) if self.grade_period else None,
        )
        distinct_topics = {(topic.type, topic.numbers): topic for topic in self._topics(grade)}
        tasks = tuple(self._make_task(recipe, topic) for topic in distinct_topics.values())
        recipe = replace(recipe, tasks=tasks)
        if all(task.step == 1 for task in tasks) and not self._types:
            recipe = replace(recipe, boxes=min(len(self._skills), MOST_REMINDER_BOXES))
        is_ours_to_fit = (self.grade_period or self._skills) and not (self._types or request.items)
        if not is_ours_to_fit:
            return recipe
        min_tasks = len(tasks) if self._skills else _MIN_TASKS
        return fit_to_page(recipe, min_tasks, request.printing().scannable, self._steps)

    def _topics(self, grade: str | None) -> Iterator[Topic]:
        """Return the topics that were asked for, or else the grade's, or else the usual mix."""
        if self._types or self._skills:
            return self._requested_topics(grade)
        if self.grade_period:
            return self._typical_topics(self.grade_period, grade)
        numbers = self._numbers(grade, skill=None)
        has_ships = numbers.digits in SHIP_LENGTHS and not numbers.decimals
        mix = USUAL_MIX if has_ships else MIX_WITHOUT_SHIPS
        return (Topic(name, self._request.step or 1) for name in mix)

    def _requested_topics(self, grade: str | None) -> Iterator[Topic]:
        """Yield a topic for each type of the skills, and then for any other type that was named."""
        skill_types = [
            _SkillType(name, skill, is_first=index == 0)
            for skill in self._skills
            for index, name in enumerate(types_for_skill(skill))
        ]
        covered = {skill_type.name for skill_type in skill_types}
        if self._types and covered.issuperset(self._types):  # the types are a choice among them
            skill_types = [
                skill_type for skill_type in skill_types if skill_type.name in self._types
            ]
        # One type of each skill comes first, as the boxes to remember do.
        skill_types.sort(key=lambda skill_type: not skill_type.is_first)
        for skill_type in skill_types:
            yield self._make_topic(skill_type.name, grade, skill_type.skill)
        for name in self._types:
            if name not in covered:
                yield self._make_topic(name, grade, skill=None)

    def _typical_topics(self, grade_period: GradePeriod, grade: str | None) -> Iterator[Topic]:
        """Yield topics that suit a grade's period, with any step and size that were asked for."""
        request = self._request
        is_size_stated = request.digits or request.up_to or request.decimals
        dice = Dice("topics", self._seed)
        for topic in typical_topics(grade_period.grade(grade), grade_period.number, dice):
            numbers = self._numbers(grade, skill=None) if is_size_stated else topic.numbers
            yield topic._replace(step=request.step or topic.step, numbers=numbers)

    def _make_topic(self, type_name: str, grade: str | None, skill: Skill | None) -> Topic:
        if load_exercise_type(type_name).is_heard:
            grade = None  # all hear the dictation of the youngest
        return Topic(type_name, self._request.step or 1, numbers=self._numbers(grade, skill))

    def _numbers(self, grade: str | None, skill: Skill | None) -> NumberSize:
        """Return the size of the numbers: as the request states it, or else as is usual."""
        request = self._request
        usual = self._usual_numbers(grade, skill)
        decimals = request.decimals or usual.decimals
        if request.digits or request.up_to is not None:
            digits, ceiling = digits_and_ceiling(request.digits, request.up_to)
            return NumberSize(digits, ceiling, decimals)
        return NumberSize(USUAL_DIGITS_BEFORE_DECIMALS, decimals=decimals) if decimals else usual

    def _usual_numbers(self, grade: str | None, skill: Skill | None) -> NumberSize:
        if self.grade_period:
            period = self.grade_period.period(grade)
            return period.numbers_for(skill) if skill else period.numbers
        if skill == Skill.LARGE_NUMBERS:
            return NumberSize(_LARGE_NUMBER_DIGITS)
        if skill and skill.is_of_decimals:
            return NumberSize(USUAL_DIGITS, decimals=_USUAL_DECIMALS)
        return NumberSize(USUAL_DIGITS)

    def _make_task(self, recipe: Recipe, topic: Topic) -> Task:
        """Return a topic's task, with the items that were asked for, or else the usual count."""
        exercise_type = load_exercise_type(topic.type)
        numbers = None if topic.numbers == recipe.numbers else topic.numbers
        task = Task(topic.type, topic.step, items=1, numbers=numbers, crab=topic.crab)
        requested_items = self._request.items
        wanted = requested_items or exercise_type.usual[topic.step - 1]
        spec = recipe.spec_for(task)
        possible = make_task(
            exercise_type, spec, wanted, self._versions, exact=bool(requested_items)
        )
        return task._replace(items=possible.items)

"""From what a teacher asks for to the recipe of each pupil's sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from worksheets.basics.dice import Dice
from worksheets.basics.errors import blaming
from worksheets.basics.frozen import SEEDS
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import (
    MIX_WITHOUT_SHIPS,
    USUAL_MIX,
    find_skill,
    find_type,
    type_named,
    types_of,
)
from worksheets.exercises.differentiation import at_step
from worksheets.exercises.recipe import (
    BEFORE_DECIMALS,
    MOST_BOXES,
    USUAL_DIGITS,
    Numbers,
    Recipe,
    Task,
    digits_and_ceiling,
)
from worksheets.exercises.sheets import task_for
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.jobs.exercises.page_fit import filled
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.wording.spellers import is_traditional
from worksheets.year.plan import Topic
from worksheets.year.topic_scheduler import typical_topics

_LARGE = 9  # the usual digits of `large-numbers`


class Recipes:
    """What the request states holds for all. The rest follows from each pupil's grade and step."""

    def __init__(
        self, request: ExercisesRequest, pupil_group: PupilGroup, versions: int, seed: int
    ) -> None:
        self._request, self._versions, self._seed = request, versions, seed
        self.season = GradePeriod.of(request, pupil_group)
        self._steps = sorted({member.level.step for member in pupil_group.members}, key=str)
        self._steps *= any(self._steps)
        with blaming("skills"):
            self._skills = list(dict.fromkeys(map(find_skill, request.skills)))
        with blaming("types"):
            self._types = [kind.name for kind in map(find_type, request.types)]
        self._of_grade, self.of = cache(self._recipe), cache(self._own)
        grades = [grade.name for grade in self.season.grades] if self.season else [None]
        self.usual = list(map(self._of_grade, grades[:1] if pupil_group else grades))

    def _own(self, level: PupilLevel) -> Recipe:
        recipe = self._of_grade(level.grade)
        return at_step(recipe, level.step) if self._steps else recipe

    def _recipe(self, grade: str | None) -> Recipe:
        request, numbers = self._request, self._numbers(grade, None)
        recipe = Recipe(
            request.language,
            numbers.digits,
            (),
            Dice("exercises", self._seed).below(SEEDS),
            ceiling=numbers.ceiling,
            traditional=is_traditional(request.spelling),
            decimals=numbers.decimals,
            falling=request.falling,
        )
        topics = {(topic.type, topic.numbers): topic for topic in self._topics(grade)}
        recipe = replace(recipe, tasks=tuple(self._task(recipe, t) for t in topics.values()))
        if all(task.step == 1 for task in recipe.tasks) and not self._types:
            recipe = replace(recipe, boxes=min(len(self._skills), MOST_BOXES))
        is_ours_to_fill = (self.season or self._skills) and not (self._types or request.items)
        needed = len(recipe.tasks) if self._skills else 2
        return (
            filled(recipe, needed, request.printing().scannable, self._steps)
            if is_ours_to_fill
            else recipe
        )

    def _topics(self, grade: str | None) -> Iterator[Topic]:
        """One type of each skill comes first, as the boxes to remember do."""
        request, season, numbers = self._request, self.season, self._numbers(grade, None)
        step = request.step or 1
        named = [(n, at, s) for s in self._skills for at, n in enumerate(types_of(s))]
        if self._types and set(self._types) <= {name for name, *_ in named}:  # a choice among them
            named = [own for own in named if own[0] in self._types]
        for name, _, skill in sorted(named, key=lambda own: own[1] > 0):
            yield Topic(name, step, None, self._numbers(self._hearing(name, grade), skill))
        for name in (name for name in self._types if all(name != own[0] for own in named)):
            yield Topic(name, step, None, self._numbers(self._hearing(name, grade), None))
        if self._types or self._skills:
            return
        if season is None:
            has_ships = numbers.digits in SHIP_LENGTHS and not numbers.decimals
            yield from (
                Topic(name, step) for name in (USUAL_MIX if has_ships else MIX_WITHOUT_SHIPS)
            )
            return
        is_stated = request.digits or request.up_to or request.decimals
        for topic in typical_topics(season.grade(grade), season.number, Dice("topics", self._seed)):
            own = numbers if is_stated else topic.numbers
            yield topic._replace(step=request.step or topic.step, numbers=own)

    @staticmethod
    def _hearing(name: str, grade: str | None) -> str | None:
        """All hear the dictation of the youngest."""
        return None if type_named(name).is_heard else grade

    def _numbers(self, grade: str | None, skill: Skill | None) -> Numbers:
        request, period = self._request, self.season.period(grade) if self.season else None
        if period:
            usual = period.numbers_for(skill) if skill else period.numbers
        elif skill == Skill.LARGE_NUMBERS:
            usual = Numbers(_LARGE)
        else:
            usual = Numbers(USUAL_DIGITS, None, 2 * bool(skill and skill.is_of_decimals))
        decimals = request.decimals or usual.decimals
        if request.digits or request.up_to is not None:
            return Numbers(*digits_and_ceiling(request.digits, request.up_to), decimals)
        return Numbers(BEFORE_DECIMALS, None, decimals) if decimals else usual

    def _task(self, recipe: Recipe, topic: Topic) -> Task:
        kind, items = type_named(topic.type), self._request.items
        own = Task(
            topic.type, topic.step, 1, None if topic.numbers == recipe.numbers else topic.numbers
        )
        wanted = items or kind.usual[topic.step - 1]
        task = task_for(kind, recipe.spec_for(own), wanted, self._versions, exact=bool(items))
        return own._replace(items=task.items)

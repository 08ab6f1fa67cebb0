"""The sheet that follows from a pupil's marks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from worksheets.basics.codes import Unpacker
from worksheets.basics.errors import InputError
from worksheets.classroom.levels import STEPS
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.recipe import MOST_BOXES, Recipe, Task
from worksheets.exercises.recipe_code import recipe_of
from worksheets.marking.mastery import SECURE, THRESHOLDS, Mastery, Result

_EXERCISES = 4


class Reason(NamedTuple):
    """Why a sheet has an exercise. `kind` is `weak`, `needed`, `least`, `review` or `step_up`."""

    kind: str
    skill: Skill
    score: int
    misconception: str | None = None


class NextSheet(NamedTuple):
    recipe: Recipe  # its counts are still open
    focus: int  # the task that has to hold a third of the items
    reasons: Mapping[Task, Reason]


def next_sheet(usual: Recipe, mastery: Mapping[Skill, Mastery], is_lesson: bool) -> NextSheet:
    """The weakest skill, then review. A lesson keeps its own exercises in place of that."""
    weakest = min(mastery, key=lambda skill: _weakness(mastery[skill]))
    skill = _root_of(weakest, mastery)
    own = mastery[skill]
    focus = _focus(own)
    kind = "least" if own.rough_rating >= SECURE else "weak" if skill == weakest else "needed"
    reasons = {focus: Reason(kind, skill, round(own.score), focus.aim)}

    tasks = [task._replace(numbers=task.numbers or usual.numbers) for task in usual.tasks]
    new, planned = tasks[: usual.boxes * is_lesson], tasks[usual.boxes * is_lesson :]
    due = sorted(mastery, key=lambda other: mastery[other].recent[0][1::-1])
    review = [] if is_lesson else [_again(mastery[other].recent[0]) for other in due]
    chosen = {_skill_of(task): task for task in (*new, focus)}
    position = list(chosen).index(skill)
    for task in _stepped_up([*review, *planned], mastery, reasons):
        if len(chosen) < max(_EXERCISES, position + 2):
            chosen.setdefault(_skill_of(task), task)
    boxes = min(MOST_BOXES, max(len(new), position + (kind != "least")))
    recipe = replace(usual, tasks=tuple(chosen.values()), boxes=boxes, all_worked=True)
    return NextSheet(recipe, position, reasons)


def _weakness(own: Mastery) -> tuple[bool, float]:
    return own.rough_rating >= SECURE, own.score


def _root_of(skill: Skill, mastery: Mapping[Skill, Mastery]) -> Skill:
    """A skill that it needs, if that is weak too."""
    weak = [need for need in skill.needs if need in mastery and mastery[need].rough_rating < SECURE]
    return _root_of(min(weak, key=lambda need: mastery[need].score), mastery) if weak else skill


def _focus(own: Mastery) -> Task:
    """Where the pupil's own mistake showed, or else what went worst, a step easier or harder."""
    if own.habit:
        result, mistake, _ = own.habit
        return _again(result)._replace(aim=mistake)
    task = _again(min(own.recent, key=lambda result: result.right / result.of))
    change = (own.rough_rating >= SECURE) - (own.score < THRESHOLDS[0])
    return task._replace(step=min(max(task.step + change, 1), STEPS))


def _stepped_up(
    tasks: Sequence[Task], mastery: Mapping[Skill, Mastery], reasons: dict[Task, Reason]
) -> Iterator[Task]:
    for task in tasks:
        if own := mastery.get(skill := _skill_of(task)):
            is_secure = own.rating is not None and not own.is_weak
            step = max(task.step, min(own.recent[0].step + 1, STEPS)) if is_secure else task.step
            kind = "step_up" if step > own.recent[0].step and is_secure else "review"
            if not type_named(task.type).is_heard:
                task = task._replace(step=step)
            reasons.setdefault(task, Reason(kind, skill, round(own.score)))
        yield task


def _again(result: Result) -> Task:
    """With the same numbers. A dictation cannot be one pupil's own, so its words are printed."""
    recipe = _recipe(result.code)
    asked = (task._replace(numbers=task.numbers or recipe.numbers) for task in recipe.tasks)
    for task in asked:
        if (task.type, _skill_of(task)) == (result.type, result.skill):
            name = "words-to-digits" if type_named(task.type).is_heard else task.type
            return Task(name, result.step, 1, task.numbers)
    raise InputError("error.book_damaged")


@lru_cache(maxsize=1024)
def _recipe(code: str) -> Recipe:
    return recipe_of(Unpacker(code))


def _skill_of(task: Task) -> Skill:
    kind = type_named(task.type)
    if task.numbers is None:
        return kind.skill
    return kind.skill_at(task.numbers.digits, task.numbers.decimals * kind.takes_decimals)

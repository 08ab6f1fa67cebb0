"""This module adapts one sheet to a class whose pupils work at different steps."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from worksheets.basics.errors import Message
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import Copy, Sheet, make_task


def recipe_at_step(recipe: Recipe, step: int | None) -> Recipe:
    """Return the recipe for the pupils at a step. With None, each task keeps its step.

    It has the same exercises and counts, all with examples, so that no sheet gives its pupil away.
    """
    task_counts = Counter((task.type, task.numbers) for task in recipe.tasks)

    def move_task(task: Task) -> Task:
        exercise_type = load_exercise_type(task.type)
        is_repeated = task_counts[task.type, task.numbers] > 1
        if not step or step == task.step or exercise_type.is_heard or is_repeated:
            return task
        task = task._replace(step=step)
        feasible = make_task(
            exercise_type, recipe.spec_for(task), item_count=task.items, versions=2, exact=False
        )
        return task._replace(items=feasible.items)

    tasks = tuple(move_task(task) for task in recipe.tasks)
    return replace(recipe, tasks=tasks, all_worked=not recipe.is_test)


def distinct_copies(copies: Iterable[Copy]) -> list[Copy]:
    """Return one copy of each sheet, for the key. One that several pupils have names them all."""
    copies_by_sheet: dict[Sheet, list[Copy]] = {}
    for copy in copies:
        copies_by_sheet.setdefault(copy.sheet, []).append(copy)
    key_copies = []
    for sheet, sheet_copies in copies_by_sheet.items():
        if len(sheet_copies) == 1:
            key_copies.append(sheet_copies[0])
        else:
            remark = Message("exercises.for_pupils", names=[copy.pupil for copy in sheet_copies])
            key_copies.append(Copy(sheet, remarks=(remark,)))
    return key_copies

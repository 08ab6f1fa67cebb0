"""One sheet for a class whose pupils work at different steps."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from worksheets.basics.errors import Message
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import Copy, Sheet, task_for


def at_step(recipe: Recipe, step: int | None) -> Recipe:
    """The same exercises and counts, all with examples, so that no sheet gives its pupil away."""

    counts = Counter((task.type, task.numbers) for task in recipe.tasks)

    def own(task: Task) -> Task:
        kind = type_named(task.type)
        if kind.is_heard or step in (None, task.step) or counts[task.type, task.numbers] > 1:
            return task
        task = task._replace(step=step or task.step)
        return task._replace(
            items=task_for(kind, recipe.spec_for(task), task.items, 2, False).items
        )

    return replace(recipe, tasks=tuple(map(own, recipe.tasks)), all_worked=not recipe.is_assessment)


def each_sheet_once(copies: Iterable[Copy]) -> list[Copy]:
    """For the key. A sheet that several pupils have names them all."""
    holders: dict[Sheet, list[Copy]] = {}
    for copy in copies:
        holders.setdefault(copy.sheet, []).append(copy)
    return [
        own[0]
        if len(own) == 1
        else Copy(sheet, None, (Message("exercises.for_pupils", names=[c.pupil for c in own]),))
        for sheet, own in holders.items()
    ]

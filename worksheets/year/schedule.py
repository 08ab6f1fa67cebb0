"""A plan's lessons with their sheets drawn, their tables seated and their fleets dealt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from worksheets.basics.dice import Dice
from worksheets.basics.frozen import SEEDS
from worksheets.classroom.seating import Table
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.draw import Ask
from worksheets.exercises.recipe import Recipe
from worksheets.exercises.sheets import Sheet, task_for, versions_of
from worksheets.games.battle import Battle, battles
from worksheets.year.plan import Lesson, Plan
from worksheets.year.rota import rota


@dataclass(frozen=True)
class Prepared:
    lesson: Lesson
    present: Sequence[int]  # positions in `plan.members`
    sheets: Sequence[Sheet] = ()  # the versions, handed out in turn
    tables: Sequence[Table] = ()
    battles: Sequence[Battle] = ()


def prepare(plan: Plan) -> Iterator[Prepared]:
    """The lessons to print, in order."""
    tables = rota(plan)
    dealt: set[object] = set()
    for lesson in plan.to_print:
        present = [index for index, member in enumerate(plan.members) if member.attends(lesson.day)]
        dice = Dice("lesson", plan.seed, lesson.week)
        if lesson.setup:
            seated = tables[lesson.week]
            count = (len(seated) or 1) if plan.dealt else 0
            fleets = list(islice(battles(lesson.setup, dice, dealt), count))
            yield Prepared(lesson, present, tables=seated, battles=fleets)
        else:
            yield Prepared(lesson, present, _sheets(plan, lesson, present, dice.below(SEEDS)))


def _sheets(plan: Plan, lesson: Lesson, present: Sequence[int], seed: int) -> list[Sheet]:
    is_check = lesson.kind == "check"
    own = plan.own_sheets and present and not is_check
    tasks = []
    for name, step, items in lesson.topics:
        kind = type_named(name)
        ask = Ask(lesson.digits, step, lesson.ceiling, plan.language, plan.traditional)
        usual = kind.in_check if is_check else kind.usual[step - 1]
        tasks.append(task_for(kind, ask, items or usual, 2 if is_check else 1, exact=bool(items)))
    recipe = Recipe(
        plan.language, lesson.digits, tuple(tasks), seed, 0, lesson.ceiling, plan.traditional
    )
    if not own:
        return list(islice(versions_of(recipe), 2 if is_check else 1))
    # A pupil's version is their place in the plan, which no newcomer or leaver shifts.
    versions = list(islice(versions_of(recipe), present[-1] + 1))
    return [versions[member] for member in present]

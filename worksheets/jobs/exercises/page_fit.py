"""Choosing how many items each exercise gets, so that a sheet fills its page and stops there.

Heights are measured on a sample, in ordinary print on the shorter paper.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from math import ceil

from worksheets.basics.printing import Printing
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.differentiation import at_step
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import Sheet, task_for, versions_of
from worksheets.layout.exercises.blocks import ExerciseLayout
from worksheets.layout.exercises.framing import closing, opening
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.flow import height_of
from worksheets.layout.style import Style
from worksheets.wording import Wording

_USABLE = 0.97  # of a page: other numbers than the sample's may take a line more
_LOST_AT_A_TURN = 0.1  # of a page, where a row does not fit its foot

Heights = Mapping[int, float]  # of an exercise, by the counts of items that fill their rows


def filled(
    recipe: Recipe,
    needed: int,
    scannable: bool,
    steps: Sequence[int | None] = (),
    focus: int | None = None,
) -> Recipe:
    """It may lose all but its first `needed` tasks. It has to fit at each of the `steps` too.

    The task at `focus` gets at least a third of the items.
    """
    style, page = _plain(recipe.language, scannable)
    sheets = [at_step(recipe, step) for step in steps] or [recipe]
    heights = [_tallest(sheets, index, scannable) for index in range(len(recipe.tasks))]
    sample = Sheet(recipe, tuple(_sample(_alone(recipe, t)).exercises[0] for t in recipe.tasks))
    around = height_of([*opening(style, sample), *closing(style, sample)])
    usual = [type_named(task.type).usual[task.step - 1] for task in recipe.tasks]
    rooms = (page * (_USABLE * n - _LOST_AT_A_TURN * (n - 1)) - around for n in count(1))
    tries = (
        _counts(heights[:kept], usual, room, kept <= max(2, needed), focus)
        for room in rooms
        for kept in range(len(heights), needed - 1, -1)
    )
    counts = zip(recipe.tasks, next(filter(None, tries)), strict=False)
    return replace(recipe, tasks=tuple(task._replace(items=n) for task, n in counts))


def _counts(
    heights: Sequence[Heights],
    usual: Sequence[int],
    room: float,
    may_be_one: bool,
    focus: int | None,
) -> list[int] | None:
    """Row by row, always for the exercise that is furthest below its usual count."""

    def fits(counts: Sequence[int]) -> bool:
        is_focused = focus is None or 3 * counts[focus] >= sum(counts)
        return is_focused and sum(own[n] for own, n in zip(heights, counts, strict=True)) <= room

    def at_least(index: int, low: int) -> int:
        return min((n for n in heights[index] if n >= low), default=max(heights[index]))

    counts = [at_least(at, 1 if may_be_one else min(2, usual[at])) for at in range(len(heights))]
    if focus is not None:
        others = sum(counts) - counts[focus]
        counts[focus] = at_least(focus, max(usual[focus], ceil(others / 2)))
        if may_be_one and 2 * counts[focus] < others:
            share = max(1, 2 * counts[focus] // (len(counts) - 1))  # less than a row of each
            return [n if at == focus else min(n, share) for at, n in enumerate(counts)]
    if not fits(counts):
        return None
    while True:
        for index in sorted(range(len(counts)), key=lambda at: counts[at] / usual[at]):
            more = at_least(index, counts[index] + 1)
            if more > counts[index] and fits(
                grown := [*counts[:index], more, *counts[index + 1 :]]
            ):
                counts = grown
                break
        else:
            return counts


def _tallest(sheets: Sequence[Recipe], index: int, scannable: bool) -> Heights:
    tables = [_heights(_alone(sheet, sheet.tasks[index]), scannable) for sheet in sheets]
    most = min(map(max, tables))
    return {
        wanted: max(own[min(n for n in own if n >= wanted)] for own in tables)
        for wanted in sorted({n for own in tables for n in own if n <= most})
    }


def _alone(recipe: Recipe, task: Task) -> Recipe:
    """One exercise at twice its usual length, and nothing else that would spoil a cache."""
    kind, spec = type_named(task.type), recipe.spec_for(task)
    longest = task_for(kind, spec, 2 * kind.usual[task.step - 1], 2, exact=False)
    own = longest._replace(numbers=task.numbers or recipe.numbers, aim=task.aim)
    return replace(recipe, digits=2, ceiling=None, decimals=0, tasks=(own,), seed=0, boxes=0)


@lru_cache(maxsize=512)
def _sample(recipe: Recipe) -> Sheet:
    return next(versions_of(recipe))


@lru_cache(maxsize=512)
def _heights(recipe: Recipe, scannable: bool) -> Heights:
    layout = ExerciseLayout(_plain(recipe.language, scannable)[0], key=False)
    heights, total = {}, 0.0
    for block in layout.exercise(1, _sample(recipe).exercises[0], 0, recipe.is_assessment):
        total += height_of([block])
        parts = (block.drawing, *(part for part, *_ in block.drawing.placed))
        if items := [part.item for part in parts if part.item is not None]:
            heights[max(items) + 1] = total
    return heights


@cache
def _plain(language: str, scannable: bool) -> tuple[Style, float]:
    style = Style(Wording(language), Printing("letter", scannable=scannable))
    style.width = min(style.width, Style(style.words, Printing()).width)
    return style, ExercisePages(style).height

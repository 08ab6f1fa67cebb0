"""A recipe as a code. What is usual costs one flag; only what differs is spelled out.

Kind 3 has room for more types, mistakes and manners of sheet than this release has. A code that
uses that room is said to be from a newer release.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics import frozen
from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.exercises.catalogue import TYPES, type_named
from worksheets.exercises.recipe import Numbers, Recipe, Task


class _Room(NamedTuple):
    digits: range
    decimals: int
    types: Sequence[str]
    type_room: int


_USUAL = frozen.TYPES | frozen.LATER_TYPES
_FIRST = _Room(frozen.DIGITS, 1, list(frozen.TYPES), frozen.TYPE_ROOM)
_CURRENT = _Room(range(2, 13), 4, frozen.then(_USUAL, TYPES), 48)
_SHORTEST_CEILING = 4  # digits
_MISTAKES, _BOXES, _LATER_MANNERS = 8, 4, 2


def code_of(recipe: Recipe) -> str:
    is_first = recipe.generator == 1
    packer = Packer(Kind.FIRST_EXERCISES if is_first else Kind.EXERCISES, recipe.language)
    room = _FIRST if is_first else _CURRENT
    packer.put(room.digits.index(recipe.digits), len(room.digits))
    packer.flag(recipe.traditional)
    _put_limits(packer, recipe.numbers, room)
    packer.put(recipe.version % 2, 2)
    if packer.flag(recipe.version > 1):
        packer.put(recipe.version // 2, frozen.VERSION_PAIRS)
    _put_tasks(packer, recipe.tasks, room, _usual_mix(recipe.digits, recipe.decimals))
    if not is_first:
        _put_unusual(packer, recipe)
    packer.put(recipe.seed, frozen.SEEDS)
    return packer.code()


def recipe_of(code: Unpacker) -> Recipe:
    is_first = code.kind == Kind.FIRST_EXERCISES
    generator = 1 if is_first else 2
    room = _FIRST if is_first else _CURRENT
    digits = room.digits[code.take(len(room.digits))]
    traditional = code.flag()
    _, ceiling, decimals = _take_limits(code, digits, room)
    version = code.take(2)
    version += 2 * code.take(frozen.VERSION_PAIRS) if code.flag() else 0
    tasks = _take_tasks(code, room, _usual_mix(digits, decimals))
    recipe = Recipe(
        code.language, digits, tasks, 0, version, ceiling, traditional, generator, decimals
    )
    if not is_first and code.flag():
        recipe = _take_unusual(code, recipe)
    recipe = replace(recipe, seed=code.take(frozen.SEEDS))
    distinct = {(task.type, task.numbers, is_first or task.step) for task in recipe.tasks}
    if code_of(recipe) != code.code or len(distinct) < len(tasks) or recipe.boxes > len(tasks):
        raise code.mistyped()
    return recipe


def _put_limits(packer: Packer, numbers: Numbers, room: _Room) -> None:
    if packer.flag(numbers.ceiling is not None):
        packer.put(int(str(numbers.ceiling)[0]) - 2, 8)
    packer.put(numbers.decimals, room.decimals)


def _take_limits(code: Unpacker, digits: int, room: _Room) -> Numbers:
    ceiling: int | None = (code.take(8) + 2) * 10 ** (digits - 1) if code.flag() else None
    if ceiling and digits < _SHORTEST_CEILING:
        raise code.mistyped()
    return Numbers(digits, ceiling, code.take(room.decimals))


def _aims(task: Task) -> list[str | None]:
    return [None, *type_named(task.type).mistake_ids]


def _put_unusual(packer: Packer, recipe: Recipe) -> None:
    """The manner of the sheet, and what sets single exercises apart from it."""
    tasks, manners = recipe.tasks, (recipe.falling, recipe.is_assessment, recipe.all_worked)
    is_aimed = any(task.aim for task in tasks)
    if not packer.flag(any((*manners, recipe.boxes, is_aimed, *(task.numbers for task in tasks)))):
        return
    packer.put(0, _LATER_MANNERS)
    for manner in manners:
        packer.flag(manner)
    packer.put(recipe.boxes, _BOXES)
    packer.flag(is_aimed)
    for task in tasks:
        packer.flag(task.numbers is not None)
        if task.numbers:
            packer.put(_CURRENT.digits.index(task.numbers.digits), len(_CURRENT.digits))
            _put_limits(packer, task.numbers, _CURRENT)
        if is_aimed:
            packer.put(_aims(task).index(task.aim), _MISTAKES)


def _take_unusual(code: Unpacker, recipe: Recipe) -> Recipe:
    if code.take(_LATER_MANNERS):
        raise code.newer()
    recipe = replace(recipe, falling=code.flag(), is_assessment=code.flag(), all_worked=code.flag())
    boxes, is_aimed = code.take(_BOXES), code.flag()
    tasks = []
    for task in recipe.tasks:
        if code.flag():
            digits = _CURRENT.digits[code.take(len(_CURRENT.digits))]
            task = task._replace(numbers=_take_limits(code, digits, _CURRENT))
        aim = code.choose(_aims(task), code.take(_MISTAKES)) if is_aimed else None
        tasks.append(task._replace(aim=aim))
    return replace(recipe, tasks=tuple(tasks), boxes=boxes)


def _usual_mix(digits: int, decimals: int) -> Sequence[str]:
    has_ships = digits in frozen.DIGITS and not decimals
    return frozen.USUAL_MIX if has_ships else frozen.MIX_WITHOUT_SHIPS


def _usual(name: str, step: int) -> int:
    return _USUAL[name][step - 1] if name in _USUAL else 1


def _put_tasks(packer: Packer, tasks: Sequence[Task], room: _Room, usual: Sequence[str]) -> None:
    names = tuple(task.type for task in tasks)
    if packer.flag(names != usual):
        packer.put(len(names) - 1, room.type_room)
        for name in names:
            packer.put(room.types.index(name), room.type_room)
    _put_all(packer, [task.step - 1 for task in tasks], frozen.STEPS)
    if packer.flag(any(task.items != _usual(task.type, task.step) for task in tasks)):
        counts = [task.items - 1 for task in tasks]
        many = packer.flag(max(counts) >= frozen.FEW_ITEMS)
        _put_all(packer, counts, frozen.MANY_ITEMS if many else frozen.FEW_ITEMS)


def _take_tasks(code: Unpacker, room: _Room, usual: Sequence[str]) -> tuple[Task, ...]:
    names = usual
    if code.flag():
        length = code.take(room.type_room) + 1
        names = [code.choose(room.types, code.take(room.type_room)) for _ in range(length)]
    steps = [step + 1 for step in _take_all(code, len(names), frozen.STEPS)]
    counts = list(map(_usual, names, steps))
    if code.flag():
        most = frozen.MANY_ITEMS if code.flag() else frozen.FEW_ITEMS
        counts = [count + 1 for count in _take_all(code, len(names), most)]
    return tuple(map(Task, names, steps, counts))


def _put_all(packer: Packer, values: Sequence[int], room: int) -> None:
    for value in values if packer.flag(len(set(values)) > 1) else values[:1]:
        packer.put(value, room)


def _take_all(code: Unpacker, count: int, room: int) -> list[int]:
    return [code.take(room) for _ in range(count)] if code.flag() else [code.take(room)] * count

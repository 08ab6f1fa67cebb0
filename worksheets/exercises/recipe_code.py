"""A recipe as a code of kind 2. What is usual costs one flag; only what differs is spelled out."""

from collections.abc import Sequence

from worksheets.basics import frozen
from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.exercises.catalogue import TYPES
from worksheets.exercises.recipe import Recipe, Task

_TYPES = frozen.then(frozen.TYPES, TYPES)


def code_of(recipe: Recipe) -> str:
    packer = Packer(Kind.EXERCISES, recipe.language)
    packer.put(frozen.DIGITS.index(recipe.digits), len(frozen.DIGITS))
    packer.flag(recipe.traditional)
    if packer.flag(recipe.ceiling is not None):
        packer.put(int(str(recipe.ceiling)[0]) - 2, 8)
    packer.put(recipe.version % 2, 2)
    if packer.flag(recipe.version > 1):
        packer.put(recipe.version // 2, frozen.VERSION_PAIRS)
    _put_tasks(packer, recipe.tasks)
    packer.put(recipe.seed, frozen.SEEDS)
    return packer.code()


def recipe_of(code: Unpacker) -> Recipe:
    digits = frozen.DIGITS[code.take(len(frozen.DIGITS))]
    traditional = code.flag()
    ceiling = (code.take(8) + 2) * 10 ** (digits - 1) if code.flag() else None
    version = code.take(2)
    version += 2 * code.take(frozen.VERSION_PAIRS) if code.flag() else 0
    tasks = _take_tasks(code)
    seed = code.take(frozen.SEEDS)
    recipe = Recipe(code.language, digits, tasks, seed, version, ceiling, traditional)
    repeats = len({task.type for task in tasks}) < len(tasks)
    if code_of(recipe) != code.code or repeats or (ceiling and digits == frozen.DIGITS[0]):
        raise code.mistyped()
    return recipe


def _usual(name: str, step: int) -> int:
    return frozen.TYPES[name][step - 1] if name in frozen.TYPES else 1


def _put_tasks(packer: Packer, tasks: Sequence[Task]) -> None:
    names = tuple(task.type for task in tasks)
    if packer.flag(names != frozen.USUAL_MIX):
        packer.put(len(names) - 1, frozen.TYPE_ROOM)
        for name in names:
            packer.put(_TYPES.index(name), frozen.TYPE_ROOM)
    _put_all(packer, [task.step - 1 for task in tasks], frozen.STEPS)
    if packer.flag(any(items != _usual(name, step) for name, step, items in tasks)):
        counts = [task.items - 1 for task in tasks]
        many = packer.flag(max(counts) >= frozen.FEW_ITEMS)
        _put_all(packer, counts, frozen.MANY_ITEMS if many else frozen.FEW_ITEMS)


def _take_tasks(code: Unpacker) -> tuple[Task, ...]:
    names: Sequence[str] = frozen.USUAL_MIX
    if code.flag():
        length = code.take(frozen.TYPE_ROOM) + 1
        names = [code.choose(_TYPES, code.take(frozen.TYPE_ROOM)) for _ in range(length)]
    steps = [step + 1 for step in _take_all(code, len(names), frozen.STEPS)]
    counts = list(map(_usual, names, steps))
    if code.flag():
        room = frozen.MANY_ITEMS if code.flag() else frozen.FEW_ITEMS
        counts = [count + 1 for count in _take_all(code, len(names), room)]
    return tuple(map(Task, names, steps, counts))


def _put_all(packer: Packer, values: Sequence[int], room: int) -> None:
    for value in values if packer.flag(len(set(values)) > 1) else values[:1]:
        packer.put(value, room)


def _take_all(code: Unpacker, count: int, room: int) -> list[int]:
    return [code.take(room) for _ in range(count)] if code.flag() else [code.take(room)] * count

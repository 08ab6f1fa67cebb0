"""A recipe as a code. What is usual costs one flag; only what differs is spelled out.

Kind 3 has room for more than this release can draw: 2 to 12 digits, decimals, 48 types, and a
variant of each exercise. A code that uses that room is said to be from a newer release.
"""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics import frozen
from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.exercises.catalogue import TYPES, type_named
from worksheets.exercises.recipe import Numbers, Recipe, Task


class _Room(NamedTuple):
    digits: range
    types: Sequence[str]
    type_room: int


_FIRST = _Room(frozen.DIGITS, list(frozen.TYPES), frozen.TYPE_ROOM)
_CURRENT = _Room(range(2, 13), frozen.then(frozen.TYPES, TYPES), 48)
_USUAL = frozen.TYPES | {"solitaire": (1, 2, 2)}  # the counts of items that cost nothing
_DECIMALS, _MISTAKES, _VARIANTS = 4, 8, 8


def code_of(recipe: Recipe) -> str:
    is_first = recipe.first_edition
    packer = Packer(Kind.FIRST_EXERCISES if is_first else Kind.EXERCISES, recipe.language)
    room = _FIRST if is_first else _CURRENT
    packer.put(room.digits.index(recipe.digits), len(room.digits))
    packer.flag(recipe.traditional)
    _put_limits(packer, recipe.ceiling, room)
    packer.put(recipe.version % 2, 2)
    if packer.flag(recipe.version > 1):
        packer.put(recipe.version // 2, frozen.VERSION_PAIRS)
    _put_tasks(packer, recipe.tasks, room)
    if not is_first and packer.flag(any(task.numbers or task.aim for task in recipe.tasks)):
        for task in recipe.tasks:
            _put_own(packer, task)
    packer.put(recipe.seed, frozen.SEEDS)
    return packer.code()


def recipe_of(code: Unpacker) -> Recipe:
    is_first = code.kind == Kind.FIRST_EXERCISES
    room = _FIRST if is_first else _CURRENT
    digits = _take_digits(code, room)
    traditional = code.flag()
    ceiling = _take_limits(code, digits, room)
    version = code.take(2)
    version += 2 * code.take(frozen.VERSION_PAIRS) if code.flag() else 0
    tasks = _take_tasks(code, room)
    if not is_first and code.flag():
        tasks = tuple(_take_own(code, task) for task in tasks)
    seed = code.take(frozen.SEEDS)
    recipe = Recipe(code.language, digits, tasks, seed, version, ceiling, traditional, is_first)
    if code_of(recipe) != code.code or len({task.type for task in tasks}) < len(tasks):
        raise code.mistyped()
    return recipe


def _take_digits(code: Unpacker, room: _Room) -> int:
    digits = room.digits[code.take(len(room.digits))]
    if digits not in frozen.DIGITS:
        raise code.newer()
    return digits


def _put_limits(packer: Packer, ceiling: int | None, room: _Room) -> None:
    if packer.flag(ceiling is not None):
        packer.put(int(str(ceiling)[0]) - 2, 8)
    if room is _CURRENT:
        packer.put(0, _DECIMALS)


def _take_limits(code: Unpacker, digits: int, room: _Room) -> int | None:
    ceiling: int | None = (code.take(8) + 2) * 10 ** (digits - 1) if code.flag() else None
    if room is _CURRENT and code.take(_DECIMALS):
        raise code.newer()
    if ceiling and digits == frozen.DIGITS[0]:
        raise code.mistyped()
    return ceiling


def _put_own(packer: Packer, task: Task) -> None:
    """What sets one exercise apart from its sheet."""
    packer.flag(task.numbers is not None)
    if task.numbers:
        packer.put(_CURRENT.digits.index(task.numbers.digits), len(_CURRENT.digits))
        _put_limits(packer, task.numbers.ceiling, _CURRENT)
    packer.put([None, *type_named(task.type).mistake_ids].index(task.aim), _MISTAKES)
    packer.put(0, _VARIANTS)


def _take_own(code: Unpacker, task: Task) -> Task:
    if code.flag():
        digits = _take_digits(code, _CURRENT)
        task = task._replace(numbers=Numbers(digits, _take_limits(code, digits, _CURRENT)))
    aim = code.choose([None, *type_named(task.type).mistake_ids], code.take(_MISTAKES))
    if code.take(_VARIANTS):
        raise code.newer()
    return task._replace(aim=aim)


def _usual(name: str, step: int) -> int:
    return _USUAL[name][step - 1] if name in _USUAL else 1


def _put_tasks(packer: Packer, tasks: Sequence[Task], room: _Room) -> None:
    names = tuple(task.type for task in tasks)
    if packer.flag(names != frozen.USUAL_MIX):
        packer.put(len(names) - 1, room.type_room)
        for name in names:
            packer.put(room.types.index(name), room.type_room)
    _put_all(packer, [task.step - 1 for task in tasks], frozen.STEPS)
    if packer.flag(any(task.items != _usual(task.type, task.step) for task in tasks)):
        counts = [task.items - 1 for task in tasks]
        many = packer.flag(max(counts) >= frozen.FEW_ITEMS)
        _put_all(packer, counts, frozen.MANY_ITEMS if many else frozen.FEW_ITEMS)


def _take_tasks(code: Unpacker, room: _Room) -> tuple[Task, ...]:
    names: Sequence[str] = frozen.USUAL_MIX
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

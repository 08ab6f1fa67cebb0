"""This module packs a recipe into a code, and unpacks it again.

What is usual costs one flag; only what differs is spelled out. Each `_put` function has a `_take`
function that reads the same fields in the same order. A field's room is how many values it holds.

Kinds 3 and 5 have room for more types, mistakes and manners of sheet than this release has. A code
that uses that room is said to be from a newer release.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics import frozen
from worksheets.basics.codes import CodeKind, Packer, Unpacker
from worksheets.classroom.grades import GRADES, find_grade
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.draw import FIRST_GENERATOR, NEWEST_GENERATOR, SECOND_GENERATOR
from worksheets.exercises.recipe import NumberSize, Recipe, Task


class _CodeFormat(NamedTuple):
    """A format says what one kind of code can hold."""

    kind: CodeKind
    generator: int
    digits: range
    decimal_room: int
    types: Sequence[str]
    type_room: int
    aim_room: int = 8


_USUAL_ITEMS = frozen.TYPES | frozen.LATER_TYPES
_FIRST_FORMAT = _CodeFormat(
    CodeKind.FIRST_EXERCISES,
    generator=FIRST_GENERATOR,
    digits=frozen.DIGITS,
    decimal_room=1,
    types=list(frozen.TYPES),
    type_room=frozen.TYPE_ROOM,
)
_SECOND_FORMAT = _CodeFormat(
    CodeKind.SECOND_EXERCISES,
    generator=SECOND_GENERATOR,
    digits=range(2, 13),
    decimal_room=4,
    types=frozen.released_first(_USUAL_ITEMS, TYPES),
    type_room=48,
)
_THIRD_FORMAT = _SECOND_FORMAT._replace(
    kind=CodeKind.EXERCISES, generator=NEWEST_GENERATOR, aim_room=16
)
_FORMATS = (_FIRST_FORMAT, _SECOND_FORMAT, _THIRD_FORMAT)
_GRADES = [None, *frozen.released_first(frozen.GRADES, (grade.name for grade in GRADES))]
_SHORTEST_CEILING = 4  # digits
_CEILING_STARTS = range(2, 10)  # a ceiling is one of these digits, and then zeros
_BOX_ROOM = 4
_LATER_MANNER_ROOM = 2


def encode_recipe(recipe: Recipe) -> str:
    """Pack a recipe into the code that is printed on its sheet."""
    code_format = next(known for known in _FORMATS if known.generator == recipe.generator)
    packer = Packer(code_format.kind, recipe.language)
    _put_digits(packer, recipe.digits, code_format)
    packer.put_flag(recipe.traditional)
    _put_limits(packer, recipe.numbers, code_format)
    _put_version(packer, recipe.version)
    _put_tasks(packer, recipe.tasks, code_format, _usual_mix(recipe.numbers))
    if recipe.generator > FIRST_GENERATOR:
        _put_unusual(packer, recipe, code_format)
    if recipe.generator > SECOND_GENERATOR:
        _put_look(packer, recipe)
    packer.put(recipe.seed, frozen.SEEDS)
    return packer.code()


def decode_recipe(code: Unpacker) -> Recipe:
    """Unpack the recipe of a code, and refuse a code that no sheet could have."""
    code_format = next(known for known in _FORMATS if known.kind == code.kind)
    digits = _take_digits(code, code_format)
    traditional = code.take_flag()
    numbers = _take_limits(code, digits, code_format)
    version = _take_version(code)
    tasks = _take_tasks(code, code_format, _usual_mix(numbers))
    recipe = Recipe(
        language=code.language,
        digits=digits,
        tasks=tasks,
        seed=0,  # until it is read, as the last field
        version=version,
        ceiling=numbers.ceiling,
        traditional=traditional,
        generator=code_format.generator,
        decimals=numbers.decimals,
    )
    if recipe.generator > FIRST_GENERATOR:
        recipe = _take_unusual(code, recipe, code_format)
    if recipe.generator > SECOND_GENERATOR:
        recipe = _take_look(code, recipe)
    recipe = replace(recipe, seed=code.take(frozen.SEEDS))
    if encode_recipe(recipe) != code.code or _repeats_a_task(recipe) or recipe.boxes > len(tasks):
        raise code.mistyped_error()
    return recipe


def _repeats_a_task(recipe: Recipe) -> bool:
    """Return whether two tasks are alike. In the first generator, steps do not set them apart."""
    if recipe.generator == FIRST_GENERATOR:
        distinct = len({(task.type, task.numbers) for task in recipe.tasks})
    else:
        distinct = len({(task.type, task.numbers, task.step, task.crab) for task in recipe.tasks})
    return distinct < len(recipe.tasks)


def _put_digits(packer: Packer, digits: int, code_format: _CodeFormat) -> None:
    packer.put(code_format.digits.index(digits), len(code_format.digits))


def _take_digits(code: Unpacker, code_format: _CodeFormat) -> int:
    return code_format.digits[code.take(len(code_format.digits))]


def _put_limits(packer: Packer, numbers: NumberSize, code_format: _CodeFormat) -> None:
    """Pack the ceiling and the count of decimals."""
    if packer.put_flag(numbers.ceiling is not None):
        first_digit = int(str(numbers.ceiling)[0])
        packer.put(first_digit - _CEILING_STARTS.start, len(_CEILING_STARTS))
    packer.put(numbers.decimals, code_format.decimal_room)


def _take_limits(code: Unpacker, digits: int, code_format: _CodeFormat) -> NumberSize:
    ceiling = None
    if code.take_flag():
        if digits < _SHORTEST_CEILING:
            raise code.mistyped_error()
        first_digit = _CEILING_STARTS[code.take(len(_CEILING_STARTS))]
        ceiling = first_digit * 10 ** (digits - 1)
    return NumberSize(digits, ceiling, code.take(code_format.decimal_room))


def _put_version(packer: Packer, version: int) -> None:
    """Pack the version, so that the first two take little room."""
    pair, position = divmod(version, 2)
    packer.put(position, 2)
    if packer.put_flag(pair > 0):
        packer.put(pair, frozen.VERSION_PAIRS)


def _take_version(code: Unpacker) -> int:
    position = code.take(2)
    pair = code.take(frozen.VERSION_PAIRS) if code.take_flag() else 0
    return 2 * pair + position


def _possible_aims(task: Task) -> list[str | None]:
    return [None, *load_exercise_type(task.type).mistake_ids]


def _put_unusual(packer: Packer, recipe: Recipe, code_format: _CodeFormat) -> None:
    """Pack the manner of the sheet, and what sets single exercises apart from it."""
    manners = (recipe.falling, recipe.is_assessment, recipe.all_worked)
    has_aims = any(task.aim for task in recipe.tasks)
    has_task_numbers = any(task.numbers for task in recipe.tasks)
    is_unusual = any(manners) or bool(recipe.boxes) or has_aims or has_task_numbers
    if not packer.put_flag(is_unusual):
        return
    packer.put(0, _LATER_MANNER_ROOM)
    for manner in manners:
        packer.put_flag(manner)
    packer.put(recipe.boxes, _BOX_ROOM)
    packer.put_flag(has_aims)
    for task in recipe.tasks:
        packer.put_flag(task.numbers is not None)
        if task.numbers:
            _put_digits(packer, task.numbers.digits, code_format)
            _put_limits(packer, task.numbers, code_format)
        if has_aims:
            packer.put(_possible_aims(task).index(task.aim), code_format.aim_room)


def _take_unusual(code: Unpacker, recipe: Recipe, code_format: _CodeFormat) -> Recipe:
    is_unusual = code.take_flag()
    if not is_unusual:
        return recipe
    if code.take(_LATER_MANNER_ROOM):
        raise code.newer_error()
    recipe = replace(
        recipe,
        falling=code.take_flag(),
        is_assessment=code.take_flag(),
        all_worked=code.take_flag(),
    )
    boxes = code.take(_BOX_ROOM)
    has_aims = code.take_flag()
    tasks = []
    for task in recipe.tasks:
        numbers = None
        if code.take_flag():
            digits = _take_digits(code, code_format)
            numbers = _take_limits(code, digits, code_format)
        aim = (
            code.choose(_possible_aims(task), code.take(code_format.aim_room)) if has_aims else None
        )
        tasks.append(task._replace(numbers=numbers, aim=aim))
    return replace(recipe, tasks=tuple(tasks), boxes=boxes)


def _put_look(packer: Packer, recipe: Recipe) -> None:
    """Pack the grade, the ending and the crab's exercises."""
    packer.put(_GRADES.index(recipe.grade.name if recipe.grade else None), frozen.GRADE_ROOM)
    packer.put_flag(recipe.has_ending)
    if packer.put_flag(recipe.is_diagnostic or any(task.crab for task in recipe.tasks)):
        packer.put_flag(recipe.is_diagnostic)
        for task in recipe.tasks:
            packer.put_flag(task.crab)


def _take_look(code: Unpacker, recipe: Recipe) -> Recipe:
    grade = code.choose(_GRADES, code.take(frozen.GRADE_ROOM))
    recipe = replace(
        recipe, grade=find_grade(grade) if grade else None, has_ending=code.take_flag()
    )
    if not code.take_flag():
        return recipe
    is_diagnostic = code.take_flag()
    tasks = tuple(task._replace(crab=code.take_flag()) for task in recipe.tasks)
    return replace(recipe, is_diagnostic=is_diagnostic, tasks=tasks)


def _usual_mix(numbers: NumberSize) -> Sequence[str]:
    """Return the list of types that costs a code just one flag."""
    has_ships = numbers.digits in frozen.DIGITS and not numbers.decimals
    return frozen.USUAL_MIX if has_ships else frozen.MIX_WITHOUT_SHIPS


def _usual_items(name: str, step: int) -> int:
    """Return the count of items that costs a code nothing."""
    return _USUAL_ITEMS[name][step - 1] if name in _USUAL_ITEMS else 1


def _put_tasks(
    packer: Packer, tasks: Sequence[Task], code_format: _CodeFormat, usual_mix: Sequence[str]
) -> None:
    """Pack the types, then the steps, then the counts of items."""
    names = tuple(task.type for task in tasks)
    if packer.put_flag(names != usual_mix):
        packer.put(len(names) - 1, code_format.type_room)
        for name in names:
            packer.put(code_format.types.index(name), code_format.type_room)
    _put_values(packer, [task.step - 1 for task in tasks], frozen.STEPS)
    if packer.put_flag(any(task.items != _usual_items(task.type, task.step) for task in tasks)):
        counts = [task.items - 1 for task in tasks]
        has_many = packer.put_flag(max(counts) >= frozen.FEW_ITEMS)
        _put_values(packer, counts, frozen.MANY_ITEMS if has_many else frozen.FEW_ITEMS)


def _take_tasks(
    code: Unpacker, code_format: _CodeFormat, usual_mix: Sequence[str]
) -> tuple[Task, ...]:
    names = usual_mix
    if code.take_flag():
        task_count = code.take(code_format.type_room) + 1
        indexes = [code.take(code_format.type_room) for _ in range(task_count)]
        names = [code.choose(code_format.types, index) for index in indexes]
    steps = [step + 1 for step in _take_values(code, len(names), frozen.STEPS)]
    if code.take_flag():
        room = frozen.MANY_ITEMS if code.take_flag() else frozen.FEW_ITEMS
        counts = [count + 1 for count in _take_values(code, len(names), room)]
    else:
        counts = list(map(_usual_items, names, steps))
    return tuple(map(Task, names, steps, counts))


def _put_values(packer: Packer, values: Sequence[int], room: int) -> None:
    """Pack a value for each task, or just one if they are all the same."""
    if packer.put_flag(len(set(values)) > 1):
        for value in values:
            packer.put(value, room)
    else:
        packer.put(values[0], room)


def _take_values(code: Unpacker, count: int, room: int) -> list[int]:
    if code.take_flag():
        return [code.take(room) for _ in range(count)]
    return [code.take(room)] * count

"""What one exercise sheet is made from, and the code that holds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.basics.errors import InputError
from worksheets.exercises.catalogue import BY_NAME, TYPES, USUAL_MIX
from worksheets.exercises.model import Ask
from worksheets.games.numbers.legality import LONGEST, SHORTEST

SEEDS = 100_000
STEPS = 3

_TYPE_ROOM = 24
_SMALL_COUNT = 8


class Task(NamedTuple):
    type: str
    step: int
    items: int

    @property
    def is_usual(self) -> bool:
        return self.items == BY_NAME[self.type].usual[self.step - 1]


@dataclass(frozen=True)
class Recipe:
    language: str
    digits: int
    tasks: tuple[Task, ...]
    seed: int
    version: int = 0
    ceiling: int | None = None
    traditional: bool = False

    def ask(self, step: int) -> Ask:
        return Ask(self.digits, step, self.ceiling, self.language, self.traditional)

    def code(self) -> str:
        """What is usual costs one flag; only what differs is spelled out."""
        packer = Packer(Kind.EXERCISES, self.language)
        packer.put(self.digits - SHORTEST, LONGEST - SHORTEST + 1)
        packer.flag(self.traditional)
        if packer.flag(self.ceiling is not None):
            packer.put(int(str(self.ceiling)[0]) - 2, 8)
        packer.put(self.version % 2, 2)
        if packer.flag(self.version > 1):
            packer.put(self.version // 2, limits.PUPILS // 2)
        _put_tasks(packer, self.tasks)
        packer.put(self.seed, SEEDS)
        return packer.code()

    @classmethod
    def from_code(cls, code: Unpacker) -> "Recipe":
        digits = SHORTEST + code.take(LONGEST - SHORTEST + 1)
        traditional = code.flag()
        ceiling = (code.take(8) + 2) * 10 ** (digits - 1) if code.flag() else None
        version = code.take(2)
        version += 2 * code.take(limits.PUPILS // 2) if code.flag() else 0
        tasks = _take_tasks(code)
        recipe = cls(code.language, digits, tasks, code.take(SEEDS), version, ceiling, traditional)
        repeats = len({task.type for task in tasks}) < len(tasks)
        if recipe.code() != code.code or repeats or (ceiling and digits == SHORTEST):
            raise code.mistyped()
        return recipe


def check_ceiling(ceiling: int | None, digits: int) -> None:
    """A ceiling is 2 to 9 followed by zeros, and has the sheet's number of digits."""
    unit = 10 ** (digits - 1)
    if ceiling is not None and (
        digits == SHORTEST or ceiling not in range(2 * unit, 10 * unit, unit)
    ):
        raise InputError("error.ceiling", value=ceiling, digits=digits)


def _put_tasks(packer: Packer, tasks: Sequence[Task]) -> None:
    names = tuple(task.type for task in tasks)
    if packer.flag(names != USUAL_MIX):
        packer.put(len(names) - 1, _TYPE_ROOM)
        for name in names:
            packer.put(TYPES.index(BY_NAME[name]), _TYPE_ROOM)
    _put_all(packer, [task.step - 1 for task in tasks], STEPS)
    if packer.flag(not all(task.is_usual for task in tasks)):
        counts = [task.items - 1 for task in tasks]
        many = packer.flag(max(counts) >= _SMALL_COUNT)
        _put_all(packer, counts, limits.ITEMS if many else _SMALL_COUNT)


def _take_tasks(code: Unpacker) -> tuple[Task, ...]:
    kinds = [BY_NAME[name] for name in USUAL_MIX]
    if code.flag():
        length = code.take(_TYPE_ROOM) + 1
        kinds = [code.choose(TYPES, code.take(_TYPE_ROOM)) for _ in range(length)]
    steps = _take_all(code, len(kinds), STEPS)
    counts = [kind.usual[step] - 1 for kind, step in zip(kinds, steps, strict=True)]
    if code.flag():
        counts = _take_all(code, len(kinds), limits.ITEMS if code.flag() else _SMALL_COUNT)
    return tuple(
        Task(kind.name, step + 1, count + 1)
        for kind, step, count in zip(kinds, steps, counts, strict=True)
    )


def _put_all(packer: Packer, values: Sequence[int], room: int) -> None:
    for value in values if packer.flag(len(set(values)) > 1) else values[:1]:
        packer.put(value, room)


def _take_all(code: Unpacker, count: int, room: int) -> list[int]:
    return [code.take(room) for _ in range(count)] if code.flag() else [code.take(room)] * count

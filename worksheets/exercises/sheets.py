"""From a recipe to a sheet: choosing items so that none repeats, within or between versions."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from string import ascii_uppercase
from typing import Any, NamedTuple

from worksheets.basics import limits
from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Message, Option
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import AnyQuestion, ExerciseType
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.recipe_code import code_of
from worksheets.wording import Wording

# Versions avoid each other's items in runs of this many, so a code never needs more to be drawn.
_FAMILY = 26
_TRIES = 80
_LAST_ROUNDS = 20  # of tries, before saying that no item is left


class Exercise(NamedTuple):
    kind: ExerciseType
    spec: QuestionSpec
    items: Sequence[AnyQuestion]
    example: AnyQuestion | None = None  # shown with its answer

    @property
    def skill(self) -> Skill:
        return self.kind.skill_at(self.spec.digits, self.spec.decimals)


@dataclass(frozen=True, eq=False)
class Sheet:
    recipe: Recipe
    exercises: tuple[Exercise, ...]

    @cached_property
    def code(self) -> str:
        return code_of(self.recipe)

    @cached_property
    def items(self) -> list[AnyQuestion]:
        return [item for exercise in self.exercises for item in exercise.items]

    @property
    def version(self) -> str:
        """A, B … Z, AA, AB."""
        label, number = "", self.recipe.version + 1
        while number:
            number, letter = divmod(number - 1, len(ascii_uppercase))
            label = ascii_uppercase[letter] + label
        return label


class Copy(NamedTuple):
    """A sheet in somebody's hands, or a master."""

    sheet: Sheet
    owner: Classmate | None = None
    remarks: tuple[Message, ...] = ()  # for the key: who has it, and why

    @property
    def pupil(self) -> str | None:
        return self.owner.name if self.owner else None

    def remarked(self, words: Wording) -> str:
        return " ".join(words.explain(remark, str) for remark in self.remarks)

    def as_json(self) -> dict[str, Any]:
        sheet = self.sheet
        items = [item.as_json() for item in sheet.items]
        return {"pupil": self.pupil, "version": sheet.version, "code": sheet.code, "items": items}


def task_for(
    kind: ExerciseType, spec: QuestionSpec, wanted: int, versions: int, exact: bool
) -> Task:
    """A task whose items exist. A default count shrinks to fit; an exact one is refused."""
    pool = kind.pool(kind.fitted(spec))
    sheets = min(versions, 2)
    if pool is not None and wanted * sheets > len(pool):
        if exact or not pool:
            raise _too_few(kind, spec, len(pool), wanted * sheets)
        wanted = max(1, len(pool) // sheets)
    return Task(kind.name, spec.step, limits.within(Option("items"), wanted, 1, limits.ITEMS))


def versions_of(recipe: Recipe) -> Iterator[Sheet]:
    """The recipe's own version, and then each later one."""
    start = recipe.version - recipe.version % _FAMILY
    sheets = (sheet for first in count(start, _FAMILY) for sheet in _family(recipe, first))
    return islice(sheets, recipe.version - start, None)


class Versions:
    """Any version of any recipe, each drawn once however often it is asked for."""

    def __init__(self) -> None:
        self._families: dict[Recipe, tuple[list[Sheet], Iterator[Sheet]]] = {}

    def sheet(self, recipe: Recipe, version: int) -> Sheet:
        first = replace(recipe, version=version - version % _FAMILY)
        drawn, later = self._families.setdefault(first, ([], versions_of(first)))
        drawn += islice(later, max(0, version % _FAMILY + 1 - len(drawn)))
        return drawn[version % _FAMILY]


def _family(recipe: Recipe, first: int) -> Iterator[Sheet]:
    choosers = [_Chooser(recipe, task) for task in recipe.tasks]
    for version in range(first, first + _FAMILY):
        exercises = tuple(chooser.exercise(version) for chooser in choosers)
        yield Sheet(replace(recipe, version=version), exercises)


def _too_few(kind: ExerciseType, spec: QuestionSpec, found: int, wanted: int) -> InputError:
    return InputError(
        "error.too_few",
        option=Option("items"),
        name=kind.name,
        digits=spec.digits,
        step=spec.step,
        count=found,
        asked=wanted,
    )


class _Chooser:
    """The items of one type, version after version. No other type disturbs its dice."""

    def __init__(self, recipe: Recipe, task: Task) -> None:
        self._kind = type_named(task.type)
        self._spec, self._is_worked = (
            self._kind.fitted(recipe.spec_for(task)),
            recipe.has_example(task),
        )
        self._count, self._seed, self._aim = task.items, recipe.seed, task.aim
        self._name = f"exercise/{recipe.seed}/{task.type}/{task.step}/{self._spec.digits}"
        self._name += f"/{self._spec.decimals}" if self._spec.decimals else ""
        self._family: list[list[AnyQuestion]] = []
        self._numbers: set[str] = set()
        self._identities: set[Hashable] = set()
        self._hopeless: set[tuple[bool, int | None]] = set()  # wishes that failed, and would again

    def exercise(self, version: int) -> Exercise:
        return self._heard if self._kind.is_heard else self._drawn(version)

    @cached_property
    def _heard(self) -> Exercise:
        return self._drawn(0)

    def _drawn(self, version: int) -> Exercise:
        dice = Dice(self._name, "version", version)
        items: list[AnyQuestion] = []
        self._family.append(items)
        for _ in range(self._count):
            items.append(item := self._next_item(dice, items))
            self._numbers.update(item.used)
            self._identities.add(item.identity)
        shown = dice.shuffled(items) if self._kind.shuffled else items
        return Exercise(self._kind, self._spec, shown, self._example(version))

    def _example(self, version: int) -> AnyQuestion | None:
        """One more item. Where every one may be asked, it has another number of digits."""
        spec, kind = self._spec, self._kind
        if not self._is_worked or kind.example_index is None:
            return None
        dice = Dice(self._name, "example", version)
        if kind.pool(spec) is not None:
            spec = spec._replace(digits=spec.digits + (1 if spec.digits <= 3 else -1), ceiling=None)
        nearby = {item.identity for items in self._family[-2:] for item in items}
        found = None
        for attempt in range(_TRIES * _LAST_ROUNDS):
            rota = f"{self._name}/example/{version}/{attempt}"
            is_choosy = attempt < _TRIES
            index = kind.example_index if is_choosy and not self._aim else 2 * dice.below(3)
            wants = self._is_free if is_choosy else bool
            item = kind.draw(Draw(spec, index, [], dice, Dice(rota), wants, rota))
            taken = self._identities if is_choosy else nearby
            if item and (spec != self._spec or item.identity not in taken):
                found = item
            # One that shows the usual trap teaches more.
            if found and (self._shows_trap(found) or attempt > _TRIES // (1 if self._aim else 8)):
                break
        return found

    def _shows_trap(self, item: AnyQuestion) -> bool:
        return self._aim in item.mistakes if self._aim else bool(item.mistakes)

    def _next_item(self, dice: Dice, own: list[AnyQuestion]) -> AnyQuestion:
        """Ask for everything first, and give up one wish after another as items run short."""
        # One item in three is left to chance, or the answers would all be alike.
        if self._aim and len(own) % 3 != 2 and (item := self._aimed(dice, own)):
            return item
        for shared_shape, choosy in ((True, True), (True, False), (False, True), (False, False)):
            wish = choosy, len(own) if shared_shape else None
            if wish not in self._hopeless:
                if item := self._try(dice, own, self._identities, shared_shape, choosy):
                    return item
                self._hopeless.add(wish)
        pool = self._kind.pool(self._spec)
        neighbours = {item.identity for items in self._family[-2:] for item in items}
        if pool is None:
            tries = (self._try(dice, own, neighbours, False, False) for _ in range(_LAST_ROUNDS))
            if item := next(filter(None, tries), None):
                return item
        else:
            for taken in (self._identities, neighbours, {item.identity for item in own}):
                if left := [item for item in pool if item.identity not in taken]:
                    return dice.pick(left)
        wanted = self._count * min(len(self._family), 2)
        raise _too_few(self._kind, self._spec, len(neighbours), wanted)

    def _aimed(self, dice: Dice, own: list[AnyQuestion]) -> AnyQuestion | None:
        """One that exposes the mistake, drawn as if for any place on the sheet."""
        taken = {item.identity for item in own}
        for _ in range(2 * _TRIES):
            rota = f"{self._name}/{dice.below(10**9)}"
            item = self._kind.draw(
                Draw(self._spec, dice.below(6), [], dice, Dice(rota), bool, rota)
            )
            if item and item.identity not in taken and self._aim in item.mistakes:
                return item
        return None

    def _try(
        self,
        dice: Dice,
        own: list[AnyQuestion],
        taken: set[Hashable],
        shared_shape: bool,
        choosy: bool,
    ) -> AnyQuestion | None:
        def wants(number: str) -> bool:
            return self._is_free(number) if choosy else number not in taken

        index = len(own)
        for _ in range(_TRIES):
            rota = self._name if shared_shape else f"{self._name}/{dice.below(10**9)}"
            shape = Dice(rota, "shape", index)
            item = self._kind.draw(Draw(self._spec, index, own, dice, shape, wants, rota))
            if item and item.identity not in taken:
                return item
        return None

    def _is_free(self, number: str) -> bool:
        mine, shares = self._kind.share
        return number not in self._numbers and (int(number) // 7 + self._seed) % shares == mine

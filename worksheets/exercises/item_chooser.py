"""This module chooses the items of one exercise, so that they repeat as little as they can."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Option
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.crab import CrabAnswer, answer_as_crab
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, QuestionSpec
from worksheets.exercises.question import AnyQuestion, ExerciseType
from worksheets.exercises.recipe import Recipe, Task

_TRIES = 80  # in one round
_LAST_ROUNDS = 20  # before saying that no item is left


class _Wish(NamedTuple):
    """A wish is what a round of tries asks of an item, besides being new."""

    shared_shape: bool  # it has the lengths, zeros and traps of its twins in the other versions
    fresh_numbers: bool  # its numbers are unused, and in its type's share


_NO_WISH = _Wish(shared_shape=False, fresh_numbers=False)
_WISHES_FROM_BEST = (
    _Wish(shared_shape=True, fresh_numbers=True),
    _Wish(shared_shape=True, fresh_numbers=False),
    _Wish(shared_shape=False, fresh_numbers=True),
    _NO_WISH,
)


def too_few_error(
    exercise_type: ExerciseType, spec: QuestionSpec, available: int, needed: int
) -> InputError:
    """Return the error that says that a type has fewer items than are needed."""
    return InputError(
        "error.too_few",
        option=Option("items"),
        name=exercise_type.name,
        digits=spec.digits,
        step=spec.step,
        count=available,
        asked=needed,
    )


def _allow_any_number(_number: str) -> bool:
    return True


class ItemChooser:
    """A chooser draws one task's items, version after version. No other type disturbs its dice."""

    def __init__(self, recipe: Recipe, task: Task, used_identities: set[Hashable]) -> None:
        self.exercise_type = load_exercise_type(task.type)
        self.spec = self.exercise_type.adapt_spec(recipe.spec_for(task))
        self._has_example = recipe.has_example(task)
        self._item_count = task.items
        self._aim = task.aim
        self._is_crabs = task.crab and bool(self.exercise_type.mistake_ids)
        self._seed = recipe.seed
        self._dice_label = f"exercise/{recipe.seed}/{task.type}/{task.step}/{self.spec.digits}"
        if self.spec.decimals:
            self._dice_label += f"/{self.spec.decimals}"
        if task.crab:
            self._dice_label += "/crab"
        self._items_by_version: list[list[AnyQuestion]] = []
        self._used_numbers: set[str] = set()
        self._used_identities = used_identities
        # Wishes that failed, and would again. A shared shape fails only for one index.
        self._hopeless: set[tuple[_Wish, int | None]] = set()

    def draw_items(self, version: int) -> list[AnyQuestion]:
        """Draw the items of the next version, in the order in which they are shown."""
        dice = Dice(self._dice_label, "version", version)
        items: list[AnyQuestion] = []
        self._items_by_version.append(items)
        for _ in range(self._item_count):
            item = self._draw_next_item(dice, items)
            items.append(item)
            self._used_numbers.update(item.used_numbers)
            self._used_identities.add(item.identity)
        return dice.shuffled(items) if self.exercise_type.is_shuffled else items

    def draw_example(self, version: int) -> AnyQuestion | None:
        """Draw one more item to show with its answer, after the items of its version."""
        example_index = self.exercise_type.example_index
        if not self._has_example or example_index is None:
            return None
        spec = self._example_spec()
        dice = Dice(self._dice_label, "example", version)
        items = self._items_by_version[-1]
        recent_identities = self._recent_identities()
        # An example that shows the trap teaches more, so it is worth some more tries.
        tries_for_trap = _TRIES if self._aim else _TRIES // 8
        example = None
        for attempt in range(_TRIES * _LAST_ROUNDS):
            is_choosy = attempt < _TRIES
            rota = f"{self._dice_label}/example/{version}/{attempt}"
            draw: Draw[AnyQuestion] = Draw(
                spec,
                index=example_index if is_choosy and not self._aim else 2 * dice.below(3),
                earlier=items if is_choosy and spec.generator > SECOND_GENERATOR else [],
                dice=dice,
                shape_dice=Dice(rota),
                is_free=self._is_fresh if is_choosy else _allow_any_number,
                rota=rota,
            )
            item = self.exercise_type.draw(draw)
            taken = self._used_identities if is_choosy else recent_identities
            if item and (spec != self.spec or item.identity not in taken):
                example = item
            if example and (self._shows_trap(example) or attempt > tries_for_trap):
                break
        return example

    def draw_crab_answers(self, items: Sequence[AnyQuestion], version: int) -> list[CrabAnswer]:
        if not self._is_crabs:
            return []
        return answer_as_crab(items, self._aim, Dice(self._dice_label, "answers", version))

    def _example_spec(self) -> QuestionSpec:
        """Return the example's spec. Where every item may be asked, it has another length."""
        spec = self.spec
        if self.exercise_type.pool(spec) is None:
            return spec
        digits = spec.digits + 1 if spec.digits <= 3 else spec.digits - 1
        return spec._replace(digits=digits, ceiling=None)

    def _shows_trap(self, item: AnyQuestion) -> bool:
        """Return whether an item exposes the mistake aimed at, or any if there is no aim."""
        return self._aim in item.mistakes if self._aim else bool(item.mistakes)

    def _draw_next_item(self, dice: Dice, earlier: list[AnyQuestion]) -> AnyQuestion:
        item = None
        # One item in three is left to chance, or the answers would all be alike.
        is_left_to_chance = len(earlier) % 3 == 2
        # Signs and ticks have traps enough, and aiming at them would give one answer to all.
        needs_trap = self._is_crabs and not (earlier and self.exercise_type.is_shuffled)
        if (self._aim or needs_trap) and not is_left_to_chance:
            item = self._draw_aimed_item(dice, earlier)
        if item is None:
            item = self._draw_new_item(dice, earlier)
        if item is None:
            item = self._draw_last_resort(dice, earlier)
        if item is None:
            available = len(self._recent_identities())
            needed = self._item_count * min(len(self._items_by_version), 2)
            raise too_few_error(self.exercise_type, self.spec, available, needed)
        return item

    def _draw_aimed_item(self, dice: Dice, earlier: list[AnyQuestion]) -> AnyQuestion | None:
        """Draw an item that exposes the mistake aimed at, as if for any place on the sheet."""
        taken = self._used_identities if self._is_crabs else {item.identity for item in earlier}
        for _ in range(2 * _TRIES):
            rota = self._random_rota(dice)
            draw: Draw[AnyQuestion] = Draw(
                self.spec,
                index=dice.below(6),
                earlier=[],
                dice=dice,
                shape_dice=Dice(rota),
                is_free=_allow_any_number,
                rota=rota,
            )
            item = self.exercise_type.draw(draw)
            if item is None or item.identity in taken or self._has_common_answer(item, earlier):
                continue
            if self._shows_trap(item):
                return item
        return None

    def _has_common_answer(self, item: AnyQuestion, earlier: Sequence[AnyQuestion]) -> bool:
        """Say whether so many items have its answer already that a pupil could just copy it."""
        if self.spec.generator <= SECOND_GENERATOR or not self._aim:
            return False
        alike = sum(other.answer == item.answer for other in earlier)
        return alike >= (max(1, self._item_count // 3) if self.exercise_type.is_shuffled else 1)

    def _draw_new_item(self, dice: Dice, earlier: list[AnyQuestion]) -> AnyQuestion | None:
        """Draw an item that no version has had, giving up one wish after another."""
        for wish in _WISHES_FROM_BEST:
            index = len(earlier) if wish.shared_shape else None
            if (wish, index) in self._hopeless:
                continue
            if item := self._try_round(dice, earlier, self._used_identities, wish):
                return item
            self._hopeless.add((wish, index))
        return None

    def _draw_last_resort(self, dice: Dice, earlier: list[AnyQuestion]) -> AnyQuestion | None:
        """Draw an item once chance finds no new one. It may repeat another version's."""
        recent_identities = self._recent_identities()
        pool = self.exercise_type.pool(self.spec)
        if pool is None:
            for _ in range(_LAST_ROUNDS):
                if item := self._try_round(dice, earlier, recent_identities, _NO_WISH):
                    return item
            return None
        on_this_sheet = {item.identity for item in earlier}
        for taken in (self._used_identities, recent_identities, on_this_sheet):
            remaining = [item for item in pool if item.identity not in taken]
            if remaining:
                return dice.pick(remaining)
        return None

    def _try_round(
        self, dice: Dice, earlier: list[AnyQuestion], taken: set[Hashable], wish: _Wish
    ) -> AnyQuestion | None:
        """Try for an item that meets a wish, and whose identity is not taken."""

        def is_untaken(number: str) -> bool:
            return number not in taken

        is_free = self._is_fresh if wish.fresh_numbers else is_untaken
        index = len(earlier)
        for _ in range(_TRIES):
            rota = self._dice_label if wish.shared_shape else self._random_rota(dice)
            shape_dice = Dice(rota, "shape", index)
            draw = Draw(self.spec, index, earlier, dice, shape_dice, is_free, rota)
            item = self.exercise_type.draw(draw)
            if item and item.identity not in taken:
                return item
        return None

    def _random_rota(self, dice: Dice) -> str:
        """Return a label for a shape that no other version shares."""
        return f"{self._dice_label}/{dice.below(10**9)}"

    def _recent_identities(self) -> set[Hashable]:
        """Return the identities of the items in this version and in the one before it."""
        return {item.identity for items in self._items_by_version[-2:] for item in items}

    def _is_fresh(self, number: str) -> bool:
        """Return whether a number is unused, and in this type's share of all numbers."""
        if number in self._used_numbers:
            return False
        share = self.exercise_type.share
        return (int(number) // 7 + self._seed) % share.of == share.part


def make_choosers(recipe: Recipe) -> list[ItemChooser]:
    """Return a chooser for each task. Those of one type avoid each other's items, in new draws."""
    if recipe.has_released_counts:
        return [ItemChooser(recipe, task, set()) for task in recipe.tasks]
    used_by_type: dict[str, set[Hashable]] = defaultdict(set)
    return [ItemChooser(recipe, task, used_by_type[task.type]) for task in recipe.tasks]

"""`mystery-ship` asks for the one ship that fits some clues."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.grammar.forms import Form
from worksheets.exercises.question import Question, Share, mistake
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.type_helpers.ship_search import Clue, ClueKind, find_numbers, find_ships
from worksheets.exercises.views import ShipBoxes, Text, View
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import is_legal
from worksheets.wording import Wording

_MOST_OPEN = 3  # squares that a mystery ship's values may leave unknown


class MysteryShip(Question[str]):
    """Step 1 gives the values of digits. Step 2 adds parity or bounds, and step 3 the digit sum."""

    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    shown_by = frozenset({Form.FIGURES})
    game = "numbers"
    lengths = SHIP_LENGTHS
    assessment_items = 2
    share = Share(2, of=3)
    reminder = "exercises.rules"

    length: int
    clues: tuple[Clue, ...]

    @cached_property
    def answer(self) -> str:
        return next(find_ships(self.length, self.clues))

    @mistake
    def forgets_rules(self) -> str | None:
        for number in find_numbers(self.length, self.clues):
            if number != self.answer:
                return number
        return None

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return (self.answer,)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        ship = random_ship(draw.dice, spec.digits)
        if not spec.allows(ship) or not draw.is_free(ship):
            return None
        clues = _draw_puzzle(ship, spec.step, draw.dice, tries=4)
        if clues is None:
            return None
        # A bound that is itself a ship might be another question's answer.
        bounds = [clue.value for clue in clues if clue.kind in (ClueKind.LESS, ClueKind.GREATER)]
        if any(is_legal(str(bound)) for bound in bounds):
            return None
        return cls(spec, spec.digits, clues)

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        """Return a question for each ship of three digits. Longer ships are plenty."""
        if spec.digits > 3:
            return None
        # Some ships, such as 100, have no puzzle at one step, and take the nearest that fits.
        nearest_steps = sorted((1, 2, 3), key=lambda step: abs(step - spec.step))
        pool = []
        for ship in find_ships(spec.digits, clues=[]):
            dice = Dice("mystery", ship, spec.step)
            for step in nearest_steps:
                if clues := _draw_puzzle(ship, step, dice, tries=40):
                    pool.append(cls(spec, spec.digits, clues))
                    break
        return pool

    def show(self, words: Wording) -> View:
        values = [
            words.format_number(clue.value) for clue in self.clues if clue.kind == ClueKind.VALUE
        ]
        # One sentence for many values keeps a long ship's clues to a few lines.
        if len(values) > 2:
            lines = [words("exercises.clue_values", values=words.series(values))]
            lines += [clue.sentence(words) for clue in self.clues if clue.kind != ClueKind.VALUE]
        else:
            lines = [clue.sentence(words) for clue in self.clues]
        return View([[Text("\n".join(lines)), ShipBoxes(self.answer, secret=True)]])


def _draw_puzzle(ship: str, step: int, dice: Dice, tries: int) -> tuple[Clue, ...] | None:
    """Draw clues that only this ship fits and that suit the step, none of them needless."""
    length = len(ship)
    for _ in range(tries):
        clues = _draw_true_clues(ship, step, dice)
        if _fits_one_ship(length, clues):
            clues = _drop_needless_clues(length, clues)
            if _suits_step(length, clues, step):
                return tuple(clues)
    return None


def _fits_one_ship(length: int, clues: Sequence[Clue]) -> bool:
    first_two = list(islice(find_ships(length, clues), 2))
    return len(first_two) == 1


def _drop_needless_clues(length: int, clues: list[Clue]) -> list[Clue]:
    kept = clues
    for clue in clues:
        rest = [other for other in kept if other != clue]
        if _fits_one_ship(length, rest):
            kept = rest
    return kept


def _suits_step(length: int, clues: Sequence[Clue], step: int) -> bool:
    kinds = [clue.kind for clue in clues]
    if length - kinds.count(ClueKind.VALUE) > _MOST_OPEN:
        return False
    if step == 2:
        return set(kinds) != {ClueKind.VALUE}
    if step == 3:
        return ClueKind.SUM in kinds
    return True


def _draw_true_clues(ship: str, step: int, dice: Dice) -> list[Clue]:
    """Draw values for all but a few squares, and what the step adds to make up for those."""
    digits = [int(digit) for digit in reversed(ship)]  # indexed by place
    hidden_count = 0 if step == 1 else dice.between(1, _MOST_OPEN - ship.count("0"))
    places = dice.shuffled(place for place, digit in enumerate(digits) if digit)
    hidden = places[:hidden_count]
    shown = places[hidden_count:]
    clues = [Clue(ClueKind.VALUE, digits[place] * 10**place) for place in shown]
    if step > 1:
        hints = _draw_hints(ship, hidden, dice)
        hint_count = dice.below(3) if step == 3 else dice.between(1, 3)
        clues += hints[:hint_count]
    if step == 3:
        clues.append(Clue(ClueKind.SUM, sum(digits)))
    return clues


def _draw_hints(ship: str, hidden_places: Sequence[int], dice: Dice) -> list[Clue]:
    """Draw the ship's parity and the round numbers on both sides of it, in a random order."""
    number = int(ship)
    lowest_place = 1 if len(ship) > 3 else 0
    places = [place for place in hidden_places if place > 0] or range(lowest_place, len(ship))
    unit = 10 ** dice.pick(places)
    bounds = [
        Clue(ClueKind.LESS, (number // unit + 1) * unit),
        Clue(ClueKind.GREATER, (number - 1) // unit * unit),
    ]
    # A bound of another length than the ship's would say nothing.
    useful_bounds = [bound for bound in bounds if len(str(bound.value)) == len(ship)]
    return dice.shuffled([Clue(ClueKind.PARITY, number % 2), *useful_bounds])

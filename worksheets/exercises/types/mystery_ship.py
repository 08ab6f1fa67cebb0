"""`mystery-ship`: the one ship that fits some clues."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.type_helpers.ship_search import (
    Clue,
    ClueKind,
    numbers_fitting,
    ships_fitting,
)
from worksheets.exercises.views import Part, ShipBoxes, Text, View
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import is_legal
from worksheets.wording import Wording

_MOST_OPEN = 3  # squares that a mystery ship's values may leave unknown


def _is_unique(length: int, clues: Sequence[Clue]) -> bool:
    return len(list(islice(ships_fitting(length, clues), 2))) == 1


def _true_clues(ship: str, step: int, dice: Dice) -> list[Clue]:
    """Values for all but a few squares, and what the step adds to make up for those."""
    length, number = len(ship), int(ship)
    places = [place for place in range(length) if ship[-1 - place] != "0"]
    hidden = 0 if step == 1 else dice.between(1, _MOST_OPEN - ship.count("0"))
    places = dice.shuffled(places)
    clues = [Clue(ClueKind.VALUE, int(ship[-1 - place]) * 10**place) for place in places[hidden:]]
    if step > 1:
        unit = 10 ** dice.pick([p for p in places[:hidden] if p] or range(length > 3, length))
        extras = [
            Clue(ClueKind.PARITY, number % 2),
            Clue(ClueKind.LESS, (number // unit + 1) * unit),
            Clue(ClueKind.GREATER, (number - 1) // unit * unit),
        ]
        useful = [c for c in extras if c.kind == ClueKind.PARITY or len(str(c.value)) == length]
        clues += dice.shuffled(useful)[: dice.below(3) if step == 3 else dice.between(1, 3)]
    if step == 3:
        clues.append(Clue(ClueKind.SUM, sum(map(int, ship))))
    return clues


def _puzzle(ship: str, step: int, dice: Dice) -> tuple[Clue, ...] | None:
    """Clues that only this ship fits, none of them needless, if they suit the step."""
    length = len(ship)
    clues = _true_clues(ship, step, dice)
    if not _is_unique(length, clues):
        return None
    for clue in list(clues):
        rest = [other for other in clues if other != clue]
        if _is_unique(length, rest):
            clues = rest
    kinds = [clue.kind for clue in clues]
    suits = (True, set(kinds) != {ClueKind.VALUE}, ClueKind.SUM in kinds)[step - 1]
    if not suits or length - kinds.count(ClueKind.VALUE) > _MOST_OPEN:
        return None
    return tuple(clues)


class MysteryShip(Question[str]):
    skill = Skill.PROBLEMS
    usual = (2, 2, 2)
    game, lengths = "numbers", SHIP_LENGTHS
    in_assessment = 2
    share = (2, 3)
    reminder = "exercises.rules"

    length: int
    clues: tuple[Clue, ...]

    @cached_property
    def answer(self) -> str:
        return next(ships_fitting(self.length, self.clues))

    @mistake
    def forgets_rules(self) -> str | None:
        return next((n for n in numbers_fitting(self.length, self.clues) if n != self.answer), None)

    @property
    def used(self) -> tuple[str, ...]:
        return (self.answer,)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        spec = draw.spec
        ship = random_ship(draw.dice, spec.digits)
        if not spec.allows(ship) or not draw.wants(ship):
            return None
        clues = next(filter(None, (_puzzle(ship, spec.step, draw.dice) for _ in range(4))), ())
        # A bound that is itself a ship might be another question's answer.
        bounds = [value for kind, value in clues if kind != ClueKind.VALUE and value > 99]
        usable = clues and not any(is_legal(str(bound)) for bound in bounds)
        return cls(spec, spec.digits, clues) if usable else None

    @classmethod
    @lru_cache(maxsize=32)
    def pool(cls, spec: QuestionSpec) -> list[Self] | None:
        if spec.digits > 3:
            return None
        pool: list[Self] = []
        for ship in ships_fitting(spec.digits, []):
            dice = Dice("mystery", ship, spec.step)
            # Some ships, such as 100, have no puzzle at one step, and take the nearest that fits.
            steps = sorted((1, 2, 3), key=lambda step: abs(step - spec.step))
            tries = (_puzzle(ship, step, dice) for step in steps for _ in range(40))
            pool += (cls(spec, spec.digits, clues) for clues in islice(filter(None, tries), 1))
        return pool

    def show(self, words: Wording) -> View:
        values = [words.grouped(value) for kind, value in self.clues if kind == ClueKind.VALUE]
        lines = [clue.said(words) for clue in self.clues]
        # One sentence for many values keeps a long ship's clues to a few lines.
        if len(values) > 2:
            lines = [words("exercises.clue_values", values=words.series(values))]
            lines += [clue.said(words) for clue in self.clues if clue.kind != ClueKind.VALUE]
        row: list[Part] = [Text("\n".join(lines)), ShipBoxes(self.answer, secret=True)]
        return View([row])

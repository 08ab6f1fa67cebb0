"""Ships to be found from clues: `extreme-ship` and `mystery-ship`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from worksheets.basics.dice import Dice
from worksheets.exercises.model import Ask, Draw, ExerciseType, Item, unless_right
from worksheets.exercises.ship_search import Clue, numbers_fitting, ships_fitting
from worksheets.exercises.views import Part, Ship, Text, View
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.legality import is_legal
from worksheets.wording import Wording

_MOST_OPEN = 3  # squares that a mystery ship's values may leave unknown


def _sentence(clue: dict[str, int | str], words: Wording) -> str:
    if clue["kind"] == "parity":
        return words("exercises.clue_odd" if clue["value"] else "exercises.clue_even")
    return words(f"exercises.clue_{clue['kind']}", value=words.grouped(clue["value"]))


def _extreme_clues(ask: Ask, largest: bool) -> list[list[Clue]]:
    if ask.step == 1:
        return [[]]
    if ask.step == 2:
        values = [digit * 10**place for place in range(ask.digits) for digit in range(1, 10)]
        return [[Clue("parity", 0)], [Clue("parity", 1)], *([Clue("value", v)] for v in values)]
    bounds = (start * 10 ** (ask.digits - 2) for start in range(11, 100))
    kind = "less" if largest else "greater"
    return [[Clue(kind, b)] for b in bounds if ask.allows(str(b - 1)) and not is_legal(str(b))]


@lru_cache(maxsize=32)
def _extreme_pool(ask: Ask) -> list[Item]:
    """Every clue that changes the answer. The rules, not the ceiling, say what is largest."""
    pool = []
    for largest in (True, False):
        plain = next(ships_fitting(ask.digits, [], largest))
        for clues in _extreme_clues(ask, largest):
            answer = next(ships_fitting(ask.digits, clues, largest), None)
            if answer is None or (clues and answer == plain):
                continue
            timid = next(ships_fitting(ask.digits, clues, largest, all_different=True), None)
            goal = "largest" if largest else "smallest"
            given = {"length": ask.digits, "goal": goal, "clues": [c._asdict() for c in clues]}
            pool.append(Item(given, answer, unless_right(timid, answer), (answer,), str(given)))
    return pool


def draw_extreme_ship(draw: Draw) -> Item | None:
    goal = ("largest", "smallest")[draw.index % 2]
    items = [item for item in _extreme_pool(draw.ask) if item.given["goal"] == goal]
    # One parity clue stands among dozens of values; give it its turn.
    if draw.ask.step == 2 and draw.shape.below(3) == 0:
        items = [item for item in items if item.given["clues"][0]["kind"] == "parity"]
    item = draw.dice.pick(items)
    return item if draw.wants(item.answer) else None


def show_extreme_ship(item: Item, ask: Ask, words: Wording) -> View:
    task = words(f"exercises.{item.given['goal']}", n=item.given["length"])
    text = " ".join([task, *(_sentence(clue, words) for clue in item.given["clues"])])
    wrong = item.wrong and words.grouped(item.wrong)
    return View([[Text(text), Ship(item.answer, secret=True)]], wrong)


def _is_unique(length: int, clues: Sequence[Clue]) -> bool:
    return len(list(islice(ships_fitting(length, clues), 2))) == 1


def _true_clues(ship: str, step: int, dice: Dice) -> list[Clue]:
    """Values for all but a few squares, and what the step adds to make up for those."""
    length, number = len(ship), int(ship)
    places = [place for place in range(length) if ship[-1 - place] != "0"]
    hidden = 0 if step == 1 else dice.between(1, _MOST_OPEN - ship.count("0"))
    places = dice.shuffled(places)
    clues = [Clue("value", int(ship[-1 - place]) * 10**place) for place in places[hidden:]]
    if step > 1:
        unit = 10 ** dice.pick([p for p in places[:hidden] if p] or range(length > 3, length))
        extras = [
            Clue("parity", number % 2),
            Clue("less", (number // unit + 1) * unit),
            Clue("greater", (number - 1) // unit * unit),
        ]
        useful = [c for c in extras if c.kind == "parity" or len(str(c.value)) == length]
        clues += dice.shuffled(useful)[: dice.below(3) if step == 3 else dice.between(1, 3)]
    if step == 3:
        clues.append(Clue("sum", sum(map(int, ship))))
    return clues


def _mystery_item(ship: str, step: int, dice: Dice) -> Item | None:
    length = len(ship)
    clues = _true_clues(ship, step, dice)
    if not _is_unique(length, clues):
        return None
    for clue in list(clues):
        rest = [other for other in clues if other != clue]
        if _is_unique(length, rest):
            clues = rest
    kinds = [clue.kind for clue in clues]
    suits = (True, set(kinds) != {"value"}, "sum" in kinds)[step - 1]
    if not suits or length - kinds.count("value") > _MOST_OPEN:
        return None
    lawless = next((n for n in numbers_fitting(length, clues) if n != ship), None)
    given = {"length": length, "clues": [clue._asdict() for clue in clues]}
    return Item(given, ship, lawless, (ship,))


def draw_mystery_ship(draw: Draw) -> Item | None:
    ship = random_ship(draw.dice, draw.ask.digits)
    if not draw.ask.allows(ship) or not draw.wants(ship):
        return None
    tries = (_mystery_item(ship, draw.ask.step, draw.dice) for _ in range(4))
    item = next(filter(None, tries), None)
    # A bound that is itself a ship might be another item's answer.
    bounds = [c["value"] for c in item.given["clues"] if c["kind"] != "value"] if item else []
    return None if any(is_legal(str(bound)) for bound in bounds if bound > 99) else item


@lru_cache(maxsize=32)
def _mystery_pool(ask: Ask) -> list[Item] | None:
    if ask.digits > 3:
        return None
    pool: list[Item] = []
    for ship in ships_fitting(ask.digits, []):
        dice = Dice("mystery", ship, ask.step)
        # Some ships, such as 100, have no puzzle at one step, and take the nearest that fits.
        steps = sorted((1, 2, 3), key=lambda step: abs(step - ask.step))
        tries = (_mystery_item(ship, step, dice) for step in steps for _ in range(40))
        pool += islice(filter(None, tries), 1)
    return pool


def show_mystery_ship(item: Item, ask: Ask, words: Wording) -> View:
    clues = item.given["clues"]
    values = [words.grouped(clue["value"]) for clue in clues if clue["kind"] == "value"]
    # One sentence for many values keeps a long ship's clues to a few lines.
    if len(values) > 2:
        clues = [clue for clue in clues if clue["kind"] != "value"]
    lines = [_sentence(clue, words) for clue in clues]
    if len(values) > 2:
        lines.insert(0, words("exercises.clue_values", values=words.series(values)))
    row: list[Part] = [Text("\n".join(lines)), Ship(item.answer, secret=True)]
    return View([row], item.wrong and words.grouped(item.wrong))


EXTREME_SHIP = ExerciseType(
    "extreme-ship",
    draw_extreme_ship,
    show_extreme_ship,
    (2, 2, 2),
    in_check=2,
    pool=_extreme_pool,
    needs_rules=True,
)
MYSTERY_SHIP = ExerciseType(
    "mystery-ship",
    draw_mystery_ship,
    show_mystery_ship,
    (2, 2, 2),
    in_check=2,
    pool=_mystery_pool,
    share=(2, 3),
    needs_rules=True,
)

"""Reading a classic board: `coordinates` and `classic-referee`."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item, unless_right
from worksheets.exercises.views import Blank, SeaBoard, View
from worksheets.games.classic import ships as classic
from worksheets.games.classic.referee import reply
from worksheets.games.classic.ships import Sea, Ship
from worksheets.games.facts import Square
from worksheets.wording import Wording

_SEA = Sea()
_SQUARES = [Square(row, column) for row in range(_SEA.rows) for column in range(_SEA.columns)]


def _names(squares: Iterable[Square]) -> list[str]:
    """`B5`, in Latin letters whatever the sheet's language."""
    return [f"{chr(ord('A') + row)}{column + 1}" for row, column in squares]


def _square(name: str) -> Square:
    return Square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def _printed(names: Sequence[str], words: Wording) -> str:
    return ", ".join(words.sea_square(*_square(name)) for name in names)


def _touch(one: Iterable[Square], other: Ship) -> bool:
    return any(abs(a.row - b.row) + abs(a.column - b.column) == 1 for a in one for b in other)


def _fleet(draw: Draw, lengths: Sequence[int]) -> list[Ship]:
    """Ships off the main diagonal, where swapping row and column would go unseen."""
    ships: list[Ship] = []
    while len(ships) < len(lengths):
        (ship,) = classic.random_fleet(draw.dice, _SEA, [lengths[len(ships)]])
        if all(r != c and not any(Square(r, c) in other for other in ships) for r, c in ship):
            ships.append(ship)
    return ships


def draw_coordinates(draw: Draw) -> Item | None:
    step = draw.ask.step
    ships = _fleet(draw, ((1, 1, 1, 1), (3, 3, 2, 2), classic.FLEET)[step - 1])
    directions = {ship[0].row == ship[1].row for ship in ships if len(ship) > 1}
    on_edge = any({0, _SEA.rows - 1} & set(square) for ship in ships for square in ship)
    touching = any(_touch(one, other) for one, other in combinations(ships, 2))
    if not on_edge or len(directions) == 1 or touching != (step == 3):
        return None
    swapped = [_names(Square(column, row) for row, column in ship) for ship in ships]
    given = {"board": list(classic.board_of(ships, _SEA))}
    return Item(given, [_names(ship) for ship in ships], swapped, ("0",), str(sorted(ships)))


def show_coordinates(item: Item, ask: Ask, words: Wording) -> View:
    ships = [tuple(map(_square, names)) for names in item.answer]
    room = 3 * len(ships[0]) + 1
    lines = [
        (words("exercises.ship", n=number), Blank(_printed(names, words), room))
        for number, names in enumerate(item.answer, 1)
    ]
    wrong = " · ".join(f"({n}) {_printed(names, words)}" for n, names in enumerate(item.wrong, 1))
    return View([[SeaBoard(ships, True, lines)]], wrong)


def draw_classic_referee(draw: Draw) -> Item | None:
    step, dice = draw.ask.step, draw.dice
    cruiser, destroyer, submarine = ships = _fleet(draw, (3, 2, 1))
    if _touch(cruiser, destroyer) != (step == 3) or _touch(submarine, cruiser + destroyer):
        return None
    long, short = dice.shuffled(cruiser), dice.shuffled(destroyer)
    shots = [long[0], *short] if step == 1 else [long[0], short[0], long[1], short[1], long[2]]
    water = dice.shuffled(square for square in _SQUARES if all(square not in s for s in ships))
    near = next(square for square in water if _touch([square], cruiser))
    water.remove(near)
    for shot in [submarine[0], near, *water][: 4 + 2 * step - len(shots)]:
        shots.insert(dice.below(len(shots) + 1), shot)
    answer = [reply(ships, shots[:index], shot) for index, shot in enumerate(shots)]
    wrong = list(answer)
    if step == 3:
        wrong[shots.index(long[1])] = "sunk"  # the third hit on the two ships that touch
    given = {"board": list(classic.board_of(ships, _SEA)), "shots": _names(shots)}
    return Item(given, answer, unless_right(wrong, answer), ("0",), str(ships))


def show_classic_referee(item: Item, ask: Ask, words: Wording) -> View:
    shots = [_printed([name], words) for name in item.given["shots"]]
    lines = [
        (f"{number}. {shot}", Blank(words(f"exercises.{said}"), 10))
        for number, (shot, said) in enumerate(zip(shots, item.answer, strict=True), 1)
    ]
    slips = zip(shots, item.wrong or item.answer, item.answer, strict=True)
    wrong = [
        f"{shot} → {words(f'exercises.{said}')}" for shot, said, right in slips if said != right
    ]
    board = SeaBoard(classic.ships_on(item.given["board"]), False, lines)
    return View([[board]], ", ".join(wrong) or None)


COORDINATES = ExerciseType("coordinates", draw_coordinates, show_coordinates, (1, 1, 1), in_check=1)
CLASSIC_REFEREE = ExerciseType(
    "classic-referee", draw_classic_referee, show_classic_referee, (1, 1, 1), in_check=1
)

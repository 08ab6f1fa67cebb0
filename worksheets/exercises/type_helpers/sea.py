"""What the types on a classic board share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, starmap

from worksheets.basics.dice import Dice
from worksheets.basics.text import as_greek
from worksheets.games.classic.ships import Sea, SeaShip, random_fleet
from worksheets.games.facts import Square
from worksheets.wording import Wording

SEA = Sea()


def square_names(squares: Iterable[Square]) -> tuple[str, ...]:
    """`B5`, in Latin letters whatever the sheet's language."""
    return tuple(f"{chr(ord('A') + row)}{column + 1}" for row, column in squares)


def square_of(name: str) -> Square:
    return Square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def printed(names: Sequence[str], words: Wording) -> str:
    return ", ".join(words.sea_square(*square_of(name)) for name in names)


def touch(one: Iterable[Square], other: SeaShip) -> bool:
    return any(abs(a.row - b.row) + abs(a.column - b.column) == 1 for a in one for b in other)


def fleet_off_diagonal(dice: Dice, lengths: Sequence[int]) -> list[SeaShip]:
    """Ships off the main diagonal, where swapping row and column would go unseen."""
    ships: list[SeaShip] = []
    while len(ships) < len(lengths):
        (ship,) = random_fleet(dice, SEA, [lengths[len(ships)]])
        if all(r != c and not any(Square(r, c) in other for other in ships) for r, c in ship):
            ships.append(ship)
    return ships


def squares_in(text: str, letters: str) -> Iterator[Square]:
    """`A1, A2` or `B3–B5`. Greek and Latin capitals that look the same are the same."""
    rows = as_greek(letters)
    square = f"([{re.escape(rows)}]) ?([1-9])"
    runs = re.findall(f"{square}(?:[-–]{square}(?![-–]))?", as_greek(text))
    for row, column, end_row, end_column in runs:
        down = sorted((rows.index(row), rows.index(end_row or row)))
        across = sorted((int(column) - 1, int(end_column or column) - 1))
        yield from starmap(Square, product(*(range(a, b + 1) for a, b in (down, across))))

"""What the types on a classic board share."""

from collections.abc import Iterable, Sequence

from worksheets.basics.dice import Dice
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

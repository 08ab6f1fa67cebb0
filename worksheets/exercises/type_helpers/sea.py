"""These helpers serve the types that are set on a classic board."""

import re
from collections.abc import Iterable, Iterator, Sequence

from worksheets.basics.dice import Dice
from worksheets.basics.text import as_greek
from worksheets.games.classic.ships import Sea, SeaShip, random_fleet
from worksheets.games.facts import Square
from worksheets.wording import Wording

SEA = Sea()


def square_names(squares: Iterable[Square]) -> tuple[str, ...]:
    """Return names like `B5`, in Latin letters whatever the sheet's language."""
    return tuple(f"{chr(ord('A') + row)}{column + 1}" for row, column in squares)


def parse_square(name: str) -> Square:
    """Return the square that has a name from `square_names`."""
    return Square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def format_squares(names: Sequence[str], words: Wording) -> str:
    """List named squares in the letters of the sheet's language."""
    return ", ".join(words.sea_square(*parse_square(name)) for name in names)


def are_touching(squares: Iterable[Square], ship: SeaShip) -> bool:
    """Return whether any of the squares shares a side with the ship."""
    return any(
        abs(square.row - other.row) + abs(square.column - other.column) == 1
        for square in squares
        for other in ship
    )


def draw_fleet_off_diagonal(dice: Dice, lengths: Sequence[int]) -> list[SeaShip]:
    """Draw ships off the main diagonal, where swapping row and column would go unseen."""
    ships: list[SeaShip] = []
    taken: set[Square] = set()
    while len(ships) < len(lengths):
        (ship,) = random_fleet(dice, SEA, [lengths[len(ships)]])
        if taken.isdisjoint(ship) and all(square.row != square.column for square in ship):
            ships.append(ship)
            taken.update(ship)
    return ships


def read_squares(text: str, row_letters: str) -> Iterator[Square]:
    """Yield the squares in a text like `A1, A2` or `B3–B5`.

    Greek and Latin capitals that look the same are the same.
    """
    letters = as_greek(row_letters)
    square_pattern = f"([{re.escape(letters)}]) ?([1-9])"
    runs = re.findall(f"{square_pattern}(?:[-–]{square_pattern}(?![-–]))?", as_greek(text))
    for letter, digit, end_letter, end_digit in runs:
        top, bottom = sorted((letters.index(letter), letters.index(end_letter or letter)))
        left, right = sorted((int(digit) - 1, int(end_digit or digit) - 1))
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                yield Square(row, column)

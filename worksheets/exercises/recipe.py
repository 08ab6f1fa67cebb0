"""What one exercise sheet is made from."""

from dataclasses import dataclass
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.exercises.draw import Ask
from worksheets.games.numbers.legality import SHORTEST


class Task(NamedTuple):
    type: str
    step: int
    items: int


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


def check_ceiling(ceiling: int | None, digits: int) -> None:
    """A ceiling is 2 to 9 followed by zeros, and has the sheet's number of digits."""
    unit = 10 ** (digits - 1)
    if ceiling is not None and (
        digits == SHORTEST or ceiling not in range(2 * unit, 10 * unit, unit)
    ):
        raise InputError("error.ceiling", value=ceiling, digits=digits)

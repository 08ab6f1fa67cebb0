"""What one exercise sheet is made from."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.basics.errors import InputError, Option
from worksheets.exercises.draw import Ask
from worksheets.games.numbers.legality import LONGEST

USUAL_DIGITS = 6


class Numbers(NamedTuple):
    digits: int
    ceiling: int | None = None


class Task(NamedTuple):
    type: str
    step: int
    items: int
    numbers: Numbers | None = None  # where they are not the sheet's
    aim: str | None = None  # a mistake that its items should expose


@dataclass(frozen=True)
class Recipe:
    language: str
    digits: int
    tasks: tuple[Task, ...]
    seed: int
    version: int = 0
    ceiling: int | None = None
    traditional: bool = False
    first_edition: bool = False

    @property
    def numbers(self) -> Numbers:
        return Numbers(self.digits, self.ceiling)

    def ask(self, task: Task) -> Ask:
        digits, ceiling = task.numbers or self.numbers
        return Ask(digits, task.step, ceiling, self.language, self.traditional, self.first_edition)


def digits_and_ceiling(digits: int | None, up_to: int | None) -> tuple[int, int | None]:
    """How long numbers are, and what those of full length stay below. 10000 is just 4 digits."""
    if up_to is None:
        return digits or USUAL_DIGITS, None
    if not re.fullmatch("[1-9]0{3,}", str(up_to)) or up_to > 10**LONGEST:
        raise InputError(
            "error.ceiling_shape", option=Option("up_to"), value=up_to, most=10**LONGEST
        )
    length = len(str(up_to - 1))
    if digits not in (None, length, len(str(up_to))):
        raise InputError("error.ceiling", option=Option("up_to"), value=up_to, digits=digits)
    return length, None if up_to == 10**length else up_to

"""Pack options into a sheet code, and unpack them again.

A code is one digit for the recipe, then the packed options, then two check digits. These follow
ISO 7064 MOD 97-10, which catches any one wrong digit and any swap of neighbours.
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

from worksheets.basics import frozen
from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import shorten, tidy

T = TypeVar("T")

_LANGUAGES = frozen.released_first(frozen.LANGUAGES, LANGUAGES)
_SEPARATORS = re.compile(r"[\s.\-\u2010-\u2015\u2212]")


class CodeKind(IntEnum):
    """A code's first digit names its recipe.

    A changed recipe takes the next free digit, and the old one stays.
    """

    BATTLE = 1
    FIRST_EXERCISES = 2
    SECOND_EXERCISES = 3
    DUEL = 4
    EXERCISES = 5

    @property
    def is_of_game(self) -> bool:
        return self in (CodeKind.BATTLE, CodeKind.DUEL)


class Packer:
    """Packs small choices into one number, each in just the room that it needs."""

    def __init__(self, kind: CodeKind, language: str) -> None:
        self._kind = kind
        self._value = 0
        self._span = 1  # how many different numbers the fields so far can make
        self.put(_LANGUAGES.index(language), frozen.LANGUAGE_ROOM)

    def put(self, value: int, room: int) -> None:
        """Add a field that holds a value from 0 up to, but not including, `room`."""
        if not 0 <= value < room:
            raise ValueError(f"{value} does not fit a field of {room}")
        self._value += value * self._span
        self._span *= room

    def put_flag(self, value: bool) -> bool:
        """Add a yes-or-no field, and return its value."""
        self.put(int(value), 2)
        return value

    def code(self) -> str:
        """Return the finished code, as it is printed."""
        width = len(str(self._span - 1))
        body = f"{self._kind.value}{self._value:0{width}}"
        check_digits = 98 - int(body) * 100 % 97
        return _group_digits(f"{body}{check_digits:02}")


class Unpacker:
    """Takes a typed code apart, in the order in which `Packer` put it together."""

    def __init__(self, typed: str) -> None:
        digits = _SEPARATORS.sub("", tidy(typed))
        if not re.fullmatch("[0-9]{6,400}", digits):
            raise InputError("error.code_shape", code=shorten(tidy(typed)))
        self.code = _group_digits(digits)
        if int(digits) % 97 != 1 or digits[0] == "0":
            raise self.mistyped_error()
        self._value = int(digits[1:-2])
        self.kind = self.choose(list(CodeKind), int(digits[0]) - 1)
        self.language = self.choose(_LANGUAGES, self.take(frozen.LANGUAGE_ROOM))

    def take(self, room: int) -> int:
        """Take the next field, which was packed with this `room`."""
        self._value, value = divmod(self._value, room)
        return value

    def take_rest(self) -> int:
        """Take all that is left, for a last field that has no fixed room."""
        return self.take(self._value + 1)

    def take_flag(self) -> bool:
        """Take a yes-or-no field."""
        return bool(self.take(2))

    def choose(self, known: Sequence[T], index: int) -> T:
        """Return an entry of a list that later releases may lengthen."""
        if index >= len(known):
            raise self.newer_error()
        return known[index]

    def newer_error(self) -> InputError:
        """Return the error for a code that a later release printed."""
        return InputError("error.code_newer", code=self.code)

    def mistyped_error(self) -> InputError:
        """Return the error for a code that no release can have printed."""
        return InputError("error.code_mistyped", code=self.code)


def _group_digits(digits: str) -> str:
    """Group digits in fours. A lone last digit would be overlooked, so it joins its neighbours."""
    return "-".join(re.findall(".{5}$|.{1,4}", digits))

"""Every exercise type. Each has a module of its name in `types/`, which loads when needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError
from worksheets.basics.text import fold, nearest, shorten, tidy

if TYPE_CHECKING:
    from worksheets.exercises.question import ExerciseType

# Teachers may give a type by its number here: add new ones at the end.
TYPES = (
    "digit-value",
    "place-in-grid",
    "expanded-form",
    "words-to-digits",
    "digits-to-words",
    "compare",
    "order",
    "legal-or-not",
    "repair",
    "extreme-ship",
    "mystery-ship",
    "referee",
    "coordinates",
    "classic-referee",
)
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")


@cache
def type_named(name: str) -> "ExerciseType":
    module = import_module(f"{__package__}.types.{name.replace('-', '_')}")
    kind: ExerciseType = getattr(module, name.title().replace("-", ""))
    return kind


def find_type(typed: str) -> "ExerciseType":
    """A type by its name, or by its number in the list."""
    name = fold(typed).replace(" ", "-")
    name = {str(number): own for number, own in enumerate(TYPES, 1)}.get(name, name)
    if name not in TYPES:
        guess = nearest(name, TYPES)
        raise InputError("error.unknown_type", name=shorten(tidy(typed)), nearest=guess)
    return type_named(name)

"""Every exercise type. Each has a module of its name in `types/`, which loads when needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError
from worksheets.basics.text import fold, shorten, tidy
from worksheets.wording.vocabulary import likely, meant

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
    "solitaire",
)
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")
_PRINTED = "exercises.{}.name"


@cache
def type_named(name: str) -> "ExerciseType":
    module = import_module(f"{__package__}.types.{name.replace('-', '_')}")
    kind: ExerciseType = getattr(module, name.title().replace("-", ""))
    return kind


def find_type(typed: str) -> "ExerciseType":
    """A type by its id, its number in the list, or the name that a plan prints for it."""
    numbers = {str(number): name for number, name in enumerate(TYPES, 1)}
    if name := numbers.get(fold(typed)) or meant(typed, TYPES, _PRINTED):
        return type_named(name)
    shown = shorten(tidy(typed))
    if guess := likely(typed, TYPES, _PRINTED):
        raise InputError("error.unknown_type", name=shown, nearest=guess)
    raise InputError("error.no_such_type", name=shown, choices=", ".join(TYPES))

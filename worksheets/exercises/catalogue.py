"""Every exercise type. Each has a module of its name in `types/`, which loads when needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import fold, shorten, tidy
from worksheets.classroom.skills import LARGE_DIGITS, Skill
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
    "line-read",
    "line-place",
    "line-estimate",
    "round",
    "neighbours",
    "count-on",
    "bracket",
    "count-of",
    "regroup",
    "blocks",
    "abacus",
    "dictation",
    "times-ten",
    "fleet-problem",
    "riddle",
    "decimal-fraction",
)
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")
MIX_WITHOUT_SHIPS = (*USUAL_MIX[:-1], "line-read")  # for numbers that no ship can have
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


def find_skill(typed: str) -> Skill:
    """A skill by its id or its name."""
    if name := meant(typed, Skill, "skills.{}.name"):
        return Skill(name)
    option, shown = Option("skills"), shorten(tidy(typed))
    if guess := likely(typed, Skill, "skills.{}.name"):
        raise InputError("error.choice_near", option=option, value=shown, nearest=guess)
    raise InputError("error.choice", option=option, value=shown, choices=", ".join(Skill))


def types_of(skill: Skill) -> list[str]:
    """Those that practise it, given its kind of numbers."""
    digits = LARGE_DIGITS if skill == Skill.LARGE_NUMBERS else LARGE_DIGITS - 1
    decimals = int(skill.is_of_decimals)
    return [name for name in TYPES if type_named(name).skill_at(digits, decimals) == skill]

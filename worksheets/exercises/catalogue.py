"""This is the list of exercise types. Each has a module in `types/`, which loads when needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import fold, shorten, tidy
from worksheets.classroom.skills import LARGE_DIGITS, Skill
from worksheets.wording.vocabulary import find_id, suggest_name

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
    "match",
    "decimal-picture",
    "decimal-shade",
    "decimal-measure",
)
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")
# The usual mix for numbers that no ship can have.
MIX_WITHOUT_SHIPS = ("digit-value", "words-to-digits", "compare", "line-read")
# These come first among the types of their skill.
_BEFORE_SYMBOLS = ("decimal-picture", "decimal-shade", "decimal-measure")
_TYPE_NAME_PHRASE = "exercises.{}.name"
_SKILL_NAME_PHRASE = "skills.{}.name"


@cache
def load_exercise_type(name: str) -> "ExerciseType":
    """Import the type with this id: `line-read` is the class `LineRead` in `line_read.py`."""
    module = import_module(f"{__package__}.types.{name.replace('-', '_')}")
    exercise_type: ExerciseType = getattr(module, name.title().replace("-", ""))
    return exercise_type


def find_type(typed: str) -> "ExerciseType":
    """Find a type by its id, its number in the list, or the name that a plan prints for it."""
    names_by_number = {str(number): name for number, name in enumerate(TYPES, 1)}
    name = names_by_number.get(fold(typed)) or find_id(typed, TYPES, _TYPE_NAME_PHRASE)
    if name:
        return load_exercise_type(name)
    shown = shorten(tidy(typed))
    if guess := suggest_name(typed, TYPES, _TYPE_NAME_PHRASE):
        raise InputError("error.unknown_type", name=shown, nearest=guess)
    raise InputError("error.no_such_type", name=shown, choices=", ".join(TYPES))


def find_skill(typed: str, field: str = "skills") -> Skill:
    """Find a skill by its id or its name."""
    if name := find_id(typed, Skill, _SKILL_NAME_PHRASE):
        return Skill(name)
    option = Option(field)
    shown = shorten(tidy(typed))
    if guess := suggest_name(typed, Skill, _SKILL_NAME_PHRASE):
        raise InputError("error.choice_near", option=option, value=shown, nearest=guess)
    raise InputError("error.choice", option=option, value=shown, choices=", ".join(Skill))


def types_for_skill(skill: Skill) -> list[str]:
    """Return the ids of the types that practise a skill, when given its kind of numbers."""
    digits = LARGE_DIGITS if skill == Skill.LARGE_NUMBERS else LARGE_DIGITS - 1
    decimals = 1 if skill.is_of_decimals else 0
    names = [name for name in TYPES if load_exercise_type(name).skill_at(digits, decimals) == skill]
    return sorted(names, key=lambda name: name not in _BEFORE_SYMBOLS)

"""Every exercise type."""

from worksheets.basics.errors import InputError
from worksheets.basics.text import fold, nearest, shorten, tidy
from worksheets.exercises.model import ExerciseType
from worksheets.exercises.types import (
    classic_boards,
    comparing,
    number_words,
    place_value,
    referee,
    ship_puzzles,
    ship_rules,
)

# Codes store a type by its position here: add new ones at the end.
TYPES = (
    place_value.DIGIT_VALUE,
    place_value.PLACE_IN_GRID,
    place_value.EXPANDED_FORM,
    number_words.WORDS_TO_DIGITS,
    number_words.DIGITS_TO_WORDS,
    comparing.COMPARE,
    comparing.ORDER,
    ship_rules.LEGAL_OR_NOT,
    ship_rules.REPAIR,
    ship_puzzles.EXTREME_SHIP,
    ship_puzzles.MYSTERY_SHIP,
    referee.REFEREE,
    classic_boards.COORDINATES,
    classic_boards.CLASSIC_REFEREE,
)
BY_NAME = {kind.name: kind for kind in TYPES}
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")


def find_type(typed: str) -> ExerciseType:
    """A type by its name, or by its number in the list."""
    name = fold(typed).replace(" ", "-")
    numbers = {str(number): kind for number, kind in enumerate(TYPES, 1)}
    if kind := BY_NAME.get(name) or numbers.get(name):
        return kind
    raise InputError(
        "error.unknown_type", name=shorten(tidy(typed)), nearest=nearest(name, BY_NAME)
    )

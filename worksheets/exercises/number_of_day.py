"""The number of the day is one whole number, about which several types each ask a question."""

from collections.abc import Sequence
from typing import Any

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import digit_at
from worksheets.classroom.skills import LARGE_DIGITS
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.recipe import NumberSize
from worksheets.exercises.types.count_of import Wanted

# The types that can ask about a given number, and the highest step at which they do.
_HIGHEST_STEPS = {
    "digit-value": 2,
    "expanded-form": 1,
    "digits-to-words": 2,
    "neighbours": 2,
    "bracket": 2,
    "round": 2,
    "count-of": 2,
}
_MOST_FIGURES = 5  # other than 0, or its sum would not fit a slate


def can_ask(type_name: str, numbers: NumberSize) -> bool:
    """Say whether an exercise with these numbers can ask about a number of the day."""
    is_too_long = type_name == "digits-to-words" and numbers.digits >= LARGE_DIGITS
    return type_name in _HIGHEST_STEPS and not numbers.decimals and not is_too_long


def ask_about_one_number(
    exercises: Sequence[tuple[str, QuestionSpec]], dice: Dice
) -> list[AnyQuestion]:
    """Return a question of each type, about a number that is within the reach of every spec."""
    smallest = min((spec for _, spec in exercises), key=lambda spec: spec.limit)
    number = _draw_number(smallest, dice)
    questions = []
    for name, spec in exercises:
        step = min(spec.step, _HIGHEST_STEPS[name])
        fitted = spec._replace(digits=smallest.digits, ceiling=smallest.ceiling, step=step)
        given = _draw_given(name, number, dice)
        questions.append(load_exercise_type(name)(fitted, **given))
    return questions


def _draw_number(spec: QuestionSpec, dice: Dice) -> int:
    """Draw a number that has a 0 within, and is neither round nor the last of its length."""
    digits = [dice.between(1, spec.top_digit)]
    digits += [dice.between(1, 9) for _ in range(spec.digits - 1)]
    within = dice.shuffled(range(1, spec.digits - 1))
    for index in within[: max(1, spec.digits - _MOST_FIGURES)]:
        digits[index] = 0
    return min(int("".join(map(str, digits))), spec.limit - 2)


def _draw_given(type_name: str, number: int, dice: Dice) -> dict[str, Any]:
    """Return the fields of a type's question about the number."""
    places = range(1, len(str(number)))
    match type_name:
        case "digit-value":
            filled = [place for place in places if digit_at(number, place)]
            return {"number": number, "place": dice.pick(filled)}
        case "bracket" | "round":
            return {"number": number, "place": dice.pick(places[-3:])}
        case "count-of":
            place = dice.pick(places[:-1] or places)
            return {"number": number, "place": place, "wanted": Wanted.COUNT}
    return {"number": number}

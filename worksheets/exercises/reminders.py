"""A reminder is the three lines to remember of a skill, with an example of the pupil's size."""

from worksheets.basics.numbers import digit_at, digits_by_place
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.type_helpers.numerals import spell_number, terms_of
from worksheets.wording import Wording

_EXAMPLES_BY_DIGITS = {2: 47, 3: 374}
_USUAL_EXAMPLE = 2374


def reminder_text(skill: Skill, spec: QuestionSpec, words: Wording) -> str:
    """Return the reminder of a skill, whose phrase may use any of the facts about the example."""
    number = _EXAMPLES_BY_DIGITS.get(spec.digits, _USUAL_EXAMPLE)
    tens, ones = divmod(number, 10)
    tens_digit = digit_at(number, 1)
    last_two_swapped = number - number % 100 + 10 * ones + tens_digit
    facts = {
        "n": number,
        "digit": tens_digit,
        "value": 10 * tens_digit,
        "tens": tens,
        "ones": ones,
        "low": 10 * tens,
        "nine": 10 * tens + 9,
        "high": 10 * tens + 10,
        "small": min(number, last_two_swapped),
        "large": max(number, last_two_swapped),
        "rounded": (number + 5) // 10 * 10,
    }
    return words(
        f"skills.{skill}.remember",
        words=spell_number(number, spec._replace(language=words.language)),
        parts=words.join_list(
            words.count_of_place(digit, place) for digit, place in digits_by_place(number)
        ),
        sum=" + ".join(map(words.format_number, terms_of(number))),
        **{name: words.format_number(value) for name, value in facts.items()},
    )

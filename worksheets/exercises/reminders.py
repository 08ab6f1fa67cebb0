"""The three lines to remember of a skill, with an example of the pupil's size."""

from worksheets.basics.numbers import digit_at, digits_by_place
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.type_helpers.numerals import spelled, terms_of
from worksheets.wording import Wording

_EXAMPLES = {2: 47, 3: 374}
_USUAL_EXAMPLE = 2374


def to_remember(skill: Skill, spec: QuestionSpec, words: Wording) -> str:
    number = _EXAMPLES.get(spec.digits, _USUAL_EXAMPLE)
    (tens, ones), digit = divmod(number, 10), digit_at(number, 1)
    small, large = sorted((number, number - number % 100 + 10 * ones + digit))
    numbers = {"n": number, "digit": digit, "value": 10 * digit, "tens": tens, "ones": ones}
    numbers |= {"low": 10 * tens, "nine": 10 * tens + 9, "high": 10 * tens + 10}
    numbers |= {"small": small, "large": large, "rounded": (number + 5) // 10 * 10}
    return words(
        f"skills.{skill}.remember",
        words=spelled(number, spec._replace(language=words.language)),
        parts=words.listed(words.counted(*count) for count in digits_by_place(number)),
        sum=" + ".join(map(words.grouped, terms_of(number))),
        **{name: words.grouped(value) for name, value in numbers.items()},
    )

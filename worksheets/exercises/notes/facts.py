"""Facts are the numbers and names that fill a note's phrases. They come from one question."""

from collections.abc import Iterable
from decimal import Decimal

from worksheets.basics.numbers import Number
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.type_helpers.numerals import terms_of
from worksheets.wording import Wording

Facts = dict[str, Number | str]


def main_number(question: AnyQuestion) -> Number | None:
    """Return the one number that a question shows or asks for, if it has one."""
    for value in (vars(question).get("number"), question.answer):
        if isinstance(value, int | Decimal):
            return value
    return None


def how_many(place: int, words: Wording) -> str:
    """Return the words that open a question about a place: `How many tens`."""
    if place < 0:
        key = "notes.how_many_parts"
    elif place % 3 == 0:
        key = "notes.how_many_units"
    else:
        key = "notes.how_many"
    return words(key, places=words.place_name(place))


def sum_text(number: Number, words: Wording) -> str:
    """Return a text like `300 + 4`."""
    return chain_text(terms_of(number), "+", words)


def chain_text(numbers: Iterable[Number], sign: str, words: Wording) -> str:
    return f" {sign}\u00a0".join(map(words.format_number, numbers))

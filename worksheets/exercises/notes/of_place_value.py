"""These are the facts for notes on building a number and taking it apart.

Each function returns None for a question whose numbers would not show its idea.
"""

from worksheets.basics.numbers import (
    Number,
    count_at,
    decimals_of,
    digit_at,
    digits_by_place,
    exact,
    format_plain,
    insert_point,
    worth,
)
from worksheets.exercises.notes.facts import Facts, chain_text, how_many, main_number, sum_text
from worksheets.exercises.place_words import at_place, exchange_facts, parts_text
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.type_helpers.counting import CountingQuestion
from worksheets.exercises.type_helpers.numerals import (
    parse_dotted,
    spell_number,
    terms_of,
    without_zeros,
)
from worksheets.exercises.type_helpers.tenths import PLACES, AmountQuestion
from worksheets.exercises.types.count_of import CountOf
from worksheets.exercises.types.fleet_problem import FleetProblem
from worksheets.exercises.types.times_ten import TimesTen
from worksheets.exercises.views import Text
from worksheets.wording import Wording

# What one set of blocks can show, by the count of decimals. With thousandths it is a single whole.
_MOST_PARTS = {1: 100, 2: 1000, 3: 1000}


def represent(question: AnyQuestion, words: Wording) -> Facts | None:
    number = main_number(question)
    if number is None or len(terms_of(number)) < 2:
        return None
    _, top_place = digits_by_place(number)[0]
    return {
        "n": number,
        "parts": parts_text(number, words),
        "unit": words.count_of_place(1, top_place),
        "less": number - worth(1, top_place),
        **exchange_facts(top_place - 1, words),
    }


def read_write(question: AnyQuestion, words: Wording) -> Facts | None:
    number = main_number(question)
    if number is None or len(terms_of(number)) < 2:
        return None
    digits = str(int(number))
    # A silent 0 is what the question about one place should bring out.
    place = len(digits) - 1 - max(1, digits.find("0"))
    twin = _look_alike(number)
    return {
        "n": number,
        "words": spell_number(number, question.spec),
        "sum": sum_text(number, words),
        "length": len(digits),
        "at": at_place(max(0, place), words),
        "digit": digit_at(number, max(0, place)),
        "thousands": f"{count_at(number, 3) % 1000:03}",
        "twin": twin,
        "twin_words": spell_number(twin, question.spec),
    }


def digit_value(question: AnyQuestion, words: Wording) -> Facts | None:
    number = vars(question).get("number")
    if number is None or len(terms_of(number)) < 2:
        return None
    place = vars(question).get("place", digits_by_place(number)[0][1])
    digit = digit_at(number, place)
    if digit == 0 or place == 0:  # it would be worth just itself
        return None
    other_place = place - 1
    return {
        "n": number,
        "sum": sum_text(number, words),
        "digit": digit,
        "at": at_place(place, words),
        "value": worth(digit, place),
        "rest": exact(number - worth(digit, place)),
        "at_other": at_place(other_place, words),
        "other_value": worth(digit, other_place),
    }


def decompose(question: AnyQuestion, words: Wording) -> Facts | None:
    number = main_number(question)
    if number is None or len(terms_of(number)) < 2:
        return None
    terms = terms_of(number)
    return {
        "n": number,
        "sum": sum_text(number, words),
        "backwards": chain_text(reversed(terms), "+", words),
        "value": terms[0],
        "rest": number - terms[0],
    }


def regroup(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, CountingQuestion) or not question.needs_exchange:
        return None
    count, place = min((part for part in question.parts if part[0] > 9), key=lambda part: part[1])
    return {
        "n": question.answer,
        "given": question.describe_parts(words),
        "parts": parts_text(question.answer, words),
        "heap": words.count_of_place(count, place),
        "exchanged": parts_text(worth(count, place), words),
        **exchange_facts(place, words),
    }


def count_of(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, CountOf):
        return None
    number = question.number
    place = min(question.place, question.spec.digits - 2)  # at the top, digit and count are one
    count = count_at(number, place)
    return {
        "n": number,
        "at": at_place(place, words),
        "digit": digit_at(number, place),
        "how_many": how_many(place, words),
        "count": words.count_of_place(count, place),
        "value": worth(count, place),
        **exchange_facts(place, words),
    }


def times_ten(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, TimesTen):
        return None
    number, product = sorted((question.number, question.answer))
    if number == 1:
        return None
    power = abs(question.power)
    digit, place = digits_by_place(number)[0]
    return {
        "n": number,
        "factor": 10**power,
        "product": product,
        "chain": chain_text((worth(number, moves) for moves in range(power + 1)), "→", words),
        "digit": digit,
        "at": at_place(place, words),
        "value": worth(digit, place),
        "new_value": worth(digit, place + power),
    }


def problems(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, FleetProblem):
        return None
    story = question.show(words).rows[0][0]
    assert isinstance(story, Text)
    working = question.working(words)
    return {
        "n": question.answer,
        "story": story.text,
        "first_step": working[0],
        "working": words.join_list(working),
    }


def decimal_fractions(question: AnyQuestion, words: Wording) -> Facts | None:
    if isinstance(question, AmountQuestion):
        number: Number | None = worth(question.part_count, PLACES[question.parts])
    else:
        number = main_number(question)
    if number is None or not decimals_of(number):
        return None
    decimals = len(decimals_of(number))
    count = count_at(number, -decimals)
    if count == 1 or count >= _MOST_PARTS[decimals]:
        return None
    denominator = words.format_number(10**decimals)
    return {
        "n": number,
        "cutting": words(f"notes.cutting.{decimals - 1}"),
        "count": words.count_of_place(count, -decimals),
        "fraction": f"{words.format_number(count)}/{denominator}",
        "how_many": how_many(-decimals, words),
        "whole": words.count_of_place(10**decimals, -decimals),
        "sign": "<" if number < 1 else ">",
    }


def decimals_read_write(question: AnyQuestion, words: Wording) -> Facts | None:
    number = main_number(question)
    if number is None or decimals_of(number)[-1:] in ("", "0"):
        return None
    digit, place = digits_by_place(number)[-1]
    twin = _look_alike(number)
    if twin == number:
        return None
    return {
        "n": number,
        "words": spell_number(number, question.spec),
        "sum": sum_text(number, words),
        "whole": int(number),
        "digit": digit,
        "at": at_place(place, words),
        "value": worth(digit, place),
        "twin": twin,
        "twin_words": spell_number(twin, question.spec),
        **exchange_facts(place, words),
    }


def _look_alike(number: Number) -> Number:
    """Return a number that is easily taken for this one: without its zeros, or with a swap."""
    decimals = decimals_of(number)
    if "0" in decimals:
        return parse_dotted(f"{int(number)}.{decimals.replace('0', '')}")
    digits = format_plain(number).replace(".", "")
    if "0" in digits and not decimals:
        return without_zeros(number)
    swapped = exact(insert_point(digits[:-2] + digits[-1] + digits[-2], len(decimals)))
    return terms_of(number)[0] if swapped == number else swapped

"""These are the facts for notes on putting numbers in order or on a line.

Each function returns None for a question whose numbers would not show its idea.
"""

from worksheets.basics.numbers import (
    Number,
    count_at,
    decimals_of,
    digit_at,
    digits_by_place,
    exact,
    worth,
)
from worksheets.exercises.notes.facts import Facts, chain_text
from worksheets.exercises.place_words import at_place, exchange_facts
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.type_helpers.number_line import INTERVALS, number_at_tick
from worksheets.exercises.type_helpers.sea import parse_square
from worksheets.exercises.types.coordinates import Coordinates
from worksheets.exercises.types.count_on import CountOn
from worksheets.exercises.types.line_place import LinePlace
from worksheets.exercises.types.line_read import LineRead
from worksheets.exercises.types.neighbours import Neighbours
from worksheets.exercises.types.order import Order
from worksheets.exercises.working.phrasing import counted, with_decimals
from worksheets.wording import Wording

_FEWEST_JUMPS = 3  # that are worth counting aloud


def compare(question: AnyQuestion, words: Wording) -> Facts | None:
    numbers = sorted(set(vars(question).get("numbers", ())))
    if len(numbers) < 2:
        return None
    small, large = numbers[-2:]
    _, top_place = digits_by_place(large)[0]
    place = top_place
    while digit_at(small, place) == digit_at(large, place):
        place -= 1
    decimals = max(len(decimals_of(number)) for number in (small, large))
    first, second = (number for number in vars(question)["numbers"] if number in (small, large))
    return {
        "first": first,
        "second": second,
        "small": small,
        "large": large,
        "at": at_place(place, words),
        "reason": " < ".join(counted(words, digit_at(n, place), place) for n in (small, large)),
        "unit": words.count_of_place(1, top_place),
        "padded": " < ".join(with_decimals(words, n, decimals) for n in (small, large)),
    }


def order(question: AnyQuestion, words: Wording) -> Facts | None:
    facts = compare(question, words)
    if facts is None or not isinstance(question, Order):
        return None
    return {
        **facts,
        "given": words.series(map(words.format_number, question.numbers)),
        "chain": chain_text(question.answer, ">" if question.falling else "<", words),
        "extreme": words("notes.largest" if question.falling else "notes.smallest"),
        "opening": question.answer[0],
    }


def neighbours(question: AnyQuestion, words: Wording) -> Facts | None:
    low: Number
    stride: Number
    if isinstance(question, Neighbours):
        stride = 1
        low = question.number - 1 if question.number % 10 == 0 else question.number
    elif isinstance(question, CountOn):
        low, high = sorted((question.numbers[-1], question.answer))
        stride = exact(high - low)
    else:
        return None
    _, place = digits_by_place(stride)[0]
    if digit_at(low, place) != 9:
        return None
    backwards = (exact(low + strides * stride) for strides in (2, 1, 0, -1))
    return {
        "low": low,
        "high": exact(low + stride),
        "after": exact(low + 2 * stride),
        "stride": stride,
        "unit": words.count_of_place(1, place),
        "at": at_place(place, words),
        "backwards": chain_text(backwards, "→", words),
        **exchange_facts(place, words),
    }


def round_numbers(question: AnyQuestion, words: Wording) -> Facts | None:
    """Return the facts for bracketing and for rounding, which start alike."""
    number, place = (vars(question).get(name) for name in ("number", "place"))
    if number is None or place is None:
        return None
    count = count_at(number, place)
    low, high = worth(count, place), worth(count + 1, place)
    middle = exact(low + worth(5, place - 1))
    if number in (low, middle):
        return None
    return {
        "n": number,
        "low": low,
        "high": high,
        "middle": middle,
        "stride": worth(1, place),
        "rest": exact(number - low),
        "at": at_place(place, words),
        "at_next": at_place(place - 1, words),
        "digit": digit_at(number, place - 1),
        "rounded": low if number < middle else high,
    }


def number_line(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, LineRead | LinePlace):
        return None
    start, end = question.start, question.end
    tick = question.at if isinstance(question, LineRead) else question.answer
    if tick < _FEWEST_JUMPS:
        return None
    return {
        "start": start,
        "end": end,
        "stride": worth(end - start, -1),
        "tick": tick,
        "n": number_at_tick(start, end, tick),
        "middle": number_at_tick(start, end, INTERVALS // 2),
        "counting": chain_text((number_at_tick(start, end, at) for at in range(3)), "→", words),
    }


def coordinates(question: AnyQuestion, words: Wording) -> Facts | None:
    if not isinstance(question, Coordinates):
        return None
    row, column = parse_square(question.answer[0][0])
    if row == column:
        return None
    return {
        "square": words.sea_square(row, column),
        "row": words.row(row),
        "column": column + 1,
        "swapped": words.sea_square(column, row),
    }

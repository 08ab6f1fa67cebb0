"""This is the working of the types that compare numbers, count on or use a number line."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from worksheets.basics.numbers import (
    Number,
    count_at,
    count_whole_digits,
    decimals_of,
    digit_at,
    exact,
    worth,
)
from worksheets.exercises.type_helpers.number_line import number_at_tick
from worksheets.exercises.type_helpers.numerals import terms_of
from worksheets.exercises.working.phrasing import (
    LINE_LENGTH,
    addition,
    counted,
    on_fewest_lines,
    say,
    say_of_place,
    with_decimals,
)
from worksheets.wording import Wording

if TYPE_CHECKING:  # a sheet loads only its own types
    from worksheets.exercises.types.bracket import Bracket
    from worksheets.exercises.types.compare import Compare
    from worksheets.exercises.types.count_on import CountOn
    from worksheets.exercises.types.line_estimate import LineEstimate
    from worksheets.exercises.types.line_place import LinePlace
    from worksheets.exercises.types.line_read import LineRead
    from worksheets.exercises.types.neighbours import Neighbours
    from worksheets.exercises.types.order import Order
    from worksheets.exercises.types.round import Round

_MINUS = "−"
_MOST_LISTED_JUMPS = 3


def compare(question: Compare, words: Wording) -> list[str]:
    reason = _explain_comparison(*question.numbers, words)
    if question.as_sum is None:
        return [reason]
    total = question.numbers[question.as_sum]
    added = f"{addition(words, terms_of(total))} = {words.format_number(total)}"
    if len(added) > LINE_LENGTH:
        added = say(words, "sum_is", n=total)
    return on_fewest_lines(words, added, reason)


def order(question: Order, words: Wording) -> list[str]:
    """Explain the first pair, and the pair that is hardest to tell apart."""
    numbers = question.answer
    decimals = max(len(decimals_of(number)) for number in numbers)
    if decimals and len({int(number) for number in numbers}) == 1:
        sign = " > " if question.falling else " < "
        counts = sign.join(str(count_at(number % 1, -decimals)) for number in numbers)
        in_place = say_of_place(words, "counted_in", -decimals, counts=counts)
        return on_fewest_lines(words, say(words, "same_whole"), in_place)
    pairs = list(pairwise(numbers))
    hardest = min(pairs[1:], key=lambda pair: _deciding_place(*pair))
    lines = []
    for left, right in (pairs[0], hardest):
        claim = f"{words.format_number(left)} {_sign(left, right)} {words.format_number(right)}"
        lines.append(say(words, "because", claim=claim, reason=_difference(left, right, words)))
    return lines


def neighbours(question: Neighbours, words: Wording) -> list[str]:
    number = words.format_number(question.number)
    before, after = map(words.format_number, question.answer)
    return on_fewest_lines(words, f"{number} {_MINUS} 1 = {before}", f"{number} + 1 = {after}")


def count_on(question: CountOn, words: Wording) -> list[str]:
    *_, previous, last = question.numbers
    stride = words.format_number(exact(max(last - previous, previous - last)))
    key, sign = ("more_each_time", "+") if last > previous else ("less_each_time", _MINUS)
    step = f"{words.format_number(last)} {sign} {stride} = {words.format_number(question.answer)}"
    return on_fewest_lines(words, say(words, key, n=stride), step)


def bracket(question: Bracket, words: Wording) -> list[str]:
    answer = question.answer
    if isinstance(answer, tuple):
        number, place = question.number or 0, question.place or 0
        low, high = map(words.format_number, answer)
        held = counted(words, count_at(number, place), place)
        unit = words.format_number(worth(1, place))
        return on_fewest_lines(words, f"{held} = {low}", f"{low} + {unit} = {high}")
    start, end = question.between or (0, 0)
    if decimals := question.spec.decimals:
        chain = " < ".join(with_decimals(words, part, decimals) for part in (start, answer, end))
        return [say(words, "one_more_decimal", chain=chain)]
    steps = words.format_number(answer - start)
    step = f"{words.format_number(start)} + {steps} = {words.format_number(answer)}"
    return on_fewest_lines(words, step, say(words, "still_below", n=end))


def round_number(question: Round, words: Wording) -> list[str]:
    place = question.place - 1
    digit = digit_at(question.number, place)
    key = "round_up" if digit >= 5 else "round_down"
    return [say(words, key, part=counted(words, digit, place), n=question.answer)]


def read_line(question: LineRead, words: Wording) -> list[str]:
    """Count the jumps from the start, which needs no multiplying."""
    start, end = question.start, question.end
    stops = [
        words.format_number(number_at_tick(start, end, tick)) for tick in range(question.at + 1)
    ]
    if question.at > _MOST_LISTED_JUMPS:
        stops[2:-1] = ["…"]
    chain = " →\u00a0".join(stops)
    return [say(words, "jumps_of", n=question.at, size=_jump(start, end), chain=chain)]


def place_on_line(question: LinePlace, words: Wording) -> list[str]:
    jumps = say(words, "jumps_from", n=question.answer, start=question.start)
    return on_fewest_lines(words, say(words, "jump", n=_jump(question.start, question.end)), jumps)


def estimate_on_line(question: LineEstimate, words: Wording) -> list[str]:
    number = question.number
    middle = number_at_tick(question.start, question.end, 5)
    low, high = (question.start, middle) if number < middle else (middle, question.end)
    if number - low == high - number:
        where = say(words, "halfway", low=low, high=high)
    else:
        near, far = (low, high) if number - low < high - number else (high, low)
        where = say(words, "nearer", near=near, far=far)
    return on_fewest_lines(words, say(words, "middle", n=middle), where)


def _jump(start: Number, end: Number) -> Number:
    return worth(exact(end - start), -1)


def _sign(left: Number, right: Number) -> str:
    return "<" if left < right else ">"


def _deciding_place(left: Number, right: Number) -> int:
    """Return the largest place in which two unequal numbers differ."""
    place = count_whole_digits(max(left, right)) - 1
    while digit_at(left, place) == digit_at(right, place):
        place -= 1
    return place


def _difference(left: Number, right: Number, words: Wording) -> str:
    """Say what makes one of two unequal numbers the larger."""
    sign = _sign(left, right)
    has_decimals = bool(decimals_of(left) or decimals_of(right))
    if has_decimals and int(left) != int(right):
        wholes = f"{words.format_number(int(left))} {sign} {words.format_number(int(right))}"
        return say(words, "whole_parts", comparison=wholes)
    if count_whole_digits(left) != count_whole_digits(right):
        sides = [say(words, "digits", n=count_whole_digits(number)) for number in (left, right)]
    else:
        place = _deciding_place(left, right)
        sides = [counted(words, digit_at(number, place), place) for number in (left, right)]
    return f" {sign} ".join(sides)


def _explain_comparison(left: Number, right: Number, words: Wording) -> str:
    """Say what two numbers share, and then where they differ."""
    if left == right:
        differ_in_zeros = decimals_of(left) != decimals_of(right)
        return say(words, "final_zero" if differ_in_zeros else "same_digits")
    difference = _difference(left, right, words)
    place = _deciding_place(left, right)
    shared_places = count_whole_digits(max(left, right)) - 1 - place
    has_decimals = bool(decimals_of(left) or decimals_of(right))
    if shared_places == 0 or (has_decimals and place >= 0):
        return difference
    if place == -1:
        same = say(words, "same_whole")
    elif shared_places == 1:
        same = say_of_place(words, "same_place", place + 1)
    else:
        same = say(words, "same_start")
    return say(words, "then", first=same, second=difference)

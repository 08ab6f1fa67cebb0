"""Graduated number lines, for the types that read one or mark one."""

from decimal import Decimal

from worksheets.basics.numbers import Number, exact, worth
from worksheets.exercises.draw import Draw, Q, QuestionSpec
from worksheets.exercises.responses import number_among_words
from worksheets.wording import Wording

INTERVALS = 10


def graduated(draw: Draw[Q]) -> tuple[Number, Number, int]:
    """A line's start and end, and a tick on it.

    Step 1 counts in the largest units, step 2 in any, and step 3 in twos and fives of them.
    """
    spec = draw.spec
    places = range(-spec.decimals, 0) or range(max(2 - (spec.step == 3), spec.digits - 1))
    is_plain = spec.step == 1 and not spec.decimals and spec.digits > 2
    place = places[-1] if is_plain else draw.turn(places)
    span = worth(INTERVALS * (draw.shape.pick((2, 5)) if spec.step == 3 else 1), place)
    lines = int(spec.limit // span)
    if spec.digits == 2 and spec.step == 3 and not spec.decimals:
        start: Number = INTERVALS * draw.dice.between(0, (spec.limit - int(span)) // INTERVALS)
    else:
        start = exact(span * draw.dice.below(max(1, lines)))
    ticks = [at for at in range(1, INTERVALS) if spec.step == 3 or 2 * at != INTERVALS]
    return start, exact(start + span), draw.dice.pick(ticks)


def at_tick(start: Number, end: Number, at: int) -> Number:
    return exact(start + worth((end - start) * at, -1))


def line_labels(start: Number, end: Number, step: int, words: Wording) -> dict[float, str]:
    """Its ends, and at step 1 its middle."""
    ticks = (0, INTERVALS // 2, INTERVALS) if step == 1 else (0, INTERVALS)
    return {at / INTERVALS: words.grouped(at_tick(start, end, at)) for at in ticks}


def shares_meant(written: str, start: Number, end: Number, spec: QuestionSpec) -> list[Decimal]:
    """How far along a line a mark stands, from `37%` or from the number that lies there."""
    numbers = number_among_words(written, spec)
    if "%" in written:
        return [Decimal(number) / 100 for number in numbers]
    return [Decimal(number - start) / (end - start) for number in numbers]

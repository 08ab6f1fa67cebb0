"""These helpers serve the types that read a number line or mark one."""

from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from worksheets.basics.numbers import Number, exact, worth
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form, Quantity
from worksheets.wording import Wording

INTERVALS = 10
_MIDDLE_TICK = INTERVALS // 2
_MOST_PLACES = 4  # from the largest, so that the labels of long numbers end in zeros
# The forms in which a teacher says where a pupil's mark stands.
MARK_FORMS = PLAIN_FORMS | {Form.FRACTION, Form.PERCENTAGE}


class GraduatedLine(NamedTuple):
    """This is a line with ticks, and the one tick that a question is about."""

    start: Number
    end: Number
    tick: int  # counted from the start


def draw_graduated_line(draw: Draw[Q], earlier_ticks: Collection[int]) -> GraduatedLine:
    """Draw a line, and a tick on it that the exercise has not had, if there is one.

    Step 1 counts in the largest units, step 2 in any, and step 3 in twos and fives of them.
    """
    spec = draw.spec
    place = _choose_place(draw)
    units_per_interval = draw.shape_dice.pick((2, 5)) if spec.step == 3 else 1
    span = worth(INTERVALS * units_per_interval, place)
    start: Number
    if spec.digits == 2 and spec.step == 3 and not spec.decimals:
        start = INTERVALS * draw.dice.between(0, (spec.limit - int(span)) // INTERVALS)
    else:
        line_count = max(1, int(spec.limit // span))
        start = exact(span * draw.dice.below(line_count))
    ticks = [tick for tick in range(1, INTERVALS) if spec.step == 3 or tick != _MIDDLE_TICK]
    if spec.generator > SECOND_GENERATOR:
        ticks = [tick for tick in ticks if tick not in earlier_ticks] or ticks
    return GraduatedLine(start, exact(start + span), draw.dice.pick(ticks))


def _choose_place(draw: Draw[Q]) -> int:
    """Choose the place whose units the line counts in."""
    spec = draw.spec
    if spec.decimals:
        return draw.in_turn(range(-spec.decimals, 0))
    fewest_places = 1 if spec.step == 3 else 2
    places = range(max(fewest_places, spec.digits - 1))
    if spec.step == 1 and spec.digits > 2:
        return places[-1]
    if spec.generator > SECOND_GENERATOR:
        places = places[-_MOST_PLACES:]
    return draw.in_turn(places)


def number_at_tick(start: Number, end: Number, tick: int) -> Number:
    return exact(start + worth((end - start) * tick, -1))


def line_labels(start: Number, end: Number, step: int, words: Wording) -> dict[float, str]:
    """Return the labels of a line's ends, and at step 1 of its middle."""
    ticks = (0, _MIDDLE_TICK, INTERVALS) if step == 1 else (0, INTERVALS)
    return {
        tick / INTERVALS: words.format_number(number_at_tick(start, end, tick)) for tick in ticks
    }


def parts_before(quantity: Quantity, start: Number, end: Number, parts: int) -> Number:
    """Return how many of a line's equal parts lie before a mark.

    It is given as `37%`, or as the number that stands there. A whole number that is not on the line
    is the count of parts itself, as the JSON gives it.
    """
    if quantity.form == Form.PERCENTAGE:
        return quantity.value * parts
    is_count = quantity.form == Form.FIGURES and isinstance(quantity.value, int)
    if is_count and not start <= quantity.value <= end:
        return quantity.value
    return Decimal(quantity.value - start) * parts / (end - start)

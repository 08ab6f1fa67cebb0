"""These are the examples of the skills that put numbers in order or on a line."""

from worksheets.basics.numbers import Number, count_at, digit_at, exact, worth
from worksheets.exercises.place_words import at_place, exchange_facts
from worksheets.exercises.reminders.example import Example, Setting, only_place
from worksheets.exercises.reminders.pictures import GridSquare, Jump, JumpLine, PlaceChart, Stairs
from worksheets.wording import Wording

_MINUS = "−"
_INSERTING_STEP = 3
_THREE_POINTS = (1 / 6, 3 / 6, 5 / 6)


def compare(setting: Setting, words: Wording) -> Example:
    small, large, place = _close_pair(setting)
    reason = " < ".join(words.count_of_place(digit_at(n, place), place) for n in (small, large))
    return Example(
        {"small": small, "large": large, "reason": reason},
        PlaceChart((small, large), only_place(place)),
        numbers=[small, large],
        key_facts=["small", "large"],
    )


def order(setting: Setting, words: Wording) -> Example:
    small, large, _ = _close_pair(setting)
    least = int(f"9{setting.digits(setting.spec.digits)[2:]}")
    numbers = (least, small, large)
    is_falling = setting.spec.falling
    return Example(
        {"least": least, "small": small, "large": large},
        Stairs(numbers[::-1] if is_falling else numbers),
        numbers=[small, large],
        key_facts=["least", "small", "large"],
        phrase="remember_falling" if is_falling else "remember",
    )


def neighbours(setting: Setting, words: Wording) -> Example:
    spec = setting.spec
    if setting.type_name == "count-on":
        return _count_on(setting, words)
    nines = max(1, min(spec.digits - 2, max(2, spec.step)))
    start = setting.whole if spec.top_digit > 1 or spec.digits > 2 else 0
    high = worth(count_at(start, nines) + 1, nines)
    jumps = (Jump(3 / 6, 1 / 6, f"{_MINUS} 1"), Jump(3 / 6, 5 / 6, "+ 1"))
    line = JumpLine(
        0, tuple(zip(_THREE_POINTS, (high - 2, high - 1, high), strict=True)), None, jumps
    )
    facts = {"nine": high - 1, "high": high}
    more = ["new_hundred"] if nines > 1 else []
    return Example(facts, line, [high - 1, high], ["high"], more=more)


def _count_on(setting: Setting, words: Wording) -> Example:
    spec = setting.spec
    place = -spec.decimals if spec.decimals else max(0, spec.digits - 3)
    unit = worth(1, place)
    start = setting.number if spec.top_digit > 1 or spec.length > 2 else 0
    high = exact(start + worth(10 - digit_at(start, place), place))
    numbers = [exact(high - back * unit) for back in (2, 1, 0)]
    label = f"+ {words.format_number(unit)}"
    jumps = (Jump(1 / 6, 3 / 6, label), Jump(3 / 6, 5 / 6, label))
    return Example(
        {
            "unit": unit,
            "nine": numbers[1],
            "high": high,
            **exchange_facts(place, words),
        },
        JumpLine(0, tuple(zip(_THREE_POINTS, numbers, strict=True)), None, jumps),
        numbers=numbers,
        key_facts=["high"],
        phrase="remember_counting",
    )


def bracket(setting: Setting, words: Wording) -> Example:
    number = setting.whole
    if setting.spec.step == _INSERTING_STEP:
        middle = worth(count_at(number, 1), 1)
        low, high = middle - 2, middle + 2
        line = JumpLine(4, ((0, low), (1, high)), point=(0.5, middle))
        facts = {"low": low, "n": middle, "high": high}
        return Example(facts, line, [low, middle, high], ["n"], "remember_between")
    place = setting.place or setting.spec.digits - 1
    low, high, share = _round_numbers_around(number, place)
    return Example(
        {
            "n": number,
            "low": low,
            "high": high,
            "count": words.count_of_place(count_at(number, place), place),
            "unit": words.count_of_place(1, place),
        },
        JumpLine(10, ((0, low), (1, high)), point=(share, number)),
        numbers=[number],
        key_facts=["low", "high"],
    )


def number_line(setting: Setting, words: Wording) -> Example:
    place = setting.spec.digits - 2
    number = worth(count_at(setting.whole, place), place)
    low, high, share = _round_numbers_around(number, place + 1)
    count = digit_at(number, place)
    jumps = tuple(Jump(index / 10, (index + 1) / 10, str(index + 1)) for index in range(count))
    return Example(
        {"low": low, "high": high, "unit": worth(1, place), "jumps": count, "n": number},
        JumpLine(10, ((0, low), (1, high)), (share, number), jumps),
        numbers=[number],
        key_facts=["unit", "n"],
    )


def round_number(setting: Setting, words: Wording) -> Example:
    spec = setting.spec
    number = setting.number
    place = 1 - spec.decimals if spec.decimals else setting.place or 1
    low, high, share = _round_numbers_around(number, place)
    digit = digit_at(number, place - 1)
    rounded, end = (high, 1) if digit >= 5 else (low, 0)
    return Example(
        {"n": number, "at": at_place(place, words), "digit": digit, "rounded": rounded},
        JumpLine(10, ((0, low), (1, high)), (share, number), (Jump(share, end),)),
        numbers=[number],
        key_facts=["rounded"],
    )


def coordinates(setting: Setting, words: Wording) -> Example:
    row, column = 1, 4
    return Example(
        {"square": words.sea_square(row, column), "row": words.row(row), "column": column + 1},
        GridSquare(row, column),
        numbers=[],
    )


def _close_pair(setting: Setting) -> tuple[int, int, int]:
    """Return two numbers of one length, the smaller first, and the place that decides."""
    large = setting.whole
    place = setting.spec.digits - 2
    if place == 0 and large > 20:
        return large // 10 * 10 - 1, large, 1
    unit = 10**place
    # What follows the deciding digit is larger in the smaller number.
    return large - 2 * unit + 3 * (unit // 10), large, place


def _round_numbers_around(number: Number, place: int) -> tuple[Number, Number, float]:
    """Return the round numbers on both sides of a number, and its share of the way between."""
    count = count_at(number, place)
    low, high = worth(count, place), worth(count + 1, place)
    return low, high, float(worth(exact(number - low), -place))

"""These are the examples of the skills of decimals. Each has as many decimals as its sheet."""

from worksheets.basics.numbers import count_at, digit_at, digits_by_place, exact, worth
from worksheets.exercises.place_words import counts_text, parts_text
from worksheets.exercises.reminders.example import Example, Setting, only_place
from worksheets.exercises.reminders.pictures import PlaceChart, ShadedSquare, Zoom
from worksheets.exercises.type_helpers.numerals import parse_dotted
from worksheets.wording import Wording

_TENTHS = -1


def fractions(setting: Setting, words: Wording) -> Example:
    decimals = setting.spec.decimals or 2
    numerator = int(setting.opening[:decimals] if decimals > 1 else setting.opening[1])
    number = worth(numerator, -decimals)
    shares = [words.count_of_place(10**count, -count) for count in range(1, decimals + 1)]
    return Example(
        {
            "shares": " = ".join(shares),
            "fraction": f"{numerator}/{words.format_number(10**decimals)}",
            "parts": parts_text(number, words),
            "n": number,
        },
        ShadedSquare(number),
        numbers=[number],
        key_facts=["n"],
    )


def read_write(setting: Setting, words: Wording) -> Example:
    spec = setting.spec
    # Beside the smallest wholes, the blocks can show how small a tenth is.
    whole = int(setting.digits(1)) if spec.digits <= 2 else setting.whole
    has_zero = spec.decimals > 1
    decimals = f"0{setting.opening[1:]}"[: spec.decimals] if has_zero else setting.opening[1]
    number = parse_dotted(f"{whole}.{decimals}")
    parts = [(whole, 0), *digits_by_place(exact(number - whole))]
    return Example(
        {"n": number, "parts": counts_text(parts, words)},
        PlaceChart((number,), only_place(_TENTHS), has_pieces=True),
        numbers=[number],
        key_facts=["n"],
        more=["no_tenths"] if has_zero else [],
    )


def compare(setting: Setting, words: Wording) -> Example:
    spec = setting.spec
    tenths = int(setting.opening[2])
    large = parse_dotted(f"{setting.whole}.{tenths}")
    small = parse_dotted(f"{setting.whole}.{tenths - 1}{'87'[: spec.decimals - 1]}")
    reason = " > ".join(words.count_of_place(count, _TENTHS) for count in (tenths, tenths - 1))
    places = [words("skills.box.the_place", places=name) for name in _names(setting, words)]
    return Example(
        {"large": large, "small": small, "reason": reason, "places": words.join_list(places)},
        PlaceChart((large, small), only_place(_TENTHS)),
        numbers=[large, small],
        key_facts=["large", "small"],
        more=["longer_not_larger"] if spec.decimals > 1 else [],
    )


def number_line(setting: Setting, words: Wording) -> Example:
    number = setting.number
    place = -setting.spec.decimals
    count = count_at(number, place + 1)
    return Example(
        {
            "places": words.join_list(_names(setting, words)),
            "low": worth(count, place + 1),
            "high": worth(count + 1, place + 1),
            "unit": words.count_of_place(1, place),
            "jumps": words.count_of_place(digit_at(number, place), place),
            "n": number,
        },
        Zoom(number),
        numbers=[number],
        key_facts=["n"],
    )


def _names(setting: Setting, words: Wording) -> list[str]:
    return [words.place_name(-count) for count in range(1, setting.spec.decimals + 1)]

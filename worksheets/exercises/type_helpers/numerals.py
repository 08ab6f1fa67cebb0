"""These helpers serve the types that are about a number's digits and words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from worksheets.basics.numbers import (
    Number,
    digits_by_place,
    exact,
    format_plain,
    insert_point,
    worth,
)
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, Q, QuestionSpec
from worksheets.exercises.grammar.forms import Form, Series
from worksheets.wording import Wording
from worksheets.wording.spellers import Groups, classes_of, in_words

Count = tuple[int, int]  # (count, place); a bare tuple, because JSON holds it as a list

_MOST_TRIES_FOR_TRAP = 24
_MOST_DIGITS_TO_COPY = 7
_DIGITS_BEFORE_ZEROS = 5  # in a number that has more than those to copy


def terms_of(number: Number) -> tuple[Number, ...]:
    """Return what each digit other than 0 is worth: 60814 is 60000, 800, 10 and 4."""
    return tuple(worth(digit, place) for digit, place in digits_by_place(number))


def total_of(counts: Iterable[Count]) -> Number:
    return exact(sum(worth(count, place) for count, place in counts))


def parse_dotted(written: str) -> Number:
    """Read digits with a dot, as a mistaken method leaves them. Either side may be empty."""
    whole, _, decimals = written.partition(".")
    return insert_point((whole or "0") + decimals, len(decimals))


def without_zeros(number: Number) -> Number:
    return parse_dotted(format_plain(number).replace("0", ""))


def replace_digit(number: Number, place: int, figures: str) -> Number:
    """Write other figures in one place of a number: 2980 with "10" for its 9 is 21080."""
    whole, _, decimals = format_plain(number).partition(".")
    if place < 0:
        decimals = decimals.ljust(-place, "0")
        index = -place - 1
        decimals = decimals[:index] + figures + decimals[index + 1 :]
    else:
        index = len(whole) - 1 - place
        whole = whole[:index] + figures + whole[index + 1 :]
    return parse_dotted(f"{whole}.{decimals}")


def juxtapose_counts(counts: Sequence[Count]) -> Number:
    """Write the counts one after another, whatever their places: 3 hundreds, 14 tens as 314."""
    whole = "".join(str(count) for count, place in counts if place >= 0)
    decimals = "".join(str(count) for count, place in counts if place < 0)
    return parse_dotted(f"{whole}.{decimals}")


def places_from_left(spec: QuestionSpec) -> range:
    """Return the places of a number of full length, from its first digit to its last."""
    return range(spec.digits - 1, -spec.decimals - 1, -1)


def rounding_places(spec: QuestionSpec) -> range:
    """Return the places to round to, from the smallest. For decimals, the ones are the largest."""
    if spec.decimals:
        return range(1 - spec.decimals, 1)
    return range(1, spec.digits)


def rising_values(series: Series, forms: frozenset[Form]) -> tuple[Number, ...]:
    """Return a list as the pupil claims that it rises, or nothing if its form or signs forbid."""
    if not series.forms <= forms or series.signs >= {"<", ">"}:
        return ()
    return series.values[::-1] if ">" in series.signs else series.values


def without_middle(numbers: tuple[Number, ...], middle: Number | None) -> tuple[Number, ...]:
    """Drop the printed number from `39 < 40 < 41`, where a pupil copied it between two answers."""
    if len(numbers) == 3 and numbers[1] == middle:
        return numbers[0], numbers[2]
    return numbers


def digit_positions(text: str) -> list[int]:
    """Return where the digits stand in a printed number, among its separators."""
    return [position for position, character in enumerate(text) if character.isdigit()]


def spell_number(number: Number, spec: QuestionSpec) -> str:
    names_wholes = spec.generator > SECOND_GENERATOR
    return in_words(number, spec.language, spec.traditional, names_wholes)


def without_final_zeros(draw: Draw[Q]) -> tuple[Draw[Q], int]:
    """Return a draw of just the first digits of long numbers, and what to multiply them by.

    Twelve digits that all differ would test a pupil's copying, and not her place value.
    """
    spec = draw.spec
    if spec.generator <= SECOND_GENERATOR or spec.decimals or spec.digits <= _MOST_DIGITS_TO_COPY:
        return draw, 1
    scale: int = 10 ** (spec.digits - _DIGITS_BEFORE_ZEROS)
    ceiling = spec.ceiling // scale if spec.ceiling else None
    return replace(draw, spec=spec._replace(digits=_DIGITS_BEFORE_ZEROS, ceiling=ceiling)), scale


def varies_short_zeros(spec: QuestionSpec) -> bool:
    """Return whether `choose_short_zeros` serves these numbers."""
    return spec.generator > SECOND_GENERATOR and spec.digits == 3 and not spec.decimals


def choose_short_zeros(draw: Draw[Q]) -> list[int]:
    """Choose the zeros of numbers like 407, 470 and 472 in turn, or all would be like 407."""
    return draw.in_turn([[1], [0], []])


def draw_tricky_number(
    draw: Draw[Q], zeros: Sequence[int], is_hard: Callable[[Groups], bool]
) -> str | None:
    """Draw a free number with these zeros: one with the language's own trap, if they allow it."""
    # Few open digits mean few numbers, and asking again would only find the same ones.
    open_digits = draw.spec.digits - len(set(zeros))
    tries = min(_MOST_TRIES_FOR_TRAP, 3 ** (open_digits - 1))
    free_number = None
    for _ in range(tries):
        number = draw.number(draw.spec.digits, zeros)
        if draw.is_free(number):
            free_number = number
            if is_hard(classes_of(int(number))):
                break
    return free_number


def draw_whole_part(draw: Draw[Q], zeros: Iterable[int] = ()) -> str:
    """Draw the digits before the decimal mark, with a 0 in the places `zeros`."""
    spec = draw.spec
    # Only a number of full length is kept below the ceiling, so its decimals are drawn too.
    digits = draw.number(spec.length, [spec.decimals + place for place in zeros])
    return digits[: spec.digits]


def draw_decimal_to_spell(draw: Draw[Q]) -> Number:
    """Draw a decimal to spell or to hear.

    Most have a silent 0 after the mark. From step 2 on, some have no whole part.
    """
    spec = draw.spec
    places = draw.shape_dice.between(1, spec.decimals) if draw.index % 3 == 2 else spec.decimals
    fewest_silent = 1 if draw.index % 2 == 0 and places > 1 else 0
    silent_zeros = draw.shape_dice.between(fewest_silent, places - 1)
    has_whole = spec.step == 1 or draw.shape_dice.below(4) > 0
    zero_count = spec.digits // 2 if spec.step > 1 else 0
    whole = draw_whole_part(draw, draw.zero_places(spec.digits, zero_count))
    decimals = "0" * silent_zeros + draw.number(places - silent_zeros)
    return parse_dotted(f"{whole}.{decimals}" if has_whole else f"0.{decimals}")


def draw_similar_decimals(draw: Draw[Q], decimal_counts: Iterable[int]) -> list[Number]:
    """Draw numbers that share their whole part, with so many decimals each. None ends in 0."""
    has_whole = draw.shape_dice.below(3) > 0
    whole = draw_whole_part(draw) if has_whole else "0"
    numbers = []
    for count in decimal_counts:
        has_zero_tenths = count > 1 and draw.shape_dice.below(4) == 0
        zeros = [count - 1] if has_zero_tenths else []
        decimals = draw.number(count, zeros) if count else ""
        numbers.append(parse_dotted(f"{whole}.{decimals}"))
    return numbers


def place_phrase(key: str, place: int, words: Wording, **values: object) -> str:
    """Fill a phrase that names a place. Its grammar may hang on the place, or its class `rank`."""
    return words(
        f"exercises.{key}",
        place=place,
        rank=place % 3,
        one=words.place_name(place, 1),
        many=words.place_name(place),
        **values,
    )

"""What the types about a number's digits and words share."""

from collections.abc import Callable, Iterable, Sequence

from worksheets.basics.numbers import Number, digits_by_place, dotted, exact, with_point, worth
from worksheets.exercises.draw import Draw, Q, QuestionSpec
from worksheets.wording import Wording
from worksheets.wording.spellers import Groups, classes_of, in_words

Count = tuple[int, int]  # so many of a place


def terms_of(number: Number) -> tuple[Number, ...]:
    """60814 is 60000, 800, 10 and 4."""
    return tuple(worth(*digit) for digit in digits_by_place(number))


def total_of(counts: Iterable[Count]) -> Number:
    return exact(sum(worth(*count) for count in counts))


def read_back(written: str) -> Number:
    """Digits with a dot, as a mistaken method leaves them."""
    whole, _, decimals = written.partition(".")
    return with_point((whole or "0") + decimals, len(decimals))


def without_zeros(number: Number) -> Number:
    return read_back(dotted(number).replace("0", ""))


def with_digit(number: Number, place: int, written: str) -> Number:
    """The number with other figures in one of its places: 2980 with "10" for its 9 is 21080."""
    whole, _, decimals = dotted(number).partition(".")
    if place < 0:
        decimals = decimals.ljust(-place, "0")
        return read_back(f"{whole}.{decimals[:~place]}{written}{decimals[-place:]}")
    at = len(whole) - 1 - place
    return read_back(f"{whole[:at]}{written}{whole[at + 1 :]}.{decimals}")


def side_by_side(counts: Sequence[Count]) -> Number:
    """The counts written one after another, whatever their places: 3 hundreds, 14 tens as 314."""
    whole = "".join(str(count) for count, place in counts if place >= 0)
    return read_back(f"{whole}.{''.join(str(count) for count, place in counts if place < 0)}")


def room_for(digits: int) -> int:
    """The characters of a handwritten number, with its separators."""
    return digits + (digits - 1) // 3


def spelled(number: Number, spec: QuestionSpec) -> str:
    return in_words(number, spec.language, spec.traditional)


def tricky_number(
    draw: Draw[Q], zeros: Sequence[int], is_hard: Callable[[Groups], bool]
) -> str | None:
    """A free number with these zeros: one with the language's own trap, if they allow it."""
    found = None
    # Few open digits mean few numbers, and asking again would only find the same ones.
    for _ in range(min(24, 3 ** (draw.spec.digits - len(set(zeros)) - 1))):
        number = draw.number(draw.spec.digits, zeros)
        if draw.wants(number):
            found = number
            if is_hard(classes_of(int(number))):
                break
    return found


def decimal_to_spell(draw: Draw[Q]) -> Number:
    """Most have a silent 0 after the mark. From step 2 on, some have no whole part."""
    spec = draw.spec
    places = spec.decimals if draw.index % 3 != 2 else draw.shape.between(1, spec.decimals)
    silent = draw.shape.between(draw.index % 2 == 0 and places > 1, places - 1)
    has_whole = spec.step == 1 or draw.shape.below(4) > 0
    zeros = draw.some_places(spec.digits, (spec.step > 1) * spec.digits // 2)
    whole = draw.number(spec.length, [spec.decimals + zero for zero in zeros])[: spec.digits]
    return read_back(f"{whole * has_whole}.{'0' * silent}{draw.number(places - silent)}")


def decimals_alike(draw: Draw[Q], places: Iterable[int]) -> list[Number]:
    """Numbers that share their whole part, with so many decimals each. None ends in 0."""
    whole = draw.number(draw.spec.length)[: draw.spec.digits] if draw.shape.below(3) else ""

    def decimals(count: int) -> str:
        zeros = [count - 1] if count > 1 and not draw.shape.below(4) else []
        return draw.number(count, zeros) if count else ""

    return [read_back(f"{whole}.{decimals(count)}") for count in places]


def about_place(key: str, place: int, words: Wording, **values: object) -> str:
    """A phrase that names a place. Its grammar may hang on the place, or its `rank` in a class."""
    names = {"one": words.place_name(place, 1), "many": words.place_name(place)}
    return words(f"exercises.{key}", place=place, rank=place % 3, **names, **values)

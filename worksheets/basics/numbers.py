"""Exact numbers and their places. A place is a power of ten: 0 is the ones, -1 the tenths."""

from decimal import Decimal

Number = int | Decimal

MOST_DIGITS, MOST_DECIMALS = 12, 3


def exact(number: Number) -> Number:
    """Without needless zeros: 3.50 is 3.5, and 35.0 is the whole number 35."""
    return int(number) if number == int(number) else Decimal(number).normalize()


def worth(count: Number, place: int) -> Number:
    """So many of a place: 14 tens are 140."""
    if place >= 0 and isinstance(count, int):
        return int(count * 10**place)
    return exact(Decimal(count).scaleb(place))


def with_point(digits: str, decimals: int) -> Number:
    """Digits of which the last few are decimals. A 0 at their end stays."""
    return Decimal(digits).scaleb(-decimals) if decimals else int(digits)


def dotted(number: Number) -> str:
    return str(number) if isinstance(number, int) else f"{number:f}"


def decimals_of(number: Number) -> str:
    return dotted(number).partition(".")[2]


def count_at(number: Number, place: int) -> int:
    """4372 has 43 hundreds."""
    return int(worth(number, -place))


def digit_at(number: Number, place: int) -> int:
    return count_at(number, place) % 10


def digits_by_place(number: Number) -> list[tuple[int, int]]:
    """Each digit other than 0 with its place, from the left."""
    whole, _, decimals = dotted(number).partition(".")
    placed = zip(whole + decimals, range(len(whole) - 1, -len(decimals) - 1, -1), strict=True)
    return [(int(digit), place) for digit, place in placed if digit != "0"]

"""Work with exact numbers and their places.

A place is a power of ten: 0 is the ones, and -1 the tenths.
"""

from decimal import Decimal

Number = int | Decimal

MOST_DIGITS = 12
MOST_DECIMALS = 3


def exact(number: Number) -> Number:
    """Drop needless zeros: 3.50 is 3.5, and 35.0 is the whole number 35."""
    return int(number) if number == int(number) else Decimal(number).normalize()


def worth(count: Number, place: int) -> Number:
    """Return what so many of a place are worth: 14 tens are 140."""
    if place >= 0 and isinstance(count, int):
        return int(count * 10**place)
    return exact(Decimal(count).scaleb(place))


def insert_point(digits: str, decimals: int) -> Number:
    """Read digits of which the last few are decimals. A 0 at their end stays."""
    return Decimal(digits).scaleb(-decimals) if decimals else int(digits)


def format_plain(number: Number) -> str:
    """Write a number in plain digits, with a dot before any decimals."""
    return str(number) if isinstance(number, int) else f"{number:f}"


def decimals_of(number: Number) -> str:
    """Return the digits after the decimal point."""
    return format_plain(number).partition(".")[2]


def count_whole_digits(number: Number) -> int:
    return len(str(int(number)))


def count_at(number: Number, place: int) -> int:
    """Return how many of a place a number holds: 4372 has 43 hundreds."""
    return int(worth(number, -place))


def digit_at(number: Number, place: int) -> int:
    return count_at(number, place) % 10


def digits_by_place(number: Number) -> list[tuple[int, int]]:
    """Return each digit other than 0 with its place, from the left."""
    whole, _, decimals = format_plain(number).partition(".")
    places = reversed(range(-len(decimals), len(whole)))
    placed = zip(whole + decimals, places, strict=True)
    return [(int(digit), place) for digit, place in placed if digit != "0"]

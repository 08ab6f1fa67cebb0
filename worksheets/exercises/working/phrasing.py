"""These helpers write the pieces that lines of working are made of."""

from collections.abc import Iterable

from worksheets.basics.numbers import Number, decimals_of, exact
from worksheets.wording import Wording

LINE_LENGTH = 60  # characters, beyond which a line is parted where it can be


def say(words: Wording, key: str, /, **values: Number | str) -> str:
    """Fill a phrase of `working.toml`, with its numbers written as the language writes them.

    Where `n` is 1, a phrase may have a singular of its own.
    """
    if values.get("n") == 1 and words.has(f"working.{key}_one"):
        key += "_one"
    written = {
        name: value if isinstance(value, str) else words.format_number(value)
        for name, value in values.items()
    }
    return words(f"working.{key}", **written)


def say_of_place(words: Wording, key: str, place: int, **values: object) -> str:
    """Fill a phrase that names a place, and whose grammar may depend on it."""
    names = {"one": words.place_name(place, 1), "many": words.place_name(place)}
    return words(f"working.{key}", place=place, **names, **values)


def counted(words: Wording, count: int, place: int) -> str:
    """Return so many of a place. French puts none in the singular."""
    if count == 0:
        return say_of_place(words, "zero_of", place)
    return words.count_of_place(count, place)


def addition(words: Wording, terms: Iterable[Number]) -> str:
    return " + ".join(words.format_number(term) for term in terms if term)


def with_decimals(words: Wording, number: Number, decimals: int) -> str:
    """Write a number with so many decimals: 3.4 as 3.40."""
    padded = decimals_of(exact(number)).ljust(decimals, "0")
    return words.format_number(f"{int(number)}.{padded}")


def on_fewest_lines(words: Wording, first: str, second: str) -> list[str]:
    """Return two steps on one line if they are short, and else on two."""
    joined = say(words, "then", first=first, second=second)
    return [joined] if len(joined) <= LINE_LENGTH else [first, second]

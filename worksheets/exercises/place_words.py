"""Questions, boxes to remember and teachers' notes all speak of places in these words."""

from collections.abc import Iterable

from worksheets.basics.numbers import Number, digits_by_place
from worksheets.wording import Wording


def at_place(place: int, words: Wording) -> str:
    """Return words like `in the tens place`."""
    key = "skills.box.at_place" if place >= 0 else "skills.box.at_decimal_place"
    return words(key, places=words.place_name(place))


def counts_text(counts: Iterable[tuple[int, int]], words: Wording) -> str:
    """Return a text like `3 hundreds and 14 tens`, from each count with its place."""
    return words.join_list(words.count_of_place(count, place) for count, place in counts)


def parts_text(number: Number, words: Wording) -> str:
    """Return 304 as `3 hundreds and 4 ones`."""
    return counts_text(digits_by_place(number), words)


def exchange_facts(place: int, words: Wording) -> dict[str, str]:
    """Return the two sides of an exchange: ten of a place, and one of the next."""
    return {"ten": words.count_of_place(10, place), "next": words.count_of_place(1, place + 1)}

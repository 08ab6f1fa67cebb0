"""This module reads a pupil's writing. Where it could mean two things, both are offered."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import islice, product
from math import prod
from typing import NamedTuple

from worksheets.basics.numbers import Number, insert_point
from worksheets.basics.text import fold
from worksheets.exercises.draw import QuestionSpec
from worksheets.wording.catalogue import stock_phrase
from worksheets.wording.vocabulary import input_words


class Mark(StrEnum):
    """A mark says how one item was answered."""

    RIGHT = auto()
    WRONG = auto()
    BLANK = auto()
    DOUBT = auto()


class Judgement(NamedTuple):
    """A judgement is a mark, with the id of the mistake that a wrong answer shows."""

    mark: Mark
    misconception: str | None = None


LONGEST_ANSWER = 300  # characters
_LONGEST_NUMBER = 40  # characters
_MOST_READINGS = 64  # of one piece of a list
_MOST_COMMA_PARTS = 12  # that are read of a list without spaces
_MOST_WORDS = 20  # of a list that only spaces part
_MOST_GROUPS = 4  # of three digits, in one number
_FIGURES = re.compile(r"[0-9](?:[0-9 .,'’]*[0-9])?|(?<![0-9])[.,][0-9]+")


def read_number(written: str, spec: QuestionSpec) -> list[Number]:
    """Return each number that a text may mean.

    Spaces may stand anywhere, and a dot or a comma may group threes or part off decimals.
    Among decimals, the language's own mark is nothing else: 2,500 is two and a half in French.
    Among whole numbers, 40,000 is never 40.
    """
    text = re.sub("[ '’]", "", written).removeprefix("=")
    if text.endswith((".", ",")):
        text = text[:-1]
    if len(text) > _LONGEST_NUMBER:
        return []
    if not spec.decimals and re.fullmatch(r"[1-9][0-9]{0,2}([.,][0-9]{3})+", text):
        return [int(re.sub("[.,]", "", text))]
    language_mark = stock_phrase(spec.language, "board.decimal_mark") if spec.decimals else None
    numbers: list[Number] = []
    for decimal_mark, separator in ((",", "."), (".", ",")):
        whole, _, decimals = text.partition(decimal_mark)
        in_threes = rf"[0-9]{{1,3}}(\{separator}[0-9]{{3}})+"
        if separator != language_mark and re.fullmatch(in_threes, whole):
            whole = whole.replace(separator, "")
        if re.fullmatch("[0-9]+", whole + decimals):
            numbers.append(insert_point(whole + decimals, len(decimals)))
    return numbers


def read_number_among_words(written: str, spec: QuestionSpec) -> list[Number]:
    """Return each meaning of the only number in a text like `24 ships`, or of a sum's result."""
    figures = _FIGURES.findall(_after_equals_sign(written))
    return read_number(figures[0], spec) if len(figures) == 1 else []


def read_number_list(written: str, spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    """Yield each list of numbers that a text may mean.

    They are parted by signs, by "and", or just by spaces or commas. A product is one number.
    """
    and_words = "|".join(input_words("and"))
    pieces = re.split(rf"[+<>;|·•→]|, |\s[-–/]\s|\s(?:{and_words})\s", _after_equals_sign(written))
    readings_by_piece = [
        list(islice(_read_piece(piece, spec), _MOST_READINGS)) for piece in pieces if piece.strip()
    ]
    for readings in islice(product(*readings_by_piece), _MOST_READINGS**2):
        yield tuple(number for reading in readings for number in reading)


def _after_equals_sign(written: str) -> str:
    """Return what follows the last `=`, or the whole text if it has none."""
    return written.split("=")[-1]


def _read_piece(piece: str, spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    """Yield each reading of the text between two signs: a product, one number, or several."""
    text = piece.strip(' ()[]"')
    factors = re.split("[×x*]", text)
    if len(factors) == 2:
        for pair in product(*(read_number(factor, spec) for factor in factors)):
            yield (prod(pair),)
        return
    for number in read_number(text, spec):
        yield (number,)
    yield from _read_spaced_numbers(text.split(), spec)
    decimal_commas = 1 if spec.decimals else 0
    if text.count(",") > decimal_commas and " " not in text:
        parts = text.split(",")[:_MOST_COMMA_PARTS]
        yield from product(*(read_number(part, spec) for part in parts))


def _read_spaced_numbers(words: Sequence[str], spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    """Yield each reading of numbers that only spaces part, like `3 098 3 100`.

    A group of three may belong to the number before it, or be one itself.
    """
    if not words:
        yield ()
        return
    if len(words) > _MOST_WORDS:
        return
    for count in range(min(len(words), _MOST_GROUPS), 0, -1):
        if all(re.match("[0-9]{3}(?![0-9])", word) for word in words[1:count]):
            for first in set(read_number("".join(words[:count]), spec)):
                for rest in _read_spaced_numbers(words[count:], spec):
                    yield (first, *rest)


def find_names(written: str, ids_by_name: dict[str, str]) -> list[str]:
    """Return the ids of the names that stand in a text, in order."""
    folded_ids = {fold(name): name_id for name, name_id in ids_by_name.items()}
    longest_first = "|".join(sorted(map(re.escape, folded_ids), key=len, reverse=True))
    ids: list[str] = []
    for part in re.split("[,;·]", written):  # "No, 0 first" does not say "no 0"
        ids += [folded_ids[name] for name in re.findall(rf"\b(?:{longest_first})\b", fold(part))]
    return ids

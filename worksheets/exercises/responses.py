"""What a pupil's writing may mean. Where it could mean two things, both are offered."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import islice, product
from math import prod
from typing import NamedTuple

from worksheets.basics.numbers import Number, with_point
from worksheets.basics.text import fold
from worksheets.exercises.draw import QuestionSpec
from worksheets.wording.catalogue import stock
from worksheets.wording.vocabulary import input_words


class Mark(StrEnum):
    RIGHT = auto()
    WRONG = auto()
    BLANK = auto()
    DOUBT = auto()


class Judgement(NamedTuple):
    mark: Mark
    misconception: str | None = None


LONGEST = 300  # characters
_FIGURES = re.compile(r"[0-9](?:[0-9 .,'’]*[0-9])?|(?<![0-9])[.,][0-9]+")
_MOST_WAYS = 64


def number_meant(written: str, spec: QuestionSpec) -> list[Number]:
    """Spaces may stand anywhere, and a dot or a comma may group threes or part off decimals.

    Among decimals, the language's own mark is nothing else: 2,500 is two and a half in French.
    Among whole numbers, 40,000 is never 40.
    """
    text = re.sub("[ '’]", "", written).removeprefix("=")
    text = text[:-1] if text.endswith((".", ",")) else text
    if len(text) > 40:
        return []
    if not spec.decimals and re.fullmatch(r"[1-9][0-9]{0,2}([.,][0-9]{3})+", text):
        return [int(re.sub("[.,]", "", text))]
    own = stock(spec.language, "board.decimal_mark") if spec.decimals else None
    found: list[Number] = []
    for mark, group in (",.", ".,"):
        whole, _, decimals = text.partition(mark)
        is_grouped = group != own and re.fullmatch(rf"[0-9]{{1,3}}(\{group}[0-9]{{3}})+", whole)
        digits = whole.replace(group, "") if is_grouped else whole
        if re.fullmatch("[0-9]+", digits + decimals):
            found.append(with_point(digits + decimals, len(decimals)))
    return found


def number_among_words(written: str, spec: QuestionSpec) -> list[Number]:
    """`24 ships`. Of a sum, its result."""
    figures = _FIGURES.findall(written.rpartition("=")[2])
    return number_meant(figures[0], spec) if len(figures) == 1 else []


def numbers_meant(written: str, spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    """A list, parted by signs, by "and", or just by spaces or commas. A product is one number."""
    joining = "|".join(input_words("and"))
    pieces = re.split(rf"[+<>;|·•→]|, |\s[-–/]\s|\s(?:{joining})\s", written.rpartition("=")[2])
    ways = [list(islice(_piece(piece, spec), _MOST_WAYS)) for piece in pieces if piece.strip()]
    for chosen in islice(product(*ways), _MOST_WAYS * _MOST_WAYS):
        yield tuple(number for numbers in chosen for number in numbers)


def _piece(piece: str, spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    text = piece.strip(' ()[]"')
    if len(factors := re.split("[×x*]", text)) == 2:
        yield from ((prod(pair),) for pair in product(*(number_meant(f, spec) for f in factors)))
        return
    yield from ((number,) for number in number_meant(text, spec))
    yield from _parted(text.split(), spec)
    if text.count(",") > bool(spec.decimals) and " " not in text:
        yield from product(*(number_meant(part, spec) for part in text.split(",")[:12]))


def _parted(words: Sequence[str], spec: QuestionSpec) -> Iterator[tuple[Number, ...]]:
    """`3 098 3 100`: a group of three may belong to the number before it, or be one itself."""
    if not words:
        yield ()
    for count in range(min(len(words), 4) if len(words) <= 20 else 0, 0, -1):
        if all(re.match("[0-9]{3}(?![0-9])", word) for word in words[1:count]):
            for first in set(number_meant("".join(words[:count]), spec)):
                yield from ((first, *rest) for rest in _parted(words[count:], spec))


def named_in(written: str, names: dict[str, str]) -> list[str]:
    """The ids of the names that stand in a text, in order. `names` has the id of each."""
    folded = {fold(name): meant for name, meant in names.items()}
    longest_first = "|".join(sorted(map(re.escape, folded), key=len, reverse=True))
    parts = map(fold, re.split("[,;·]", written))  # "No, 0 first" does not say "no 0"
    return [folded[n] for part in parts for n in re.findall(rf"\b(?:{longest_first})\b", part)]

"""Read one number that is written with words: `80 thousand`, `2ΔΧ 4Ε`, `huit-mille`, `24 boats`."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from worksheets.basics.numbers import Number, exact, worth
from worksheets.basics.text import fold
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.grammar.figures import FIGURES, read_figures
from worksheets.exercises.grammar.forms import Form, Quantity
from worksheets.exercises.grammar.lexicon import THOUSAND, Unit, find_count, find_unit, own_words
from worksheets.wording.spellers import normalise_words
from worksheets.wording.vocabulary import mentions

_TOKEN = re.compile(rf"{FIGURES}|[^\W\d_]+\.?")
_BETWEEN_TOKENS = " -‑–,.'’"
_SENTENCE = re.compile(rf"(?P<before>[^0-9]*?)(?P<figures>{FIGURES})(?P<after>[^0-9]*)")
_SENTENCE_WORD = re.compile(r"[^\W\d_]|[€$£%]")
_MOST_WORDS_OF_A_COUNT = 6  # neuf cent quatre vingt dix neuf


class _Count(NamedTuple):
    number: Number
    unit: Unit | None

    @property
    def place(self) -> int:
        return self.unit.place if self.unit else 0


def read_words(text: str, spec: QuestionSpec) -> list[Quantity]:
    """Return each meaning of a number with words. `3 m` may be three thousand, or three metres."""
    counted = _read_counts(text, spec)
    if counted is None:
        return _read_sentence(text, spec)
    last_word = _TOKEN.findall(text)[-1]
    is_measure = last_word.islower() and fold(last_word) in own_words(spec.language, "measures")
    return [counted, *(_read_sentence(text, spec) if is_measure else ())]


def _read_counts(text: str, spec: QuestionSpec) -> Quantity | None:
    """Read a text that is nothing but counts, each with its unit. The last may have none."""
    if _TOKEN.sub("", text).strip(_BETWEEN_TOKENS):
        return None
    tokens: Sequence[str] = _TOKEN.findall(text)
    counts: list[_Count] = []
    while tokens:
        number, tokens = _take_number(tokens, spec)
        if number is None:
            return None
        unit, tokens = _take_unit(tokens, spec)
        has_and = len(tokens) > 1 and fold(tokens[0]) in own_words(spec.language, "and")
        if unit is None and tokens and number == THOUSAND:
            number, unit = 1, Unit(3, is_class=True)  # mille, χίλια
        counts.append(_Count(number, unit))
        tokens = tokens[1:] if has_and else tokens
    for count, following in pairwise(counts):  # but for the whole part of `3 and 5 tenths`
        if count.unit is None and following.place >= 0:
            return None
    return _total(counts) if counts else None


def _total(counts: Sequence[_Count]) -> Quantity:
    terms = tuple(worth(count.number, count.place) for count in counts)
    is_spoken = _has_spoken_units(counts) and all(
        later.place < earlier.place and later.number < THOUSAND
        for earlier, later in pairwise(counts)
    )
    place = counts[0].place if len(counts) == 1 and counts[0].unit else None
    if is_spoken:
        return Quantity(Form.SPOKEN, exact(sum(terms)), place=place)
    return Quantity(Form.UNITS, exact(sum(terms)), terms, place)


def _has_spoken_units(counts: Sequence[_Count]) -> bool:
    """A number is said with its classes, and at most one place of decimals after its ones."""
    *others, last = (count.unit for count in counts)
    if last and last.place < 0:
        is_said = all(unit is None or unit.is_class or unit.place == 0 for unit in others)
        return is_said and not last.is_short
    is_just_ones = not others and last == Unit(0)
    return is_just_ones or all(unit is None or unit.is_class for unit in (*others, last))


def _take_number(tokens: Sequence[str], spec: QuestionSpec) -> tuple[Number | None, Sequence[str]]:
    """Take figures, or as many words as spell one number, and return the other tokens too."""
    if numbers := read_figures(tokens[0], spec):
        return numbers[0], tokens[1:]
    for length in range(min(len(tokens), _MOST_WORDS_OF_A_COUNT), 0, -1):
        spelt = tokens[:length]
        if not any(_names_the_ones(word, spec.language) for word in spelt):
            count = find_count(" ".join(spelt), spec.language)
            if count is not None:
                return count, tokens[length:]
    return None, tokens


def _names_the_ones(word: str, language: str) -> bool:
    """Tell the words that a spelling may leave out, such as `unités`, which end a count."""
    return not normalise_words(word, language) and fold(word) not in own_words(language, "and")


def _take_unit(tokens: Sequence[str], spec: QuestionSpec) -> tuple[Unit | None, Sequence[str]]:
    """Take a unit of one word, or one of a class: `dizaines de mille`, `hundred thousands`."""

    def unit_at(index: int) -> Unit | None:
        if index >= len(tokens):
            return None
        return find_unit(tokens[index], spec.language, has_decimals=bool(spec.decimals))

    unit = unit_at(0)
    if unit is None:
        return None, tokens
    has_of = len(tokens) > 1 and fold(tokens[1]) in own_words(spec.language, "of")
    class_index = 2 if has_of else 1
    large = unit_at(class_index)
    if unit.place in range(3) and large and large.is_class:
        return Unit(unit.place + large.place), tokens[class_index + 1 :]
    return unit, tokens[1:]


def _read_sentence(text: str, spec: QuestionSpec) -> list[Quantity]:
    """Read the only number of a text like `Il faut 24 boîtes.` or `at 37% of the way`.

    One such as `more than 24` or `24 and a half` does not give that number.
    """
    sentence = _SENTENCE.fullmatch(text)
    if not sentence or not _SENTENCE_WORD.search(text):
        return []
    before, after = sentence["before"], sentence["after"]
    is_qualified = any(mentions(f"{before} {after}", key) for key in ("hedges", "is_wrong"))
    if is_qualified or before.endswith(("-", "−")) or any(map(str.isnumeric, before + after)):
        return []
    numbers = read_figures(sentence["figures"], spec)
    if after.lstrip().startswith("%"):
        return [Quantity(Form.PERCENTAGE, worth(number, -2)) for number in numbers]
    tokens = _TOKEN.findall(after)
    unit, rest = _take_unit(tokens, spec)
    if unit is None or unit.is_short:
        quantities = [Quantity(Form.FIGURES, number) for number in numbers]
        rest = tokens
    else:
        quantities = [_total([_Count(number, unit)]) for number in numbers]
    label = tuple(map(fold, rest))
    return [quantity._replace(is_in_sentence=True, label=label) for quantity in quantities]

"""Between digits and words: `words-to-digits` and `digits-to-words`."""

import re
from collections.abc import Callable, Sequence

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item, unless_right
from worksheets.exercises.types.place_value import room_for
from worksheets.exercises.views import Blank, Classes, Part, Ship, Text, View
from worksheets.wording import Wording
from worksheets.wording.spellers import classes_of, speller

# Greek is the longest: 999 999 999 takes 99 characters.
_CHARACTERS_A_DIGIT = 11


def _spelled(number: str, ask: Ask) -> str:
    return speller(ask.language).spell(classes_of(int(number)), ask.traditional)


def _tricky(
    draw: Draw, zeros: Sequence[int], is_hard: Callable[[tuple[int, int, int]], bool]
) -> str | None:
    """A free number with these zeros: one with the language's own trap, if they allow it."""
    found = None
    # Few open digits mean few numbers, and asking again would only find the same ones.
    for _ in range(min(24, 3 ** (draw.ask.digits - len(set(zeros)) - 1))):
        number = draw.number(draw.ask.digits, zeros)
        if draw.wants(number):
            found = number
            if is_hard(classes_of(int(number))):
                break
    return found


def draw_words_to_digits(draw: Draw) -> Item | None:
    length = draw.ask.digits
    silent = [place for place in (2, 5) if place < length - 1] or [1]
    if draw.ask.step < 3 or length == 3:
        first = draw.turn([*silent, 1])
        zeros = [first, *draw.some_places(length, (length - 2) // 2)]
    elif length >= 7 and draw.index % 2 == 0:
        zeros = [3, 4, 5]
    else:
        first = draw.turn(silent if length > 5 else [*silent, 1])
        zeros = [first, first - 1, *draw.some_places(length, (length - 4) // 2)]
    if length == 3 and draw.shape.below(3) == 0:
        zeros = [0] if draw.index < 20 else []
    number = _tricky(draw, zeros, speller(draw.ask.language).hard_to_hear)
    if number is None:
        return None
    heard = "".join(str(group) for group in classes_of(int(number)) if group)
    if heard == number:
        heard = re.sub("0+(?=[1-9])", "", number)
    given = {"words": _spelled(number, draw.ask)}
    return Item(given, int(number), unless_right(int(heard), int(number)), (number,))


def show_words_to_digits(item: Item, ask: Ask, words: Wording) -> View:
    space: Part = Blank(words.grouped(item.answer), room_for(ask.digits))
    if ask.step == 1:
        space = Ship(str(item.answer), secret=True)
    return View([[Text(item.given["words"]), space]], item.wrong and words.grouped(item.wrong))


def draw_digits_to_words(draw: Draw) -> Item | None:
    length = draw.ask.digits
    if draw.ask.step == 3 and length > 3:
        boundary = draw.turn(place for place in (3, 6) if place < length - 1) if length > 4 else 2
        zeros = [boundary, boundary - 1]
    else:
        # A group that ends in 0 or 00 is where French and Greek endings change.
        patterns = [[start + p for p in ps] for start in (0, 3) for ps in ([0], [1], [0, 1], [2])]
        zeros = draw.turn(pattern for pattern in patterns if max(pattern) < length - 1)
        zeros = [] if length == 3 and draw.index >= 20 else zeros
    number = _tricky(draw, zeros, speller(draw.ask.language).hard_to_spell)
    if number is None:
        return None
    wrong = unless_right(number.replace("0", "", 1), number)
    answer = _spelled(number, draw.ask)
    return Item({"number": int(number)}, answer, wrong and _spelled(wrong, draw.ask), (number,))


def show_digits_to_words(item: Item, ask: Ask, words: Wording) -> View:
    number = item.given["number"]
    shown: Part = Classes(str(number)) if ask.step == 1 else Text(words.grouped(number), True)
    also = speller(ask.language).also_accepted(classes_of(number), ask.traditional)
    lines = Blank(item.answer, _CHARACTERS_A_DIGIT * ask.digits)
    return View([[shown, lines]], item.wrong, unless_right(also, item.answer))


WORDS_TO_DIGITS = ExerciseType(
    "words-to-digits", draw_words_to_digits, show_words_to_digits, (3, 4, 4), share=(2, 4)
)
DIGITS_TO_WORDS = ExerciseType(
    "digits-to-words", draw_digits_to_words, show_digits_to_words, (2, 2, 2), share=(3, 4)
)

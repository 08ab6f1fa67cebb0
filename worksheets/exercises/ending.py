"""In a sheet's ending, a few answers spell a word, so that a pupil can check herself."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.numbers import Number, format_plain
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.question import AnswerForm, AnyQuestion
from worksheets.exercises.sheets import Sheet
from worksheets.wording import Wording

_LETTERS = (4, 5)  # of a word: the fewest, and the most
_TABLE_WIDTH = 70  # characters, beyond which a word gets no more letters than it needs


class Ending(NamedTuple):
    """An ending is a table of numbers with their letters, and the items that spell its word."""

    word: str
    labels: Sequence[str]  # of the item that gives each letter
    letters: Sequence[tuple[Number, str]]  # by rising number, with decoys among them


class _Clue(NamedTuple):
    """A clue is an item whose answer is one number, with wrong numbers to hide it among."""

    position: int  # among the sheet's items
    answer: Number
    decoys: tuple[Number, ...]


def make_ending(sheet: Sheet, words: Wording) -> Ending | None:
    """Return the sheet's ending, or None if it has none or too few of its answers are numbers."""
    if not sheet.recipe.has_ending:
        return None
    clues = _choose_clues(sheet, words)
    dice = Dice("ending", sheet.recipe.seed, sheet.recipe.version)
    fitting = [word for word in words("sheet.ending.words").split() if len(word) <= len(clues)]
    if not fitting:
        return None
    length = max(map(len, fitting))
    word = dice.pick([word for word in fitting if len(word) == length])
    clues = sorted(clues[:length])
    letters = {}
    for clue, letter in zip(clues, word, strict=True):
        letters[clue.answer] = letter
        for decoy in clue.decoys:
            letters[decoy] = _decoy_letter(letter, words, dice)
    labels = item_labels(sheet, words)
    return Ending(word, [labels[clue.position] for clue in clues], sorted(letters.items()))


def _choose_clues(sheet: Sheet, words: Wording) -> list[_Clue]:
    """Return clues whose numbers all differ, so that no mistake leads to another item's letter."""
    clues: list[_Clue] = []
    taken: set[Number] = set()
    fewest, most = _LETTERS
    width = 0
    for index, item in _candidates(sheet):
        answer = item.answer
        if not isinstance(answer, int | Decimal):
            continue
        mistakes = [wrong for wrong in item.mistakes.values() if isinstance(wrong, int | Decimal)]
        decoys = _decoys(answer, mistakes)
        numbers = {answer, *mistakes, *decoys}
        is_open = item.show(words).also is not None
        if numbers & taken or is_open or answer_text(item, words) != words.format_number(answer):
            continue
        width += sum(len(words.format_number(number)) + 2 for number in (answer, *decoys))
        if len(clues) == most or (len(clues) == fewest and width > _TABLE_WIDTH):
            break
        taken |= numbers
        clues.append(_Clue(index, answer, decoys))
    return clues


def _decoys(answer: Number, mistakes: Sequence[Number]) -> tuple[Number, ...]:
    """Return the usual mistake, and a look-alike unless that mistake is as long as the answer."""
    digits = format_plain(answer)
    if mistakes and len(format_plain(mistakes[0])) == len(digits):
        return (mistakes[0],)
    # Its last digit that is not 0 goes up by one, or from 9 down.
    at = max(len(digits.rstrip("0")) - 1, 0)
    changed = "8" if digits[at] == "9" else str(int(digits[at]) + 1)
    look_alike = type(answer)(digits[:at] + changed + digits[at + 1 :])
    return (*mistakes[:1], look_alike)


def _candidates(sheet: Sheet) -> Iterator[tuple[int, AnyQuestion]]:
    """Yield items with their numbers, from each exercise in turn and those with a trap first."""
    by_exercise = []
    first = 0
    for exercise in sheet.exercises:
        exercise_type = exercise.exercise_type
        if exercise_type.form == AnswerForm.FIGURES and not exercise_type.is_heard:
            by_exercise.append(list(enumerate(exercise.items, first)))
        first += len(exercise.items)
    in_turn = [entry for turn in zip_longest(*by_exercise) for entry in turn if entry]
    yield from sorted(in_turn, key=lambda entry: not entry[1].mistakes)


def _decoy_letter(right_letter: str, words: Wording, dice: Dice) -> str:
    """Swap a vowel for a consonant or the reverse, so that a mistake spells nonsense."""
    vowels = words("sheet.ending.vowels")
    others = words("sheet.ending.consonants") if right_letter in vowels else vowels
    return dice.pick(others or "?")

"""What the types about a number's digits and words share."""

from collections.abc import Callable, Sequence

from worksheets.exercises.draw import Ask, Draw, Q
from worksheets.wording.spellers import classes_of, speller


def terms_of(number: int) -> tuple[int, ...]:
    """60814 is 60000, 800, 10 and 4."""
    worths = (int(digit) * 10**place for place, digit in enumerate(reversed(str(number))))
    return tuple(filter(None, worths))[::-1]


def room_for(digits: int) -> int:
    """The characters of a handwritten number, with its separators."""
    return digits + (digits - 1) // 3


def spelled(number: int, ask: Ask) -> str:
    return speller(ask.language).spell(classes_of(number), ask.traditional)


def tricky_number(
    draw: Draw[Q], zeros: Sequence[int], is_hard: Callable[[tuple[int, int, int]], bool]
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

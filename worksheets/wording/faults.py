"""Broken rules in words that a ten-year-old follows."""

from collections.abc import Sequence

from worksheets.basics.text import shorten
from worksheets.games.catalogue import Setup
from worksheets.games.facts import Fault, Foul, Rule, Square
from worksheets.games.numbers import legality
from worksheets.games.numbers.ships import Level
from worksheets.wording.phrases import Wording


def square_name(words: Wording, setup: Setup, square: Square) -> str:
    if isinstance(setup, Level):
        return words.place_square(square.row, setup.columns - 1 - square.column)
    return words.sea_square(*square)


def explain_fault(words: Wording, fault: Fault, typed: str | None, setup: Setup) -> str:
    """What is wrong with the number `typed`, or with a board if there is none."""
    number = shorten(typed or "")
    key = f"check.{fault.rule}"
    if fault.rule in legality.RULES:
        return words(key, number=number, digit=fault.digit, count=fault.found)
    if fault.cause:
        return words(f"check.cause_{fault.cause}", text=number)
    if fault.rule == Rule.WRONG_LENGTH and fault.length is None:
        key = "check.any_length"
    elif fault.rule in (Rule.MISSING_SHIP, Rule.EXTRA_SHIP) and not isinstance(setup, Level):
        key = f"check.classic_{fault.rule}"
    return words(
        key,
        number=number,
        text=number,
        digit=fault.digit,
        found=fault.found,
        expected=fault.length,
        length=fault.length,
        fleet=words.listed(setup.fleet) if isinstance(setup, Level) else "",
        row="" if fault.row is None else words.row(fault.row),
        square="" if fault.square is None else square_name(words, setup, fault.square),
    )


def explain_foul(words: Wording, foul: Foul, setup: Setup, names: Sequence[str]) -> str:
    """A fault of a game, after the move and the player that it belongs to."""
    fault = foul.fault
    sentence = explain_fault(words, fault, foul.number, setup)
    if fault.square and fault.rule in legality.RULES:
        square = square_name(words, setup, fault.square)
        sentence = words("check.in_rewrite", square=square, sentence=sentence)
    place = [] if foul.move is None else [words("key.move", n=foul.move)]
    place += [] if foul.seat is None else [names[foul.seat]]
    return words("key.labelled", label=", ".join(place), text=sentence) if place else sentence

"""Broken rules in words that a ten-year-old follows."""

from collections.abc import Sequence

from worksheets.basics.text import shorten
from worksheets.games.facts import Fault, Foul, Rule, Square
from worksheets.games.game import Game
from worksheets.games.numbers import legality
from worksheets.wording.phrases import Wording


def square_name(words: Wording, game: Game, square: Square) -> str:
    place = game.place_at(square.column)
    return words.sea_square(*square) if place is None else words.place_square(square.row, place)


def column_names(words: Wording, game: Game) -> list[str]:
    places = enumerate(map(game.place_at, range(game.columns)), 1)
    return [str(number) if place is None else words.place(place) for number, place in places]


def fleet_text(words: Wording, game: Game) -> str:
    """The ships' lengths, unless the game has its own words for them."""
    own = f"rules.{game.name}_fleet"
    return words(own) if words.has(own) else words.listed(game.fleet)


def explain_fault(words: Wording, fault: Fault, typed: str | None, game: Game) -> str:
    """What is wrong with the number `typed`, or with a board if there is none."""
    number = shorten(typed or "")
    key = f"check.{fault.rule}"
    if fault.rule in legality.RULES:
        return words(key, number=number, digit=fault.digit, count=fault.found)
    if fault.cause:
        return words(f"check.cause_{fault.cause}", text=number)
    if fault.rule == Rule.WRONG_LENGTH and fault.length is None:
        key = "check.any_length"
    elif words.has(own := f"check.{game.name}_{fault.rule}"):
        key = own
    return words(
        key,
        number=number,
        text=number,
        digit=fault.digit,
        found=fault.found,
        expected=fault.length,
        length=fault.length,
        fleet=fleet_text(words, game),
        row="" if fault.row is None else words.row(fault.row),
        square="" if fault.square is None else square_name(words, game, fault.square),
    )


def explain_foul(words: Wording, foul: Foul, game: Game, names: Sequence[str]) -> str:
    """A fault of a game, after the move and the player that it belongs to."""
    fault = foul.fault
    sentence = explain_fault(words, fault, foul.number, game)
    if fault.square and fault.rule in legality.RULES:
        square = square_name(words, game, fault.square)
        sentence = words("check.in_rewrite", square=square, sentence=sentence)
    place = [] if foul.move is None else [words("key.move", n=foul.move)]
    place += [] if foul.seat is None else [names[foul.seat]]
    return words("key.labelled", label=", ".join(place), text=sentence) if place else sentence

"""Broken rules in words that a ten-year-old follows."""

from collections.abc import Sequence

from worksheets.basics.text import shorten
from worksheets.games.facts import Fault, Foul, Rule, Square
from worksheets.games.game import Game
from worksheets.games.numbers import legality
from worksheets.wording.phrases import Wording


def square_name(words: Wording, game: Game, square: Square) -> str:
    """Return a square as it is written down."""
    place = game.place_at(square.column)
    return words.sea_square(*square) if place is None else words.place_square(square.row, place)


def column_names(words: Wording, game: Game) -> list[str]:
    """Return the heading of each column: its place, or else its number."""
    names = []
    for column in range(game.columns):
        place = game.place_at(column)
        names.append(str(column + 1) if place is None else words.place(place))
    return names


def fleet_text(words: Wording, game: Game) -> str:
    """Return the ships' lengths, unless the game has its own words for them."""
    key = f"rules.{game.name}_fleet"
    return words(key) if words.has(key) else words.join_list(game.fleet)


def explain_fault(words: Wording, fault: Fault, typed: str | None, game: Game) -> str:
    """Say what is wrong with the number `typed`, or with a board if there is none."""
    number = shorten(typed or "")
    key = f"check.{fault.rule}"
    if fault.rule in legality.RULES:
        return words(key, number=number, digit=fault.digit, count=fault.digit_count)
    if fault.cause:
        return words(f"check.cause_{fault.cause}", text=number)
    key_for_game = f"check.{game.name}_{fault.rule}"
    if fault.rule == Rule.WRONG_LENGTH and fault.length is None:
        key = "check.any_length"
    elif words.has(key_for_game):
        key = key_for_game
    return words(
        key,
        number=number,
        text=number,
        digit=fault.digit,
        found=fault.digit_count,
        expected=fault.length,
        length=fault.length,
        fleet=fleet_text(words, game),
        row="" if fault.row is None else words.row(fault.row),
        square="" if fault.square is None else square_name(words, game, fault.square),
    )


def explain_foul(words: Wording, foul: Foul, game: Game, names: Sequence[str]) -> str:
    """Say what a foul is, after the move and the player that it belongs to."""
    fault = foul.fault
    sentence = explain_fault(words, fault, foul.number, game)
    if fault.square and fault.rule in legality.RULES:
        square = square_name(words, game, fault.square)
        sentence = words("check.in_rewrite", square=square, sentence=sentence)
    labels = []
    if foul.move is not None:
        labels.append(words("key.move", n=foul.move))
    if foul.seat is not None:
        labels.append(names[foul.seat])
    if not labels:
        return sentence
    return words("key.labelled", label=", ".join(labels), text=sentence)

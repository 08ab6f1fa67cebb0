"""The duel's ships and results, in words."""

from collections.abc import Sequence

from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rules import GOALS, Fleet, RoundResult
from worksheets.wording.phrases import Wording


def length_text(words: Wording, game: DuelGame) -> str:
    """Say how long a variant's ships are."""
    return " · ".join(words(detail.phrase, **detail.values) for detail in game.details())


def place_label(words: Wording, place: int) -> str:
    """Return what stands over a square: a whole place's short name, or a decimal one's fraction."""
    return words.place(place) if place >= 0 else f"1/{10**-place}"


def ship_text(words: Wording, game: DuelGame, ship: str) -> str:
    """Write a full ship's number as the language does, with every zero that it holds."""
    return words.format_number(game.number(ship))


def fleet_text(words: Wording, game: DuelGame, fleet: Fleet) -> str:
    """List a full fleet's numbers, each after its flag."""
    return " · ".join(
        f"{words(f'duel.{goal}')} {ship_text(words, game, ship)}".replace(" ", "\u00a0")
        for goal, ship in zip(GOALS, fleet, strict=True)
    )


def round_result_text(words: Wording, names: Sequence[str], result: RoundResult) -> str:
    """Say who won a round."""
    if result.winner is None:
        return words("key.draw")
    return words("key.wins", name=names[result.winner])

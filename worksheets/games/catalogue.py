"""Every game, and which of its variants a request or a board stands for."""

from collections.abc import Mapping
from typing import TypeVar

from worksheets.basics.errors import InputError, Option
from worksheets.games.classic.game import ClassicGame
from worksheets.games.duel.game import DuelGame
from worksheets.games.game import AnyGame, Game
from worksheets.games.numbers.game import NumbersGame

G = TypeVar("G", bound=AnyGame)

# These games are played on boards. Add new ones at the end.
_GAMES: tuple[type[Game], ...] = (NumbersGame, ClassicGame)

GAMES = {game_class.name: game_class for game_class in _GAMES}
VARIANTS = {game.variant: game for game_class in _GAMES for game in game_class.variants()}

ALL_GAMES: dict[str, type[AnyGame]] = {**GAMES, DuelGame.name: DuelGame}
ALL_VARIANTS: dict[str, AnyGame] = {
    game.variant: game for game_class in ALL_GAMES.values() for game in game_class.variants()
}


def choose_variant(game_class: type[G], options: Mapping[str, object]) -> G:
    """Return the variant that the options ask for. Options of another game are refused."""
    for option in options:
        if option not in game_class.options:
            owners = [name for name, other in ALL_GAMES.items() if option in other.options]
            raise InputError("error.other_game", option=Option(option), game=" / ".join(owners))
    return game_class.from_options(options)


def variant_for_board(name: str, rows: int, columns: int) -> Game | None:
    """Return the variant of a game that has a board of this size, if there is one."""
    for game in VARIANTS.values():
        if game.name == name and game.rows == rows and game.columns == columns:
            return game
    return None

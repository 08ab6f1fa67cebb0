"""Every game, and which of its variants a request or a board stands for."""

from collections.abc import Mapping

from worksheets.basics.errors import InputError, Option
from worksheets.games.classic.game import ClassicGame
from worksheets.games.game import Game
from worksheets.games.numbers.game import NumbersGame

# Add new ones at the end.
_GAMES: tuple[type[Game], ...] = (NumbersGame, ClassicGame)

GAMES = {game_class.name: game_class for game_class in _GAMES}
VARIANTS = {game.variant: game for game_class in _GAMES for game in game_class.variants()}


def choose_game(name: str, options: Mapping[str, object]) -> Game:
    """Return the variant that the options ask for. Options of another game are refused."""
    for game_class in _GAMES:
        for option in game_class.options:
            if option in options and option not in GAMES[name].options:
                raise InputError("error.other_game", option=Option(option), game=game_class.name)
    return GAMES[name].from_options(options)


def variant_for_board(name: str, rows: int, columns: int) -> Game | None:
    """Return the variant of a game that has a board of this size, if there is one."""
    for game in VARIANTS.values():
        if game.name == name and game.rows == rows and game.columns == columns:
            return game
    return None

"""Every game, and which of its levels a request or a board stands for."""

from collections.abc import Mapping

from worksheets.basics.errors import InputError, Option
from worksheets.games.classic.game import ClassicGame
from worksheets.games.game import Game
from worksheets.games.numbers.game import NumbersGame

# Add new ones at the end.
_GAMES: tuple[type[Game], ...] = (NumbersGame, ClassicGame)

GAMES = {kind.name: kind for kind in _GAMES}
VARIANTS = {game.variant: game for kind in _GAMES for game in kind.levels()}


def choose_game(name: str, options: Mapping[str, object]) -> Game:
    """The level that the given options ask for. Those of another game are refused."""
    for other in _GAMES:
        for option in other.options:
            if option in options and option not in GAMES[name].options:
                raise InputError("error.other_game", option=Option(option), game=other.name)
    return GAMES[name].chosen(options)


def game_for(name: str, rows: int, columns: int) -> Game | None:
    """The level of a game that has a board of this size."""
    sized = (g for g in VARIANTS.values() if (g.name, g.rows, g.columns) == (name, rows, columns))
    return next(sized, None)

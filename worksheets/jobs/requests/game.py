"""The options that choose a game and its level."""

from dataclasses import dataclass
from typing import Annotated

from worksheets.games.catalogue import GAMES, choose_game
from worksheets.games.game import Game
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs.requests.fields import Between, OneOf


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ChoosingGame:
    game: Annotated[str, OneOf(GAMES)] = next(iter(GAMES))
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
    aligned: bool = False
    board: str | None = None

    def chosen_game(self) -> Game:
        asked = {name: getattr(self, name) for kind in GAMES.values() for name in kind.options}
        given = {name: value for name, value in asked.items() if value not in (None, False)}
        return choose_game(self.game, given)

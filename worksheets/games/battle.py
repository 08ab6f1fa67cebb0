"""A dealt battle of any game, and the code of kind 1 that brings it back."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from worksheets.basics import frozen
from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.basics.dice import Dice
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Boards
from worksheets.games.game import Game, Outcome

_VARIANTS = frozen.then(frozen.VARIANTS, VARIANTS)
_MOST_REFUSED = 30


@dataclass(frozen=True)
class Battle:
    game: Game
    deal: int

    @cached_property
    def boards(self) -> Boards:
        return self.game.deal(Dice("battle", _VARIANTS.index(self.game.variant), self.deal))

    @cached_property
    def outcome(self) -> Outcome:
        """The key, as far as the boards alone decide it."""
        return self.game.referee(self.boards, {}, ())

    def code(self, language: str) -> str:
        # The released levels fill their field, so a later one also counts its laps of the table.
        laps, position = divmod(_VARIANTS.index(self.game.variant), len(frozen.VARIANTS))
        packer = Packer(Kind.BATTLE, language)
        packer.put(position, len(frozen.VARIANTS))
        packer.put(self.deal, frozen.DEALS)
        packer.put(laps, laps + 1)
        return packer.code()

    @classmethod
    def from_code(cls, code: Unpacker) -> "Battle":
        position, deal = code.take(len(frozen.VARIANTS)), code.take(frozen.DEALS)
        level = code.choose(_VARIANTS, position + code.rest() * len(frozen.VARIANTS))
        battle = cls(VARIANTS[level], deal)
        if battle.code(code.language) != code.code:
            raise code.mistyped()
        return battle


def battles(game: Game, dice: Dice, seen: set[object]) -> Iterator[Battle]:
    """Battle after battle, leaving out any with a fleet in `seen`, to which it adds its own.

    Only when nearly all of a small level's fleets are taken does one come again.
    """
    refused = 0
    while True:
        battle = Battle(game, dice.below(frozen.DEALS))
        fleets = set(map(game.fleet_on, battle.boards))
        refused += 1
        if len(fleets) == 2 and (seen.isdisjoint(fleets) or refused > _MOST_REFUSED):
            seen.update(fleets)
            refused = 0
            yield battle

"""A dealt battle of any game, and the code of kind 1 that brings it back."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from worksheets.basics import frozen
from worksheets.basics.codes import CodeKind, Packer, Unpacker
from worksheets.basics.dice import Dice
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Boards
from worksheets.games.game import Game, Outcome

_VARIANT_NAMES = frozen.released_first(frozen.VARIANTS, VARIANTS)
_MOST_REFUSED = 30


@dataclass(frozen=True)
class Battle:
    """A battle is a variant of a game, and the number from which its two boards are dealt."""

    game: Game
    deal_number: int

    @cached_property
    def boards(self) -> Boards:
        variant_index = _VARIANT_NAMES.index(self.game.variant)
        return self.game.deal(Dice("battle", variant_index, self.deal_number))

    @cached_property
    def outcome(self) -> Outcome:
        """Return the key, as far as the boards alone decide it."""
        return self.game.referee(self.boards, ties={}, moves=())

    def code(self, language: str) -> str:
        """Return the printed code from which this battle can be dealt again."""
        # The released variants fill their field, so a later one also counts its laps of the table.
        laps, position = divmod(_VARIANT_NAMES.index(self.game.variant), len(frozen.VARIANTS))
        packer = Packer(CodeKind.BATTLE, language)
        packer.put(position, len(frozen.VARIANTS))
        packer.put(self.deal_number, frozen.DEALS)
        packer.put(laps, laps + 1)
        return packer.code()

    @classmethod
    def from_code(cls, code: Unpacker) -> "Battle":
        """Return the battle that a code stands for, or refuse a code that was mistyped."""
        position = code.take(len(frozen.VARIANTS))
        deal = code.take(frozen.DEALS)
        laps = code.take_rest()
        variant = code.choose(_VARIANT_NAMES, position + laps * len(frozen.VARIANTS))
        battle = cls(VARIANTS[variant], deal)
        if battle.code(code.language) != code.code:
            raise code.mistyped_error()
        return battle


def deal_battles(game: Game, dice: Dice, seen: set[object]) -> Iterator[Battle]:
    """Deal battles without end, skipping any with a fleet in `seen`, and add their fleets to it.

    Only when nearly all of a small variant's fleets are taken does one come again.
    """
    tries = 0
    while True:
        battle = Battle(game, dice.below(frozen.DEALS))
        fleets = {game.fleet_on(board) for board in battle.boards}
        tries += 1
        if len(fleets) == 2 and (seen.isdisjoint(fleets) or tries > _MOST_REFUSED):
            seen.update(fleets)
            tries = 0
            yield battle

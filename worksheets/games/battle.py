"""A dealt battle of either game, and the code that brings it back."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from worksheets.basics.codes import Kind, Packer, Unpacker
from worksheets.basics.dice import Dice
from worksheets.games.catalogue import SETUPS, Setup
from worksheets.games.classic import referee as classic_referee
from worksheets.games.classic import ships as classic
from worksheets.games.facts import Board, Boards
from worksheets.games.numbers import deal as numbers_deal
from worksheets.games.numbers import referee as numbers_referee
from worksheets.games.numbers import ships as numbers

Outcome = numbers_referee.Outcome | classic_referee.Outcome

# As many as keep a code to twelve digits.
_DEALS = 7_000_000


@dataclass(frozen=True)
class Battle:
    setup: Setup
    deal: int

    @cached_property
    def boards(self) -> Boards:
        dice = Dice("battle", SETUPS.index(self.setup), self.deal)
        if isinstance(self.setup, numbers.Level):
            return numbers_deal.deal(self.setup, dice)
        first, second = (classic.random_fleet(dice, self.setup) for _ in "12")
        return classic.board_of(first, self.setup), classic.board_of(second, self.setup)

    @cached_property
    def outcome(self) -> Outcome:
        """The key. A classic game depends on its shots, so it has the boards alone."""
        if isinstance(self.setup, numbers.Level):
            return numbers_referee.referee(self.boards)
        return classic_referee.referee(self.boards)

    def code(self, language: str) -> str:
        packer = Packer(Kind.BATTLE, language)
        packer.put(SETUPS.index(self.setup), len(SETUPS))
        packer.put(self.deal, _DEALS)
        return packer.code()

    @classmethod
    def from_code(cls, code: Unpacker) -> "Battle":
        battle = cls(SETUPS[code.take(len(SETUPS))], code.take(_DEALS))
        if battle.code(code.language) != code.code:
            raise code.mistyped()
        return battle


def battles(setup: Setup, dice: Dice, seen: set[object]) -> Iterator[Battle]:
    """Battle after battle, leaving out any with a fleet in `seen`, to which it adds its own."""
    while True:
        battle = Battle(setup, dice.below(_DEALS))
        fleets = {_fleet(setup, board) for board in battle.boards}
        if len(fleets) == 2 and seen.isdisjoint(fleets):
            seen.update(fleets)
            yield battle


def _fleet(setup: Setup, board: Board) -> object:
    if isinstance(setup, numbers.Level):
        return " ".join(sorted(ship.digits for ship in numbers.ships_on(board)))
    return tuple(classic.ships_on(board))

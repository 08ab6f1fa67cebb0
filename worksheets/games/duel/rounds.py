"""The calls of a sheet's rounds, and the code of kind 4 that brings them back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from worksheets.basics import frozen
from worksheets.basics.codes import CodeKind, Packer, Unpacker
from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rules import GOALS, Fleet
from worksheets.games.duel.strategy import best_fleet
from worksheets.games.table import GameTable

MOST_ROUNDS = frozen.DUEL_ROUNDS


class Round(NamedTuple):
    """A round is its digits, in the order in which they are called."""

    game: DuelGame
    calls: tuple[int, ...]

    @property
    def best(self) -> Fleet:
        return best_fleet(self.calls)

    def as_json(self) -> dict[str, Any]:
        return {
            "goals": [goal.value for goal in GOALS],
            "calls": list(self.calls),
            "best": [self.game.number(ship) for ship in self.best],
        }


@dataclass(frozen=True)
class DuelRounds:
    """These are the rounds of one sheet: a variant, how many, and the number that draws them.

    The calls depend on the draw alone. Shorter ships take the first calls of longer ones, so
    that one caller serves two grades.
    """

    game: DuelGame
    draw_number: int
    count: int = MOST_ROUNDS

    @classmethod
    def from_seed(cls, game: DuelGame, seed: int, count: int = MOST_ROUNDS) -> "DuelRounds":
        return cls(game, Dice("duel draw", seed).below(frozen.DUEL_DRAWS), count)

    @cached_property
    def rounds(self) -> list[Round]:
        return [self._draw_round(number) for number in range(1, self.count + 1)]

    def _draw_round(self, number: int) -> Round:
        dice = Dice("duel", self.draw_number, number)
        return Round(self.game, tuple(dice.below(10) for _ in range(len(GOALS) * self.game.length)))

    def code(self, language: str) -> str:
        """Return the printed code from which these rounds can be drawn again."""
        packer = Packer(CodeKind.DUEL, language)
        packer.put(frozen.DUEL_DIGITS.index(self.game.digits), len(frozen.DUEL_DIGITS))
        packer.put(self.game.decimals, frozen.DUEL_DECIMALS_ROOM)
        packer.put(self.count - 1, frozen.DUEL_ROUNDS)
        packer.put(self.draw_number, frozen.DUEL_DRAWS)
        return packer.code()

    @classmethod
    def from_code(cls, code: Unpacker) -> "DuelRounds":
        """Return the rounds that a code stands for, or refuse a code that is not a duel's."""
        if code.kind != CodeKind.DUEL:
            raise InputError("error.code_of_no_duel", code=code.code)
        digits = frozen.DUEL_DIGITS[code.take(len(frozen.DUEL_DIGITS))]
        game = DuelGame(digits, code.take(frozen.DUEL_DECIMALS_ROOM))
        count = code.take(frozen.DUEL_ROUNDS) + 1
        duel = cls(game, code.take(frozen.DUEL_DRAWS), count)
        if duel.code(code.language) != code.code:
            raise code.mistyped_error()
        return duel

    def as_json(self) -> dict[str, Any]:
        rounds = [one_round.as_json() for one_round in self.rounds]
        return {"level": self.game.variant, "rounds": rounds}


def call_duels(
    seated: Iterable[tuple[GameTable, DuelGame]], seed: int, language: str
) -> list[GameTable]:
    """Give each table the code of its variant. All have the same calls.

    Nobody supervises, so a third pupil at a table plays too.
    """
    return [
        table._replace(
            playing=table.seated,
            supervising=(),
            code=DuelRounds.from_seed(game, seed).code(language),
        )
        for table, game in seated
    ]


def with_rounds(tables: Sequence[GameTable], count: int, language: str) -> list[GameTable]:
    """Return the tables of a duel with just its first rounds."""
    duels = duels_at(tables)
    codes = {code: replace(duel, count=count).code(language) for code, duel in duels.items()}
    return [table._replace(code=codes[table.code or ""]) for table in tables]


def duels_at(tables: Iterable[GameTable]) -> dict[str, DuelRounds]:
    """Return what these tables play by its code, the longest ships first."""
    codes = dict.fromkeys(table.code for table in tables if table.code)
    duels = {code: DuelRounds.from_code(Unpacker(code)) for code in codes}
    return dict(sorted(duels.items(), key=lambda entry: -entry[1].game.length))

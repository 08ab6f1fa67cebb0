"""This job calls a round of the duel for the projector, and the computer plays it too.

A request holds every turn so far, so undo is a request with one turn less.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from worksheets.basics.codes import Unpacker
from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Option
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rounds import DuelRounds
from worksheets.games.duel.rules import (
    Fleet,
    RoundResult,
    compare_fleets,
    empty_fleet,
    free_squares,
    write_digit,
)
from worksheets.games.duel.strategy import play, sensible_square
from worksheets.games.facts import Square
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.games import DuelRequest, DuelTurn


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DuelMatch(Bundle):
    """This bundle holds a round as it stands. It has no files, and none of the calls to come."""

    game: DuelGame
    code: str | None  # of the printed sheet, if there is one
    round_count: int
    called: Sequence[int]  # the last is still to be written, unless the round is over
    class_fleet: Fleet | None  # None where pupils only play on their sheets
    computer_fleet: Fleet  # it writes each digit after the class has
    best: Fleet | None  # once the round is over

    @property
    def result(self) -> RoundResult | None:
        """Return how the class's fleet compares with the computer's, once both are full."""
        if self.best is None or self.class_fleet is None:
            return None
        return compare_fleets(self.class_fleet, self.computer_fleet)

    def as_json(self) -> dict[str, Any]:
        result = self.result
        return {
            "level": self.game.variant,
            "called": list(self.called),
            "fleets": [self.class_fleet and list(self.class_fleet), list(self.computer_fleet)],
            "finished": self.best is not None,
            "best": self.best and [self.game.number(ship) for ship in self.best],
            "ships_left": result and [result.ships_left(0), result.ships_left(1)],
        }


def run(request: DuelRequest, progress: Progress | None = None) -> DuelMatch:
    duel, code, seed = _chosen_rounds(request)
    if not 1 <= request.round <= duel.count:
        raise InputError("error.no_round", most=duel.count)
    this_round = duel.rounds[request.round - 1]
    calls = this_round.calls
    written = len(request.turns)
    if written > len(calls):
        raise InputError("error.bad_turn", n=len(calls) + 1)
    length = duel.game.length
    return DuelMatch(
        seed=seed,
        game=duel.game,
        code=code,
        round_count=duel.count,
        called=calls[: written + 1],
        class_fleet=_class_fleet(length, calls, request.turns) if request.class_plays else None,
        computer_fleet=play(sensible_square, length, calls[:written]),
        best=this_round.best if written == len(calls) else None,
    )


def _chosen_rounds(request: DuelRequest) -> tuple[DuelRounds, str | None, int | None]:
    """Return the rounds, with the code or else the seed that they come from."""
    options = {"digits": request.digits, "decimals": request.decimals}
    if not request.code:
        seed = seed_or_fresh(request.seed)
        return DuelRounds.from_seed(DuelGame.from_options(options), seed), None, seed
    for name in (*options, "seed"):
        if getattr(request, name) is not None:
            raise InputError("error.conflict", option=Option("code"), other=Option(name))
    unpacker = Unpacker(request.code)
    return DuelRounds.from_code(unpacker), unpacker.code, None


def _class_fleet(length: int, calls: Sequence[int], turns: Sequence[DuelTurn]) -> Fleet:
    fleet = empty_fleet(length)
    for number, (turn, digit) in enumerate(zip(turns, calls, strict=False), 1):
        if turn is None or Square(*turn) not in free_squares(fleet):
            raise InputError("error.bad_turn", n=number)
        fleet = write_digit(fleet, Square(*turn), digit)
    return fleet

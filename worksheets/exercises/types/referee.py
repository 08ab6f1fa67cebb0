"""`referee`: marking a small numbers battle."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q
from worksheets.exercises.question import AnswerForm, Question, mistake, plain
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.views import NumbersBoard, Text, Tick, View
from worksheets.games.facts import EMPTY, Board, Boards, winner_of
from worksheets.games.numbers.deal import Berths, aligned_berths, boards_of, deal_row, random_berths
from worksheets.games.numbers.referee import Fate, NumbersOutcome, referee
from worksheets.wording import Wording


class Ruling(NamedTuple):
    marks: tuple[Board, ...]
    sunk: tuple[tuple[int, ...], ...]  # each player's rows
    winner: int | None  # 1 or 2


def _berths(draw: Draw[Q]) -> list[Berths]:
    """Wherever the length allows it, one ship has an even number of digits."""
    length = draw.spec.digits
    if draw.spec.step == 1:
        even = max(3, length - length % 2)
        return aligned_berths([even], even)
    fleet = [max(3, length - shorter) for shorter in range(draw.turn((2, 3)))]
    if draw.spec.step == 2:
        return aligned_berths(fleet, length)
    sides = (random_berths(draw.dice, fleet[:2], 3, length) for _ in "12")
    return list(zip(*sides, strict=True))


def _marked(board: Board, marks: Mapping[tuple[int, int], bool]) -> Board:
    signs = {True: "✓", False: "✗", None: EMPTY}
    return tuple(
        "".join(signs[marks.get((row, column))] for column in range(len(line)))
        for row, line in enumerate(board)
    )


class Referee(Question[Ruling]):
    skill = Skill.DIGIT_VALUE
    usual = (1, 1, 1)
    form = AnswerForm.DRAWN
    game, lengths = "numbers", SHIP_LENGTHS
    in_assessment = 1

    boards: Boards

    @cached_property
    def _outcome(self) -> NumbersOutcome:
        return referee(self.boards)

    @property
    def _halves(self) -> list[tuple[int, int]]:
        """The player and the row of each ship that lost exactly half of its digits."""
        sides = enumerate(self._outcome.fates, 1)
        return [(player, f.ship.row) for player, side in sides for f in side if f.won == f.lost]

    def _ruling(self, sinks: Callable[[Fate], bool]) -> Ruling:
        sunk = tuple(tuple(f.ship.row for f in side if sinks(f)) for side in self._outcome.fates)
        seat = winner_of((len(sunk[0]), len(sunk[1])))
        marks = tuple(map(_marked, self.boards, self._outcome.marks))
        return Ruling(marks, sunk, None if seat is None else seat + 1)

    @cached_property
    def answer(self) -> Ruling:
        return self._ruling(lambda fate: fate.sunk)

    @mistake
    def sinks_at_half(self) -> Ruling:
        return self._ruling(lambda fate: fate.lost >= fate.won)

    def as_json(self) -> dict[str, object]:
        """Its `wrong` names just the ships that the mistake sinks too."""
        return super().as_json() | {"wrong": plain(self._halves) or None}

    @property
    def used(self) -> tuple[str, ...]:
        return (min(fate.ship.digits for side in self._outcome.fates for fate in side),)

    @property
    def identity(self) -> Hashable:
        return frozenset(self.boards)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        berths = _berths(draw)
        columns = max(berth.stop for pair in berths for berth in pair)
        columns = draw.spec.digits if draw.spec.step == 3 else columns
        question = cls(draw.spec, boards_of([deal_row(draw.dice, b, columns) for b in berths]))
        outcome = question._outcome
        # With one ship each, an even split is always a draw; most battles go without.
        is_due = draw.index % 2 == 0 if draw.spec.generator == 1 else draw.turn(range(3)) == 0
        wants_half = columns > 3 and (draw.spec.step > 1 or is_due)
        if bool(question._halves) != wants_half:
            return None
        # Of two aligned ships, one splits evenly and the other decides: a draw takes three rows.
        wants_draw = len(berths) == 3 and draw.shape.below(2) == 0
        if draw.spec.step > 1 and columns > 3 and (outcome.winner is None) != wants_draw:
            return None
        if draw.spec.step == 3 and outcome.marks[0].keys() == outcome.marks[1].keys():
            return None
        return question

    def show(self, words: Wording) -> View:
        boards, marks, ruling = self.boards, self._outcome.marks, self.answer
        players = [words("play.player", n=seat) for seat in (1, 2)]
        sides = [NumbersBoard(players[s], boards[s], marks[s], ruling.sunk[s]) for s in (0, 1)]
        choices = zip((1, 2, None), (*players, words("key.draw")), strict=True)
        ticks = [Tick(ruling.winner == winner, label) for winner, label in choices]
        return View([sides, [Text(words("exercises.winner")), *ticks]])

    def slip(self, wrong: Ruling, words: Wording) -> str:
        halves = (f"{words.row(row)} ({words('play.player', n=n)})" for n, row in self._halves)
        return words("exercises.sinks_too", ships=", ".join(halves))

"""`solitaire`: finding the classic fleet from the counts of each row and column."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import combinations
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.classroom.levels import STEPS
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, QuestionSpec
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.sea import SEA
from worksheets.exercises.type_helpers.solitaire_solver import (
    BERTHS,
    LINES,
    SQUARES,
    Berth,
    Known,
    bits,
    deduced,
)
from worksheets.exercises.views import Puzzle, View
from worksheets.games.classic.ships import FLEET
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording

_SHOWN = (range(3, 8), range(2, 6), range(1, 5))  # squares, at each step


def _fleet_apart(dice: Dice) -> int | None:
    ships = taken = 0
    for length in FLEET:
        free = [b for b in BERTHS if len(b.ship) == length and not b.squares & taken]
        if not free:
            return None
        berth = dice.pick(free)
        ships, taken = ships | berth.squares, taken | berth.squares | berth.around
    return ships


def _board(known: Known) -> Board:
    def sign(square: int) -> str:
        return "#" if square & known.ships else "." if square & known.water else "?"

    rows, columns = range(SEA.rows), range(SEA.columns)
    return tuple("".join(sign(bits([(row, column)])) for column in columns) for row in rows)


def _marked(board: Board, sign: str) -> list[Square]:
    return [square for square in SQUARES if board[square.row][square.column] == sign]


def _ships_among(squares: int) -> list[Berth]:
    """Those that touch no other, longest first."""
    whole = (b for b in BERTHS if b.squares & squares == b.squares and not b.around & squares)
    return sorted(whole, key=lambda berth: -len(berth.ship))


class Solitaire(Question[Board]):
    skill = Skill.PROBLEMS
    usual = (1, 2, 2)
    form = AnswerForm.DRAWN
    in_assessment = 1
    reminder = "exercises.solitaire.rules"

    fleet: tuple[int, ...]
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    shown: Board

    @cached_property
    def _solved(self) -> Known:
        known = Known(bits(_marked(self.shown, "#")), bits(_marked(self.shown, ".")))
        return deduced(known, (*self.rows, *self.columns), STEPS)

    @cached_property
    def answer(self) -> Board:
        return _board(self._solved)

    @mistake
    def lets_ships_touch(self) -> Board | None:
        """Two squares trade columns: every count still fits."""
        ships, water = self._solved
        unshown = bits(_marked(self.shown, "?"))
        for one, other in combinations(_marked(self.answer, "#"), 2):
            old, new = bits([one, other]), bits([(one.row, other.column), (other.row, one.column)])
            if new & water == new and (old | new) & unshown == old | new:
                moved = Known(ships ^ old ^ new, water ^ old ^ new)
                if sum(berth.squares for berth in _ships_among(moved.ships)) != moved.ships:
                    return _board(moved)
        return None

    @property
    def identity(self) -> Hashable:
        return self.rows, self.columns

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Show squares until the step's deductions finish it, then hide the needless ones."""
        step, dice = draw.spec.step, draw.dice
        if (ships := _fleet_apart(dice)) is None:
            return None
        counts = [(line & ships).bit_count() for line in LINES]

        def given(squares: Sequence[int]) -> Known:
            return Known(sum(squares) & ships, sum(squares) & ~ships)

        # Parts of ships come first: they give a pupil more to start from than water does.
        order = sorted(dice.shuffled(bits([s]) for s in SQUARES), key=lambda s: not s & ships)
        shown, known = order[: _SHOWN[step - 1].start], Known()
        while (known := deduced(known.adding(*given(shown)), counts, step)).open:
            shown.append(next(square for square in order if square & known.open))
        for square in shown[:-1]:
            rest = [other for other in shown if other != square]
            if len(rest) >= _SHOWN[step - 1].start and not deduced(given(rest), counts, step).open:
                shown = rest
        if len(shown) not in _SHOWN[step - 1] or not deduced(given(shown), counts, step - 1).open:
            return None
        rows, columns = tuple(counts[: SEA.rows]), tuple(counts[SEA.rows :])
        return cls(draw.spec, FLEET, rows, columns, _board(given(shown)))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        return [*super().instructions(spec, words), words(f"exercises.solitaire.tip_{spec.step}")]

    def show(self, words: Wording) -> View:
        ships = [berth.ship for berth in _ships_among(self._solved.ships)]
        return View([[Puzzle(self.rows, self.columns, self.shown, ships)]])

    def slip(self, wrong: Board, words: Wording) -> str:
        return words("exercises.solitaire.wrong")

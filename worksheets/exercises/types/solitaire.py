"""`solitaire` asks for the classic fleet, from the counts of each row and column."""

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
    KnownSquares,
    deduce_all,
    square_bits,
)
from worksheets.exercises.views import SHIP, UNKNOWN, WATER, Puzzle, View
from worksheets.games.classic.ships import FLEET
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording

_SHOWN_COUNTS = {1: range(3, 8), 2: range(2, 6), 3: range(1, 5)}  # of squares, by step


class Solitaire(Question[Board]):
    """No ships touch, a few squares are shown, and the rest follow without guessing."""

    skill = Skill.PROBLEMS
    usual = (1, 2, 2)
    form = AnswerForm.DRAWN
    assessment_items = 1
    reminder = "exercises.solitaire.rules"

    fleet: tuple[int, ...]
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    shown: Board

    @cached_property
    def _solution(self) -> KnownSquares:
        ships = square_bits(_squares_with(self.shown, SHIP))
        water = square_bits(_squares_with(self.shown, WATER))
        return deduce_all(KnownSquares(ships, water), (*self.rows, *self.columns), STEPS)

    @cached_property
    def answer(self) -> Board:
        return _as_board(self._solution)

    @mistake
    def lets_ships_touch(self) -> Board | None:
        """Two squares trade columns, so every count still fits."""
        ships, water = self._solution
        shown = ~square_bits(_squares_with(self.shown, UNKNOWN))
        for first, second in combinations(_squares_with(self.answer, SHIP), 2):
            old = square_bits([first, second])
            new = square_bits([(first.row, second.column), (second.row, first.column)])
            if new & water != new or (old | new) & shown:
                continue
            moved = KnownSquares(ships ^ old ^ new, water ^ old ^ new)
            lying_apart = sum(berth.squares for berth in _separate_ships(moved.ships))
            if lying_apart != moved.ships:
                return _as_board(moved)
        return None

    @property
    def identity(self) -> Hashable:
        return self.rows, self.columns

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Draw a puzzle that the step's deductions finish, and those of the step before do not."""
        step = draw.spec.step
        ships = _draw_separate_fleet(draw.dice)
        if ships is None:
            return None
        counts = [(line & ships).bit_count() for line in LINES]
        shown = _choose_shown_squares(draw.dice, ships, counts, step)
        if len(shown) not in _SHOWN_COUNTS[step]:
            return None
        known = _reveal(shown, ships)
        if _can_finish(known, counts, step - 1):
            return None
        return cls(
            draw.spec,
            fleet=FLEET,
            rows=tuple(counts[: SEA.rows]),
            columns=tuple(counts[SEA.rows :]),
            shown=_as_board(known),
        )

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        return [*super().instructions(spec, words), words(f"exercises.solitaire.tip_{spec.step}")]

    def show(self, words: Wording) -> View:
        ships = [berth.ship for berth in _separate_ships(self._solution.ships)]
        return View([[Puzzle(self.rows, self.columns, self.shown, ships)]])

    def format_wrong_answer(self, wrong: Board, words: Wording) -> str:
        return words("exercises.solitaire.wrong")


def _draw_separate_fleet(dice: Dice) -> int | None:
    """Draw the squares of a fleet whose ships do not touch, or None if one finds no room."""
    ships = 0
    taken = 0
    for length in FLEET:
        free = [
            berth for berth in BERTHS if len(berth.ship) == length and not berth.squares & taken
        ]
        if not free:
            return None
        berth = dice.pick(free)
        ships |= berth.squares
        taken |= berth.squares | berth.around
    return ships


def _choose_shown_squares(dice: Dice, ships: int, counts: Sequence[int], step: int) -> list[int]:
    """Show squares until the step's deductions finish the puzzle, then hide the needless ones."""
    fewest = _SHOWN_COUNTS[step].start
    squares = dice.shuffled(square_bits([square]) for square in SQUARES)
    # Parts of ships come first: they give a pupil more to start from than water does.
    candidates = [square for square in squares if square & ships]
    candidates += [square for square in squares if not square & ships]
    shown = candidates[:fewest]
    known = deduce_all(_reveal(shown, ships), counts, step)
    while known.open:
        square = next(square for square in candidates if square & known.open)
        shown.append(square)
        known = deduce_all(known.with_squares(square & ships, square & ~ships), counts, step)
    for square in shown[:-1]:
        rest = [other for other in shown if other != square]
        if len(rest) >= fewest and _can_finish(_reveal(rest, ships), counts, step):
            shown = rest
    return shown


def _reveal(squares: Sequence[int], ships: int) -> KnownSquares:
    """Return what a pupil knows who is shown these squares."""
    shown = sum(squares)
    return KnownSquares(ships=shown & ships, water=shown & ~ships)


def _can_finish(known: KnownSquares, counts: Sequence[int], step: int) -> bool:
    return not deduce_all(known, counts, step).open


def _as_board(known: KnownSquares) -> Board:
    def sign_at(row: int, column: int) -> str:
        square = square_bits([(row, column)])
        if square & known.ships:
            return SHIP
        return WATER if square & known.water else UNKNOWN

    return tuple(
        "".join(sign_at(row, column) for column in range(SEA.columns)) for row in range(SEA.rows)
    )


def _squares_with(board: Board, sign: str) -> list[Square]:
    return [square for square in SQUARES if board[square.row][square.column] == sign]


def _separate_ships(squares: int) -> list[Berth]:
    """Return the ships among some squares that touch no other, longest first."""
    berths = [
        berth
        for berth in BERTHS
        if berth.squares & squares == berth.squares and not berth.around & squares
    ]
    return sorted(berths, key=lambda berth: len(berth.ship), reverse=True)

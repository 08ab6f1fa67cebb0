"""`coordinates` asks for the names of the squares of each ship on a classic board."""

from collections.abc import Hashable
from functools import cached_property
from itertools import combinations, islice
from string import ascii_uppercase
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.sea import (
    SEA,
    are_touching,
    draw_fleet_off_diagonal,
    format_squares,
    read_squares,
    square_names,
)
from worksheets.exercises.views import Blank, SeaBoard, View
from worksheets.games.classic.ships import FLEET, SeaShip, board_of, ships_on
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording

SquaresByShip = tuple[tuple[str, ...], ...]

_FLEETS = {1: (1, 1, 1, 1), 2: (3, 3, 2, 2), 3: FLEET}  # the ships' lengths, by step


class Coordinates(Question[SquaresByShip]):
    """The ships are numbered on the board, and the pupil has a line for each."""

    skill = Skill.COORDINATES
    usual = (1, 1, 1)
    form = AnswerForm.WORDS
    assessment_items = 1

    board: Board

    @cached_property
    def _ships(self) -> list[SeaShip]:
        """Return the ships in the order of their letters, by which they are numbered."""

        def letter_of(ship: SeaShip) -> str:
            row, column = ship[0]
            return self.board[row][column]

        return sorted(ships_on(self.board), key=letter_of)

    @property
    def answer(self) -> SquaresByShip:
        return tuple(square_names(ship) for ship in self._ships)

    @mistake
    def swaps_row_and_column(self) -> SquaresByShip:
        return tuple(
            square_names(Square(column, row) for row, column in ship) for ship in self._ships
        )

    @property
    def identity(self) -> Hashable:
        return frozenset(self._ships)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """A ship lies on an edge, long ships lie both ways, and ships touch just at step 3."""
        ships = draw_fleet_off_diagonal(draw.dice, _FLEETS[draw.spec.step])
        directions = {ship[0].row == ship[1].row for ship in ships if len(ship) > 1}
        reaches_edge = any(_is_on_edge(square) for ship in ships for square in ship)
        some_touch = any(are_touching(ship, other) for ship, other in combinations(ships, 2))
        should_touch = draw.spec.step == 3
        if not reaches_edge or len(directions) == 1 or some_touch != should_touch:
            return None
        return cls(draw.spec, board_of(ships, SEA))

    def meanings(self, text: str, words: Wording) -> list[SquaresByShip]:
        """Read all squares in the order of the ships, in the sheet's letters or in Latin ones."""
        sheet_letters = "".join(words.row(row) for row in range(SEA.rows))
        readings = []
        for letters in (sheet_letters, ascii_uppercase[: SEA.rows]):
            names = iter(square_names(read_squares(text, letters)))
            ships = tuple(tuple(islice(names, len(ship))) for ship in self._ships)
            left_over = list(names)
            if not left_over:
                readings.append(ships)
        return readings

    def is_alike(self, meaning: SquaresByShip, answer: SquaresByShip) -> bool:
        """Let a ship's squares come in any order."""
        return [set(ship) for ship in meaning] == [set(ship) for ship in answer]

    def show(self, words: Wording) -> View:
        room = 3 * len(self._ships[0]) + 1  # for the longest ship, so that a line's size is no hint
        lines = [
            (words("exercises.ship", n=number), Blank(format_squares(names, words), room))
            for number, names in enumerate(self.answer, 1)
        ]
        return View([[SeaBoard(self._ships, numbered=True, lines=lines)]])

    def format_wrong_answer(self, wrong: SquaresByShip, words: Wording) -> str:
        return " · ".join(
            f"({number}) {format_squares(names, words)}" for number, names in enumerate(wrong, 1)
        )


def _is_on_edge(square: Square) -> bool:
    return square.row in (0, SEA.rows - 1) or square.column in (0, SEA.columns - 1)

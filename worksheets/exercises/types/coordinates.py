"""`coordinates`: naming the squares of each ship on a classic board."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import combinations, islice
from string import ascii_uppercase
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.type_helpers.sea import (
    SEA,
    fleet_off_diagonal,
    printed,
    square_names,
    squares_in,
    touch,
)
from worksheets.exercises.views import Blank, SeaBoard, View
from worksheets.games.classic.ships import FLEET, SeaShip, board_of, ships_on
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording

Squares = tuple[tuple[str, ...], ...]  # of each ship


class Coordinates(Question[Squares]):
    skill = Skill.COORDINATES
    usual = (1, 1, 1)
    form = AnswerForm.WORDS
    in_assessment = 1

    board: Board

    @cached_property
    def _ships(self) -> list[SeaShip]:
        """In the order of their letters, by which they are numbered."""
        return sorted(ships_on(self.board), key=lambda s: self.board[s[0].row][s[0].column])

    @property
    def answer(self) -> Squares:
        return tuple(map(square_names, self._ships))

    @mistake
    def swaps_row_and_column(self) -> Squares:
        return tuple(square_names(Square(c, r) for r, c in ship) for ship in self._ships)

    @property
    def identity(self) -> Hashable:
        return frozenset(self._ships)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        step = draw.spec.step
        ships = fleet_off_diagonal(draw.dice, ((1, 1, 1, 1), (3, 3, 2, 2), FLEET)[step - 1])
        directions = {ship[0].row == ship[1].row for ship in ships if len(ship) > 1}
        on_edge = any({0, SEA.rows - 1} & set(square) for ship in ships for square in ship)
        touching = any(touch(one, other) for one, other in combinations(ships, 2))
        if not on_edge or len(directions) == 1 or touching != (step == 3):
            return None
        return cls(draw.spec, board_of(ships, SEA))

    def meanings(self, text: str, words: Wording) -> Iterator[Squares]:
        """All the squares in the order of the ships, in the sheet's letters or in Latin ones."""
        for letters in ("".join(map(words.row, range(SEA.rows))), ascii_uppercase[: SEA.rows]):
            names = iter(square_names(squares_in(text, letters)))
            ships = tuple(tuple(islice(names, len(ship))) for ship in self._ships)
            if next(names, None) is None:
                yield ships

    def is_alike(self, meaning: Squares, answer: Squares) -> bool:
        return list(map(set, meaning)) == list(map(set, answer))

    def show(self, words: Wording) -> View:
        ships = self._ships
        room = 3 * len(ships[0]) + 1
        lines = [
            (words("exercises.ship", n=number), Blank(printed(names, words), room))
            for number, names in enumerate(self.answer, 1)
        ]
        return View([[SeaBoard(ships, True, lines)]])

    def slip(self, wrong: Squares, words: Wording) -> str:
        return " · ".join(f"({n}) {printed(names, words)}" for n, names in enumerate(wrong, 1))

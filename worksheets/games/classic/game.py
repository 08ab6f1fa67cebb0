"""The classic game behind the interface of all games."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from itertools import product, starmap, takewhile
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Message
from worksheets.basics.text import shorten, tidy
from worksheets.games.classic import ships
from worksheets.games.classic.referee import ClassicOutcome, Reply, referee
from worksheets.games.facts import (
    Attempt,
    Board,
    Boards,
    Filled,
    Foul,
    Square,
    Ties,
    Verdict,
    board_from,
    faults_alone,
)
from worksheets.games.game import Game


class ClassicGame(ships.Sea, Game):
    name = "classic"
    options = ("board",)
    supervised = deal_decides = has_ties = False
    lessons = (Reply.MISS, Reply.HIT, Reply.HIT, Reply.SUNK)
    square_pattern = r"\w"
    fleet = ships.FLEET

    @classmethod
    def levels(cls) -> list[Self]:
        return [cls(rows, columns) for rows in ships.SIDES for columns in ships.SIDES]

    @classmethod
    def chosen(cls, options: Mapping[str, object]) -> Self:
        """A board is `8x8`, `8 × 8` or just `8`."""
        typed = tidy(str(options.get("board", ships.SIDES[0])))
        size = re.fullmatch("([0-9]{1,2})(?: ?[x×χ*] ?([0-9]{1,2}))?", typed.lower())
        if not size:
            raise InputError("error.board", value=shorten(typed))
        return cls(int(size[1]), int(size[2] or size[1]))

    @property
    def choices(self) -> Mapping[str, object]:
        return {"board": f"{self.rows}x{self.columns}"}

    @property
    def variant(self) -> str:
        return "classic" if self == ClassicGame() else f"classic {self.rows}x{self.columns}"

    def at_step(self, step: int) -> Self:
        sides = (
            min(max(side + step - 2, ships.SIDES[0]), ships.SIDES[-1])
            for side in (self.rows, self.columns)
        )
        return type(self)(*sides)

    def details(self) -> list[Message]:
        size = Message("cli.quoted", text=f"{self.rows} × {self.columns}")
        return [] if self == ClassicGame() else [size]

    def deal(self, dice: Dice) -> Boards:
        first, second = (ships.board_of(ships.random_fleet(dice, self), self) for _ in "12")
        return first, second

    def fleet_on(self, board: Board) -> Hashable:
        return tuple(ships.ships_on(board))

    def judge(self, board: Board) -> list[Verdict]:
        return faults_alone(ships.setup_faults(board))

    def read_sheet(self, boxes: Sequence[Attempt], squares: Mapping[Square, str]) -> Filled:
        """A letter a ship, or any marks at all if they can be read as a fleet."""
        letters = {square: text.lower() for square, text in squares.items()}
        board = board_from(letters, self.rows, self.columns)
        if len(ships.ships_on(board)) <= 3:
            found = ships.fleet_among(squares.keys()) or ships.runs_among(squares.keys())
            board = ships.board_of(found, self)
        return Filled(board, {}, self.judge(board), not squares)

    def calls_left(
        self, own: Board, mine: Collection[Square], theirs: Collection[Square]
    ) -> list[Square]:
        squares = starmap(Square, product(range(self.rows), range(self.columns)))
        return [square for square in squares if square not in mine]

    def best_calls(
        self, left: Sequence[Square], replies: Sequence[tuple[Square, str | None]]
    ) -> Sequence[Square]:
        """Next to the hits since the last sinking, and in line with them if there are several."""
        recent = takewhile(lambda shot: shot[1] != Reply.SUNK, reversed(replies))
        hits = [square for square, reply in recent if reply == Reply.HIT]
        beside = [s for s in left if any(abs(s.row - r) + abs(s.column - c) == 1 for r, c in hits)]
        in_line = [
            s for s in beside if any(len({*ends}) == 1 for ends in zip(s, *hits, strict=True))
        ]
        return in_line or beside or left

    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> ClassicOutcome:
        if fouls:
            return replace(referee(boards), fouls=tuple(fouls))
        return referee(boards, [move for move in moves if move])

"""The classic game behind the interface of all games."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from itertools import product, starmap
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
    FilledPlaySheet,
    Foul,
    Square,
    Ties,
    Verdict,
    board_from,
    faults_alone,
)
from worksheets.games.game import Game

_BOARD_SIZE = re.compile("(?P<rows>[0-9]{1,2})(?: ?[x×χ*] ?(?P<columns>[0-9]{1,2}))?")
_MOST_KINDS_OF_MARK = 3  # with more different characters, each is taken for a ship's letter


class ClassicGame(ships.Sea, Game):
    """Players fire at each other's hidden ships in turn, until one fleet is sunk."""

    name = "classic"
    options = ("board",)
    supervised = False
    deal_decides = False
    has_ties = False
    lessons = (Reply.MISS, Reply.HIT, Reply.HIT, Reply.SUNK)
    square_pattern = r"\w"
    fleet = ships.FLEET

    @classmethod
    def variants(cls) -> list[Self]:
        return [cls(rows, columns) for rows in ships.SIDES for columns in ships.SIDES]

    @classmethod
    def from_options(cls, options: Mapping[str, object]) -> Self:
        """Return the variant for a board that is typed as `8x8`, `8 × 8` or just `8`."""
        typed = tidy(str(options.get("board", ships.SIDES[0])))
        size = _BOARD_SIZE.fullmatch(typed.lower())
        if not size:
            raise InputError("error.board", value=shorten(typed))
        return cls(int(size["rows"]), int(size["columns"] or size["rows"]))

    @property
    def option_values(self) -> Mapping[str, object]:
        return {"board": f"{self.rows}x{self.columns}"}

    @property
    def variant(self) -> str:
        return "classic" if self == ClassicGame() else f"classic {self.rows}x{self.columns}"

    def at_step(self, step: int) -> Self:
        """Take away a row and a column for step 1, or add one of each for step 3."""
        change = step - 2
        return type(self)(_nearest_side(self.rows + change), _nearest_side(self.columns + change))

    def details(self) -> list[Message]:
        if self == ClassicGame():
            return []
        return [Message("cli.quoted", text=f"{self.rows} × {self.columns}")]

    def deal(self, dice: Dice) -> Boards:
        first = ships.board_of(ships.random_fleet(dice, self), self)
        second = ships.board_of(ships.random_fleet(dice, self), self)
        return first, second

    def fleet_on(self, board: Board) -> Hashable:
        return tuple(ships.ships_on(board))

    def judge(self, board: Board) -> list[Verdict]:
        return faults_alone(ships.setup_faults(board))

    def read_sheet(
        self, boxes: Sequence[Attempt], squares: Mapping[Square, str]
    ) -> FilledPlaySheet:
        """Read a board with a letter for each ship, or with any marks that make a fleet."""
        letters = {square: text.lower() for square, text in squares.items()}
        board = board_from(letters, self.rows, self.columns)
        if len(ships.ships_on(board)) <= _MOST_KINDS_OF_MARK:
            fleet = ships.fleet_among(squares.keys()) or ships.runs_among(squares.keys())
            board = ships.board_of(fleet, self)
        return FilledPlaySheet(board, rewrites={}, verdicts=self.judge(board), is_blank=not squares)

    def calls_left(
        self, board: Board, my_calls: Collection[Square], their_calls: Collection[Square]
    ) -> list[Square]:
        squares = starmap(Square, product(range(self.rows), range(self.columns)))
        return [square for square in squares if square not in my_calls]

    def best_calls(
        self, squares: Sequence[Square], replies: Sequence[tuple[Square, str | None]]
    ) -> Sequence[Square]:
        """Prefer squares next to the hits since the last sinking, and in line with all of them."""
        hits = _hits_since_last_sinking(replies)
        beside = [square for square in squares if any(_are_neighbours(square, hit) for hit in hits)]
        in_line = [square for square in beside if _is_in_line(square, hits)]
        return in_line or beside or squares

    def referee(
        self, boards: Boards, ties: Ties, moves: Sequence[Square | None], fouls: Sequence[Foul] = ()
    ) -> ClassicOutcome:
        if fouls:
            return replace(referee(boards), fouls=tuple(fouls))
        return referee(boards, [move for move in moves if move])


def _nearest_side(side: int) -> int:
    """Return the nearest length that the side of a board may have."""
    return min(max(side, ships.SIDES[0]), ships.SIDES[-1])


def _hits_since_last_sinking(replies: Sequence[tuple[Square, str | None]]) -> list[Square]:
    hits = []
    for square, reply in reversed(replies):
        if reply == Reply.SUNK:
            break
        if reply == Reply.HIT:
            hits.append(square)
    return hits


def _are_neighbours(first: Square, second: Square) -> bool:
    return abs(first.row - second.row) + abs(first.column - second.column) == 1


def _is_in_line(square: Square, hits: Sequence[Square]) -> bool:
    in_one_row = all(hit.row == square.row for hit in hits)
    in_one_column = all(hit.column == square.column for hit in hits)
    return in_one_row or in_one_column

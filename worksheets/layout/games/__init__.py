"""The pages of the games. Each game has a folder of its name, which offers a `GameLayout`."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from worksheets.games.facts import Board
from worksheets.games.game import Game, Outcome
from worksheets.games.table import GameTable
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block
from worksheets.layout.frame import Frame
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot
from worksheets.layout.style import Style


class Desk(NamedTuple):
    """How a class plays, which its rule card has to describe."""

    dealt: bool
    supervised: bool

    @classmethod
    def of(cls, tables: Sequence[GameTable], pairs: bool) -> "Desk":
        return cls(bool(tables[0].battle), not pairs and any(t.supervising for t in tables))


class PlaySheet(Protocol):
    """A blank play sheet, drawn once."""

    frames: Sequence[Frame]  # large print may need a second page; all slots are on the first

    def deal(self, page: Drawing, board: Board) -> None: ...

    def slots(self, dealt: Board | None) -> Iterable[Slot]: ...


class KeyBoard(Protocol):
    """A key's empty board, drawn once."""

    grid: Grid
    legend: str

    def fill(self, board: Drawing, side: Drawing, outcome: Outcome, seat: int) -> None:
        """Draw one player's ships and marks on `board`, and list them at the foot of `side`."""


class GameLayout(Protocol):
    def play_sheet(
        self, style: Style, game: Game, lines: Sequence[str], dealt: bool
    ) -> PlaySheet: ...

    def score_sheet(self, style: Style, game: Game) -> Sequence[Frame]: ...

    def rules(self, style: Style, face: Face, game: Game, desk: Desk) -> list[Block]: ...

    def slide_board(
        self, drawing: Drawing, style: Style, box: Box, game: Game, outcome: Outcome, seat: int
    ) -> Grid: ...

    def key_board(self, style: Style, game: Game, blank: Drawing) -> KeyBoard: ...


def layout_of(game: Game) -> GameLayout:
    return cast(GameLayout, import_module(f"{__name__}.{game.name}"))

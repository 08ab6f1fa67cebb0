"""The pages of the games. Each game has a folder of its name, which offers a `GameLayout`."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Protocol, cast

from worksheets.games.facts import Board
from worksheets.games.game import Game, Outcome
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block
from worksheets.layout.frame import Frame
from worksheets.layout.slots import Slot
from worksheets.layout.style import Style


class PlaySheet(Protocol):
    """A blank play sheet, drawn once."""

    frame: Frame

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

    def score_sheet(self, style: Style, game: Game) -> Frame: ...

    def rules(self, style: Style, face: Face, game: Game) -> list[Block]: ...

    def key_board(self, style: Style, game: Game, blank: Drawing) -> KeyBoard: ...


def layout_of(game: Game) -> GameLayout:
    return cast(GameLayout, import_module(f"{__name__}.{game.name}"))

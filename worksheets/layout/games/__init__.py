"""These modules lay out the games. Each game has a folder of its name, which is a `GameLayout`."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from worksheets.games.facts import Board, Boards, Square
from worksheets.games.game import Game, Outcome
from worksheets.games.table import GameTable
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.faces import Face
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block
from worksheets.layout.frame import Frame
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot
from worksheets.layout.style import Style
from worksheets.wording import Wording


class PlaySetup(NamedTuple):
    """This says how a class plays, which its rule card has to describe."""

    dealt: bool  # the fleets are printed, and not made up by the pupils
    supervised: bool  # tables have a supervisor besides their players

    @classmethod
    def for_tables(cls, tables: Sequence[GameTable], pairs: bool) -> "PlaySetup":
        """Return how these tables play. Pupils who play in `pairs` count as unsupervised."""
        supervised = not pairs and any(table.supervising for table in tables)
        return cls(dealt=bool(tables[0].battle), supervised=supervised)


class PlaySheet(Protocol):
    """A play sheet is drawn blank, once for all who play on it."""

    frames: Sequence[Frame]  # large print may need a second page; all slots are on the first

    def draw_dealt_fleet(self, page: Drawing, board: Board) -> None:
        """Draw a player's fleet on their copy of the first page."""

    def slots(self, dealt: Board | None) -> Iterable[Slot]:
        """Return the slots of the first page, which hold the fleet if one is dealt."""


class KeyBoard(Protocol):
    """A key's board is drawn empty, once for all its battles."""

    grid: Grid
    legend: str

    def fill(self, board: Drawing, panel: Drawing, outcome: Outcome, seat: int) -> None:
        """Draw one player's ships and marks on `board`, and list them at the foot of `panel`."""


class GameLayout(Protocol):
    """A game's layout draws all that looks different from one game to another."""

    def play_sheet(
        self, style: Style, game: Game, line_keys: Sequence[str], dealt: bool
    ) -> PlaySheet:
        """Draw a player's blank sheet, with a name line for each of the `line_keys`."""

    def score_sheet(self, style: Style, game: Game) -> Sequence[Frame]:
        """Draw the pages of a supervisor's blank sheet."""

    def rules(self, style: Style, face: Face, game: Game, setup: PlaySetup) -> list[Block]:
        """Return the blocks of the rule card, set in this face."""

    def building_slides(self, style: Style, game: Game) -> Iterable[Page]:
        """Return the slides that show which ships are legal."""

    def start_answer(
        self, words: Wording, game: Game, boards: Boards
    ) -> tuple[str, list[tuple[int, Square]]]:
        """Answer the question on the boards as set up, and say which seats' squares to frame."""

    def slide_board(
        self, drawing: Drawing, style: Style, box: Box, game: Game, outcome: Outcome, seat: int
    ) -> Grid:
        """Draw one player's board on a slide, and return its squares."""

    def key_board(self, style: Style, game: Game, blank: Drawing) -> KeyBoard:
        """Draw a key's empty board on `blank`."""


def layout_of(game: Game) -> GameLayout:
    return cast(GameLayout, import_module(f"{__name__}.{game.name}"))

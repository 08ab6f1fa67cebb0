"""The requests about a game: its sheets, its referee and an empty record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.games.catalogue import GAMES, choose_game
from worksheets.games.game import Game
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs.requests.common import OnPaper, Request
from worksheets.jobs.requests.fields import Between, FromDoor, OneOf
from worksheets.jobs.requests.handouts import ForPupils, Handout
from worksheets.wording.vocabulary import meant

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.match import Played  # noqa: F401
    from worksheets.jobs.score import Scored  # noqa: F401
    from worksheets.jobs.sheets import ClassSet  # noqa: F401
    from worksheets.reading.form_pair import Entered


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ChoosingGame:
    game: Annotated[str, OneOf(GAMES, "play.{}")] = next(iter(GAMES))
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
    aligned: bool = False
    board: str | None = None

    def chosen_game(self) -> Game:
        asked = {name: getattr(self, name) for kind in GAMES.values() for name in kind.options}
        given = {name: value for name, value in asked.items() if value not in (None, False)}
        return choose_game(meant(self.game, GAMES, "play.{}") or self.game, given)


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(ChoosingGame, ForPupils, Handout, Request["ClassSet"]):
    """One master for the photocopier or, with pupils, a page for each of them."""

    job = "sheets"

    pairs: bool = False
    apart: Sequence[Sequence[str]] = ()
    dealt: bool = False
    fillable: bool = False
    split: bool = False
    lesson: bool = False


# The class calls a row and a column, or writes a new digit in a tie. None lets the computer call.
Turn = tuple[int, int] | str | None


@dataclass(frozen=True, kw_only=True)
class MatchRequest(ChoosingGame, Request["Played"]):
    """The class against the computer, after these turns."""

    job = "match"

    seed: int | None = None
    turns: Annotated[Sequence[Turn], FromDoor] = ()


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(OnPaper, Request["Scored"]):
    """One record, the filled sheets of both players, or boards that were typed in."""

    job = "score"

    files: Annotated[Sequence[Source], FromDoor] = ()
    entered: Annotated["Entered | None", FromDoor] = None
    encoding: str | None = None


@dataclass(frozen=True, kw_only=True)
class RecordRequest(ChoosingGame, Request["Bundle"]):
    job = "record"

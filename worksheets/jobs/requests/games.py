"""The requests about a game: its sheets, its referee and an empty record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.games.catalogue import GAMES, choose_game
from worksheets.games.game import Game
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs.requests.common import PrintOptions, Request
from worksheets.jobs.requests.fields import Between, NotAnOption, OneOf
from worksheets.jobs.requests.handouts import GradeOptions, HandoutOptions, PupilOptions
from worksheets.wording.vocabulary import meant

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.games.match import MatchResult  # noqa: F401
    from worksheets.jobs.games.score import ScoreResult  # noqa: F401
    from worksheets.jobs.games.sheets import ClassSet  # noqa: F401
    from worksheets.reading.form_pair import Entered


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameOptions:
    game: Annotated[str | None, OneOf(GAMES, "play.{}")] = None
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
    aligned: bool = False
    board: str | None = None

    @property
    def _given(self) -> dict[str, object]:
        asked = {name: getattr(self, name) for kind in GAMES.values() for name in kind.options}
        return {name: value for name, value in asked.items() if value not in (None, False)}

    @property
    def names_a_game(self) -> bool:
        return bool(self.game or self._given)

    def chosen_game(self, usual: Game | None = None) -> Game:
        """`usual` is a level of that game, which fills what is left open."""
        name = self.game or (usual.name if usual else next(iter(GAMES)))
        options = {**(usual.choices if usual else {}), **self._given}
        return choose_game(meant(name, GAMES, "play.{}") or name, options)


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(GameOptions, GradeOptions, PupilOptions, HandoutOptions, Request["ClassSet"]):
    """One master for the photocopier or, with pupils, a page for each of them."""

    job = "sheets"
    module = ".games.sheets"

    pairs: bool = False
    apart: Sequence[Sequence[str]] = ()
    dealt: bool = False
    fillable: bool = False
    split: bool = False
    lesson: bool = False


# The class calls a row and a column, or writes a new digit in a tie. None lets the computer call.
Turn = tuple[int, int] | str | None


@dataclass(frozen=True, kw_only=True)
class MatchRequest(GameOptions, Request["MatchResult"]):
    """The class against the computer, after these turns."""

    job = "match"
    module = ".games.match"

    seed: int | None = None
    turns: Annotated[Sequence[Turn], NotAnOption] = ()


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(PrintOptions, Request["ScoreResult"]):
    """One record, the filled sheets of both players, or boards that were typed in."""

    job = "score"
    module = ".games.score"

    files: Annotated[Sequence[Source], NotAnOption] = ()
    entered: Annotated["Entered | None", NotAnOption] = None
    encoding: str | None = None


@dataclass(frozen=True, kw_only=True)
class RecordRequest(GameOptions, Request["Bundle"]):
    job = "record"
    module = ".games.record"

"""These requests are about a game: its sheets, a match, its referee and an empty record."""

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
from worksheets.wording.vocabulary import find_id

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.games.match import MatchResult  # noqa: F401
    from worksheets.jobs.games.score import ScoreResult  # noqa: F401
    from worksheets.jobs.games.sheets import ClassSet  # noqa: F401
    from worksheets.reading.form_pair import TypedGame


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameOptions:
    """These options choose a game and its variant."""

    game: Annotated[str | None, OneOf(GAMES, "play.{}")] = None
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
    aligned: bool = False
    board: str | None = None

    @property
    def _variant_options(self) -> dict[str, object]:
        """These are the options of any game's variant that were set."""
        options = {name: getattr(self, name) for game in GAMES.values() for name in game.options}
        return {name: value for name, value in options.items() if value not in (None, False)}

    @property
    def names_a_game(self) -> bool:
        """This is true if a game was asked for, by its name or by an option of its variant."""
        return bool(self.game or self._variant_options)

    def chosen_game(self, usual: Game | None = None) -> Game:
        """Return the game that was asked for. `usual` is a variant that fills what is left open."""
        if usual:
            name = self.game or usual.name
            options = {**usual.option_values, **self._variant_options}
        else:
            name = self.game or next(iter(GAMES))
            options = self._variant_options
        return choose_game(find_id(name, GAMES, "play.{}") or name, options)


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(GameOptions, GradeOptions, PupilOptions, HandoutOptions, Request["ClassSet"]):
    """Print a game: one master for the photocopier or, with pupils, a page for each of them."""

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
    """Show a match of the class against the computer, as it stands after these turns."""

    job = "match"
    module = ".games.match"

    seed: int | None = None
    turns: Annotated[Sequence[Turn], NotAnOption] = ()


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(PrintOptions, Request["ScoreResult"]):
    """Referee one record, the filled sheets of both players, or boards that were typed in."""

    job = "score"
    module = ".games.score"

    files: Annotated[Sequence[Source], NotAnOption] = ()
    entered: Annotated["TypedGame | None", NotAnOption] = None
    encoding: str | None = None


@dataclass(frozen=True, kw_only=True)
class RecordRequest(GameOptions, Request["Bundle"]):
    """Make an empty game record for a teacher to fill in."""

    job = "record"
    module = ".games.record"

"""These requests are about a game: its sheets, a match, its referee and an empty record."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.codes import Unpacker
from worksheets.basics.numbers import MOST_DECIMALS
from worksheets.basics.source import Source
from worksheets.games.catalogue import ALL_GAMES, GAMES, choose_variant
from worksheets.games.duel.game import DIGITS as DUEL_DIGITS
from worksheets.games.duel.game import DuelGame
from worksheets.games.game import Game
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs.requests.common import PrintOptions, Request
from worksheets.jobs.requests.fields import Between, Field, NotAnOption, OneOf
from worksheets.jobs.requests.handouts import GradeOptions, HandoutOptions, PupilOptions
from worksheets.wording.vocabulary import find_id

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.games.class_set import ClassSet  # noqa: F401
    from worksheets.jobs.games.duel_match import DuelMatch  # noqa: F401
    from worksheets.jobs.games.match import MatchResult  # noqa: F401
    from worksheets.jobs.games.score import ScoreResult  # noqa: F401
    from worksheets.reading.form_pair import TypedGame


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameOptions:
    """These options choose a game with boards, and its variant."""

    game: Annotated[str | None, OneOf(GAMES, "play.{}")] = None
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
    aligned: bool = False
    board: str | None = None

    @property
    def _variant_options(self) -> dict[str, object]:
        """These are the options of any game's variant that were set."""
        names = (name for game in ALL_GAMES.values() for name in game.options)
        options = {name: getattr(self, name, None) for name in names}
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
        return choose_variant(GAMES[find_id(name, GAMES, "play.{}") or name], options)


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(GameOptions, GradeOptions, PupilOptions, HandoutOptions, Request["ClassSet"]):
    """Print a game: one master for the photocopier or, with pupils, a page for each of them."""

    job = "sheets"
    module = ".games.sheets"

    # The duel is printed too, and it has shorter ships than any board.
    game: Annotated[str | None, OneOf(ALL_GAMES, "play.{}")] = None
    digits: Annotated[int | None, Between(DUEL_DIGITS[0], DUEL_DIGITS[-1])] = None
    decimals: Annotated[int | None, Between(1, MOST_DECIMALS)] = None
    pairs: bool = False
    apart: Sequence[Sequence[str]] = ()
    dealt: bool = False
    fillable: bool = False
    split: bool = False
    lesson: bool = False

    @property
    def is_duel(self) -> bool:
        return bool(self.game) and find_id(str(self.game), ALL_GAMES, "play.{}") == DuelGame.name

    def narrowed(self, field: Field) -> Field:
        if field.name == "digits" and not self.is_duel:
            return field._replace(between=Between(min(FLEETS), max(FLEETS)))
        return field

    def implied_language(self) -> str | None:
        # The games on boards were released without regard to their pupils' language.
        return super().implied_language() or (self._pupils_language if self.is_duel else None)

    @cached_property
    def _pupils_language(self) -> str | None:
        from worksheets.jobs.shared.audience import language_of_pupils

        return language_of_pupils(self)

    def chosen_duel(self, usual: DuelGame) -> DuelGame:
        """Return the duel that was asked for. `usual` fills what is left open."""
        return choose_variant(DuelGame, {**usual.option_values, **self._variant_options})


# The class calls a row and a column, or writes a new digit in a tie. None lets the computer call.
Turn = tuple[int, int] | str | None


@dataclass(frozen=True, kw_only=True)
class MatchRequest(GameOptions, Request["MatchResult"]):
    """Show a match of the class against the computer, as it stands after these turns."""

    job = "match"
    module = ".games.match"

    seed: int | None = None
    turns: Annotated[Sequence[Turn], NotAnOption] = ()


# The class writes the digit in a ship and a column. With None, the next digit is only called.
DuelTurn = tuple[int, int] | None


@dataclass(frozen=True, kw_only=True)
class DuelRequest(Request["DuelMatch"]):
    """Show a round of the duel as it stands after these turns.

    Its calls are those of a printed sheet's `code`, or else are drawn from the seed.
    """

    job = "duel"
    module = ".games.duel_match"

    code: str | None = None
    digits: Annotated[int | None, Between(DUEL_DIGITS[0], DUEL_DIGITS[-1])] = None
    decimals: Annotated[int | None, Between(1, MOST_DECIMALS)] = None
    seed: int | None = None
    round: Annotated[int, NotAnOption] = 1
    class_plays: Annotated[bool, NotAnOption] = False  # it fills one fleet, against the computer
    turns: Annotated[Sequence[DuelTurn], NotAnOption] = ()

    def implied_language(self) -> str | None:
        return Unpacker(self.code).language if self.code else None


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

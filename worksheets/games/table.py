"""One table of a game: who sits at it, and what they were dealt."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from worksheets.basics.dice import Dice
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupil_group import Classmate, PupilGroup, group_of
from worksheets.classroom.pupils import by_class
from worksheets.classroom.seating import Table
from worksheets.games.battle import Battle, battles
from worksheets.games.game import Game


class GameTable(NamedTuple):
    label: str  # "3", or "3 (Δ1)" when a file holds several classes
    playing: tuple[Classmate, ...]
    supervising: tuple[Classmate, ...]
    battle: Battle | None = None
    code: str | None = None
    game: Game | None = None  # where tables play at their own levels

    @property
    def level(self) -> PupilLevel:
        """That of the weaker player."""
        return min((member.level for member in self.playing), key=lambda level: level.rank)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.playing)

    @property
    def supervisors(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.supervising)

    @property
    def seated(self) -> tuple[Classmate, ...]:
        return self.playing + self.supervising

    @property
    def named(self) -> bool:
        return self.playing[0].named

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, as far as they are known."""
        return self.players if self.named else ()

    def dealt(self, battle: Battle, language: str) -> "GameTable":
        return self._replace(battle=battle, code=battle.code(language))

    def as_json(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"players": [*self.players], "supervisors": [*self.supervisors]}
        if self.game:
            facts |= {"game": self.game.name, "level": self.game.variant}
        if self.battle:
            seat = self.battle.outcome.winner
            # A pupil who is alone in their class plays somebody we have no name for.
            winner = None if seat is None else (*self.players, "2")[seat]
            boards = [list(board) for board in self.battle.boards]
            facts |= {"code": self.code, "boards": boards, "winner": winner}
        return facts


def master_table(supervised: bool) -> GameTable:
    """The table of a master for the photocopier."""
    first, second, third = group_of(3).members
    return GameTable("", (first, second), (third,) * supervised)


def game_tables(pupil_group: PupilGroup, tables: Iterable[Table]) -> list[GameTable]:
    """Seats with their pupils. Each class numbers its own tables."""
    counts = dict.fromkeys(by_class(pupil_group.pupils), 0)
    seated = []
    for table in tables:
        playing, supervising = (tuple(pupil_group.by_id[id] for id in seats) for seats in table)
        group = playing[0].pupil.group
        counts[group] += 1
        label = f"{counts[group]} ({group})" if group and len(counts) > 1 else counts[group]
        seated.append(GameTable(str(label), playing, supervising))
    return seated


def at_their_levels(
    tables: Iterable[GameTable], game_of: Callable[[str | None], Game]
) -> list[GameTable]:
    """Each table with the game of its grade, made easier or harder for its step."""
    return [t._replace(game=game_of(t.level.grade).at_step(t.level.step or 2)) for t in tables]


def with_deals(
    tables: Sequence[GameTable], usual: Game, dice: Dice, seen: set[object], language: str
) -> list[GameTable]:
    deals = {game: battles(game, dice, seen) for game in {t.game or usual for t in tables}}
    return [table.dealt(next(deals[table.game or usual]), language) for table in tables]


def by_game(tables: Iterable[GameTable], usual: Game) -> dict[Game, list[GameTable]]:
    found: dict[Game, list[GameTable]] = {}
    for table in tables:
        found.setdefault(table.game or usual, []).append(table)
    return found

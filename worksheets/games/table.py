"""One table of a game: who sits at it, and what they were dealt."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from worksheets.basics.dice import Dice
from worksheets.classroom.levels import PupilLevel
from worksheets.classroom.pupil_group import Classmate, PupilGroup, make_pupil_group
from worksheets.classroom.pupils import positions_by_class
from worksheets.classroom.seating import Table
from worksheets.games.battle import Battle, deal_battles
from worksheets.games.game import Game

_MIDDLE_STEP = 2


class GameTable(NamedTuple):
    """A table has its players, any supervisors, and a battle if one was dealt to it."""

    label: str  # "3", or "3 (Δ1)" when a file holds several classes
    playing: tuple[Classmate, ...]
    supervising: tuple[Classmate, ...]
    battle: Battle | None = None
    code: str | None = None
    game: Game | None = None  # where tables play variants that suit their levels

    @property
    def level(self) -> PupilLevel:
        """Return the level of the weaker player."""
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
        """Tell whether the pupils are known by name."""
        return self.playing[0].named

    @property
    def names(self) -> tuple[str, ...]:
        """Return the players' names, as far as they are known."""
        return self.players if self.named else ()

    def with_battle(self, battle: Battle, language: str) -> "GameTable":
        """Return this table with a battle and its code."""
        return self._replace(battle=battle, code=battle.code(language))

    def as_json(self) -> dict[str, Any]:
        facts: dict[str, Any] = {
            "players": list(self.players),
            "supervisors": list(self.supervisors),
        }
        if self.game:
            facts |= {"game": self.game.name, "level": self.game.variant}
        if self.battle:
            seat = self.battle.outcome.winner
            # A pupil who is alone in their class plays somebody we have no name for.
            names = (*self.players, "2")
            winner = None if seat is None else names[seat]
            boards = [list(board) for board in self.battle.boards]
            facts |= {"code": self.code, "boards": boards, "winner": winner}
        return facts


def master_table(supervised: bool) -> GameTable:
    """Return the table of a master for the photocopier."""
    first, second, third = make_pupil_group(3).members
    return GameTable("", (first, second), (third,) if supervised else ())


def game_tables(pupil_group: PupilGroup, tables: Iterable[Table]) -> list[GameTable]:
    """Return the tables with their pupils and labels. Each class numbers its own tables."""
    table_counts = dict.fromkeys(positions_by_class(pupil_group.pupils), 0)
    has_several_classes = len(table_counts) > 1
    labelled_tables = []
    for table in tables:
        playing = tuple(pupil_group.by_id[pupil_id] for pupil_id in table.players)
        supervising = tuple(pupil_group.by_id[pupil_id] for pupil_id in table.supervisors)
        class_name = playing[0].pupil.group
        table_counts[class_name] += 1
        label = str(table_counts[class_name])
        if class_name and has_several_classes:
            label += f" ({class_name})"
        labelled_tables.append(GameTable(label, playing, supervising))
    return labelled_tables


def assign_games_by_level(
    tables: Iterable[GameTable], game_of: Callable[[str | None], Game]
) -> list[GameTable]:
    """Give each table the game of its grade, made easier or harder for its step."""
    return [
        table._replace(game=game_of(table.level.grade).at_step(table.level.step or _MIDDLE_STEP))
        for table in tables
    ]


def deal_tables(
    tables: Sequence[GameTable], usual: Game, dice: Dice, seen: set[object], language: str
) -> list[GameTable]:
    """Deal each table a battle of its own game, or else of the `usual` one."""
    games = {table.game or usual for table in tables}
    dealers = {game: deal_battles(game, dice, seen) for game in games}
    return [table.with_battle(next(dealers[table.game or usual]), language) for table in tables]


def group_by_game(tables: Iterable[GameTable], usual: Game) -> dict[Game, list[GameTable]]:
    """Group tables by the game that they play, which is the `usual` one unless they have theirs."""
    tables_by_game: dict[Game, list[GameTable]] = {}
    for table in tables:
        tables_by_game.setdefault(table.game or usual, []).append(table)
    return tables_by_game

"""Each kind of game gives a week the same three things: sheets, a seating list and a key."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Protocol

from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rounds import duels_at
from worksheets.games.game import AnyGame, Game
from worksheets.games.table import GameTable, group_by_game, master_table
from worksheets.layout.drawing import Page
from worksheets.layout.games import PlaySetup
from worksheets.layout.games import pages as board_pages
from worksheets.layout.games.duel import key as duel_key
from worksheets.layout.games.duel import pages as duel_pages
from worksheets.layout.games.key import BattleKey
from worksheets.layout.style import Style


class GameLesson(Protocol):
    """This makes the pages of the lessons in which one variant is played."""

    style: Style

    def sheets(self, tables: Sequence[GameTable]) -> board_pages.GamePages | duel_pages.DuelPages:
        """Return what makes the sheets and the rules of these tables."""

    def seating_pages(self, tables: Sequence[GameTable]) -> Iterable[Page]:
        """Return the list of who sits where."""

    def key_pages(self, tables: Sequence[GameTable], label: str) -> Iterable[Page]:
        """Return the teacher's pages for tables that have a code."""

    def master_table(self, tables: Sequence[GameTable]) -> GameTable:
        """Return the table of a sheet that a whole class can share, given a week's masters."""


class BoardGameLesson:
    """This is a `GameLesson` of a game on two boards. Its key shows the dealt fleets."""

    def __init__(self, style: Style, game: Game, pairs: bool) -> None:
        self.style = style
        self._game = game
        self._pairs = pairs
        self._sheets = cache(lambda setup: board_pages.GamePages(style, game, setup))
        self._key = cache(lambda variant: BattleKey(style.for_teacher(), variant))

    def sheets(self, tables: Sequence[GameTable]) -> board_pages.GamePages:
        return self._sheets(PlaySetup.for_tables(tables, self._pairs))

    def seating_pages(self, tables: Sequence[GameTable]) -> Iterable[Page]:
        return board_pages.seating_pages(self.style, self._game, tables)

    def key_pages(self, tables: Sequence[GameTable], label: str) -> Iterable[Page]:
        for variant, its_tables in group_by_game(tables, self._game).items():
            yield from self._key(variant).key_pages(its_tables, label)

    def master_table(self, tables: Sequence[GameTable]) -> GameTable:
        """Return a table without fleets, since everybody would get the same one."""
        return master_table(supervised=not self._pairs)


class DuelLesson:
    """This is a `GameLesson` of the duel. It has nothing to scan, and its key lists the calls."""

    def __init__(self, style: Style, game: DuelGame) -> None:
        self.style = duel_style(style)
        self._game = game
        self._sheets = duel_pages.DuelPages(self.style)

    def sheets(self, tables: Sequence[GameTable]) -> duel_pages.DuelPages:
        return self._sheets

    def seating_pages(self, tables: Sequence[GameTable]) -> Iterable[Page]:
        return duel_pages.seating_pages(self.style, tables)

    def key_pages(self, tables: Sequence[GameTable], label: str) -> Iterable[Page]:
        return duel_key.key_pages(self.style.for_teacher(), duels_at(tables), label)

    def master_table(self, tables: Sequence[GameTable]) -> GameTable:
        codes = {duel.game: code for code, duel in duels_at(tables).items()}
        code = codes.get(self._game, tables[0].code)
        return master_table(supervised=False)._replace(code=code)


def game_lesson(style: Style, game: AnyGame, pairs: bool) -> GameLesson:
    if isinstance(game, Game):
        return BoardGameLesson(style, game, pairs)
    assert isinstance(game, DuelGame)
    return DuelLesson(style, game)


def duel_style(style: Style) -> Style:
    """Return the style of a duel in a year whose other sheets may be scannable."""
    return Style(style.words, replace(style.printing, scannable=False))

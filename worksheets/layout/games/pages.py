"""A game's pages for a class: each pupil's sheet, the rule card and the seating list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count, takewhile
from typing import TYPE_CHECKING

from worksheets.classroom.pupil_group import Classmate
from worksheets.formats.form_fields import SCORE_SHEET, About
from worksheets.formats.page_code import PageCode, Tag
from worksheets.games.game import Game
from worksheets.games.table import GameTable, by_game
from worksheets.layout.drawing import Drawing, Form, Page
from worksheets.layout.flow import table_blocks, teacher_pages, whole_sheets
from worksheets.layout.frame import (
    Frame,
    footer_box,
    footer_code,
    joined,
    printable,
    shown_name,
    shown_table,
)
from worksheets.layout.games import Desk, PlaySheet, layout_of
from worksheets.layout.games.rule_card import rule_card
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.layout.scannable import Marker


class GamePages:
    """The pages of one game at one level. What they share is drawn once, when first needed.

    A table at a level of its own, and a pupil who needs large print, get theirs from a sibling.
    """

    def __init__(self, style: Style, game: Game, desk: Desk, fillable: bool = False) -> None:
        self._style, self._game, self._desk, self._fillable = style, game, desk, fillable
        self._plays: dict[tuple[bool, bool], PlaySheet] = {}
        self._siblings = {(game, style.large): self}

    def _sibling(self, game: Game | None, large: bool = False) -> "GamePages":
        game, large = game or self._game, large or self._style.large
        if (game, large) not in self._siblings:
            style = self._style.enlarged() if large else self._style
            self._siblings[game, large] = GamePages(style, game, self._desk, self._fillable)
        return self._siblings[game, large]

    @cached_property
    def _rules(self) -> list[Page]:
        return list(map(Page, rule_card(self._style, self._game, self._desk)))

    @cached_property
    def _score(self) -> Sequence[Frame]:
        return layout_of(self._game).score_sheet(self._style, self._game)

    def _play(self, supervised: bool, dealt: bool) -> PlaySheet:
        if (supervised, dealt) not in self._plays:
            lines = ["name", "opponent", "date", *["supervisor"] * supervised]
            blank = layout_of(self._game).play_sheet(self._style, self._game, lines, dealt)
            self._plays[supervised, dealt] = blank
        return self._plays[supervised, dealt]

    def rules(self, tables: Iterable[GameTable]) -> list[Page]:
        """The rule card of each level, unless it is already on the back of every sheet."""
        if self._style.printing.duplex:
            return []
        games = by_game(tables, self._game)
        first, *rest = (page for game in games for page in self._sibling(game)._rules)
        return [first._replace(bookmarks=((0, self._style.words("play.rules")),)), *rest]

    def class_set(self, tables: Iterable[GameTable], date: str | None = None) -> Iterator[Page]:
        numbers, seen = count(1), []
        for table in tables:
            seen.append(table)
            sheets = (self.sheet(table, pupil, next(numbers), date) for pupil in table.seated)
            first, *rest = chain.from_iterable(sheets)
            yield first._replace(bookmarks=((0, self._style.words("key.table", n=table.label)),))
            yield from rest
        yield from self.rules(seen)

    def master(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        """One of each sheet, for the photocopier."""
        yield from self.master_sheets(table, date)
        yield from self.rules([table])

    def master_sheets(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        words = self._style.words
        # Two different fleets need two sheets, and a page that is cut in two has room for both.
        copies = 2 if table.battle or self._style.half else 1
        table = table._replace(playing=table.playing[:copies])
        for index, pupil in enumerate(table.seated):
            front, *back = self.sheet(table, pupil, index + 1, date)
            title = words("play.play_sheet" if index < copies else "play.score_sheet")
            yield from (front._replace(bookmarks=((0, title),)), *back)

    def sheet(
        self, table: GameTable, pupil: Classmate, number: int, date: str | None = None
    ) -> list[Page]:
        """One pupil's pages. `number` counts the sheets of a set, to keep their fields apart."""
        own = self._sibling(table.game, pupil.level.large)
        pages = own._sheet(table, pupil, number, date)
        return pages if own is self else [page._replace(leaf=own._style.leaf) for page in pages]

    def _sheet(
        self, table: GameTable, pupil: Classmate, number: int, date: str | None
    ) -> list[Page]:
        words, game = self._style.words, self._game
        shown = shown_table(words, table)
        players = [*shown.players, ""] if table.named else ["", ""]
        if pupil in table.playing:
            front, *back = self._play_pages(shown, table.playing.index(pupil), players, date)
            about = About(game.name, game.rows, game.columns, pupil.name if pupil.named else None)
        else:
            names = {"player1": players[0], "player2": players[1], "date": date}
            names["supervisor"] = shown_name(words, pupil) if pupil.named else None
            front, *back = map(Page, self._filled(self._score, names, table))
            about = About(SCORE_SHEET, 0, 0, None)
        if self._style.scannable:
            front, *back = self._for_scanning([front, *back], table, pupil, date)
        if self._fillable:
            front = front._replace(form=Form(number, about))
        rules = self._rules if self._style.printing.duplex else []
        return whole_sheets(self._style, [front, *back, *rules])

    def _for_scanning(
        self, pages: Sequence[Page], table: GameTable, pupil: Classmate, date: str | None
    ) -> Iterator[Page]:
        """Only ship boxes are read. Other pages get a code too, so that a pile may hold them."""
        paper = self._style.paper
        for page in pages:
            slots = (
                [*takewhile(lambda slot: slot.square is None, page.list_slots())]
                if page.list_slots
                else []
            )
            if not (ships := [slot for slot in slots if slot.ship is not None]):
                yield self._markers[None].marked(page, PageCode(paper, ""), (), None)
                continue
            tag = Tag.for_page(pupil, table.code, date, table.players)
            marker = self._markers[None if table.battle else "play.correcting"]
            code = PageCode(paper, self._game.variant, tag=tag)
            yield marker.marked(page, code, [slots[0], *ships], pupil.name if table.label else None)

    @cached_property
    def _markers(self) -> "dict[str | None, Marker]":
        from worksheets.layout.scannable import Marker

        return {hint: Marker(self._style, hint) for hint in (None, "play.correcting")}

    def _filled(
        self,
        frames: Sequence[Frame],
        names: Mapping[str, str | None],
        table: GameTable,
        role: str = "",
    ) -> list[Drawing]:
        """Pages with their names, and at the foot where they belong."""
        style = self._style
        place = joined(style.words("key.table", n=printable(table.label) or "____"), role)
        pages = [blank.filled(style, names) for blank in frames]
        for page in pages:
            page.name(style.small, footer_box(style, 0.45), place)
        return pages

    def _play_pages(
        self, table: GameTable, seat: int, players: Sequence[str], date: str | None
    ) -> list[Page]:
        style, battle = self._style, table.battle
        supervised = bool(table.supervisors) and (table.named or self._game.supervised)
        blank = self._play(supervised, battle is not None)
        supervisors = table.supervisors if table.named else ()
        names = {"name": players[seat], "opponent": players[1 - seat], "date": date}
        names["supervisor"] = ", ".join(supervisors)
        role = style.words("play.player", n=seat + 1) if battle or table.label else ""
        page, *back = self._filled(blank.frames, names, table, role)
        board = battle.boards[seat] if battle else None
        if board and table.code:
            blank.deal(page, board)
            footer_code(page, style, table.code, 0.53)

        def slots() -> Iterator[Slot]:
            if not players[seat] or style.scannable:
                yield Slot(SlotKind.NAME, blank.frames[0].lines["name"])
            yield from blank.slots(board)

        return [Page(page, list_slots=slots), *map(Page, back)]


def seating_pages(style: Style, game: Game, tables: Iterable[GameTable]) -> Iterator[Page]:
    words = style.words
    headings = ("key.table_heading", "play.player1", "play.player2", "play.supervisor")
    rows = (
        (
            printable(table.label),
            *(*table.players, "")[:2],
            ", ".join(table.supervisors),
        )
        for table in (shown_table(words, own) for own in tables)
    )
    blocks = table_blocks(style, [words(key) for key in headings], (2, 3, 3, 3), rows)
    return teacher_pages(style, words(f"play.{game.name}"), words("key.seating"), blocks)

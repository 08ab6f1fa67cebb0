"""A class that plays a game gets each pupil's sheet, the rule card and the seating list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, takewhile
from typing import TYPE_CHECKING

from worksheets.classroom.pupil_group import Classmate
from worksheets.formats.form_fields import SCORE_SHEET, AboutGame
from worksheets.formats.page_code import PageCode, PupilTag
from worksheets.games.game import Game
from worksheets.games.table import GameTable, group_by_game
from worksheets.layout.drawing import Drawing, Form, Page
from worksheets.layout.flow import add_bookmark, pad_to_whole_sheets, table_blocks, teacher_pages
from worksheets.layout.frame import (
    Frame,
    display_name,
    draw_sheet_code,
    footer_box,
    join_labels,
    name_or_blank,
    with_display_names,
)
from worksheets.layout.games import PlaySetup, PlaySheet, layout_of
from worksheets.layout.games.rule_card import draw_rule_card
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.layout.scannable import ScanMarks


class GamePages:
    """This makes the pages of one variant. What they share is drawn once, when first needed.

    A table with a variant of its own, and a pupil who needs large print, get theirs from a sibling.
    """

    def __init__(self, style: Style, game: Game, setup: PlaySetup, fillable: bool = False) -> None:
        self._style = style
        self._game = game
        self._setup = setup
        self._fillable = fillable
        self._play_sheets: dict[tuple[bool, bool], PlaySheet] = {}
        self._siblings = {(game, style.large): self}

    def class_set(self, tables: Iterable[GameTable], date: str | None = None) -> Iterator[Page]:
        """Yield every pupil's sheet, table by table, and then the rule cards."""
        sheet_numbers = count(1)
        finished_tables = []
        for table in tables:
            pages = []
            for pupil in table.seated:
                pages += self.pupil_pages(table, pupil, next(sheet_numbers), date)
            yield from add_bookmark(pages, self._style.words("key.table", n=table.label))
            finished_tables.append(table)
        yield from self.rule_pages(finished_tables)

    def master_pages(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        """Yield one of each sheet and the rule card, for the photocopier."""
        yield from self.master_sheets(table, date)
        yield from self.rule_pages([table])

    def master_sheets(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        """Yield one of each sheet, without the rule card."""
        # Two different fleets need two sheets, and a page that is cut in two has room for both.
        play_sheets = 2 if table.battle or self._style.is_half_page else 1
        table = table._replace(playing=table.playing[:play_sheets])
        for number, pupil in enumerate(table.seated, 1):
            pages = self.pupil_pages(table, pupil, number, date)
            title = "play.play_sheet" if number <= play_sheets else "play.score_sheet"
            yield from add_bookmark(pages, self._style.words(title))

    def rule_pages(self, tables: Iterable[GameTable]) -> list[Page]:
        """Return the rule card of each variant, unless it is already on the back of every sheet."""
        if self._style.printing.duplex:
            return []
        games = group_by_game(tables, self._game)
        pages = [page for game in games for page in self._sibling(game)._rule_card]
        return add_bookmark(pages, self._style.words("play.rules"))

    def pupil_pages(
        self, table: GameTable, pupil: Classmate, number: int, date: str | None = None
    ) -> list[Page]:
        """Return one pupil's pages. `number` counts a set's sheets, to keep their fields apart."""
        maker = self._sibling(table.game, large=pupil.level.large)
        pages = maker._make_sheet(table, pupil, number, date)
        if maker is self:
            return pages
        return [page._replace(leaf=maker._style.leaf) for page in pages]

    def _sibling(self, game: Game | None, large: bool = False) -> "GamePages":
        """Return what makes the pages of this game in this size of print, which may be itself."""
        game = game or self._game
        large = large or self._style.large
        if (game, large) not in self._siblings:
            style = self._style.in_large_print() if large else self._style
            self._siblings[game, large] = GamePages(style, game, self._setup, self._fillable)
        return self._siblings[game, large]

    @cached_property
    def _rule_card(self) -> list[Page]:
        return [Page(drawing) for drawing in draw_rule_card(self._style, self._game, self._setup)]

    @cached_property
    def _score_sheet(self) -> Sequence[Frame]:
        return layout_of(self._game).score_sheet(self._style, self._game)

    def _play_sheet(self, supervised: bool, dealt: bool) -> PlaySheet:
        if (supervised, dealt) not in self._play_sheets:
            line_keys = ["name", "opponent", "date"]
            if supervised:
                line_keys.append("supervisor")
            sheet = layout_of(self._game).play_sheet(self._style, self._game, line_keys, dealt)
            self._play_sheets[supervised, dealt] = sheet
        return self._play_sheets[supervised, dealt]

    @cached_property
    def _scan_marks(self) -> "dict[str | None, ScanMarks]":
        """Return the marks for scanning by their hint: none, or how to correct a digit."""
        from worksheets.layout.scannable import ScanMarks

        return {hint: ScanMarks(self._style, hint) for hint in (None, "play.correcting")}

    def _make_sheet(
        self, table: GameTable, pupil: Classmate, number: int, date: str | None
    ) -> list[Page]:
        style = self._style
        game = self._game
        display_table = with_display_names(style.words, table)
        if pupil in table.playing:
            pages = self._player_pages(display_table, table.playing.index(pupil), date)
            about = AboutGame(
                game.name, game.rows, game.columns, pupil.name if pupil.named else None
            )
        else:
            pages = self._supervisor_pages(display_table, pupil, date)
            about = AboutGame(SCORE_SHEET, 0, 0, None)
        if style.scannable:
            pages = [self._make_scannable(page, table, pupil, date) for page in pages]
        if self._fillable:
            pages[0] = pages[0]._replace(form=Form(number, about))
        if style.printing.duplex:
            pages += self._rule_card
        return pad_to_whole_sheets(style, pages)

    def _player_pages(self, table: GameTable, seat: int, date: str | None) -> list[Page]:
        style = self._style
        battle = table.battle
        supervised = bool(table.supervisors) and (table.named or self._game.supervised)
        sheet = self._play_sheet(supervised, dealt=battle is not None)
        players = _two_names(table.names)
        names = {
            "name": players[seat],
            "opponent": players[1 - seat],
            "date": date,
            "supervisor": ", ".join(table.supervisors) if table.named else "",
        }
        role = style.words("play.player", n=seat + 1) if battle or table.label else ""
        front, *backs = self._fill_frames(sheet.frames, names, table, role)
        board = battle.boards[seat] if battle else None
        if board and table.code:
            sheet.draw_dealt_fleet(front, board)
            draw_sheet_code(front, style, table.code, share=0.53)

        def list_slots() -> Iterator[Slot]:
            if not players[seat] or style.scannable:
                yield Slot(SlotKind.NAME, sheet.frames[0].name_lines["name"])
            yield from sheet.slots(board)

        return [Page(front, list_slots=list_slots), *map(Page, backs)]

    def _supervisor_pages(self, table: GameTable, pupil: Classmate, date: str | None) -> list[Page]:
        player1, player2 = _two_names(table.names)
        names = {
            "player1": player1,
            "player2": player2,
            "date": date,
            "supervisor": display_name(self._style.words, pupil) if pupil.named else None,
        }
        return [Page(drawing) for drawing in self._fill_frames(self._score_sheet, names, table)]

    def _fill_frames(
        self,
        frames: Sequence[Frame],
        names: Mapping[str, str | None],
        table: GameTable,
        role: str = "",
    ) -> list[Drawing]:
        """Return a page of each frame with these names, and at its foot the table and the role."""
        style = self._style
        footer = join_labels(style.words("key.table", n=name_or_blank(table.label) or "____"), role)
        pages = [frame.make_page(style, names) for frame in frames]
        for page in pages:
            page.squeeze(style.small, footer_box(style, share=0.45), footer)
        return pages

    def _make_scannable(
        self, page: Page, table: GameTable, pupil: Classmate, date: str | None
    ) -> Page:
        """Return the page with its marks for scanning.

        Only ship boxes are read. Other pages get a code too, so that a pile may hold them.
        """
        paper = self._style.paper
        all_slots = page.list_slots() if page.list_slots else ()
        slots_before_board = list(takewhile(lambda slot: slot.square is None, all_slots))
        ship_slots = [slot for slot in slots_before_board if slot.ship is not None]
        if not ship_slots:
            return self._scan_marks[None].add_to(page, PageCode(paper, ""), slots=(), pupil=None)
        name_slot = slots_before_board[0]
        tag = PupilTag.for_page(pupil, table.code, date, table.players)
        code = PageCode(paper, self._game.variant, tag=tag)
        hint = None if table.battle else "play.correcting"
        owner = pupil.name if table.label else None
        return self._scan_marks[hint].add_to(page, code, [name_slot, *ship_slots], owner)


def _two_names(names: Sequence[str]) -> tuple[str, str]:
    """Return the names of both players, with an empty one for each that is not known."""
    first, second, *_ = [*names, "", ""]
    return first, second


def seating_pages(style: Style, game: Game, tables: Iterable[GameTable]) -> Iterator[Page]:
    """Return the list of who plays and who supervises at each table."""
    words = style.words
    phrases = ("key.table_heading", "play.player1", "play.player2", "play.supervisor")
    headings = [words(phrase) for phrase in phrases]
    rows = (_seating_row(with_display_names(words, table)) for table in tables)
    blocks = table_blocks(style, headings, (2, 3, 3, 3), rows)
    return teacher_pages(style, words(f"play.{game.name}"), words("key.seating"), blocks)


def _seating_row(table: GameTable) -> list[str]:
    return [name_or_blank(table.label), *_two_names(table.players), ", ".join(table.supervisors)]

"""A game's pages for a class: each pupil's sheet, the rule card and the seating list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from worksheets.formats import form_fields as fields
from worksheets.games.catalogue import Setup
from worksheets.games.numbers.ships import Level
from worksheets.games.table import GameTable
from worksheets.layout.classic.sheets import ClassicPlay, classic_score
from worksheets.layout.drawing import Drawing, Field, Page
from worksheets.layout.flow import table_blocks, teacher_pages
from worksheets.layout.frame import Frame, footer_box, footer_code, is_printable, joined, printable
from worksheets.layout.numbers.play import NumbersPlay
from worksheets.layout.numbers.score import numbers_score
from worksheets.layout.rule_card import rule_card
from worksheets.layout.style import Style


class Seat(NamedTuple):
    """One pupil's sheet."""

    pupil: str
    pages: list[Page]


class GamePages:
    """The pages of one game at one level. What they share is drawn once, when first needed."""

    def __init__(self, style: Style, setup: Setup, fillable: bool = False) -> None:
        self._style, self._setup, self._fillable = style, setup, fillable
        self._plays: dict[tuple[bool, bool], NumbersPlay | ClassicPlay] = {}
        self._form_count = 0

    @cached_property
    def _rules(self) -> Drawing:
        page = self._style.page()
        page.place(rule_card(self._style, self._setup))
        return page

    @cached_property
    def _score(self) -> Frame:
        if isinstance(self._setup, Level):
            return numbers_score(self._style, self._setup)
        return classic_score(self._style, self._setup)

    def _play(self, supervised: bool, dealt: bool) -> NumbersPlay | ClassicPlay:
        if (supervised, dealt) not in self._plays:
            lines = ["name", "opponent", "date", *["supervisor"] * supervised]
            style, setup = self._style, self._setup
            self._plays[supervised, dealt] = (
                NumbersPlay(style, setup, lines, dealt)
                if isinstance(setup, Level)
                else ClassicPlay(style, setup, lines, dealt)
            )
        return self._plays[supervised, dealt]

    def rules(self) -> list[Page]:
        """The rule card, unless it is already on the back of every sheet."""
        if self._style.printing.duplex:
            return []
        return [Page(self._rules, ((0, self._style.words("play.rules")),))]

    def class_set(self, tables: Iterable[GameTable], date: str | None = None) -> Iterator[Page]:
        for table in tables:
            first, *rest = (page for seat in self.seats(table, date) for page in seat.pages)
            yield first._replace(bookmarks=((0, self._style.words("key.table", n=table.label)),))
            yield from rest
        yield from self.rules()

    def master(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        """One of each sheet, for the photocopier."""
        yield from self.master_sheets(table, date)
        yield from self.rules()

    def master_sheets(self, table: GameTable, date: str | None = None) -> Iterator[Page]:
        words = self._style.words
        # Two different fleets need two sheets, and a page that is cut in two has room for both.
        copies = 2 if table.battle or self._style.half else 1
        seats = self.seats(table._replace(players=table.players[:copies]), date)
        for index, (front, *back) in enumerate(seat.pages for seat in seats):
            title = words("play.play_sheet" if index < copies else "play.score_sheet")
            yield from (front._replace(bookmarks=((0, title),)), *back)

    def seats(self, table: GameTable, date: str | None = None) -> Iterator[Seat]:
        back = [Page(self._rules)] if self._style.printing.duplex else []
        players = [*table.players, ""] if table.named else ["", ""]
        for seat, pupil in enumerate(table.players):
            yield Seat(pupil, [self._play_page(table, seat, players, date), *back])
        for pupil in table.supervisors:
            names = {"player1": players[0], "player2": players[1], "date": date}
            names["supervisor"] = pupil if table.named else None
            own = self._form([], fields.About(fields.SCORE_SHEET, 0, 0, None))
            yield Seat(pupil, [Page(self._score.filled(self._style, names), (), own), *back])

    def _play_page(
        self, table: GameTable, seat: int, players: Sequence[str], date: str | None
    ) -> Page:
        style, battle = self._style, table.battle
        supervised = bool(table.supervisors) and (table.named or isinstance(self._setup, Level))
        blank = self._play(supervised, battle is not None)
        supervisors = filter(is_printable, table.supervisors if table.named else ())
        names = {"name": players[seat], "opponent": players[1 - seat], "date": date}
        page = blank.frame.filled(style, {**names, "supervisor": ", ".join(supervisors)})
        board = battle.boards[seat] if battle else None
        if board and table.code:
            blank.deal(page, board)
            place = table.label and style.words("key.table", n=printable(table.label))
            place = joined(place, style.words("play.player", n=seat + 1))
            page.name(style.small, footer_box(style, 0.45), place)
            footer_code(page, style, table.code, 0.53)
        if not self._fillable:
            return Page(page)
        setup, name = self._setup, players[seat]
        about = fields.About(setup.game, setup.rows, setup.columns, name or None)
        shown = bool(name) and is_printable(name)
        own = [] if shown else [Field(fields.NAME, blank.frame.lines["name"])]
        return Page(page, (), self._form([*own, *blank.fields(board)], about))

    def _form(self, own: Sequence[Field], about: fields.About) -> tuple[Field, ...]:
        """One sheet's fields, under names that no other sheet of the file has."""
        if not self._fillable:
            return ()
        self._form_count += 1
        return tuple(
            field._replace(name=fields.full_name(f"p{self._form_count}", field.name))
            for field in (*own, Field(fields.ABOUT, None, about.written()))
        )


def seating_pages(style: Style, setup: Setup, tables: Iterable[GameTable]) -> Iterator[Page]:
    words = style.words
    headings = ("key.table_heading", "play.player1", "play.player2", "play.supervisor")
    rows = (
        (
            printable(table.label),
            *(*map(printable, table.players), "")[:2],
            ", ".join(map(printable, table.supervisors)),
        )
        for table in tables
    )
    blocks = table_blocks(style, [words(key) for key in headings], (2, 3, 3, 3), rows)
    return teacher_pages(style, words(f"play.{setup.game}"), words("key.seating"), blocks)

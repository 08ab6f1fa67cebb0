"""A class that plays the duel gets each pupil's sheet, the rules and the seating list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from worksheets.classroom.pupil_group import Classmate
from worksheets.games.duel.examples import short_example
from worksheets.games.duel.rounds import duels_at
from worksheets.games.table import GameTable
from worksheets.layout.drawing import Page
from worksheets.layout.flow import add_bookmark, pad_to_whole_sheets, table_blocks, teacher_pages
from worksheets.layout.frame import draw_sheet_code, footer_box, name_or_blank, with_display_names
from worksheets.layout.games.duel.rules import draw_rules
from worksheets.layout.games.duel.sheet import draw_sheet
from worksheets.layout.style import Style


class DuelPages:
    """This makes the pages of tables that have a duel's code. What they share is drawn once."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._large_style = style if style.large else style.in_large_print()
        self._sheet = cache(draw_sheet)
        self._rules = cache(draw_rules)

    def class_set(self, tables: Iterable[GameTable], date: str | None = None) -> Iterator[Page]:
        """Yield every pupil's sheet, table by table, and then the rules."""
        finished_tables = []
        for table in tables:
            pages = [page for pupil in table.playing for page in self._pages(table, pupil, date)]
            yield from add_bookmark(pages, self._style.words("key.table", n=table.label))
            finished_tables.append(table)
        yield from self.rule_pages(finished_tables)

    def master_pages(self, table: GameTable, date: str | None = None) -> list[Page]:
        """Return the sheet and the rules, for the photocopier."""
        return [*self.master_sheets(table, date), *self.rule_pages([table])]

    def master_sheets(self, table: GameTable, date: str | None = None) -> list[Page]:
        """Return the sheet, with each page twice where paper is cut in two."""
        pages = self._pages(table, table.playing[0], date)
        copies = [page for page in pages for _ in range(self._style.printing.per_page)]
        return add_bookmark(copies, self._style.words("play.play_sheet"))

    def pupil_pages(
        self, table: GameTable, pupil: Classmate, number: int, date: str | None = None
    ) -> list[Page]:
        """Return one pupil's pages, which are the same whatever their `number` in a set."""
        return self._pages(table, pupil, date)

    def rule_pages(self, tables: Iterable[GameTable]) -> list[Page]:
        """Return the rules, unless they are already on the back of every sheet."""
        if self._style.printing.duplex:
            return []
        tables = list(tables)
        *_, shortest = duels_at(tables).values()
        drawings = self._rules(self._style, short_example(shortest.game), tables[0].named)
        return add_bookmark(map(Page, drawings), self._style.words("play.rules"))

    def _pages(self, table: GameTable, pupil: Classmate, date: str | None) -> list[Page]:
        style = self._large_style if pupil.level.large else self._style
        words = style.words
        ((code, duel),) = duels_at([table]).items()
        names = _names_on_sheet(with_display_names(words, table).names, table.playing.index(pupil))
        table_label = table.label and words("key.table", n=name_or_blank(table.label))
        drawings = []
        for frame in self._sheet(style, duel.game, duel.count):
            page = frame.make_page(style, {**names, "date": date})
            page.squeeze(style.small, footer_box(style, share=0.45), table_label)
            draw_sheet_code(page, style, code, share=0.53)
            drawings.append(page)
        if style.printing.duplex:
            drawings += self._rules(style, short_example(duel.game), table.named)
        leaf = None if style is self._style else style.leaf
        pages = pad_to_whole_sheets(style, map(Page, drawings))
        return [page._replace(leaf=leaf) for page in pages]


def _names_on_sheet(names: Sequence[str], seat: int) -> dict[str, str]:
    """Return a player's name and their opponent's, who is the next one round the table."""
    if len(names) < 2:
        return {"name": "".join(names)}
    return {"name": names[seat], "opponent": names[(seat + 1) % len(names)]}


def seating_pages(style: Style, tables: Iterable[GameTable]) -> Iterator[Page]:
    """Return the list of who plays at each table."""
    words = style.words
    rows = (
        [name_or_blank(table.label), " – ".join(with_display_names(words, table).players)]
        for table in tables
    )
    blocks = table_blocks(style, [words("key.table_heading"), words("duel.players")], (2, 9), rows)
    return teacher_pages(style, words("play.duel"), words("key.seating"), blocks)

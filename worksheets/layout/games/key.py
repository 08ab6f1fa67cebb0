"""A key is the teacher's view of battles: a summary, then both boards with every mark."""

from collections.abc import Iterable, Iterator, Sequence

from worksheets.games.battle import Battle
from worksheets.games.game import Game, Outcome
from worksheets.games.table import GameTable
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import (
    escape_missing_glyphs,
    join_labels,
    name_or_blank,
    with_display_names,
)
from worksheets.layout.games import layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.results import player_names, result_text


class BattleKey:
    """This draws the battles of one variant. The empty board is drawn once for all of them."""

    def __init__(self, style: Style, game: Game) -> None:
        self._style = style
        self._game = game
        # Large print has no room for two boards side by side.
        self._panel_width = style.width if style.large else style.width / 2 - style.gap
        self._empty_board = Drawing(self._panel_width, shared=True)
        self._key_board = layout_of(game).key_board(style, game, self._empty_board)
        self._empty_board.height = self._key_board.grid.box.bottom

    def key_pages(self, tables: Sequence[GameTable], label: str = "") -> Iterator[Page]:
        """Return the key to the battles that these tables were dealt."""
        subtitle = join_labels(self._style.words("key.title"), label)
        return self._make_pages(subtitle, self._key_blocks(tables))

    def result_pages(
        self, names: Sequence[str], outcome: Outcome, remarks: Sequence[str]
    ) -> Iterator[Page]:
        """Return the pages of a refereed game.

        A game that broke a rule before its first move has no marks to draw, and so no boards.
        """
        style = self._style
        names = [name_or_blank(name) for name in names]
        verdict = result_text(style.words, names, outcome)
        blocks = [heading_block(style, style.words("key.game"), aside=verdict)]
        for remark in remarks:
            blocks.append(text_block(style, style.body, escape_missing_glyphs(remark), gap=1.5))
        if outcome.results or not outcome.fouls:
            blocks += self._board_blocks(names, outcome, show_losses=True)
        return self._make_pages(style.words("key.result"), blocks)

    def _make_pages(self, subtitle: str, blocks: Iterable[Block]) -> Iterator[Page]:
        title = self._style.words(f"play.{self._game.name}")
        return teacher_pages(self._style, title, subtitle, blocks, self._key_board.legend)

    def _key_blocks(self, tables: Sequence[GameTable]) -> Iterator[Block]:
        words = self._style.words
        dealt = [(table, table.battle) for table in tables if table.battle]
        is_decided = self._game.deal_decides
        yield from self._summary_blocks(dealt)
        for table, battle in dealt:
            names = self._player_names(table)
            if table.label:
                title = words("key.table", n=name_or_blank(table.label))
            else:
                title = words("key.game")
            verdict = result_text(words, names, battle.outcome) if is_decided else ""
            heading = f"{title} · {table.code}"
            yield heading_block(self._style, heading, aside=verdict, bookmark=title)
            yield from self._board_blocks(names, battle.outcome, show_losses=is_decided)

    def _summary_blocks(self, dealt: Sequence[tuple[GameTable, Battle]]) -> Iterator[Block]:
        """Return a row for each table. Large print has no room for both a result and a code."""
        phrases = ["key.table_heading", "play.player1", "play.player2"]
        if self._game.deal_decides:
            phrases += ["key.ships_lost", "play.winner"]
            shares = [2.3, 3.4, 3.4, 2.7, 3.4]
            if not self._style.large:
                phrases.append("play.code")
                shares.append(3.5)
        else:
            phrases.append("play.code")
            shares = [2, 3, 3, 3]
        headings = [self._style.words(phrase) for phrase in phrases]
        rows = (self._summary_row(table, battle)[: len(headings)] for table, battle in dealt)
        return table_blocks(self._style, headings, shares, rows)

    def _summary_row(self, table: GameTable, battle: Battle) -> list[str]:
        names = self._player_names(table)
        cells = [name_or_blank(table.label or "1"), *names]
        winner = battle.outcome.winner
        if winner is not None:
            first_lost, second_lost = battle.outcome.ships_lost
            cells += [f"{first_lost} – {second_lost}", names[winner]]
        return [*cells, table.code or ""]

    def _player_names(self, table: GameTable) -> list[str]:
        words = self._style.words
        return player_names(words, with_display_names(words, table).names)

    def _board_blocks(
        self, names: Sequence[str], outcome: Outcome, show_losses: bool
    ) -> list[Block]:
        """Return both players' panels, side by side or, in large print, one under the other."""
        style = self._style
        left, right = (self._draw_panel(names[seat], outcome, seat, show_losses) for seat in (0, 1))
        if style.large:
            return [Block(left, style.gap), Block(right, style.gap)]
        row = style.block(max(left.height, right.height))
        row.place(left)
        row.place(right, style.width - self._panel_width)
        return [Block(row, gap=1)]

    def _draw_panel(self, name: str, outcome: Outcome, seat: int, show_losses: bool) -> Drawing:
        """Draw one player's name, board and list of ships."""
        style = self._style
        width = self._panel_width
        panel = Drawing(width, style.body.line_height + 1)
        losses = style.words("key.lost", n=outcome.ships_lost[seat]) if show_losses else ""
        panel.text(style.small, width, panel.height / 2, losses, "right")
        left = self._key_board.grid.x
        name_width = width - left - style.small.width(losses) - 2
        panel.squeeze(style.bold, Box(left, 0, name_width, panel.height), name)
        board = Drawing(width, self._empty_board.height)
        board.place(self._empty_board)
        panel.stack(board)
        panel.height += 1.2
        self._key_board.fill(board, panel, outcome, seat)
        return panel

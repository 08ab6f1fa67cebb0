"""The teacher's view of battles: a summary, then both boards with every mark."""

from collections.abc import Iterator, Sequence

from worksheets.games.battle import Battle
from worksheets.games.game import Game, Outcome
from worksheets.games.table import GameTable
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import joined, printable, shown_table, spelled_out
from worksheets.layout.games import layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.results import player_names, verdict_of


class BattleKey:
    """Draws battles of one level. The empty board is drawn once for all of them."""

    def __init__(self, style: Style, game: Game) -> None:
        self._style, self._game = style, game
        # Large print has no room for two boards side by side.
        self._width = style.width if style.large else style.width / 2 - style.gap
        self._blank = Drawing(self._width, shared=True)
        self._board = layout_of(game).key_board(style, game, self._blank)
        self._grid = self._board.grid
        self._blank.height = self._grid.box.bottom

    def key_pages(self, tables: Sequence[GameTable], label: str = "") -> Iterator[Page]:
        subtitle = joined(self._style.words("key.title"), label)
        return self._pages(subtitle, self._key_blocks(tables))

    def result_pages(
        self, names: Sequence[str], outcome: Outcome, remarks: Sequence[str]
    ) -> Iterator[Page]:
        """A refereed game. One that broke a rule before its first move has no marks to draw."""
        style = self._style
        names = [printable(name) for name in names]
        verdict = verdict_of(style.words, names, outcome)
        blocks = [heading_block(style, style.words("key.game"), verdict)]
        blocks += [text_block(style, style.body, spelled_out(remark), 1.5) for remark in remarks]
        if outcome.results or not outcome.fouls:
            blocks += self._boards(names, outcome, played=True)
        return self._pages(style.words("key.result"), iter(blocks))

    def _pages(self, subtitle: str, blocks: Iterator[Block]) -> Iterator[Page]:
        title = self._style.words(f"play.{self._game.name}")
        return teacher_pages(self._style, title, subtitle, blocks, self._board.legend)

    def _key_blocks(self, tables: Sequence[GameTable]) -> Iterator[Block]:
        style, words = self._style, self._style.words
        dealt = [(table, table.battle) for table in tables if table.battle]
        decided = self._game.deal_decides
        keys = ["key.table_heading", "play.player1", "play.player2"]
        keys += ["key.ships_lost", "play.winner"] if decided else []
        keys += [] if style.large and decided else ["play.code"]
        shares = (2.3, 3.4, 3.4, 2.7, 3.4, 3.5) if decided else (2, 3, 3, 3)
        rows = (self._summary(table, battle)[: len(keys)] for table, battle in dealt)
        yield from table_blocks(style, [words(key) for key in keys], shares[: len(keys)], rows)
        for table, battle in dealt:
            names = self._names(table)
            title = (
                words("key.table", n=printable(table.label)) if table.label else words("key.game")
            )
            verdict = verdict_of(words, names, battle.outcome) if decided else ""
            heading = f"{title} · {table.code}"
            yield heading_block(style, heading, verdict, bookmark=title)
            yield from self._boards(names, battle.outcome, played=decided)

    def _names(self, table: GameTable) -> list[str]:
        return player_names(self._style.words, shown_table(self._style.words, table).names)

    def _summary(self, table: GameTable, battle: Battle) -> list[str]:
        names = self._names(table)
        cells = [printable(table.label or "1"), *names]
        if (winner := battle.outcome.winner) is not None:
            cells += ["{} – {}".format(*battle.outcome.ships_lost), names[winner]]
        return [*cells, table.code or ""]

    def _boards(self, names: Sequence[str], outcome: Outcome, played: bool) -> list[Block]:
        style = self._style
        sides = [self._side(names[seat], outcome, seat, played) for seat in (0, 1)]
        if style.large:
            return [Block(side, style.gap) for side in sides]
        both = style.block(max(side.height for side in sides))
        both.place(sides[0])
        both.place(sides[1], style.width - self._width)
        return [Block(both, 1)]

    def _side(self, name: str, outcome: Outcome, seat: int, played: bool) -> Drawing:
        """One player's name, board and list of ships."""
        style, words = self._style, self._style.words
        side = Drawing(self._width, style.body.line + 1)
        lost = words("key.lost", n=outcome.ships_lost[seat]) if played else ""
        side.text(style.small, self._width, side.height / 2, lost, "right")
        room = self._width - self._grid.x - style.small.width(lost) - 2
        side.name(style.bold, Box(self._grid.x, 0, room, side.height), name)
        board = Drawing(self._width, self._blank.height)
        board.place(self._blank)
        side.stack(board)
        side.height += 1.2
        self._board.fill(board, side, outcome, seat)
        return side

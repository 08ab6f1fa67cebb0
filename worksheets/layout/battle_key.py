"""The teacher's view of battles: a summary, then both boards with every mark."""

from collections.abc import Iterator, Sequence

from worksheets.games.battle import Battle, Outcome
from worksheets.games.catalogue import Setup
from worksheets.games.classic import referee as classic_referee
from worksheets.games.classic import ships as classic
from worksheets.games.numbers import referee as numbers_referee
from worksheets.games.numbers.ships import Level
from worksheets.games.table import GameTable
from worksheets.layout import figures
from worksheets.layout.drawing import Box, Drawing, Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import joined, printable, spelled_out
from worksheets.layout.style import Style
from worksheets.pdf.document import Pdf, make_pdf
from worksheets.wording.results import player_names, verdict_of


def key_pdf(style: Style, setup: Setup, tables: Sequence[GameTable]) -> Pdf:
    style = style.for_teacher()
    title = f"{style.words(f'play.{setup.game}')} · {style.words('key.title')}"
    return make_pdf(BattleKey(style, setup).key_pages(tables), style, title)


def result_pdf(
    style: Style, setup: Setup, names: Sequence[str], outcome: Outcome, remarks: Sequence[str]
) -> Pdf:
    pages = BattleKey(style, setup).result_pages(names, outcome, remarks)
    return make_pdf(pages, style, style.words("key.result"))


class BattleKey:
    """Draws battles of one setup. The empty board is drawn once for all of them."""

    def __init__(self, style: Style, setup: Setup) -> None:
        self._style, self._setup = style, setup
        # Large print has no room for two boards side by side.
        self._width = style.width if style.large else style.width / 2 - style.gap
        self._blank = Drawing(self._width, shared=True)
        if isinstance(setup, Level):
            height = figures.board_heading_height(style) + setup.rows * (9 if style.large else 6.6)
            box = Box(0, 0, self._width, height)
            rows = range(setup.rows)
            self._grid = figures.place_board(self._blank, style, box, rows, setup.columns)
            self._worths = [
                [style.words.said(digit, place).replace(" ", "\u00a0") for digit in range(10)]
                for place in reversed(range(setup.columns))
            ]
        else:
            box = Box(0, 0, self._width, 100 if style.large else 68)
            self._grid = figures.sea(self._blank, style, box, setup)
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
        words, game = self._style.words, self._setup.game
        hint = words("key.legend") if game == "numbers" else ""
        return teacher_pages(self._style, words(f"play.{game}"), subtitle, blocks, hint)

    def _key_blocks(self, tables: Sequence[GameTable]) -> Iterator[Block]:
        style, words = self._style, self._style.words
        dealt = [(table, table.battle) for table in tables if table.battle]
        numbers = isinstance(self._setup, Level)
        keys = ["key.table_heading", "play.player1", "play.player2"]
        keys += ["key.ships_lost", "play.winner"] if numbers else []
        keys += [] if style.large and numbers else ["play.code"]
        shares = (2.3, 3.4, 3.4, 2.7, 3.4, 3.5) if numbers else (2, 3, 3, 3)
        rows = (self._summary(table, battle)[: len(keys)] for table, battle in dealt)
        yield from table_blocks(style, [words(key) for key in keys], shares[: len(keys)], rows)
        for table, battle in dealt:
            names = self._names(table)
            title = (
                words("key.table", n=printable(table.label)) if table.label else words("key.game")
            )
            verdict = verdict_of(words, names, battle.outcome) if numbers else ""
            heading = f"{title} · {table.code}"
            yield heading_block(style, heading, verdict, bookmark=title)
            yield from self._boards(names, battle.outcome, played=numbers)

    def _names(self, table: GameTable) -> list[str]:
        return [printable(name) for name in player_names(self._style.words, table.names)]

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
        side.text(style.hint, self._width, side.height / 2, lost, "right")
        room = self._width - self._grid.x - style.hint.width(lost) - 2
        side.name(style.bold, Box(self._grid.x, 0, room, side.height), name)
        board = Drawing(self._width, self._blank.height)
        board.place(self._blank)
        side.stack(board)
        side.height += 1.2
        if isinstance(outcome, numbers_referee.Outcome):
            marks = outcome.marks[seat]
            figures.write_marked(board, style, self._grid, outcome.boards[seat], marks)
            for fate in outcome.fates[seat]:
                self._numbers_ship(side, fate)
        else:
            self._classic_ships(side, board, outcome, seat)
        return side

    def _numbers_ship(self, side: Drawing, fate: numbers_referee.Fate) -> None:
        """A ship's count and fate, and under them what each digit is worth."""
        style, words, ship = self._style, self._style.words, fate.ship
        y, left = side.height + style.small.line / 2, self._grid.x
        side.text(style.small_bold, 1.5, y, words.row(ship.row))
        side.text(style.small_bold, left, y, words.grouped(ship.digits))
        side.text(style.small, 0.45 * self._width, y, f"{fate.won} ✓   {fate.lost} ✗")
        decided = fate.won + fate.lost == len(ship.digits)
        if fate.sunk:
            side.text(style.small_bold, self._width, y, words("key.sunk"), "right")
        elif decided:
            side.text(style.small, self._width, y, words("key.afloat"), "right")
        worths = zip(self._worths[ship.column :], ship.digits, strict=False)
        said = words.series([worth[int(digit)] for worth, digit in worths])
        top = side.height + style.small.line - 0.3
        side.height = side.paragraph(style.note, left, top, self._width - left, said) + 0.4

    def _classic_ships(
        self, side: Drawing, board: Drawing, outcome: classic_referee.Outcome, seat: int
    ) -> None:
        style, words = self._style, self._style.words
        ships, afloat = classic.ships_on(outcome.boards[seat]), Drawing()
        figures.sea_ships(afloat, style, self._grid, ships)
        figures.sea_shots(afloat, style, self._grid, outcome.boards[seat], outcome.shots[seat])
        board.place(afloat)
        sunk = outcome.sunk(seat)
        for ship in ships:
            y = side.height + style.small.line / 2
            side.text(style.small, self._grid.x, y, words(f"key.kinds.{len(ship) - 1}"))
            squares = ", ".join(words.sea_square(*square) for square in ship)
            side.text(style.small_bold, 0.38 * self._width, y, squares)
            if ship in sunk:
                side.text(style.small_bold, self._width, y, words("key.sunk"), "right")
            side.height += style.small.line

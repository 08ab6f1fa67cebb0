"""The rules of the classic game, in six pictures."""

from collections.abc import Sequence
from functools import partial

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Square
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.games.pictures import (
    DrawRule,
    draw_bubble,
    draw_cup,
    draw_wreck,
    split_off_line,
)
from worksheets.layout.games.strip import Panel
from worksheets.layout.sea import circle_sinking_shots, draw_sea_ships, draw_sea_shots
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_ROWS, _COLUMNS = 3, 4
_DESTROYER = classic.line_from(Square(0, 1), 2, down=False)


def rule_panels(style: Style) -> list[Panel]:
    pictures: dict[str, DrawRule] = {
        "build": _draw_fleet,
        "call": _draw_call,
        "miss": partial(_draw_reply, "says_miss", [Square(0, 3)]),
        "hit": partial(_draw_reply, "says_hit", _DESTROYER[:1]),
        "sunk": partial(_draw_reply, "says_hit_and_sunk", _DESTROYER),
        "win": _draw_win,
    }
    return [
        Panel(style.words(f"rules.strip.sea_{name}"), partial(draw, style))
        for name, draw in pictures.items()
    ]


def draw_patch_of_sea(drawing: Drawing, box: Box, rows: int, columns: int = _COLUMNS) -> Grid:
    """Draw a few squares without labels, as large as the box allows."""
    side = min(box.width / columns, box.height / rows)
    left, top = box.centre - side * columns / 2, box.middle - side * rows / 2
    grid = Grid(left, top, side, side, rows, columns)
    figures.draw_grid(drawing, grid, outline=0.8)
    return grid


def _draw_fleet(style: Style, drawing: Drawing, box: Box) -> None:
    ships = [
        classic.line_from(Square(0, 0), 3, down=False),
        classic.line_from(Square(1, 3), 2, down=True),
        classic.line_from(Square(2, 1), 1, down=False),
    ]
    draw_sea_ships(drawing, style, draw_patch_of_sea(drawing, box, _ROWS), ships)


def _draw_call(style: Style, drawing: Drawing, box: Box) -> None:
    """Draw a row between its letter and its columns' numbers, with the called square shaded."""
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, style.words.sea_square(1, 1))
    width = min(rest.width / _COLUMNS, rest.height)
    grid = Grid(rest.centre - width, rest.middle, width, rest.height / 2, rows=1, columns=3)
    drawing.rectangle(grid.cell(0, 1), fill=style.accent)
    figures.draw_grid(drawing, grid, outline=0.8)
    labels = {(0, -1): style.words.row(1)} | {(-1, n): str(n + 1) for n in range(grid.columns)}
    for square, label in labels.items():
        cell = grid.cell(*square)
        drawing.text(style.small_bold, cell.centre, cell.middle, label, "centre")


def _draw_reply(
    phrase: str, shots: Sequence[Square], style: Style, drawing: Drawing, box: Box
) -> None:
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, style.words(f"rules.strip.{phrase}"))
    grid = draw_patch_of_sea(drawing, rest, rows=1)
    draw_sea_ships(drawing, style, grid, [_DESTROYER])
    board = classic.board_of([_DESTROYER], classic.Sea())
    if set(shots) == set(_DESTROYER):
        circle_sinking_shots(drawing, grid, shots[-1:])
    draw_sea_shots(drawing, style, grid, board, shots)


def _draw_win(style: Style, drawing: Drawing, box: Box) -> None:
    side = min(box.height, box.width / 2)
    wreck, cup = box.inset(box.width / 2 - side).columns(2)
    draw_wreck(drawing, style, wreck.inset(0.5))
    draw_cup(drawing, style, cup.inset(0.5))

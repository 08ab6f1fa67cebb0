"""The rules of the numbers game, in six pictures."""

from functools import partial

from worksheets.games.numbers.ships import NumbersVariant
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.games.numbers.squares import draw_played_square, draw_tied_square
from worksheets.layout.games.pictures import (
    DrawRule,
    draw_bubble,
    draw_cup,
    draw_wreck,
    split_off_line,
)
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.games.strip import Panel
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_CALLED_ROW = 1
_TENS = 1


def rule_panels(style: Style, game: NumbersVariant) -> list[Panel]:
    pictures: dict[str, DrawRule] = {
        "build": _draw_ship,
        "call_aligned" if game.aligned else "call_free": partial(_draw_call, game.aligned),
        "compare": _draw_comparison,
        "tie": _draw_tie,
        "sink": _draw_sinking,
        "win": _draw_win,
    }
    return [
        Panel(style.words(f"rules.strip.{name}"), partial(draw, style))
        for name, draw in pictures.items()
    ]


def _facing_squares(box: Box) -> tuple[Box, Box]:
    """Return a square for each player, side by side in the middle of the box."""
    gap = 0.06 * box.width
    width = min(1.6 * box.height, (box.width - gap) / 2)
    left = Box(box.centre - gap / 2 - width, box.y, width, box.height)
    return left, left._replace(x=box.centre + gap / 2)


def _draw_centred_ship(style: Style, drawing: Drawing, box: Box, signs: str) -> None:
    ship = ShipShape(len(signs), side=box.height).fitted_to(box)
    grid = ship.draw(drawing, style, box.centre - ship.width / 2, box.middle - ship.height / 2)
    face = figures.digit_face(style, grid)
    for column, sign in enumerate(signs):
        cell = grid.cell(0, column)
        sign_face = face if sign.isdigit() else style.mark(sign == "✓", face.size)[0]
        drawing.text(sign_face, cell.centre, cell.middle, sign, "centre")


def _draw_ship(style: Style, drawing: Drawing, box: Box) -> None:
    _draw_centred_ship(style, drawing, box, "160")


def _draw_call(aligned: bool, style: Style, drawing: Drawing, box: Box) -> None:
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, style.words.spoken_place_square(_CALLED_ROW, _TENS))
    yours, theirs = _facing_squares(rest)
    draw_played_square(drawing, style, yours, "6", won=None if aligned else False)
    draw_played_square(drawing, style, theirs, "?" if aligned else "")


def _draw_comparison(style: Style, drawing: Drawing, box: Box) -> None:
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, "60 > 20")
    yours, theirs = _facing_squares(rest)
    draw_played_square(drawing, style, yours, "6", won=True)
    draw_played_square(drawing, style, theirs, "2", won=False)


def _draw_tie(style: Style, drawing: Drawing, box: Box) -> None:
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, "30 = 30")
    for square, new_digit in zip(_facing_squares(rest), "58", strict=True):
        draw_tied_square(drawing, style, square, "3", new_digit)


def _draw_sinking(style: Style, drawing: Drawing, box: Box) -> None:
    line, rest = split_off_line(style, box)
    draw_bubble(drawing, style, line, style.words("rules.strip.says_sunk"))
    _draw_centred_ship(style, drawing, rest, "✗✓✗")


def _draw_win(style: Style, drawing: Drawing, box: Box) -> None:
    """Draw a player who lost one ship and has the cup, above one who lost three."""
    side = min(box.height / 2, box.width / 3)
    upper = Box(box.centre - 1.5 * side, box.middle - side, 3 * side, side)
    lower = upper._replace(y=box.middle)
    one_wreck, _, prize = upper.columns(3)
    draw_cup(drawing, style, prize.inset(0.4, 0.4))
    drawing.line(upper.x, upper.bottom, upper.right, upper.bottom, weight=0.4)
    for place in (one_wreck, *lower.columns(3)):
        draw_wreck(drawing, style, place.inset(0.3, 0.3))

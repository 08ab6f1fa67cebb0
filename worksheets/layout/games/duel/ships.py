"""These are the figures of the duel: a ship under its flag, a sign, and a digit that is called."""

from math import ceil, pi, sin

from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rules import Goal
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import POINT
from worksheets.layout.figures import Grid, write_digits
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.wording.duel import place_label

_FLAG_OVER_BOW = 0.42  # the share of a square by which a flag's words reach over the bow
_LINES_IN_A_SQUARE = 1.45  # of a flag's type, in the smallest square whose flag has words
_STEPS_PER_WAVE = 6
_MOST_SQUARES_IN_A_CROSS = 3
_OVER_STERN = 0.5  # the share of a square by which the last label may overhang


def _words_width(style: Style) -> float:
    return max(style.small_bold.width(style.words(f"duel.{goal}")) for goal in Goal) + 1.2


def flagged_ship(style: Style, game: DuelGame, side: float) -> ShipShape:
    """Return the shape of a ship whose flag has room for either goal."""
    flag_width = max(_words_width(style) - _FLAG_OVER_BOW * side, 0.8 * side)
    return ShipShape(game.length, side, game.decimals, flag_width=flag_width)


def flagged_ship_within(style: Style, game: DuelGame, box: Box) -> ShipShape:
    """Return about the largest ship that a box holds. If words would dwarf it, it has none."""
    roughly = ShipShape(game.length, box.height, flag_width=_words_width(style)).fitted_to(box)
    shape = flagged_ship(style, game, roughly.side)._replace(side=box.height).fitted_to(box)
    if shape.side > _LINES_IN_A_SQUARE * style.small_bold.line_height:
        return shape
    return shape._replace(side=box.height, flag_width=0.3 * box.height).fitted_to(box)


def draw_ship(
    drawing: Drawing, style: Style, shape: ShipShape, x: float, y: float, goal: Goal, ship: str = ""
) -> Grid:
    """Draw a ship with its digits so far, and return its squares.

    An arrow gives its goal too: on the flag, or under one that has room for words.
    """
    side = shape.side
    cloth_width = shape.flag_width + _FLAG_OVER_BOW * side
    has_words = cloth_width > _words_width(style) - 0.1
    grid = shape.draw(drawing, style, x, y, style.words(f"duel.{goal}") if has_words else "")
    write_digits(drawing, style.bold.at_size(0.66 * side / POINT), grid, [ship])
    if has_words:
        arrow = Box(x + shape.flag_width / 2 - 0.25 * side, y + 0.76 * side, 0.5 * side, 0.4 * side)
        _draw_waves(drawing, Box(x, y + shape.height - 0.1 * side, shape.flag_width, 0.1 * side))
    else:
        arrow = Box(x + cloth_width / 2 - 0.1 * side, y + 0.13 * side, 0.44 * side, 0.38 * side)
    _draw_arrow(drawing, style, arrow, points_up=goal == Goal.LARGEST)
    return grid


def _draw_arrow(drawing: Drawing, style: Style, box: Box, points_up: bool) -> None:
    tip, base = (box.y, box.bottom) if points_up else (box.bottom, box.y)
    corners = [(box.centre, tip), (box.right, base), (box.x, base)]
    drawing.polygon(corners, style.accent if points_up else WHITE, weight=1)


def _draw_waves(drawing: Drawing, box: Box) -> None:
    steps = _STEPS_PER_WAVE * max(1, round(box.width / box.height / 4))

    def point(step: int) -> tuple[float, float]:
        depth = abs(sin(pi * step / _STEPS_PER_WAVE))
        return box.x + box.width * step / steps, box.y + box.height * depth

    for step in range(steps):
        drawing.line(*point(step), *point(step + 1), weight=0.7)


def cross_out(drawing: Drawing, squares: Grid) -> None:
    """Cross out a sunk ship.

    A long one gets several crosses, since one flat cross would look like minus signs.
    """
    box = squares.box.inset(-0.1 * squares.cell_width, -0.2 * squares.cell_height)
    for part in box.columns(ceil(squares.columns / _MOST_SQUARES_IN_A_CROSS)):
        drawing.line(part.x, part.y, part.right, part.bottom, weight=1.1)
        drawing.line(part.x, part.bottom, part.right, part.y, weight=1.1)


def strike_out(drawing: Drawing, box: Box) -> None:
    """Strike through an opponent's number that has sunk."""
    drawing.line(box.x, box.bottom, box.right, box.y, weight=1.3)


def circle_digit(drawing: Drawing, cell: Box) -> None:
    """Make a digit stand out, and keep clear of a decimal mark on its square's edge."""
    ring = cell.inset(0.16 * cell.width, 0.08 * cell.height)
    drawing.rounded_box(ring, radius=ring.width / 2, weight=0.13 * cell.width)


def draw_ring(drawing: Drawing, style: Style, box: Box, text: str = "") -> None:
    """Draw a ring that holds a sign or a digit, or is left for a pupil to write one in."""
    drawing.rounded_box(box, radius=box.height / 2, weight=0.9)
    if text:
        face = style.bold.at_size(0.7 * box.height / POINT)
        drawing.text(face, box.centre, box.middle, text, "centre")


def draw_bubble(drawing: Drawing, style: Style, box: Box, text: str) -> None:
    """Draw what somebody says, as large as the box allows."""
    cloud = box._replace(height=0.8 * box.height)
    radius = 0.3 * min(cloud.height, cloud.width)
    left = cloud.x + radius
    right = left + 0.7 * radius
    drawing.rounded_box(cloud, radius, weight=1.3, fill=WHITE)
    drawing.rectangle(Box(left, cloud.bottom - 0.4, right - left, 0.8), weight=0, fill=WHITE)
    for x in (left, right):
        drawing.line(x, cloud.bottom, cloud.x + 0.5 * radius, box.bottom, weight=1.3)
    face = style.bold.at_size(0.72 * cloud.height / POINT)
    drawing.squeeze(face, cloud.inset(0.3 * radius), text, "centre")


def draw_place_labels(drawing: Drawing, style: Style, game: DuelGame, box: Box) -> None:
    """Write the short name of each place, in a box that is as wide as a ship's squares."""
    words = style.words
    face = style.small_bold
    columns = box.columns(game.length)
    labels = [place_label(words, place) for place in game.places]
    if style.large and game.decimals > 1:  # its type may not shrink to fit a longer fraction
        labels = [words.place(place).removesuffix(".") for place in game.places]
    elif game.decimals > 1:
        *rest, last = (column.inset(0.05 * column.width) for column in columns)
        width = min(face.width(labels[-1]) + 0.1, (1 + _OVER_STERN) * last.width)
        columns = [*rest, last._replace(width=max(width, last.width))]
    for column, label in zip(columns, labels, strict=True):
        drawing.squeeze(face, column, label, "centre")

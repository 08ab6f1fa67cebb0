"""A pupil's sheet for the duel holds as many rounds as fit, each in a panel of its own."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rounds import MOST_ROUNDS
from worksheets.games.duel.rules import GOALS
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import no_room_error
from worksheets.layout.frame import Frame, draw_name_line, make_frame
from worksheets.layout.games.duel.ships import draw_place_labels, draw_ring, draw_ship, flagged_ship
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.wording.duel import length_text

# These are shares of a square's side.
_RING = 0.86
_BETWEEN_SHIPS = 0.12
_WRITTEN_DIGIT = 0.52  # on the line for the opponent's number

# Squares grow by these factors into the room that no further round could use.
_GROWTH = (1.5, 1.4, 1.3, 1.2, 1.1, 1.05, 1)


class _Panel(NamedTuple):
    """These are the measures of a round's panel, and how many such a page holds."""

    ship: ShipShape
    is_stacked: bool  # the sign and the opponent's number go under a ship too long for them
    row_height: float
    height: float
    columns: int
    rows: int

    @property
    def per_page(self) -> int:
        return self.columns * self.rows


def rounds_that_fit(style: Style, game: DuelGame) -> int:
    """Return how many rounds one page holds."""
    body = _make_frame(style, game).body
    return min(_measure(style, game, body, style.box_side).per_page, MOST_ROUNDS)


def draw_sheet(style: Style, game: DuelGame, rounds: int) -> list[Frame]:
    """Draw a blank sheet. It takes more pages where its rounds were counted for smaller print."""
    body = _make_frame(style, game).body
    most = _measure(style, game, body, style.box_side).per_page
    per_page = ceil(rounds / ceil(rounds / most))
    panels = (_measure(style, game, body, growth * style.box_side) for growth in _GROWTH)
    panel = next(panel for panel in panels if panel.per_page >= per_page)

    frames = []
    for first in range(0, rounds, per_page):
        frame = _make_frame(style, game)
        numbers = range(first + 1, min(first + per_page, rounds) + 1)
        for number, box in zip(numbers, _panel_boxes(style, panel, body), strict=False):
            _draw_round(frame.drawing, style, game, panel, box, number)
        frames.append(frame)
    return frames


def _make_frame(style: Style, game: DuelGame) -> Frame:
    """Draw the title, the name lines and a reminder of the rules."""
    words = style.words
    frame = make_frame(style, words("play.duel"), length_text(words, game))
    drawing = frame.drawing
    body = frame.body
    # All three lines share a row, since a second one would cost some sheets a round.
    row = Box(0, body.y - (1 if style.large else style.gap), body.width, style.line_height)
    date_width = max(2 * (style.small.width(words("play.date")) + 2), 0.24 * row.width)
    name_width = (row.width - date_width) / 2 - style.gap
    boxes = {
        "name": row._replace(width=name_width),
        "opponent": row._replace(x=name_width + style.gap, width=name_width),
        "date": row._replace(x=row.right - date_width, width=date_width),
    }
    lines = {
        key: draw_name_line(drawing, style, box, words(f"play.{key}")) for key, box in boxes.items()
    }
    top = drawing.paragraph(
        style.small, 0, body.y + row.height - 1, body.width, words("duel.reminder")
    )
    top += style.gap / 3
    return Frame(drawing, lines, Box(0, top, body.width, body.bottom - top - style.gap / 3))


def _padding(style: Style) -> float:
    return style.gap / 2


def _heading_height(style: Style) -> float:
    return style.small.line_height + 0.2 * style.box_side


def _score_height(style: Style) -> float:
    return max(0.66 * style.box_side, style.small.line_height + 2)


def _score_width(style: Style) -> float:
    words = style.words
    labels = style.small.width(words("duel.me") + words("duel.opponent"))
    boxes = 2 * (1.3 * _score_height(style) + style.gap)
    return style.small_bold.width(words("duel.ships_left")) + labels + boxes + 3 * _padding(style)


def _measure(style: Style, game: DuelGame, body: Box, side: float) -> _Panel:
    """Return the panel for squares of this side. If they are too large, no column of it fits."""
    ship = flagged_ship(style, game, side)
    padding = _padding(style)
    gap = style.gap * 2 / 3
    written = _WRITTEN_DIGIT * style.box_side * (game.length + bool(game.decimals) / 2)
    line = max(written, style.small.width(style.words("play.opponent")))
    width = max(ship.width + _RING * side + line + 3.5 * padding, _score_width(style))
    is_stacked = width > body.width
    row_height = ship.height + _BETWEEN_SHIPS * side
    if is_stacked:
        width = ship.width + 2 * padding
        row_height += (_RING + _BETWEEN_SHIPS) * side
    height = _heading_height(style) + len(GOALS) * row_height + _score_height(style)
    columns = min(2, int((body.width + gap) // (width + gap)))
    rows = int((body.height + gap) // (height + gap))
    if side == style.box_side and not columns * rows:
        raise no_room_error(style.words("duel.reminder" if columns else "duel.largest"))
    return _Panel(ship, is_stacked, row_height, height, columns, rows)


def _panel_boxes(style: Style, panel: _Panel, body: Box) -> Iterator[Box]:
    """Yield the place of each panel in reading order. Spare height is shared among them."""
    gap = style.gap * 2 / 3
    width = (body.width - 0.4 + gap) / panel.columns - gap
    height = min((body.height + gap) / panel.rows - gap, 1.25 * panel.height)
    for row in range(panel.rows):
        for column in range(panel.columns):
            yield Box(0.2 + column * (width + gap), body.y + row * (height + gap), width, height)


def _draw_round(
    drawing: Drawing, style: Style, game: DuelGame, panel: _Panel, box: Box, number: int
) -> None:
    drawing.rounded_box(box, radius=style.gap, weight=1.3)
    inner = box.inset(_padding(style))
    spare = (box.height - panel.height) / len(GOALS)
    heading = inner._replace(y=box.y + spare / 4, height=_heading_height(style))
    _draw_round_number(drawing, style, heading._replace(width=panel.ship.bow_width), number)
    for index, goal in enumerate(GOALS):
        y = heading.bottom + index * (panel.row_height + 0.9 * spare)
        squares = draw_ship(drawing, style, panel.ship, inner.x, y, goal).box
        ring, line = _draw_comparison(drawing, style, panel, inner, squares)
        if index == 0:
            labels = heading._replace(y=heading.y + 0.6)
            draw_place_labels(
                drawing, style, game, labels._replace(x=squares.x, width=squares.width)
            )
        if index == 0 and not panel.is_stacked:
            drawing.text(style.small_bold, ring.centre, labels.middle, "< > =", "centre")
            opponent = style.words("play.opponent")
            drawing.text(style.small, line.centre, labels.middle, opponent, "centre")
    score_height = _score_height(style)
    _draw_score(drawing, style, inner._replace(y=box.bottom - score_height, height=score_height))


def _draw_round_number(drawing: Drawing, style: Style, box: Box, number: int) -> None:
    label = style.words("duel.round", n=number)
    face = style.small_bold._replace(ink=WHITE)
    height = face.line_height
    width = min(face.width(label) + height, box.width - 1)
    tab = Box(box.x, box.middle - height / 2, width, height)
    drawing.rounded_box(tab, radius=height / 2, weight=0, fill=style.accent)
    drawing.squeeze(face, tab, label, "centre")


def _draw_comparison(
    drawing: Drawing, style: Style, panel: _Panel, inner: Box, squares: Box
) -> tuple[Box, Box]:
    """Draw the ring for a ship's sign and the line for the opponent's number, and return both."""
    side = panel.ship.side
    ring_side = _RING * side
    padding = _padding(style)
    if panel.is_stacked:
        y = squares.y + panel.ship.height + _BETWEEN_SHIPS * side
        ring = Box(squares.x - ring_side - padding, y, ring_side, ring_side)
    else:
        x = inner.x + panel.ship.width + padding / 2
        ring = Box(x, squares.middle - ring_side / 2, ring_side, ring_side)
    draw_ring(drawing, style, ring)
    line = Box(ring.right + padding, ring.y, inner.right - ring.right - padding, ring.height)
    if panel.is_stacked:
        drawing.text(style.small_bold, ring.x - padding, ring.middle, "< > =", "right")
        draw_name_line(drawing, style, line, style.words("play.opponent"))
    else:
        drawing.line(line.x, line.bottom, line.right, line.bottom)
    return ring, line


def _draw_score(drawing: Drawing, style: Style, box: Box) -> None:
    """Draw, from the right, a box for each player's ships left, and then what they count."""
    words = style.words
    face = style.small
    side = box.height - 1.2
    right = box.right - _padding(style)
    for label in (words("duel.opponent"), words("duel.me")):
        square = Box(right - 1.3 * side, box.y, 1.3 * side, side)
        drawing.rounded_box(square, radius=side / 5, weight=0.7)
        drawing.text(face, square.x - 1, square.middle, label, "right")
        right = square.x - 1 - face.width(label) - style.gap
    room = Box(box.x, box.y, right - box.x, side)
    drawing.fit(style.small_bold, room, words("duel.ships_left"), "right")

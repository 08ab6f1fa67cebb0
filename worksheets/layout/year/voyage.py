"""A booklet's cover is a voyage, with an island to colour for each week that is done."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, hypot, pi, sin, sqrt
from typing import NamedTuple

from worksheets.layout.crew import SMALLEST_SIDE, Emoji, draw_emoji
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

Point = tuple[float, float]

MOST_STOPS = 18  # on a page
MOST_STOPS_IN_LARGE_PRINT = 8
_TURN = 7.0  # mm at each side, in which the route goes down to the next row
_DOT_PITCH = 3.2
_COAST_POINTS = 72
_ISLANDERS = (Emoji.PARROT, Emoji.CRAB, Emoji.TURTLE, Emoji.SHELL, Emoji.OCTOPUS, Emoji.ANCHOR)


class Stop(NamedTuple):
    """A stop is one week's lesson."""

    week: int
    date: str
    title: str


def draw_voyage(style: Style, stops: Sequence[Stop], height: float, has_crew: bool) -> Drawing:
    """Draw a route that winds down the page, from a boat past each stop to a treasure."""
    drawing = Drawing(style.width, height, shared=True)
    cells = _cells(style, len(stops) + 2, height)
    label_height = _label_height(style)
    pictures = [cell._replace(height=cell.height - label_height) for cell in cells]
    islands = [_island_box(picture) for picture in pictures]
    start, *stop_islands, end = islands
    ends = [_centred_square(start), _centred_square(end)]
    _draw_route(drawing, style, [ends[0], *stop_islands, ends[1]])
    for square, emoji in zip(ends, (Emoji.BOAT, Emoji.GEM), strict=True):
        drawing.place(draw_emoji(emoji, square.width), square.x, square.y)
    for square, cell, phrase in zip(ends, (cells[0], cells[-1]), ("start", "end"), strict=True):
        label = Box(cell.x, square.bottom + 1, cell.width, style.bold.line_height)
        drawing.squeeze(style.bold, label, style.words(f"year.voyage_{phrase}"), "centre")

    for index, (stop, island, cell) in enumerate(zip(stops, stop_islands, cells[1:], strict=False)):
        islander = _ISLANDERS[index % len(_ISLANDERS)] if has_crew else None
        _draw_island(drawing, style, island, stop.week, islander)
        _draw_label(drawing, style, Box(cell.x + 1, island.bottom + 1, cell.width - 2, 0), stop)
    return drawing


def _label_height(style: Style) -> float:
    """Return the height of a date, two lines of title, and the water under them."""
    return 3 * style.body.line_height + 3


def _cells(style: Style, count: int, height: float) -> list[Box]:
    """Return the room for each place on the route. Every other row runs from right to left."""
    columns = 2 if style.large else max(2, round(sqrt(count * style.width / height)))
    width = (style.width - 2 * _TURN) / columns
    row_height = height / ceil(count / columns)
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        if row % 2:
            column = columns - 1 - column
        cells.append(Box(_TURN + column * width, row * row_height, width, row_height))
    return cells


def _island_box(room: Box) -> Box:
    width = min(0.76 * room.width, 2.2 * room.height)
    height = min(room.height, 0.8 * width)
    return Box(room.centre - width / 2, room.middle - height / 2, width, height)


def _centred_square(box: Box) -> Box:
    side = max(box.height, SMALLEST_SIDE)
    return Box(box.centre - side / 2, box.middle - side / 2, side, side)


def _draw_route(drawing: Drawing, style: Style, places: Sequence[Box]) -> None:
    """Draw dots from each place to the next. At the end of a row they go round its label."""
    for index, (here, there) in enumerate(pairwise(places)):
        if abs(here.middle - there.middle) < 1:
            left, right = sorted((here, there), key=lambda box: box.x)
            path = _wave(left.right + 1.5, right.x - 1.5, here.middle, 1.5 if index % 2 else -1.5)
        elif here.centre > style.width / 2:
            path = _bend(
                (here.right + 1.5, here.middle), (there.right + 1.5, there.middle), style.width - 1
            )
        else:
            path = _bend((here.x - 1.5, here.middle), (there.x - 1.5, there.middle), 1)
        _draw_dots(drawing, style, path)


def _wave(left: float, right: float, y: float, swell: float) -> list[Point]:
    shares = [step / 60 for step in range(61)]
    return [(left + share * (right - left), y + swell * sin(pi * share)) for share in shares]


def _bend(start: Point, end: Point, outermost: float) -> list[Point]:
    """Return a curve down from `start` to `end`, which swings out as far as `outermost`."""
    path = []
    for step in range(401):
        angle = pi * step / 400
        x = start[0] if angle < pi / 2 else end[0]
        swing = abs(sin(angle)) ** 0.6  # squarer than an ellipse, to clear the label
        path.append(
            (x + (outermost - x) * swing, start[1] + (end[1] - start[1]) * (1 - cos(angle)) / 2)
        )
    return path


def _draw_dots(drawing: Drawing, style: Style, path: Sequence[Point]) -> None:
    last = None
    for x, y in path:
        if last is None or hypot(x - last[0], y - last[1]) >= _DOT_PITCH:
            drawing.rounded_box(
                Box(x - 0.55, y - 0.55, 1.1, 1.1), 0.55, weight=0, fill=style.accent
            )
            last = (x, y)


def _coast(box: Box, week: int) -> list[Point]:
    """Return an outline within a box. Each week's island has a shape of its own."""
    points = []
    for step in range(_COAST_POINTS):
        angle = 2 * pi * step / _COAST_POINTS
        reach = 0.9 + 0.06 * sin(3 * angle + 2.1 * week) + 0.04 * sin(5 * angle + 1.3 * week)
        x = box.centre + reach * cos(angle) * box.width / 2
        points.append((x, box.middle + reach * sin(angle) * box.height / 2))
    return points


def _draw_island(drawing: Drawing, style: Style, box: Box, week: int, emoji: Emoji | None) -> None:
    """Draw a beach and the land inside it, with the week's number and perhaps who lives there."""
    drawing.polygon(_coast(box, week), fill=WHITE, weight=1.5)
    side = max(SMALLEST_SIDE, 0.5 * box.height)
    number_width = style.heading.width(str(week))
    if emoji and side + number_width + 1 <= 0.75 * box.width and side <= 0.75 * box.height:
        left = box.centre - (side + number_width + 1) / 2
        drawing.text(style.heading, left, box.middle, str(week))
        drawing.place(draw_emoji(emoji, side), left + number_width + 1, box.middle - side / 2)
    else:
        drawing.polygon(_coast(box.inset(0.13 * box.width, 0.13 * box.height), week), weight=0.7)
        drawing.text(style.heading, box.centre, box.middle, str(week), "centre")


def _draw_label(drawing: Drawing, style: Style, top: Box, stop: Stop) -> None:
    line = style.body.line_height
    drawing.squeeze(style.body, top._replace(height=line), stop.date, "centre")
    lines = 1 if style.bold.width(stop.title) <= top.width else 2
    title_box = top._replace(y=top.y + line, height=lines * line + 0.1)
    drawing.squeeze(style.bold, title_box, stop.title, "centre")

"""These small pictures serve the rules of both games on two boards."""

from collections.abc import Callable
from math import cos, pi, sin

from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

DrawRule = Callable[[Style, Drawing, Box], None]
_Points = list[tuple[float, float]]


def _within(box: Box, shares: _Points) -> _Points:
    """Return points that are given as shares of a box's width and height."""
    return [(box.x + across * box.width, box.y + down * box.height) for across, down in shares]


def split_off_line(style: Style, box: Box) -> tuple[Box, Box]:
    """Return the top of a picture, for a line of words, and the rest of it."""
    height = max(style.small.line_height + 0.3, 0.27 * box.height)
    gap = 0.1 * box.height
    rest = Box(box.x, box.y + height + gap, box.width, box.height - height - gap)
    return box._replace(height=height), rest


def draw_bubble(drawing: Drawing, style: Style, box: Box, text: str) -> None:
    """Draw what a player says, in a bubble whose tail hangs under the box."""
    room = box.inset(0.3)
    face = style.small_bold._replace(spacing=0)
    if face.fit(text, room.width, 0) is None:
        face = style.small._replace(spacing=0)
    face, lines = face.squeeze(text, room.width, 0)
    width = min(box.width, max(map(face.width, lines)) + box.height)
    bubble = box.inset((box.width - width) / 2)
    drawing.rounded_box(bubble, radius=0.35 * box.height, fill=WHITE)
    tail = Box(bubble.x + 0.4 * box.height, box.bottom, 0.35 * box.height, 0.25 * box.height)
    drawing.polygon(_within(tail, [(0.3, 0), (1, 0), (0, 1)]), style.accent, weight=0.3)
    drawing.text_lines(face, room, lines, "centre")


def draw_wreck(drawing: Drawing, style: Style, box: Box) -> None:
    """Draw a ship that is going down, in the largest square that the box holds."""
    box = box.square(min(box.width, box.height))
    hull = [(0.08, 0.3), (0.86, 0.8), (0.34, 0.8), (0.12, 0.62)]
    drawing.polygon(_within(box, hull), style.shade, weight=0.9)
    foot, top = _within(box, [(0.4, 0.5), (0.68, 0.05)])
    drawing.line(*foot, *top, weight=0.9)
    drawing.polygon(_within(box, [(0.68, 0.05), (0.95, 0.38), (0.54, 0.28)]), style.accent)
    crests = [(step / 18, 0.8 + 0.05 * cos(step * pi / 3)) for step in range(19)]
    troughs = [(across, down + 0.08) for across, down in reversed(crests)]
    drawing.polygon(_within(box, crests + troughs), style.accent, weight=0)


def draw_cup(drawing: Drawing, style: Style, box: Box) -> None:
    """Draw the winner's cup, in the largest square that the box holds."""
    box = box.square(min(box.width, box.height))
    for left in (0.04, 0.64):
        side = 0.32 * box.width
        handle = Box(box.x + left * box.width, box.y + 0.12 * box.height, side, side)
        drawing.rounded_box(handle, radius=side / 2, weight=1)
    angles = [step * pi / 12 for step in range(6)]
    right = [(0.5 + 0.3 * cos(angle), 0.2 + 0.42 * sin(angle)) for angle in angles]
    right = [(0.8, 0.03), *right, (0.56, 0.8), (0.74, 0.86), (0.74, 0.97)]
    left_side = [(1 - across, down) for across, down in reversed(right)]
    drawing.polygon(_within(box, right + left_side), style.shade, weight=1)

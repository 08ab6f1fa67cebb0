"""A strip tells a game's rules in numbered pictures, each with a short caption."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style


class Panel(NamedTuple):
    """A panel is one rule. `draw` paints its picture within the box that it is given."""

    caption: str
    draw: Callable[[Drawing, Box], None]


def draw_strip(
    style: Style, panels: Sequence[Panel], columns: int, picture_height: float, face: Face
) -> Drawing:
    """Return the whole strip, as wide as the page and as high as its captions need."""
    strip = style.block()
    for index, row in enumerate(strip_blocks(style, panels, columns, picture_height, face)):
        strip.stack(row.drawing, gap=row.gap if index else 0)
    return strip


def strip_blocks(
    style: Style, panels: Sequence[Panel], columns: int, picture_height: float, face: Face
) -> list[Block]:
    """Return a block for each row of `columns` panels, with the captions set in this face."""
    gap = style.gap / 2
    width = (style.width - 0.4 - (columns - 1) * gap) / columns
    blocks = []
    for start in range(0, len(panels), columns):
        row = style.block()
        contents = [
            _draw_contents(style, panel, number, Box(0, 0, width, picture_height), face)
            for number, panel in enumerate(panels[start : start + columns], start + 1)
        ]
        row.height = max(content.height for content in contents)
        for column, content in enumerate(contents):
            x = 0.2 + column * (width + gap)
            row.rounded_box(Box(x, 0, width, row.height), radius=style.gap, weight=1)
            row.place(content, x)
        blocks.append(Block(row, gap))
    return blocks


def _draw_contents(style: Style, panel: Panel, number: int, top: Box, face: Face) -> Drawing:
    """Draw a panel's number and picture side by side in `top`, and its caption under them."""
    padding = style.gap / 2
    drawing = Drawing(top.width)
    side = style.small_bold.line_height + 0.4
    disc = Box(0.8 * padding, 0.8 * padding, side, side)
    drawing.rounded_box(disc, radius=side / 2, weight=0, fill=style.accent)
    number_face = style.small_bold._replace(ink=WHITE)
    drawing.text(number_face, disc.centre, disc.middle, str(number), "centre")

    left = disc.right + padding / 2
    picture = Box(left, padding, top.width - left - padding, top.height)
    panel.draw(drawing, picture)

    caption_face = face._replace(leading=min(face.leading, 1.15))
    caption_top = picture.bottom + padding / 2
    width = top.width - 2 * padding
    bottom = drawing.paragraph(caption_face, padding, caption_top, width, panel.caption)
    drawing.height = bottom + 0.7 * padding
    return drawing

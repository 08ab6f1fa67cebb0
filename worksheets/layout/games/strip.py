"""A strip tells a game's rules in pictures, each with a short caption."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

_MOST_WIDE_PANELS = 4  # in a row; any more need narrower margins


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
    style: Style,
    panels: Sequence[Panel],
    columns: int,
    picture_height: float,
    face: Face,
    is_numbered: bool = False,
) -> list[Block]:
    """Return a block for each row of `columns` panels, with the captions set in this face.

    Numbers are for a page that has no numbered rules or steps to take them for.
    """
    gap = style.gap / 2
    width = (style.width - 0.4 - (columns - 1) * gap) / columns
    disc_side = style.small_bold.line_height + 0.4
    padding = gap if columns <= _MOST_WIDE_PANELS else 0.7 * gap
    disc = Box(0.8 * padding, 0.8 * padding, disc_side, disc_side)
    left = disc.right + padding / 2 if is_numbered else padding
    picture = Box(left, gap, width - left - padding, picture_height)
    caption_face = face._replace(leading=min(face.leading, 1.15))

    def draw_contents(number: int, panel: Panel) -> Drawing:
        drawing = Drawing(width)
        if is_numbered:
            drawing.rounded_box(disc, radius=disc_side / 2, weight=0, fill=style.accent)
            number_face = style.small_bold._replace(ink=WHITE)
            drawing.text(number_face, disc.centre, disc.middle, str(number), "centre")
        panel.draw(drawing, picture)
        top = picture.bottom + gap / 2
        bottom = drawing.paragraph(caption_face, padding, top, width - 2 * padding, panel.caption)
        drawing.height = bottom + 0.7 * gap
        return drawing

    contents = [draw_contents(number, panel) for number, panel in enumerate(panels, 1)]
    blocks = []
    for start in range(0, len(contents), columns):
        in_row = contents[start : start + columns]
        row = style.block(max(content.height for content in in_row))
        for column, content in enumerate(in_row):
            frame = Box(0.2 + column * (width + gap), 0, width, row.height)
            row.rounded_box(frame, radius=0.8 * style.gap, weight=1)
            row.place(content, frame.x)
        blocks.append(Block(row, gap))
    return blocks

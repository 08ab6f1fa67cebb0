"""A slip holds the remarks for one pupil, and is cut out of a report."""

from collections.abc import Iterable, Iterator, Sequence

from worksheets.basics.picture import PIXELS_PER_MM, Picture
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, teacher_pages, text_block
from worksheets.layout.frame import escape_missing_glyphs, name_or_blank
from worksheets.layout.shapes import Box, Pasted
from worksheets.layout.style import Style

Remark = tuple[str, Picture | None]  # a sentence, and the writing that it is about

_TALLEST_PICTURE = 70  # mm


def slip_pages(
    style: Style, title: str, slips: Iterable[tuple[str, Sequence[Remark]]]
) -> Iterator[Page]:
    """Return pages of slips, each made of a pupil's name and the remarks for them."""
    blocks = (block for name, remarks in slips for block in _slip_blocks(style, name, remarks))
    return teacher_pages(style, title, style.words("check.slips"), blocks)


def _slip_blocks(style: Style, name: str, remarks: Sequence[Remark]) -> Iterator[Block]:
    yield text_block(style, style.heading, name_or_blank(name), style.gap, keep_with_next=True)
    for text, picture in remarks:
        yield remark_block(style, text, picture)._replace(keep_with_next=True)
    yield cutting_line(style)


def cutting_line(style: Style) -> Block:
    drawing = style.block(0.5)
    drawing.dashes(0, 0, style.width, 0)
    return Block(drawing, gap=1.5 * style.gap)


def remark_block(style: Style, text: str, picture: Picture | None) -> Block:
    """Return a sentence, beside the picture that it is about if there is one."""
    text = escape_missing_glyphs(text)
    if picture is None:
        return text_block(style, style.body, text, gap=0.6)
    life_size = 1 / PIXELS_PER_MM
    scale = min(life_size, 0.5 * style.width / picture.width, _TALLEST_PICTURE / picture.height)
    box = Box(0, 0, scale * picture.width, scale * picture.height)
    drawing = style.block()
    drawing.shapes.append(Pasted(box, picture))
    left = box.right + style.gap
    bottom = drawing.paragraph(style.body, left, 0, style.width - left, text)
    drawing.height = max(bottom, box.bottom)
    return Block(drawing, gap=1)

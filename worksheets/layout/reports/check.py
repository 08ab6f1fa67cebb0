"""The checker's report: the class on one page, then a slip for each pupil to cut out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from worksheets.basics.picture import PIXELS_A_MM, Picture
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import printable, spelled_out
from worksheets.layout.shapes import Box, Pasted
from worksheets.layout.style import Style

Told = tuple[str, Picture | None]  # a sentence, and the writing that it is about


def report_pages(
    style: Style,
    summary: str,
    rows: Iterable[tuple[str, str, str]],
    common: Sequence[tuple[str, int]],
    slips: Iterable[tuple[str, Sequence[Told]]],
) -> Iterator[Page]:
    """`rows` are a name, a score and faults; `slips` a name and the lines for that pupil."""
    words = style.words
    title = words("play.numbers")
    blocks = [text_block(style, style.bold, summary)]
    headings = [words(f"check.column_{key}") for key in ("pupil", "legal", "faults")]
    cells = ((printable(name), score, faults) for name, score, faults in rows)
    blocks += table_blocks(style, headings, (3, 2, 7), cells)
    if common:
        blocks.append(heading_block(style, words("check.common")))
        blocks += [text_block(style, style.body, f"{n} × {rule}", 1) for rule, n in common]
    overview = teacher_pages(style, title, words("check.report"), blocks)
    pieces = (block for name, lines in slips for block in slip_blocks(style, name, lines))
    return chain(overview, teacher_pages(style, title, words("check.slips"), pieces))


def beside_picture(style: Style, text: str, picture: Picture | None) -> Block:
    if picture is None:
        return text_block(style, style.body, spelled_out(text), 0.6)
    scale = min(1 / PIXELS_A_MM, 0.5 * style.width / picture.width, 70 / picture.height)
    box = Box(0, 0, scale * picture.width, scale * picture.height)
    drawing = style.block()
    drawing.shapes.append(Pasted(box, picture))
    left = box.right + style.gap
    bottom = drawing.paragraph(style.body, left, 0, style.width - left, spelled_out(text))
    drawing.height = max(bottom, box.bottom)
    return Block(drawing, 1)


def slip_blocks(style: Style, name: str, lines: Sequence[Told]) -> Iterator[Block]:
    yield text_block(style, style.heading, printable(name), style.gap, keep=True)
    yield from (beside_picture(style, *line)._replace(keep=True) for line in lines)
    cut = style.block(0.5)
    cut.dashes(0, 0, style.width, 0)
    yield Block(cut, 1.5 * style.gap)

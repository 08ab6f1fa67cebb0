"""The checker's report: the class on one page, then a slip for each pupil to cut out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import printable, spelled_out
from worksheets.layout.style import Style


def report_pages(
    style: Style,
    summary: str,
    rows: Iterable[tuple[str, str, str]],
    common: Sequence[tuple[str, int]],
    slips: Iterable[tuple[str, Sequence[str]]],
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
    pieces = (block for name, lines in slips for block in _slip(style, name, lines))
    return chain(overview, teacher_pages(style, title, words("check.slips"), pieces))


def _slip(style: Style, name: str, lines: Sequence[str]) -> Iterator[Block]:
    yield text_block(style, style.heading, printable(name), style.gap, keep=True)
    for line in lines:
        yield text_block(style, style.body, spelled_out(line), 0.6, keep=True)
    cut = style.block(0.5)
    cut.dashes(0, 0, style.width, 0)
    yield Block(cut, 1.5 * style.gap)

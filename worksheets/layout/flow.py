"""Blocks of any number poured onto as many pages as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.faces import Face, too_long
from worksheets.layout.frame import Frame, footer_box, footer_legend, frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class Block(NamedTuple):
    """Something that is never split between pages."""

    drawing: Drawing
    gap: float = 0  # above it, unless it opens a page
    keep: bool = False  # on the same page as the next block
    head: Drawing | None = None  # column headings to repeat if it opens a page
    stretch: float = 0  # how much its gap may grow to fill the page
    bookmark: str = ""


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.gap + block.drawing.height for block in blocks)


def paginate(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    page: list[Block] = []
    used = 0.0
    for group in _kept_together(blocks, height):
        need = height_of(group)
        if page and used + need > height:
            yield page
            page, used = [], 0.0
            if head := group[0].head:
                page, used = [Block(head)], head.height
        if not page:
            used = -group[0].gap
        if used + need > height:
            raise too_long(" ".join(text for *_, text in group[-1].drawing.texts))
        page += group
        used += need
    if page:
        yield page


def evened(pages: list[list[Block]], height: float) -> list[list[Block]]:
    """As many pages, but with no small remainder on the last."""
    repeated = {id(block.head) for page in pages for block in page}
    blocks = [block for page in pages for block in page if id(block.drawing) not in repeated]
    tallest = max(map(height_of, _kept_together(blocks, height)))
    enough = 2 / 3 * height
    while len(pages) > 1 and height_of(pages[-1]) < enough:
        height *= 0.95
        if height < 1.3 * tallest or len(lower := list(paginate(blocks, height))) > len(pages):
            break
        pages = lower
    return pages


def _kept_together(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        if group and height_of((*group, block)) > height:
            yield group
            group = []
        group.append(block)
        if not block.keep:
            yield group
            group = []
    if group:
        yield group


def pour(drawing: Drawing, blocks: Sequence[Block], body: Box) -> None:
    """Place one page's blocks, and share the spare room among the gaps that stretch."""
    spare = body.height - sum(b.drawing.height for b in blocks) - sum(b.gap for b in blocks[1:])
    share = min(1, spare / (sum(block.stretch for block in blocks[1:]) or 1))
    y = body.y
    for index, block in enumerate(blocks):
        y += block.gap + share * block.stretch if index else 0
        drawing.place(block.drawing, 0, y)
        y += block.drawing.height


def teacher_pages(
    style: Style, title: str, subtitle: str, blocks: Iterable[Block], hint: str = ""
) -> Iterator[Page]:
    """Numbered pages under one title, bookmarked by the subtitle and by their blocks."""
    blank = frame(style, title, subtitle)
    body = footer_legend(blank, style, hint, 0.85)
    for number, held in enumerate(paginate(blocks, body.height), 1):
        page = blank.filled(style, {})
        pour(page, held, body)
        label = style.words("play.page", n=number)
        page.text(style.small, style.width, footer_box(style).middle, label, "right")
        marks = [(0, subtitle)] if number == 1 else []
        yield Page(page, (*marks, *((1, block.bookmark) for block in held if block.bookmark)))


def whole_sheets(style: Style, pages: Iterable[Page]) -> list[Page]:
    """In duplex, a blank back if need be, so that what follows starts a new sheet."""
    sheets = list(pages)
    if style.printing.duplex and len(sheets) % 2:
        sheets.append(Page(style.page()))
    return sheets


def text_block(style: Style, face: Face, text: str, gap: float = 0, keep: bool = False) -> Block:
    drawing = style.block()
    drawing.height = drawing.paragraph(face, 0, 0, style.width, text)
    return Block(drawing, gap, keep)


def heading_block(style: Style, title: str, aside: str = "", bookmark: str = "") -> Block:
    """A ruled heading that stays with what follows it."""
    drawing = style.block(style.heading.line + 1.5)
    width = min(style.heading.width(title) + 0.1, (0.6 if aside else 1) * style.width)
    rest = style.width - width - 4
    if style.heading.width(title) > width or style.bold.width(aside) > rest > 0:
        drawing.height += style.heading.line
    drawing.name(style.heading, Box(0, 0, width, drawing.height - 1), title)
    drawing.name(style.bold, Box(width + 4, 0, rest, drawing.height - 1), aside, "right")
    drawing.line(0, drawing.height - 0.3, style.width, drawing.height - 0.3, 0.8)
    return Block(drawing, 1.5 * style.gap, keep=True, bookmark=bookmark)


def table_blocks(
    style: Style,
    headings: Sequence[str],
    shares: Sequence[float],
    rows: Iterable[Sequence[str]],
    face: Face | None = None,
) -> Iterator[Block]:
    """A list in columns, whose headings come again on every page."""
    widths = [style.width * share / sum(shares) for share in shares]

    def row(cells: Sequence[str], face: Face) -> Drawing:
        drawing = style.block()
        x = bottom = 0.0
        for text, width in zip(cells, widths, strict=True):
            bottom = max(bottom, drawing.paragraph(face, x + 1, 0.7, width - 2, text))
            x += width
        drawing.height = bottom + 0.7
        return drawing

    head = row(headings, style.small_bold)
    head.rectangle(Box(0, 0, style.width, head.height), 0, style.shade)
    yield Block(head, 1, keep=True)
    for cells in rows:
        drawing = row(cells, face or style.body)
        drawing.line(0, drawing.height, style.width, drawing.height, 0.4)
        yield Block(drawing, head=head)


def on_fewest_pages(
    style: Style, blank: Frame, blocks_in: Callable[[Face], Sequence[Block]], largest: float
) -> list[Drawing]:
    """Blocks in the largest type that fits one page. At the smallest, the page is turned."""
    face, height = style.body.sized(largest), blank.body.height
    while len(held := list(paginate(blocks_in(face), height))) > 1 and face.size > face.floor:
        face = face.sized(face.size - 0.5)
    pages = [style.page(shared=True) for _ in held]
    for page, blocks in zip(pages, held, strict=True):
        page.place(blank.drawing)
        pour(page, blocks, blank.body)
    return pages

"""Any number of blocks flow onto as many pages as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.faces import Face, no_room_error
from worksheets.layout.frame import Frame, draw_legend, footer_box, make_frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class Block(NamedTuple):
    """A block is a drawing that is never split between pages."""

    drawing: Drawing
    gap: float = 0  # above it, unless it opens a page
    keep_with_next: bool = False  # on the same page as the next block
    head: Drawing | None = None  # column headings to repeat if it opens a page
    stretch: float = 0  # how much its gap may grow to fill the page
    bookmark: str = ""


def total_height(blocks: Iterable[Block]) -> float:
    """Return the height of the blocks and their gaps."""
    return sum(block.gap + block.drawing.height for block in blocks)


def paginate(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    """Yield the blocks of each page of this height. Raise if a block fits on no page."""
    page: list[Block] = []
    used = 0.0
    for group in _unbreakable_groups(blocks, height):
        first = group[0]
        needed = total_height(group)
        if page and used + needed > height:
            yield page
            page = []
            if first.head:
                page.append(Block(first.head))
                used = first.head.height
        if not page:
            used = -first.gap  # a page opens without a gap
        if used + needed > height:
            raise no_room_error(" ".join(text for *_, text in group[-1].drawing.texts))
        page += group
        used += needed
    if page:
        yield page


def with_rows_together(blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks so that a page does not end among the rows under one heading."""
    return [
        block._replace(keep_with_next=True) if following.head else block
        for block, following in pairwise(blocks)
    ] + list(blocks[-1:])


def _without_lone_rows(blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks so that no page ends after a first row, or before a last one."""
    is_row = [False, *(block.head is not None for block in blocks), False, False]
    kept = []
    for index, block in enumerate(blocks):
        previous, this, following, after_that = is_row[index : index + 4]
        strands_a_row = this and following and not (previous and after_that)
        kept.append(block._replace(keep_with_next=True) if strands_a_row else block)
    return kept


def balance_pages(pages: list[list[Block]], height: float) -> list[list[Block]]:
    """Spread the blocks over as many pages, but with no small remainder on the last.

    The rows under one heading stay on one page, or else part with two on each side, unless that
    would cost a page or leave one half empty.
    """
    head_ids = {id(block.head) for page in pages for block in page}
    blocks = [block for page in pages for block in page if id(block.drawing) not in head_ids]
    for together in (with_rows_together(blocks), _without_lone_rows(blocks)):
        tidier = list(paginate(together, height))
        are_filled = all(total_height(page) >= height / 2 for page in tidier[:-1])
        if len(tidier) == len(pages) and are_filled:
            blocks, pages = together, tidier
            break
    tallest = max(map(total_height, _unbreakable_groups(blocks, height)))
    full_enough = 2 / 3 * height
    while len(pages) > 1 and total_height(pages[-1]) < full_enough:
        height *= 0.95
        if height < 1.3 * tallest:
            break
        shorter_pages = list(paginate(blocks, height))
        if len(shorter_pages) > len(pages):
            break
        pages = shorter_pages
    return pages


def _unbreakable_groups(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    """Yield the runs of blocks that keep together, as far as a page can hold them."""
    group: list[Block] = []
    for block in blocks:
        head = group[0].head if group else None  # which comes again if the group opens a page
        if group and total_height((*group, block)) + (head.height if head else 0) > height:
            yield group
            group = []
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []
    if group:
        yield group


def place_blocks(drawing: Drawing, blocks: Sequence[Block], body: Box) -> None:
    """Place one page's blocks, and share the spare room among the gaps that stretch."""
    heights = sum(block.drawing.height for block in blocks)
    gaps = sum(block.gap for block in blocks[1:])
    stretch = sum(block.stretch for block in blocks[1:])
    spare = body.height - heights - gaps
    share = min(1, spare / (stretch or 1))
    y = body.y
    for index, block in enumerate(blocks):
        if index > 0:
            y += block.gap + share * block.stretch
        drawing.place(block.drawing, 0, y)
        y += block.drawing.height


def teacher_pages(
    style: Style, title: str, subtitle: str, blocks: Iterable[Block], legend: str = ""
) -> Iterator[Page]:
    """Yield numbered pages under one title, bookmarked by the subtitle and by their blocks."""
    frame = make_frame(style, title, subtitle)
    body = draw_legend(frame, style, legend, share=0.85)
    for number, page_blocks in enumerate(paginate(blocks, body.height), 1):
        page = frame.make_page(style, names={})
        place_blocks(page, page_blocks, body)
        label = style.words("play.page", n=number)
        page.text(style.small, style.width, footer_box(style).middle, label, "right")
        bookmarks = [(0, subtitle)] if number == 1 else []
        bookmarks += [(1, block.bookmark) for block in page_blocks if block.bookmark]
        yield Page(page, tuple(bookmarks))


def add_bookmark(pages: Iterable[Page], title: str) -> list[Page]:
    """Return the pages with a bookmark to the first of them."""
    first, *rest = pages
    return [first._replace(bookmarks=((0, title),)), *rest]


def pad_to_whole_sheets(style: Style, pages: Iterable[Page]) -> list[Page]:
    """In duplex, add a blank back if need be, so that what follows starts a new sheet."""
    padded = list(pages)
    if style.printing.duplex and len(padded) % 2 == 1:
        padded.append(Page(style.page()))
    return padded


def text_block(
    style: Style, face: Face, text: str, gap: float = 0, keep_with_next: bool = False
) -> Block:
    """Return a paragraph that is as wide as the page."""
    drawing = style.block()
    drawing.height = drawing.paragraph(face, 0, 0, style.width, text)
    return Block(drawing, gap, keep_with_next)


def heading_block(style: Style, title: str, aside: str = "", bookmark: str = "") -> Block:
    """Return a ruled heading that stays with what follows it. `aside` stands at its right."""
    drawing = style.block(style.heading.line_height + 1.5)
    widest = 0.6 * style.width if aside else style.width
    title_width = min(style.heading.width(title) + 0.1, widest)
    aside_width = style.width - title_width - 4
    if style.heading.width(title) > title_width or style.bold.width(aside) > aside_width > 0:
        drawing.height += style.heading.line_height
    drawing.squeeze(style.heading, Box(0, 0, title_width, drawing.height - 1), title)
    aside_box = Box(title_width + 4, 0, aside_width, drawing.height - 1)
    drawing.squeeze(style.bold, aside_box, aside, "right")
    drawing.line(0, drawing.height - 0.3, style.width, drawing.height - 0.3, weight=0.8)
    return Block(drawing, gap=1.5 * style.gap, keep_with_next=True, bookmark=bookmark)


def table_blocks(
    style: Style,
    headings: Sequence[str],
    shares: Sequence[float],
    rows: Iterable[Sequence[str]],
    face: Face | None = None,
) -> Iterator[Block]:
    """Yield a table whose headings come again on every page. `shares` are relative widths."""
    widths = [style.width * share / sum(shares) for share in shares]

    def draw_row(cells: Sequence[str], face: Face) -> Drawing:
        drawing = style.block()
        x = 0.0
        bottom = 0.0
        for text, width in zip(cells, widths, strict=True):
            bottom = max(bottom, drawing.paragraph(face, x + 1, 0.7, width - 2, text))
            x += width
        drawing.height = bottom + 0.7
        return drawing

    head = draw_row(headings, style.small_bold)
    head.rectangle(Box(0, 0, style.width, head.height), weight=0, fill=style.shade)
    yield Block(head, gap=1, keep_with_next=True)
    for cells in rows:
        row = draw_row(cells, face or style.body)
        row.line(0, row.height, style.width, row.height, weight=0.4)
        yield Block(row, head=head)


def fit_on_fewest_pages(
    style: Style, frame: Frame, make_blocks: Callable[[Face], Sequence[Block]], largest_size: float
) -> list[Drawing]:
    """Set blocks in the largest type that fits one page, or else in the smallest on several."""
    face = style.body.at_size(largest_size)
    while True:
        blocks_by_page = list(paginate(make_blocks(face), frame.body.height))
        if len(blocks_by_page) <= 1 or face.size <= face.floor:
            break
        face = face.at_size(face.size - 0.5)
    pages = []
    for blocks in blocks_by_page:
        page = style.page(shared=True)
        page.place(frame.drawing)
        place_blocks(page, blocks, frame.body)
        pages.append(page)
    return pages

"""The report of `check` has the class on one page, then a slip for each pupil to cut out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from worksheets.layout.drawing import Page
from worksheets.layout.flow import heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import name_or_blank
from worksheets.layout.reports.slips import Remark, slip_pages
from worksheets.layout.style import Style


def report_pages(
    style: Style,
    summary: str,
    rows: Iterable[tuple[str, str, str]],
    common: Sequence[tuple[str, int]],
    slips: Iterable[tuple[str, Sequence[Remark]]],
) -> Iterator[Page]:
    """Return the pages of the report on a class's ships.

    Each of the `rows` is a name, a score and faults. `common` holds the rules that were broken
    most, and how often. Each of the `slips` is a name and the remarks for that pupil.
    """
    words = style.words
    title = words("play.numbers")
    blocks = [text_block(style, style.bold, summary)]
    headings = [words(f"check.column_{key}") for key in ("pupil", "legal", "faults")]
    cells = ((name_or_blank(name), score, faults) for name, score, faults in rows)
    blocks += table_blocks(style, headings, (3, 2, 7), cells)
    if common:
        blocks.append(heading_block(style, words("check.common")))
        for rule, count in common:
            blocks.append(text_block(style, style.body, f"{count} × {rule}", gap=1))
    overview = teacher_pages(style, title, words("check.report"), blocks)
    return chain(overview, slip_pages(style, title, slips))

"""The report of `mark` shows the class, what it missed most, doubts, and a slip for each pupil."""

from collections.abc import Iterator, Sequence

from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.responses import Mark
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import name_or_blank
from worksheets.layout.reports.slips import Remark, remark_block, slip_pages
from worksheets.layout.style import Style
from worksheets.marking.marks import MarkedSheet
from worksheets.marking.summary import class_row, most_missed, slip_lines

_NAMES_PER_BLOCK = 40  # so that a long list can be split between pages


def marks_pages(
    style: Style, sheets: Sequence[MarkedSheet], missing: Sequence[str]
) -> Iterator[Page]:
    """Yield the pages of the report. `missing` names the pupils who handed in no sheet."""
    title = style.words("mark.title")
    blocks = _overview_blocks(style, sheets, missing)
    yield from teacher_pages(style, title, style.words("mark.class"), blocks)
    slips = ((sheet.label, _slip_remarks(style, sheet)) for sheet in sheets)
    yield from slip_pages(style, title, slips)


def _slip_remarks(style: Style, sheet: MarkedSheet) -> list[Remark]:
    remarks = []
    for item_index, text in slip_lines(sheet, style.words):
        picture = None if item_index is None else sheet.pictures.get(item_index)
        remarks.append((text, picture))
    return remarks


def _overview_blocks(
    style: Style, sheets: Sequence[MarkedSheet], missing: Sequence[str]
) -> Iterator[Block]:
    words = style.words
    headings = [words(f"mark.column_{key}") for key in ("pupil", "right", "faults")]
    rows = (class_row(sheet, words) for sheet in sheets)
    cells = ((name_or_blank(name), score, faults) for name, score, faults in rows)
    yield from table_blocks(style, headings, (3, 2, 8), cells)
    for start in range(0, len(missing), _NAMES_PER_BLOCK):
        names = ", ".join(map(name_or_blank, missing[start : start + _NAMES_PER_BLOCK]))
        yield text_block(style, style.body, words("mark.missing", names=names), gap=2)
    if missed := most_missed(sheets, words):
        yield heading_block(style, words("mark.most_missed"))
        headings = [words(f"mark.column_{key}") for key in ("question", "missed", "cause")]
        yield from table_blocks(style, headings, (5, 1.8, 7), missed, style.small)
    doubts = [block for sheet in sheets for block in _doubt_blocks(style, sheet)]
    if doubts:
        yield heading_block(style, words("mark.doubts"))
        yield from doubts


def _doubt_blocks(style: Style, sheet: MarkedSheet) -> Iterator[Block]:
    """Yield the writing that the teacher has to read: an unknown name, and answers in doubt."""
    words = style.words
    name_picture = sheet.pictures.get(None)  # the name line belongs to no item
    if sheet.pupil is None and name_picture is not None:
        yield remark_block(style, words("mark.whose", place=sheet.origin), name_picture)
    labels = item_labels(sheet.sheet, words)
    for index, (label, item) in enumerate(zip(labels, sheet.items, strict=True)):
        if item.mark == Mark.DOUBT and index in sheet.pictures:
            answer = answer_text(item.question, words)
            text = words("mark.doubt", name=sheet.label, label=label, answer=answer)
            yield remark_block(style, text, sheet.pictures[index])

"""The report of `mark`: the class, what it missed most, doubts, and a slip for each pupil."""

from collections.abc import Iterator, Sequence

from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.responses import Mark
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import printable
from worksheets.layout.reports.check import beside_picture, slip_blocks
from worksheets.layout.style import Style
from worksheets.marking.marks import MarkedSheet
from worksheets.marking.summary import class_row, most_missed, slip_lines


def marks_pages(
    style: Style, sheets: Sequence[MarkedSheet], missing: Sequence[str]
) -> Iterator[Page]:
    words, title = style.words, style.words("mark.title")
    yield from teacher_pages(style, title, words("mark.class"), _overview(style, sheets, missing))
    slips = (
        block
        for sheet in sheets
        for block in slip_blocks(
            style,
            sheet.label,
            [
                (line, None if at is None else sheet.pictures.get(at))
                for at, line in slip_lines(sheet, words)
            ],
        )
    )
    yield from teacher_pages(style, title, words("check.slips"), slips)


def _overview(
    style: Style, sheets: Sequence[MarkedSheet], missing: Sequence[str]
) -> Iterator[Block]:
    words = style.words
    headings = [words(f"mark.column_{key}") for key in ("pupil", "right", "faults")]
    rows = (class_row(sheet, words) for sheet in sheets)
    yield from table_blocks(
        style, headings, (3, 2, 8), ((printable(n), *rest) for n, *rest in rows)
    )
    for start in range(0, len(missing), 40):
        names = ", ".join(map(printable, missing[start : start + 40]))
        yield text_block(style, style.body, words("mark.missing", names=names), 2)
    if missed := most_missed(sheets, words):
        yield heading_block(style, words("mark.most_missed"))
        headings = [words(f"mark.column_{key}") for key in ("question", "missed", "cause")]
        yield from table_blocks(style, headings, (5, 1.8, 7), missed, style.small)
    if doubts := [block for sheet in sheets for block in _doubts(style, sheet)]:
        yield heading_block(style, words("mark.doubts"))
        yield from doubts


def _doubts(style: Style, sheet: MarkedSheet) -> Iterator[Block]:
    words = style.words
    if sheet.pupil is None and None in sheet.pictures:
        yield beside_picture(style, words("mark.whose", place=sheet.origin), sheet.pictures[None])
    for index, (label, item) in enumerate(
        zip(item_labels(sheet.sheet, words), sheet.items, strict=True)
    ):
        if item.mark == Mark.DOUBT and index in sheet.pictures:
            answer = answer_text(item.question, words)
            text = words("mark.doubt", name=sheet.label, label=label, answer=answer)
            yield beside_picture(style, text, sheet.pictures[index])
